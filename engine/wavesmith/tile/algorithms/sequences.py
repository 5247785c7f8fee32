"""Where the rows of a batch's sequences, or of each expert's tokens, are: end to end, or in pages."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, cast, overload

from wavesmith.errors import WavesmithError
from wavesmith.tile.algorithms.bounds import capped, within
from wavesmith.tile.core.context import effect, target
from wavesmith.tile.core.control import Var, block_id, loop, thread_id, uniform, when
from wavesmith.tile.core.functions import cdiv, clamp, maximum, minimum, rcp, where
from wavesmith.tile.core.sizes import Extent
from wavesmith.tile.core.values import Index, Val, operation, raw
from wavesmith.tile.memory.stacks import Stack
from wavesmith.tile.memory.strided import quotient, quotient_and_remainder
from wavesmith.tile.memory.tensors import MAX_SIZE, Tensor
from wavesmith.tile.memory.windows import Gather, Window

SECTOR = 8
"""The integers that a cache fills at a time."""
_ASKING = 128
"""The threads of each workgroup that prefetch a sector of a page table."""


class Span(NamedTuple):
    """The positions from `start` up to `stop`."""

    start: Index
    stop: Index


class Rows(NamedTuple):
    """One sequence, however it is stored."""

    length: Val
    at: Callable[[Index], tuple[Index, ...]]
    """The leading indices of the row at a position, which may be past the end."""


@overload
def segment_blocks(rows: Extent, segments: Extent, tile: Extent) -> Extent: ...
@overload
def segment_blocks(rows: Val, segments: Index, tile: Extent) -> Val: ...
@overload
def segment_blocks(rows: Index, segments: Index, tile: Extent) -> Index: ...
def segment_blocks(rows: Index, segments: Index, tile: Extent) -> Index:
    """How many blocks to launch so that each segment's tiles get one each, whatever the lengths. A few get none."""
    return rows if _single(tile) else rows // tile + segments


def _single(tile: Extent) -> bool:
    return isinstance(tile, int) and tile == 1


def segment_of(block: Val, starts: Tensor, tile: Extent) -> tuple[Val, Val, Val]:
    """The segment of one of those blocks, its tile's first row, and the segment's end, which is past that row
    unless the block has no tile. `starts` holds each segment's first row, from 0, and then the last one's end.
    It trusts them, and `Segments` does not."""
    segment = _search(block, starts.load, starts.shape[0] - 1, tile)
    return (
        segment,
        starts[segment] + (block - segment_blocks(starts[segment], segment, tile)) * tile,
        starts[segment + 1],
    )


def _search(block: Val, start: Callable[[Val], Val], segments: Extent, tile: Extent) -> Val:
    low, high = Var(0), Var(segments)
    for _ in loop(0, 32 - operation("arith.leading_zeros", segments - 1)):
        middle = (low + high) // 2
        before = segment_blocks(start(middle), middle, tile) <= block
        low.assign(where(before, middle, low))
        high.assign(where(before, high, middle))
    return low.copy()


def _check_integers(tensor: Tensor, rank: int, what: str) -> None:
    if (tensor.dtype, len(tensor.shape)) != ("i32", rank):
        raise WavesmithError(
            f"{what} must be a {rank}-D tensor of i32, and {tensor.name} is {len(tensor.shape)}-D, of {tensor.dtype}."
        )


def _width(cache: Tensor) -> int:
    if not isinstance(width := cache.shape[-1], int):
        raise WavesmithError(f"the rows of {cache.name} are gathered whole, so their length is a Python integer.")
    return width


class Segments:
    """Sequences that lie end to end in `rows` rows. `starts` holds each one's first row, and then the last one's end.

    Starts are clamped to the rows. They must not fall, except to -1s that pad their end. If they are often `alike`
    in length, a tile's sequence is guessed first, and searched for only if that fails.
    """

    def __init__(self, starts: Tensor, rows: Extent, *, alike: bool = False) -> None:
        _check_integers(starts, 1, "the starts of segments")
        self._alike = alike
        self.starts, self.rows, self.count = starts, rows, starts.shape[0] - 1

    def span(self, segment: Val) -> Span:
        """A segment's rows. The segment is equal across the workgroup."""
        return self._span(segment, uniform)

    def _span(self, segment: Val, hold: Callable[[Val], Val]) -> Span:
        start = clamp(hold(self.starts[segment]), 0, self.rows)
        return Span(start, clamp(hold(self.starts[segment + 1]), start, self.rows))

    def sequence(self, segment: Val) -> Rows:
        """Its `length`, and `at(position)`, which gives `(row,)`."""
        start, stop = self.span(segment)
        length = cast("Val", stop - start)
        return Rows(length, lambda position: (start + position,))

    def blocks(self, height: Extent) -> Extent:
        """How many blocks give one to each tile of `height` rows, whatever the lengths. A few get no tile."""
        return segment_blocks(self.rows, self.count, height) * minimum(minimum(self.rows, self.count), 1)

    def tile(self, block: Val, height: Extent, *, per_lane: bool = False) -> tuple[Val, Val, Span]:
        """A block's segment, its tile's first row, and the segment's rows. With no tile, the row is at their end.
        The block is equal across the workgroup, unless `per_lane`."""
        hold: Callable[[Val], Val] = (lambda value: value) if per_lane else uniform
        if self._alike and not _single(height):  # The guess counts a spare block for each segment.
            segment = hold(self._guess(block, height))
            rows = self._span(segment, hold)
            place = block - segment - quotient(rows.start, maximum(height, 1))
            inside = within(place, quotient(rows.stop - rows.start + height - 1, maximum(height, 1)))
            return segment, where(inside, rows.start + place * height, rows.stop), rows
        segment = hold(_search(block, self._sorted, self.count, height))
        rows = self._span(segment, hold)
        place = block - segment_blocks(rows.start, segment, height)
        first = where(within(place, cdiv(rows.stop - rows.start, height)), rows.start + place * height, rows.stop)
        return segment, first, rows

    def _sorted(self, segment: Val) -> Val:
        """Its start, with the padding last, as a binary search needs."""
        return capped(self.starts[segment], self.rows)

    def _guess(self, block: Val, height: Extent) -> Val:
        """The last segment whose blocks begin at or before this one."""

        def reached(segment: Val) -> Val:
            return quotient(self._sorted(segment), maximum(height, 1)) + segment <= block

        each = self.rows // maximum(self.count, 1)
        share = (block.to("f32") + 1.0) * Val(raw(height)).to("f32") - 0.5
        guess = clamp((share * rcp(Val(raw(each + height)).to("f32"))).to("i32"), 0, self.count - 1)
        early, late = ~reached(guess), reached(guess + 1) & (guess + 1 < self.count)
        low, high = Var(where(early, 0, guess)), Var(where(early, guess, where(late, self.count, guess + 1)))
        for _ in loop(0, 32 - operation("arith.leading_zeros", maximum(high - low - 1, 0))):
            middle = (low + high) // 2
            before = reached(middle)
            low.assign(where(before, middle, low))
            high.assign(where(before, high, middle))
        return low.copy()


