"""Sums and fp8 scales of a row that lies across a few neighbouring lanes. Every lane of the wave must call them."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import add

from catalog.row.common import LEAST_PEAK
from wavesmith import tile as t
from wavesmith.dtypes import FP8_MAX


def across(combine: Callable[[t.Val, t.Val], t.Val], value: t.Val, lanes: int) -> t.Val:
    for bit in range(lanes.bit_length() - 1):
        value = combine(value, t.swap(value, 1 << bit))
    return value


def mean(runs: Sequence[t.Val], lanes: int) -> t.Val:
    return across(add, t.fold(reduce(add, runs), "sum"), lanes) * (1 / (lanes * sum(map(len, runs))))


def quantized(runs: Sequence[t.Val], lanes: int, dtype: str) -> tuple[list[t.Val], t.Val]:
    """The runs over a scale that makes the row's largest magnitude the largest of `dtype`, and that scale."""
    peak = t.maximum(across(t.maximum, t.fold(reduce(t.maximum, map(abs, runs)), "max"), lanes), LEAST_PEAK)
    scale = peak * (1 / FP8_MAX[dtype])
    inverse = t.rcp(scale)
    return [run * inverse for run in runs], scale
