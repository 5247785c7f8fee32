"""Where each sequence's queries and keys lie, in a batch or packed, and which of them see each other."""

from dataclasses import dataclass

from wavesmith import tile as t


@dataclass(frozen=True)
class Rows:
    """One sequence's queries, or its keys."""

    sequence: t.Val
    start: t.Index
    stop: t.Index
    packed: bool

    def box(self, tensor: t.Tensor, row: t.Index, head: t.Index, height: int) -> t.Window:
        """Of one head, masked from the sequence's end on. A tensor with one number for each head gives a column."""
        lead = () if self.packed else (self.sequence,)
        sides = (
            *[1] * len(lead),
            height,
            1,
            *(side for side in tensor.shape[len(lead) + 2 :] if isinstance(side, int)),
        )
        window = tensor.window(*(*lead, row, head, 0)[: len(sides)], shape=sides)
        return window.until(0, self.stop) if self.packed else window


class Side:
    """The queries of all sequences, or their keys. Each of the `layers` has so many `slots` for tiles, and a packed
    batch is one layer."""

    def __init__(self, rows: t.Size, sequences: t.Size | t.Segments) -> None:
        self.rows = rows
        self.segments = sequences if isinstance(sequences, t.Segments) else None
        self.layers = 1 if isinstance(sequences, t.Segments) else sequences

    def slots(self, height: int) -> t.Size | int:
        return self.segments.blocks(height) if self.segments else t.cdiv(self.rows, height)

    def tile(self, layer: t.Val, slot: t.Val, height: int) -> tuple[t.Val, Rows]:
        """A slot's first row, and its sequence. If the slot has no tile, the row is the sequence's end."""
        if not self.segments:
            return slot * height, self.of(layer)
        sequence, row, span = self.segments.tile(slot, height)
        return row, Rows(sequence, *span, packed=True)

    def of(self, sequence: t.Val) -> Rows:
        span = self.segments.span(sequence) if self.segments else t.Span(0, self.rows)
        return Rows(sequence, *span, packed=bool(self.segments))

    def first_slot(self, rows: Rows, height: int) -> t.Index:
        """Counted over all layers."""
        if self.segments:
            return t.segment_blocks(rows.start, rows.sequence, height)
        return rows.sequence * self.slots(height)

    def zero_padding(self, tensor: t.Tensor, offset: t.Val, height: int) -> None:
        """Zeroes `height` of the rows before the first sequence, and as many after the last, from `offset` on."""
        assert self.segments
        before, after, width = t.variable(self.rows), t.variable(self.rows), tensor.shape[2]
        assert isinstance(width, int)
        with t.when(self.segments.count > 0):
            before.assign(self.segments.span(t.constant(0)).start)
            after.assign(self.segments.tile(t.maximum(t.constant(-1) + self.rows, 0), 1)[2].stop)
        for start, stop in ((0, before), (after, self.rows)):
            with t.when(offset < stop - start):
                for head in t.loop(0, tensor.shape[1]):
                    tensor.window(start + offset, head, 0, shape=(height, 1, width)).until(0, stop).store(0.0)


@dataclass(frozen=True)
class Mask:
    """The last query lines up with the last key. Rows are given as spans of whole tiles."""

    causal: bool
    window: t.Size | None
    queries: Rows
    keys: Rows

    def seeing(self, keys: t.Span) -> t.Span:
        """The queries that see any of these keys, counted from the sequence's first."""
        length = self.queries.stop - self.queries.start
        first = t.maximum(keys.start - self.keys.stop + length, 0) if self.causal else 0
        if self.window is None:
            return t.Span(first, length)
        return t.Span(first, t.minimum(keys.stop - 1 - self.keys.stop + self.window, 0) + length)

    def seen(self, queries: t.Span) -> t.Span:
        """The keys that any of these queries sees."""
        stop = t.minimum(queries.stop + self._lag, self.keys.stop) if self.causal else self.keys.stop
        if self.window is None:
            return t.Span(self.keys.start, stop)
        return t.Span(t.maximum(queries.start + self._lag + 1 - self.window, self.keys.start), stop)

    def cuts(self, query: t.Val, key: t.Val, queries: int, keys: int) -> t.Val:
        """Whether it hides any of a tile's keys from any of its queries."""
        if not self.causal:
            return key + keys > self.keys.stop
        late = key + (keys - 1) > query + self._lag
        return late if self.window is None else late | (key <= query + (queries - 1) + self._lag - self.window)

    def shows(self, query: t.Tile, key: t.Tile) -> t.Tile:
        if not self.causal:
            return key < self.keys.stop
        early = key <= query + self._lag
        return early if self.window is None else early & (key > query + (self._lag - self.window))

    @property
    def _lag(self) -> t.Index:
        return self.keys.stop - self.queries.stop
