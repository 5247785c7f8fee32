"""Where a workgroup's queries and their keys are, for one sequence and for each kind of batch."""

from collections.abc import Callable
from dataclasses import dataclass

from wavesmith import tile as t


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
        count = self.q_starts.count
        # Not every block has queries, and about this many do.
        self.blocks, self.busy_blocks = self.q_starts.blocks(self.queries), t.maximum(self.blocks, count)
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
        length, key = self.keys.sequence(sequence)
        return Place(query, end, length - (end - query), key)
