"""c[m, n] = sum over k of a[m, k] × w[n, k] + bias[n], for 4-bit weights with a scale for each group along k.

| `weights` | w[n, k] | The tensors are those of |
|---|---|---|
| `int4` | (b[n, k] - 8) × scales[n, k // group], for unsigned b | compressed-tensors' `pack-quantized` |
| `int4` with `zeros` | The 8 is bits 4 × (n % 8) and up of zeros[n // 8, k // group] | the same, when not symmetric |
| `mxfp4` | b[n, k] × scales[n, k // 32], for e2m1 and e8m0 | gpt-oss's `blocks` and `scales` |

b is passed as bytes, with the even k in the low nibble. A scale, and then each weight, is rounded to the type of a.

A NaN in a reaches only its row of c, and one in the scales only its column. Any size may be 0, and with k = 0 the sum
is 0.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from catalog.gemm.splitting import SplitSpec, Tiles
from wavesmith import tile as t

MX_GROUP = 32
MIDDLE = 8
"""The zero point of symmetric weights."""
TO_A_WORD = 8


@dataclass(frozen=True, kw_only=True)
class Spec(SplitSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of a, c, the bias and int4's scales.")
    weights: Literal["int4", "mxfp4"] = t.param("int4", doc="The format of b and its scales.")
    group: int = t.param(128, power_of_two=True, minimum=32, maximum=1024, doc="The weights that share a scale.")
    zeros: bool = t.param(False, doc="Takes a zero point for each scale, after the scales.")
    bias: bool = t.param(False, doc="Takes a bias, last, and adds it to every row.")
    interleaved: bool = t.param(False, tuning=True, doc="Reorders a along k to suit the weights, for a small m.")
    pieces: int = t.param(
        1, power_of_two=True, maximum=16, tuning=True, doc="Of a step. Each is dequantised while the last multiplies."
    )
    ahead: int = t.param(1, minimum=1, maximum=2, tuning=True, doc="Steps by which the scales are loaded early.")
    stream: bool = t.param(False, tuning=True, doc="b is read once, so the caches should not keep it.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.weights == "mxfp4" and (self.zeros or self.group != MX_GROUP):
            raise t.SpecError(f"needs a group of {MX_GROUP} and no zeros for mxfp4.", "weights")
        if self.tile.k & (self.tile.k - 1) or self.tile.k < 32 * self.pieces:
            raise t.SpecError("needs a tile.k that is a power of two, and at least 32 for each piece.", "tile")


class ByGroup:
    """Scales or zero points, loaded one or two steps before they are used. ptxas sinks a load to the end of its step,
    so a conversion that follows at once would wait for it."""

    def __init__(
        self, load: Callable[[t.Index], t.Tile], convert: Callable[[t.Tile], t.Tile], start: t.Index, spec: Spec
    ) -> None:
        self._loaded, self._convert, self._step = t.Lookahead(load, start), convert, spec.tile.k
        self._ready = t.variable(self._take(start)) if spec.ahead == 2 else None

    def _take(self, depth: t.Index) -> t.Tile:
        return self._convert(self._loaded.advance(depth + self._step))

    def enter(self, depth: t.Index) -> t.Tile:
        return self._take(depth) if self._ready is None else self._ready

    def leave(self, depth: t.Index) -> None:
        if self._ready is not None:
            self._ready.assign(self._take(depth + self._step))


def kernel(spec: Spec) -> None:
    tile, group, is_mx = spec.tile, spec.group, spec.weights == "mxfp4"
    m, n = t.size("m", tile=tile.m), t.size("n", tile=tile.n, multiple=8)
    k = t.size("k", tile=max(tile.k, group), multiple=group)
    a, b = t.reads("a", spec.dtype, m, k, align=8), t.reads("b", "f4e2m1" if is_mx else "u4", n, k, align=32)
    c = t.writes("c", spec.dtype, m, n, align=8)
    scales = t.reads("scales", "f8e8m0" if is_mx else spec.dtype, n, k // group)
    zeros = t.reads("zeros", "i32", n // TO_A_WORD, k // group) if spec.zeros else None
    epilogue = t.Epilogue(bias=t.reads("bias", spec.dtype, n, align=8) if spec.bias else None)
    tiles = Tiles(spec, m, n, k)
    groups, piece = max(1, tile.k // group), tile.k // spec.pieces

    def multiply(_: t.Index, row: t.Val, column: t.Val, depths: t.Span) -> list[t.Tile]:
        # Waves stand side by side, so that no two dequantise the same weights.
        product = t.Product(tile.m, tile.n, tile.k, spec.dtype, across=spec.threads, side=spec.side, in_registers=1)
        layout = product.operand_layout(1, b.dtype)
        order = t.Interleaving(layout) if spec.interleaved else None
        stored = order.layout if order else layout
        grouped = t.reshape(t.full(stored, 0), (tile.n * groups, tile.k // groups))  # A row for each group of a step.

        def ordered(weights: t.Tile) -> t.Tile:
            return order.reordered(weights) if order else weights

        def by_weight(values: t.Tile) -> t.Tile:
            return ordered(t.reshape(t.full(grouped, values), (tile.n, tile.k)))

        def operands(depth: t.Index) -> list[t.Window]:
            weights = b.window(column, depth, shape=(tile.n, tile.k)).streamed(spec.stream)
            return [a.window(row, depth, shape=(tile.m, tile.k)).ragged(spec.ragged), weights]

        def load_scales(depth: t.Index) -> t.Tile:
            return scales.window(column, depth // group, shape=(tile.n, groups)).as_row().T.load(grouped)

        def load_zeros(depth: t.Index) -> t.Tile:
            def place(index: t.Val, _: t.Val) -> tuple[list[t.Index], t.Val]:
                word, at = (column + index // groups) // TO_A_WORD, depth // group + index % groups
                return [word, at], (word < n // TO_A_WORD) & (at < k // group)

            assert zeros
            return zeros.gather((tile.n * groups, 1), place).load(grouped)

        def zero_points(words: t.Tile) -> t.Tile:
            points: t.Tile = (words >> t.indices(grouped, 0) // groups % TO_A_WORD * 4).to("u4")
            return points

        epilogue.prefetch(row, column, (tile.m, tile.n))
        total = product.accumulator()
        by_group = [ByGroup(load_scales, lambda each: each.to(spec.dtype), depths.start, spec)]
        by_group += [ByGroup(load_zeros, zero_points, depths.start, spec)] if zeros else []
        for depth, (a_tile, b_tile) in t.pipeline(operands, *depths, tile.k):
            codes = ordered(b_tile.load(stored))
            activations = order.staged(a_tile) if order else a_tile
            terms = [codes, *(by_weight(each.enter(depth)) for each in by_group)]
            for start in range(0, tile.k, piece):
                some, factors, *points = (each.part(1, start, piece) for each in terms)
                weights = t.dequantize(some, factors, points[0] if points else 0 if is_mx else MIDDLE)
                total.mma(activations.part(1, start, piece), weights)
            for each in by_group:
                each.leave(depth)
        return [total]

    def finish(_: t.Index, row: t.Val, column: t.Val, total: t.Tile) -> None:
        epilogue.store(total, c.window(row, column, shape=total.shape))

    loaded, traffic = (2 * tile.m + tile.n // 2) * tile.k, 2 * m * (n + k) + n * k // 2
    tiles.launch(multiply, finish, spec.dtype, traffic, loaded=loaded, requested=None)
