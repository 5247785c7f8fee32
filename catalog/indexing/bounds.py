"""For kernels that read indices, starts or lengths from memory, where any i32 may stand."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from wavesmith import tile as t


class Span(NamedTuple):
    start: t.Index
    stop: t.Index


def within(index: Any, bound: t.Index) -> Any:
    """Whether 0 <= index < bound."""
    return t.operation("arith.cmp", index, bound, test="ult")


def capped(index: t.Val, bound: t.Index) -> Any:
    """The index, or `bound` if it is out of range on either side."""
    return t.operation("arith.minu", index, bound)


@dataclass(frozen=True, eq=False, kw_only=True)
class Segments(t.Tensor):
    """A tensor of starts, which cuts `rows` rows into segments. Starts are clamped to the rows, and may end in -1s."""

    rows: t.Size

    @staticmethod
    def of(starts: t.Tensor, rows: t.Size) -> "Segments":
        return Segments(**vars(starts), rows=rows)

    def __getitem__(self, index: Any) -> Any:
        """For `segment_of`, whose binary search needs the padding to sort last."""
        return capped(self.load(index), self.rows)

    def span(self, segment: t.Val) -> Span:
        start = t.clamp(t.uniform(self.load(segment)), 0, self.rows)
        return Span(start, t.clamp(t.uniform(self.load(segment + 1)), start, self.rows))

    def tile(self, block: t.Val, height: int) -> tuple[t.Val, t.Val, Span]:
        """A block's segment, its tile's first row, and the segment's rows. With no tile, the row is at their end."""
        segment = t.uniform(t.segment_of(block, self, height)[0])
        rows = self.span(segment)
        place = block - t.segment_blocks(rows.start, segment, height)
        first = t.where(within(place, t.cdiv(rows.stop - rows.start, height)), rows.start + place * height, rows.stop)
        return segment, first, rows


def blocks_of(rows: t.Size, segments: t.Index, height: int) -> Any:
    """How many blocks `Segments.tile` needs: none if there is no row, or no segment."""
    return t.segment_blocks(rows, segments, height) * t.minimum(t.minimum(rows, segments), 1)
