"""y[m, n] = x[m, n] / √(mean over n of x[m, n]² + eps) × gamma[n] × silu(z[m, n])

With the scalar `sigmoid` set to 1, the gate is sigmoid(z) in place of silu(z), as it is after KDA.

m may be given as any leading dimensions that two strides describe, such as (tokens, heads) of a fused projection. y may
be x or z. A NaN in x makes its row NaN, and one in z its element. No row affects another. Any size may be 0.
"""

from catalog.row.common import Rows, RowSpec
from wavesmith import tile as t

Spec = RowSpec


def kernel(spec: Spec) -> None:
    rows = Rows(spec, shortest=0)
    x, z, gamma = rows.matrix(t.reads, "x"), rows.matrix(t.reads, "z"), rows.weights("gamma")
    y = rows.matrix(t.writes, "y", in_place=(x, z))
    eps, sigmoid = t.scalar("eps", "f32", default=1e-6), t.scalar("sigmoid", "i32", default=0)

    @rows.launch(x)
    def gated_norm(sweep: t.RowSweep) -> None:
        kept, gates = sweep.keep(x), sweep.keep(z)
        factor = t.rsqrt(rows.mean(sweep.reduce("sum", lambda value: value * value, kept)) + eps)

        def gated(value: t.Val, gate: t.Val, weight: t.Val) -> t.Val:
            return value * factor * weight * (t.sigmoid(gate) * t.where(sigmoid != 0, 1.0, gate))

        sweep.store(gated, kept, gates, gamma, into=y)
