"""c[r, n] = sum over k of a[r, k] × b[g, n, k], for the rows r from starts[g] up to starts[g + 1].

starts begins at 0 and does not fall; a group may be empty. With `gather`, row r of c takes row sources[r] of a.
"""

from dataclasses import dataclass
from typing import Literal

from catalog.gemm.common import TiledSpec
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(TiledSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of a, b and c.")
    gather: bool = t.param(False, doc="Takes `sources`, after starts, as //moe/route writes it.")
    stream: bool = t.param(False, tuning=True, doc="b is read once, so the caches should not keep it.")


def kernel(spec: Spec) -> None:
    tile = spec.tile
    rows, groups = t.size("rows", tile=tile.m), t.size("groups", minimum=1)
    n, k = t.size("n", tile=tile.n, multiple=8), t.size("k", tile=tile.k, multiple=8)
    a = t.reads("a", spec.dtype, t.size("tokens", tile=tile.m, minimum=1) if spec.gather else rows, k, align=8)
    b = t.reads("b", spec.dtype, groups, n, k, align=8)
    c = t.writes("c", spec.dtype, rows, n, align=8)
    starts = t.reads("starts", "i32", groups + 1)
    sources = t.reads("sources", "i32", rows) if spec.gather else None
    tiles = spec.tiling(t.segment_blocks(rows, groups, tile.m) * tile.m, n)

    def compute(group: t.Val, row: t.Val, end: t.Val, column: t.Val) -> None:
        def operands(depth: t.Index) -> list[t.Source]:
            def place(down: t.Val, across: t.Val) -> tuple[tuple[t.Val, t.Val], t.Val]:
                assert sources
                return (sources[t.minimum(row + down, end - 1)], depth + across), depth + across < k

            shape = tile.m, tile.k
            left = a.gather(shape, place, small=True) if sources else a.window(row, depth, shape=shape)
            return [left, b.window(group, column, depth, shape=(1, tile.n, tile.k)).streamed(spec.stream)]

        total = spec.product(spec.dtype).accumulator()
        for _, (a_tile, b_tile) in t.pipeline(operands, 0, k, tile.k):
            total.mma(a_tile, b_tile)
        c.window(row, column, shape=total.shape).until(0, end).store(total)

    @t.launch(tiles.blocks)
    def gemm() -> None:
        for block, column in tiles:
            group, row, end = t.segment_of(block // tile.m, starts, tile.m)
            with t.when(row < end):
                compute(group, row, end, column)
