"""y[i0, ..., i7] = x[i0 × stride0 + ... + i7 × stride7], bit for bit, where y has the shape size0 × ... × size7.

x and y are flat. The sizes and strides are those of a view of x, such as a permuted one, and y is that view made
contiguous. Dimensions that are left out have a size of 1. It cannot run in place. With any size 0 nothing is done.

Each side moves 16 bytes at a time if its elements lie in aligned runs of that length.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, cast

from catalog.pointwise.permute.matrix import Dimension, Matrix, all_of, in_runs
from catalog.pointwise.permute.tiles import Mover, Tiles
from wavesmith import tile as t

RANK, MOST_ELEMENTS = 8, 2**31 - 2**20
BYTES = {"bf16": 2, "f16": 2, "f32": 4, "i32": 4, "i8": 1}
LINE = 128
"""Runs of so many bytes are as fast in any order."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16", "f32", "i32", "i8"] = t.param("bf16", doc="Of x and y.")
    aligned: bool = t.param(True, tuning=True, doc="x and y start at multiples of 16 bytes.")
    threads: int = t.param(
        128, minimum=128, maximum=256, power_of_two=True, tuning=True, doc="The threads in a workgroup."
    )


def kernel(spec: Spec) -> None:
    piece, threads = 16 // BYTES[spec.dtype], spec.threads
    run = piece if spec.aligned else 1
    length = t.size("length", tile=piece * piece * threads // 2)
    given = [(t.scalar(f"size{at}", "i32", default=1), t.scalar(f"stride{at}", "i32", default=0)) for at in range(RANK)]
    sizes = [size for size, _ in given]
    count = math.prod(sizes[1:], start=sizes[0])
    x, y = t.reads("x", spec.dtype, length, align=run), t.writes("y", spec.dtype, count, align=run)
    t.require(all_of((size >= 0) & (stride >= 0) for size, stride in given), "no size or stride may be negative")
    t.require(count <= MOST_ELEMENTS, f"y may have up to {MOST_ELEMENTS:,} elements")
    t.require(
        (count == 0) | (length > sum((size - 1) * stride for size, stride in given)), "the view must lie within x"
    )
    dimensions = [
        Dimension(t.maximum(size, 1), stride, math.prod(sizes[at + 1 :])) for at, (size, stride) in enumerate(given)
    ]
    matrix = Matrix(dimensions, run)

    # The host picks one of the launches, by giving the others no workgroups.
    sources, targets = [each.source for each in dimensions], [each.target for each in dimensions]
    whole = (count >= run) & in_runs(dimensions, sources, targets, run)
    tiles = Tiles(dimensions, matrix, piece, threads)
    thin = tiles.shorter < piece // 2
    long = matrix.together >= LINE // BYTES[spec.dtype]
    by_runs = cast("t.Size", whole & (thin | long | (count % run != 0)) if run > 1 else count < 0)

    def in_order(lanes: int, turns: int, chosen: t.Size) -> None:
        """Each thread finds the sources of so many runs of y."""

        def copy() -> None:
            first = (t.block_id() * (turns * threads) + t.thread_id()) * lanes
            places = [first + turn * threads * lanes for turn in range(turns)]
            end = count - count % lanes
            # Clamped and not masked, so that the loads are all in flight together.
            left = [t.variable(t.minimum(place, end - lanes)) for place in places]
            offsets = [t.variable(t.constant(0)) for _ in places]
            for each in reversed(dimensions):
                with t.when(each.size > 1):
                    for index, offset in zip(left, offsets, strict=True):
                        above, digit = t.quotient_and_remainder(index, each.size)
                        offset.assign(offset + digit * each.source)
                        index.assign(above)
            for place, values in zip(places, [x.load(offset, lanes=lanes) for offset in offsets], strict=True):
                with t.when(place < end):
                    y[place] = values
            if lanes > 1:
                # Only a view that keeps x's order can end within a run.
                with t.when(first // lanes < count % lanes):
                    y[end + first // lanes] = x[end + first // lanes]

        copy.__name__ = "runs" if lanes > 1 else "elements"
        t.launch(chosen * t.cdiv(count, turns * threads * lanes), threads=threads)(copy)

    if run > 1:
        in_order(run, 4, by_runs)
    in_order(1, 8, thin & (whole == 0) if run > 1 else thin)

    @t.launch((thin + by_runs == 0) * t.minimum(count, 1) * tiles.count, threads=threads)
    def tiled() -> None:
        mover = Mover(tiles, spec.dtype)
        with t.when(matrix.together >= piece):
            _either(whole, run, lambda: mover.pieces(y, x), lambda: mover.elements(y, x))
        with t.otherwise():
            _either(matrix.wide_loads, run, lambda: mover.load_blocks(x), lambda: mover.load_down(x))
            t.barrier()
            _either(matrix.wide_stores, run, lambda: mover.pieces(y), lambda: mover.elements(y))


def _either(fits: t.Size, run: int, wide: Callable[[], None], narrow: Callable[[], None]) -> None:
    if run == 1:
        narrow()
        return
    with t.when(fits):
        wide()
    with t.otherwise():
        narrow()
