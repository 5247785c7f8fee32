"""torch's attention over a cache that is not paged."""

import random
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

import torch
from torch.nn import functional

from catalog.attention.checking import attend, samples
from wavesmith.bench import Problem, assert_close, log_uniform, normal

PAGE, WINDOW = 16, 4096
SKEW, CACHE = 64, 2**30
"""How many times as long as the rest a skewed batch's long sequences are; and the most elements in a drawn cache."""


def shapes(spec: Any) -> dict[str, dict[str, Any]]:
    return {
        "batch32": {"batch": 32, "length": 8192, "heads": 32, "kv_heads": 8},
        "batch1": {"batch": 1, "length": 65536, "heads": 32, "kv_heads": 8},
        "skewed": {"batch": 32, "length": 32768, "heads": 32, "kv_heads": 8, "mix": "skewed"},
    }


def draw(spec: Any, rng: random.Random) -> dict[str, Any]:
    batch, group = log_uniform(rng, 1, 512), log_uniform(rng, 1, 64)
    kv_heads = rng.choice([count for count in (1, 2, 4, 8, 16, 32) if count * group <= 128])
    mix = rng.choice(["equal", "skewed", "zeros"])
    share = sum(_lengths(batch, SKEW, mix)) / SKEW
    length = log_uniform(rng, 128, max(128, min(131072, int(CACHE / (share * kv_heads * spec.head_dim)))))
    return {"batch": batch, "length": length, "heads": kv_heads * group, "kv_heads": kv_heads, "mix": mix}


def _lengths(batch: int, length: int, mix: str) -> list[int]:
    period, others = {"equal": (1, 0), "skewed": (32, length // SKEW), "zeros": (2, 0)}[mix]
    return [others if index % period else length for index in range(batch)]


def problem(spec: Any, batch: int, length: int, heads: int, kv_heads: int, mix: str = "equal") -> Problem:
    dim, group, lengths = spec.head_dim, heads // kv_heads, _lengths(batch, length, mix)
    q = normal([batch, heads, dim], spec.dtype)
    given, places = torch.tensor(lengths, dtype=torch.int32, device=q.device), torch.arange(length, device=q.device)
    used = places[::PAGE] < given[:, None]
    pages, table = int(used.sum()), torch.full(used.shape, -1, dtype=torch.int32, device=q.device)
    table[used] = torch.randperm(pages, dtype=torch.int32, device=q.device)
    k_cache, v_cache = (normal([pages, PAGE, kv_heads, dim], "fp8" if spec.fp8 else spec.dtype) for _ in "kv")
    reach = WINDOW if spec.sliding else length
    owner, place = ((places < given[:, None]) & (places >= given[:, None] - reach)).nonzero().T
    k, v = (cache.to(q.dtype)[table[owner, place // PAGE], place % PAGE] for cache in (k_cache, v_cache))
    starts, grouped = [0, *accumulate(min(each, reach) for each in lengths)], q.view(batch, kv_heads, group, dim)

    def check(outputs: Mapping[str, Any]) -> None:
        for row in samples(batch):
            seen = slice(starts[row], starts[row + 1])
            own = grouped[row, -1], k[seen, -1], v[seen, -1]
            assert_close(outputs["out"].reshape(grouped.shape)[row, -1], *attend(spec, *own, dim**-0.5))

    def equal() -> Any:
        by_head = (each.view(batch, -1, kv_heads, dim).transpose(1, 2) for each in (k, v))
        return functional.scaled_dot_product_attention(grouped, *by_head)

    bounds = [torch.tensor(each, dtype=torch.int32, device=q.device) for each in (range(batch + 1), starts)]

    def ragged() -> Any:
        return torch.ops.aten._flash_attention_forward(q, k, v, *bounds, 1, min(length, reach), 0, False, False)[0]

    unpaged = {"torch, unpaged": equal if len(set(lengths)) == 1 else ragged}
    tensors = {"q": q, "k_cache": k_cache, "v_cache": v_cache, "table": table, "lengths": given}
    return Problem(
        args=tensors | {"out": torch.empty_like(q), "window": WINDOW},
        check=check,
        bytes=2 * (k.numel() * k_cache.element_size() + q.nbytes),
        peers={} if spec.fp8 or spec.soft_cap else unpaged,
        against_copy=True,
    )
