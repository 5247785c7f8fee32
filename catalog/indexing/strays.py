"""Indices and starts that lie out of range, for references."""

from itertools import pairwise
from typing import Any

import numpy as np


def strays(bound: int) -> list[int]:
    """Padding, the bound itself, the ends of i32, and one whose 32-bit byte offset wraps round to a valid row."""
    return [-1, bound, 2**31 - 1, -(2**31), 2**30]


def with_strays(indices: Any, bound: int) -> Any:
    """A copy in which every third index is out of range."""
    mixed = np.array(indices)
    mixed.flat[1::3] = np.resize(strays(bound), mixed.flat[1::3].size)
    return mixed


def spans(starts: Any, rows: int) -> list[slice]:
    """The rows of each segment, with its starts clamped."""
    return [slice(start, max(start, stop)) for start, stop in pairwise(np.clip(starts, 0, rows))]
