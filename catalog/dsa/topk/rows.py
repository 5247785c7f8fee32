"""How many of a row's scores count, and what is written for a chosen column."""

from collections.abc import Callable
from typing import NamedTuple

from catalog.attention.locating import locate
from wavesmith import tile as t

SECTOR = 8
"""The entries of a page table that one prefetch brings."""


class Row(NamedTuple):
    number: t.Val
    length: t.Val | t.Size
    entry: Callable[[t.Val], t.Val] = lambda column: column


class PagedRows:
    """Declares a batch as //dsa/indexer takes it. A row is a query, and its columns are its sequence's positions."""

    def __init__(self, rows: t.Size, n: t.Size, threads: int) -> None:
        self._threads = threads
        self._n, self._batch = n, t.Segments(t.reads("q_starts", "i32", t.size("starts", minimum=1)), rows)
        table = t.reads("page_table", "i32", self._batch.count, t.size("table_width"))
        lengths, size = t.reads("k_lengths", "i32", self._batch.count), t.scalar("page_size", "i32", default=64)
        t.require(size > 0, "page_size must be positive")
        self._pages = t.Pages(table, lengths, (2**31 - 1) // t.maximum(size, 1), size)

    def row(self, number: t.Val) -> Row:
        pages, sequence, length = self._pages, t.variable(0), t.variable(0)
        with t.when(self._batch.count > 0):
            end: t.Index
            keys: t.Index
            if t.target().has("nvptx"):
                found, first, end, keys = locate(self._batch, number, 1, lambda each: pages.sequence(each).length)
            else:
                found, first, (_, end) = self._batch.tile(number, 1)
                keys = pages.span(found).stop
            sequence.assign(found)
            length.assign(t.where(first < end, t.clamp(keys - (end - 1 - number), 0, self._n), 0))

        def sector(_: t.Val, thread: t.Val) -> tuple[list[t.Index], t.Val]:
            return [sequence, thread * SECTOR], thread * SECTOR < t.cdiv(length, pages.size)

        pages.table.gather((1, self._threads), sector, run=1).prefetch()

        def entry(column: t.Val) -> t.Val:
            listed = t.quotient(column, t.maximum(pages.size, 1))
            page = pages.table[sequence, listed]
            return t.where(t.within(page, pages.pages), (page - listed) * pages.size + column, -1)

        return Row(number, t.uniform(length), entry)
