"""Where a workgroup's queries and their keys are, for one sequence and for each kind of batch."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from catalog.indexing.bounds import Segments, blocks_of, capped
from wavesmith import tile as t

MAX_LENGTH = 2**31 - 2**20
"""The greatest size. It leaves room for a position to step past the end without wrapping."""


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

    key_shape: tuple[t.Size | int, ...]
    blocks: t.Size
    busy_blocks: t.Size
    """About how many of the blocks have queries."""

    def __init__(self, sq: t.Size, sk: t.Size, queries: int, page: int) -> None:
        raise NotImplementedError

    def declare(self) -> None:
        raise NotImplementedError

    def place(self, block: t.Val) -> Place:
        raise NotImplementedError


class Dense(Batch):
    def __init__(self, sq: t.Size, sk: t.Size, queries: int, page: int) -> None:
        self.sq, self.sk, self.queries, self.key_shape = sq, sk, queries, (sk,)
        self.blocks = self.busy_blocks = t.cdiv(sq, queries)

    def declare(self) -> None:
        self.base = t.scalar("q_pos_base", "i32")

    def place(self, block: t.Val) -> Place:
        query = block * self.queries
        return Place(query, self.sq, query + t.minimum(self.base, self.sk), lambda key: (key,))


class _Sequences(Batch):
    def __init__(self, sq: t.Size, sk: t.Size, queries: int, page: int) -> None:
        self.sq, self.queries, self.page = sq, queries, page
        self.bounds = t.size("bounds", minimum=1)
        self.blocks = blocks_of(sq, self.bounds - 1, queries)
        self.busy_blocks = t.maximum(t.cdiv(sq, queries), self.bounds - 1)

    def declare(self) -> None:
        self.q_starts = Segments.of(t.reads("q_starts", "i32", self.bounds), self.sq)

    def keys(self, sequence: t.Val) -> tuple[t.Val, Callable[[t.Index], tuple[t.Index, ...]]]:
        raise NotImplementedError

    def place(self, block: t.Val) -> Place:
        sequence, query, (_, end) = self.q_starts.tile(block, self.queries)
        length, key = self.keys(sequence)
        return Place(query, end, length - (end - query), key)


class Packed(_Sequences):
    def __init__(self, sq: t.Size, sk: t.Size, queries: int, page: int) -> None:
        super().__init__(sq, sk, queries, page)
        self.rows = t.size("keys", tile=page)
        self.key_shape = (self.rows,)

    def declare(self) -> None:
        super().declare()
        self.k_starts = Segments.of(t.reads("k_starts", "i32", self.bounds), self.rows)

    def keys(self, sequence: t.Val) -> tuple[t.Val, Callable[[t.Index], tuple[t.Index, ...]]]:
        first, stop = self.k_starts.span(sequence)
        length: Any = stop - first
        return length, lambda key: (first + key,)


class Paged(_Sequences):
    def __init__(self, sq: t.Size, sk: t.Size, queries: int, page: int) -> None:
        super().__init__(sq, sk, queries, page)
        self.key_shape, self.width = (t.size("pages"), page), t.size("table_width")

    def declare(self) -> None:
        super().declare()
        self.table = t.reads("page_table", "i32", self.bounds - 1, self.width)
        self.lengths = t.reads("k_lengths", "i32", self.bounds - 1)

    def keys(self, sequence: t.Val) -> tuple[t.Val, Callable[[t.Index], tuple[t.Index, ...]]]:
        def key(key: t.Index) -> tuple[t.Index, ...]:
            # A pipeline also asks about keys past the end.
            page = self.table[sequence, t.minimum(key // self.page, self.width - 1)]
            return capped(page, self.key_shape[0]), key % self.page

        return t.clamp(self.lengths[sequence], 0, t.minimum(self.width * self.page, MAX_LENGTH)), key
