"""What a convolution and its two gradients share as implicit GEMMs: their settings, tensors and costs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from catalog.conv.costs import RUN, Load, epilogue, main_loop
from catalog.conv.geometry import Extent, SlidingSpec, axes, is_one, setting
from catalog.gemm.splitting import SplitSpec, Tiles
from wavesmith import tile as t

LOADS_A_CYCLE, LOADS_BESIDE_TMA = 5, 6
"""That the threads of a compute unit start: by estimate, and as fitted to an H200."""


@dataclass(frozen=True, kw_only=True)
class ConvSpec(SlidingSpec, SplitSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of every tensor.")
    groups: int | None = t.param(
        1, minimum=1, maximum=1024, doc="Sets of channels that do not mix. With null, takes it as a scalar."
    )
    align: int = t.param(8, power_of_two=True, maximum=8, tuning=True, doc="Divides a group's channels and filters.")
    one_group: bool = t.param(False, tuning=True, doc="Takes only calls with one group, which lets TMA load them.")


class Convolution:
    """Declares the sizes and scalars. `tiles` are those of the images, a side of one, the channels and the filters."""

    def __init__(self, spec: ConvSpec, tiles: tuple[int, int, int, int], **only: int) -> None:
        self.spec, self.axes = spec, axes(spec, weights=True, **only)
        tall, wide = self.axes
        self.images = t.size("images", tile=tiles[0])
        self.height, self.width = tall.size("height", tiles[1]), wide.size("width", tiles[1])
        self.channels = t.size("channels", tile=tiles[2], multiple=spec.align)
        self.filters = t.size("filters", tile=tiles[3], multiple=(spec.groups or 1) * spec.align)
        self.groups = spec.groups or setting("groups", 1, default=1, only=int(spec.one_group), most=2**16)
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

    def cost(
        self, tiles: Tiles, a: Load, b: Load, iterations: Extent, pitch: Extent, *, taps: int = 1, scattered: Extent = 0
    ) -> dict[str, Any]:
        """Of so many `iterations` of all the tiles, which each multiply so many `taps`. The result's rows have `pitch`
        elements. `scattered` is 1 if they do not follow one another."""
        spec, tile, cycles = self.spec, self.spec.tile, self._issuing
        if not t.target().has("tma"):
            return {"requested": tiles.requested(spec.dtype, (a.pitch, b.pitch))} | (
                {"cycles": cycles} if cycles else {}
            )
        loads = a._replace(sharers=spec.cluster_n), b._replace(sharers=spec.cluster // spec.cluster_n)
        loop = main_loop(loads, 2 * tile.m * tile.n * tile.k * taps, tile.n, iterations, cycles)
        by_threads = scattered if not cycles and taps == 1 and tile.n % RUN == 0 else 1
        # Threads that load work out their addresses first, which takes about a microsecond.
        start = {"start": 3300} if cycles else {}
        return loop | start | {"outside": tiles.outside(epilogue(tile.m, tile.n, pitch, by_threads))}

    @property
    def _issuing(self) -> float:
        """The cycles that it costs if threads load a few elements at a time, or where TMA could have done it."""
        spec, tile = self.spec, self.spec.tile
        unaided = t.target().has("tma") and spec.schedule != "specialized" and spec.stride is None
        rate = LOADS_BESIDE_TMA if unaided else LOADS_A_CYCLE
        return (tile.m + tile.n) * tile.k / (rate * spec.align) if spec.align < 8 or unaided else 0
