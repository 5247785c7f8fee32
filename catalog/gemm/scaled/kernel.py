"""c[m, n] = sum over k of (a[m, k] × a's scale) × (b[n, k] × b's scale), for 8-bit a and b.

The scales are a_scale[0] and b_scale[0] for `tensor`, a_scale[m] and b_scale[n] for `row`, and
a_scale[m, k // 128] and b_scale[n // 128, k // 128] for `block`. An activation, gated or not, follows as in
//gemm/dense.

A NaN in a or its scales reaches only those rows of c, and one in b only its column. Any size may be 0, and k = 0 gives
zeros.
"""

from dataclasses import dataclass
from typing import Any, Literal

from catalog.gemm.block_scales import BLOCK
from catalog.gemm.eight_bit import EightBit, EightBitSpec, check_blocks, column_multiple
from catalog.gemm.fitted import FittedTiles
from catalog.gemm.splitting import SplitSpec, Tiles
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(EightBitSpec, SplitSpec):
    dtype: Literal["fp8", "i8"] = t.param("fp8", doc="Of a and b. fp8 is the arch's own encoding.")
    result: Literal["bf16", "f16", "f32"] = t.param("bf16", doc="The type of c.")
    scaling: Literal["tensor", "row", "block"] = t.param("tensor", doc="What one scale covers.")
    whole_steps: bool = t.param(False, tuning=True, doc="k is a multiple of tile.k, so that no iteration is masked.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.scaling == "block":
            check_blocks(self)

    def unsupported(self, arch: t.Arch) -> str | None:
        return arch.lacks(self.dtype)


def kernel(spec: Spec) -> None:
    tile, blocked = spec.tile, spec.scaling == "block"
    m, (n, wide) = t.size("m", tile=tile.m), spec.columns(column_multiple(spec, blocked))
    run = tile.k if spec.whole_steps else 16
    k = t.size("k", tile=tile.k, multiple=run, maximum=2**17 - run if spec.dtype == "i8" else 2**30)
    a, b = t.reads("a", spec.dtype, m, k, align=16), t.reads("b", spec.dtype, wide, k, align=16)
    c = t.writes("c", spec.result, m, n, align=8)
    shapes: dict[str, list[list[t.Size | int]]] = {
        "tensor": [[1], [1]],
        "row": [[m], [wide]],
        "block": [[m, t.cdiv(k, BLOCK)], [t.cdiv(wide, BLOCK), t.cdiv(k, BLOCK)]],
    }
    a_scale, b_scale = (
        t.reads(f"{name}_scale", "f32", *shape) for name, shape in zip("ab", shapes[spec.scaling], strict=True)
    )
    terms: dict[str, dict[str, Any]] = {
        "tensor": {"scales": (a_scale, b_scale)},
        "row": {"row_scale": a_scale, "column_scale": b_scale},
        "block": {},
    }
    epilogue = spec.epilogue(**terms[spec.scaling])
    main_loop = EightBit(spec, spec.dtype, a, b, (a_scale, b_scale) if blocked else (), spec.ragged)
    fitted = t.target().has("tma") and spec.dtype == "fp8"
    tiles = (FittedTiles if fitted else Tiles)(
        spec, m, wide, k, sums="i32" if spec.dtype == "i8" and not blocked else "f32"
    )

    def multiply(_: t.Index, row: t.Val, column: t.Val, depths: t.Span) -> list[t.Tile]:
        epilogue.prefetch(row, column, (tile.m, tile.n))
        return main_loop.multiply(row, spec.firsts(column, n), depths)

    def finish(_: t.Index, row: t.Val, column: t.Val, total: t.Tile) -> None:
        first, shape = spec.place(column, total)
        epilogue.store(total, c.window(row, first, shape=shape))

    traffic = (m + wide) * k + m * n * (4 if spec.result == "f32" else 2)
    if isinstance(tiles, FittedTiles):
        cost = tiles.in_fp8(blocked, spec.lag > 0)
    else:
        # TMA takes three times as long over a row that does not exist.
        missing = t.maximum(tile.m // spec.ragged - m, 0) if t.target().has("tma") else 0
        cost = {"loaded": (tile.m + tile.n + 2 * missing) * tile.k, **main_loop.pace}
    tiles.launch(multiply, finish, spec.dtype, traffic, **cost)
