"""y[m, n] × scale[m] = x[m, n] × smooth[n], to the nearest value of y's type.

scale[m] is the row's largest magnitude over the largest value of that type: 127, or fp8's 448 (OCP) or 240 (FNUZ).
With `block` scaling, each 128 columns are quantised as a row is, with the scale scale[m, n // 128].
The last block may be shorter.

m may be given as any leading dimensions that two strides describe, and scale has those dimensions.
It cannot run in place.
A row that holds a NaN or an infinity gets a scale of NaN and an unspecified y, and affects no other. A row of zeros, or
one with n = 0, gets a small positive scale. With m = 0 nothing is done.
"""

from dataclasses import dataclass
from typing import Literal

from catalog.row.common import QUANTIZED, QuantizingSpec, Rows, quantizer, store_blocks
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(QuantizingSpec):
    quantize: Literal["int8", "fp8"] = t.param(doc="The type of y.")
    smooth: bool = t.param(True, doc="Takes an f32 factor for each column (SmoothQuant), after x.")

    def unsupported(self, arch: t.Arch) -> str | None:
        return arch.lacks(self.quantize)


def kernel(spec: Spec) -> None:
    rows = Rows(spec, shortest=0, work=1.15)
    x = rows.matrix(t.reads, "x")
    smooth = rows.weights("smooth", "f32") if spec.smooth else None
    y, scale = rows.matrix(t.writes, "y", QUANTIZED[spec.quantize]), rows.scales(spec.scaling)

    @rows.launch(x)
    def quantize(sweep: t.RowSweep) -> None:
        kept = sweep.keep(x, smooth, body=lambda value, factor: value * factor) if smooth else sweep.keep(x)
        if spec.scaling == "block":
            for column, (values,) in sweep.tiles(kept):
                store_blocks(values, sweep.row, column, y, scale)
        else:
            sweep.store(quantizer(sweep, lambda value: value, [kept], y, scale), kept, into=y)
