"""out[t, h, :] = sum over s in indices[t, :] of softmax(scale × q[t, h, :] · kv[s, :]) × kv[s, :latent]

This is multi-head latent attention with its projections absorbed: all heads share one key, a latent vector followed
by a rotary part, and the latent vector is the value too. An index outside kv, such as top-k's padding of -1, is
skipped. A query that has no other gives zeros. A NaN in kv reaches only the queries that list its row, and one in q
only its own head. Any size may be 0.
"""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial

from catalog.attention.softmax import AttentionSpec, Softmax
from wavesmith import tile as t

SCAN = 2048
"""Indices that are searched at one time for the end of the list."""


@dataclass(frozen=True, kw_only=True)
class Spec(AttentionSpec):
    heads: int = t.param(minimum=1, maximum=1024, doc="Query heads.")
    latent: int = t.param(512, power_of_two=True, minimum=32, maximum=512, doc="The part of a key that is its value.")
    rope: int = t.param(64, power_of_two=True, minimum=32, maximum=128, doc="The rotary part of a key.")


def kernel(spec: Spec) -> None:
    latent, rope, heads, step = spec.latent, spec.rope, spec.block.queries, spec.block.keys
    rows, keys, k = t.size("rows"), t.size("keys"), t.size("k", tile=step)
    q = t.reads("q", spec.dtype, rows, spec.heads, latent + rope, align=8)
    kv = t.reads("kv", spec.dtype, keys, latent + rope, align=8)
    indices = t.reads("indices", "i32", rows, k)
    out = t.writes("out", spec.dtype, rows, spec.heads, latent, align=8)
    scale = t.scalar("scale", "f32", default=(latent + rope) ** -0.5)
    ends = t.workspace("ends", "i32", rows)
    groups = t.cdiv(spec.heads, heads)

    def exists(index: t.Kind) -> t.Kind:
        return t.within(index, keys)

    @t.launch(rows, threads=256)
    def measure() -> None:
        """Early queries have short lists, whose padding is not worth attending to."""
        row, end = t.block_id(), t.variable(0)
        for start in t.loop(0, k, SCAN):
            entries = indices.window(row, start, shape=(1, SCAN)).load(fill=-1)
            places = t.where(exists(entries), t.indices(entries, 1, start + 1), 0)
            end.assign(t.maximum(end, t.reduce(places, "max").item()))
        with t.when(t.thread_id() == 0):
            ends[row] = end

    @t.launch(rows * groups)
    def attend() -> None:
        row, head = t.block_id() // groups, t.block_id() % groups * heads

        def chosen(start: t.Index, first: int, width: int) -> t.Source:
            def place(entry: t.Val, column: t.Val) -> tuple[list[t.Index], t.Val]:
                index = indices[row, t.minimum(start + entry, k - 1)]
                return [index, column + first], exists(index) & (start + entry < k)

            return kv.gather((step, width), place)

        def queries(first: int, width: int) -> AbstractContextManager[t.Tile | t.SharedTile]:
            window = q.window(row, head, first, shape=(1, heads, width))
            return softmax.scoring.resident(window, 0, shared=spec.shared_queries)

        stop = t.uniform(ends[row])
        softmax = Softmax(spec, rope, latent, scale)
        with t.when(stop > 0), queries(0, latent) as q_latent, queries(latent, rope) as q_rope:
            steps = t.pipeline(lambda at: [chosen(at, 0, latent), chosen(at, latent, rope)], 0, stop, step)
            for start, (k_latent, k_rope) in steps:
                entries = indices.window(row, start, shape=(1, step)).load(softmax.scoring, fill=-1)
                scores = softmax.scoring.multiply(q_latent, k_latent)
                scores.mma(q_rope, k_rope)
                softmax.add(scores, k_latent.T, partial(exists, entries), edge=True)
        out.window(row, head, 0, shape=(1, heads, latent)).store(softmax.finish()[0])
