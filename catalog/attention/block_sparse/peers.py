"""torch's FlexAttention, compiled. It is told which blocks the causal mask leaves whole, so that it skips the mask."""

import random
from collections.abc import Mapping
from typing import Any

import torch
from torch.nn.attention.flex_attention import BlockMask, flex_attention

from catalog.attention.checking import attend, samples
from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal

ELEMENTS = 2**27
"""A drawn batch stops growing at so many elements in q."""


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {
        "8192_quarter": {"batch": 2, "length": 8192, "heads": 32, "kv_heads": 8, "percent": 25},
        "32768_tenth": {"batch": 1, "length": 32768, "heads": 24, "kv_heads": 24, "percent": 10},
    }


def draw(spec: Any, rng: random.Random) -> dict[str, int]:
    length, heads = log_uniform(rng, 1024, 32768), rng.choice([8, 16, 24, 32])
    batch = log_uniform(rng, 1, min(max(ELEMENTS // (length * heads * spec.head_dim), 1), 16))
    kv_heads, percent = heads // rng.choice([1, 4, 8]), log_uniform(rng, 3, 50)
    return {"batch": batch, "length": length, "heads": heads, "kv_heads": kv_heads, "percent": percent}


def _lists(kept: Any) -> tuple[Any, Any]:
    return kept.sum(-1, dtype=torch.int32), kept.int().argsort(dim=-1, descending=True, stable=True).int()


def problem(spec: Any, batch: int, length: int, heads: int, kv_heads: int, percent: int) -> Problem:
    """Each head keeps the diagonal, and a random `percent` of the other blocks that its mask shows."""
    dim, size, group, causal = spec.head_dim, spec.block_size, heads // kv_heads, spec.mask == "causal"
    q = normal([batch, length, heads, dim], spec.dtype)
    k, v = (normal([batch, length, kv_heads, n], spec.dtype) for n in (dim, spec.width))
    out, lse = empty([batch, length, heads, spec.width], spec.dtype), empty([batch, length, heads], "f32")
    places, blocks = torch.arange(length, device=q.device), -(-length // size)
    diagonal = torch.eye(blocks, dtype=torch.bool, device=q.device).expand(1, heads, -1, -1)
    kept = (torch.rand(diagonal.shape, device=q.device) < percent / 100) | diagonal
    kept, cut = (kept.tril(), diagonal) if causal else (kept, torch.zeros_like(kept))
    (counts, indices), sides = _lists(kept), (places // size).bincount()
    pairs = int((kept * (sides[:, None] * sides)).sum()) - causal * heads * int((sides * (sides - 1) // 2).sum())

    def check(outputs: Mapping[str, Any]) -> None:
        rows = places[samples(length)]
        for sequence, head in ((0, 0), (batch // 2, heads // 2), (batch - 1, heads - 1)):
            visible = kept[0, head, rows // size][:, places // size] & ((places <= rows[:, None]) | (not causal))
            own = q[sequence, rows, head], k[sequence, :, head // group], v[sequence, :, head // group]
            assert_close(outputs["out"][sequence, rows, head], *attend(spec, *own, dim**-0.5, visible))

    mask = BlockMask.from_kv_blocks(
        *_lists(cut),
        *_lists(kept & ~cut),
        BLOCK_SIZE=size,
        mask_mod=(lambda _sequence, _head, query, key: query >= key) if causal else None,
        seq_lengths=(length, length),
    )
    torch.compiler.reset()  # After a few shapes it would stop compiling, and run a slow fallback.
    compiled = torch.compile(flex_attention, dynamic=False)

    def flex() -> Any:
        return compiled(*(each.transpose(1, 2) for each in (q, k, v)), block_mask=mask, enable_gqa=True).transpose(1, 2)

    return Problem(
        args={"q": q, "k": k, "v": v, "counts": counts, "indices": indices, "out": out, "lse": lse},
        check=check,
        flops=2 * batch * (dim + spec.width) * pairs,
        bytes=q.nbytes + k.nbytes + v.nbytes + out.nbytes,
        precision=spec.dtype,
        peers={} if spec.soft_cap else {"FlexAttention": flex},
    )
