"""Tiles of rows that are cut into segments of any length, such as the sequences of a batch or each expert's tokens."""

from wavesmith.tile.core.control import Var, loop
from wavesmith.tile.core.functions import where
from wavesmith.tile.core.values import Index, Result, Val, operation
from wavesmith.tile.memory.tensors import Tensor


def segment_blocks(rows: Index, segments: Index, tile: int) -> Result:
    """How many blocks to launch so that each segment's tiles get one each, whatever the lengths. A few get none."""
    return rows if tile == 1 else rows // tile + segments


def segment_of(block: Val, starts: Tensor, tile: int) -> tuple[Val, Val, Val]:
    """The segment of one of those blocks, its tile's first row, and the segment's end, which is past that row
    unless the block has no tile. `starts` holds each segment's first row, from 0, and then the last one's end."""

    def first_block(segment: Result) -> Result:
        return segment_blocks(starts[segment], segment, tile)

    segments = starts.shape[0] - 1
    low, high = Var(0), Var(segments)
    for _ in loop(0, 32 - operation("arith.leading_zeros", segments - 1)):
        middle = (low + high) // 2
        before = first_block(middle) <= block
        low.assign(where(before, middle, low))
        high.assign(where(before, high, middle))
    return low.copy(), starts[low] + (block - first_block(low)) * tile, starts[low + 1]
