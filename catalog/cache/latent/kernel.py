"""kv[slot(t), :latent] = x[t, :latent] / √(its mean square + eps) × gamma
kv[slot(t), latent:] = rope(x[t, latent:], positions[t])
q_out[t, h, :]       = rope(q[t, h, :], positions[t])

This writes the cache of //attention/mla and //dsa/sparse_mla. x is the projection that makes the latent vector and the
rotary key, and q is the rotary part of each query head. slot(t) is row slots[t] % page_size of page
slots[t] // page_size. A row of cos_sin holds rope / 2 cosines and then as many sines. Arithmetic is in f32, and each
result is rounded once.

In fp8, kv gets the latent vector's codes, kv_scale for each 128 of them their largest magnitude over fp8's largest
value, and kv_rope the rotary part. The three may be views of FlashMLA's 656-byte entries, in that order.

A slot outside the cache, such as -1, is skipped, though its q is still rotated. No two tokens may name one slot. A
position outside the table is clamped. A NaN reaches only its own latent vector or rotary pair, and leaves scales
finite. Any size but table_rows may be 0, and q_out may be q.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from catalog.attention.mla.entries import GROUP, Entries, check_format
from catalog.cache.rope import RUN, SHARE, Pairing, Rope
from catalog.row.lanes import mean, quantized
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of x, gamma and q, and of the cache's 16-bit parts.")
    latent: int = t.param(512, power_of_two=True, minimum=32, maximum=512, doc="The length of a latent vector.")
    rope: int = t.param(64, power_of_two=True, minimum=32, maximum=128, doc="The rotary part of a key or a query.")
    pairing: Pairing = t.param(
        "interleaved",
        unnamed=("interleaved",),
        doc="RoPE pairs column 2i with 2i + 1 (DeepSeek, GLM-5), or i with i + rope / 2.",
    )
    fp8: bool = t.param(
        False, doc="Latent vectors are cached in the arch's own fp8, with an f32 scale for each 128 elements."
    )
    threads: int = t.param(128, minimum=64, maximum=1024, power_of_two=True, tuning=True, doc="Of a workgroup.")

    def __post_init__(self) -> None:
        check_format(self)

    def unsupported(self, arch: t.Arch) -> str | None:
        return arch.lacks("fp8") if self.fp8 else None


def kernel(spec: Spec) -> None:
    tokens, heads = t.size("tokens", tile=spec.threads * SHARE // spec.latent), t.size("heads")
    pages, page_size = t.size("pages"), t.size("page_size", tile=4)
    x = t.reads("x", spec.dtype, tokens, spec.latent + spec.rope, align=RUN)
    gamma = t.reads("gamma", spec.dtype, spec.latent, align=RUN)
    q = t.reads("q", spec.dtype, tokens, heads, spec.rope, align=RUN)
    rope = Rope(tokens, spec.rope, spec.pairing)
    cache, slots = Entries(t.updates, spec, pages, page_size), t.reads("slots", "i32", tokens)
    q_out = t.writes("q_out", spec.dtype, tokens, heads, spec.rope, align=RUN, in_place=q)
    eps = t.scalar("eps", "f32", default=1e-6)
    wide, narrow = spec.latent // SHARE, spec.rope // SHARE

    def place(block: t.Val, lanes: int) -> tuple[t.Val, t.Val]:
        return block * (spec.threads // lanes) + t.thread_id() // lanes, t.thread_id() % lanes

    def normalize(token: t.Val, lane: t.Val) -> None:
        read, columns = t.minimum(token, tokens - 1), [lane * SHARE + at for at in (0, RUN)]
        slot, runs = slots[read], [x.load(read, at, lanes=RUN).to("f32") for at in columns]
        weights = [gamma.load(at, lanes=RUN).to("f32") for at in columns]
        factor = t.rsqrt(mean([run * run for run in runs], wide) + eps)
        results = [run * factor * each for run, each in zip(runs, weights, strict=True)]
        codes, scale = quantized(results, GROUP // SHARE, cache.latents.dtype) if spec.fp8 else ([], None)
        with t.when((token < tokens) & t.within(slot, pages * page_size)):
            entry = slot // page_size, slot % page_size
            if cache.scales and scale is not None:
                cache.latents[*entry, columns[0]] = t.vector(*codes)
                with t.when(columns[0] % GROUP == 0):
                    cache.scales[*entry, columns[0] // GROUP] = scale
            else:
                for column, run in zip(columns, results, strict=True):
                    cache.latents[*entry, column] = run

    def rotated(source: t.Tensor, index: Sequence[t.Val], first: int, lane: t.Val) -> list[tuple[t.Val, t.Val]]:
        position, columns = rope.position(index[0]), rope.columns(lane, spec.rope)
        runs = [source.load(*index, first + at, lanes=RUN).to("f32") for at in columns]
        return list(zip(columns, rope.rotate(position, lane, runs), strict=True))

    def rotate_key(token: t.Val, lane: t.Val) -> None:
        with t.when(token < tokens):
            slot, results = slots[token], rotated(x, [token], spec.latent, lane)
            with t.when(t.within(slot, pages * page_size)):
                for column, run in results:
                    cache.ropes[slot // page_size, slot % page_size, cache.rope_start + column] = run

    def rotate_query(row: t.Val, lane: t.Val) -> None:
        with t.when(row < tokens * heads):
            index = t.quotient_and_remainder(row, heads)
            for column, run in rotated(q, index, 0, lane):
                q_out[*index, column] = run

    latents = t.cdiv(tokens * wide, spec.threads)
    keys = latents + t.cdiv(tokens * narrow, spec.threads)

    @t.launch(keys + t.cdiv(tokens * heads * narrow, spec.threads), threads=spec.threads)
    def latent() -> None:
        block = t.block_id()
        with t.when(block < latents):
            normalize(*place(block, wide))
        with t.when((block >= latents) & (block < keys)):
            rotate_key(*place(block - latents, narrow))
        with t.when(block >= keys):
            rotate_query(*place(block - keys, narrow))
