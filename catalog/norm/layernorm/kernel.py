"""y[m, n] = (x[m, n] - mean[m]) / √(variance[m] + eps) × gamma[n] + beta[n], with the mean and variance over n.

m may be given as any leading dimensions that two strides describe. y may be x.
A row that holds a NaN or an infinity gives a row of NaN, and affects no other. With m or n = 0 nothing is written.
"""

from catalog.row.common import Rows, RowSpec
from wavesmith import tile as t

Spec = RowSpec


def kernel(spec: Spec) -> None:
    rows = Rows(spec, shortest=0)
    x, gamma, beta = rows.matrix(t.reads, "x"), rows.weights("gamma"), rows.weights("beta")
    y = rows.matrix(t.writes, "y", in_place=x)
    eps = t.scalar("eps", "f32", default=1e-5)

    @rows.launch(x)
    def layernorm(sweep: t.RowSweep) -> None:
        # Measured from one of the row's own values, a mean far larger than the deviation costs no precision.
        origin = sweep.first(x)
        shifted = sweep.keep(sweep.keep(x), body=lambda value: value - origin)
        mean = rows.mean(sweep.reduce("sum", lambda value: value, shifted))
        centred = sweep.keep(shifted, body=lambda value: value - mean)
        factor = t.rsqrt(rows.mean(sweep.reduce("sum", lambda value: value * value, centred)) + eps)
        sweep.store(lambda value, weight, bias: t.fma(value * factor, weight, bias), centred, gamma, beta, into=y)
