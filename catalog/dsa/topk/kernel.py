"""indices[r, :] = the columns of the k largest of scores[r, :], ascending and padded with -1; counts[r] = how many.

Ties go to the lower column. A score that is -3.0e38 or less, or NaN, is never chosen, and +inf is the largest. A row
with nothing to choose, or no columns, gives a count of 0.

With `paged`, rows are the queries of a batch, given as to //dsa/indexer, and column s is position s of the row's
sequence b. Only the columns up to the query's own position are read. In place of each chosen s it writes that key's row
of the cache, page_table[b, s // page_size] × page_size + s % page_size, still in order of s. That is -1 if the page is
negative or the row would not fit an i32. A row in no sequence gives a count of 0.

The columns are dealt into groups. At least k scores reach the k-th largest of the groups' maxima, and usually few more,
so those make a shortlist. With `splits`, several workgroups each list a little more than their share of a row, and one
then chooses. A row whose shortlist overflows or proves too short is ranked whole, which is slower. One with no more
than k columns is not ranked at all.

A row that the registers cannot hold is read once for the maxima, and again for the list. With `sampled`, the list is
made in the first pass, by the maxima of a sample, and the second is needed only if the sample misleads.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from wavesmith import tile as t

from .rows import PagedRows, Row
from .selection import GREATEST, LEAST, MASKED, Histogram, Selection, order

RUN = 16
"""Neighbouring columns that go to one split."""
PIECE, LINE = 4, 32
"""The scores in 16 bytes, and in a cache line."""
DEVIATIONS = 4.5
"""By which a split's part of the k largest may exceed the mean, in a row of random order."""
LONGEST = 6144
"""Of a shortlist, to fit every arch's shared memory."""
NEAR = 1 << 25
"""In order, a factor of 16. The k-th score is usually so near the largest, and one histogram then finds it."""


class Shortlist(NamedTuple):
    """It has all the scores from the order `floor` up, unless that is GREATEST. None is above `ceiling`."""

    entries: Sequence[tuple[t.Val, t.Val]]
    """This thread's, each an order and a column."""
    floor: t.Val
    ceiling: t.Val


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    k: int = t.param(minimum=1, maximum=4096, doc="How many to choose from each row.")
    paged: bool = t.param(False, doc="Takes a paged batch, reads only what each query sees, and gives cache rows.")
    threads: int = t.param(512, power_of_two=True, minimum=256, maximum=1024, tuning=True, doc="In a workgroup.")
    share: int = t.param(16, power_of_two=True, maximum=128, tuning=True, doc="Scores that a thread loads at once.")
    splits: int = t.param(1, power_of_two=True, maximum=32, tuning=True, doc="Workgroups to a row.")
    clustered: bool = t.param(False, tuning=True, doc="A row's workgroups are a cluster, which saves a launch.")
    sampled: bool = t.param(False, tuning=True, doc="Reads a long row once, after a sample of it, by 16-byte loads.")

    def __post_init__(self) -> None:
        if self.sampled and self.share < PIECE:
            raise t.SpecError(f"needs a share of {PIECE} or more to be sampled, not {self.share}.", "share")
        if self.clustered and not 2 <= self.splits <= 8:
            raise t.SpecError(f"needs from 2 to 8 splits to be clustered, not {self.splits}.", "splits")

    def unsupported(self, arch: t.Arch) -> str | None:
        return f"{arch.name} has no clusters" if self.clustered and not arch.has("tma") else None

    @property
    def quota(self) -> int:
        """The scores that one workgroup lists at least."""
        mean = self.k / self.splits
        return min(self.k, math.ceil(mean + DEVIATIONS * math.sqrt(mean)))

    @property
    def groups(self) -> int:
        """Of one workgroup's columns."""
        return max(2 << (self.quota - 1).bit_length(), self.threads)

    @property
    def slots(self) -> int:
        """For one workgroup's shortlist. A row's make a whole number for each thread."""
        expected, unit = -self.groups * math.log(1 - self.quota / self.groups), self.threads // self.splits
        return min(math.ceil(1.15 * expected / unit) * unit, LONGEST)


