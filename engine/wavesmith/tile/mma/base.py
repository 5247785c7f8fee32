"""What every way to multiply does."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from wavesmith.dtypes import PACKED
from wavesmith.ir import Value
from wavesmith.targets.layout import Layout, core, steps
from wavesmith.targets.matrix import MatrixInstruction, MatrixOperand
from wavesmith.tile.core.context import state
from wavesmith.tile.core.form import Statement
from wavesmith.tile.core.lanes import Lane, assemble, chunks, lanes_of, reinterpret
from wavesmith.tile.core.pending import Token
from wavesmith.tile.layout.tiles import Tile, TileVar
from wavesmith.tile.memory.rearranging import rearrange
from wavesmith.tile.memory.shared import SharedTile

Factor = Tile | SharedTile


def _joined(lanes: Sequence[Lane]) -> Value:
    """LLVM would join vectors of 4-bit elements in scratch memory, so those are joined as words."""
    element = lanes[0][0].type.element
    if element not in PACKED:
        return assemble(lanes)
    return reinterpret(assemble(lanes_of(*(reinterpret(run, "i32") for run in chunks(lanes, 32)))), element)


def in_registers(factor: Factor, layout: Layout) -> Tile:
    return rearrange(factor, layout) if isinstance(factor, Tile) else factor.load(layout)


@dataclass(frozen=True, eq=False)
class Multiplying(Statement):
    """Stands on each side of a run of matrix instructions."""

    starts: bool


@contextmanager
def multiplying() -> Iterator[None]:
    state(Multiplying(starts=True))
    yield
    state(Multiplying(starts=False))


@dataclass(frozen=True)
class Sharing:
    """How the workgroup shares out a product."""

    instruction: MatrixInstruction
    flipped: bool
    """Whether the instruction is given b × aᵀ."""
    layout: Layout
    repeats: tuple[int, int]
    """The instruction's tiles that one wave or warpgroup takes in each core of the product, down and across."""
    k: int

    @property
    def fragment(self) -> Layout:
        return self.instruction.c.layout.transposed if self.flipped else self.instruction.c.layout

    def operand(self, operand: int) -> MatrixOperand:
        """What the instruction takes the product's operand 0 or 1 as."""
        return (self.instruction.a, self.instruction.b)[operand ^ self.flipped]

    def origins(self, axis: int) -> list[int]:
        """Along one axis, where each of the first wave's tiles starts."""
        side, size = self.layout.shape[axis], self.fragment.shape[axis]
        cores = range(0, side, max(core(side), size))
        return [start + index * size for start in cores for index in range(self.repeats[axis])]

    def tiles(self) -> list[list[int]]:
        """The registers of each of those tiles, row by row."""
        held = {at: index for index, at in enumerate(self.layout.register_coordinates)}
        own = self.fragment.register_coordinates
        return [[held[top + at[0], left + at[1]] for at in own] for top in self.origins(0) for left in self.origins(1)]

    def extended(self, fragment: Layout, operand: int, depth: int) -> Layout:
        """The layout of a whole operand, or of its scales, of which one instruction takes `fragment`."""
        (rows, columns), waves = fragment.shape, tuple((basis[operand], 0) for basis in self.layout.waves)
        repeats = steps(1, columns, core(depth)) + steps(0, rows, rows * self.repeats[operand])
        return Layout((self.layout.shape[operand], depth), fragment.registers + repeats, fragment.lanes, waves)

    def fragments(self, tile: Tile, fragment: Layout, operand: int) -> list[Value]:
        """What each instruction takes of a tile in that layout, by row and then by k."""
        held = dict(zip(tile.layout.register_coordinates, tile.registers, strict=True))
        return [
            _joined([held[top + at[0], left + at[1]] for at in fragment.register_coordinates])
            for top in self.origins(operand)
            for left in range(0, tile.shape[1], fragment.shape[1])
        ]


class Multiplier(Protocol):
    def multiply(self, total: TileVar, a: Factor, b: Factor, scales: Sequence[Factor], *, zeros: bool) -> Token | None:
        """Adds a × bᵀ to `total`, of which `zeros` says that it holds nothing yet. Gives a token if that runs on.

        `scales` are those of a and b, if it is a way to multiply that takes any.
        """

    def operand_layout(self, operand: int, depth: int, stored: str, given: Sequence[Factor] = ()) -> Layout:
        """How registers best hold an operand that memory holds as `stored`.

        Where the order of k is free, it follows a register tile among the operands that are `given`.
        """
