"""The launch of a filter that keeps each channel apart. A thread takes a few channels of a strip of output pixels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal, Protocol

from catalog.conv.geometry import MOST_ITEMS, Axis, Extent, SlidingSpec, digits
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class ChannelSpec(SlidingSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of every tensor.")
    align: int = t.param(
        8, power_of_two=True, maximum=8, tuning=True, doc="Divides the channels, and every address and stride."
    )
    threads: int = t.param(
        256, minimum=32, maximum=1024, power_of_two=True, tuning=True, doc="The threads in a workgroup."
    )
    strip: int = t.param(1, minimum=1, maximum=8, tuning=True, doc="The neighbouring output pixels of one thread.")


class Fold(Protocol):
    def __call__(self, r: t.Index, s: t.Index, channel: t.Index, /) -> Callable[[t.Val, t.Val], t.Val]:
        """For one tap, what joins a result so far to a pixel's channels. Both are f32."""


class Sliding:
    """Declares the sizes of x and y, and gives their shapes."""

    def __init__(self, spec: ChannelSpec, axes: Sequence[Axis]) -> None:
        self.spec, self.axes, images = spec, axes, t.size("images", tile=2)
        height, width = axes[0].size("height", 2, least=1), axes[1].size("width", spec.strip + 1, least=1)
        self.channels = t.size("channels", tile=8 * spec.align, multiple=spec.align)
        self.before = images, height, width, self.channels
        self.after = images, axes[0].stops(height), axes[1].stops(width), self.channels

    def launch(
        self,
        x: t.Tensor,
        y: t.Tensor,
        fold: Fold,
        finish: Callable[[t.Val, t.Val, t.Index], t.Val],
        *,
        neutral: float,
        together: int,
    ) -> None:
        """The padding and each result start as `neutral`. `finish` takes a result, the count of its taps that lay in
        the image, and its first channel. So many taps of a row are loaded `together`. Unless that divides the
        filter's width, `fold` is also asked for taps past it."""
        spec, (tall, wide), lanes = self.spec, self.axes, self.spec.align
        (images, height, width, channels), (_, down, across, _) = self.before, self.after
        # Strips that lie one above the other share most pixels, so those run in one workgroup.
        sides: list[Extent] = [t.cdiv(across, spec.strip), down, channels // lanes]
        items = images * sides[0] * sides[1] * sides[2]
        t.require(items <= MOST_ITEMS, f"y may have up to {MOST_ITEMS:,} strips of {spec.strip} × {lanes} elements")

        def offset(pixel: int, tap: int) -> Extent:
            return (pixel and pixel * wide.stride) + (tap and tap * wide.dilation)

        # The pixels of the strip, with their taps, that meet each input pixel. Only integers are seen to be equal.
        users: dict[tuple[Extent, int], list[tuple[int, int]]] = {}
        ragged = (wide.filter % together != 0) is not False
        for pixel, tap in product(range(spec.strip), range(together)):
            users.setdefault((offset(pixel, tap), tap * ragged), []).append((pixel, tap))
        cost = t.Cost(
            pieces=t.cdiv(items, spec.threads),
            steps=tall.filter * t.cdiv(wide.filter, together),
            loaded=(len(users) + together) * spec.threads * 16,
            traffic=2 * images * channels * (height * width + down * across),
        )

        @t.launch(cost.pieces, threads=spec.threads, cost=cost)
        def slide() -> None:
            item = t.block_id() * spec.threads + t.thread_id()
            with t.when(item < items):
                image, strip, p, vector = digits(item, *sides)
                q, channel = strip * spec.strip, vector * lanes
                totals = [t.variable(t.constant(neutral, "f32", lanes)) for _ in range(spec.strip)]
                counts = [t.variable(t.constant(0)) for _ in totals]
                for r in t.loop(0, tall.filter):
                    i = p * tall.stride + r * tall.dilation - tall.padding
                    for s in t.loop(0, wide.filter, together):
                        folds = [fold(r, s + tap, channel) for tap in range(together)]
                        for (apart, last), pairs in users.items():
                            j = q * wide.stride + s * wide.dilation - wide.padding + apart
                            inside = t.within(i, height) & t.within(j, width) & (s + last < wide.filter)
                            values = _load(x, (image, i, j, channel), inside, neutral)
                            for pixel, tap in pairs:
                                totals[pixel].assign(folds[tap](totals[pixel].copy(), values))
                                counts[pixel].assign(counts[pixel] + inside.to("i32"))
                for pixel, (total, count) in enumerate(zip(totals, counts, strict=True)):
                    with t.when(q + pixel < across):
                        y.store((image, p, q + pixel, channel), finish(total.copy(), count.copy(), channel))


def _load(x: t.Tensor, at: tuple[t.Index, ...], inside: t.Val, neutral: float) -> t.Val:
    """Clamped and not masked, so that the loads are all in flight together."""
    (image, i, j, channel), (_, height, width, _) = at, x.shape
    values = x.load(image, t.capped(i, height - 1), t.capped(j, width - 1), channel, lanes=x.align)
    words, padding = "i32" if x.align > 1 else x.dtype, t.constant(neutral, x.dtype, x.align)
    return t.where(inside, values.bits(words), padding.bits(words)).bits(x.dtype).to("f32")
