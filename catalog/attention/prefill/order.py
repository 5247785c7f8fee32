"""The order of prefill's tiles, and which workgroup takes each."""

from collections.abc import Iterator

from wavesmith import tile as t

CACHED = 24 << 20
"""The bytes of keys and values that stay in the L2 caches."""


def longest_first(tile: t.Val, slots: t.Size | int, heads: t.Size, section: t.Size) -> tuple[t.Val, t.Val]:
    """A tile's head, and its slot among that head's. Heads go a `section` at a time, sorted by slot. The last section
    starts with the last slots, which see the most keys, and ends with short tiles that even out the workgroups. Those
    before it rise and fall in turn, so that neighbouring tiles are alike."""
    left = heads * slots - 1 - tile
    later = left // (section * slots)
    place, width = left - later * (section * slots), t.minimum(heads - later * section, section)
    slot = place // width
    return heads - 1 - later * section - place % width, t.where(later % 2 == 0, slot, slots - 1 - slot)


class Dealer:
    """Launch `blocks` workgroups, and iterate for the numbers below `count` that each takes. Persistent ones draw them
    from a `queue`, or else go back and forth, so that the longest of one round goes with the next's shortest."""

    def __init__(self, count: t.Size, resident: int, queue: bool) -> None:
        self._count, self._resident = count, resident
        self.blocks = t.minimum(count, t.UNITS * resident) if resident else count
        self._counter = t.workspace("counter", "i32", 1, zeroed=True) if queue else None

    def __iter__(self) -> Iterator[t.Val]:
        if self._counter:
            yield from t.work_queue(self._counter, self._count)
        elif not self._resident:
            yield t.block_id()
        else:
            for turn in t.loop(0, t.cdiv(self._count, t.maximum(self.blocks, 1))):
                item = turn * self.blocks + t.where(turn % 2 == 0, t.block_id(), self.blocks - 1 - t.block_id())
                with t.when(item < self._count):
                    yield item
