"""Finds the sequence of a block of queries with few loads in a chain, since each would wait for device memory."""

from collections.abc import Callable

from wavesmith import tile as t


def locate(batch: t.Segments, block: t.Val, height: int, length: Callable[[t.Val], t.Val]) -> tuple[t.Val, ...]:
    """For each lane's block of `height` queries, its sequence, first row, the sequence's end and its `length`.

    Before searching, it tries the sequence that is right if all have equally many queries."""
    spare, each = int(height > 1), batch.rows // t.maximum(batch.count, 1)
    last = (t.minimum(block, 2**30 // height) + 1) * height - 1
    guess = t.minimum(t.quotient(last, t.maximum(each + spare * height, 1)), batch.count - 1)
    start, stop = batch.starts[guess], batch.starts[guess + 1]
    first, following = (
        t.segment_blocks(t.capped(at, batch.rows), guess + n, height) for n, at in enumerate((start, stop))
    )
    found = [t.variable(each) for each in (guess, start + (block - first) * height, stop, length(guess))]
    with t.when((block < first) | (block >= following) | (start < 0) | ~t.within(stop, batch.rows + 1)):
        sequence, row, (_, end) = batch.tile(block, height, per_lane=True)
        for variable, value in zip(found, (sequence, row, end, length(sequence)), strict=True):
            variable.assign(value)
    return tuple(each.copy() for each in found)
