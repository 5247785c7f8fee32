"""Reductions along an axis. The layout says which steps are in a thread, between lanes, and between waves."""

from collections import defaultdict
from dataclasses import replace
from operator import add
from typing import Protocol, cast

from wavesmith.errors import WavesmithError
from wavesmith.targets.layout import Basis, core, steps
from wavesmith.tile.core.context import check_axis, current
from wavesmith.tile.core.control import barrier, swap
from wavesmith.tile.core.functions import fma, maximum, minimum, where
from wavesmith.tile.core.kinds import Kind
from wavesmith.tile.core.lanes import assemble, lanes_of
from wavesmith.tile.core.values import Val
from wavesmith.tile.layout.layouts import ZERO, along
from wavesmith.tile.layout.tiles import Tile
from wavesmith.tile.memory.rearranging import halves, upper_lane, with_lane
from wavesmith.tile.memory.shared import shared_tile


class Combine(Protocol):
    def __call__(self, a: Kind, b: Kind, /) -> Kind: ...


COMBINERS: dict[str, Combine] = {"sum": add, "max": cast("Combine", maximum), "min": cast("Combine", minimum)}


def reduce(
    tile: Tile, kind: str, axis: int = 1, *, group: int = 0, weights: Tile | None = None, partial: bool = False
) -> Tile:
    """The sum, max or min along an axis, as a column or row that broadcasts back to the tile.

    `group` reduces each run of so many, and spreads the results over the threads, ready to store.
    `weights` makes a sum one of products, with fused multiply-adds.
    `partial` stops at what each thread holds. Reducing that again, perhaps after a loop, finishes the job.
    """
    if kind not in COMBINERS or (weights is not None and kind != "sum"):
        raise WavesmithError(f"a reduction is one of {', '.join(COMBINERS)}, and only a sum has weights.")
    if not isinstance(tile, Tile):
        raise WavesmithError(f"reduce takes a register tile, not a {type(tile).__name__}. fold takes a vector.")
    check_axis(axis)
    combine, length = COMBINERS[kind], group or tile.shape[axis]
    if length < 0 or tile.shape[axis] % length:
        raise WavesmithError(f"a group of {group} does not divide the tile's side of {tile.shape[axis]}.")
    if length != tile.shape[axis] and length != core(length):
        raise WavesmithError(f"a group is a power of two or the whole side, not {group}. Reduce each part() of it.")
    if any(all(basis) for basis in tile.layout.registers + tile.layout.threads):
        raise WavesmithError("a tile in a shared tile's swizzled order cannot be reduced. Use rearrange() first.")

    def reduced(basis: Basis) -> bool:
        return 0 < basis[axis] < length

    tile = _in_thread(tile, combine, axis, length, None if weights is None else weights.fitted(tile.layout))
    if partial:
        return tile
    for bit, basis in enumerate(tile.layout.lanes):
        if reduced(basis):
            tile = _between_lanes(tile, combine, bit, spread=bool(group))
    shape = (tile.shape[0], tile.shape[1] // length) if axis else (tile.shape[0] // length, tile.shape[1])
    layout = tile.layout.mapped(shape, lambda at: (at[0], at[1] // length) if axis else (at[0] // length, at[1]))
    waves = [bit for bit, basis in enumerate(tile.layout.waves) if reduced(basis)]
    tile = Tile(layout, tile.registers)
    return _between_waves(tile, combine, axis, waves) if waves else tile


def fold(vector: Val, kind: str) -> Val:
    """The sum, max or min of one thread's vector."""
    if kind not in COMBINERS:
        raise WavesmithError(f"a reduction is one of {', '.join(COMBINERS)}.")
    return _halving(vector, COMBINERS[kind])


def _halving(vector: Val, combine: Combine) -> Val:
    while (half := len(vector) // 2) > 0:
        vector = combine(vector[:half], vector[half:])
    return vector


def _in_thread(tile: Tile, combine: Combine, axis: int, length: int, weights: Tile | None) -> Tile:
    """Combines the registers that lie in the same run of `length`."""
    layout = replace(
        tile.layout, registers=tuple(each for each in tile.layout.registers if not 0 < each[axis] < length)
    )
    if length != core(length):
        layout = replace(layout, merged=tuple(sorted({*layout.merged, axis})))
    registers, groups = tile.registers, defaultdict(list)
    for index, at in enumerate(tile.layout.register_coordinates):
        groups[tuple(each - each % length * (own == axis) for own, each in enumerate(at))].append(index)
    results = []
    for members in map(groups.__getitem__, layout.register_coordinates):
        # A few chains side by side hide latency, and pairs suit the packed instructions.
        width = min(core(len(members)), 2 if len(members) <= 32 else 4)
        total: Val | None = None
        for start in range(0, len(members), width):
            chosen = members[start : start + width]
            term = Val(assemble([registers[index] for index in chosen]))
            if weights is None:
                total = term if total is None else combine(total, term)
            else:
                weight = Val(assemble([weights.registers[index] for index in chosen]))
                total = term * weight if total is None else fma(term, weight, total)
        assert total is not None
        results.append(_halving(total, combine).value)
    return Tile(layout, lanes_of(*results))


def _between_lanes(tile: Tile, combine: Combine, bit: int, *, spread: bool) -> Tile:
    basis = ZERO
    if spread and tile.layout.registers:
        # Each lane finishes half of the results, which halves the traffic.
        basis = min(tile.layout.registers, key=sum)
        (low, high), upper = halves(tile, basis), upper_lane(bit)
        tile = combine(where(upper, high, low), swap(where(upper, low, high), 1 << bit))
    else:
        tile = combine(tile, swap(tile, 1 << bit))
    return Tile(with_lane(tile.layout, bit, basis), tile.registers)


def _between_waves(tile: Tile, combine: Combine, axis: int, bits: list[int]) -> Tile:
    """Each wave leaves its results side by side with the others' in shared memory, and reads them all."""
    count = 1 << len(bits)
    shape = (tile.shape[0], tile.shape[1] * count) if axis else (tile.shape[0] * count, tile.shape[1])
    apart = tile.layout.mapped(shape, lambda at: (at[0], at[1] * count) if axis else (at[0] * count, at[1]))
    waves = tuple(along(axis, 1 << bits.index(bit)) if bit in bits else each for bit, each in enumerate(apart.waves))
    staged = shared_tile(tile.dtype, shape, inner=axis)
    staged.store(Tile(replace(apart, waves=waves), tile.registers))
    barrier()
    together = staged.load(replace(apart, registers=steps(axis, 1, count) + apart.registers))
    if current().loops:
        barrier()
    return Tile(tile.layout, _in_thread(together, combine, axis, count, None).registers)
