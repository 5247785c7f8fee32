"""What the gated delta rule's prefill and decode step share: their parameters, their arguments and the gates."""

from dataclasses import dataclass
from typing import Literal

from wavesmith import tile as t

NORM_EPS = 1e-6
"""Under the root of the L2 norms of q and k. Every model uses this value."""


@dataclass(frozen=True, kw_only=True)
class DeltaSpec(t.BaseSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of q, k, v, a, b and out. The state is f32.")
    key_dim: int = t.param(128, power_of_two=True, minimum=64, maximum=128, doc="The length of a query or key head.")
    value_dim: int = t.param(128, multiple=64, minimum=64, maximum=512, doc="The length of a value head.")
    per_channel: bool = t.param(False, doc="KDA: each key channel has its own decay, so a and dt_bias end in key_dim.")
    lower_bound: float | None = t.param(
        None, unnamed=(None,), doc="Makes the log decay lower_bound × sigmoid(exp(a_log) × (a + dt_bias))."
    )
    rows: int = t.param(
        64, power_of_two=True, minimum=8, tuning=True, doc="Value channels of one head's state that a workgroup keeps."
    )
    lanes: int = t.param(
        32,
        power_of_two=True,
        minimum=8,
        maximum=32,
        tuning=True,
        doc="That share a row of the state in a token's step.",
    )

    def __post_init__(self) -> None:
        if self.value_dim % self.rows:
            raise t.SpecError(f"rows must divide value_dim, which is {self.value_dim}.", "rows")
        if self.lower_bound is not None and not self.lower_bound < 0:
            raise t.SpecError(f"a log decay's lower_bound is negative, not {self.lower_bound}.", "lower_bound")


class Inputs:
    """Declares the arguments from q to slots."""

    def __init__(self, spec: DeltaSpec, tokens: t.Size, sequences: t.Size) -> None:
        self.spec, self.heads, key_heads = spec, t.size("heads"), t.size("key_heads")
        self.capacity = t.size("capacity")
        self._group = self.heads // t.maximum(key_heads, 1)
        t.require(self._group * key_heads == self.heads, "key_heads must divide heads")
        channels = (spec.key_dim,) if spec.per_channel else ()
        self.q, self.k = (t.reads(name, spec.dtype, tokens, key_heads, spec.key_dim, align=8) for name in "qk")
        self.v = t.reads("v", spec.dtype, tokens, self.heads, spec.value_dim, align=8)
        self.a = t.reads("a", spec.dtype, tokens, self.heads, *channels, align=8 if channels else 1)
        self.b = t.reads("b", spec.dtype, tokens, self.heads)
        self.a_log = t.reads("a_log", "f32", self.heads)
        self.dt_bias = t.reads("dt_bias", "f32", self.heads, *channels, align=4 if channels else 1)
        self.state = t.updates(
            "state", "f32", self.capacity, self.heads, spec.value_dim, spec.key_dim, align=4, dense=2
        )
        self.slots = t.reads("slots", "i32", sequences)
        self.parts = spec.value_dim // spec.rows
        self.workgroups = sequences * self.heads * self.parts
        """One for each `rows` of each state."""

    def place(self) -> tuple[t.Val, t.Val, t.Val]:
        """This workgroup's sequence, head and first value channel."""
        whole = t.block_id() // self.parts
        sequence, head = t.quotient_and_remainder(whole, self.heads)
        return sequence, head, t.block_id() % self.parts * self.spec.rows

    def key_head(self, head: t.Val) -> t.Val:
        return t.quotient(head, t.maximum(self._group, 1))

    def rate(self, head: t.Val) -> t.Val:
        return t.exp(self.a_log[head])

    def log2_decay(self, biased: t.Kind, rate: t.Val) -> t.Kind:
        """Of a + dt_bias."""
        if self.spec.lower_bound is not None:
            return t.sigmoid(biased * rate) * (self.spec.lower_bound * t.LOG2_E)
        return _softplus(biased) * (rate * -t.LOG2_E)


def _softplus(x: t.Kind) -> t.Kind:
    # 1 + small would round away the slow decays, which act over thousands of tokens.
    small = t.exp(-abs(x))
    series = small * t.fma(small, t.fma(small, 1 / 3, -0.5), 1.0)
    return t.maximum(x, 0.0) + t.where(small < 1 / 64, series, t.log(small + 1.0))


def inverse_norm(sum_of_squares: t.Tile) -> t.Tile:
    return t.rsqrt(sum_of_squares + NORM_EPS)
