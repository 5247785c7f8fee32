"""Radix selection: histograms close in on the score of a given rank."""

import struct
from collections.abc import Callable, Iterable

from wavesmith import tile as t

MASKED = -3.0e38
BITS = 11
"""Of a key that one histogram settles. Three settle them all."""
LEAST = 1 - struct.unpack("i", struct.pack("f", -MASKED))[0]
GREATEST = 0x7F800000
SPARE = 64
"""Bins, one for each lane, that take the keys outside the range. That is quicker than a branch."""

Keys = Callable[[], Iterable[t.Val]]
"""Gives this thread's share of the integers that are being ranked."""


def order(bits: t.Kind) -> t.Kind:
    """Between a float's bits and an integer that compares as the float does. It is its own inverse."""
    return t.where(bits < 0, -(2**31) - bits, bits)


class Histogram:
    """It is empty between uses."""

    def __init__(self, threads: int) -> None:
        self.bins, self.found = t.shared_array("i32", (1 << BITS) + SPARE), t.shared_array("i32", 4)
        self._each = (1 << BITS) // threads
        self._first, self._run = (threads - 1 - t.thread_id()) * self._each, min(self._each, 4)
        self.spare = (1 << BITS) + t.thread_id() % SPARE
        self._largest = t.shared_array("i32", 1)
        with t.when(t.thread_id() == 0):
            self._largest[0] = LEAST
        with t.when(t.thread_id() < SPARE):
            self.bins[self.spare] = 0
        self._clear()
        t.barrier()

    def _clear(self) -> None:
        for step in range(0, self._each, self._run):
            self.bins[self._first + step] = t.constant(0, lanes=self._run)

    def largest(self, key: t.Val) -> t.Val:
        """Of all the threads' keys and LEAST. Asked again, after a barrier, it counts the earlier keys too."""
        self._largest.atomic("max", 0, key)
        t.barrier()
        return self._largest[0]

    def take(self) -> list[tuple[t.Val, t.Val]]:
        """This thread's bins with their counts. They fall, as they do from each thread to the next."""
        runs = [self.bins.load(self._first + step, self._run) for step in range(0, self._each, self._run)]
        self._clear()
        return [(self._first + at, runs[at // self._run][at % self._run]) for at in reversed(range(self._each))]


class Selection:
    """The key of a `rank`, from 1 for the largest, is from `low` to `low + span`. `above` keys beat that range, and
    `inside` are in it, which before the first histogram is the caller's word. Keys outside the first range do not
    count."""

    def __init__(
        self, histogram: Histogram, rank: t.Index, inside: t.Index, low: t.Index = LEAST, high: t.Index = GREATEST
    ) -> None:
        self._histogram, self._rank = histogram, rank
        self.low, self.span = t.variable(low), t.variable(high - low)
        self.above, self.inside = t.variable(0), t.variable(inside)

    def narrow(self, keys: Keys, room: t.Index, weight: Callable[[t.Val], t.Index] = lambda _: 1) -> None:
        """Until those in the range and above it fit in `room`, or those in the range are equal. A key counts as many
        times as its `weight`."""
        for _ in t.loop(0, 3):
            with t.when((self.above + self.inside > room) & (self.span != 0)):
                shift = t.maximum(32 - BITS - t.operation("arith.leading_zeros", self.span), 0)
                for key in keys():
                    counts = t.operation("arith.cmp", key - self.low, self.span, test="ule")
                    own = t.where(counts, t.operation("arith.shru", key - self.low, shift), self._histogram.spare)
                    self._histogram.bins.atomic("add", own, weight(key))
                t.barrier()
                self._descend(shift)

    def _descend(self, shift: t.Val) -> None:
        bins, found = self._histogram.take(), self._histogram.found
        own = sum((count for _, count in bins[1:]), start=bins[0][1])
        before, total = t.exclusive_sum(own)
        above = self.above + before
        with t.when((above < self._rank) & (above + own >= self._rank)):
            for each, count in bins:
                with t.when(above < self._rank):
                    found[0] = t.vector(each << shift, above, count, 0)
                above += count
        t.barrier()
        self.inside.assign(total)
        with t.when(self.above + total >= self._rank):
            winner = found.load(0, lanes=4)
            self.low.assign(self.low + winner[0])
            self.span.assign(t.operation("arith.minu", self.span - winner[0], (1 << shift) - 1))
            self.above.assign(winner[1])
            self.inside.assign(winner[2])
