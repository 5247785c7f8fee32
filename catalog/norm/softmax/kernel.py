"""y[m, n] = exp(x[m, n]) / sum over n of exp(x[m, n]).

m may be given as any leading dimensions that two strides describe. y may be x.
An entry of -inf gives exactly 0, and so does a row that is all -inf. A row that holds a NaN or inf gives a row of NaN,
and affects no other. With m or n = 0 nothing is written.
"""

import math
from dataclasses import dataclass
from typing import Literal

from catalog.row.common import Rows, RowSpec
from wavesmith import tile as t

LOWEST = {"bf16": -3.4e38, "f16": -3.4e38, "f32": -3.4028235e38}
"""No finite value is lower. Starting from -inf would make the difference of two infinities."""


@dataclass(frozen=True, kw_only=True)
class Spec(RowSpec):
    dtype: Literal["bf16", "f16", "f32"] = t.param("bf16", doc="Of x and y. Arithmetic is in f32.")  # type: ignore[assignment]


def kernel(spec: Spec) -> None:
    rows = Rows(spec, shortest=0, work=1.2)
    x = rows.matrix(t.reads, "x")
    y = rows.matrix(t.writes, "y", in_place=x)

    @rows.launch(x)
    def softmax(sweep: t.RowSweep) -> None:
        kept = sweep.keep(x, fill=-math.inf)
        own_peak, own_total = t.variable(LOWEST[spec.dtype]), t.variable(0.0)

        # The sum is rescaled as the maximum grows, so that one pass finds both.
        def accumulate(values: t.Val) -> None:
            raised = t.maximum(own_peak, t.fold(values, "max"))
            own_total.assign(t.fma(own_total, t.exp(own_peak - raised), t.fold(t.exp(values - raised), "sum")))
            own_peak.assign(raised)

        sweep.visit(accumulate, kept)
        peak = sweep.across("max", own_peak)
        total = sweep.across("sum", own_total * t.exp(own_peak - peak))
        factor = t.where(total == 0, 0.0, t.rcp(total))
        sweep.store(lambda values: t.exp(values - peak) * factor, kept, into=y)
