"""AMD's MFMA and WMMA, which take both operands from registers and finish in order with the other instructions."""

from collections.abc import Sequence
from itertools import product as pairs

from wavesmith.dtypes import BITS
from wavesmith.ir import Value
from wavesmith.targets.layout import Basis, Layout, core, steps
from wavesmith.tile.core.context import current, emit
from wavesmith.tile.core.lanes import Lane, chunks, lanes_of
from wavesmith.tile.core.values import Val, literal
from wavesmith.tile.layout.tiles import Tile, TileVar
from wavesmith.tile.memory.rearranging import rearrange
from wavesmith.tile.memory.shared import ACCESS, SharedTile
from wavesmith.tile.mma.base import Factor, Sharing, in_registers, multiplying


def _fragments(tile: Tile, width: int) -> list[Value]:
    """By row and then by k. The last of a row is filled up with zeros."""
    rows: dict[int, list[Lane]] = {}
    for (row, _), register in zip(tile.layout.register_coordinates, tile.registers, strict=True):
        rows.setdefault(row, []).append(register)
    padding = lanes_of(literal(0, tile.dtype)) * spare if (spare := -len(rows[0]) % width) else []
    return [value for _, held in sorted(rows.items()) for value in chunks(held + padding, width)]


class FromRegisters:
    def __init__(self, sharing: Sharing) -> None:
        self._sharing = sharing

    def operand_layout(self, operand: int, depth: int, stored: str, given: Sequence[Factor] = ()) -> Layout:
        lanes, arch = self._depth_lanes(depth, stored, given), current().arch
        if lanes == ((0, 32), (0, 64)) and not given and BITS[self._sharing.instruction.dtypes[0]] == 16:
            # With 32 banks, lanes l and l + 20 read the other operand together, and meet if they are 64 bytes apart.
            lanes = lanes[::-1] if arch.lds_bank_bytes == 128 else lanes
        return self._layout(operand, depth, lanes)

    def multiply(self, total: TileVar, a: Factor, b: Factor, scales: Sequence[Factor], *, zeros: bool) -> None:
        instruction, factors, depth = self._sharing.instruction, (a, b), a.shape[1]
        lanes = self._depth_lanes(depth, a.dtype, factors)
        # One slice of k at a time, so that few operands are live.
        step = max([instruction.k, *(2 * basis[1] for basis in lanes)])
        read = [at for at, factor in enumerate(factors) if isinstance(factor, SharedTile)]
        held = sum(self._layout(at, depth, lanes).count for at in read) * BITS[a.dtype] // 8
        while step < core(depth) and 0 < 2 * step * held <= 4 * depth * current().operand_registers:
            step *= 2
        step = depth if depth % step else step
        placed = [
            rearrange(factor, self._layout(operand, depth, lanes)) if isinstance(factor, Tile) else factor
            for operand, factor in enumerate(factors)
        ]
        for start in range(0, depth, step):
            left, right = (
                in_registers(factor.part(1, start, step), self._layout(operand, step, lanes))
                for operand, factor in enumerate(placed)
            )
            self._add(total, left, right)

    def _add(self, total: TileVar, a: Tile, b: Tile) -> None:
        sharing = self._sharing
        instruction, down, across = sharing.instruction, len(sharing.origins(0)), len(sharing.origins(1))
        count = -(-a.shape[1] // instruction.k)
        lefts, rights = (_fragments(tile, instruction.a.layout.count) for tile in (a, b))
        with multiplying():
            for index, row, column in pairs(range(count), range(down), range(across)):
                operands = lefts[row * count + index], rights[column * count + index]
                part = total.parts[row * across + column]
                ordered = operands[::-1] if sharing.flipped else operands
                part.assign(Val(emit(f"mma.{instruction.name}", *ordered, part.value)))

    def _depth_lanes(self, depth: int, stored: str, held: Sequence[Factor]) -> tuple[Basis, ...]:
        """The steps in k between lanes. Any will do that both operands share, so they follow an operand
        that is already in registers, and otherwise let each lane read 16 bytes at once."""
        places = [bit for bit, basis in enumerate(self._sharing.operand(0).layout.lanes) if basis[1]]
        for tile in held:
            if isinstance(tile, Tile) and all(tile.layout.lanes[bit][1] for bit in places):
                return tuple((0, tile.layout.lanes[bit][1]) for bit in places)
        run = min(8 * ACCESS // BITS[stored], min(core(self._sharing.k), core(depth)) >> len(places))
        return steps(1, run, run << len(places))

    def _layout(self, operand: int, depth: int, depth_lanes: Sequence[Basis]) -> Layout:
        fragment, spare = self._sharing.operand(operand).layout, iter(depth_lanes)
        rows = fragment.shape[0]
        registers = [basis for basis in steps(1, 1, core(depth)) if basis not in depth_lanes]
        return Layout(
            (self._sharing.layout.shape[operand], depth),
            (*registers, *steps(0, rows, rows * self._sharing.repeats[operand])),
            tuple(next(spare) if basis[1] else basis for basis in fragment.lanes),
            tuple((basis[operand], 0) for basis in self._sharing.layout.waves),
        )
