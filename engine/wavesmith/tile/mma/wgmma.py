"""Hopper's wgmma, which four warps start together. It reads shared memory by itself, and runs behind them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product as pairs

from wavesmith.errors import WavesmithError
from wavesmith.ir import Value
from wavesmith.spec import SpecError
from wavesmith.targets.layout import Layout, core, steps
from wavesmith.targets.matrix import MATRIX_INSTRUCTIONS, MatrixInstruction
from wavesmith.tile.core.context import current, effect, emit, state
from wavesmith.tile.core.control import wave_id
from wavesmith.tile.core.lanes import assemble
from wavesmith.tile.core.values import Val, literal, raw
from wavesmith.tile.layout.layouts import linear
from wavesmith.tile.layout.tiles import Tile, TileVar
from wavesmith.tile.memory.arena import Use
from wavesmith.tile.memory.rearranging import rearrange
from wavesmith.tile.memory.shared import ACCESS, SharedTile
from wavesmith.tile.mma.base import Factor, Sharing, multiplying

_SWIZZLE_MODES = {128: 1, 64: 2, 32: 3}


def _tie(total: TileVar) -> None:
    for part in total.parts:
        part.assign(Val(emit("wgmma.tie", part.value)))


@dataclass(frozen=True)
class _Group:
    owner: TileVar
    buffers: Sequence[Value]

    def wait(self, later: int) -> None:
        effect("wgmma.wait", pending=later)

    def collect(self) -> None:
        _tie(self.owner)

    def retire(self) -> None:
        state(Use([buffer for buffer in self.buffers if current().builder.sees(buffer)]))


class Wgmma:
    def __init__(self, sharing: Sharing) -> None:
        self._sharing = sharing

    def held_layout(self, operand: int, depth: int) -> None:
        return None

    def multiply(self, total: TileVar, a: Factor, b: Factor, *, zeros: bool) -> _Group:
        sharing, launch = self._sharing, current()
        instruction, down, across = sharing.instruction, len(sharing.origins(0)), len(sharing.origins(1))
        turn = -1 if sharing.flipped else 1
        if isinstance(b, Tile) or (sharing.flipped and isinstance(a, Tile)):
            raise WavesmithError(
                f"on {launch.arch.name}, only the first operand of a product of 64 rows or more can be in registers."
            )
        count = a.shape[1] // instruction.k
        if isinstance(a, Tile):
            instruction = MATRIX_INSTRUCTIONS[instruction.name.replace("_shared", "_registers")]
            lefts = self._register_operands(a, instruction)
        else:
            lefts = self._descriptors(a, 0)
        rights = self._descriptors(b, 1)
        transposes = {
            name: 1 - factor.inner
            for name, factor in zip(("transpose_a", "transpose_b"), [a, b][::turn], strict=True)
            if isinstance(factor, SharedTile) and factor.itemsize == 2
        }
        if zeros:
            for part in total.parts:
                part.assign(Val(emit("wgmma.blank", type=part.value.type)))
        elif total.parts[0].value.op and not launch.pending.writes(total):
            _tie(total)
        with multiplying():
            effect("wgmma.fence")
            for index, row, column in pairs(range(count), range(down), range(across)):
                part, keep = total.parts[row * across + column], literal(not zeros or index > 0)
                operands = *[lefts[row * count + index], rights[column * count + index]][::turn], part.value, keep
                part.assign(Val(launch.builder.value(f"mma.{instruction.name}", *operands, type=None, **transposes)))
            effect("wgmma.commit")
        # The next iteration of a loop would overwrite an operand's registers.
        launch.pending.waits += isinstance(a, Tile)
        return _Group(total, [factor.buffer for factor in (a, b) if isinstance(factor, SharedTile)])

    def _register_operands(self, a: Tile, instruction: MatrixInstruction) -> list[Value]:
        fragment, rows = instruction.a, instruction.m
        assert fragment
        repeats = steps(1, instruction.k, core(a.shape[1])) + steps(0, rows, rows * self._sharing.repeats[0])
        waves = tuple((basis[0], 0) for basis in self._sharing.layout.waves)
        tile = rearrange(a, Layout(a.shape, fragment.registers + repeats, fragment.lanes, waves))
        held = dict(zip(tile.layout.register_coordinates, tile.registers, strict=True))
        places = pairs(self._sharing.origins(0), range(0, a.shape[1], instruction.k))
        values = [
            assemble([held[top + at[0], left + at[1]] for at in fragment.register_coordinates]) for top, left in places
        ]
        return [Val(emit("wgmma.tie", Val(value).bits("i32").value)).bits(a.dtype).value for value in values]

    def _descriptors(self, tile: SharedTile, operand: int) -> list[Value]:
        """For each of this warpgroup's fragments, by row and then by k."""
        if tile.panel not in _SWIZZLE_MODES or (tile.inner == 0 and tile.itemsize != 2):
            raise SpecError(
                "wgmma needs rows of 32 bytes or more in shared memory, and 8-bit operands that run along k."
            )
        sharing = self._sharing
        own = len(sharing.fragment.waves)
        groups = [tile.unswizzled((basis[operand], 0)) for basis in self._sharing.layout.waves[own:]]
        if all(group == core(group) for group in groups):
            start = linear([0] * own + groups, index=wave_id).varying
        else:
            start = sum((wave_id() >> bit & 1) * group for bit, group in enumerate(groups, own))
        start += (corner := tile.unswizzled(tile.origin))
        between_panels = tile.panel * tile.whole[1] if tile.inner == 0 else ACCESS
        fields = between_panels // ACCESS << 16 | 8 * tile.panel // ACCESS << 32 | _SWIZZLE_MODES[tile.panel] << 62
        first = Val(emit("wgmma.describe", tile.buffer, raw(start), fields=fields - (fields >> 63 << 64)))
        first += tile.base // ACCESS
        # One instruction reads whole panels, or a piece of one.
        rows, columns = sharing.fragment.shape[operand], tile.panel // tile.itemsize
        if tile.inner == 0 and rows != core(rows) and (tile.origin[0] % columns or rows % columns):
            raise SpecError(f"wgmma cannot read {rows} rows of a tile that is stored in panels of {columns}.")
        places = pairs(sharing.origins(operand), range(0, tile.shape[1], sharing.instruction.k))
        offsets = (tile.unswizzled((tile.origin[0] + row, tile.origin[1] + depth)) - corner for row, depth in places)
        return [raw(first + offset // ACCESS) for offset in offsets]
