"""What the families that read a paged KV cache have in common."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from catalog.attention.softmax import Block, HeadsSpec
from wavesmith import tile as t

SHORT = 8
"""So many iterations take no longer than a second launch does."""
ROW_START = 384
"""Finding a row of a tile and loading its query take as long as so many bytes of its epilogue."""


@dataclass(frozen=True, kw_only=True)
class CacheSpec(HeadsSpec):
    fp8: bool = t.param(False, doc="The caches are in the arch's own fp8, and are multiplied by k_scale and v_scale.")
    overhead: int = t.param(
        1, minimum=1, maximum=64, tuning=True, doc="The iterations that starting a tile counts as, in a share of work."
    )

    def unsupported(self, arch: t.Arch) -> str | None:
        return arch.lacks("fp8") if self.fp8 else None

    @property
    def weights(self) -> str:
        """The type in which weights multiply values. f16 holds every fp8 exactly, and is the quicker to convert to."""
        return "f16" if self.fp8 else self.dtype

    @property
    def itemsize(self) -> int:
        return 1 if self.fp8 else 2

    def caches(self, *rows: t.Size, align: int = 8) -> list[t.Tensor]:
        dtype, widths = "fp8" if self.fp8 else self.dtype, {"k_cache": self.head_dim, "v_cache": self.width}
        return [t.reads(name, dtype, *rows, width, align=align) for name, width in widths.items()]

    def gather(
        self, paged: t.Pages, cache: t.Tensor, sequence: t.Val, keys: t.Span, head: t.Val, q: t.Tensor
    ) -> t.Source:
        """An iteration's rows of a cache. Memory limits a tile of few queries, and it is usually their only reader."""
        thin = self.block.queries <= 16 and t.target().has("buffer")
        return paged.gather(cache, sequence, keys, head, height=self.block.keys, spare=q if thin else None).streamed(
            thin
        )


Cached = TypeVar("Cached", bound=CacheSpec)


def fitted(spec: Cached) -> Cached:
    """One side of a wgmma must be a multiple of 64, and a long head leaves registers for few keys."""
    long = max(spec.head_dim, spec.width) > 128
    if (
        (spec.width % 64 or (long and spec.schedule == "prefetch"))
        and spec.block.queries < 64
        and t.target().has("wgmma")
    ):
        return replace(spec, block=Block(queries=64, keys=min(spec.block.keys, 32) if long else spec.block.keys))
    return spec


def shares_of(
    spec: CacheSpec,
    items: t.Size | int,
    length: Callable[[t.Val], t.Val],
    longest: t.Size | int,
    lanes: t.Size,
    together: int = 4,
) -> tuple[t.Shares, t.Size]:
    """Equal shares of the items' keys, each for so many `lanes` of workgroups; and the most parts that an item has."""
    workgroups, keys = t.UNITS * spec.resident // t.maximum(lanes, 1), spec.block.keys
    whole = SHORT * keys if spec.resident else 2**30
    shares = t.Shares(
        items,
        length,
        longest=longest,
        step=keys,
        workgroups=workgroups,
        overhead=spec.overhead,
        whole=whole,
        together=together,
    )
    return shares, t.minimum(workgroups, t.cdiv(longest, keys))


def cost_of(
    spec: CacheSpec,
    shares: t.Shares,
    lanes: t.Size,
    tiles: t.Size,
    length: t.Size,
    longest: t.Size | int,
    traffic: t.Size,
    gathers: bool = True,
) -> t.Cost:
    """Of so many `tiles` with `length` keys on average. The constants are fitted to times on Hopper."""
    rows, keys, both = spec.block.queries, spec.block.keys, spec.head_dim + spec.width
    count = t.maximum(shares.count, 1)
    # Tiles that are not cut wait for the longest among them.
    steps = t.maximum(t.cdiv(tiles * t.cdiv(length, keys), count), (1 - shares.cuts) * (t.cdiv(longest, keys) // 2))
    return t.Cost(
        pieces=shares.count * lanes,
        steps=steps,
        loaded=keys * both * spec.itemsize,
        flops=2 * rows * keys * both,
        cycles=((17 if gathers else 11) + spec.fp8 * 7 * both / 256) * keys,
        outside=t.cdiv(tiles, count) * (rows * (4 * spec.width + ROW_START)),
        traffic=traffic,
        resident=spec.resident,
    )
