"""c[r, n] = sum over k of a[r, k] × b[g, n, k], for the rows r from starts[g] up to starts[g + 1].

starts is clamped to the rows. It must not fall, except to -1s that pad its end. A group may be empty, and a row in no
group is not written. With `gather`, row r of c takes row sources[r] of a, or zeros if that is outside a, as -1 is.
On AMD, a gather takes one pass over k for each 2 GiB that a spans, unless the config sets `wide_offsets`.

A NaN in a reaches only the rows that take it, and one in b only its group. Any size may be 0, and k = 0 gives zeros.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal, cast

from catalog.gemm.common import TiledSpec
from wavesmith import tile as t

PLANNERS = 512
SEARCH_BYTES = 20_000
"""What a compute unit could move in the time that it searches the starts for a tile's group."""


@dataclass(frozen=True, kw_only=True)
class Spec(TiledSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of a, b and c.")
    gather: bool = t.param(False, doc="Takes `sources`, after starts, as //moe/route writes it.")
    stream: bool = t.param(False, tuning=True, doc="b is read once, so the caches should not keep it.")
    planned: bool = t.param(False, tuning=True, doc="A first launch lists the tiles, so that no workgroup searches.")


def _parts(spec: Spec, a: t.Tensor) -> Iterator[tuple[t.Tensor, t.Index, t.Index]]:
    """Runs of rows that one gather reaches, each with its first row and count. Buffer offsets have 32 bits."""
    tokens, k = a.shape
    if not spec.gather or spec.wide_offsets or not t.target().has("buffer"):
        yield a, 0, tokens
        return
    reached = t.maximum((2**31 - 2) // a.itemsize - k, 0) // t.maximum(a.strides[0], 1) + 1
    height = t.clamp(cast("t.Size", reached), 1, tokens)
    for part in t.loop(0, t.cdiv(tokens, t.maximum(height, 1)).to("i32")):
        first = part * height.to("i32")
        yield a.part(first, 0, shape=(height, k)), first, t.minimum(height.to("i32"), tokens - first)


def _plan(starts: t.Segments, most: t.Size | int, height: int) -> t.Tensor:
    """Lists the group, first row and group's end of each row of tiles. The last entry holds how many there are."""
    plan = t.workspace("plan", "i32", most + 1, 4, align=4)

    @t.launch(1, threads=PLANNERS, cost=t.Cost(pieces=1, steps=t.cdiv(starts.count, PLANNERS)))
    def list_tiles() -> None:
        listed = t.variable(0)
        for first in t.loop(0, starts.count, PLANNERS):
            group = first + t.thread_id()
            low, high = (starts.starts[t.minimum(group + side, starts.count)] for side in range(2))
            start = t.clamp(low, 0, starts.rows)
            end = t.clamp(high, start, starts.rows)
            count = t.cdiv(end - start, height)
            before, total = t.exclusive_sum(count)
            # Starts that fall could otherwise list more than there is room for.
            for place in t.loop(0, t.minimum(count, most - listed - before)):
                plan[listed + before + place, 0] = t.vector(group, start + place * height, end, 0)
            listed.assign(t.minimum(listed + total, most))
        with t.when(t.thread_id() == 0):
            plan[most, 0] = listed

    return plan


def _cost(spec: Spec, rows: t.Size, groups: t.Size, n: t.Size, k: t.Size, searches: t.Size | int) -> t.Cost:
    """Only the GPU knows the groups' lengths, so this takes them to be drawn at random."""
    tile = spec.tile
    used = t.cdiv(rows * groups, t.maximum(t.maximum(rows, groups) + t.minimum(rows, groups) // 2, 1))
    down = t.maximum(used, rows // tile.m + used * 3 // 4)
    pieces = down * t.cdiv(n, tile.n)
    # A group's later rows of tiles find only some of b in the cache.
    traffic = 2 * ((used + (down - used) // (2 if spec.stream else 4)) * n * k + rows * (n + k))
    outside = 2 * tile.m * tile.n + searches * SEARCH_BYTES // t.maximum(pieces, t.UNITS)
    # TMA is slow over the rows of a tile that lie past the end of a.
    loaded = 2 * tile.k * (tile.m + tile.n + 4 * t.maximum(tile.m - rows // 2, 0))
    return spec.cost(spec.dtype, pieces, t.cdiv(k, tile.k), traffic, outside=outside, loaded=loaded)


def kernel(spec: Spec) -> None:
    tile = spec.tile
    rows, groups = t.size("rows", tile=tile.m), t.size("groups")
    n, k = t.size("n", tile=tile.n, multiple=8), t.size("k", tile=tile.k, multiple=8)
    a = t.reads("a", spec.dtype, t.size("tokens", tile=tile.m) if spec.gather else rows, k, align=8)
    b = t.reads("b", spec.dtype, groups, n, k, align=8)
    c = t.writes("c", spec.dtype, rows, n, align=8)
    starts = t.Segments(t.reads("starts", "i32", groups + 1), rows)
    sources = t.reads("sources", "i32", rows) if spec.gather else None
    most = t.minimum(starts.blocks(tile.m), rows)
    tiles = spec.tiling((most if spec.planned else starts.blocks(tile.m)) * tile.m, n)
    plan = _plan(starts, most, tile.m) if spec.planned else None

    def compute(group: t.Val, row: t.Val, end: t.Index, column: t.Val) -> None:
        def operands(part: t.Tensor, first: t.Index, count: t.Index, depth: t.Index) -> list[t.Source]:
            def place(down: t.Val, across: t.Val) -> tuple[tuple[t.Val, t.Val], t.Val]:
                assert sources
                source = sources[t.minimum(row + down, end - 1)] - first
                return (source, depth + across), t.within(source, count) & (depth + across < k)

            shape = tile.m, tile.k
            left = part.gather(shape, place, small=part is not a) if sources else a.window(row, depth, shape=shape)
            return [left, b.window(group, column, depth, shape=(1, tile.n, tile.k)).streamed(spec.stream)]

        total = spec.product(spec.dtype).accumulator()
        for part in _parts(spec, a):
            for _, (a_tile, b_tile) in t.pipeline(partial(operands, *part), 0, k, tile.k):
                total.mma(a_tile, b_tile)
        c.window(row, column, shape=total.shape).until(0, end).store(total)

    @t.launch(tiles.blocks, cost=_cost(spec, rows, groups, n, k, 0 if plan else tiles.count))
    def gemm() -> None:
        if plan:
            for block, column in tiles.above(t.uniform(plan[most, 0]) * tile.m):
                group, row, end = (t.uniform(plan[block // tile.m, field]) for field in range(3))
                compute(group, row, end, column)
            return
        for block, column in tiles:
            group, row, span = starts.tile(block // tile.m, tile.m)
            with t.when(row < span.stop):
                compute(group, row, span.stop, column)
