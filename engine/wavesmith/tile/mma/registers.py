"""AMD's MFMA and WMMA, which take both operands from registers and finish in order with the other instructions."""

from collections.abc import Sequence
from itertools import product as pairs

from wavesmith.ir import Type, Value
from wavesmith.targets.layout import Basis, Layout, core, steps
from wavesmith.tile.core.context import current, emit
from wavesmith.tile.core.lanes import Lane, chunks, lanes_of
from wavesmith.tile.core.values import Val, literal
from wavesmith.tile.layout.tiles import Tile, TileVar
from wavesmith.tile.memory.rearranging import rearrange
from wavesmith.tile.memory.shared import ACCESS, SharedTile
from wavesmith.tile.mma.base import Factor, Sharing, multiplying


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

    def held_layout(self, operand: int, depth: int) -> Layout:
        return self.operand_layout(operand, depth, self.depth_lanes())

    def multiply(self, total: TileVar, a: Factor, b: Factor, *, zeros: bool) -> None:
        sharing, factors = self._sharing, (a, b)
        instruction, lanes = sharing.instruction, self.depth_lanes(*factors)
        depth, down, across = a.shape[1], len(sharing.origins(0)), len(sharing.origins(1))
        # One slice of k at a time, so that few operands are live.
        step = max([instruction.k, *(2 * basis[1] for basis in lanes)])
        read = [at for at, factor in enumerate(factors) if isinstance(factor, SharedTile)]
        held = sum(Type(instruction.dtype).bytes * self.operand_layout(at, depth, lanes).count for at in read)
        while step < core(depth) and 0 < 2 * step * held <= 4 * depth * current().operand_registers:
            step *= 2
        step = depth if depth % step else step
        count, width = -(-step // instruction.k), instruction.k >> len(lanes)
        placed = [
            rearrange(factor, self.operand_layout(operand, depth, lanes)) if isinstance(factor, Tile) else factor
            for operand, factor in enumerate(factors)
        ]
        for start in range(0, depth, step):
            pieces = [factor.part(1, start, step) for factor in placed]
            tiles = [
                piece if isinstance(piece, Tile) else piece.load(self.operand_layout(operand, step, lanes))
                for operand, piece in enumerate(pieces)
            ]
            lefts, rights = (_fragments(tile, width) for tile in tiles)
            with multiplying():
                for index, row, column in pairs(range(count), range(down), range(across)):
                    operands = lefts[row * count + index], rights[column * count + index]
                    part = total.parts[row * across + column]
                    ordered = operands[::-1] if sharing.flipped else operands
                    part.assign(Val(emit(f"mma.{instruction.name}", *ordered, part.value)))

    def _operand_fragment(self, operand: int) -> Layout:
        fragment = (self._sharing.instruction.a, self._sharing.instruction.b)[operand ^ self._sharing.flipped]
        assert fragment
        return fragment

    def depth_lanes(self, *held: Factor) -> tuple[Basis, ...]:
        """The steps in k between lanes. Any will do that both operands share, so they follow an operand
        that is already in registers, and otherwise let each lane read 16 bytes at once."""
        places = [bit for bit, basis in enumerate(self._operand_fragment(0).lanes) if basis[1]]
        for tile in held:
            if isinstance(tile, Tile) and all(tile.layout.lanes[bit][1] for bit in places):
                return tuple((0, tile.layout.lanes[bit][1]) for bit in places)
        run = min(
            ACCESS // Type(self._sharing.instruction.dtype).bytes,
            min(map(core, [self._sharing.k, *(tile.shape[1] for tile in held)])) >> len(places),
        )
        return steps(1, run, run << len(places))

    def operand_layout(self, operand: int, depth: int, depth_lanes: Sequence[Basis]) -> Layout:
        fragment, spare = self._operand_fragment(operand), iter(depth_lanes)
        rows = fragment.shape[0]
        registers = [basis for basis in steps(1, 1, core(depth)) if basis not in depth_lanes]
        return Layout(
            (self._sharing.layout.shape[operand], depth),
            (*registers, *steps(0, rows, rows * self._sharing.repeats[operand])),
            tuple(next(spare) if basis[1] else basis for basis in fragment.lanes),
            tuple((basis[operand], 0) for basis in self._sharing.layout.waves),
        )
