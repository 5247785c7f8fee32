"""Checks of an index that comes from memory, where any i32 may stand."""

from wavesmith.tile.core.values import Index, Result, operation


def within(index: Index, bound: Index) -> Result:
    """Whether 0 <= index < bound, in one comparison."""
    return operation("arith.cmp", index, bound, test="ult")


def capped(index: Index, bound: Index) -> Result:
    """The index, or `bound` if it is out of range on either side. A window that starts at `bound` is masked."""
    return operation("arith.minu", index, bound)
