"""y[n, p, q, k] = activation(bias[k] + sum over r, s and c of x[n, i, j, g × C + c] × w[k, r, s, c])

where i = p × stride + r × dilation - padding, j is the same of q and s, and x is 0 outside the image.
w has C channels, and filter k is in group g = k // (filters / groups). It is an implicit GEMM: no patch is copied.

A NaN in x reaches only the outputs whose patch and group hold it; ReLU may turn it into 0. With no images, pixels or
filters there is no work, and with no channels the sum is 0. A batch may be of any size, but the images
of one tile must span less than 2 GiB, unless the config sets `wide_offsets`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from catalog.gemm.splitting import SplitSpec, Tiles
from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(SplitSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of x, w, y and the bias.")
    filter: int = t.param(3, minimum=1, maximum=31, doc="The side of a filter.")
    stride: int = t.param(1, minimum=1, maximum=32, doc="Input pixels between output pixels.")
    padding: int = t.param(1, minimum=0, maximum=64, doc="Zeros around the image.")
    dilation: int = t.param(1, minimum=1, maximum=64, unnamed=(1,), doc="Input pixels between a filter's taps.")
    groups: int = t.param(1, minimum=1, maximum=1024, doc="Sets of channels that do not mix.")
    bias: bool = t.param(True, doc="Takes a bias, after y.")
    activation: Literal["none", "relu"] = t.param("relu", unnamed=("none",), doc="Applied last.")
    align: int = t.param(8, power_of_two=True, maximum=8, tuning=True, doc="Divides a group's channels and filters.")
    patch: int = t.param(
        8, power_of_two=True, tuning=True, doc="A tile's rows are squares of this side, from several images."
    )
    im2col: bool = t.param(False, tuning=True, doc="A tile's rows are consecutive pixels instead, so none is wasted.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.stream_k or self.splits > 1) and not self.im2col:
            raise t.SpecError("can split the sum only with im2col.", "im2col")
        if not self.im2col and self.tile.m % self.patch**2:
            raise t.SpecError(f"needs a patch whose {self.patch**2} pixels divide tile.m = {self.tile.m}.", "patch")


def _tma_cost(spec: Spec, channels: t.Size, steps: t.Size) -> dict[str, t.Size | int]:
    """TMA takes a while over each pixel however few its channels, and longer if they straddle lines or sectors.
    `steps` is of all the tiles."""
    tile, sharing = spec.tile, spec.cluster // spec.cluster_n
    lines, sectors = (t.minimum(channels % count, 1) for count in (min(tile.k, 64), 16))
    return {
        "loaded": (5 * tile.m + tile.n) // 4 * (tile.k + 48 * t.cdiv(tile.k, 64)) * (2 + sectors),
        "requested": steps * ((tile.m // spec.cluster_n + 2 * tile.n // sharing) * tile.k) * (2 + lines + 2 * sectors),
        "cycles": 150,
    }


def kernel(spec: Spec) -> None:
    tile, patch, side, align = spec.tile, 1 if spec.im2col else spec.patch, spec.filter, spec.align
    span = spec.dilation * (side - 1) + 1
    box, excess = (tile.m // patch**2, patch, patch), span - 1 - 2 * spec.padding
    images = t.size("images", tile=box[0])
    height, width = (t.size(name, tile=patch * spec.stride, minimum=max(0, excess)) for name in ("height", "width"))
    channels = t.size("channels", tile=tile.k, multiple=align)
    filters = t.size("filters", tile=tile.n, multiple=spec.groups * align)
    down, across = (t.cdiv(extent - excess, spec.stride) for extent in (height, width))
    x = t.reads("x", spec.dtype, images, height, width, channels * spec.groups, align=align)
    w = t.reads("w", spec.dtype, filters, side, side, channels, align=align)
    y = t.writes("y", spec.dtype, images, down, across, filters, align=align)
    bias = t.reads("bias", spec.dtype, filters, align=align) if spec.bias else None
    epilogue = t.Epilogue(bias=bias, activation=spec.activation)
    each_group, chunks = filters // spec.groups, t.cdiv(channels, tile.k)
    counts = [t.cdiv(extent, each) for extent, each in zip((images, down, across), box, strict=True)]
    rows = images * down * across if spec.im2col else counts[0] * counts[1] * counts[2] * tile.m
    tiles = Tiles(spec, rows, each_group, side * side * chunks * tile.k, spec.groups)

    def own(window: t.Window, group: t.Index, count: t.Size) -> t.Window:
        return window.until(3, (group + 1) * count) if spec.groups > 1 else window

    def corner(row: t.Val) -> tuple[t.Val, t.Val, t.Val]:
        """The image, row and column of a tile's first patch."""
        index = row // tile.m
        return (
            index // (counts[1] * counts[2]) * box[0],
            index // counts[2] % counts[1] * patch,
            index % counts[2] * patch,
        )

    def taps(at: t.Val, extent: t.Size) -> tuple[t.Val, t.Val]:
        """Along one axis, the first tap that reaches the image from anywhere in the patch, and how many do."""
        start = at * spec.stride - spec.padding
        skipped = t.cdiv(t.maximum(-start - (patch - 1) * spec.stride, 0), spec.dilation)
        return skipped, t.maximum(t.minimum(t.cdiv(t.maximum(extent - start, 0), spec.dilation), side) - skipped, 0)

    def filters_at(group: t.Index, column: t.Val, r: t.Index, s: t.Index, channel: t.Index) -> t.Window:
        return w.window(group * each_group + column, r, s, channel, shape=(tile.n, 1, 1, tile.k))

    def product(operands: Callable[[t.Index], list[t.Source]], start: t.Index, stop: t.Index) -> list[t.Tile]:
        total = spec.product(spec.dtype).accumulator()
        for _, (pixels, weights) in t.pipeline(operands, start, stop, 1):
            total.mma(pixels, weights)
        return [total]

    def by_pixels(group: t.Index, row: t.Val, column: t.Val, depths: t.Span) -> list[t.Tile]:
        def operands(step: t.Index) -> list[t.Source]:
            r, s, channel = step // side % side, step % side, step // side**2 * tile.k
            tap, walk = (r * spec.dilation, s * spec.dilation), {"stride": spec.stride, "padding": spec.padding}
            pixels = x.pixels(row, group * channels + channel, shape=(tile.m, tile.k), tap=tap, span=span, **walk)
            return [own(pixels, group, channels), filters_at(group, column, r, s, channel)]

        return product(operands, depths.start // tile.k, depths.stop // tile.k)

    def by_patches(group: t.Index, row: t.Val, column: t.Val, _: t.Span) -> list[t.Tile]:
        image, p, q = corner(row)
        # Only a small patch can lie wholly in the padding.
        skips = (patch - 1) * spec.stride < spec.padding
        (top, tall), (left, wide) = (taps(p, height), taps(q, width)) if skips else [(0, side)] * 2

        def operands(step: t.Index) -> list[t.Source]:
            tap, channel = step // t.maximum(chunks, 1), step % t.maximum(chunks, 1) * tile.k
            r, s = top + tap // t.maximum(wide, 1), left + tap % t.maximum(wide, 1)
            i, j = (at * spec.stride + offset * spec.dilation - spec.padding for at, offset in ((p, r), (q, s)))

            def place(row: t.Val, column: t.Val) -> tuple[tuple[t.Val, ...], t.Val]:
                at = row // patch**2, row // patch % patch * spec.stride, row % patch * spec.stride, column
                inside = (image + at[0] < images) & t.within(i + at[1], height) & t.within(j + at[2], width)
                return at, inside & (channel + column < channels)

            origin, weights = (image, i, j, group * channels + channel), filters_at(group, column, r, s, channel)
            if spec.stride == 1:
                return [own(x.window(*origin, shape=(*box, tile.k)).padded(1, 2), group, channels), weights]
            spread = (patch - 1) * spec.stride + 1
            part = x.part(*origin, shape=(t.minimum(images, box[0]), spread, spread, tile.k))
            return [part.gather((tile.m, tile.k), place, small=True), weights]

        return product(operands, 0, tall * wide * chunks)

    def finish(group: t.Index, row: t.Val, column: t.Val, total: t.Tile) -> None:
        first = group * each_group + column
        if spec.im2col:
            window = y.pixels(row, first, shape=total.shape)
        else:
            window = y.window(*corner(row), first, shape=(*box, tile.n))
        epilogue.store(total, own(window, group, each_group))

    steps = t.cdiv(rows, tile.m) * t.cdiv(each_group, tile.n) * chunks * (spec.groups * side**2)
    cost = (
        _tma_cost(spec, channels, steps)
        if t.target().has("tma")
        else {"requested": tiles.requested(spec.dtype, (channels,) * 2)}
    )
    elements = images * (height * width * channels * spec.groups + down * across * filters)
    tiles.launch(
        by_pixels if spec.im2col else by_patches,
        finish,
        spec.dtype,
        2 * (elements + side * side * filters * channels),
        **cost,
    )
