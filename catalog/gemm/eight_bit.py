"""The main loop of a product of fp8 or int8 matrices, which may have a scale for each 128-wide block."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from catalog.gemm.common import mover
from catalog.gemm.gating import GatedSpec
from wavesmith import tile as t

BLOCK = 128


def check_blocks(spec: GatedSpec) -> None:
    if BLOCK % spec.tile.k and spec.tile.k % BLOCK:
        raise t.SpecError(f"needs a tile.k that divides {BLOCK}, which one scale covers, or is a multiple.", "tile")


def column_multiple(spec: GatedSpec, blocked: bool) -> int:
    """The ups must start a block of their own."""
    return BLOCK if blocked and spec.gated == "halves" else 8


@dataclass(frozen=True, eq=False)
class EightBit:
    """`scales` are the block scales of a and b, if they have any. b and its scales may have a dimension of experts."""

    spec: GatedSpec
    dtype: str
    a: t.Tensor
    b: t.Tensor
    scales: Sequence[t.Tensor] = ()
    ragged: int = 1

    @property
    def stepwise(self) -> bool:
        """Each K block's product is added apart when it has its own scales, or the instruction's sum would drift."""
        return bool(self.scales) or (self.dtype == "fp8" and t.target().has("short_fp8_sums"))

    @property
    def efficiency(self) -> float:
        """A warpgroup that waits for each product leaves the matrix units idle, unless another shares them."""
        return 1 if not self.stepwise else 0.55 if self.spec.threads * max(self.spec.resident, 1) <= 128 else 0.85

    def multiply(self, row: t.Val, firsts: Sequence[t.Val], depths: t.Span, *expert: t.Index) -> list[t.Tile]:
        """The sums of a's rows from `row`, by b's from each of `firsts`, in panels."""
        spec, tile, stepwise, k = self.spec, self.spec.tile, self.stepwise, cast("t.Size", self.a.shape[1])
        # One product must not straddle two blocks.
        width, deep = (math.gcd(side, BLOCK) if stepwise else side for side in (spec.width, tile.k))
        panels = [(load, start) for load in range(len(firsts)) for start in range(0, spec.width, width)]
        slices, ones = range(0, tile.k, deep), [1] * len(expert)

        def operands(depth: t.Index) -> list[t.Window]:
            weights = [self.b.window(*expert, first, depth, shape=(*ones, spec.width, tile.k)) for first in firsts]
            left = self.a.window(row, depth, shape=(tile.m, tile.k)).ragged(self.ragged)
            return [left, *(each.streamed(spec.stream) for each in weights)]

        def block_scales(tensor: t.Tensor, first: t.Index, rows: int, offset: int, *outer: t.Index) -> t.Lookahead:
            def load(depth: t.Index) -> t.Tile:
                if t.target().has("buffer"):
                    shape = *[1] * len(outer), rows, 1
                    return tensor.window(*outer, first, (depth + offset) // BLOCK, shape=shape).load(product)

                # Elsewhere masks would take registers that the widest tile cannot spare.
                def place(down: t.Val, _: t.Val) -> tuple[list[t.Index], t.Size]:
                    at = zip((first + down, (depth + offset) // BLOCK), tensor.shape[-2:], strict=True)
                    return [*outer, *(t.minimum(index, end - 1) for index, end in at)], k > 0

                return tensor.gather((rows, 1), place).load(product)

            return t.Lookahead(load, depths.start)

        move = mover(self.a) if spec.stream else None
        product = t.Product(tile.m, width, deep, self.dtype, side=spec.side)
        totals = {panel: t.variable(t.full(product, 0.0)) if stepwise else product.accumulator() for panel in panels}
        if self.scales:
            rows = {at: block_scales(self.scales[0], row, tile.m, at) for at in slices}
            columns = {
                (at, load, start): block_scales(self.scales[1], (firsts[load] + start) // BLOCK, 1, at, *expert)
                for at in slices
                for load, start in panels
            }
        for depth, (a_tile, *b_tiles) in t.pipeline(operands, *depths, tile.k):
            for (load, _), total in () if stepwise else totals.items():
                cast("t.Accumulator", total).mma(a_tile, b_tiles[load])
            for at in slices if stepwise else ():
                row_scale = rows[at].advance(depth + tile.k, move) if self.scales else None
                for (load, start), total in totals.items():
                    scale = row_scale
                    if scale is not None:
                        scale = scale * columns[at, load, start].advance(depth + tile.k, move)
                    factors = a_tile.part(1, at, deep), b_tiles[load].part(0, start, width).part(1, at, deep)
                    term = product.multiply(*factors).to("f32")
                    total.assign(total + term if scale is None else t.fma(term, scale, total))
        return spec.paired(list(totals.values()))
