"""The GEMM that amd_counts.py compiles with Triton: c = a × bᵀ, for a k that the tile's depth divides."""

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