def total_of(values: Sequence[t.Val]) -> t.Val:
    return sum(values[1:], start=values[0])


def popcount(word: t.Val) -> t.Val:
    return t.operation("arith.popcount", word)


def bit_if(condition: t.Val, place: int) -> t.Val:
    return t.where(condition, t.constant(1) << place % 32, 0)


def lowest(word: int, mask: t.Val) -> t.Val:
    """The place of a word's lowest set bit, among those of all words."""
    return 32 * word + popcount(~mask & mask - 1)


class Listing:
    """A shortlist's columns, in shared memory. Its `length` counts those that did not fit too."""

    def __init__(self, slots: int) -> None:
        self.length, self._columns, self._slots = t.variable(0), t.shared_array("i32", slots), slots

    def append(self, passed: Sequence[t.Val], column: Callable[[int, t.Val], t.Val]) -> None:
        """Adds each thread's scores whose bits are set in `passed`. `column(word, mask)` is that of `lowest`."""
        masks = [t.variable(reduce(or_, passed[first : first + 32])) for first in range(0, len(passed), 32)]
        before, total = t.exclusive_sum(total_of(list(map(popcount, masks))))
        slot = t.variable(self.length + before)
        self.length.assign(self.length + total)
        with t.when(self.length <= self._slots):
            for word, mask in enumerate(masks):
                for _ in t.loop(0, popcount(mask)):
                    self._columns[slot] = column(word, mask)
                    mask.assign(mask & mask - 1)
                    slot.assign(slot + 1)

    def finish(self, scores: t.Tensor, row: t.Val, threads: int, floor: t.Var, ceiling: t.Val) -> Shortlist:
        t.barrier()
        entries = []
        for first in range(0, self._slots, threads):
            score, column = t.variable(MASKED), t.variable(0)
            with t.when((first + t.thread_id() < self.length) & (self.length <= self._slots)):
                column.assign(self._columns[first + t.thread_id()])
                score.assign(scores[row, column])
            entries.append((score.copy(), column.copy()))
        floor.assign(t.where(self.length > self._slots, GREATEST, floor))
        return Shortlist([(order(score.bits("i32")), column) for score, column in entries], floor, ceiling)


