"""The one layout type: where each element of a tile lives, as XOR bases and a repeat count."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from operator import add

Basis = tuple[int, ...]


def log2(value: int) -> int:
    if value <= 0 or value & (value - 1):
        raise ValueError(f"{value} is not a power of two")
    return value.bit_length() - 1


def core(side: int) -> int:
    """The greatest power of two that divides a side. The side is an odd number of these."""
    return side & -side


def steps(axis: int, first: int, stop: int, rank: int = 2) -> tuple[Basis, ...]:
    """The bases `first`, `2 * first`, ... below `stop`, along one axis."""
    return tuple(
        tuple(1 << bit if each == axis else 0 for each in range(rank)) for bit in range(log2(first), log2(stop))
    )


def span(bases: Sequence[Basis], rank: int) -> list[Basis]:
    """The coordinates of every index, where bit i of an index contributes `bases[i]`."""
    points = [(0,) * rank]
    for basis in bases:
        points += [tuple(a ^ b for a, b in zip(point, basis, strict=True)) for point in points]
    return points


@dataclass(frozen=True)
class Layout:
    """Register r of lane l of wave w holds the element at the XOR of the bases of the bits set in r, l and w.

    A zero basis is replication. The bases cover the `core` of each side. A side such as 192 is three cores of 64, and
    each thread repeats its registers for each: all those of the first core, and then those of the next.
    """

    shape: tuple[int, ...]
    registers: tuple[Basis, ...]
    lanes: tuple[Basis, ...]
    waves: tuple[Basis, ...] = ()
    merged: tuple[int, ...] = ()
    """The axes whose repeats a partial reduction has combined."""

    @property
    def repeats(self) -> tuple[int, ...]:
        return tuple(1 if axis in self.merged else side // core(side) for axis, side in enumerate(self.shape))

    @property
    def count(self) -> int:
        """The elements that one thread holds."""
        return math.prod(self.repeats) << len(self.registers)

    @property
    def threads(self) -> tuple[Basis, ...]:
        return self.lanes + self.waves

    @cached_property
    def register_coordinates(self) -> list[Basis]:
        points = span(self.registers, len(self.shape))
        starts = (
            range(0, count * core(side), core(side)) for count, side in zip(self.repeats, self.shape, strict=True)
        )
        return [tuple(map(add, start, point)) for start in product(*starts) for point in points]

    @cached_property
    def thread_coordinates(self) -> list[Basis]:
        return span(self.threads, len(self.shape))

    def mapped(self, shape: tuple[int, ...], move: Callable[[Basis], Basis]) -> "Layout":
        """The layout after a linear change of coordinates. Registers that now repeat others are dropped."""
        registers = tuple(moved for moved in map(move, self.registers) if any(moved))
        merged = tuple(axis for axis in self.merged if shape[axis] == self.shape[axis])
        return Layout(shape, registers, tuple(map(move, self.lanes)), tuple(map(move, self.waves)), merged)

    @property
    def transposed(self) -> "Layout":
        turned = self.mapped(self.shape[::-1], lambda basis: basis[::-1])
        return replace(turned, merged=tuple(sorted(1 - axis for axis in self.merged)))

    def run(self, axis: int) -> int:
        """How many neighbours along `axis` one thread holds."""
        length = 1
        while length < self.shape[axis] and steps(axis, length, 2 * length, len(self.shape))[0] in self.registers:
            length *= 2
        return length
