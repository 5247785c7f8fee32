"""Global memory. A pointer's high bits number its tensor, so a stray access never lands in a neighbour."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.array_utils import byte_bounds

from wavesmith.errors import WavesmithError
from wavesmith.ir.ops.common import Array
from wavesmith.simulator.in_place import Actor, Aliased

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
        self.aliased: Aliased | None = None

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

    def note(self, offsets: Array, size: int, threads: Array, verb: str, actor: Actor) -> None:
        """Checks accesses at these byte offsets against those made through the tensor that is the same memory."""
        assert self.aliased
        count = max(size // self.array.itemsize, 1)
        elements = (offsets[:, None] // self.array.itemsize + np.arange(count)).ravel()
        if verb != "reads":
            self.aliased.write(elements, threads.repeat(count), actor)
        elif not self.array.flags.writeable:
            self.aliased.read(self.name, elements, threads.repeat(count), actor)


def _place(array: Array) -> object:
    axes = [axis for axis in zip(array.shape, array.strides, strict=True) if axis[0] != 1]
    return array.ctypes.data, array.itemsize, axes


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
        self.aliased: list[Aliased] = []

    def add(self, name: str, array: Array) -> int:
        """A writable array that has the very elements of a read-only one makes the launch one in place."""
        number = len(self._tensors) + 1
        self._tensors[number] = Tensor(name, number, array)
        same = [each for each in self._tensors.values() if array.size and _place(each.array) == _place(array)]
        outputs = [each for each in same if each.array.flags.writeable]
        if 0 < len(outputs) < len(same):
            if not (aliased := outputs[0].aliased):
                self.aliased.append(aliased := Aliased(outputs[0].name))
            for each in same:
                each.aliased = aliased
        return self._tensors[number].pointer

    def note_box(self, array: Array, box: tuple[slice, ...], thread: int, verb: str, actor: Actor) -> None:
        """As `Tensor.note`, for a copy through a tensor map."""
        key = _place(array), array.flags.writeable
        for tensor in self._tensors.values():
            if tensor.aliased and (_place(tensor.array), tensor.array.flags.writeable) == key:
                steps = (index * stride for index, stride in zip(np.ogrid[box], array.strides, strict=True))
                offsets = np.ravel(sum(steps))
                tensor.note(offsets, array.itemsize, np.full(len(offsets), thread), verb, actor)

    def parts(
        self, pointers: Array, size: int, threads: Array, verb: str, actor: Actor | None
    ) -> Iterator[tuple[Any, Array, Array]]:
        """For each tensor touched: which of the accesses go to it, its units, and their indices there."""
        numbers = pointers >> _OFFSET_BITS
        alone = (numbers == numbers[:1]).all()
        for number in (numbers[:1] if alone else np.unique(numbers)).tolist():
            chosen = slice(None) if alone else numbers == number
            if number not in self._tensors:
                raise WavesmithError(f"thread {threads[chosen][0]} {verb} out of bounds, far from every tensor.")
            tensor = self._tensors[number]
            indices = tensor.locate(pointers[chosen], size, threads[chosen], verb)
            if actor and tensor.aliased:
                tensor.note(pointers[chosen] - tensor.start, size, threads[chosen], verb, actor)
            yield chosen, tensor.units(size), indices

    def read(self, pointers: Array, size: int, threads: Array, actor: Actor | None) -> Array:
        data = np.empty(len(pointers), UNITS[size])
        for chosen, units, indices in self.parts(pointers, size, threads, "reads", actor):
            data[chosen] = units[indices]
        return data

    def write(self, pointers: Array, data: Array, threads: Array, actor: Actor | None) -> None:
        for chosen, units, indices in self.parts(pointers, data.itemsize, threads, "writes", actor):
            units[indices] = data[chosen]
