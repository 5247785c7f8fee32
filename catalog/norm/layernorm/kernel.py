"""y[m, n] = (x[m, n] - mean[m]) / √(variance[m] + eps) × gamma[n] + beta[n], with the mean and variance over n.

m may be given as any leading dimensions that two strides describe. y may be x.
A row that holds a NaN or an infinity gives a row of NaN, and affects no other. With m or n = 0 nothing is written.
"""

from catalog.row.common import Rows, RowSpec
from wavesmith import tile as t

Spec = RowSpec


def kernel(spec: Spec) -> None:
    rows = Rows(spec, shortest=0, work=1.5)
    x, gamma, beta = rows.matrix(t.reads, "x"), rows.weights("gamma"), rows.weights("beta")
    y = rows.matrix(t.writes, "y", in_place=x)
    eps = t.scalar("eps", "f32", default=1e-5)

    @rows.launch(x)
    def layernorm(sweep: t.RowSweep) -> None:
        kept, share = sweep.keep(x), t.rcp(rows.n.to("f32"))
        rough = sweep.reduce("sum", lambda value: value, kept) / rows.n.to("f32")
        centred = sweep.keep(kept, body=lambda value: value - rough)
        # What is left of the mean is its rounding. Taken off too, a mean far above the deviation costs no precision.
        left, squares = (
            each * share for each in sweep.sums([lambda value: value, lambda value: (value, value)], centred)
        )
        factor = t.rsqrt(t.maximum(t.fma(left, -left, squares), 0.0) + eps)
        shift = -left * factor

        def normalized(value: t.Val, weight: t.Val, bias: t.Val) -> t.Val:
            return t.fma(t.fma(value, factor, shift), weight, bias)

        sweep.store(normalized, centred, gamma, beta, into=y)
