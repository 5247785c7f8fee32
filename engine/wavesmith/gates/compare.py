"""When a result is right, and what to say when it is not."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import ArrayLike, NDArray

from wavesmith.dtypes import numpy_dtype
from wavesmith.gates.buffers import is_float
from wavesmith.gates.signature import Signature

F32_ROUNDOFF = 2.0**-24
SENTINEL = 1e30
"""Values past this mark masked elements, and say nothing of the size of a sum's terms."""
ADDRESS = "<address>"


def half_ulp(dtype: str, values: ArrayLike) -> NDArray[np.float64]:
    """The most that rounding each value to the nearest of `dtype` can change it."""
    info = ml_dtypes.finfo(numpy_dtype(dtype))  # type: ignore[no-untyped-call]
    magnitude = np.clip(np.abs(np.asarray(values, np.float64)), float(info.smallest_normal), float(info.max))
    return np.asarray(np.ldexp(1.0, np.frexp(magnitude)[1] - info.nmant - 2))


def reduction_length(signature: Signature, output: str, shapes: Mapping[str, tuple[int, ...]]) -> int:
    """How many terms one element can be a sum of: an input's dimensions that the output lacks, or one of its rows."""
    kept = signature.tensors[output].shape
    lengths = [1]
    for name, tensor in signature.tensors.items():
        if tensor.access != "out" and is_float(tensor.dtype):
            dimensions = zip(tensor.shape, shapes[name], strict=True)
            lengths += [math.prod(extent for symbol, extent in dimensions if symbol not in kept), *shapes[name][-1:]]
    return max(lengths)


def default_tolerance(dtype: str, want: NDArray[Any], length: int) -> NDArray[np.float64] | float:
    """One rounding to `dtype`, and the random walk of `length` roundings in f32. Integers must be exact."""
    if not is_float(dtype):
        return 0.0
    magnitude = np.where(np.abs(want) < SENTINEL, np.abs(want), 0.0)
    count = np.count_nonzero(magnitude)
    # A sum that cancels carries the error of its terms, whose size shows in the other sums. A handful of sums may
    # all be small by chance, and then the terms are taken to be of size one.
    typical = math.sqrt(np.square(magnitude).sum() / max(count, 1))
    if 0 < count < 8:
        typical = max(typical, math.sqrt(length))
    return half_ulp(dtype, want) + 16 * F32_ROUNDOFF * math.sqrt(length + 16) * (magnitude + typical)


def within(got: NDArray[Any], want: NDArray[Any], tolerance: ArrayLike, dtype: str) -> NDArray[np.bool_]:
    """Which elements are right. The nearest value of `dtype` always is; an infinity is near nothing but itself."""
    with np.errstate(invalid="ignore", over="ignore"):
        nearest = want.astype(numpy_dtype(dtype)).astype(np.float64) if is_float(dtype) else want
        return np.asarray((got == nearest) | (np.isfinite(got) & np.isfinite(want) & (abs(got - want) <= tolerance)))


def mismatch(
    name: str, wrong: NDArray[np.bool_], got: NDArray[Any], want: NDArray[Any], tolerance: ArrayLike | None
) -> str:
    """Names the first wrong element, and the box that holds them all: a tail, a row or a tile shows in that."""
    places = np.argwhere(wrong)
    first = tuple(places[0])
    box = ", ".join(f"{low}:{high + 1}" for low, high in zip(places.min(0), places.max(0), strict=True))
    allowed = "" if tolerance is None else f" within {np.broadcast_to(tolerance, got.shape)[first]:.3g}"
    return (
        f"{name}{places[0].tolist()} is {got[first]:.9g}, and the reference gives {want[first]:.9g}{allowed}. "
        f"{len(places):,} of {got.size:,} elements are wrong, all in {name}[{box}]."
    )


def text_mismatch(got: str, want: str) -> str | None:
    """Compares printed lines in any order, since threads print in any order."""
    spare = Counter(got.splitlines(keepends=True))
    for line in sorted(want.splitlines(keepends=True), key=lambda line: ADDRESS in line):
        pattern = re.compile("(?:0x)?[0-9a-f]+".join(map(re.escape, line.split(ADDRESS))))
        match = next((text for text in +spare if pattern.fullmatch(text)), None) if ADDRESS in line else line
        if match is None or not spare[match]:
            return f"the line {line!r} was not printed. The kernel printed:\n{got[:2000]}"
        spare[match] -= 1
    return next((f"the line {line!r} was printed, and is not in the reference's text." for line in +spare), None)
