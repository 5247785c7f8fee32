"""What amd_counts.py compiles with Triton. No load is masked, so the tiles must divide k, or the queries and keys."""

import triton
import triton.language as tl

CHIPLETS = tl.constexpr(8)
BAND = tl.constexpr(8)


@triton.jit
def gemm(a_at, b_at, c_at, m, n, k, a_stride, b_stride, c_stride, M: tl.constexpr, N: tl.constexpr, K: tl.constexpr):
    # Offsets that are known not to be negative become buffer instructions.
    tl.assume(a_stride > 0)
    tl.assume(b_stride > 0)
    tl.assume(c_stride > 0)
    down, across = tl.cdiv(m, M), tl.cdiv(n, N)
    blocks, chiplet = down * across, tl.program_id(0) % CHIPLETS
    index = chiplet * (blocks // CHIPLETS) + tl.minimum(chiplet, blocks % CHIPLETS) + tl.program_id(0) // CHIPLETS
    band, within = index // (BAND * across), index % (BAND * across)
    height = tl.minimum(down - band * BAND, BAND)
    top, left = (band * BAND + within % height) * M, within // height * N
    tl.assume(top >= 0)
    tl.assume(left >= 0)
    rows, columns, depths = top + tl.arange(0, M), left + tl.arange(0, N), tl.arange(0, K)
    # Rows past the end wrap round, so that no load needs a mask.
    a = a_at + (rows % m)[:, None] * a_stride + depths[None, :]
    b = b_at + (columns % n)[None, :] * b_stride + depths[:, None]
    total = tl.zeros((M, N), tl.float32)
    for _ in range(k // K):
        total = tl.dot(tl.load(a), tl.load(b), total)
        a += K
        b += K
    inside = (rows[:, None] < m) & (columns[None, :] < n)
    tl.store(c_at + rows[:, None] * c_stride + columns[None, :], total.to(c_at.dtype.element_ty), mask=inside)


@triton.jit
def attention(q_at, k_at, v_at, out_at, keys, DIM: tl.constexpr, QUERIES: tl.constexpr, KEYS: tl.constexpr):
    """One head, with no mask."""
    first = tl.program_id(0) * QUERIES
    tl.assume(first >= 0)
    columns = tl.arange(0, DIM)
    own = (first + tl.arange(0, QUERIES))[:, None] * DIM + columns[None, :]
    q, factor = tl.load(q_at + own), 1.4426950408889634 / DIM**0.5
    k = k_at + tl.arange(0, KEYS)[None, :] * DIM + columns[:, None]
    v = v_at + tl.arange(0, KEYS)[:, None] * DIM + columns[None, :]
    top, mass = tl.full((QUERIES,), -1e30, tl.float32), tl.zeros((QUERIES,), tl.float32)
    total = tl.zeros((QUERIES, DIM), tl.float32)
    for _ in range(keys // KEYS):
        scores = tl.dot(q, tl.load(k))
        raised = tl.maximum(top, tl.max(scores, 1) * factor)
        weights, fade = tl.exp2(scores * factor - raised[:, None]), tl.exp2(top - raised)
        top, mass = raised, mass * fade + tl.sum(weights, 1)
        total = tl.dot(weights.to(q.dtype), tl.load(v), total * fade[:, None])
        k += KEYS * DIM
        v += KEYS * DIM
    tl.store(out_at + own, (total / mass[:, None]).to(q.dtype))
