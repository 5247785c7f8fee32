"""out[t, h, :] = sum over s in indices[t, :] of softmax(scale × q[t, h, :] · kv[s, :]) × kv[s, :latent]

This is multi-head latent attention with its projections absorbed: all heads share one key, a latent vector followed
by a rotary part, and the latent vector is the value too. An index outside kv, such as top-k's padding of -1, is
skipped. A query that has no other gives zeros. A NaN in kv reaches only the queries that list its row, and one in q
only its own head. Any size may be 0.

Where the queries are too few to fill the GPU, each one's list is split among workgroups, and a second launch joins
their sums.
"""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import or_

from catalog.attention.parts import Parts
from catalog.attention.softmax import AttentionSpec, Softmax, exponent_factor
from wavesmith import tile as t

from .led import LedSoftmax

SCAN = 16
"""Indices that a lane loads at one time, in search of the end of a list."""


@dataclass(frozen=True, kw_only=True)
class Spec(AttentionSpec, t.SchedulerSpec):
    heads: int = t.param(minimum=1, maximum=1024, doc="Query heads.")
    latent: int = t.param(512, power_of_two=True, minimum=32, maximum=512, doc="The part of a key that is its value.")
    rope: int = t.param(64, power_of_two=True, minimum=32, maximum=128, doc="The rotary part of a key.")
    led: bool = t.param(False, tuning=True, doc="One of two warpgroups works out all the scores.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.led and ((self.threads, self.across, self.block.queries) != (256, 2, 64) or self.soft_cap):
            raise t.SpecError("can be led only with 256 threads, `across: 2`, 64 queries and no soft_cap.", "led")

    def unsupported(self, arch: t.Arch) -> str | None:
        return f"{arch.name} has no warpgroups" if self.led and not arch.has("wgmma") else None


def kernel(spec: Spec) -> None:
    latent, rope, heads, step = spec.latent, spec.rope, spec.block.queries, spec.block.keys
    rows, keys, k = t.size("rows"), t.size("keys"), t.size("k", tile=step)
    q = t.reads("q", spec.dtype, rows, spec.heads, latent + rope, align=8)
    kv = t.reads("kv", spec.dtype, keys, latent + rope, align=8)
    indices = t.reads("indices", "i32", rows, k)
    out = t.writes("out", spec.dtype, rows, spec.heads, latent, align=8)
    scale = t.scalar("scale", "f32", default=(latent + rope) ** -0.5)
    groups = t.cdiv(spec.heads, heads)
    wanted = t.TileScheduler.splits_to_fill(rows * groups, max(spec.resident, 1))
    portion = t.maximum(t.cdiv(k, wanted * step), 1) * step
    splits = t.maximum(t.cdiv(k, portion), 1)
    scheduler = t.TileScheduler(rows * groups * splits, resident=spec.resident)
    joined = rows * (splits > 1)
    parts = Parts(joined * splits, spec.heads, latent)

    def exists(index: t.Kind) -> t.Kind:
        return t.within(index, keys)

    def end_of_list(row: t.Val, start: t.Val, stop: t.Val) -> t.Val:
        """Early queries have short lists, whose padding is not worth attending to. Each wave searches by itself."""
        end, wave = t.variable(start), t.target().wave
        with t.when(start < stop):
            end.assign(t.where(exists(indices[row, stop - 1]), stop, start))
        with t.when(t.uniform(end) < stop):
            for first in t.loop(start, stop, SCAN * wave):
                places = [t.minimum(first + each * wave + t.thread_id() % wave, stop - 1) for each in range(SCAN)]
                found = [t.where(exists(indices[row, place]), place + 1, 0) for place in places]
                end.assign(reduce(t.maximum, found, end.copy()))
            for bit in range(wave.bit_length() - 1):
                end.assign(t.maximum(end, t.swap(end, 1 << bit)))
        return t.uniform(end)

    def attend(piece: t.Val) -> None:
        slot, head = piece // groups, piece % groups * heads
        row, start = slot // splits, slot % splits * portion
        stop = end_of_list(row, start, start + t.minimum(portion, k - start))

        def chosen(at: t.Index, first: int, width: int) -> t.Source:
            def place(entry: t.Val, column: t.Val) -> tuple[list[t.Index], t.Val]:
                index = indices[row, t.minimum(at + entry, k - 1)]
                return [index, column + first], exists(index) & (at + entry < k)

            return kv.gather((step, width), place)

        def queries(first: int, width: int) -> AbstractContextManager[t.Tile | t.SharedTile]:
            window = q.window(row, head, first, shape=(1, heads, width))
            if spec.led and first:  # That leaves shared memory for a second block of weights.
                return nullcontext(window.load(softmax.scoring.operand_layout(0)))
            return softmax.scoring.resident(window, 0, shared=spec.shared_queries)

        def listed(at: t.Val) -> t.Tile:
            return exists(indices.window(row, at, shape=(1, step)).load(softmax.scoring, fill=-1))

        led = LedSoftmax(replace(spec, led=False), rope, latent, scale) if spec.led else None
        softmax = led or Softmax(spec, rope, latent, scale)
        with t.when(start < stop), queries(latent, rope) as q_rope, queries(0, latent) as q_latent:
            steps = t.pipeline(lambda at: [chosen(at, 0, latent), chosen(at, latent, rope)], start, stop, step)
            for at, (k_latent, k_rope) in steps:
                with led.leading() if led else nullcontext():
                    wave = t.target().wave
                    places = [at + first + t.thread_id() % min(wave, step) for first in range(0, step, wave)]
                    absent = [~exists(indices[row, t.minimum(place, k - 1)]) for place in places]
                    scores = softmax.scoring.multiply(q_rope, k_rope)
                    # Unless their place seems to change, ptxas keeps a descriptor for each slice of the queries.
                    scores.mma(q_latent.stage(at >> 31) if isinstance(q_latent, t.SharedTile) else q_latent, k_latent)
                    edge = (t.ballot(reduce(or_, absent)) != 0) | (at + step > k)
                    if led:
                        led.weigh(scores, partial(listed, at), edge)
                    else:
                        softmax.add(scores, k_latent.T, partial(listed, at), edge)
                if led:
                    led.accumulate(k_latent.T)
        with t.when(splits > 1):
            parts.store(softmax, lambda each, width: each.window(slot, head, 0, shape=(1, heads, width)))
        with t.otherwise():
            result = led.result() if led else softmax.finish()[0]
            out.window(row, head, 0, shape=(1, heads, latent)).store(result)

    cost = t.Cost(
        pieces=scheduler.count,
        steps=portion // step,
        loaded=step * (latent + rope) * 2,
        flops=2 * heads * step * (2 * latent + rope),
        efficiency=0.6,
        outside=heads * (2 * latent + rope) * 2,
    )

    @t.launch(scheduler.grid, cost=cost)
    def sparse_mla() -> None:
        for work in scheduler:
            attend(work.tile)

    parts.join(
        joined,
        splits,
        lambda row: ((row,), row * splits, splits),
        lambda: exponent_factor(spec, scale),
        lambda index, result, *_: out.store(tuple(index), result),
    )
