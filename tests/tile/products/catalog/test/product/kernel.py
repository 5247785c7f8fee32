"""c[m, n] = sum over k of a[m, k] × b[n, k]"""

from dataclasses import dataclass

from wavesmith import tile as t
from wavesmith.dtypes import BITS, TYPES


@dataclass(frozen=True, kw_only=True)
class Spec(t.PipelineSpec):
    a: str = t.param("bf16", doc="The type of a.")
    b: str = t.param("bf16", doc="The type of b.")
    held: str = t.param("none", doc="The operands that are given in registers: a, b, ab or none.")
    in_registers: int = t.param(0, minimum=0, doc="What the product is told of that.")


def kernel(spec: Spec) -> None:
    step = 32 if spec.a == "f32" else 128
    m, n, k = t.size("m", tile=128), t.size("n", tile=64), t.size("k", tile=step, multiple=32)
    a = t.reads("a", spec.a, m, k, align=128 // BITS[spec.a])
    b = t.reads("b", spec.b, n, k, align=128 // BITS[spec.b])
    c = t.writes("c", "f32" if TYPES[spec.a].kind == "float" else "i32", m, n)

    @t.launch((t.cdiv(m, 128), t.cdiv(n, 64)))
    def gemm() -> None:
        row, column = t.block_id(0) * 128, t.block_id(1) * 64
        product = t.Product(128, 64, step, (spec.a, spec.b), in_registers=spec.in_registers)
        total = product.accumulator()

        def operands(depth: t.Index) -> list[t.Window]:
            return [a.window(row, depth, shape=(128, step)), b.window(column, depth, shape=(64, step))]

        for _, tiles in t.pipeline(operands, 0, k, step):
            left, right = (
                tile.load(product.operand_layout(operand)) if "ab"[operand] in spec.held else tile
                for operand, tile in enumerate(tiles)
            )
            total.mma(left, right)
        c.window(row, column, shape=total.shape).store(total)
