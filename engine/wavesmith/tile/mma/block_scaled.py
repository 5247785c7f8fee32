"""AMD's block-scaled MFMA and WMMA. A scale covers 32 neighbours along k, so k keeps the instruction's own order."""

from collections.abc import Sequence
from itertools import product as pairs

from wavesmith.targets.layout import Layout
from wavesmith.targets.matrix import BLOCK, SCALE
from wavesmith.tile.core.context import emit
from wavesmith.tile.core.control import pin
from wavesmith.tile.core.values import Val
from wavesmith.tile.layout.tiles import Tile, TileVar, full
from wavesmith.tile.memory.rearranging import rearrange
from wavesmith.tile.mma.base import Factor, Sharing, in_registers, multiplying
from wavesmith.tile.mma.scales import placed


class BlockScaled:
    """With no scales it takes ones, for fp4, which no other instruction multiplies."""

    def __init__(self, sharing: Sharing) -> None:
        assert sharing.instruction.scales
        self._sharing, self._scales = sharing, sharing.instruction.scales.layout

    def operand_layout(self, operand: int, depth: int, stored: str = "", given: Sequence[Factor] = ()) -> Layout:
        return self._sharing.extended(self._sharing.operand(operand).layout, operand, depth)

    def multiply(self, total: TileVar, a: Factor, b: Factor, scales: Sequence[Factor], *, zeros: bool) -> None:
        sharing, depth, step = self._sharing, a.shape[1], self._sharing.instruction.k
        factors, blocks = [], []
        pin()  # Or LLVM sinks the loads of the next step's scales below the multiplies, and waits for them at once.
        for operand, factor in enumerate((a, b)):
            layout = sharing.extended(self._scales, operand, depth // BLOCK)
            blocks.append(placed(scales[operand], layout) if scales else full(layout, 1.0, SCALE))
            factors.append(
                rearrange(factor, self.operand_layout(operand, depth)) if isinstance(factor, Tile) else factor
            )
        for start in range(0, depth, step):
            sides = []
            for operand, (factor, scale) in enumerate(zip(factors, blocks, strict=True)):
                tile = in_registers(factor.part(1, start, step), self.operand_layout(operand, step))
                values = sharing.fragments(tile, sharing.operand(operand).layout, operand)
                held = sharing.fragments(scale.part(1, start // BLOCK, step // BLOCK), self._scales, operand)
                sides.append(list(zip(values, held, strict=True)))
            with multiplying():
                for part, both in zip(total.parts, pairs(*sides), strict=True):
                    values, held = map(list, zip(*both[:: -1 if sharing.flipped else 1], strict=True))
                    part.assign(Val(emit(f"mma.{sharing.instruction.name}", *values, part.value, *held)))
