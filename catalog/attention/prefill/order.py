"""The order of prefill's tiles, how their keys are split, and which workgroup takes each part."""

from collections.abc import Iterator

from wavesmith import tile as t

CACHED = 24 << 20
"""The bytes of keys and values that stay in the L2 caches."""
MIXED = 16
"""With so many heads in a section, the causal tiles of one round are of nearly one length."""
SHORT, LONG = 3, 48
"""The fewest steps in a part of a tile; and the steps beside which its partial sums cost little."""


def longest_first(tile: t.Val, slots: t.Size | int, heads: t.Size, section: t.Size) -> tuple[t.Val, t.Val]:
    """A tile's head, and its slot among that head's. Heads go a `section` at a time, sorted by slot. The last section
    starts with the last slots, which see the most keys, and ends with short tiles that even out the workgroups. Those
    before it rise and fall in turn, so that neighbouring tiles are alike."""
    left = heads * slots - 1 - tile
    later = left // (section * slots)
    place, width = left - later * (section * slots), t.minimum(heads - later * section, section)
    slot = place // width
    return heads - 1 - later * section - place % width, t.where(later % 2 == 0, slot, slots - 1 - slot)


def back_and_forth(count: t.Size, workgroups: t.Size) -> Iterator[t.Val]:
    """The numbers below `count` that a persistent workgroup takes. The first of one round is the last of the next."""
    for turn in t.loop(0, t.cdiv(count, workgroups)):
        item = turn * workgroups + t.where(turn % 2 == 0, t.block_id(), workgroups - 1 - t.block_id())
        with t.when(item < count):
            yield item


def splits_to_fill(tiles: t.Size, steps: t.Size, workgroups: t.Size) -> t.Size:
    """Into how many parts to cut each tile's steps, so as to fill whole rounds of the workgroups. More rounds waste
    less of the last one, and are worth their partial sums if the parts stay long."""
    rounds = t.clamp(tiles * t.minimum(steps, 8 * LONG) // (LONG * workgroups), 1, 8)
    return t.maximum(t.minimum(rounds * workgroups // t.maximum(tiles, 1), steps // SHORT), 1)


def part_of(whole: t.Span, split: t.Index, splits: t.Size, step: int) -> t.Span:
    portion = t.cdiv(t.cdiv(t.maximum(whole.stop - whole.start, 0), step), splits) * step
    start = whole.start + split * portion
    return t.Span(start, t.minimum(start + portion, whole.stop))