class Pages:
    """Sequences in a cache of `pages` pages of `size` rows. Sequence b is the first `lengths[b]` rows of the pages
    that `table[b]` lists.

    A length is clamped from 0 to `capacity`, which is what a row of the table can hold. A page outside the cache, such
    as -1, reads as zeros. Ask for no row if the capacity is 0.
    """

    def __init__(self, table: Tensor, lengths: Tensor, pages: Extent, size: Extent) -> None:
        _check_integers(table, 2, "a page table")
        _check_integers(lengths, 1, "the lengths of paged sequences")
        self.table, self.lengths, self.pages, self.size = table, lengths, pages, size
        self.capacity = minimum(table.shape[1] * size, MAX_SIZE)

    def span(self, sequence: Val) -> Span:
        """A sequence's positions, from 0. The sequence is equal across the workgroup."""
        return Span(0, clamp(uniform(self.lengths[sequence]), 0, self.capacity))

    def sequence(self, sequence: Val) -> Rows:
        """Its `length`, and `at(position)`, which gives `(page, row)` as the origin of a window within one page."""

        def at(position: Index) -> tuple[Index, ...]:
            page = self.table[sequence, minimum(position // self.size, self.table.shape[1] - 1)]
            return capped(page, self.pages), position % self.size

        return Rows(clamp(self.lengths[sequence], 0, self.capacity), at)

    def gather(
        self, cache: Tensor, sequence: Val, positions: Span, *inner: Index, height: int, spare: Tensor | None = None
    ) -> Gather:
        """`height` rows of `cache[page, row, *inner, :]` over any number of pages, masked from the span's stop on.

        `spare` lets a pipeline on AMD mask with no branch, and so with no drain. A masked load then reads the cache's
        first bytes, or if it is empty, those of `spare`, which must have 16 that are aligned.
        """
        width = _width(cache)

        def place(row: Val, column: Val) -> tuple[list[Index], Val]:
            position = minimum(positions.start + row, self.capacity - 1)
            # LLVM would move a constant load out of the order in which a pipeline starts it.
            entry, slot = self._divided(position)
            page = self.table.load(sequence, entry, hint="keep" if spare else None)
            exists = (positions.start + row < positions.stop) & within(page, self.pages)
            return [page, slot, *inner, column], exists

        return replace(cache.gather((height, width), place), spare=spare)

    def _divided(self, position: Val) -> tuple[Val, Val]:
        if not target().has("nvptx"):
            return position // self.size, position % self.size
        return quotient_and_remainder(position, self.size)

    def window(self, cache: Tensor, sequence: Val, positions: Span, *inner: Index, height: int, run: int) -> Window:
        """The same rows as `gather` gives, but in boxes of `run` rows, which must divide the page size and the span's
        start. With several boxes to a tile, it takes warp specialisation. Rows past the stop may hold anything, unless
        `until(1, ...)` is called with how many are wanted."""
        shape, origins = (1, height, *[1] * len(inner), _width(cache)), []
        entry, slot = self._divided(Val(raw(positions.start)))
        for row in range(0, height, run):
            page = capped(self.table[sequence, minimum(entry, self.table.shape[1] - 1)], self.pages)
            origins.append((where(positions.stop - positions.start > row, page, self.pages), slot, *inner, 0))
            ends = slot + run == self.size
            entry, slot = entry + ends.to("i32"), where(ends, 0, slot + run)
        return Stack(**vars(cache.window(0, 0, *inner, 0, shape=shape)), origins=tuple(origins))

    def prefetch(self) -> None:
        """At a kernel's start, brings the lengths and a small table nearer. AMD has no such hint."""
        if not target().has("nvptx"):
            return
        batch, listed = self.table.shape
        with when(thread_id() * SECTOR < batch):
            effect("global.prefetch", self.lengths.pointer(thread_id() * SECTOR))
        sequence, sector = quotient_and_remainder(block_id() * _ASKING + thread_id(), cdiv(listed, SECTOR))
        with when((thread_id() < _ASKING) & (sequence < batch * minimum(self.capacity, 1))):
            effect("global.prefetch", self.table.pointer(sequence, sector * SECTOR))
