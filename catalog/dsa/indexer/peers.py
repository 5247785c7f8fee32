"""A tuned Triton indexer, and plain torch where there are few queries."""

from collections.abc import Mapping
from typing import Any

import torch
import triton
import triton.language as tl

from wavesmith.bench import Problem, Sweep, assert_close, empty, normal

MASKED = tl.constexpr(-3.0e38)
FILL = tl.constexpr(1024)
DECODE = 16
"""Up to this many queries, there are too few to fill the GPU, and the keys are shared out as well."""
ERROR = {"bf16": 2**-20, "f16": 2**-20, "fp8": 2**-12}
"""The bound for every contender, as a share of the sum of the terms' magnitudes. fp8 units add with about 14 bits."""


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    if spec.head_dim < 64:
        return {}
    sizes = {"prefill": (4096, 8192), "long": (2048, 65536), "ragged": (1000, 5003)}
    sizes |= {"decode1": (1, 131072), "decode4": (4, 131072)}
    return {name: {"queries": queries, "keys": keys} for name, (queries, keys) in sizes.items()}


@triton.jit
def score_block(q, w, k_at, scale_at, out, keys, horizon, key_count, live, QUERIES: tl.constexpr, EDGE: tl.constexpr):
    """Scores one block of keys. Only the last block of a ragged length is an EDGE, and pays for masks."""
    inside = keys[:, None] < key_count
    k_block = k_at + keys[:, None] * q.shape[0] + tl.arange(0, q.shape[0])[None, :]
    k = tl.load(k_block, mask=inside, other=0.0) if EDGE else tl.load(k_block)
    weighted = tl.maximum(tl.dot(k, q), 0.0) * w[None, :]
    scores = tl.sum(tl.reshape(weighted, (keys.shape[0], QUERIES, q.shape[1] // QUERIES)), 2)
    if scale_at is not None:
        scores *= tl.load(scale_at + keys[:, None], mask=inside) if EDGE else tl.load(scale_at + keys[:, None])
    scores = tl.where(keys[:, None] <= horizon, scores, MASKED)
    tl.store(out + keys[:, None], scores, mask=inside & live if EDGE else live)


@triton.jit
def indexer(
    q_at, k_at, w_at, scale_at, scores_at, query_count, key_count, base,
    HEADS: tl.constexpr, DIM: tl.constexpr, QUERIES: tl.constexpr, KEYS: tl.constexpr, SPAN: tl.constexpr,
    RAGGED_QUERIES: tl.constexpr, RAGGED_KEYS: tl.constexpr,
):  # fmt: skip
    # Later queries see more keys, so they start first.
    top = (tl.num_programs(0) - 1 - tl.program_id(0)) * QUERIES
    query = top + tl.arange(0, QUERIES)[None, :]
    column = top * HEADS + tl.arange(0, QUERIES * HEADS)
    if RAGGED_QUERIES:
        column = tl.minimum(column, query_count * HEADS - 1)
        live = query < query_count
    else:
        live = tl.full((1, QUERIES), True, tl.int1)
    q = tl.load(q_at + column[None, :] * DIM + tl.arange(0, DIM)[:, None])
    w = tl.load(w_at + column)
    out = scores_at + query.to(tl.int64) * key_count
    if SPAN:
        begin = tl.program_id(1) * SPAN
        end = tl.minimum(begin + SPAN, key_count)
    else:
        begin = 0
        end = key_count
    seen = tl.maximum(begin, tl.minimum(end, tl.cdiv(base + top + QUERIES, KEYS) * KEYS))
    whole = seen // KEYS * KEYS
    block = tl.arange(0, KEYS)
    for start in range(begin, whole, KEYS):
        score_block(q, w, k_at, scale_at, out, start + block, base + query, key_count, live, QUERIES, False)
    if RAGGED_KEYS:  # noqa: SIM102 (the outer test is made while compiling)
        if whole < seen:
            score_block(q, w, k_at, scale_at, out, whole + block, base + query, key_count, live, QUERIES, True)
    for start in range(seen, end, FILL):
        hidden = start + tl.arange(0, FILL)[:, None]
        tl.store(out + hidden, tl.full((FILL, QUERIES), MASKED, tl.float32), mask=(hidden < end) & live)


def stored_keys(spec: Any, queries: int, k: Any, k_scale: Any) -> dict[str, Any]:
    """The same one sequence as a batch, so that each form can be set beside the dense one. Pages are shuffled."""

    def integers(values: Any) -> Any:
        return torch.as_tensor(values, dtype=torch.int32, device=k.device)

    args = {"k": k, "k_scale": k_scale, "q_starts": integers([0, queries]), "k_starts": integers([0, len(k)])}
    if spec.batch != "paged":
        return args
    order = torch.randperm(triton.cdiv(len(k), spec.page), device=k.device)
    rows = (order[:, None] * spec.page + torch.arange(spec.page, device=k.device)).clamp_(max=len(k) - 1)
    paged = {"k": k.view(torch.uint8)[rows].view(k.dtype), "k_scale": None if k_scale is None else k_scale[rows]}
    return args | paged | {"page_table": integers(order.argsort()[None]), "k_lengths": integers([len(k)])}


def problem(spec: Any, queries: int, keys: int) -> Problem:
    heads, dim, base = spec.heads, spec.head_dim, keys - queries
    q, k = normal([queries, heads, dim], spec.dtype), normal([keys, dim], spec.dtype)
    w, scores = normal([queries, heads], "f32"), empty([queries, keys], "f32")
    k_scale = empty([keys], "f32").uniform_(0.5, 1.5) if spec.dtype == "fp8" else None
    hidden = torch.arange(keys, device=k.device) > base + torch.arange(queries, device=k.device)[:, None]

    def combine(dots: Any, weights: Any) -> Any:
        summed = torch.bmm(weights[:, None, :], dots.relu_().view(-1, heads, keys))[:, 0]
        return summed if k_scale is None else summed.mul_(k_scale)

    wide_k = k.float().T
    chunks = zip(q.split(64), w.split(64), strict=True)
    want = torch.cat([combine(part.float() @ wide_k, weights) for part, weights in chunks])
    want.masked_fill_(hidden, MASKED.value)
    magnitudes = (w.abs()[:, :, None] * q.float().abs()).sum(1) @ wide_k.abs()
    allowed = magnitudes.mul_(ERROR[spec.dtype] * (1 if k_scale is None else k_scale)).masked_fill_(hidden, 0)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["scores"], want, allowed)

    def with_triton(rows: int, block: int, warps: int, span: int = 0) -> Any:
        grid = triton.cdiv(queries, rows), triton.cdiv(keys, span or keys)
        sizes = heads, dim, rows, block, span, queries % rows != 0, keys % block != 0
        indexer[grid](q, k, w, k_scale, scores, queries, keys, base, *sizes, num_warps=warps, num_stages=3)
        return scores

    one = torch.ones((), device=k.device)

    def with_torch() -> Any:
        flat = q.view(-1, dim)
        if k_scale is None:
            dots = torch.mm(flat, k.T, out_dtype=torch.float32)
        else:
            dots = torch._scaled_mm(flat, k.T, one, one, out_dtype=torch.float32)
        return combine(dots, w).masked_fill_(hidden, MASKED.value)

    tiles = [{"block": block, "warps": warps} for block, warps in ((64, 4), (128, 4), (128, 8))]
    peers: dict[str, Any] = {}
    if queries <= DECODE:
        rows = min(triton.next_power_of_2(queries), 256 // heads)
        options = [{"rows": rows, **tile, "span": span} for tile in tiles for span in (256, 512, 1024)]
        peers["torch"] = with_torch
    else:
        options = [{"rows": columns // heads, **tile} for columns in (128, 256) for tile in tiles]
    peers["triton"] = Sweep(with_triton, options)
    return Problem(
        args={"q": q, "w": w, "scores": scores, "q_pos_base": base} | stored_keys(spec, queries, k, k_scale),
        check=check,
        flops=2 * heads * dim * (queries * base + queries * (queries + 1) // 2),
        bytes=sum(tensor.nbytes for tensor in (q, k, w, scores, k_scale) if tensor is not None),
        precision=spec.dtype,
        peers=peers,
    )
