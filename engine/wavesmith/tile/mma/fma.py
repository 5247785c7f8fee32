"""f32 products as fused multiply-adds, where no matrix instruction keeps all of an f32's bits."""

from wavesmith.targets.layout import Layout, log2, steps
from wavesmith.targets.matrix import MatrixInstruction, MatrixOperand
from wavesmith.tile.core.functions import fma
from wavesmith.tile.layout.layouts import ZERO
from wavesmith.tile.layout.tiles import Tile, TileVar
from wavesmith.tile.mma.base import multiplying
from wavesmith.tile.mma.registers import FromRegisters

_COLUMNS, _DEPTH = 8, 4
"""Eight lanes read eight rows of b, which a swizzle puts in different banks, 16 bytes at a time."""


def fma_tile(wave: int) -> MatrixInstruction:
    """What a wave does with one result in each lane, described as if it were an instruction."""
    rows = wave // _COLUMNS
    down, depth = steps(0, 1, rows), steps(1, 1, _DEPTH)
    a = Layout((rows, _DEPTH), depth, (ZERO,) * log2(_COLUMNS) + down)
    b = Layout((_COLUMNS, _DEPTH), depth, steps(0, 1, _COLUMNS) + (ZERO,) * len(down))
    c = Layout((rows, _COLUMNS), (), steps(1, 1, _COLUMNS) + down)
    return MatrixInstruction("fma", "", MatrixOperand("f32", a), MatrixOperand("f32", b), MatrixOperand("f32", c), "")


class Fma(FromRegisters):
    def _add(self, total: TileVar, a: Tile, b: Tile) -> None:
        with multiplying():
            running = total.copy()
            for k in range(a.shape[1]):
                running = fma(a.part(1, k, 1), b.part(1, k, 1).T, running)
            total.assign(running)
