"""Global memory. A pointer's high bits number its tensor, so a stray access never lands in a neighbour."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.array_utils import byte_bounds

from wavesmith.errors import WavesmithError
from wavesmith.ir.ops.common import Array

_OFFSET_BITS = 48
UNITS: dict[int, np.dtype[Any]] = {size: np.dtype(f"u{size}" if size < 16 else "V16") for size in (1, 2, 4, 8, 16)}
"""A dtype for each size of access, so that one index moves a whole access."""


@dataclass(frozen=True)
class TensorMap:
    """What `tensor.load` and `tensor.store` copy: boxes of `array`, outermost axis first."""

    array: Array
    box: Sequence[int]
    swizzle: int = 0


class Tensor:
    """An argument's bytes, which are never copied or scanned: it may be a huge sparse file."""

    def __init__(self, name: str, number: int, array: Array) -> None:
        self.name, self.array = name, array
        low, high = byte_bounds(array)
        self.size = high - low if array.size else 0
        # Starting in the middle of the range leaves room for offsets of either sign.
        self.start = (2 * number + 1 << _OFFSET_BITS - 1) + low % 256
        self.pointer = self.start + array.ctypes.data - low
        self.__array_interface__ = {"data": (low, False), "shape": (self.size,), "typestr": "|u1", "version": 3}
        self._units: dict[int, Array] = {}
        self._run, self._levels = _gaps(array)

    def units(self, size: int) -> Array:
        """Every aligned piece of `size` bytes."""
        if size not in self._units:
            aligned = np.asarray(self)[-self.start % size :]
            self._units[size] = aligned[: len(aligned) // size * size].view(UNITS[size])
        return self._units[size]

    def locate(self, pointers: Array, size: int, threads: Array, verb: str) -> Array:
        """Checks accesses, and gives their indices in `units(size)`."""

        def refuse(wrong: Array, why: str) -> WavesmithError:
            first = wrong.argmax()
            at = f"{size} bytes at byte {pointers[first] - self.pointer:,} of '{self.name}'"
            return WavesmithError(f"thread {threads[first]} {verb} {at}, {why}.")

        offsets = pointers - self.start
        outside = (offsets < 0) | (offsets > self.size - size)
        if self._levels:
            rest = offsets
            for stride, extent in self._levels:
                index, rest = np.divmod(rest, stride)
                outside |= index >= extent
            outside |= rest > self._run - size
        if outside.any():
            shape, strides = self.array.shape, tuple(stride // self.array.itemsize for stride in self.array.strides)
            raise refuse(outside, f"which is out of bounds: its shape is {shape} and its strides are {strides}")
        if (pointers & size - 1).any():
            raise refuse(pointers & size - 1 != 0, f"which is misaligned: the address must be a multiple of {size}")
        if verb != "reads" and not self.array.flags.writeable:
            raise refuse(~outside, "which is read-only")
        indices: Array = offsets // size
        return indices


def _gaps(array: Array) -> tuple[int, list[tuple[int, int]]]:
    """The bytes in an unbroken run, and the stride and extent of each axis outside it, outermost first."""
    run = span = array.itemsize
    levels: list[tuple[int, int]] = []
    for stride, extent in sorted(zip(map(abs, array.strides), array.shape, strict=True)):
        if extent > 1 and stride:
            grown = span + (extent - 1) * stride
            if stride > span or (levels and stride == span):
                levels.insert(0, (stride, extent))
            else:
                run, levels = grown, []
            span = grown
    return run, levels


class GlobalMemory:
    def __init__(self) -> None:
        self._tensors: dict[int, Tensor] = {}

    def add(self, name: str, array: Array) -> int:
        number = len(self._tensors) + 1
        self._tensors[number] = Tensor(name, number, array)
        return self._tensors[number].pointer

    def parts(self, pointers: Array, size: int, threads: Array, verb: str) -> Iterator[tuple[Any, Array, Array]]:
        """For each tensor touched: which of the accesses go to it, its units, and their indices there."""
        numbers = pointers >> _OFFSET_BITS
        alone = (numbers == numbers[:1]).all()
        for number in (numbers[:1] if alone else np.unique(numbers)).tolist():
            chosen = slice(None) if alone else numbers == number
            if number not in self._tensors:
                raise WavesmithError(f"thread {threads[chosen][0]} {verb} out of bounds, far from every tensor.")
            tensor = self._tensors[number]
            yield chosen, tensor.units(size), tensor.locate(pointers[chosen], size, threads[chosen], verb)

    def read(self, pointers: Array, size: int, threads: Array) -> Array:
        data = np.empty(len(pointers), UNITS[size])
        for chosen, units, indices in self.parts(pointers, size, threads, "reads"):
            data[chosen] = units[indices]
        return data

    def write(self, pointers: Array, data: Array, threads: Array) -> None:
        for chosen, units, indices in self.parts(pointers, data.itemsize, threads, "writes"):
            units[indices] = data[chosen]
