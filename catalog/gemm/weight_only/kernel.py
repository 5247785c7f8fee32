"""c[m, n] = sum over k of a[m, k] × w[n, k] + bias[n], for 4-bit weights with a scale for each group along k.

| `weights` | w[n, k] | The tensors are those of |
|---|---|---|
| `int4` | (b[n, k] - 8) × scales[n, k // group], for unsigned b | compressed-tensors' `pack-quantized` |
| `int4` with `zeros` | The 8 is bits 4 × (n % 8) and up of zeros[n // 8, k // group] | the same, when not symmetric |
| `mxfp4` | b[n, k] × scales[n, k // 32], for e2m1 and e8m0 | gpt-oss's `blocks` and `scales` |

b is passed as bytes, with the even k in the low nibble. A scale, and then each weight, is rounded to the type of a.
An activation, gated or not, follows as in //gemm/dense.

A NaN in a reaches only its row of c, and one in the scales only its column. Any size may be 0, and with k = 0 the sum
is 0.
"""

from dataclasses import dataclass
from typing import Literal

from catalog.gemm.four_bit import FourBit, FourBitSpec
from catalog.gemm.splitting import SplitSpec, Tiles
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(FourBitSpec, SplitSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of a, c, the bias and int4's scales.")
    weights: Literal["int4", "mxfp4"] = t.param("int4", doc="The format of b and its scales.")
    bias: bool = t.param(False, doc="Takes a bias, last, and adds it to every row.")

    def __post_init__(self) -> None:
        super().__post_init__()
        self.check_four_bits(self.weights)


def kernel(spec: Spec) -> None:
    tile = spec.tile
    m, (n, wide) = t.size("m", tile=tile.m), spec.columns(8)
    k = t.size("k", tile=max(tile.k, spec.group), multiple=spec.group)
    a = t.reads("a", spec.dtype, m, k, align=8)
    b = t.reads("b", "f4e2m1" if spec.weights == "mxfp4" else "u4", wide, k, align=32)
    c = t.writes("c", spec.dtype, m, n, align=8)
    main_loop = FourBit(spec, a, b, spec.ragged)
    epilogue = spec.epilogue(bias=t.reads("bias", spec.dtype, wide, align=8) if spec.bias else None)
    tiles = Tiles(spec, m, wide, k)

    def multiply(_: t.Index, row: t.Val, column: t.Val, depths: t.Span) -> list[t.Tile]:
        epilogue.prefetch(row, column, (tile.m, tile.n))
        return main_loop.multiply(row, spec.firsts(column, n), depths)

    def finish(_: t.Index, row: t.Val, column: t.Val, total: t.Tile) -> None:
        first, shape = spec.place(column, total)
        epilogue.store(total, c.window(row, first, shape=shape))

    loaded, traffic = (2 * tile.m + tile.n // 2) * tile.k, 2 * m * (n + k) + wide * k // 2
    tiles.launch(multiply, finish, spec.dtype, traffic, loaded=loaded, requested=None)
