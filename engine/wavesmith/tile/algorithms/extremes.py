"""Where along an axis a tile is largest or smallest."""

from wavesmith.tile.algorithms.reductions import reduce
from wavesmith.tile.core.functions import where
from wavesmith.tile.layout.tiles import Tile, indices


def argmax(tile: Tile, axis: int = 1) -> Tile:
    """The index of the largest element along an axis, as a column or row of i32. Every thread must call it.

    Ties go to the lower index. A NaN loses to a number, as in `maximum`, and a line of NaNs gives 0.
    """
    return _first(tile, "max", axis)


def argmin(tile: Tile, axis: int = 1) -> Tile:
    """As `argmax`, for the smallest. A NaN loses here too."""
    return _first(tile, "min", axis)


def _first(tile: Tile, kind: str, axis: int) -> Tile:
    best = reduce(tile, kind, axis)
    tile.check_whole()
    none = tile.shape[axis]
    first = reduce(where(tile == best, indices(tile, axis), none), "min", axis)
    return where(first == none, 0, first)
