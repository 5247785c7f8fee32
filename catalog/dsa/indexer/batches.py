"""Where a workgroup's queries and their keys are, for one sequence and for each kind of batch."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wavesmith import tile as t

FILL = 1024
"""Keys that one store masks."""


@dataclass(frozen=True)
class Place:
    query: t.Val
    """The row of q at which the workgroup starts."""
    end: t.Index
    """The row after its sequence's last."""
    position: t.Val
    """Of its first query among the sequence's keys."""
    key: Callable[[t.Index], tuple[t.Index, ...]]
    """The index in k of one of the sequence's keys."""


class Batch:
    """Sizes are declared first, and the batch's own arguments after the kernel's."""

    def __init__(self, kind: str, sq: t.Size, sk: t.Size, queries: int, page: int) -> None:
        self.kind, self.sq, self.sk, self.queries = kind, sq, sk, queries
        self.key_shape: tuple[t.Size | int, ...] = (sk,)
        self.blocks: t.Size | int = t.cdiv(sq, queries)
        self.busy_blocks: t.Size | int = self.blocks
        self.count: t.Size | int = 1
        if kind != "none":
            self.bounds = t.size("bounds", minimum=1)
            self.key_shape = (t.size("keys", tile=page),) if kind == "packed" else (t.size("pages"), page)
        if kind == "paged":
            self.width = t.size("table_width")

    def declare(self) -> None:
        if self.kind == "none":
            self.base = t.scalar("q_pos_base", "i32")
            return
        self.q_starts = t.Segments(t.reads("q_starts", "i32", self.bounds), self.sq)
        self.count = count = self.q_starts.count
        # Not every block has queries, and about this many do.
        self.busy_blocks = count * t.cdiv(self.sq, t.maximum(count, 1) * self.queries)
        self.blocks = self.q_starts.blocks(self.queries)
        self.keys: t.Segments | t.Pages
        if self.kind == "packed":
            self.keys = t.Segments(t.reads("k_starts", "i32", self.bounds), *self.key_shape)
        else:
            table, lengths = t.reads("page_table", "i32", count, self.width), t.reads("k_lengths", "i32", count)
            self.keys = t.Pages(table, lengths, *self.key_shape)

    def place(self, block: t.Val) -> Place:
        if self.kind == "none":
            query = block * self.queries
            return Place(query, self.sq, query + t.minimum(self.base, self.sk), lambda key: (key,))
        sequence, query, (_, end) = self.q_starts.tile(block, self.queries)
        return self.within(sequence, query, end)

    def within(self, sequence: t.Val, query: t.Val, end: t.Index) -> Place:
        length, key = self.keys.sequence(sequence)
        return Place(query, end, length - (end - query), key)


class Balanced:
    """Deals out a paged batch by its real lengths. For each block of queries, a sequence has a step for every `step`
    of its keys, and then one for every FILL columns that are left to mask."""

    def __init__(self, batch: Batch, step: int, workgroups: t.Size, *, fill: bool) -> None:
        self._batch, self._step, self._fill = batch, step, fill
        assert isinstance(batch.keys, t.Pages)
        self.pages = batch.keys
        # One sequence may have all the queries, but then the others have none, and only the sum matters.
        mean = t.cdiv(batch.blocks, t.maximum(batch.count, 1)) * (t.cdiv(batch.sk, step) + 1)
        self.shares = t.Shares(batch.count, self._length, longest=mean, step=1, workgroups=workgroups, overhead=2)

    def _steps(self, sequence: t.Val) -> tuple[t.Val, t.Val]:
        """Of one block: those with keys, and all."""
        batch = self._batch
        seen = t.cdiv(t.minimum(batch.keys.sequence(sequence).length, batch.sk), self._step)
        masking = t.cdiv(t.maximum(batch.sk - seen * self._step, 0), FILL) if self._fill else 0
        return seen, t.maximum(seen + masking, 1)

    def _length(self, sequence: t.Val) -> t.Val:
        batch = self._batch
        start, stop = (t.clamp(batch.q_starts.starts[sequence + each], 0, batch.sq) for each in (0, 1))
        return t.cdiv(t.maximum(stop - start, 0), batch.queries) * self._steps(sequence)[1]

    def __iter__(self) -> Iterator[tuple[Place, t.Span]]:
        """This workgroup's blocks of queries, each with its columns."""
        batch = self._batch
        for piece in self.shares.pieces(t.block_id()):
            (seen, steps), rows = map(t.uniform, self._steps(piece.sequence)), batch.q_starts.span(piece.sequence)
            for block in t.loop(piece.positions.start // steps, t.cdiv(piece.positions.stop, steps)):
                ends = (t.clamp(each - block * steps, 0, steps) for each in piece.positions)
                start, stop = (at * self._step + t.maximum(at - seen, 0) * (FILL - self._step) for at in ends)
                at = batch.within(piece.sequence, rows.start + block * batch.queries, rows.stop)
                yield at, t.Span(t.assume_multiple(start, self._step), t.minimum(stop, batch.sk))
