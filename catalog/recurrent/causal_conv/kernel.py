"""y[t, c] = silu(bias[c] + sum over w of weight[c, w] × x[t - (width - 1) + w, c]), within each sequence

Sequence s has the tokens from starts[s] up to starts[s + 1]; in a decode step that is one each. The width - 1 tokens
before its first are state[slots[s]], oldest first, or zeros where resumed[s] is 0, whatever the slot held. Its last
width - 1 tokens, counting those, replace that state.

Starts are clamped to the tokens, and must not fall, except to -1s that pad their end. A sequence with no token, or
whose slot is outside the state, such as -1, is skipped: neither its y nor any state is written. No two sequences may
have the same slot. A NaN reaches only the sums that it is in. Any size may be 0.
"""

from dataclasses import dataclass
from typing import Literal

from wavesmith import tile as t

TOGETHER = 4
"""A thread loads so many tokens while it works on those before."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of every float tensor. Arithmetic is in f32.")
    width: int = t.param(4, minimum=2, maximum=4, doc="The tokens that the filter spans.")
    bias: bool = t.param(False, doc="Takes a bias for each channel, after y.")
    activation: Literal["silu", "none"] = t.param("silu", unnamed=("silu",), doc="Applied to each sum.")
    threads: int = t.param(128, power_of_two=True, minimum=64, maximum=1024, tuning=True, doc="Of a workgroup.")
    tokens: int = t.param(16, multiple=TOGETHER, minimum=TOGETHER, tuning=True, doc="That one workgroup takes.")
    run: int = t.param(8, power_of_two=True, minimum=2, maximum=8, tuning=True, doc="Channels that a thread takes.")


def kernel(spec: Spec) -> None:
    height, run, past, dtype = spec.tokens, spec.run, spec.width - 1, spec.dtype
    tokens, channels = t.size("tokens", tile=height), t.size("channels", tile=run * spec.threads, multiple=8)
    count, capacity = t.size("sequences"), t.size("capacity")
    x = t.reads("x", dtype, tokens, channels, align=8)
    taps = 1 if spec.width == 3 else spec.width
    weight = t.reads("weight", dtype, channels, spec.width, align=taps, dense=2)
    state = t.updates("state", dtype, capacity, past, channels, align=8)
    slots = t.reads("slots", "i32", count)
    sequences = t.Segments(t.reads("starts", "i32", count + 1), tokens)
    resumed = t.reads("resumed", "i32", count)
    y = t.writes("y", dtype, tokens, channels, align=8)
    bias = t.reads("bias", dtype, channels, align=8) if spec.bias else None

    def find(block: t.Val) -> tuple[t.Val, t.Index, t.Index, t.Val]:
        """A sequence, its span, and a block's first token. Each sequence's first block comes first, so that a decode
        step searches for nothing. Any other starts less than `height` past one multiple of `height`."""
        sequence, skipped = t.variable(block), t.variable(0)
        with t.when(block >= count):
            multiple = (block - count + 1) * height
            found, _, span = sequences.tile(multiple, 1)
            sequence.assign(found)
            skipped.assign(
                t.where(multiple > span.start, t.cdiv(t.maximum(multiple - span.start, 0), height) * height, tokens)
            )
        start, stop = sequences.span(sequence.copy())
        return sequence.copy(), start, stop, start + t.minimum(skipped, stop - start)

    def convolve(resumes: t.Val, slot: t.Val, start: t.Index, stop: t.Index, first: t.Val, channel: t.Val) -> None:
        def token(at: t.Index) -> t.Val:
            return x.load(t.clamp(at, start, stop - 1), channel, lanes=run)

        def batch(at: t.Index) -> list[t.Val]:
            return [token(t.minimum(at + ahead, last - 1)).bits("i32") for ahead in range(TOGETHER)]

        last = t.minimum(first + height, stop)
        following = [t.variable(each) for each in batch(first)]
        filters = [
            [weight.load(channel + own, at, lanes=taps) for at in range(0, spec.width, taps)] for own in range(run)
        ]
        weights = [t.vector(*(each[w // taps][w % taps] for each in filters)).to("f32") for w in range(spec.width)]
        offset = bias.load(channel, lanes=run).to("f32") if bias else t.constant(0.0, "f32", run)
        before = [t.variable(t.constant(0.0, dtype, run)) for _ in range(past)]
        with t.when(first > start):
            for back, each in enumerate(before, -past):
                each.assign(token(first + back))
        with t.otherwise():
            with t.when(resumes != 0):
                for row, each in enumerate(before):
                    each.assign(state.load(slot, row, channel, lanes=run))
            # The thread that reads a state also replaces it, so no other can come between.
            length, latest = stop - start, [token(stop + back) for back in range(-past, 0)]
            for row, kept in enumerate(latest):
                for short in range(1, past - row):
                    kept = t.where(length == short, before[row + short], kept)
                state[slot, row, channel] = kept
        for at in t.loop(first, last, TOGETHER):
            line = [each.copy() for each in before] + [each.bits(dtype) for each in following]
            with t.when(at + TOGETHER < last):
                for each, loaded in zip(following, batch(at + TOGETHER), strict=True):
                    each.assign(loaded)
            wide = [each.to("f32") for each in line]
            for ahead in range(TOGETHER):
                with t.when(at + ahead < last):
                    total = offset
                    for factor, term in zip(weights, wide[ahead:], strict=False):
                        total = t.fma(factor, term, total)
                    y[at + ahead, channel] = t.silu(total) if spec.activation == "silu" else total
            for each, kept in zip(before, line[TOGETHER:], strict=True):
                each.assign(kept)

    across = t.cdiv(channels, run * spec.threads)
    blocks = (count + t.maximum(tokens - 1, 0) // height) * t.minimum(t.minimum(count, tokens), 1)
    cost = t.Cost(pieces=blocks * across, steps=1 + height // TOGETHER, traffic=4 * (tokens + count * past) * channels)

    @t.launch(blocks * across, threads=spec.threads, cost=cost)
    def causal_conv() -> None:
        block, part = t.quotient_and_remainder(t.block_id(), across)
        sequence, start, stop, first = find(block)
        slot, resumes = slots[sequence], resumed[sequence]
        channel = (part * spec.threads + t.thread_id()) * run
        with t.when(t.within(slot, capacity) & (first < stop) & (channel < channels)):
            convolve(resumes, slot, start, stop, first, channel)
