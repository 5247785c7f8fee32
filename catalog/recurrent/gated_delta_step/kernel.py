"""One token for each sequence b, and for each head h, with S = state[slots[b], h] of (value_dim, key_dim):

    S ← S × exp(g),   S ← S + sigmoid(b) (v - S k̂) k̂ᵀ,   out = scale × S q̂

g = -exp(a_log[h]) × softplus(a + dt_bias[h]) is one number, or with `per_channel` one for each column of S.
x̂ = x / √(x · x + 10⁻⁶). Head h reads the q and k of key head h // (heads / key_heads). Arithmetic is in f32.

A sequence whose slot is outside the state, such as -1, is skipped, and its out is not written. No two sequences may
have the same slot. A NaN reaches no other sequence. Any size may be 0.
"""

from dataclasses import dataclass

from catalog.recurrent.delta import DeltaSpec, Inputs, inverse_norm
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(DeltaSpec):
    threads: int = t.param(128, power_of_two=True, minimum=64, maximum=1024, tuning=True, doc="Of a workgroup.")


def kernel(spec: Spec) -> None:
    batch, dim = t.size("batch"), spec.key_dim
    given = Inputs(spec, batch, batch)
    out = t.writes("out", spec.dtype, batch, given.heads, spec.value_dim)
    scale = t.scalar("scale", "f32", default=dim**-0.5)
    moved = 8 * spec.rows * dim
    cost = t.Cost(pieces=given.workgroups, steps=2, outside=moved, traffic=given.workgroups * moved)

    @t.launch(given.workgroups, threads=spec.threads, cost=cost)
    def step() -> None:
        sequence, head, channel = given.place()
        slot, layout = t.uniform(given.slots[sequence]), t.blocked((spec.rows, dim), 4)

        def row(tensor: t.Tensor, head: t.Val) -> t.Tile:
            return tensor.window(sequence, head, 0, shape=(1, 1, dim)).load(layout).to("f32")

        def column(tensor: t.Tensor) -> t.Window:
            return tensor.window(sequence, head, channel, shape=(1, 1, spec.rows)).T

        with t.when(t.within(slot, given.capacity)):
            kept = given.state_rows(slot, head, channel).streamed()
            state = kept.load(layout)
            q, k = (row(each, head // given.group) for each in (given.q, given.k))
            v, beta = column(given.v).load(layout).to("f32"), t.sigmoid(given.b[sequence, head].to("f32"))
            if spec.per_channel:
                biased = row(given.a, head) + given.dt_bias.window(head, 0, shape=(1, dim)).load(layout)
            else:
                biased = t.full(q, given.a[sequence, head].to("f32") + given.dt_bias[head])
            q, k = (each * inverse_norm(t.reduce(each, "sum", weights=each)) for each in (q, k))
            state = state * t.exp2(given.log2_decay(biased, head))
            state = t.fma((v - t.reduce(state, "sum", weights=k)) * beta, k, state)
            kept.store(state)
            column(out).store(t.reduce(state, "sum", weights=q, group=dim) * scale)
