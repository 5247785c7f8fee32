"""A tuned Triton indexer, and plain torch where there are few queries."""

from collections.abc import Mapping
from random import Random
from typing import Any

import torch
import triton
import triton.language as tl

from catalog.attention.mla.timing import paged_batch
from wavesmith.bench import Problem, Sweep, assert_close, empty, log_uniform, normal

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
    named = {name: {"queries": queries, "keys": keys} for name, (queries, keys) in sizes.items()}
    batches = {"8k": (1, 8192, 8192), "32k": (1, 32768, 32768), "32k_two": (2, 32768, 32768)}
    batches |= {"mixed": (1, 32768, 8192), "mixed_two": (2, 32768, 8192)}
    for name, (queries, keys, shortest) in batches.items() if spec.batch == "paged" else ():
        named[f"batch_{name}"] = {"sequences": 64, "queries": queries, "keys": keys, "shortest": shortest}
    return named


def draw(spec: Any, rng: Random) -> dict[str, int] | None:
    """Up to 131,072 keys. One sequence has up to 4,096 queries, and a paged batch up to 256 sequences of up to 8."""
    if spec.head_dim < 64 or spec.body == "scalar":
        return None
    if spec.batch != "paged":
        keys = log_uniform(rng, 2048, 131072)
        return {"queries": log_uniform(rng, 1, min(keys, 4096)), "keys": keys}
    sequences = log_uniform(rng, 1, 256)
    keys = log_uniform(rng, 2048, min(131072, 2**23 // sequences), spec.page)
    queries, shortest = rng.choice([1, 1, 2, 2, 3, 4, 8]), keys // rng.choice([1, 4, 64])
    return {"sequences": sequences, "queries": queries, "keys": keys, "shortest": shortest}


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


@triton.jit
def paged_indexer(
    q_at, k_at, w_at, scale_at, table_at, lengths_at, scores_at, queries, key_count,
    HEADS: tl.constexpr, DIM: tl.constexpr, PAGE: tl.constexpr, SPAN: tl.constexpr, FILLED: tl.constexpr,
):  # fmt: skip
    row, begin = tl.program_id(0), tl.program_id(1) * SPAN
    sequence, end = row // queries, tl.minimum(begin + SPAN, key_count)
    position = tl.load(lengths_at + sequence) - queries + row % queries
    column = row * HEADS + tl.arange(0, HEADS)
    q = tl.load(q_at + column[None, :] * DIM + tl.arange(0, DIM)[:, None])
    w = tl.load(w_at + column)
    out, live = scores_at + row.to(tl.int64) * key_count, tl.full((1, 1), True, tl.int1)
    seen = tl.maximum(begin, tl.minimum(end, tl.cdiv(position + 1, PAGE) * PAGE))
    for start in range(begin, seen, PAGE):
        moved = tl.load(table_at + sequence * (key_count // PAGE) + start // PAGE).to(tl.int64) * PAGE - start
        keys = start + tl.arange(0, PAGE)
        if scale_at is None:
            score_block(q, w, k_at + moved * DIM, None, out, keys, position, key_count, live, 1, False)
        else:
            score_block(q, w, k_at + moved * DIM, scale_at + moved, out, keys, position, key_count, live, 1, False)
    for start in range(seen, end if FILLED else seen, FILL):
        hidden = start + tl.arange(0, FILL)
        tl.store(out + hidden, tl.full((FILL,), MASKED, tl.float32), mask=hidden < end)


def expected(spec: Any, q: Any, w: Any, k: Any, k_scale: Any, positions: Any) -> tuple[Any, Any]:
    """The scores of some queries of one sequence, and what each may be off by."""
    wide_k, scale = k.float().T, 1 if k_scale is None else k_scale
    hidden = torch.arange(len(k), device=k.device) > positions[:, None]
    want = torch.bmm(w[:, None, :], (q.float() @ wide_k).relu_())[:, 0] * scale
    magnitudes = (w.abs()[:, :, None] * q.float().abs()).sum(1) @ wide_k.abs() * scale
    allowed = (magnitudes * ERROR[spec.dtype]).masked_fill_(hidden, 0 if spec.fill else torch.inf)
    return want.masked_fill_(hidden, MASKED.value), allowed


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


def problem(spec: Any, queries: int, keys: int, sequences: int = 0, shortest: int = 0) -> Problem:
    return many_sequences(spec, sequences, queries, keys, shortest) if sequences else one_sequence(spec, queries, keys)


def many_sequences(spec: Any, sequences: int, queries: int, keys: int, shortest: int) -> Problem:
    """Each sequence has so many queries, and from `shortest` to `keys` keys, in shuffled pages."""
    heads, dim, page, rows, width = spec.heads, spec.head_dim, spec.page, sequences * queries, keys // spec.page
    q, k = normal([rows, heads, dim], spec.dtype), normal([sequences * width, page, dim], spec.dtype)
    w, scores = normal([rows, heads], "f32"), empty([rows, keys], "f32").zero_()
    k_scale = empty(k.shape[:2], "f32").uniform_(0.5, 1.5) if spec.dtype == "fp8" else None
    batch = paged_batch(sequences, queries, keys, shortest, page)
    table, lengths = batch["page_table"], batch["k_lengths"]

    def check(outputs: Mapping[str, Any]) -> None:
        for each in range(sequences - 1, -1, -triton.cdiv(sequences, 4)):
            own, pages = slice(each * queries, (each + 1) * queries), table[each].long()
            own_k = k.view(torch.uint8)[pages].view(k.dtype).flatten(0, 1)
            own_scale = None if k_scale is None else k_scale[pages].flatten()
            positions = lengths[each] + torch.arange(-queries, 0, device=k.device)
            assert_close(outputs["scores"][own], *expected(spec, q[own], w[own], own_k, own_scale, positions))

    def with_triton(span: int) -> Any:
        sizes = queries, keys, heads, dim, page, span, spec.fill
        paged_indexer[rows, triton.cdiv(keys, span)](q, k, w, k_scale, table, lengths, scores, *sizes, num_stages=3)
        return scores

    live = int(lengths.sum())
    written = scores.nbytes if spec.fill else 4 * queries * live
    return Problem(
        args={"q": q, "k": k, "w": w, "scores": scores, "k_scale": k_scale} | batch,
        check=check,
        flops=2 * heads * dim * queries * live,
        bytes=q.nbytes + w.nbytes + written + live * (dim * k.itemsize + 4 * (k_scale is not None)),
        precision=spec.dtype,
        peers={"triton": Sweep(with_triton, [{"span": span} for span in (256, 1024, 4096)])},
    )


def one_sequence(spec: Any, queries: int, keys: int) -> Problem:
    heads, dim, base = spec.heads, spec.head_dim, keys - queries
    q, k = normal([queries, heads, dim], spec.dtype), normal([keys, dim], spec.dtype)
    w, scores = normal([queries, heads], "f32"), empty([queries, keys], "f32").zero_()
    k_scale = empty([keys], "f32").uniform_(0.5, 1.5) if spec.dtype == "fp8" else None
    sample = torch.arange(queries - 1, -1, -(queries // 32 | 1), device=k.device)
    want, allowed = expected(spec, q.float()[sample], w[sample], k, k_scale, base + sample)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["scores"][sample], want, allowed)

    def with_triton(rows: int, block: int, warps: int, span: int = 0) -> Any:
        grid = triton.cdiv(queries, rows), triton.cdiv(keys, span or keys)
        sizes = heads, dim, rows, block, span, queries % rows != 0, keys % block != 0
        indexer[grid](q, k, w, k_scale, scores, queries, keys, base, *sizes, num_warps=warps, num_stages=3)
        return scores

    one, last = torch.ones((), device=k.device), torch.arange(base, keys, device=k.device)[:DECODE, None]
    hidden = torch.arange(keys, device=k.device) > last

    def with_torch() -> Any:
        flat = q.view(-1, dim)
        if k_scale is None:
            dots = torch.mm(flat, k.T, out_dtype=torch.float32)
        else:
            dots = torch._scaled_mm(flat, k.T, one, one, out_dtype=torch.float32)
        summed = torch.bmm(w[:, None, :], dots.relu_().view(-1, heads, keys))[:, 0]
        return (summed if k_scale is None else summed.mul_(k_scale)).masked_fill_(hidden, MASKED.value)

    tiles = [{"block": block, "warps": warps} for block, warps in ((64, 4), (128, 4), (128, 8))]
    peers: dict[str, Any] = {}
    if queries <= DECODE:
        rows = min(triton.next_power_of_2(queries), 256 // heads)
        options = [{"rows": rows, **tile, "span": span} for tile in tiles for span in (256, 512, 1024)]
        if k_scale is None or keys % 16 == 0:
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
