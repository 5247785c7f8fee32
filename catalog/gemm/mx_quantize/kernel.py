"""y[m, k] × scale[m, k // 32] = x[m, k], to the nearest value of y's type, with ties to even.

With `floor` rounding, which is OCP's, a block's scale puts its largest magnitude in the top binade of y's type, and
what is then too large saturates. With `up` it is the least power of two at which nothing saturates. No scale is below
2⁻¹²⁷, which a block of zeros gets.

A block that holds a NaN or an infinity gets a scale of NaN and zeros in y, and affects no other. With m or k 0 nothing
is done.
"""

import math
from dataclasses import dataclass
from typing import Literal

from catalog.gemm.microscaling import BLOCK, Element, aligned
from wavesmith import tile as t
from wavesmith.dtypes import TYPES

MANTISSA = 23
"""The bits of an f32 below its exponent, which has the bias of an e8m0."""
NAN = 255


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    dtype: Literal["bf16", "f16", "f32"] = t.param("bf16", doc="Of x.")
    element: Element = t.param(doc="The type of y.")
    rounding: Literal["floor", "up"] = t.param("floor", unnamed=("floor",), doc="How a scale is chosen.")
    rows: int = t.param(8, power_of_two=True, maximum=64, tuning=True, doc="Of a workgroup's tile.")
    columns: int = t.param(512, power_of_two=True, minimum=BLOCK, maximum=8192, tuning=True, doc="Of that tile.")


def kernel(spec: Spec) -> None:
    rows, columns = spec.rows, spec.columns
    m, k = t.size("m", tile=rows), t.size("k", tile=columns, multiple=BLOCK)
    x = t.reads("x", spec.dtype, m, k, align=aligned(spec.dtype))
    y = t.writes("y", spec.element, m, k, align=aligned(spec.element))
    scale = t.writes("scale", "f8e8m0", m, k // BLOCK)
    across = t.cdiv(k, columns)
    fraction, binades = math.frexp(TYPES[spec.element].largest)
    # Added to a peak, it carries into the exponent just when the peak's mantissa is above that of the largest element.
    carry = int((2 - 2 * fraction) * 2**MANTISSA) - 1 if spec.rounding == "up" else 0

    @t.launch(t.cdiv(m, rows) * across)
    def quantize() -> None:
        row, column = t.block_id() // across * rows, t.block_id() % across * columns
        tile = x.window(row, column, shape=(rows, columns)).load(t.blocked((rows, columns), 8))
        blocks = t.reshape(tile, (rows * columns // BLOCK, BLOCK)).to("f32")
        # As integers, magnitudes keep their order, and a NaN is the largest.
        peaks = t.reduce(blocks.bits("i32") & 0x7FFFFFFF, "max")
        finite = peaks < NAN << MANTISSA
        codes = t.where(finite, t.maximum((peaks + carry >> MANTISSA) - (binades - 1), 0), NAN)
        values = t.where(finite, blocks * (254 - codes << MANTISSA).bits("f32"), 0.0)
        y.window(row, column, shape=tile.shape).store(t.reshape(values, tile.shape))
        target = scale.window(row, column // BLOCK, shape=(rows, columns // BLOCK))
        target.store(t.reshape(codes.to("i8").bits("f8e8m0"), target.shape))
