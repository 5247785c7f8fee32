"""What every way to multiply does."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from wavesmith.targets.layout import Layout, core
from wavesmith.targets.matrix import MatrixInstruction
from wavesmith.tile.core.context import state
from wavesmith.tile.core.form import Statement
from wavesmith.tile.core.pending import Token
from wavesmith.tile.layout.tiles import Tile, TileVar
from wavesmith.tile.memory.shared import SharedTile

Factor = Tile | SharedTile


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
        return self.instruction.c.transposed if self.flipped else self.instruction.c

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


class Multiplier(Protocol):
    def multiply(self, total: TileVar, a: Factor, b: Factor, *, zeros: bool) -> Token | None:
        """Adds a × bᵀ to `total`, of which `zeros` says that it holds nothing yet. Gives a token if that runs on."""

    def held_layout(self, operand: int, depth: int) -> Layout | None:
        """How registers hold an operand for many products, or None if it had better stay in shared memory."""
