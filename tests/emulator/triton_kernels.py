"""The kernels of test_triton.py."""

import triton
import triton.language as tl


@triton.jit
def gemm(a, b, c, m, n, k, TILE: tl.constexpr):
    rows = tl.program_id(0) * TILE + tl.arange(0, TILE)[:, None]
    columns = tl.program_id(1) * TILE + tl.arange(0, TILE)[None, :]
    total = tl.zeros((TILE, TILE), c.dtype.element_ty)
    for start in range(0, k, TILE):
        depth = start + tl.arange(0, TILE)
        left = tl.load(a + rows * k + depth[None, :], (rows < m) & (depth[None, :] < k), 0)
        right = tl.load(b + depth[:, None] * n + columns, (columns < n) & (depth[:, None] < k), 0)
        total += tl.dot(left, right)
    tl.store(c + rows * n + columns, total, (rows < m) & (columns < n))


@triton.jit
def softmax(x, y, n, TILE: tl.constexpr):
    start, columns = tl.program_id(0) * n, tl.arange(0, TILE)
    row = tl.load(x + start + columns, columns < n, -float("inf"))
    weights = tl.exp(row - tl.max(row))
    tl.store(y + start + columns, weights / tl.sum(weights), columns < n)


@triton.jit
def attention(q, k, v, out, length, TILE: tl.constexpr):
    rows, features = tl.program_id(0) * TILE + tl.arange(0, TILE)[:, None], tl.arange(0, TILE)[None, :]
    queries = tl.load(q + rows * TILE + features, rows < length, 0)
    peak, total = tl.full((TILE, 1), -1e30, tl.float32), tl.zeros((TILE, 1), tl.float32)
    result = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, length, TILE):
        seen = start + tl.arange(0, TILE)[:, None]
        keys = tl.load(k + seen * TILE + features, seen < length, 0)
        values = tl.load(v + seen * TILE + features, seen < length, 0)
        scores = tl.where(start + features <= rows, tl.dot(queries, keys.T) / 8, -1e30)
        higher = tl.maximum(peak, tl.max(scores, 1, keep_dims=True))
        weights, decay = tl.exp(scores - higher), tl.exp(peak - higher)
        total = total * decay + tl.sum(weights, 1, keep_dims=True)
        result = result * decay + tl.dot(weights.to(values.dtype), values)
        peak = higher
    tl.store(out + rows * TILE + features, result / total, rows < length)


@triton.jit
def integers(x, bins, out, divisor, TILE: tl.constexpr):
    places = tl.program_id(0) * TILE + tl.arange(0, TILE)
    values = tl.load(x + places)
    tl.atomic_add(bins + values % divisor, 1)
    tl.store(out + places, tl.cumsum(values // divisor) + tl.sort(values))


@triton.jit
def mx_gemm(a, b, a_scale, b_scale, c, SIDE: tl.constexpr, A: tl.constexpr, B: tl.constexpr):
    A_BYTES: tl.constexpr = 128 if A == "e2m1" else 256
    B_BYTES: tl.constexpr = 128 if B == "e2m1" else 256
    rows, columns = tl.arange(0, SIDE)[:, None], tl.arange(0, SIDE)[None, :]
    left = tl.load(a + rows * A_BYTES + tl.arange(0, A_BYTES)[None, :])
    right = tl.load(b + columns * B_BYTES + tl.arange(0, B_BYTES)[:, None])
    blocks = rows * 8 + tl.arange(0, 8)[None, :]
    total = tl.dot_scaled(left, tl.load(a_scale + blocks), A, right, tl.load(b_scale + blocks), B)
    tl.store(c + rows * SIDE + columns, total)
