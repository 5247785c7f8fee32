"""Top-k of one token's keys, of which each of `WIDTH` neighbouring lanes holds a run, in order.

A NaN, which loses to any number, marks a key that cannot be chosen. Every lane of the wave must call these.
"""

import math
from functools import reduce
from operator import add

from catalog.moe.sorting import MOST_CHOSEN
from catalog.row.lanes import across
from wavesmith import tile as t

WIDTH = MOST_CHOSEN


def ordered(values: t.Kind) -> t.Kind:
    """With -inf for each NaN."""
    return t.maximum(values.to("f32"), -math.inf)


def lane() -> t.Val:
    return t.thread_id() % WIDTH


def places(run: int) -> t.Val:
    return t.vector(*map(t.constant, range(run)))


def _first_lane() -> t.Val:
    return t.thread_id() & t.target().wave - WIDTH


def shared(value: t.Val, owner: t.Index) -> t.Val:
    """From one of the token's lanes."""
    return t.shuffle(value, _first_lane() + owner)


def in_best_groups(keys: t.Val, groups: int, kept: t.Size) -> t.Val:
    """Whether this lane's group is one of those whose two largest keys have the largest sums. No key is NaN here."""

    def merged(one: tuple[t.Val, t.Val], other: tuple[t.Val, t.Val]) -> tuple[t.Val, t.Val]:
        return t.maximum(one[0], other[0]), t.maximum(t.minimum(one[0], other[0]), t.maximum(one[1], other[1]))

    lanes, two = WIDTH // groups, reduce(merged, [(key, t.constant(-math.inf)) for key in keys])
    for bit in range(lanes.bit_length() - 1):
        two = merged(two, (t.swap(two[0], 1 << bit), t.swap(two[1], 1 << bit)))
    own = ordered(two[0] + two[1])
    rivals = {first: shared(own, first) for first in range(0, WIDTH, lanes)}
    beats = ((total > own) | ((total == own) & (lane() >= first + lanes)) for first, total in rivals.items())
    return reduce(add, (each.to("i32") for each in beats)) < kept


def largest(keys: t.Val, first: t.Val, count: t.Size) -> t.Val:
    """In lane j, the id of the j-th largest key, or 0 from `count` on. A lane's ids count up from `first`.

    Each lane offers its best key. It finds its next one while the lanes compare theirs, which is mostly waiting.
    """

    def best_of(run: t.Val) -> tuple[t.Val, t.Val]:
        best = t.fold(run, "max")
        return best, t.fold(t.where(run == best, places(len(run)), len(run)), "min")

    (offer, place), left, found = map(t.variable, best_of(keys)), t.variable(keys), t.variable(0)
    for turn in t.loop(0, count):
        left.assign(t.where(places(len(keys)) == place, math.nan, left))
        following = best_of(left)
        votes = (t.ballot(offer == across(t.maximum, offer, WIDTH)) >> _first_lane()).to("i32")
        lowest = votes & -votes
        found.assign(t.where(lane() == turn, shared(first + place, t.operation("arith.popcount", lowest - 1)), found))
        for own, new in zip((offer, place), following, strict=True):
            own.assign(t.where(lowest == t.constant(1) << lane(), new, own))
    return found.copy()
