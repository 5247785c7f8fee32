"""c[r, n] = activation(sum over k of a[r, k] × b[g, n, k] + bias[g, n]), for r from starts[g] up to starts[g + 1].

With `gated`, b, its scales and the bias have 2n rows, and activation(gate) × up takes the activation's place.

| `weights` | a and b | After starts and sources come |
|---|---|---|
| `plain` | `dtype` | |
| `fp8_block` | fp8, as for //gemm/scaled | a_scale[r, k // 128] and b_scale[g, n // 128, k // 128] |
| `int4`, `mxfp4` | `dtype` and 4 bits, as for //gemm/weight_only | scales[g, n, k // group], and any zeros |

starts is clamped to the rows. It must not fall, except to -1s that pad its end. A group may be empty, and a row in no
group is not written. With `gather`, row r of c takes row sources[r] of a and of a_scale, or zeros if that is outside a,
as -1 is. On AMD, a gather takes one pass over k for each 2 GiB that a spans, unless the config sets `wide_offsets` or
`permute`.

A NaN in a reaches only the rows that take it, and one in b only its group. Any size may be 0, and with k = 0 the sum
is 0.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, cast

from catalog.gemm.block_scales import BLOCK
from catalog.gemm.common import itemsize
from catalog.gemm.eight_bit import EightBit, EightBitSpec, check_blocks, column_multiple
from catalog.gemm.four_bit import FourBit, FourBitSpec
from catalog.gemm.grouped.preparing import Preparation
from wavesmith import tile as t

SEARCH_BYTES = 20_000
"""What a compute unit could move in the time that it searches the starts for a tile's group."""
FILLING_BYTES = 100_000
"""And in the time that a tile's pipeline takes to fill, where threads gather and no producer runs ahead."""
STORED = {"fp8_block": ("fp8", 8), "int4": ("u4", 4), "mxfp4": ("f4e2m1", 4)}
"""The type and the bits of an element of b."""


