"""Checks of an index that comes from memory, where any i32 may stand."""

from typing import overload

from wavesmith.tile.core.values import Index, Val, operation
from wavesmith.tile.layout.tiles import Tile


@overload
def within(index: Index, bound: Index) -> Val: ...
@overload
def within(index: Tile, bound: Index) -> Tile: ...
def within(index: Index | Tile, bound: Index) -> Val | Tile:
    """Whether 0 <= index < bound, in one comparison."""
    return operation("arith.cmp", index, bound, test="ult")


@overload
def capped(index: Index, bound: Index) -> Val: ...
@overload
def capped(index: Tile, bound: Index) -> Tile: ...
def capped(index: Index | Tile, bound: Index) -> Val | Tile:
    """The index, or `bound` if it is out of range on either side. A window that starts at `bound` is masked."""
    return operation("arith.minu", index, bound)
