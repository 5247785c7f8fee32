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
        self.queries, self.page = queries, page
        self.bounds = t.size("bounds", minimum=2)
        self.blocks = t.segment_blocks(sq, self.bounds - 1, queries)
        self.busy_blocks = t.maximum(t.cdiv(sq, queries), self.bounds - 1)

    def declare(self) -> None:
        self.q_starts = t.reads("q_starts", "i32", self.bounds)

    def keys(self, sequence: t.Val) -> tuple[t.Val, Callable[[t.Index], tuple[t.Index, ...]]]:
        raise NotImplementedError

    def place(self, block: t.Val) -> Place:
        sequence, query, end = t.segment_of(block, self.q_starts, self.queries)
        length, key = self.keys(sequence)
        return Place(query, end, length - (end - query), key)


class Packed(_Sequences):
    def __init__(self, sq: t.Size, sk: t.Size, queries: int, page: int) -> None:
        super().__init__(sq, sk, queries, page)
        self.key_shape = (t.size("keys", tile=page),)

    def declare(self) -> None:
        super().declare()
        self.k_starts = t.reads("k_starts", "i32", self.bounds)

    def keys(self, sequence: t.Val) -> tuple[t.Val, Callable[[t.Index], tuple[t.Index, ...]]]:
        first = self.k_starts[sequence]
        return self.k_starts[sequence + 1] - first, lambda key: (first + key,)


class Paged(_Sequences):
    def __init__(self, sq: t.Size, sk: t.Size, queries: int, page: int) -> None:
        super().__init__(sq, sk, queries, page)
        self.key_shape, self.width = (t.size("pages", minimum=1), page), t.size("table_width", minimum=1)

    def declare(self) -> None:
        super().declare()
        self.table = t.reads("page_table", "i32", self.bounds - 1, self.width)
        self.lengths = t.reads("k_lengths", "i32", self.bounds - 1)

    def keys(self, sequence: t.Val) -> tuple[t.Val, Callable[[t.Index], tuple[t.Index, ...]]]:
        def key(key: t.Index) -> tuple[t.Index, ...]:
            # A pipeline also asks about keys past the end.
            return self.table[sequence, t.minimum(key // self.page, self.width - 1)], key % self.page

        return self.lengths[sequence], key
