"""Where block scales lie in registers, and how they reach the threads that need them."""

from wavesmith.targets.layout import Layout, core, steps
from wavesmith.targets.matrix import BLOCK
from wavesmith.tile.core.functions import where
from wavesmith.tile.core.lanes import chunks, lanes_of
from wavesmith.tile.core.values import Val
from wavesmith.tile.layout.layouts import ZERO, linear
from wavesmith.tile.layout.tiles import Tile
from wavesmith.tile.memory.rearranging import halves, rearrange, upper_lane, with_lane
from wavesmith.tile.mma.base import Factor

_WORD = steps(1, 1, 4)


def of_blocks(layout: Layout) -> Layout:
    """Each thread holds the scales of just the elements that it holds in `layout`."""
    return layout.mapped((layout.shape[0], layout.shape[1] // BLOCK), lambda at: (at[0], at[1] // BLOCK))


def whole_rows(layout: Layout) -> Layout:
    """Each thread holds every scale of the rows that it holds in `layout`, so that one access loads several."""
    blocks = layout.shape[1] // BLOCK
    rows = layout.mapped((layout.shape[0], blocks), lambda at: (at[0], 0))
    return Layout(rows.shape, steps(1, 1, core(blocks)) + rows.registers, rows.lanes, rows.waves)


def placed(scales: Factor, layout: Layout) -> Tile:
    """A lane that holds more scales than it needs picks its own, with no exchange."""
    if not isinstance(scales, Tile):
        return scales.load(layout)
    held, tile = scales.layout, scales
    picks = {bit: at for bit, at in enumerate(layout.lanes) if held.lanes[bit] == ZERO and at in held.registers}
    # Among the four of a word, one shift does it.
    shifts = {bit: 8 * at[1] for bit, at in picks.items() if at in _WORD and held.registers[:2] == _WORD}
    if shifts:
        distance = linear([shifts.get(bit, 0) for bit in range(len(held.lanes))]).varying
        words = (Val(four).bits("i32") >> distance for four in chunks(tile.registers, 4))
        tile = Tile(held, lanes_of(*(word.bits(tile.dtype).value for word in words)))
    for bit, at in picks.items():
        low, high = halves(tile, at)
        own = low if bit in shifts else where(upper_lane(bit), high, low)
        tile = Tile(with_lane(low.layout, bit, at), own.registers)
    return rearrange(tile, layout)