@dataclass(frozen=True, kw_only=True)
class Spec(FourBitSpec, EightBitSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of c and the bias, and of a and b unless they are quantised.")
    weights: Literal["plain", "fp8_block", "int4", "mxfp4"] = t.param(
        "plain", doc="The format of b. With fp8_block, a is fp8 too, in the arch's own encoding."
    )
    gather: bool = t.param(False, doc="Takes `sources`, after starts, as //moe/route writes it.")
    bias: bool = t.param(False, doc="Takes a bias for each group, last, and adds it to the group's rows.")
    planned: bool = t.param(False, tuning=True, doc="A first launch lists the tiles, so that no workgroup searches.")
    permute: bool = t.param(
        False,
        tuning=True,
        doc="A first launch gathers a into a temporary, which TMA can load. Quantised weights always do so.",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.weights == "fp8_block":
            check_blocks(self)
        if self.weights in ("int4", "mxfp4"):
            self.check_four_bits(self.weights)
        elif self.zeros:
            raise t.SpecError("can have zero points only with int4 weights.", "zeros")

    def unsupported(self, arch: t.Arch) -> str | None:
        return arch.lacks("fp8") if self.weights == "fp8_block" else None

    @property
    def a_dtype(self) -> str:
        return "fp8" if self.weights == "fp8_block" else self.dtype

    @property
    def stored(self) -> tuple[str, int]:
        return STORED.get(self.weights, (self.dtype, 16))

    @property
    def permutes(self) -> bool:
        return self.gather and (self.permute or self.weights != "plain")

    @property
    def gathers(self) -> bool:
        """Whether the product gathers a itself, with no copy beforehand."""
        return self.gather and not self.permutes

    @property
    def reorders(self) -> bool:
        return self.interleaved and self.stored[1] == 4


def _parts(spec: Spec, a: t.Tensor) -> Iterator[tuple[t.Tensor, t.Index, t.Index]]:
    """Runs of rows that one gather reaches, each with its first row and count. Buffer offsets have 32 bits."""
    tokens, k = a.shape
    if not spec.gathers or spec.wide_offsets or not t.target().has("buffer"):
        yield a, 0, tokens
        return
    reached = t.maximum((2**31 - 2) // a.itemsize - k, 0) // t.maximum(a.strides[0], 1) + 1
    height = t.clamp(cast("t.Size", reached), 1, tokens)
    for part in t.loop(0, t.cdiv(tokens, t.maximum(height, 1)).to("i32")):
        first = part * height.to("i32")
        yield a.part(first, 0, shape=(height, k)), first, t.minimum(height.to("i32"), tokens - first)


def _cost(
    spec: Spec, rows: t.Size, groups: t.Size, n: t.Size, k: t.Size, searches: t.Size | int, **more: Any
) -> t.Cost:
    """Only the GPU knows the groups' lengths, so this takes them to be drawn at random."""
    tile, a_size, bits = spec.tile, itemsize(spec.a_dtype), spec.stored[1]
    used = t.cdiv(rows * groups, t.maximum(t.maximum(rows, groups) + t.minimum(rows, groups) // 2, 1))
    down = t.maximum(used, rows // tile.m + used * 3 // 4)
    pieces = down * t.cdiv(n, tile.n)
    # A group's later rows of tiles find only some of b in the cache.
    weights = (used + (down - used) // (2 if spec.stream else 4)) * n * k
    traffic = 2 * (weights // (16 // bits) + rows * (n + k // (2 // a_size)))
    outside = 2 * tile.m * tile.n + searches * SEARCH_BYTES // t.maximum(pieces, t.UNITS)
    if spec.gathers and t.target().has("tma"):
        outside += FILLING_BYTES
    # TMA is slow over the rows of a tile that lie past the end of a.
    loaded = a_size * tile.k * (tile.m + tile.n * bits // (8 * a_size) + 4 * t.maximum(tile.m - rows // 2, 0))
    return spec.cost(spec.a_dtype, pieces, t.cdiv(k, tile.k), traffic, outside=outside, loaded=loaded, **more)


def kernel(spec: Spec) -> None:
    tile, (stored, bits), is_fp8 = spec.tile, spec.stored, spec.weights == "fp8_block"
    rows, groups = t.size("rows", tile=tile.m), t.size("groups")
    n, wide = spec.columns(column_multiple(spec, is_fp8))
    run = 16 // itemsize(spec.a_dtype)
    k = t.size("k", tile=tile.k, multiple=spec.group if bits == 4 else run)
    tokens = t.size("tokens", tile=tile.m) if spec.gather else rows
    a = t.reads("a", spec.a_dtype, tokens, k, align=run)
    b = t.reads("b", stored, groups, wide, k, align=128 // bits)
    c = t.writes("c", spec.dtype, rows, n, align=8)
    starts = t.Segments(t.reads("starts", "i32", groups + 1), rows)
    sources = t.reads("sources", "i32", rows) if spec.gather else None
    first_launch = Preparation(rows, sources)
    if spec.permutes or spec.reorders:
        a = first_launch.copied(a, spec.a_dtype, multiple=tile.k if spec.reorders else 1)
    quantised: EightBit | FourBit | None = FourBit(spec, a, b, in_order=True) if bits == 4 else None
    if is_fp8:
        a_scale = t.reads("a_scale", "f32", tokens, t.cdiv(k, BLOCK))
        a_scale = first_launch.copied(a_scale, "f32", covers=BLOCK) if spec.permutes else a_scale
        b_scale = t.reads("b_scale", "f32", groups, t.cdiv(wide, BLOCK), t.cdiv(k, BLOCK))
        quantised = EightBit(spec, "fp8", a, b, (a_scale, b_scale))
    epilogue = spec.epilogue(bias=t.reads("bias", spec.dtype, groups, wide, align=8) if spec.bias else None)
    most = t.minimum(starts.blocks(tile.m), rows)
    tiles = spec.tiling((most if spec.planned else starts.blocks(tile.m)) * tile.m, wide, cluster=(1, t.cluster_size()))
    plan = first_launch.planned(starts, most, tile.m) if spec.planned else None
    if isinstance(quantised, FourBit) and spec.reorders:
        first_launch.launch(spec.threads, quantised.order, tile.k)
    else:
        first_launch.launch()

    def multiply(group: t.Val, row: t.Val, end: t.Index, firsts: Sequence[t.Val]) -> list[t.Tile]:
        def operands(part: t.Tensor, first: t.Index, count: t.Index, depth: t.Index) -> list[t.Source]:
            def place(down: t.Val, across: t.Val) -> tuple[tuple[t.Val, t.Val], t.Val]:
                assert sources
                source = sources[t.minimum(row + down, end - 1)] - first
                return (source, depth + across), t.within(source, count) & (depth + across < k)

            shape = tile.m, tile.k
            left = part.gather(shape, place, small=part is not a) if spec.gathers else a.window(row, depth, shape=shape)
            weights = [b.window(group, column, depth, shape=(1, spec.width, tile.k)) for column in firsts]
            return [left, *(each.streamed(spec.stream) for each in weights)]

        totals = [spec.product(spec.dtype).accumulator() for _ in firsts]
        for part in _parts(spec, a):
            for _, (a_tile, *b_tiles) in t.pipeline(partial(operands, *part), 0, k, tile.k):
                for total, b_tile in zip(totals, b_tiles, strict=True):
                    total.mma(a_tile, b_tile)
        return spec.paired(totals)

    def compute(group: t.Val, row: t.Val, end: t.Index, column: t.Val) -> None:
        firsts = spec.firsts(column, n)
        sums = quantised.multiply(row, firsts, t.Span(0, k), group) if quantised else multiply(group, row, end, firsts)
        for panel, total in enumerate(sums):
            first, shape = spec.place(column + panel * total.shape[1], total)
            epilogue.store(total, c.window(row, first, shape=shape).until(0, end), group)

    pace = quantised.pace if quantised else {}

    @t.launch(tiles.blocks, cost=_cost(spec, rows, groups, wide, k, 0 if plan else tiles.count, **pace))
    def gemm() -> None:
        if plan:
            for block, column in tiles.above(t.uniform(plan[most, 0]) * tile.m):
                group, row, end = (t.uniform(plan[block // tile.m, field]) for field in range(3))
                compute(group, row, end, column)
            return
        for block, column in tiles:
            group, row, span = starts.tile(block // tile.m, tile.m)
            with t.when(row < span.stop):
                compute(group, row, span.stop, column)
