"""y[i0, ..., i7] = x[i0 × stride0 + ... + i7 × stride7], bit for bit, where y has the shape size0 × ... × size7.

x and y are flat. The sizes and strides are those of a view of x, such as a permuted one, and y is that view made
contiguous. Dimensions that are left out have a size of 1. It cannot run in place. With any size 0 nothing is done.

Each side moves 16 bytes at a time if its elements lie in aligned runs of that length.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Literal, NamedTuple, cast

from wavesmith import tile as t

RANK, MOST_ELEMENTS = 8, 2**31 - 2**20
BYTES = {"bf16": 2, "f16": 2, "f32": 4, "i32": 4, "i8": 1}
SHORTEST_SIDE = 16
"""A thinner tile would leave most threads idle."""
DOWN, ACROSS = 1, 2
"""The side of a tile that a dimension lies along. One of size 1 has neither, which is 0."""

Extent = t.Size | int


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16", "f32", "i32", "i8"] = t.param("bf16", doc="Of x and y.")
    aligned: bool = t.param(True, tuning=True, doc="x and y start at multiples of 16 bytes.")
    threads: int = t.param(
        256, minimum=128, maximum=256, power_of_two=True, tuning=True, doc="The threads in a workgroup."
    )
    side: int = t.param(
        64, power_of_two=True, minimum=64, maximum=128, tuning=True, doc="The rows, and the columns, of a tile."
    )

    def __post_init__(self) -> None:
        if self.threads < 2 * self.side:
            raise t.SpecError(f"needs a thread for each row and each column, so {2 * self.side} or more.", "threads")


class Dimension(NamedTuple):
    size: t.Size
    """At least 1."""
    source: t.Size
    target: Extent
    """Its strides in x and in y."""


def _all(conditions: Iterable[t.Size]) -> t.Size:
    return reduce(lambda a, b: a & b, conditions)


def _any(conditions: Iterable[t.Size]) -> t.Size:
    return reduce(lambda a, b: a | b, conditions)


def _if(condition: t.Size, size: Extent) -> t.Size:
    """The size, or else 1."""
    return t.maximum(condition * size, 1)


def _runs(dimensions: Sequence[Dimension], strides: Sequence[Extent], places: Sequence[Extent], run: int) -> t.Size:
    """Whether each `run` of a count is an aligned run in memory. `places` says what a step along each dimension adds
    to the count."""
    return _all(
        cast("t.Size", (each.size == 1) | (stride == place) | (stride % run + place % run == 0))
        for each, stride, place in zip(dimensions, strides, places, strict=True)
    )


class Matrix:
    """The elements as rows and columns, so that neighbours in x lie down a column, and neighbours in y along a row.

    A dimension whose stride is shorter in x than in y counts toward the row, in x's order. One whose stride is longer
    counts toward the column, in y's order. The others, such as a batch, come last on the shorter side. So dimensions
    that lie together on one side act as one, and only the last tiles have a tail.
    """

    def __init__(self, dimensions: Sequence[Dimension], run: int) -> None:
        down = [_if(each.source < each.target, each.size) for each in dimensions]
        across = [_if(each.source > each.target, each.size) for each in dimensions]
        rest = [_if(each.source == each.target, each.size) for each in dimensions]
        tall, wide, others = (math.prod(sizes[1:], start=sizes[0]) for sizes in (down, across, rest))
        self.rows, self.columns = tall * _if(tall < wide, others), wide * _if(tall >= wide, others)
        self.sides: list[Extent] = []
        self.places: list[Extent] = []
        """What a step along each dimension adds to the row, or to the column."""
        by_row: list[Extent] = []
        by_column: list[Extent] = []
        for index, own in enumerate(dimensions):
            faster = [_if(each.source < own.source + int(at > index), down[at]) for at, each in enumerate(dimensions)]
            by_row.append((down[index] > 1) * math.prod(faster[:index] + faster[index + 1 :]))
            by_column.append((across[index] > 1) * math.prod(across[index + 1 :]))
            last = (rest[index] > 1) * t.minimum(tall, wide) * math.prod(rest[index + 1 :])
            self.places.append(t.maximum(by_row[-1] + by_column[-1] + last, 1))
            shorter = ACROSS - (tall < wide)
            self.sides.append((down[index] > 1) * DOWN + (across[index] > 1) * ACROSS + (rest[index] > 1) * shorter)
        self.wide_loads = (tall % run == 0) & _runs(dimensions, [each.source for each in dimensions], by_row, run)
        self.wide_stores = (wide % run == 0) & _runs(dimensions, [each.target for each in dimensions], by_column, run)


def kernel(spec: Spec) -> None:
    piece, side, threads = 16 // BYTES[spec.dtype], spec.side, spec.threads
    run = piece if spec.aligned else 1
    length = t.size("length", tile=side * side)
    given = [(t.scalar(f"size{at}", "i32", default=1), t.scalar(f"stride{at}", "i32", default=0)) for at in range(RANK)]
    sizes = [size for size, _ in given]
    count = math.prod(sizes[1:], start=sizes[0])
    x, y = t.reads("x", spec.dtype, length, align=run), t.writes("y", spec.dtype, count, align=run)
    t.require(_all((size >= 0) & (stride >= 0) for size, stride in given), "no size or stride may be negative")
    t.require(count <= MOST_ELEMENTS, f"y may have up to {MOST_ELEMENTS:,} elements")
    t.require(
        (count == 0) | (length > sum((size - 1) * stride for size, stride in given)), "the view must lie within x"
    )
    dimensions = [
        Dimension(t.maximum(size, 1), stride, math.prod(sizes[at + 1 :])) for at, (size, stride) in enumerate(given)
    ]
    matrix = Matrix(dimensions, run)

    # The host picks one of the launches, by giving the others no workgroups.
    last_stays = _any((each.size > 1) & (each.source == 1) & (each.source == each.target) for each in dimensions)
    sources, targets = [each.source for each in dimensions], [each.target for each in dimensions]
    whole = (count % run == 0) & _runs(dimensions, sources, targets, run)
    direct = last_stays | (t.minimum(matrix.rows, matrix.columns) < SHORTEST_SIDE)
    down, across = t.cdiv(matrix.rows, side), t.cdiv(matrix.columns, side)

    def in_order(lanes: int, turns: int, chosen: t.Size) -> None:
        """Each thread finds the sources of so many runs of y."""

        def copy() -> None:
            first = (t.block_id() * (turns * threads) + t.thread_id()) * lanes
            places = [first + turn * threads * lanes for turn in range(turns)]
            # Clamped and not masked, so that the loads are all in flight together.
            left = [t.variable(t.minimum(place, count - lanes)) for place in places]
            offsets = [t.variable(t.constant(0)) for _ in places]
            for each in reversed(dimensions):
                with t.when(each.size > 1):
                    for index, offset in zip(left, offsets, strict=True):
                        above = t.quotient(index, each.size)
                        offset.assign(offset + (index - above * each.size) * each.source)
                        index.assign(above)
            for place, values in zip(places, [x.load(offset, lanes=lanes) for offset in offsets], strict=True):
                with t.when(place < count):
                    y[place] = values

        copy.__name__ = "runs" if lanes > 1 else "elements"
        t.launch(chosen * t.cdiv(count, turns * threads * lanes), threads=threads)(copy)

    if run > 1:
        in_order(run, 2, whole)
    in_order(1, 8, direct & (whole == 0) if run > 1 else direct)

    @t.launch((direct == 0) * t.minimum(count, 1) * down * across, threads=threads)
    def tiles() -> None:
        block = t.quotient(t.block_id(), down)
        row, column = (t.block_id() - block * down) * side, block * side
        # An offset is the sum of its row's part and its column's, and one thread works out each of those.
        in_x, in_y, thread = t.shared_array("i32", 2 * side), t.shared_array("i32", 2 * side), t.thread_id()
        with t.when(thread < 2 * side):
            along, index = t.where(thread < side, DOWN, ACROSS), t.where(thread < side, row, column - side) + thread
            source, target = t.variable(t.constant(0)), t.variable(t.constant(0))
            for each, place, own in zip(dimensions, matrix.places, matrix.sides, strict=True):
                with t.when(along == own):
                    steps = t.quotient(index, place)
                    digit = steps - t.quotient(steps, each.size) * each.size
                    source.assign(source + digit * each.source)
                    target.assign(target + digit * each.target)
            in_x[thread], in_y[thread] = source, target
        t.barrier()

        staged = t.shared_array(spec.dtype, side * side)

        def cell(below: t.Val, beside: t.Val) -> t.Val:
            """Swizzled, so that neither the rows nor the runs of a column share a bank."""
            return below * side + (beside ^ (below ^ below // piece) % (side // piece) * piece)

        def pieces(lanes: int) -> list[tuple[t.Val, t.Val]]:
            """This thread's runs: the line of the tile that each is in, and where it starts."""
            line, start = thread // (side // lanes), thread % (side // lanes) * lanes
            return [(line + more, start) for more in range(0, side, threads * lanes // side)]

        def load(lanes: int) -> None:
            # Past the matrix the digits wrap around, so no load needs a mask.
            places = pieces(lanes)
            loaded = [x.load(in_x[below] + in_x[side + beside], lanes=lanes) for beside, below in places]
            for (beside, below), values in zip(places, loaded, strict=True):
                for lane, value in enumerate(values):
                    staged[cell(below + lane, beside)] = value

        def store(lanes: int) -> None:
            for below, beside in pieces(lanes):
                offset, values = in_y[below] + in_y[side + beside], staged.load(cell(below, beside), lanes)
                with t.when((row + below < matrix.rows) & (column + beside < matrix.columns)):
                    y[offset] = values

        _at_width(load, matrix.wide_loads, run)
        t.barrier()
        _at_width(store, matrix.wide_stores, run)


def _at_width(move: Callable[[int], None], wide: t.Size, run: int) -> None:
    with t.when(wide):
        move(run)
    with t.otherwise():
        move(1)
