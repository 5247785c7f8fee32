"""y[n, p, q, c] = the max, or the average, over r and s of x[n, i, j, c]

where i = p × stride + r × dilation - padding and j is the same of q and s. Pixels outside the image are left out.

An average is the sum, in f32, over `divisor`. With 0, the default, that is the number of pixels summed. With 1 it is a
sum pool, and with the filter's area the padding counts as zeros.

A NaN reaches just the outputs whose patch holds it, in a max too. A patch that lies wholly in the padding has a max of
-inf and an average of 0. An image has at least one pixel.
"""

import math
from dataclasses import dataclass
from operator import add
from typing import Literal

from catalog.conv.geometry import axes
from catalog.conv.sliding import ChannelSpec, Sliding
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(ChannelSpec):
    op: Literal["max", "average"] = t.param(unnamed=(), doc="An average with a divisor of 1 is a sum.")
    taps: int = t.param(3, minimum=1, maximum=8, tuning=True, doc="The taps of a row that are loaded together.")


def _larger(best: t.Val, pixel: t.Val) -> t.Val:
    return t.where((pixel > best) | (pixel != pixel), pixel, best)


def kernel(spec: Spec) -> None:
    sliding = Sliding(spec, axes(spec, weights=False))
    x = t.reads("x", spec.dtype, *sliding.before, align=spec.align)
    y = t.writes("y", spec.dtype, *sliding.after, align=spec.align)
    if spec.op == "max":
        sliding.launch(x, y, lambda *_: _larger, lambda best, *_: best, neutral=-math.inf, together=spec.taps)
        return
    divisor = t.scalar("divisor", "i32", default=0)
    t.require(divisor >= 0, "divisor cannot be negative")

    def average(total: t.Val, count: t.Val, _: t.Index) -> t.Val:
        return total * (1.0 / t.where(divisor > 0, divisor, t.maximum(count, 1)).to("f32"))

    sliding.launch(x, y, lambda *_: add, average, neutral=0, together=spec.taps)
