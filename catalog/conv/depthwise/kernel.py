"""y[n, p, q, c] = activation(bias[c] + sum over r and s of x[n, i, j, c] × w[r, s, c]), accumulated in f32

where i = p × stride + r × dilation - padding, j is the same of q and s, and x is 0 outside the image.

A NaN in x reaches only the outputs whose patch holds it; ReLU may turn it into 0. An image has at least one pixel.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from catalog.conv.geometry import axes
from catalog.conv.sliding import ChannelSpec, Sliding
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(ChannelSpec):
    bias: bool = t.param(True, doc="Takes a bias, after y.")
    activation: Literal["none", "relu"] = t.param("none", unnamed=("none",), doc="Applied last.")
    only_filter: int = t.param(
        0, minimum=0, maximum=31, tuning=True, doc="Takes only square filters of this side, and unrolls their rows."
    )
    only_stride: int = t.param(
        0,
        minimum=0,
        maximum=32,
        tuning=True,
        doc="Takes only this stride and no dilation, so that a strip loads each pixel once.",
    )


def kernel(spec: Spec) -> None:
    tall, wide = axes(spec, filter=spec.only_filter, stride=spec.only_stride, dilation=min(spec.only_stride, 1))
    sliding = Sliding(spec, (tall, replace(wide, filter=spec.only_filter or wide.filter)))
    x = t.reads("x", spec.dtype, *sliding.before, align=spec.align)
    w = t.reads("w", spec.dtype, tall.filter, wide.filter, sliding.channels, align=spec.align)
    y = t.writes("y", spec.dtype, *sliding.after, align=spec.align)
    bias = t.reads("bias", spec.dtype, sliding.channels, align=spec.align) if spec.bias else None

    def weigh(r: t.Index, s: t.Index, channel: t.Index) -> Callable[[t.Val, t.Val], t.Val]:
        weights = w.load(r, s, channel, lanes=spec.align).to("f32")
        return lambda total, pixel: t.fma(pixel, weights, total)

    def finish(total: t.Val, _: t.Val, channel: t.Index) -> t.Val:
        return t.ACTIVATIONS[spec.activation](total + bias.load(channel, lanes=spec.align).to("f32") if bias else total)

    row = sliding.axes[1].filter
    sliding.launch(x, y, weigh, finish, neutral=0, together=row if isinstance(row, int) else 1)
