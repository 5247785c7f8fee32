"""Activations, and gated ones such as SwiGLU, fused into a product.

A gated product has twice as many rows of b as columns of c. Its tiles are counted in rows of b, and their sums reach
the epilogue with each gate beside its up, however b is stored.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from catalog.gemm.common import TiledSpec
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class GatedSpec(TiledSpec):
    activation: Literal["none", "relu", "gelu", "silu", "clamped_silu"] = t.param(
        "none",
        unnamed=("none",),
        doc="Applied after the bias. GELU is the tanh form. clamped_silu is gpt-oss's SwiGLU, and needs `gated`.",
    )
    gated: Literal["none", "halves", "interleaved"] = t.param(
        "none",
        unnamed=("none", "halves"),
        doc="c = activation(gate) × up, and b has 2n rows: all the gates and then all the ups, or each in turn.",
    )
    stream: bool = t.param(False, tuning=True, doc="b is read once, so the caches should not keep it.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.activation == "clamped_silu" and self.gated == "none":
            raise t.SpecError("needs `gated` for clamped_silu, which clamps both a gate and an up.", "activation")
        if self.gated != "none" and self.tile.n % 16:
            raise t.SpecError("needs a tile.n that is a multiple of 16, since gates take half of it.", "tile")

    @property
    def width(self) -> int:
        """The rows of b that one load of a tile takes."""
        return self.tile.n // 2 if self.gated == "halves" else self.tile.n

    def product(self, dtype: str) -> t.Product:
        return t.Product(self.tile.m, self.width, self.tile.k, dtype, side=self.side)

    def columns(self, multiple: int) -> tuple[t.Size, t.Size]:
        """Declares n, the columns of c. Gives it, and the rows of b."""
        if self.gated == "none":
            return (n := t.size("n", tile=self.tile.n, multiple=multiple)), n
        n = t.size("n", tile=self.tile.n // 2, multiple=multiple, maximum=2**29)
        return n, 2 * n

    def firsts(self, column: t.Val, n: t.Size) -> list[t.Val]:
        """The row of b at which each of a tile's loads starts. Gates past the last are ups, whose sums go unused."""
        return [column // 2, column // 2 + n] if self.gated == "halves" else [column]

    def paired(self, sums: Sequence[t.Tile]) -> list[t.Tile]:
        """The tile's panels, from those of each load in turn. Both loads' are laid out alike, so nothing moves."""
        if self.gated != "halves":
            return list(sums)
        half = len(sums) // 2
        return [t.join(gate, up) for gate, up in zip(sums[:half], sums[half:], strict=True)]

    def place(self, column: t.Val, total: t.Tile) -> tuple[t.Val, tuple[int, int]]:
        """The first column and the shape of what these sums become in c."""
        height, width = total.shape
        return (column, (height, width)) if self.gated == "none" else (column // 2, (height, width // 2))

    def epilogue(self, **terms: Any) -> t.Epilogue:
        """Declares the scalars that the activation takes."""
        if self.gated == "none":
            return t.Epilogue(activation=self.activation, **terms)
        return t.Epilogue(gate=_gate(self.activation), halves=self.gated == "halves", **terms)


def _gate(activation: str) -> Callable[[t.Tile, t.Tile], t.Tile]:
    if activation != "clamped_silu":
        return lambda gate, up: t.ACTIVATIONS[activation](gate) * up
    alpha, beta = t.scalar("alpha", "f32", default=1.702), t.scalar("beta", "f32", default=1.0)
    limit = t.scalar("limit", "f32", default=7.0)

    def clamped(gate: t.Tile, up: t.Tile) -> t.Tile:
        # minimum() and maximum() would turn a NaN into the limit.
        gate = t.where(gate > limit, limit, gate)
        up = t.where(up > limit, limit, t.where(up < -limit, -limit, up))
        return gate * t.sigmoid(gate * alpha) * (up + beta)

    return clamped
