"""y[m] = the sum, mean, max or min over n of x[m, n]. In a max or a min, a NaN loses to a number."""

from dataclasses import dataclass
from typing import Literal

from catalog.row.common import Rows, RowSpec
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(RowSpec):
    op: Literal["sum", "mean", "max", "min"] = t.param(unnamed=(), doc="The reduction.")


def kernel(spec: Spec) -> None:
    rows = Rows(spec)
    x, y = rows.matrix(t.reads, "x"), rows.per_row("y")

    @rows.launch(x)
    def reduce(sweep: t.RowSweep) -> None:
        result = sweep.reduce("sum" if spec.op == "mean" else spec.op, lambda values: values, x)
        sweep.store_each(y, rows.mean(result) if spec.op == "mean" else result)
