"""What the families that multiply matrices share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wavesmith import tile as t
from wavesmith.dtypes import BITS

Extent = t.Size | int
Move = Callable[[t.Tile], t.Tile]
STEP_CYCLES = 100
"""What an iteration's barriers and waits add to its multiplies."""


def itemsize(dtype: str) -> int:
    return {"fp8": 1, "i8": 1, "f32": 4}.get(dtype, 2)


def mover(a: t.Tensor) -> Move | None:
    """For `Lookahead.advance`: moves scales to other registers, by adding a zero that LLVM cannot see. Or on AMD it
    would move the next ones at the end of the iteration, and drain the loads to do so."""

    def move(tile: t.Tile) -> t.Tile:
        integer = f"i{BITS[tile.dtype]}"
        return (tile.bits(integer).to("i32") + t.minimum(a.shape[0], 0)).to(integer).bits(tile.dtype)

    return move if t.target().has("buffer") else None


@dataclass(frozen=True, kw_only=True)
class Tile:
    m: int = t.param(multiple=8, minimum=8, maximum=512, doc="Rows of the result that a workgroup takes.")
    n: int = t.param(multiple=8, minimum=8, maximum=512, doc="Columns of the result that a workgroup takes.")
    k: int = t.param(multiple=16, minimum=16, maximum=512, doc="The K block: the depth of one iteration.")


@dataclass(frozen=True, kw_only=True)
class TiledSpec(t.PipelineSpec, t.SchedulerSpec):
    tile: Tile = t.param(tuning=True, doc="The work of one workgroup.")
    side: int = t.param(
        0, minimum=0, maximum=64, tuning=True, doc="The matrix instruction's M and N size; 0 is the largest."
    )
    band: int = t.param(
        8,
        minimum=1,
        maximum=64,
        tuning=True,
        doc="The tile swizzle: rows of tiles that run together, as Triton's GROUP_M.",
    )

    def __post_init__(self) -> None:
        """Each subclass calls this, so that a Spec with several bases gets the checks of them all."""

    def tiling(self, m: Extent, n: Extent, layers: Extent = 1, **more: Any) -> t.Tiling:
        sides, step = (self.tile.m, self.tile.n), self.tile.k
        return t.Tiling(m, n, sides, band=self.band, resident=self.resident, layers=layers, step=step, **more)

    def cost(self, dtype: str, tiles: Extent, steps: Extent, traffic: Extent, **changes: Any) -> t.Cost:
        """Of so many tiles of 16-bit results, each of which multiplies `dtype` for so many steps."""
        m, n, k = self.tile.m, self.tile.n, self.tile.k
        each = {"loaded": (m + n) * k * itemsize(dtype), "flops": 2 * m * n * k, "outside": 2 * m * n}
        given: dict[str, Any] = each | {"dtype": dtype, "resident": self.resident, "cycles": STEP_CYCLES} | changes
        return t.Cost(pieces=tiles, steps=steps, traffic=traffic, **given)

    def product(self, dtype: str) -> t.Product:
        return t.Product(self.tile.m, self.tile.n, self.tile.k, dtype, side=self.side)
