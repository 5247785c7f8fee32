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

RUN, TOGETHER = 8, 4
"""A thread takes `RUN` channels, and loads `TOGETHER` tokens before it uses any."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of every float tensor. Arithmetic is in f32.")
    width: int = t.param(4, minimum=2, maximum=4, doc="The tokens that the filter spans.")
    bias: bool = t.param(False, doc="Takes a bias for each channel, after y.")
    activation: Literal["silu", "none"] = t.param("silu", unnamed=("silu",), doc="Applied to each sum.")
    threads: int = t.param(128, power_of_two=True, minimum=64, maximum=1024, tuning=True, doc="Of a workgroup.")
    tokens: int = t.param(16, multiple=TOGETHER, minimum=TOGETHER, tuning=True, doc="That one workgroup takes.")


def kernel(spec: Spec) -> None:
    height, past, dtype = spec.tokens, spec.width - 1, spec.dtype
    tokens, channels = t.size("tokens", tile=height), t.size("channels", tile=RUN * spec.threads, multiple=RUN)
    count, capacity = t.size("sequences"), t.size("capacity")
    x = t.reads("x", dtype, tokens, channels, align=RUN)
    taps = 1 if spec.width == 3 else spec.width
    weight = t.reads("weight", dtype, channels, spec.width, align=taps, dense=2)
    state = t.updates("state", dtype, capacity, past, channels, align=RUN)
    slots = t.reads("slots", "i32", count)
    sequences = t.Segments(t.reads("starts", "i32", count + 1), tokens)
    resumed = t.reads("resumed", "i32", count)
    y = t.writes("y", dtype, tokens, channels, align=RUN)
    bias = t.reads("bias", dtype, channels, align=RUN) if spec.bias else None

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

    def convolve(sequence: t.Val, slot: t.Val, start: t.Index, stop: t.Index, first: t.Val, channel: t.Val) -> None:
        def token(at: t.Index) -> t.Val:
            return x.load(t.clamp(at, start, stop - 1), channel, lanes=RUN)

        filters = [
            [weight.load(channel + own, at, lanes=taps) for at in range(0, spec.width, taps)] for own in range(RUN)
        ]
        weights = [t.vector(*(each[w // taps][w % taps] for each in filters)).to("f32") for w in range(spec.width)]
        offset = bias.load(channel, lanes=RUN).to("f32") if bias else t.constant(0.0, "f32", RUN)
        before = [t.variable(t.constant(0.0, dtype, RUN)) for _ in range(past)]
        with t.when(first > start):
            for back, each in enumerate(before, -past):
                each.assign(token(first + back))
        with t.otherwise():
            with t.when(resumed[sequence] != 0):
                for row, each in enumerate(before):
                    each.assign(state.load(slot, row, channel, lanes=RUN))
            # The thread that reads a state also replaces it, so no other can come between.
            length, latest = stop - start, [token(stop + back) for back in range(-past, 0)]
            for row, kept in enumerate(latest):
                for short in range(1, past - row):
                    kept = t.where(length == short, before[row + short], kept)
                state[slot, row, channel] = kept
        last = t.minimum(first + height, stop)
        for at in t.loop(first, last, TOGETHER):
            line = [each.copy() for each in before] + [token(at + ahead) for ahead in range(TOGETHER)]
            wide = [each.to("f32") for each in line]
            for ahead in range(TOGETHER):
                with t.when(at + ahead < last):
                    total = offset
                    for factor, term in zip(weights, wide[ahead:], strict=False):
                        total = t.fma(factor, term, total)
                    y[at + ahead, channel] = t.silu(total) if spec.activation == "silu" else total
            for each, following in zip(before, line[TOGETHER:], strict=True):
                each.assign(following)

    across = t.cdiv(channels, RUN * spec.threads)
    blocks = (count + t.maximum(tokens - 1, 0) // height) * t.minimum(t.minimum(count, tokens), 1)
    cost = t.Cost(pieces=blocks * across, steps=2, traffic=4 * (tokens + count * past) * channels)

    @t.launch((blocks, across), threads=spec.threads, cost=cost)
    def causal_conv() -> None:
        sequence, start, stop, first = find(t.block_id(0))
        slot, channel = slots[sequence], (t.block_id(1) * spec.threads + t.thread_id()) * RUN
        with t.when(t.within(slot, capacity) & (first < stop) & (channel < channels)):
            convolve(sequence, slot, start, stop, first, channel)
