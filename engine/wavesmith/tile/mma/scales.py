"""Where block scales lie in registers, and how they reach the threads that need them."""

from wavesmith.targets.layout import Layout, core, steps
from wavesmith.targets.matrix import BLOCK
from wavesmith.tile.core.functions import where
from wavesmith.tile.layout.layouts import ZERO
from wavesmith.tile.layout.tiles import Tile
from wavesmith.tile.memory.rearranging import halves, upper_lane, with_lane
from wavesmith.tile.mma.base import Factor, in_registers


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
    for bit, wanted in enumerate(layout.lanes):
        if isinstance(scales, Tile) and scales.layout.lanes[bit] == ZERO and wanted in scales.layout.registers:
            low, high = halves(scales, wanted)
            scales = Tile(with_lane(low.layout, bit, wanted), where(upper_lane(bit), high, low).registers)
    return in_registers(scales, layout)
