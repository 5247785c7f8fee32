"""Scans along a tile's axis.

Each level combines neighbours in pairs, scans the tile of half the length, and hands the result back down. The layout
says whether a pair lies in one thread, in two lanes or in two waves.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wavesmith.dtypes import FLOATS, INTEGERS, TYPES
from wavesmith.errors import WavesmithError
from wavesmith.targets.layout import Basis, Layout, core
from wavesmith.tile.algorithms.reductions import COMBINERS, Combine
from wavesmith.tile.core.context import check_axis
from wavesmith.tile.core.control import swap, thread_id
from wavesmith.tile.core.functions import where
from wavesmith.tile.core.values import Val
from wavesmith.tile.layout.layouts import ZERO, along, blocked
from wavesmith.tile.layout.tiles import Tile, full, indices
from wavesmith.tile.memory.rearranging import rearrange

_STEP = along(1, 1)


def scan(tile: Tile, kind: str, axis: int = 1, *, exclusive: bool = False) -> Tile:
    """The running sum, max or min along an axis, laid out as the tile is. Every thread must call it.

    An `exclusive` scan leaves each element's own value out, and starts at 0, or at the type's lowest or highest value.
    A NaN loses to a number in a max or a min. Floats are added as a tree, so each sum is rounded in its own way.
    """
    if kind not in COMBINERS:
        raise WavesmithError(f"a scan is one of {', '.join(COMBINERS)}, not {kind!r}.")
    if not isinstance(tile, Tile):
        raise WavesmithError(f"scan takes a register tile, not a {type(tile).__name__}.")
    if tile.dtype not in INTEGERS + FLOATS:
        raise WavesmithError(f"a scan does not apply to {tile.dtype}. Convert it with .to().")
    check_axis(axis)
    tile.check_whole()
    if not _is_plain(tile.layout):
        plain = rearrange(tile, blocked(tile.shape, 4, axis))
        return rearrange(scan(plain, kind, axis, exclusive=exclusive), tile)
    combine, floating = COMBINERS[kind], tile.dtype in FLOATS
    largest = math.inf if floating else int(TYPES[tile.dtype].largest)
    first = {"sum": 0, "max": -largest - 1, "min": largest}[kind]
    # What changes no operand, not even a NaN or the sign of a zero.
    neutral = (-0.0 if kind == "sum" else math.nan) if floating else first
    rows = _Rows(combine, neutral)
    before = rows.before(tile) if axis else rows.before(tile.T).T
    if exclusive and not floating:
        return before
    return where(indices(tile, axis) == 0, first, before) if exclusive else combine(before, tile)


def _is_plain(layout: Layout) -> bool:
    """Whether each bit of a coordinate is one bit of the register, the lane or the wave."""
    bases = [basis for basis in layout.registers + layout.threads if basis != ZERO]
    return len(set(bases)) == len(bases) and all(0 in basis and sum(basis).bit_count() == 1 for basis in bases)


def _shrunk(layout: Layout, factor: int) -> Layout:
    rows, columns = layout.shape
    return layout.mapped((rows, columns // factor), lambda at: (at[0], at[1] // factor))


def _dealt(tile: Tile, count: int) -> list[Tile]:
    """Every `count`-th column, from each start. A thread holds such neighbours together."""

    def columns(start: int) -> Tile:
        return tile.relabelled(_shrunk(tile.layout, count), lambda at: (at[0], at[1] * count + start))

    return [columns(start) for start in range(count)]


def _merged(layout: Layout, parts: Sequence[Tile]) -> Tile:
    """The inverse of `_dealt`."""
    count, held = len(parts), [dict(zip(p.layout.register_coordinates, p.registers, strict=True)) for p in parts]
    return Tile(layout, [held[column % count][row, column // count] for row, column in layout.register_coordinates])


def _in_upper(layout: Layout, basis: Basis) -> Val:
    return (thread_id() & 1 << layout.threads.index(basis)) != 0


@dataclass(frozen=True)
class _Rows:
    combine: Combine
    neutral: float

    def before(self, tile: Tile) -> Tile:
        """For each element, those to its left, combined."""
        layout, length = tile.layout, tile.shape[1]
        if length == 1:
            return full(tile, self.neutral, tile.dtype)
        if core(length) == 1:
            return self._in_thread(tile, length)
        if _STEP in layout.registers:
            return self._in_thread(tile, 2)
        return self._between_lanes(tile) if _STEP in layout.lanes else self._between_waves(tile)

    def _in_thread(self, tile: Tile, count: int) -> Tile:
        *others, last = _dealt(tile, count)
        running = others[:1]
        for part in (*others[1:], last):
            running.append(self.combine(running[-1], part))
        start = self.before(running.pop())
        return _merged(tile.layout, [start, *(self.combine(start, each) for each in running)])

    def _between_lanes(self, tile: Tile) -> Tile:
        other = swap(tile, 1 << tile.layout.lanes.index(_STEP))
        pairs = Tile(_shrunk(tile.layout, 2), self.combine(tile, other).registers)
        start = Tile(tile.layout, self.before(pairs).registers)
        return where(_in_upper(tile.layout, _STEP), self.combine(start, other), start)

    def _between_waves(self, tile: Tile) -> Tile:
        """Each wave reads what its neighbours hold, scans it all, and keeps its own part."""
        layout, bases = tile.layout, [_STEP]
        while (following := along(1, 1 << len(bases))) in layout.waves:
            bases.append(following)
        waves = tuple(ZERO if basis in bases else basis for basis in layout.waves)
        together = rearrange(tile, replace(layout, registers=(*bases, *layout.registers), waves=waves))
        parts = _dealt(self.before(together), 1 << len(bases))
        for basis in bases:
            upper = _in_upper(layout, basis)
            parts = [where(upper, high, low) for low, high in zip(parts[::2], parts[1::2], strict=True)]
        return Tile(layout, parts[0].registers)
