"""c[m, n] = sum over k of (a[m, k] × a_scale[m, k // 32]) × (b[n, k] × b_scale[n, k // 32]) + bias[n], in f32.

These are OCP's microscaling formats on every arch, so f8e4m3 is never FNUZ. Scales are stored row by row, unswizzled,
as //gemm/mx_quantize writes them. An element times its scale must lie in f32's normal range, or be 0.

A NaN in a or its scales reaches only its row of c, and one in b or its scales only its column. Any size may be 0, and
with k = 0 the sum is 0.
"""

from dataclasses import dataclass
from typing import Literal

from catalog.gemm.common import TiledSpec
from catalog.gemm.microscaling import BLOCK, Element, aligned
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(TiledSpec):
    a: Element = t.param("f8e4m3", doc="The type of a's elements.")
    b: Element = t.param("f8e4m3", doc="The type of b's elements.")
    result: Literal["bf16", "f16", "f32"] = t.param("bf16", doc="The type of c and the bias.")
    bias: bool = t.param(False, doc="Takes a bias, after the scales, and adds it to every row.")
    scale_align: int = t.param(
        1, power_of_two=True, maximum=16, tuning=True, doc="Divides k // 32, and the scales' addresses and strides."
    )

    def __post_init__(self) -> None:
        if self.tile.k % BLOCK:
            raise t.SpecError(f"needs tile.k to be a multiple of {BLOCK}, which one scale covers.", "tile")


def kernel(spec: Spec) -> None:
    tile = spec.tile
    m, n = t.size("m", tile=tile.m), t.size("n", tile=tile.n, multiple=8)
    k = t.size("k", tile=tile.k, multiple=BLOCK * spec.scale_align)
    a, b = t.reads("a", spec.a, m, k, align=aligned(spec.a)), t.reads("b", spec.b, n, k, align=aligned(spec.b))
    c = t.writes("c", spec.result, m, n, align=aligned(spec.result))
    a_scale = t.reads("a_scale", "f8e8m0", m, k // BLOCK, align=spec.scale_align)
    b_scale = t.reads("b_scale", "f8e8m0", n, k // BLOCK, align=spec.scale_align)
    epilogue = t.Epilogue(bias=t.reads("bias", spec.result, n, align=aligned(spec.result)) if spec.bias else None)
    tiles = spec.tiling(m, n)

    def compute(row: t.Val, column: t.Val) -> None:
        product = t.Product(tile.m, tile.n, tile.k, (spec.a, spec.b), scaled=True, side=spec.side)

        def operands(depth: t.Index) -> list[t.Window]:
            return [a.window(row, depth, shape=(tile.m, tile.k)), b.window(column, depth, shape=(tile.n, tile.k))]

        # A step has too few scales in a row for an asynchronous copy, so they come straight to registers.
        def ahead(scales: t.Tensor, first: t.Val, operand: int) -> t.Lookahead:
            like = product.scale_layout(operand)
            return t.Lookahead(lambda depth: scales.window(first, depth // BLOCK, shape=like.shape).load(like), 0)

        total, scales = product.accumulator(), (ahead(a_scale, row, 0), ahead(b_scale, column, 1))
        for depth, (a_tile, b_tile) in t.pipeline(operands, 0, k, tile.k):
            total.mma(a_tile, b_tile, scales=[each.advance(depth + tile.k) for each in scales])
        epilogue.store(total, c.window(row, column, shape=total.shape))

    @t.launch(tiles.blocks)
    def gemm() -> None:
        for row, column in tiles:
            compute(row, column)
