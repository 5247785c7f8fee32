"""out[t, h, :] = sum over s in indices[t, :] of softmax(scale × q[t, h, :] · kv[s, :]) × kv[s, :latent]

This is multi-head latent attention with its projections absorbed: all heads share one key, a latent vector followed
by a rotary part, and the latent vector is the value too. An index outside kv, such as top-k's padding of -1, is
skipped. A query that has no other gives zeros. A NaN in kv reaches only the queries that list its row, and one in q
only its own head. Any size may be 0.

In fp8, kv holds the latent vectors' codes, kv_scale a scale for each 128 of them, and kv_rope the rotary parts. A code
times its scale is rounded to q's type. The three may be views of FlashMLA's 656-byte entries, in that order.

Where the queries are too few to fill the GPU, each one's list is split among workgroups, and a second launch joins
their sums.
"""

from functools import partial, reduce
from operator import or_

from catalog.attention.mla.body import LatentAttention, LatentSpec, cost_of
from catalog.attention.mla.entries import Entries, Lookup
from catalog.attention.parts import Parts
from catalog.attention.softmax import exponent_factor
from wavesmith import tile as t

SCAN = 16
"""Indices that a lane loads at one time, in search of the end of a list."""

Spec = LatentSpec


def kernel(spec: Spec) -> None:
    latent, rope, heads, step = spec.latent, spec.rope, spec.block.queries, spec.block.keys
    rows, keys, k = t.size("rows"), t.size("keys"), t.size("k", tile=step)
    q = t.reads("q", spec.dtype, rows, spec.heads, latent + rope, align=8)
    entries = Entries(t.reads, spec, keys)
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

        def queries(first: int, width: int) -> t.Window:
            return q.window(row, head, first, shape=(1, heads, width))

        def listed(at: t.Val) -> t.Tile:
            return exists(indices.window(row, at, shape=(1, step)).load(attention.softmax.scoring, fill=-1))

        lookup = Lookup(
            lambda place: indices[row, t.minimum(place, k - 1)],
            lambda index, place: ([index], exists(index) & (place < k)),
        )
        attention, wave = LatentAttention(spec, entries, scale), t.target().wave
        for at, score, add in attention.steps(queries, lookup, start, stop):
            places = [at + first + t.thread_id() % min(wave, step) for first in range(0, step, wave)]
            absent = [~exists(attention.lookup.load(place)) for place in places]
            add(score(), partial(listed, at), (t.ballot(reduce(or_, absent)) != 0) | (at + step > k))
        with t.when(splits > 1):
            parts.store(attention.softmax, lambda each, width: each.window(slot, head, 0, shape=(1, heads, width)))
        with t.otherwise():
            result = attention.result()
            out.window(row, head, 0, shape=(1, heads, latent)).store(result)

    @t.launch(scheduler.grid, cost=cost_of(spec, entries, scheduler.count, portion // step))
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
