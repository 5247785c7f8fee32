"""c[m, n] = sum over k of (a[m, k] × a's scale) × (b[n, k] × b's scale), for 8-bit a and b.

The scales are a_scale[0] and b_scale[0] for `tensor`, a_scale[m] and b_scale[n] for `row`, and
a_scale[m, k // 128] and b_scale[n // 128, k // 128] for `block`.

A NaN in a or its scales reaches only those rows of c, and one in b only its column. Any size may be 0, and k = 0 gives
zeros.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, cast

from catalog.gemm.splitting import SplitSpec, Tiles
from wavesmith import tile as t

BLOCK = 128


@dataclass(frozen=True, kw_only=True)
class Spec(SplitSpec):
    dtype: Literal["fp8", "i8"] = t.param("fp8", doc="Of a and b. fp8 is the arch's own encoding.")
    result: Literal["bf16", "f16", "f32"] = t.param("bf16", doc="The type of c.")
    scaling: Literal["tensor", "row", "block"] = t.param("tensor", doc="What one scale covers.")
    stream: bool = t.param(False, tuning=True, doc="b is read once, so the caches should not keep it.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.scaling == "block" and BLOCK % self.tile.k and self.tile.k % BLOCK:
            raise t.SpecError(f"needs a tile.k that divides {BLOCK}, which one scale covers, or is a multiple.", "tile")

    def unsupported(self, arch: t.Arch) -> str | None:
        return arch.lacks(self.dtype)


def kernel(spec: Spec) -> None:
    tile, blocked = spec.tile, spec.scaling == "block"
    m, n = t.size("m", tile=tile.m), t.size("n", tile=tile.n, multiple=8)
    k = t.size("k", tile=tile.k, multiple=16, maximum=2**17 - 16 if spec.dtype == "i8" else 2**30)
    a, b = t.reads("a", spec.dtype, m, k, align=16), t.reads("b", spec.dtype, n, k, align=16)
    c = t.writes("c", spec.result, m, n, align=8)
    shapes: dict[str, list[list[t.Size | int]]] = {
        "tensor": [[1], [1]],
        "row": [[m], [n]],
        "block": [[m, t.cdiv(k, BLOCK)], [t.cdiv(n, BLOCK), t.cdiv(k, BLOCK)]],
    }
    a_scale, b_scale = (
        t.reads(f"{name}_scale", "f32", *shape) for name, shape in zip("ab", shapes[spec.scaling], strict=True)
    )
    epilogue = {
        "tensor": t.Epilogue(scales=(a_scale, b_scale)),
        "row": t.Epilogue(row_scale=a_scale, column_scale=b_scale),
    }.get(spec.scaling, t.Epilogue())

    # Each step's product is added apart when it has its own scales, or when the instruction's sum would drift.
    stepwise = blocked or (spec.dtype == "fp8" and t.target().has("short_fp8_sums"))
    # One product must not straddle two blocks.
    width, deep = (math.gcd(side, BLOCK) if stepwise else side for side in (tile.n, tile.k))
    panels, slices = range(0, tile.n, width), range(0, tile.k, deep)
    tiles = Tiles(spec, m, n, k, sums="i32" if spec.dtype == "i8" and not blocked else "f32")

    def multiply(_: t.Index, row: t.Val, column: t.Val, depths: t.Span) -> Sequence[t.Tile]:
        def operands(depth: t.Index) -> list[t.Window]:
            weights = b.window(column, depth, shape=(tile.n, tile.k)).streamed(spec.stream)
            return [a.window(row, depth, shape=(tile.m, tile.k)).ragged(spec.ragged), weights]

        def block_scales(tensor: t.Tensor, first: t.Index, rows: int, offset: int) -> t.Lookahead:
            def load(depth: t.Index) -> t.Tile:
                if t.target().has("buffer"):
                    return tensor.window(first, (depth + offset) // BLOCK, shape=(rows, 1)).load(product)

                # Elsewhere masks would take registers that the widest tile cannot spare.
                def place(down: t.Val, _: t.Val) -> tuple[list[t.Index], t.Size]:
                    at = first + down, (depth + offset) // BLOCK
                    return [t.minimum(index, end - 1) for index, end in zip(at, tensor.shape, strict=True)], k > 0

                return tensor.gather((rows, 1), place).load(product)

            return t.Lookahead(load, depths.start)

        epilogue.prefetch(row, column, (tile.m, tile.n))
        product = t.Product(tile.m, width, deep, spec.dtype, side=spec.side)
        totals = {start: t.variable(t.full(product, 0.0)) if stepwise else product.accumulator() for start in panels}
        if blocked:
            rows = {at: block_scales(a_scale, row, tile.m, at) for at in slices}
            columns = {(at, x): block_scales(b_scale, (column + x) // BLOCK, 1, at) for at in slices for x in panels}
        for depth, (a_tile, b_tile) in t.pipeline(operands, *depths, tile.k):
            if not stepwise:
                cast("t.Accumulator", totals[0]).mma(a_tile, b_tile)
            for at in slices if stepwise else ():
                row_scale = rows[at].advance(depth + tile.k) if blocked else None
                for start, total in totals.items():
                    scale = None if row_scale is None else row_scale * columns[at, start].advance(depth + tile.k)
                    factors = a_tile.part(1, at, deep), b_tile.part(0, start, width).part(1, at, deep)
                    term = product.multiply(*factors).to("f32")
                    total.assign(total + term if scale is None else t.fma(term, scale, total))
        return list(totals.values())

    def finish(_: t.Index, row: t.Val, column: t.Val, total: t.Tile) -> None:
        epilogue.store(total, c.window(row, column, shape=total.shape))

    # A warpgroup that waits for each product leaves the matrix units idle, unless another shares its compute unit.
    efficiency = 1 if not stepwise else 0.55 if spec.threads * max(spec.resident, 1) <= 128 else 0.85
    tiles.launch(
        multiply, finish, spec.dtype, (m + n) * k + m * n * (4 if spec.result == "f32" else 2), efficiency=efficiency
    )
