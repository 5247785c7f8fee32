"""k_cache[slot(t), :] = rope(layer_norm(k[t, :]) × gamma + beta, positions[t])
q_out[t, h, :]      = rope(q[t, h, :], positions[t])
w_out[t, h]         = w[t, h] / √(heads × head_dim)

This makes all that a paged //dsa/indexer reads, from the indexer's three projections. slot(t) is page
slots[t] // page_size, row slots[t] % page_size. The first `rope` columns of each head are rotated, and a row of cos_sin
holds rope / 2 cosines and then as many sines. Arithmetic is in f32, and each result is rounded once.

In fp8, each key and each query head is divided by a scale: its largest magnitude over fp8's largest value. A key's goes
to k_scale, and a query head's multiplies its w_out. No Hadamard transform comes first.

A slot outside the cache, such as -1, is skipped, though its q_out and w_out are still written. No two tokens may name
one slot. A position outside the table is clamped. A NaN reaches only its own key or query head, and leaves scales
finite. Any size but table_rows may be 0.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from catalog.cache.rope import RUN, SHARE, Pairing, Rope
from catalog.row.lanes import mean, quantized
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of q, k and w, and without fp8 of q_out and the cache.")
    head_dim: int = t.param(128, power_of_two=True, minimum=SHARE, maximum=256, doc="The length of a head and a key.")
    rope: int = t.param(64, multiple=SHARE, minimum=SHARE, maximum=256, doc="The leading columns that RoPE rotates.")
    pairing: Pairing = t.param(
        "halves",
        unnamed=("halves",),
        doc="RoPE pairs column i with i + rope / 2 (DeepSeek-V3.2's indexer), or 2i with 2i + 1 (GLM-5's).",
    )
    fp8: bool = t.param(False, doc="q_out and the cache are in the arch's own fp8. Takes k_scale, after the cache.")
    threads: int = t.param(128, minimum=64, maximum=1024, power_of_two=True, tuning=True, doc="Of a workgroup.")
    together: int = t.param(1, minimum=1, maximum=4, tuning=True, doc="The query heads of a token that a thread takes.")

    def __post_init__(self) -> None:
        if self.rope > self.head_dim:
            raise t.SpecError(f"cannot rotate {self.rope} columns of a head of {self.head_dim}.", "rope")

    def unsupported(self, arch: t.Arch) -> str | None:
        return arch.lacks("fp8") if self.fp8 else None


def kernel(spec: Spec) -> None:
    dim, lanes, stored = spec.head_dim, spec.head_dim // SHARE, "fp8" if spec.fp8 else spec.dtype
    rows = spec.threads // lanes
    tokens, heads = t.size("tokens", tile=rows), t.size("heads")
    pages, page_size = t.size("pages"), t.size("page_size", tile=4)
    q, k = t.reads("q", spec.dtype, tokens, heads, dim, align=RUN), t.reads("k", spec.dtype, tokens, dim, align=RUN)
    w = t.reads("w", spec.dtype, tokens, heads)
    gamma, beta = (t.reads(name, "f32", dim, align=4) for name in ("gamma", "beta"))
    rope = Rope(tokens, spec.rope, spec.pairing)
    cache = t.updates("k_cache", stored, pages, page_size, dim, align=RUN)
    k_scale = t.updates("k_scale", "f32", pages, page_size) if spec.fp8 else None
    slots = t.reads("slots", "i32", tokens)
    q_out, w_out = t.writes("q_out", stored, tokens, heads, dim, align=RUN), t.writes("w_out", "f32", tokens, heads)
    eps = t.scalar("eps", "f32", default=1e-6)
    apart = t.cdiv(heads, spec.together)

    def load(tensor: t.Tensor, lane: t.Val, *index: t.Val) -> list[t.Val]:
        def run(first: t.Val) -> t.Val:
            pieces = range(0, RUN, tensor.align)
            return t.vector(*[tensor.load(*index, first + at, lanes=tensor.align) for at in pieces]).to("f32")

        return list(map(run, rope.columns(lane, dim)))

    def finish(lane: t.Val, turned: Sequence[t.Val]) -> tuple[list[tuple[t.Val, t.Val]], t.Val | float]:
        """Each run to store with its column, and their scale."""
        results, scale = quantized(turned, lanes, cache.dtype) if spec.fp8 else (turned, 1.0)
        return list(zip(rope.columns(lane, dim), results, strict=True)), scale

    # Lanes past the end repeat the last row, since a wave exchanges values as a whole.
    def key(row: t.Val, lane: t.Val) -> None:
        token = t.minimum(row, tokens - 1)
        slot, position, runs = slots[token], rope.position(token), load(k, lane, token)
        affine, centre = zip(load(gamma, lane), load(beta, lane), strict=True), mean(runs, lanes)
        centred = [run - centre for run in runs]
        factor = t.rsqrt(mean([run * run for run in centred], lanes) + eps)
        normalized = [t.fma(run * factor, *each) for run, each in zip(centred, affine, strict=True)]
        results, scale = finish(lane, rope.rotate(position, lane, normalized))
        with t.when((row < tokens) & t.within(slot, pages * page_size)):
            entry = slot // page_size, slot % page_size
            for column, run in results:
                cache[*entry, column] = run
            if k_scale:
                with t.when(lane == 0):
                    k_scale[entry] = scale

    def query(row: t.Val, lane: t.Val) -> None:
        last = t.minimum(row, tokens * apart - 1)
        token = t.quotient(last, t.maximum(apart, 1))
        own = [last + (turn - token) * apart for turn in range(spec.together)]
        places = [(token, t.minimum(head, heads - 1)) for head in own]
        position, runs = rope.position(token), [run for index in places for run in load(q, lane, *index)]
        weights = [w[index].to("f32") * t.rsqrt((heads * dim).to("f32")) for index in places]
        turned = rope.rotate(position, lane, runs)
        for at, (head, weight) in enumerate(zip(own, weights, strict=True)):
            results, scale = finish(lane, turned[2 * at : 2 * at + 2])
            with t.when((row == last) & (head < heads)):
                for column, run in results:
                    q_out[token, head, column] = run
                with t.when(lane == 0):
                    w_out[token, head] = weight * scale

    keys = t.cdiv(tokens, rows)

    @t.launch(keys + t.cdiv(tokens * apart, rows), threads=spec.threads)
    def index_keys() -> None:
        block, row, lane = t.block_id(), t.thread_id() // lanes, t.thread_id() % lanes
        with t.when(block < keys):
            key(block * rows + row, lane)
        with t.otherwise():
            query((block - keys) * rows + row, lane)
