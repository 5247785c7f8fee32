"""c[m, n] = sum over k of (a[m, k] × a_scale[m, k // 32]) × (b[n, k] × b_scale[n, k // 32]) + bias[n], in f32.

These are OCP's microscaling formats on every arch, so f8e4m3 is never FNUZ. Scales are stored row by row, unswizzled,
as //gemm/mx_quantize writes them. An element times its scale must lie in f32's normal range, or be 0.

A NaN in a or its scales reaches only its row of c, and one in b or its scales only its column. Any size may be 0, and
with k = 0 the sum is 0.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from catalog.gemm.common import TiledSpec
from catalog.gemm.microscaling import BLOCK, Element, aligned
from wavesmith import tile as t
from wavesmith.dtypes import BITS

REPACKED = 16, 16
"""The rows and iterations whose scales one workgroup repacks."""


@dataclass(frozen=True, kw_only=True)
class Spec(TiledSpec):
    a: Element = t.param("f8e4m3", doc="The type of a's elements.")
    b: Element = t.param("f8e4m3", doc="The type of b's elements.")
    result: Literal["bf16", "f16", "f32"] = t.param("bf16", doc="The type of c and the bias.")
    bias: bool = t.param(False, doc="Takes a bias, after the scales, and adds it to every row.")
    scale_align: int = t.param(
        1, power_of_two=True, maximum=16, tuning=True, doc="Divides k // 32, and the scales' addresses and strides."
    )
    repack: bool = t.param(
        False, tuning=True, doc="A first launch lays the scales out by iteration, so that a load spans few cache lines."
    )

    def __post_init__(self) -> None:
        if self.repack and self.tile.k != BLOCK * self.scale_align:
            raise t.SpecError(f"can repack only if tile.k is {BLOCK} times scale_align.", "repack")
        if self.tile.k % BLOCK:
            raise t.SpecError(f"needs tile.k to be a multiple of {BLOCK}, which one scale covers.", "tile")


def _repacked(scales: Sequence[t.Tensor], run: int) -> list[t.Tensor]:
    """Copies of the scales, each [iterations, rows, run]."""
    steps, heights = scales[0].shape[1] // run, [each.shape[0] for each in scales]
    copies = [t.workspace(f"{x.name}_by_step", x.dtype, steps, x.shape[0], run, align=run) for x in scales]
    grid = t.cdiv(t.maximum(*heights), REPACKED[0]), t.cdiv(steps, REPACKED[1])

    @t.launch(grid, threads=math.prod(REPACKED), cost=t.Cost(pieces=1, traffic=2 * run * steps * sum(heights)))
    def repack() -> None:
        row = t.block_id(0) * REPACKED[0] + t.thread_id() // REPACKED[1]
        step = t.block_id(1) * REPACKED[1] + t.thread_id() % REPACKED[1]
        for source, copy in zip(scales, copies, strict=True):
            with t.when((row < source.shape[0]) & (step < steps)):
                copy[step, row, 0] = source.load(row, step * run, lanes=run)

    return copies


def kernel(spec: Spec) -> None:
    tile = spec.tile
    m, n = t.size("m", tile=tile.m), t.size("n", tile=tile.n, multiple=8)
    k = t.size("k", tile=tile.k, multiple=BLOCK * spec.scale_align)
    a, b = t.reads("a", spec.a, m, k, align=aligned(spec.a)), t.reads("b", spec.b, n, k, align=aligned(spec.b))
    c = t.writes("c", spec.result, m, n, align=aligned(spec.result))
    a_scale = t.reads("a_scale", "f8e8m0", m, k // BLOCK, align=spec.scale_align)
    b_scale = t.reads("b_scale", "f8e8m0", n, k // BLOCK, align=spec.scale_align)
    epilogue = t.Epilogue(bias=t.reads("bias", spec.result, n, align=aligned(spec.result)) if spec.bias else None)
    tiles, steps = spec.tiling(m, n), t.cdiv(k, tile.k)
    if spec.repack:
        a_scale, b_scale = _repacked([a_scale, b_scale], spec.scale_align)

    def compute(row: t.Val, column: t.Val) -> None:
        product = t.Product(tile.m, tile.n, tile.k, (spec.a, spec.b), scaled=True, side=spec.side)

        def operands(depth: t.Index) -> list[t.Window]:
            return [a.window(row, depth, shape=(tile.m, tile.k)), b.window(column, depth, shape=(tile.n, tile.k))]

        # A step has too few scales in a row for an asynchronous copy, so they come straight to registers.
        def ahead(scales: t.Tensor, first: t.Val, operand: int) -> t.Lookahead:
            like = product.scale_layout(operand)
            if spec.repack:
                box = 1, *like.shape
                return t.Lookahead(lambda depth: scales.window(depth // tile.k, first, 0, shape=box).load(like), 0)
            return t.Lookahead(lambda depth: scales.window(first, depth // BLOCK, shape=like.shape).load(like), 0)

        total, scales = product.accumulator(), (ahead(a_scale, row, 0), ahead(b_scale, column, 1))
        for depth, (a_tile, b_tile) in t.pipeline(operands, 0, k, tile.k):
            total.mma(a_tile, b_tile, scales=[each.advance(depth + tile.k) for each in scales])
        epilogue.store(total, c.window(row, column, shape=total.shape))

    # Scales that are not repacked take a cache line for each row, and each wave loads its own.
    a_bits, b_bits, native = BITS[spec.a], BITS[spec.b], t.target().has("mfma_deep") or t.target().has("wmma_deep")
    cost = spec.cost(
        "fp8" if native else "bf16",
        tiles.count,
        steps,
        (m * a_bits + n * b_bits) * (k // 8) + 2 * m * n,
        loaded=(tile.m * a_bits + tile.n * b_bits) * tile.k // 8,
        flops=2 * tile.m * tile.n * tile.k * (max(a_bits, b_bits) if native else 8) // 8,
        cycles=(tile.m + tile.n) * (2 if spec.repack else 3 if spec.scale_align > 1 else 4),
    )

    @t.launch(tiles.blocks, cost=cost)
    def gemm() -> None:
        for row, column in tiles:
            compute(row, column)
