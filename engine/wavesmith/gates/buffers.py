"""Test tensors: exact-size views in poisoned memory, which show afterwards what a kernel wrote and should not have."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wavesmith.dtypes import PACKED, numpy_dtype, pack, unpack
from wavesmith.gates.signature import layout_of, strides_of
from wavesmith.interface.records import TensorArgument

GUARD_BYTES = 1024
"""Poison on each side of a tensor. A GPU reports no access just past a buffer, so a stray one must leave a mark."""


def is_float(dtype: str) -> bool:
    return dtype.startswith(("f", "bf"))


def poison(dtype: str) -> NDArray[Any]:
    """One element: a NaN with a payload that no arithmetic makes, or for integers a pattern that is neither zero nor
    the -1 that pads lists of indices."""
    kind = numpy_dtype(dtype)
    if not is_float(dtype):
        return np.full(kind.itemsize, 0xA5, np.uint8).view(kind)
    nan = np.full(1, np.nan, kind)
    nan.view(f"u{kind.itemsize}")[0] |= 0x25 * (kind.itemsize > 1)
    return nan


def widen(array: NDArray[Any], dtype: str) -> NDArray[Any]:
    with np.errstate(invalid="ignore"):
        return (
            array.view(np.uint8).astype(np.int64)
            if dtype == "bool"
            else array.astype("f8" if is_float(dtype) else "i8")
        )


class Buffer:
    """`shape` and `strides` count the tensor's elements. `array` is what a caller passes: bytes, for a 4-bit type."""

    def __init__(
        self, tensor: TensorArgument, shape: tuple[int, ...], values: Any = None, *, sliced: bool = False
    ) -> None:
        self.tensor = tensor
        self.shape = shape
        self.strides = strides_of(tensor, shape, sliced=sliced)
        self._layout, self._packed = layout_of(tensor, shape, sliced=sliced), tensor.dtype in PACKED
        fill = poison(self._layout.dtype)
        self._dtype = fill.dtype
        # A slice starts at the least alignment that the kernel asks for, and no better.
        self.offset = GUARD_BYTES + (tensor.align if sliced else 0)
        size = self.offset + self._layout.span + GUARD_BYTES
        raw = np.empty(size + GUARD_BYTES, np.uint8)
        start = -raw.ctypes.data % GUARD_BYTES
        self.memory = raw[start : start + size]
        self._words(self.memory)[:] = self._words(fill)
        self.array = self._view(self.memory)
        if values is not None and self._packed:
            self.array[...] = pack(np.broadcast_to(values, shape).astype(numpy_dtype(tensor.dtype)))
        elif values is not None:
            self.array[...] = values
        self._before = self.memory.copy()

    def _words(self, memory: NDArray[Any]) -> NDArray[Any]:
        return memory.view(f"u{self._dtype.itemsize}")

    def _view(self, memory: NDArray[np.uint8]) -> NDArray[Any]:
        strides = [step * self._dtype.itemsize for step in self._layout.strides]
        return np.ndarray(self._layout.shape, self._dtype, memory, self.offset, strides)

    def _elements(self, array: NDArray[Any]) -> NDArray[Any]:
        return unpack(array, self.tensor.dtype) if self._packed else array

    @property
    def elements(self) -> NDArray[Any]:
        """In the tensor's own type."""
        return self._elements(self.array)

    def values(self) -> NDArray[Any]:
        return widen(self.elements, self.tensor.dtype)

    def changed(self) -> NDArray[np.bool_]:
        """Which elements have other bits than before the launch."""
        return np.asarray(self._words(self.elements) != self._words(self._elements(self._view(self._before))))

    def damage(self) -> str | None:
        """The first change to an input, or to memory between or around a tensor's rows."""
        name = self.tensor.name
        if self.tensor.access == "in" and (changed := self.changed()).any():
            return f"the input {name}{np.argwhere(changed)[0].tolist()} was overwritten"
        allowed = self._before.copy()
        self._words(self._view(allowed))[...] = self._words(self.array)
        if (stray := np.flatnonzero(allowed != self.memory)).size:
            place = (int(stray[0]) - self.offset) // self._dtype.itemsize << self._packed
            return f"memory outside {name} was written, {place} elements from its start (strides {list(self.strides)})"
        return None
