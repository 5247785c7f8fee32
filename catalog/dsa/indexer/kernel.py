"""scores[t, s] = sum over h of w[t, h] × max(0, q[t, h, :] · k[s, :])    where s <= q_pos_base + t
scores[t, s] = -3.0e38                                                  elsewhere

In fp8, each visible score is also multiplied by its key's k_scale[s].
"""

from dataclasses import dataclass
from typing import Literal

from wavesmith import tile as t

MASKED = -3.0e38
FILL = 1024
"""Keys that one store fills with MASKED."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.PipelineSpec):
    heads: int = t.param(minimum=1, maximum=256, doc="Index heads, H.")
    head_dim: int = t.param(128, minimum=8, maximum=256, doc="The length of a query head and of a key, D.")
    dtype: Literal["bf16", "f16", "fp8"] = t.param("bf16", doc="Of q and k. fp8 is the arch's own encoding.")
    body: Literal["matrix", "scalar"] = t.param("matrix", tuning=True, doc="Matrix instructions, or thread-level code.")
    block_keys: int = t.param(64, power_of_two=True, minimum=16, maximum=512, tuning=True, doc="Keys in one step.")
    block_queries: int = t.param(4, power_of_two=True, maximum=64, tuning=True, doc="Queries that a workgroup keeps.")
    across: int = t.param(0, minimum=0, tuning=True, doc="Waves or warpgroups that share out the queries; 0 picks.")
    side: int = t.param(0, minimum=0, tuning=True, doc="The side of the matrix instruction; 0 is the widest.")
    resident: int = t.param(1, minimum=1, tuning=True, doc="Workgroups for each compute unit, when queries are few.")

    def __post_init__(self) -> None:
        if self.head_dim % 8:
            raise t.SpecError(f"needs a head_dim that 8 divides, not {self.head_dim}.", "head_dim")
        for name in ("heads", "head_dim"):
            if self.body == "matrix" and getattr(self, name).bit_count() != 1:
                raise t.SpecError(f"needs {name} to be a power of two, or `body: scalar`.", name)

    def unsupported(self, arch: t.Arch) -> str | None:
        return f"{arch.name} has no fp8" if self.dtype == "fp8" and not arch.fp8 else None


def kernel(spec: Spec) -> None:
    heads, dim, matrix = spec.heads, spec.head_dim, spec.body == "matrix"
    queries, keys = (spec.block_queries, spec.block_keys) if matrix else (1, spec.threads)
    align = 16 if spec.dtype == "fp8" else 8
    sq, sk = t.size("Sq", tile=queries), t.size("Sk", tile=keys)
    q = t.reads("q", spec.dtype, sq, heads, dim, align=align)
    k = t.reads("k", spec.dtype, sk, dim, align=align)
    w = t.reads("w", "f32", sq, heads)
    scores = t.writes("scores", "f32", sq, sk)
    k_scale = t.reads("k_scale", "f32", sk) if spec.dtype == "fp8" else None
    q_pos_base = t.scalar("q_pos_base", "i32")

    # With too few queries to fill the GPU, the keys are shared out as well.
    blocks = t.cdiv(sq, queries)
    shares = t.maximum(t.UNITS * spec.resident // t.maximum(blocks, 1), 1)
    share = t.maximum(t.cdiv(sk, shares * keys), 1) * keys

    def matrix_body(query: t.Val, position: t.Val, start: t.Val, stop: t.Val) -> None:
        product = t.Product(keys, queries * heads, dim, spec.dtype, across=spec.across, side=spec.side)
        weights = w.window(query, 0, shape=(queries, heads)).as_row().load(product)
        visible = t.clamp(t.cdiv(t.maximum(position + queries, 0), keys) * keys, start, stop)
        with product.resident(q.window(query, 0, 0, shape=(queries, heads, dim)), 1) as q_tile:
            for key, (k_tile,) in t.pipeline(lambda key: [k.window(key, 0, shape=(keys, dim))], start, visible, keys):
                dots = product.multiply(k_tile, q_tile)
                scale = k_scale.window(key, shape=(keys,)).T.load(product) if k_scale else None
                sums = t.reduce(t.relu(dots), "sum", group=heads, weights=weights, partial=True)
                sums = t.reduce(sums if scale is None else sums * scale, "sum", group=heads)
                seen = t.indices(sums, 0, key) <= t.indices(sums, 1, position)
                scores.window(query, key, shape=(queries, keys)).T.store(t.where(seen, sums, MASKED))
        for key in t.loop(visible, stop, FILL):
            scores.window(query, key, shape=(queries, FILL)).until(1, stop).store(MASKED)

    def scalar_body(query: t.Val, position: t.Val, start: t.Val, stop: t.Val) -> None:
        for key in t.loop(start + t.thread_id(), stop, keys):
            score = t.variable(MASKED)
            with t.when(key <= position):
                score.assign(0.0)
                pieces = {d: k.load(key, d, lanes=8).to("f32") for d in range(0, dim, 8)}
                for head in t.loop(0, heads):
                    dots = t.constant(0.0, lanes=8)
                    for d, piece in pieces.items():
                        dots = t.fma(q.load(query, head, d, lanes=8).to("f32"), piece, dots)
                    dot = sum((dots[lane] for lane in range(1, 8)), start=dots[0])
                    score.assign(t.fma(w[query, head], t.relu(dot), score))
                if k_scale:
                    score.assign(score * k_scale[key])
            scores[query, key] = score

    @t.launch((blocks, t.cdiv(sk, share)))
    def indexer() -> None:
        query = (blocks - 1 - t.block_id(0)) * queries  # The longest rows start first.
        start = t.block_id(1) * share
        position = query + t.minimum(q_pos_base, sk)
        (matrix_body if matrix else scalar_body)(query, position, start, start + t.minimum(share, sk - start))
