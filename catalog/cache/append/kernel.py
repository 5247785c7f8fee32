"""q[t, h, :] = rope(q[t, h, :], positions[t]), and likewise k, both in place
k_cache[slots[t] // page_size, slots[t] % page_size] = the new k[t], and v_cache likewise gets v[t]

q, k and v may be views of one fused projection. A row of cos_sin holds rotary / 2 cosines and then as many sines, and
the first `rotary` columns of each head are rotated. With `norm`, each head of q and k is first divided by
√(its mean square + eps), and multiplied by gamma_offset + q_gamma or k_gamma. An fp8 cache gets k / k_scale[0] and
v / v_scale[0], saturated. Arithmetic is in f32, and each result is rounded once.

A slot outside the cache, such as -1, is skipped, though its q and k are still updated. No two tokens may name one slot.
A position outside the table is clamped. A NaN reaches only its own head. Any size but dim and table_rows may be 0.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from catalog.cache.rope import RUN, SHARE, Pairing, Rope
from wavesmith import tile as t

DISTANCES = (1, 2, 4, 8, 16)
"""Between the lanes of one head, which fill at most the narrowest wave."""


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of q, k, v and the norms' weights, and of a 16-bit cache.")
    pairing: Pairing = t.param(
        "halves",
        unnamed=("halves",),
        doc="RoPE pairs column i with i + rotary / 2 (GPT-NeoX, Llama), or 2i with 2i + 1 (GPT-J, GLM-4).",
    )
    norm: bool = t.param(False, doc="Applies an RMS norm to each head of q and k. Takes q_gamma and k_gamma.")
    fp8: bool = t.param(False, doc="The caches are in the arch's own fp8. Takes k_scale and v_scale, last.")
    threads: int = t.param(
        128, minimum=64, maximum=1024, power_of_two=True, tuning=True, doc="The threads in a workgroup."
    )

    def unsupported(self, arch: t.Arch) -> str | None:
        return arch.lacks("fp8") if self.fp8 else None


def kernel(spec: Spec) -> None:
    tokens, heads, kv_heads = t.size("tokens", tile=4), t.size("heads"), t.size("kv_heads")
    dim = t.size("dim", tile=64, multiple=SHARE, minimum=SHARE, maximum=SHARE << len(DISTANCES))
    rotary, pages, page_size = t.size("rotary", tile=32, multiple=SHARE), t.size("pages"), t.size("page_size", tile=4)
    t.require(rotary <= dim, "cos_sin must be no wider than a head")
    q = t.updates("q", spec.dtype, tokens, heads, dim, align=RUN)
    k = t.updates("k", spec.dtype, tokens, kv_heads, dim, align=RUN)
    v = t.reads("v", spec.dtype, tokens, kv_heads, dim, align=RUN)
    rope = Rope(tokens, rotary, spec.pairing)
    cached = "fp8" if spec.fp8 else spec.dtype
    caches = [t.updates(f"{name}_cache", cached, pages, page_size, kv_heads, dim, align=RUN) for name in "kv"]
    slots = t.reads("slots", "i32", tokens)
    q_gamma, k_gamma = (t.reads(f"{name}_gamma", spec.dtype, dim, align=RUN) if spec.norm else None for name in "qk")
    scales = [t.reads(f"{name}_scale", "f32", 1) if spec.fp8 else None for name in "kv"]
    if spec.norm:
        eps, gamma_offset = t.scalar("eps", "f32", default=1e-6), t.scalar("gamma_offset", "f32", default=0.0)

    # A head takes a power of two of lanes. Finding it at launch lets one kernel serve every head size.
    lanes = 1 + sum((dim > SHARE * distance) * distance for distance in DISTANCES)
    rows = spec.threads // lanes
    kv_blocks = t.cdiv(tokens * kv_heads, rows)

    def update(block: t.Val, x: t.Tensor, gamma: t.Tensor | None) -> None:
        row, lane = (
            block * rows + (t.thread_id() >> t.operation("arith.popcount", lanes - 1)),
            t.thread_id() & lanes - 1,
        )
        token, head = t.quotient_and_remainder(row, x.shape[1])
        columns = rope.columns(lane, dim)
        active = (token < tokens) & (lane * SHARE < dim)

        # Every load that waits on no other starts here, so that the kernel waits for memory only twice.
        def early(load: Callable[[], t.Val], words: int = 1) -> t.Val:
            held = t.variable(t.constant(0, "i32", words))
            with t.when(active):
                held.assign(load().bits("i32"))
            return held.copy()

        def runs(tensor: t.Tensor, *index: t.Val) -> list[t.Val]:
            both = early(lambda: t.vector(*[tensor.load(*index, at, lanes=RUN) for at in columns]), RUN)
            return [both[: RUN // 2].bits(spec.dtype), both[RUN // 2 :].bits(spec.dtype)]

        def store(tensor: t.Tensor, index: Sequence[t.Val], values: Sequence[t.Val]) -> None:
            for column, run in zip(columns, values, strict=True):
                tensor[*index, head, column] = run

        given, weights = runs(x, token, head), runs(gamma) if gamma else []
        if x is k:
            copied, slot = runs(v, token, head), early(lambda: slots[token])
            divisors = [scale[0] for scale in scales if scale]
        position, values = early(lambda: rope.position(token)), [run.to("f32") for run in given]
        if gamma:
            total = t.fold(t.fma(values[0], values[0], values[1] * values[1]), "sum")
            for distance in DISTANCES:
                total += t.where(lanes > distance, t.swap(total, distance), 0.0)
            factor = t.rsqrt(t.fma(total, t.rcp(dim.to("f32")), eps))
            scaled = [t.fma(each.to("f32"), factor, gamma_offset * factor) for each in weights]
            values = [run * each for run, each in zip(values, scaled, strict=True)]
        with t.when(active):
            results = rope.rotate(position, lane, values)
            store(x, [token], results)
            if x is k:
                with t.when(t.within(slot, pages * page_size)):
                    page, place = t.quotient_and_remainder(slot, page_size)
                    for at, (cache, new) in enumerate(zip(caches, (results, copied), strict=True)):
                        stored = [run.to("f32") * (1 / divisors[at]) for run in new] if spec.fp8 else new
                        store(cache, [page, place], stored)

    @t.launch(kv_blocks + t.cdiv(tokens * heads, rows), threads=spec.threads)
    def append() -> None:
        with t.when(t.block_id() < kv_blocks):
            update(t.block_id(), k, k_gamma)
        with t.otherwise():
            update(t.block_id() - kv_blocks, q, q_gamma)
