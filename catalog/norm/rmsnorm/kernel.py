"""y[m, n] = x[m, n] / √(mean over n of x[m, n]² + eps) × gamma[n]

With `residual`, x stands for x + residual, rounded to the dtype, and that sum replaces the residual.
With `quantize`, y × scale[m] is the result, and scale[m] is the row's largest magnitude over the largest value of y.
With `block` scaling, each 128 columns have their own scale, scale[m, n // 128].
With `offset`, gamma stands for gamma_offset + gamma, added in f32. Gemma and Qwen3-Next pass 1.

m may be given as any leading dimensions that two strides describe, as in `qkv[:, :heads]`, and scale has those
dimensions. Without `quantize`, y may be x.
A row that holds a NaN gives a row of NaN. An infinity gives NaN, and 0 in the rest of its row. With `quantize`, either
makes all the row's scales NaN, and leaves its y unspecified. No row affects another. With m = 0 nothing is done, and
with n = 0 only a row's scale is written, which like that of a row of zeros is small and positive.

A block's quotients do not depend on the row's mean. So `block` scaling takes one pass, and then corrects the scales.
"""

from dataclasses import dataclass
from functools import reduce
from typing import Literal

from catalog.row.common import QUANTIZED, QuantizingSpec, Rows, quantizer, rescale_blocks, store_blocks
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(QuantizingSpec):
    residual: bool = t.param(False, doc="Takes a residual, after y, and updates it.")
    quantize: Literal["none", "int8", "fp8"] = t.param("none", doc="y has this type, and an f32 scale comes last.")
    offset: bool = t.param(False, doc="Takes the scalar gamma_offset, which is added to every weight.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.scaling == "block" and self.quantize == "none":
            raise t.SpecError("block scaling needs `quantize`.", "scaling")
        if self.peeled and self.residual:
            raise t.SpecError("a peeled row has one output, so it cannot take a residual.", "peel")

    def unsupported(self, arch: t.Arch) -> str | None:
        return arch.lacks(self.quantize)


def kernel(spec: Spec) -> None:
    rows = Rows(spec, shortest=0)
    x, gamma = rows.matrix(t.reads, "x"), rows.weights("gamma")
    quantized = QUANTIZED.get(spec.quantize)
    y = rows.matrix(t.writes, "y", quantized) if quantized else rows.matrix(t.writes, "y", in_place=x)
    residual = rows.matrix(t.updates, "residual") if spec.residual else None
    scale = rows.scales(spec.scaling) if quantized else None
    eps = t.scalar("eps", "f32", default=1e-6)
    offset = t.scalar("gamma_offset", "f32") if spec.offset else None

    def factor_of(squares: t.Val) -> t.Val:
        return t.rsqrt(rows.mean(squares) + eps)

    @rows.launch(x)
    def rmsnorm(sweep: t.RowSweep) -> None:
        kept = sweep.keep(x, residual, body=lambda a, b: (a + b).to(spec.dtype)) if residual else sweep.keep(x)

        def weighted(value: t.Kind, weight: t.Kind) -> t.Kind:
            return value * (weight if offset is None else weight + offset)

        if scale and spec.scaling == "block":
            squares = t.variable(0.0)
            for column, (values, weights) in sweep.tiles(kept, sweep.keep(gamma)):
                squares.assign(reduce(lambda total, each: t.fma(each, each, total), values.elements(), squares.copy()))
                store_blocks(weighted(values, weights), sweep.row, column, y, scale)
                if residual:
                    residual.window(sweep.row, column, shape=values.shape).store(values)
            rescale_blocks(spec, sweep.row, y, scale, factor_of(sweep.across("sum", squares)))
            return
        factor = factor_of(sweep.reduce("sum", lambda value: value * value, kept))
        sources = [kept, sweep.keep(gamma) if scale else gamma]

        def normalized(value: t.Val, weight: t.Val) -> t.Val:
            return weighted(value * factor, weight)

        result = quantizer(sweep, normalized, sources, y, scale) if scale else normalized
        if residual:
            sweep.store(lambda value, weight: (result(value, weight), value), *sources, into=(y, residual))
        else:
            sweep.store(result, *sources, into=y)
