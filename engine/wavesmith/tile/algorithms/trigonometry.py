"""Sine and cosine, in plain arithmetic. The hardware's own lose the angle's low bits long before RoPE's 10⁶ radians."""

import math

from wavesmith.errors import WavesmithError
from wavesmith.tile.core.functions import fma, where
from wavesmith.tile.core.kinds import Kind

LARGEST_ANGLE = 2.0**22
_HALF_PI = (1.5707964, -4.371139e-08, -1.7151245e-15)
"""Three f32s, each what those before leave of π / 2."""
_ROUNDER = 1.5 * 2**23
"""Adding it leaves the nearest integer in the low bits."""
# Minimax fits up to 0.96, which is past π / 4 because 2 / π is rounded.
_SINE = (-0.00019354597, 0.00833071, -0.16666625)
_COSINE = (2.4248297e-05, -0.0013885326, 0.041666593, -0.5, 1.0)


def sin(x: Kind) -> Kind:
    """The sine of an f32, within 1.2 × 10⁻⁷ for angles up to 2²² radians, and NaN beyond."""
    return _sine(x, 0)


def cos(x: Kind) -> Kind:
    """The cosine, as accurate as `sin`. The two share most of their work on one angle."""
    return _sine(x, 1)


def _polynomial(x: Kind, coefficients: tuple[float, ...]) -> Kind:
    total = fma(x, *coefficients[:2])
    for coefficient in coefficients[2:]:
        total = fma(total, x, coefficient)
    return total


def _sine(x: Kind, quarter_turns: int) -> Kind:
    if x.dtype != "f32":
        raise WavesmithError(f'an angle is an f32, not {x.dtype}. Convert it with .to("f32").')
    rounded = fma(x, 2 / math.pi, _ROUNDER)
    turns, rest = rounded - _ROUNDER, x
    for part in _HALF_PI:
        rest = fma(turns, -part, rest)
    rest = where(abs(x) <= LARGEST_ANGLE, rest, math.nan)
    square, quadrant = rest * rest, rounded.bits("i32") + quarter_turns
    sine, cosine = fma(_polynomial(square, _SINE) * square, rest, rest), _polynomial(square, _COSINE)
    size = where((quadrant & 1) != 0, cosine, sine)
    return (size.bits("i32") ^ ((quadrant & 2) << 30)).bits("f32")
