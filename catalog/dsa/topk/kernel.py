"""indices[r, :] = the columns of the k largest of scores[r, :], ascending and padded with -1; counts[r] = how many.

Ties go to the lower column. A score that is -3.0e38 or less, or NaN, is never chosen, and +inf is the largest. A row
with nothing to choose, or no columns, gives a count of 0.
"""

import struct
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from wavesmith import tile as t

MASKED = -3.0e38
BITS = 11
"""Of a score's order that one histogram settles. Three settle them all."""
LEAST = 1 - struct.unpack("i", struct.pack("f", -MASKED))[0]
GREATEST = 0x7F800000

Chunks = Callable[[], Iterable[tuple[t.Index, t.Tile]]]
"""Gives each striped piece of a row of scores, with the position at which it starts."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    k: int = t.param(minimum=1, maximum=4096, doc="How many to choose from each row.")
    threads: int = t.param(512, power_of_two=True, minimum=256, maximum=1024, tuning=True, doc="Threads to a row.")
    share: int = t.param(16, power_of_two=True, maximum=16, tuning=True, doc="Scores that a thread loads at once.")


def order(bits: t.Kind) -> t.Kind:
    """Between a float's bits and an integer that compares as the float does. It is its own inverse."""
    return t.where(bits < 0, -(2**31) - bits, bits)


class Selection:
    """The k-th largest score has an order from `low` to `low + span`. `above` scores beat that range, and at most
    `inside` are in it."""

    def __init__(self, k: int, threads: int, count: t.Size) -> None:
        self.k, self.bins_each = k, (1 << BITS) // threads
        self.low, self.span = t.variable(LEAST), t.variable(GREATEST - LEAST)
        self.above, self.inside = t.variable(0), t.variable(count)
        self.histogram, self.found = t.shared_array("i32", 1 << BITS), t.shared_array("i32", 4)

    def narrow(self, chunks: Chunks, room: int) -> None:
        """Until all that might be chosen fit in `room`, or those in the range are equal."""
        for _ in t.loop(0, 3):
            with t.when((self.above + self.inside > room) & (self.span != 0)):
                shift = t.maximum(32 - BITS - t.operation("arith.leading_zeros", self.span), 0)
                self._count(chunks, shift)
                self._descend(shift)

    def _count(self, chunks: Chunks, shift: t.Val) -> None:
        for step in range(self.bins_each):
            self.histogram[t.thread_id() * self.bins_each + step] = 0
        t.barrier()
        for _, scores in chunks():
            for score in scores.elements():
                distance = order(score.bits("i32")) - self.low
                with t.when(t.operation("arith.cmp", distance, self.span, test="ule")):
                    self.histogram.atomic("add", t.operation("arith.shru", distance, shift), 1)
        t.barrier()

    def _descend(self, shift: t.Val) -> None:
        bins = [(1 << BITS) - 1 - t.thread_id() * self.bins_each - step for step in range(self.bins_each)]
        counts = [self.histogram[each] for each in bins]
        before, total = t.exclusive_sum(sum(counts[1:], start=counts[0]))
        above = self.above + before
        for each, count in zip(bins, counts, strict=True):
            with t.when((above < self.k) & (above + count >= self.k)):
                self.found[0] = t.vector(each << shift, above, count, 0)
            above += count
        t.barrier()
        self.inside.assign(total)
        with t.when(self.above + total >= self.k):
            found = self.found.load(0, lanes=4)
            self.low.assign(self.low + found[0])
            self.span.assign(t.operation("arith.minu", self.span - found[0], (1 << shift) - 1))
            self.above.assign(found[1])
            self.inside.assign(found[2])

    def pick(self, chunks: Chunks, room: int, keep: Callable[[t.Val, t.Val], None]) -> t.Val:
        """Calls keep(slot, position), in order, for all above the range and for the first in it that fit."""
        least, greatest = (order(bound).bits("f32") for bound in (self.low, self.low + self.span))
        quota, above, inside = room - self.above, t.variable(0), t.variable(0)
        for start, scores in chunks():
            wins, waiting = t.bitmask(scores > greatest), t.variable(t.bitmask(scores >= least))
            winners, all_own = (t.operation("arith.popcount", mask) for mask in (wins, waiting))
            # A chunk has at most 2¹⁴ scores, so one sum carries both counts.
            before, total = t.exclusive_sum(winners << 16 | all_own - winners)
            rank = t.variable(inside + (before & 0xFFFF))
            slot = t.variable(above + (before >> 16) + t.minimum(rank, quota))
            for _ in t.loop(0, all_own):
                bit = waiting & -waiting
                waiting.assign(waiting ^ bit)
                with t.when(((wins & bit) != 0) | (rank < quota)):
                    keep(slot, start + t.thread_id() * len(scores.registers) + t.operation("arith.popcount", bit - 1))
                    slot.assign(slot + 1)
                rank.assign(rank + ((wins & bit) == 0).to("i32"))
            above.assign(above + (total >> 16))
            inside.assign(inside + (total & 0xFFFF))
        self.inside.assign(t.minimum(inside, quota))
        return t.Val((above + self.inside).value)


def kernel(spec: Spec) -> None:
    k, chunk = spec.k, spec.threads * spec.share
    room = max(2 << (k - 1).bit_length(), spec.threads)
    rows, n = t.size("rows"), t.size("n", tile=chunk)
    scores = t.reads("scores", "f32", rows, n)
    indices, counts = t.writes("indices", "i32", rows, k), t.writes("counts", "i32", rows)

    @t.launch(rows, threads=spec.threads)
    def topk() -> None:
        row, selection, shortlist = t.block_id(), Selection(k, spec.threads, n), t.shared_array("i32", room)

        def whole_row() -> Iterable[tuple[t.Index, t.Tile]]:
            for start in t.loop(0, n, chunk):
                yield start, scores.window(row, start, shape=(1, chunk)).load(t.striped(chunk), fill=MASKED)

        # Usually one histogram of the row leaves few enough scores to finish in registers.
        selection.narrow(whole_row, room)
        listed = selection.pick(whole_row, room, shortlist.store)
        t.barrier()

        def place(_: t.Val, slot: t.Val) -> tuple[tuple[t.Val, t.Val], t.Val]:
            return (row, shortlist[t.minimum(slot, listed - 1)]), slot < listed

        count = t.variable(0)
        with t.when(listed > 0):
            few = [(0, scores.gather((1, room), place, run=1).load(t.striped(room), fill=MASKED))]
            selection.narrow(lambda: few, k)
            count.assign(selection.pick(lambda: few, k, lambda slot, at: indices.store((row, slot), shortlist[at])))
        for slot in t.loop(count + t.thread_id(), k, spec.threads):
            indices[row, slot] = -1
        with t.when(t.thread_id() == 0):
            counts[row] = count
