"""Hopper's wgmma, which four warps start together. It reads shared memory by itself, and runs behind them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product as pairs

from wavesmith.dtypes import BITS
from wavesmith.ir import Value
from wavesmith.spec import SpecError
from wavesmith.targets.layout import Basis, Layout, core, log2, steps
from wavesmith.targets.matrix import MATRIX_INSTRUCTIONS
from wavesmith.tile.core.context import current, effect, emit, state
from wavesmith.tile.core.control import barrier, wave_id
from wavesmith.tile.core.values import Val, literal, raw
from wavesmith.tile.layout.layouts import blocked, linear
from wavesmith.tile.layout.tiles import Tile, TileVar
from wavesmith.tile.memory.arena import Use
from wavesmith.tile.memory.rearranging import rearrange
from wavesmith.tile.memory.shared import ACCESS, SharedTile, publish, shared_tile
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


def _staged(tile: Tile) -> SharedTile:
    barrier()  # In a loop, other threads' multiplies may still be reading the last iteration's.
    staged = shared_tile(tile.dtype, tile.shape)
    staged.store(tile)
    publish()
    return staged


class Wgmma:
    """Only the instruction's own first operand can come from registers. A register tile for the other is staged.

    `both` says that each operand will come in registers, which frees the order of k.
    """

    def __init__(self, sharing: Sharing, *, both: bool = False) -> None:
        self._sharing, self._both, self._first = sharing, both, int(sharing.flipped)
        self._from_registers = MATRIX_INSTRUCTIONS[sharing.instruction.name.replace("_shared", "_registers")]

    def operand_layout(self, operand: int, depth: int, stored: str, given: Sequence[Factor] = ()) -> Layout:
        # Four lanes share a row. Where the order is free each takes 8 neighbours, and whoever stages takes all 32.
        if operand != self._first:
            return blocked((self._sharing.layout.shape[operand], depth), 32 if self._both else 128 // BITS[stored])
        layout = self._sharing.extended(self._from_registers.a.layout, operand, depth)
        if not self._both or core(depth) < 32:
            return layout
        lanes, rows = steps(1, 8, 32), tuple(basis for basis in layout.registers if basis[0])
        registers = steps(1, 1, 8) + steps(1, 32, core(depth)) + rows
        return replace(layout, registers=registers, lanes=lanes + layout.lanes[2:])

    def _reordered(self, a: Tile, b: Tile) -> list[Factor]:
        """The same product, with k in the order that leaves the instruction's first operand where it is."""
        have, wanted = (a, b)[self._first].layout.lanes, self._from_registers.a.layout.lanes
        order = [basis for basis in steps(1, 1, core(a.shape[1])) if basis not in have[:2]]
        if have[2:] != wanted[2:] or len(order) + 2 != log2(core(a.shape[1])):
            return [a, b]
        order[log2(wanted[0][1]) : log2(wanted[0][1])] = have[:2]

        def move(basis: Basis) -> Basis:
            return basis[0], sum(1 << bit for bit, (_, step) in enumerate(order) if basis[1] & step)

        return [Tile(tile.layout.mapped(tile.shape, move), tile.registers) for tile in (a, b)]

    def multiply(self, total: TileVar, a: Factor, b: Factor, scales: Sequence[Factor], *, zeros: bool) -> _Group:
        sharing, launch, first = self._sharing, current(), self._first
        down, across, turn = len(sharing.origins(0)), len(sharing.origins(1)), -1 if sharing.flipped else 1
        factors = self._reordered(a, b) if isinstance(a, Tile) and isinstance(b, Tile) else [a, b]
        a, b = (_staged(each) if isinstance(each, Tile) and at != first else each for at, each in enumerate(factors))
        held = isinstance(factors[first], Tile)
        instruction = self._from_registers if held else sharing.instruction
        count = a.shape[1] // instruction.k
        lefts, rights = (
            self._register_operands(factor) if isinstance(factor, Tile) else self._descriptors(factor, operand)
            for operand, factor in enumerate((a, b))
        )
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
        launch.pending.waits += held
        return _Group(total, [factor.buffer for factor in (a, b) if isinstance(factor, SharedTile)])

    def _register_operands(self, a: Tile) -> list[Value]:
        sharing, fragment = self._sharing, self._from_registers.a.layout
        tile = rearrange(a, sharing.extended(fragment, self._first, a.shape[1]))
        values = sharing.fragments(tile, fragment, self._first)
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