def kernel(spec: Spec) -> None:
    k, threads, splits, slots = spec.k, spec.threads, spec.splits, spec.slots
    stride = threads * splits
    chunk = stride * spec.share
    rows, n = t.size("rows"), t.size("n", tile=threads * min(spec.share, 16))
    scores = t.reads("scores", "f32", rows, n)
    indices, counts = t.writes("indices", "i32", rows, k), t.writes("counts", "i32", rows)
    row_at = PagedRows(rows, n, threads).row if spec.paged else lambda number: Row(number, n)

    def bound(histogram: Histogram, keys: Sequence[t.Val], ceiling: t.Val, rank: t.Index, floor: t.Var) -> None:
        """Raises `floor` from LEAST to an order that `rank` of the keys reach, and few more."""
        for attempt in t.loop(0, 2):
            with t.when(floor == LEAST):
                low = t.where(attempt == 0, t.maximum(ceiling, LEAST + NEAR) - NEAR, LEAST)
                best = Selection(histogram, rank, spec.groups, low, ceiling)
                best.narrow(lambda: keys, rank + rank // 32)
                floor.assign(t.where(best.above + best.inside >= rank, best.low, LEAST))

    def in_two_passes(of: Row, split: t.Index, histogram: Histogram) -> Shortlist:
        row, n, _ = of
        own = (t.thread_id() // RUN * splits + split) * RUN + t.thread_id() % RUN
        held = {offset: t.variable(MASKED) for offset in range(0, chunk, stride)}

        def load(start: t.Val, *, whole: bool) -> None:
            first, left = (start + own).to("i64"), n - start - own
            for offset, score in held.items():
                score.assign(MASKED)
                with t.when(whole or left > offset):
                    score.assign(scores[row, first + offset])

        maxima = [t.variable(MASKED) for _ in range(min(spec.groups // threads, spec.share))]
        for start in t.loop(0, n, chunk):
            with t.when(n - start >= chunk):
                load(start, whole=True)
            with t.otherwise():
                load(start, whole=False)
            for index, best in enumerate(maxima):
                best.assign(reduce(t.maximum, list(held.values())[index :: len(maxima)], best.copy()))
        keys, floor = [order(best.bits("i32")) for best in maxima], t.variable(t.where(n > k, LEAST, GREATEST))
        ceiling = histogram.largest(reduce(t.maximum, keys))
        bound(histogram, keys, ceiling, spec.quota, floor)

        def column_of(start: t.Val, word: int, mask: t.Val) -> t.Val:
            return start + own + lowest(word, mask) * stride

        # Backwards, since the last chunk is still in registers, and those before it may be in the cache.
        least, listing = order(floor.copy()).bits("f32"), Listing(slots)
        for done in t.loop(0, n, chunk):
            start = (n - 1) // chunk * chunk - done
            with t.when(done > 0):
                load(start, whole=True)
            passed = [bit_if(score >= least, at) for at, score in enumerate(held.values())]
            listing.append(passed, partial(column_of, start))
        return listing.finish(scores, row, threads, floor, ceiling)

    def by_sample(of: Row, split: t.Index, histogram: Histogram) -> Shortlist:
        """A thread loads pieces of neighbours. One that would pass the row's end is moved back, so none is masked."""
        row, n, _ = of
        lanes, step, long, listed = RUN // PIECE, stride * PIECE, n > chunk, n >= max(PIECE, k + 1)
        own = ((t.thread_id() // lanes * splits + split) * lanes + t.thread_id() % lanes) * PIECE
        held = [t.variable(t.constant(MASKED, lanes=PIECE)) for _ in range(spec.share // PIECE)]
        maxima = [t.variable(MASKED) for _ in range(min(max(spec.groups // threads, PIECE), spec.share))]

        def load(piece: t.Var, column: t.Val) -> None:
            # LLVM joins these on AMD, where a wide load needs no alignment. It would start constant ones too late.
            first = t.minimum(column, n - PIECE).to("i64")
            piece.assign(t.vector(*(scores.load(row, first + each, hint="keep") for each in range(PIECE))))

        def take(index: int, column: t.Val) -> list[t.Val]:
            """A piece's scores from `column` on, which raise the maxima."""
            found = [t.where(column - (n - PIECE) <= at, held[index][at], MASKED) for at in range(PIECE)]
            for at, score in enumerate(found, index * PIECE):
                maxima[at % len(maxima)].assign(t.maximum(maxima[at % len(maxima)], score))
            return found

        def keys() -> list[t.Val]:
            return [order(best.bits("i32")) for best in maxima]

        def sift(start: t.Val, least: t.Val) -> None:
            passed: list[t.Val] = []
            for index, piece in enumerate(held):
                column = start + own + index * step
                passed += [bit_if(score >= least, at) for at, score in enumerate(take(index, column), index * PIECE)]
                load(piece, column + chunk)

            def column_of(word: int, mask: t.Val) -> t.Val:
                at = lowest(word, mask)
                return t.minimum(start + own + at // PIECE * step, n - PIECE) + at % PIECE

            listing.append(passed, column_of)

        # The sample is whole cache lines, evenly spaced. That of a short row is the row.
        apart = t.maximum(n // (chunk // LINE), LINE)
        sample = [(at // LINE * apart & -LINE) + at % LINE for at in (own + each for each in range(0, chunk, step))]
        with t.when(listed):
            for piece, column in zip(held, sample, strict=True):
                load(piece, column)
        for index, column in enumerate(sample):
            take(index, column)
        # It aims between too few and too many, and allows for the groups that hold two of those.
        aim = math.isqrt(spec.quota * slots) * threads * spec.share
        rank = t.variable(t.clamp(aim // (n // splits + aim // (2 * len(maxima) * threads) + 1), 1, spec.quota))
        rank.assign(t.where(long, rank, spec.quota))
        ceiling, floor = t.variable(histogram.largest(reduce(t.maximum, keys()))), t.variable(LEAST)
        listing, again = Listing(slots), t.variable(listed)
        for _ in t.loop(0, 2):
            with t.when(again):
                with t.when(long):
                    for index, piece in enumerate(held):
                        load(piece, own + index * step)
                floor.assign(LEAST)
                bound(histogram, keys(), ceiling.copy(), rank.copy(), floor)
                least = order(floor.copy()).bits("f32")
                listing.length.assign(0)
                for best in maxima:
                    best.assign(MASKED)
                for start in t.loop(0, n, chunk):
                    sift(start, least)
                with t.when(long):
                    ceiling.assign(histogram.largest(reduce(t.maximum, keys())))
                again.assign(long & ((listing.length > slots) | ((listing.length < spec.quota) & (floor > LEAST))))
                rank.assign(spec.quota)
        floor.assign(t.where(listed, floor, GREATEST))
        return listing.finish(scores, row, threads, floor, ceiling)

    shortlist = by_sample if spec.sampled else in_two_passes

    def write_ascending(of: Row, columns: Sequence[t.Val]) -> t.Val:
        """Sorts those that are not -1 by setting their bits, and counting the bits before each. Gives their count."""
        row, n, entry = of
        words = 4 if splits == 1 else max(4, 4096 // threads)
        bitmap, ranks = (t.shared_array("i32", words * threads) for _ in range(2))
        ascending, count, span = t.shared_array("i32", k), t.variable(0), 32 * words * threads
        runs = [words * t.thread_id() + first for first in range(0, words, 4)]
        for start in t.loop(0, n, span):
            for run in runs:
                bitmap[run] = t.constant(0, lanes=4)
            t.barrier()
            for column in columns:
                with t.when(t.within(column - start, span)):
                    bitmap.atomic("or", column - start >> 5, 1 << (column & 31))
            t.barrier()
            ones = [each[at] for each in [popcount(bitmap.load(run, lanes=4)) for run in runs] for at in range(4)]
            before, total = t.exclusive_sum(total_of(ones))
            earlier = list(accumulate(ones, initial=count + before))
            for index, run in enumerate(runs):
                ranks[run] = t.vector(*earlier[4 * index : 4 * index + 4])
            count.assign(count + total)
            t.barrier()
            for column in columns:
                with t.when(t.within(column - start, span)):
                    word = column - start >> 5
                    ascending[ranks[word] + popcount(bitmap[word] & (1 << (column & 31)) - 1)] = column
            t.barrier()
        places = [first + t.thread_id() for first in range(0, k, threads)]
        if spec.paged:
            # Its entries are loads, which should all start before any is waited for.
            with t.when(count > 0):
                entries = [entry(ascending[t.minimum(place, count - 1)]) for place in places]
                for place, each in zip(places, entries, strict=True):
                    with t.when(place < count):
                        indices[row, place] = each
            return count
        for place in places:
            with t.when(place < count):
                indices[row, place] = ascending[place]
        return count

    def write_from_row(of: Row, histogram: Histogram) -> t.Val:
        """Reads the whole row for each histogram, and once more to pick. Gives the count."""
        (row, n, entry), share = of, 8

        def pieces() -> Iterator[tuple[t.Val, t.Tile]]:
            for start in t.loop(0, n, length := threads * share):
                window = scores.window(row, start, shape=(1, length)).until(1, n)
                yield start, window.load(t.striped(length), fill=MASKED)

        best = Selection(histogram, k, n)
        best.narrow(lambda: (order(score.bits("i32")) for _, piece in pieces() for score in piece.elements()), k)
        least, greatest = (order(bound).bits("f32") for bound in (best.low, best.low + best.span))
        quota, above, inside = k - best.above, t.variable(0), t.variable(0)
        for start, piece in pieces():
            wins, waiting = t.bitmask(piece > greatest), t.variable(t.bitmask(piece >= least))
            winners, all_own = popcount(wins), popcount(waiting)
            # A piece has at most 2¹³ scores, so one sum carries both counts.
            before, total = t.exclusive_sum(winners << 16 | all_own - winners)
            rank = t.variable(inside + (before & 0xFFFF))
            slot = t.variable(above + (before >> 16) + t.minimum(rank, quota))
            for _ in t.loop(0, all_own):
                bit = waiting & -waiting
                waiting.assign(waiting ^ bit)
                with t.when(((wins & bit) != 0) | (rank < quota)):
                    indices[row, slot] = entry(start + t.thread_id() * share + popcount(bit - 1))
                    slot.assign(slot + 1)
                rank.assign(rank + ((wins & bit) == 0).to("i32"))
            above.assign(above + (total >> 16))
            inside.assign(inside + (total & 0xFFFF))
        return above + t.minimum(inside, quota)

    def choose(row: Row, histogram: Histogram, short: Shortlist) -> None:
        listed, floor, ceiling = short
        # The range is more than one order wide, so that a histogram counts what is in it.
        high, count = t.minimum(t.maximum(ceiling, floor), GREATEST - 1) + 1, t.variable(0)
        best = Selection(histogram, k, k + 1, floor, high)
        best.narrow(lambda: (key for key, _ in listed), k)
        with t.when((floor < GREATEST) & ((best.above + best.inside >= k) | (floor == LEAST))):
            tied = Selection(histogram, k - best.above, best.inside, -n, 0)
            tied.narrow(lambda: (t.where(key == best.low, -column, 1) for key, column in listed), k - best.above)
            chosen = [t.where(key >= best.low + (-at < tied.low).to("i32"), at, -1) for key, at in listed]
            count.assign(write_ascending(row, chosen))
        with t.otherwise():
            count.assign(write_from_row(row, histogram))
        for slot in t.loop(count + t.thread_id(), k, threads):
            indices[row.number, slot] = -1
        with t.when(t.thread_id() == 0):
            counts[row.number] = count

    # A step is a wait for memory. Sums and histograms count as the bytes that would take as long on an H100.
    chunks, resident = t.cdiv(n, chunk), max(65536 // (threads * (48 + spec.share)), 1)
    choosing = 24 * splits * slots
    cost = t.Cost(
        pieces=rows * splits,
        steps=chunks + 2 if spec.sampled else max(spec.share // 16, 2) * chunks + 1,
        outside=chunks * (threads * (4 * spec.share + 10)) + (32_000 + 24 * slots + spec.clustered * choosing),
        traffic=rows * 4 * (n + (t.clamp(n - chunk, 0, chunk) if spec.sampled else t.maximum(n - chunk, 0))),
        resident=resident,
    )
    if splits == 1:

        @t.launch(rows, threads=threads, cost=cost)
        def topk() -> None:
            histogram = Histogram(threads)
            row = row_at(t.block_id())
            choose(row, histogram, shortlist(row, 0, histogram))

        return
    lists = t.workspace("lists", "i32", rows, splits * slots, 2, align=2)
    bounds = t.workspace("bounds", "i32", rows, 2, splits)

    def join(of: Row, histogram: Histogram) -> None:
        row = of.number
        own = [lists.load(row, first + t.thread_id(), 0, lanes=2) for first in range(0, splits * slots, threads)]
        both = [bounds.window(row, each, 0, shape=(1, 1, splits)).load() for each in range(2)]
        floor, ceiling = (t.reduce(each, "max").item() for each in both)
        choose(of, histogram, Shortlist([(each[0], each[1]) for each in own], floor, ceiling))

    @t.launch(rows * splits, threads=threads, cluster=splits if spec.clustered else 1, cost=cost)
    def sift() -> None:
        row, split, histogram = t.block_id() // splits, t.block_id() % splits, Histogram(threads)
        short = shortlist(of := row_at(row), split, histogram)
        for first, entry in zip(range(0, slots, threads), short.entries, strict=True):
            with t.when(first + t.thread_id() < slots):
                lists[row, split * slots + first + t.thread_id(), 0] = t.vector(*entry)
        with t.when(t.thread_id() == 0):
            bounds[row, 0, split], bounds[row, 1, split] = short.floor, short.ceiling
        if spec.clustered:
            t.cluster_barrier()
            with t.when(split == 0):
                join(of, histogram)

    if not spec.clustered:

        @t.launch(rows, threads=threads, cost=t.Cost(pieces=rows, steps=2, outside=choosing, resident=resident))
        def finish() -> None:
            join(row_at(t.block_id()), Histogram(threads))
