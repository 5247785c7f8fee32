"""The one layout type: where each element of a tile lives, as XOR bases."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

Basis = tuple[int, ...]


def log2(value: int) -> int:
    if value <= 0 or value & (value - 1):
        raise ValueError(f"{value} is not a power of two")
    return value.bit_length() - 1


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

    A zero basis is replication.
    """

    shape: tuple[int, ...]
    registers: tuple[Basis, ...]
    lanes: tuple[Basis, ...]
    waves: tuple[Basis, ...] = ()

    @property
    def threads(self) -> tuple[Basis, ...]:
        return self.lanes + self.waves

    @cached_property
    def register_coordinates(self) -> list[Basis]:
        return span(self.registers, len(self.shape))

    @cached_property
    def thread_coordinates(self) -> list[Basis]:
        return span(self.threads, len(self.shape))

    def mapped(self, shape: tuple[int, ...], move: Callable[[Basis], Basis]) -> "Layout":
        """The layout after a linear change of coordinates. Registers that now repeat others are dropped."""
        registers = tuple(moved for moved in map(move, self.registers) if any(moved))
        return Layout(shape, registers, tuple(map(move, self.lanes)), tuple(map(move, self.waves)))

    @property
    def transposed(self) -> "Layout":
        return self.mapped(self.shape[::-1], lambda basis: basis[::-1])

    def run(self, axis: int) -> int:
        """How many neighbours along `axis` one thread holds."""
        length = 1
        while length < self.shape[axis] and steps(axis, length, 2 * length, len(self.shape))[0] in self.registers:
            length *= 2
        return length
