"""A copy that moves as many bytes, and torch's attention over a cache that is not paged."""

from collections.abc import Mapping
from typing import Any

import torch
from torch.nn import functional

from catalog.attention.checking import attend
from wavesmith.bench import Problem, assert_close, normal

PAGE, WINDOW = 16, 4096


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {
        "batch32": {"batch": 32, "length": 8192, "heads": 32, "kv_heads": 8},
        "batch1": {"batch": 1, "length": 65536, "heads": 32, "kv_heads": 8},
    }


def problem(spec: Any, batch: int, length: int, heads: int, kv_heads: int) -> Problem:
    dim, pages = spec.head_dim, batch * length // PAGE
    q = normal([batch, heads, dim], spec.dtype)
    k_cache, v_cache = (normal([pages, PAGE, kv_heads, dim], "fp8" if spec.fp8 else spec.dtype) for _ in "kv")
    table = torch.randperm(pages, dtype=torch.int32, device=q.device).view(batch, -1)
    lengths = torch.full([batch], length, dtype=torch.int32, device=q.device)
    seen = table[:, -WINDOW // PAGE :] if spec.sliding else table
    k, v = (cache.to(q.dtype)[seen].flatten(1, 2).transpose(1, 2) for cache in (k_cache, v_cache))
    grouped = q.view(batch, kv_heads, -1, dim)
    want, allowed = attend(spec, grouped, k, v, dim**-0.5)
    source = k_cache[: seen.numel()]
    target = torch.empty_like(source)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["out"].reshape(want.shape), want, allowed)

    def copy() -> None:
        target.copy_(source)

    unpaged = {"torch, unpaged": lambda: functional.scaled_dot_product_attention(grouped, k, v)}
    tensors = {"q": q, "k_cache": k_cache, "v_cache": v_cache, "table": table, "lengths": lengths}
    return Problem(
        args=tensors | {"out": torch.empty_like(q), "window": WINDOW},
        check=check,
        bytes=2 * (source.nbytes + q.nbytes),
        peers={"copy": copy} | ({} if spec.fp8 or spec.soft_cap else unpaged),
    )
