"""c[m, n] = activation(sum over k of a[m, k] × b[n, k] + bias[n]), accumulated in f32."""

from dataclasses import dataclass
from typing import Literal

from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Tile:
    m: int = t.param(power_of_two=True, minimum=8, maximum=512, doc="Rows of c that a workgroup takes.")
    n: int = t.param(power_of_two=True, minimum=8, maximum=512, doc="Columns of c that a workgroup takes.")
    k: int = t.param(power_of_two=True, minimum=16, maximum=512, doc="Depth of one step.")


@dataclass(frozen=True, kw_only=True)
class Spec(t.PipelineSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of a, b, c and the bias.")
    bias: bool = t.param(False, doc="Takes a bias, after c, and adds it to every row.")
    activation: Literal["none", "relu", "gelu", "silu"] = t.param("none", doc="Applied last. GELU is the tanh form.")
    align: int = t.param(
        1, power_of_two=True, maximum=8, tuning=True, doc="Divides n, k, and every address and stride."
    )
    whole_steps: bool = t.param(False, tuning=True, doc="k is a multiple of tile.k, so that no step is masked.")
    tile: Tile = t.param(tuning=True, doc="The work of one workgroup.")
    side: int = t.param(0, minimum=0, tuning=True, doc="The side of the matrix instruction; 0 is the widest.")
    band: int = t.param(8, minimum=1, maximum=64, tuning=True, doc="Rows of tiles that run together.")
    resident: int = t.param(0, minimum=0, tuning=True, doc="Persistent workgroups to a compute unit; 0 is one a tile.")


def kernel(spec: Spec) -> None:
    tile = spec.tile
    m = t.size("m", tile=tile.m)
    n = t.size("n", tile=tile.n, multiple=spec.align)
    k = t.size("k", tile=tile.k, multiple=tile.k if spec.whole_steps else spec.align)
    a = t.reads("a", spec.dtype, m, k, align=spec.align)
    b = t.reads("b", spec.dtype, n, k, align=spec.align)
    c = t.writes("c", spec.dtype, m, n, align=spec.align)
    bias = t.reads("bias", spec.dtype, n, align=spec.align) if spec.bias else None
    tiles = t.Tiling(m, n, (tile.m, tile.n), band=spec.band, resident=spec.resident)

    def compute(row: t.Val, column: t.Val) -> None:
        def operands(depth: t.Index) -> list[t.Window]:
            return [a.window(row, depth, shape=(tile.m, tile.k)), b.window(column, depth, shape=(tile.n, tile.k))]

        total = t.Product(tile.m, tile.n, tile.k, spec.dtype, side=spec.side).accumulator()
        for _, (a_tile, b_tile) in t.pipeline(operands, 0, k, tile.k):
            total.mma(a_tile, b_tile)
        result = total + bias.window(column, shape=(tile.n,)).load(total).to("f32") if bias else total
        c.window(row, column, shape=(tile.m, tile.n)).store(t.ACTIVATIONS[spec.activation](result))

    @t.launch(tiles.blocks)
    def gemm() -> None:
        for row, column in tiles:
            compute(row, column)
