"""tokens[r] = argmax(logits[r, :]), or with `sample` a draw from softmax(logits[r, :] / temperature[r])

Before the draw, three filters apply in turn, as in transformers. Each keeps or drops equal logits together.
top_k[r] keeps the logits that fewer than top_k exceed, and is off unless it is from 1 to n - 1.
top_p[r] keeps the fewest largest of those that hold that share of their probability, and is off from 1 up.
min_p[r] keeps those with at least that share of the largest probability, and is off from 0 down.
The largest is always kept. The token is the first column at which the kept probabilities add up to more than u of their
sum, where u is Philox4x32-10's first word for the key seeds[r] and the counter offsets[r], over 2³².

A row whose temperature is not positive, or whose largest logit is infinite, gets the argmax. Its ties go to the lower
column. A NaN counts as -inf, so a row with nothing else gives 0, and a top_p or min_p of NaN is off. No row affects
another, and a row gives the same token in any batch. With no rows nothing is done.

The first launch spreads each row over the GPU, and finds the maximum and the total probability of each group of 64
columns. In the second, one workgroup finds a row's cut-off by radix selection, reading only the groups that reach it.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from catalog.dsa.topk.selection import Histogram, Selection, order
from catalog.sample.philox import high_product, random_word
from wavesmith import tile as t

GROUP, RUN = 64, 8
"""The columns that one summary covers, and those of them that one thread reads."""
SPAN = 4096
"""The columns that a workgroup of the first launch takes."""
LOWEST = -3.4028235e38
WHOLE = 2.0**30
"""A row's probability, in the integers that it is added up in. Their sums do not depend on the order."""
ZERO_BITS = {"bf16": 16, "f16": 13, "f32": 0}
"""At the low end of a logit that was widened to f32. Radix selection need not settle them."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16", "f32"] = t.param("bf16", doc="Of the logits.")
    sample: bool = t.param(False, doc="Takes temperature, top_k, top_p, min_p, seeds and offsets, after the logits.")
    longest: int = t.param(
        1 << 18, power_of_two=True, minimum=1 << 16, maximum=1 << 19, tuning=True, doc="The largest n that it takes."
    )
    align: int = t.param(
        1,
        power_of_two=True,
        maximum=RUN,
        tuning=True,
        doc="Divides n, and the logits' address and stride, in elements.",
    )
    threads: int = t.param(
        512, power_of_two=True, minimum=256, maximum=1024, tuning=True, doc="The threads that pick one row's token."
    )


def numbers(source: t.Source) -> t.Tile:
    """Some logits, with -inf for a NaN and for what lies outside."""
    return t.maximum(source.load(t.blocked(source.shape, RUN), fill=-math.inf).to("f32"), -math.inf)


def exponent_scale(temperature: t.Val) -> t.Val:
    """Neither 0 nor infinite, so that no product with a difference of logits is NaN."""
    return t.LOG2_E / t.clamp(temperature, 1e-30, 1e30)


class Row:
    """One workgroup's view of a row whose largest logit is finite. A key is an integer that orders as a logit does."""

    def __init__(self, spec: Spec, logits: t.Tensor, peaks: t.Tile, sums: t.Tile, scale: t.Val) -> None:
        self.spec, self.logits, self.peaks, self.scale = spec, logits, peaks, scale
        self.peak = t.reduce(peaks, "max").item()
        sums = sums * self.relative(peaks)
        self.total = t.reduce(sums, "sum").item()
        self.unit = WHOLE / self.total
        self.unfiltered = t.rint(sums * self.unit).to("i32")
        self.listed, self.kept = (t.shared_array("i32", peaks.shape[1]) for _ in range(2))
        self.count = t.variable(0)

    def relative(self, x: t.Kind) -> t.Kind:
        """A probability, over the largest."""
        return t.exp2((x - self.peak) * self.scale)

    def key(self, x: t.Kind) -> t.Kind:
        return order(x.bits("i32")) >> ZERO_BITS[self.spec.dtype]

    def mass(self, key: t.Kind) -> t.Kind:
        return t.rint(self.relative(order(key << ZERO_BITS[self.spec.dtype]).bits("f32")) * self.unit).to("i32")

    def floor_at(self, ratio: t.Val) -> t.Val:
        """The least key that has this share of the largest probability."""
        logit = t.clamp(self.peak + t.log2(t.maximum(ratio, 0.0)) / self.scale, LOWEST, self.peak)
        return -self.key(-logit)

    def shortlist(self, floor: t.Val) -> None:
        """Lists the groups that reach a key. `chunks` and `masses` read no other."""
        reach = (self.key(self.peaks) >= floor).to("i32")
        slot, count = t.exclusive_sum(t.fold(t.vector(*reach.elements()), "sum"))
        self.count.assign(count)
        for group, flag in zip(t.indices(reach, 1).elements(), reach.elements(), strict=True):
            self.kept[group] = 0
            with t.when(flag != 0):
                self.listed[slot] = group
            slot += flag
        t.barrier()

    def chunks(self) -> Iterator[tuple[t.Val, t.Tile]]:
        """A loop over the list, which gives a place in it and the keys from there on, a group to a row."""
        height = 2 * self.spec.threads * RUN // GROUP
        for start in t.loop(0, self.count, height):

            def place(row: t.Val, column: t.Val, start: t.Val = start) -> tuple[list[t.Index], t.Val]:
                at = self.listed[t.minimum(start + row, self.count - 1)] * GROUP + column
                return [0, at], (start + row < self.count) & (at < self.logits.shape[1])

            yield start, self.key(numbers(self.logits.gather((height, GROUP), place, run=self.spec.align, small=True)))

    def keys(self) -> Iterator[t.Val]:
        return (key for _, chunk in self.chunks() for key in chunk.elements())

    def masses(self, floor: t.Val) -> t.Val:
        """Of each of this thread's groups, counting the keys from `floor` up."""
        for start, keys in self.chunks():
            sums = t.reduce(t.where(keys >= floor, self.mass(keys), 0), "sum")
            for slot, total in zip(t.indices(sums, 0, start).elements(), sums.elements(), strict=True):
                with t.when((slot < self.count) & (t.thread_id() % (GROUP // RUN) == 0)):
                    self.kept[self.listed[slot]] = total
        t.barrier()
        return t.vector(*[self.kept[group] for group in t.indices(self.peaks, 1).elements()])

    def cut_off(self, top_k: t.Val, top_p: t.Val, min_p: t.Val, n: t.Size) -> t.Val:
        """The least key that passes the filters, with its groups listed. top_k is 0 if it is off."""
        histogram, by_count = Histogram(self.spec.threads), top_k > 0

        def selection(rank: t.Val, floor: t.Val) -> Selection:
            return Selection(histogram, rank, 2**31 - 1, floor, self.key(self.peak))

        def share(mass: t.Val) -> t.Val:
            return (t.clamp(top_p, 0.0, 1.0) * mass).to("i32") + 1

        # All the tokens below this ratio together hold less than top_p leaves out.
        tail = (1 - top_p) * self.total / (2 * n).to("f32")
        floor = t.variable(self.floor_at(t.where(by_count, 0.0, t.maximum(min_p, tail))))
        whole = t.variable(WHOLE)
        with t.when(by_count | (top_p < 1)):
            # Where the groups' maxima alone make up the count or the share, the cut-off is no lower.
            rank = t.where(by_count, top_k, share(whole))
            bound = selection(rank, floor)
            bound.narrow(
                self.key(self.peaks).elements, rank + rank // 8, lambda key: t.where(by_count, 1, self.mass(key))
            )
            floor.assign(bound.low)
        self.shortlist(floor)
        with t.when(by_count):
            counted = selection(top_k, floor)
            counted.narrow(self.keys, top_k)
            floor.assign(counted.low)
            with t.when(top_p < 1):
                whole.assign(t.exclusive_sum(t.fold(self.masses(floor), "sum"))[1].to("f32"))
        with t.when(top_p < 1):
            nucleus = selection(share(whole), floor)
            nucleus.narrow(self.keys, share(whole), self.mass)
            floor.assign(nucleus.low)
        return t.maximum(floor, self.floor_at(min_p))

    def draw(self, masses: t.Val, floor: t.Val, word: t.Val) -> t.Val:
        """Finds the group in which a random word's share of the masses ends, and then the column."""
        before, total = t.exclusive_sum(t.fold(masses, "sum"))
        left, found = high_product(word, total) - before, t.shared_array("i32", 4)
        for group, mass in zip(t.indices(self.peaks, 1).elements(), masses, strict=True):
            with t.when(t.within(left, mass)):
                found[0] = t.vector(group * GROUP, left, mass, 0)
            left -= mass
        t.barrier()
        first, left, mass, _ = found.load(0, lanes=4)
        x = numbers(self.logits.window(0, t.assume_multiple(t.uniform(first), GROUP), shape=(1, GROUP)))
        weights = t.where(self.key(x) >= floor, self.relative(x), 0.0)
        target = t.reduce(weights, "sum").item() * (left.to("f32") / mass.to("f32"))
        reached = (weights > 0) & (t.scan(weights, "sum", exclusive=True) <= target)
        return first + t.reduce(t.where(reached, t.indices(x, 1), 0), "max").item()


def kernel(spec: Spec) -> None:
    rows, n = t.size("rows"), t.size("n", tile=SPAN, multiple=spec.align, minimum=1, maximum=spec.longest)
    logits = t.reads("logits", spec.dtype, rows, n, align=min(spec.align, 4 if spec.dtype == "f32" else 8))
    if spec.sample:
        temperature, top_k = t.reads("temperature", "f32", rows), t.reads("top_k", "i32", rows)
        top_p, min_p = t.reads("top_p", "f32", rows), t.reads("min_p", "f32", rows)
        seeds, offsets = t.reads("seeds", "i64", rows), t.reads("offsets", "i32", rows)
    tokens = t.writes("tokens", "i32", rows)
    across, groups = t.cdiv(n, SPAN), spec.longest // GROUP
    summaries = t.workspace("summaries", "f32", rows, 1 + spec.sample, across * (SPAN // GROUP), align=4)

    @t.launch(rows * across, threads=256)
    def summarize() -> None:
        row, block = t.quotient_and_remainder(t.block_id(), across)
        x = t.reshape(numbers(logits.window(row, block * SPAN, shape=(1, SPAN))), (SPAN // GROUP, GROUP))
        results = [peaks := t.reduce(x, "max")]
        if spec.sample:
            results.append(t.reduce(t.exp2((x - t.maximum(peaks, LOWEST)) * exponent_scale(temperature[row])), "sum"))
        for at, result in enumerate(results):
            summaries.window(row, at, block * (SPAN // GROUP), shape=(1, 1, SPAN // GROUP)).T.store(result)

    @t.launch(rows, threads=spec.threads)
    def pick() -> None:
        row, layout = t.block_id(), t.blocked((1, groups), groups // spec.threads)
        peaks = summaries.window(row, 0, 0, shape=(1, 1, groups)).load(layout, fill=-math.inf)

        def give(token: t.Val) -> None:
            with t.when(t.thread_id() == 0):
                tokens[row] = token

        def greedy() -> None:
            first = t.uniform(t.argmax(peaks).item()) * GROUP
            give(first + t.argmax(numbers(logits.window(row, first, shape=(1, GROUP)))).item())

        if not spec.sample:
            greedy()
            return
        count, share, ratio = t.where(t.within(top_k[row], n), top_k[row], 0), top_p[row], min_p[row]
        word = random_word(seeds[row], offsets[row])
        sums = summaries.window(row, 1, 0, shape=(1, 1, groups)).load(layout)
        own = Row(spec, logits.part(row, 0, shape=(1, n)), peaks, sums, exponent_scale(temperature[row]))
        with t.when((temperature[row] > 0) & (abs(own.peak) < math.inf)):
            floor, masses = t.variable(-(2**31)), t.variable(t.vector(*own.unfiltered.elements()))
            with t.when((count > 0) | (share < 1) | (ratio > 0)):
                floor.assign(own.cut_off(count, share, ratio, n))
                masses.assign(own.masses(floor))
            give(own.draw(masses, floor, word))
        with t.otherwise():
            greedy()
