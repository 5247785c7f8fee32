"""How the f16 and bf16 matrix instructions round, on the chips where they are not plain f32 arithmetic.

RDNA3 takes k two at a time, in order. Each step cuts the running sum and two exact products down to whole units, adds
them, and rounds to f32. A term whose sign is not the sum's is negated by one's complement, so it is a unit too large,
even when it is a zero. ROCm/rocm-systems#12056 infers these rules from a gfx1151's results.
"""

import numpy as np

from wavesmith.emulator.instruction import Array

SMALLEST_NORMAL = {"f16": 2.0**-14, "bf16": 2.0**-126, "f32": 2.0**-126}
_WAVES_AT_ONCE = 16
"""Few enough that their products stay in the CPU's cache."""


def flushed(values: Array, type: str) -> Array:
    """With each subnormal of `type` made a zero of its sign."""
    return np.where(np.abs(values) < SMALLEST_NORMAL[type], np.copysign(0, values), values)


def paired_sums(a: Array, b: Array, c: Array, type: str) -> Array:
    """RDNA3's `a @ b.T + c`, for each wave. `a` and `b` hold the values of `type` as f32."""
    # f32 is twice as quick as f64, and is exact while nothing comes near the ends of its range.
    if not (_moderate(a, 40) and _moderate(b, 40) and _moderate(c, 100)):
        a, b, c = (values.astype(np.float64) for values in (a, b, flushed(c, "f32")))
    parts = [slice(first, first + _WAVES_AT_ONCE) for first in range(0, len(c), _WAVES_AT_ONCE)]
    return np.concatenate([_chain(a[part], b[part], c[part], type) for part in parts], dtype=np.float32)


def _moderate(values: Array, exponent: int) -> bool:
    size = np.abs(values)
    return bool(size.max() <= 2.0**exponent and not ((size < 2.0**-exponent) & (size > 0)).any())


def _binade(values: Array) -> Array:
    """The power of two at or below each magnitude, or 0."""
    bits = f"i{values.itemsize}"
    binade: Array = (values.view(bits) & np.array(np.inf, values.dtype).view(bits)).view(values.dtype)
    return binade


def _outer(a: Array, b: Array) -> Array:
    """Every product, by pair of k, place in the pair, and element of the result."""
    waves, side, depth = a.shape
    # NumPy is quick only along a long last axis, so the result's elements go by row, wave and column.
    products: Array = np.repeat(a.T, side, axis=2)
    products *= b.transpose(2, 0, 1).reshape(depth, 1, waves * side)
    return products.reshape(depth // 2, 2, -1)


def _chain(a: Array, b: Array, c: Array, type: str) -> Array:
    products = _outer(a, b)
    # A product's unit follows from its factors' exponents, in which a subnormal counts as the smallest normal.
    left, right = (_binade(np.maximum(np.abs(x), SMALLEST_NORMAL[type]) * (x != 0)) for x in (a, b))
    scales = _outer(left * 2.0**-24, right)
    units = np.maximum(scales[:, 0], scales[:, 1])
    negative = np.signbit(products).view(np.int8)
    negatives = negative[:, 0] + negative[:, 1]

    total = c.transpose(1, 0, 2).reshape(-1)
    for pair, least, minus in zip(products, units, negatives, strict=True):
        unit = np.maximum(_binade(total) * 2.0**-26, least)
        negated = np.signbit(total).view(np.int8)
        first, second = (pair / unit).astype(np.int32)
        whole = (total / unit).astype(np.int32) + first + second + (negated + negated - minus)
        rounded = whole.astype(np.float32) * unit
        if total.dtype == np.float64:
            plain = total + pair[0] + pair[1]
            rounded = np.where(np.isfinite(plain), flushed(rounded, "f32"), plain).astype(np.float32)
        total = rounded.astype(total.dtype, copy=False) + 0.0  # A zero result is positive.
    result: Array = total.reshape(c.shape[1], len(c), -1).transpose(1, 0, 2)
    return result
