"""What a convolution and its two gradients share as implicit GEMMs: their settings, tensors and costs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from catalog.conv.geometry import Axis, Extent, SlidingSpec, axes, is_one, setting
from catalog.gemm.splitting import SplitSpec, Tiles
from wavesmith import tile as t

MARGIN = 64
"""A tensor map fixes where its walk starts and ends, but not the tap. One that starts so far before the image serves
any padding up to this, and any filter, as long as the output has one pixel for each stride of the input."""
LOADS_A_CYCLE = 5


@dataclass(frozen=True, kw_only=True)
class ConvSpec(SlidingSpec, SplitSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of every tensor.")
    groups: int | None = t.param(
        1, minimum=1, maximum=1024, doc="Sets of channels that do not mix. With null, takes it as a scalar."
    )
    align: int = t.param(8, power_of_two=True, maximum=8, tuning=True, doc="Divides a group's channels and filters.")
    same_stride: int = t.param(
        0,
        minimum=0,
        maximum=8,
        tuning=True,
        doc='Takes only calls with this stride, one group and "same" padding, so that TMA can load them. 0 takes any.',
    )


class Convolution:
    """Declares the sizes and scalars. `tiles` are those of the images, a side of one, the channels and the filters."""

    def __init__(self, spec: ConvSpec, tiles: tuple[int, int, int, int]) -> None:
        self.spec, self.axes = spec, axes(spec, stride=spec.same_stride)
        tall, wide = self.axes
        self.images = t.size("images", tile=tiles[0])
        self.height, self.width = tall.size("height", tiles[1]), wide.size("width", tiles[1])
        self.channels = t.size("channels", tile=tiles[2], multiple=spec.align)
        self.filters = t.size("filters", tile=tiles[3], multiple=(spec.groups or 1) * spec.align)
        self.groups = spec.groups or setting("groups", 1, default=1, only=min(spec.same_stride, 1), most=2**16)
        self.each_group = self.filters // self.groups
        if isinstance(self.groups, t.Size):
            whole = t.maximum(self.groups, 1) * spec.align
            t.require(
                self.filters % whole == 0,
                f"filters must be a multiple of groups{f' × {spec.align}' * (spec.align > 1)}",
            )
            self.each_group = self.filters // whole * spec.align
        self.down, self.across = tall.stops(self.height), wide.stops(self.width)
        self.taps = tall.filter * wide.filter
        if spec.same_stride:
            self._require_same(tall, self.height)
            self._require_same(wide, self.width)

    @staticmethod
    def _require_same(axis: Axis, extent: t.Size) -> None:
        t.require(axis.stops(extent) == t.cdiv(extent, axis.stride), "the output must be ⌈input / stride⌉ long")
        reach = t.maximum(axis.padding, axis.span - 1 - axis.padding)
        t.require(reach <= MARGIN, f"the filter may reach up to {MARGIN} pixels past the image")

    @property
    def same(self) -> bool:
        """Whether the walk from the `MARGIN` serves, where that from the padding would not suit TMA."""
        tall, wide = self.axes
        padded = all(isinstance(axis.excess, int) and axis.excess == 0 for axis in self.axes)
        return bool(self.spec.same_stride or (padded and tall.padding != wide.padding))

    def declare(self, access: Callable[..., t.Tensor], name: str) -> t.Tensor:
        """x, w or y, or the gradient of one, whose name starts with d."""
        shape = {
            "x": (self.images, self.height, self.width, self.channels * self.groups),
            "w": (self.filters, *(axis.filter for axis in self.axes), self.channels),
            "y": (self.images, self.down, self.across, self.filters),
        }[name[-1]]
        return access(name, self.spec.dtype, *shape, align=self.spec.align)

    def own(self, window: t.Window, group: t.Index, count: t.Size, axis: int = 3) -> t.Window:
        """Masks the later groups."""
        return window if is_one(self.groups) else window.until(axis, (group + 1) * count)

    def pixels(self, x: t.Tensor, first: t.Index, group: t.Index, at: tuple[t.Index, ...], *shape: int) -> t.Window:
        """What output pixels from `first` on read of x, `at` a tap's row and column, and a channel of their group."""
        (tall, wide), (r, s, channel) = self.axes, at
        tap, stride = (r * tall.dilation, s * wide.dilation), (tall.stride, wide.stride)
        walk: dict[str, Any] = {"padding": (tall.padding, wide.padding), "span": (tall.span, wide.span)}
        if self.same:
            tap = tap[0] + (MARGIN - tall.padding), tap[1] + (MARGIN - wide.padding)
            walk = {"padding": MARGIN, "span": 2 * MARGIN + 1}
        window = x.pixels(first, group * self.channels + channel, shape=shape, tap=tap, stride=stride, **walk)
        return self.own(window, group, self.channels)

    def product(self, operands: Callable[[t.Index], list[t.Source]], start: t.Index, stop: t.Index) -> list[t.Tile]:
        total = self.spec.product(self.spec.dtype).accumulator()
        for _, (a, b) in t.pipeline(operands, start, stop, 1):
            total.mma(a, b)
        return [total]

    @property
    def traffic(self) -> Extent:
        pixels = self.height * self.width * self.channels * self.groups + self.down * self.across * self.filters
        return 2 * (self.images * pixels + self.taps * self.filters * self.channels)

    def cost(self, tiles: Tiles, depth: t.Size, steps: Extent) -> dict[str, Any]:
        """Of a product whose rows are pixels with `depth` channels. `steps` is of all the tiles."""
        spec, tile = self.spec, self.spec.tile
        if not t.target().has("tma"):
            return {"requested": tiles.requested(spec.dtype, (depth,) * 2)} | self.narrow
        # TMA takes a while over each pixel however few its channels, and longer if they straddle lines or sectors.
        lines, sectors = (t.minimum(depth % count, 1) for count in (min(tile.k, 64), 16))
        rows = tile.m // spec.cluster_n + 2 * tile.n // (spec.cluster // spec.cluster_n)
        return {
            "loaded": (5 * tile.m + tile.n) // 4 * (tile.k + 48 * t.cdiv(tile.k, 64)) * (2 + sectors),
            "requested": steps * (rows * tile.k) * (2 + lines + 2 * sectors),
            "cycles": 150,
        } | self.narrow

    @property
    def narrow(self) -> dict[str, float]:
        """What it costs that threads load a few elements at a time, or where TMA could have done it."""
        spec, tile = self.spec, self.spec.tile
        unaided = t.target().has("tma") and spec.schedule != "specialized" and spec.stride is None
        return (
            {"cycles": (tile.m + tile.n) * tile.k / (LOADS_A_CYCLE * spec.align)} if spec.align < 8 or unaided else {}
        )
