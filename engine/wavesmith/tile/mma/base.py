"""What every way to multiply does."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from wavesmith.targets.layout import Layout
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
    """The instruction's tiles that one wave or warpgroup takes, down and across."""
    k: int

    @property
    def fragment(self) -> Layout:
        return self.instruction.c.transposed if self.flipped else self.instruction.c


class Multiplier(Protocol):
    def multiply(self, total: TileVar, a: Factor, b: Factor, *, zeros: bool) -> Token | None:
        """Adds a × bᵀ to `total`, of which `zeros` says that it holds nothing yet. Gives a token if that runs on."""

    def held_layout(self, operand: int, depth: int) -> Layout | None:
        """How registers hold an operand for many products, or None if it had better stay in shared memory."""
