"""y[m] = the sum, mean, max or min over n of x[m, n].

m may be given as any leading dimensions that two strides describe, and y has those dimensions.
A sum or a mean is NaN if its row holds a NaN, or both infinities. A max or a min passes over NaNs.
No row affects another.
With no element left, a sum is 0, a max is -inf and a min is inf; a mean needs n > 0. With m = 0 nothing is done.
"""

from dataclasses import dataclass
from typing import Literal

from catalog.row.common import Rows, RowSpec
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(RowSpec):
    op: Literal["sum", "mean", "max", "min"] = t.param(unnamed=(), doc="The reduction.")


def kernel(spec: Spec) -> None:
    rows = Rows(spec, shortest=int(spec.op == "mean"))
    x, y = rows.matrix(t.reads, "x"), rows.per_row("y")

    @rows.launch(x)
    def reduce(sweep: t.RowSweep) -> None:
        result = sweep.reduce("sum" if spec.op == "mean" else spec.op, lambda values: values, x)
        sweep.store_each(y, rows.mean(result) if spec.op == "mean" else result)
