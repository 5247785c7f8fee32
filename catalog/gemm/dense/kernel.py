"""c[m, n] = activation(sum over k of a[m, k] × b[n, k] + bias[n]) + residual[m, n], accumulated in f32.

With `gated`, b and the bias have 2n rows, and activation(gate) × up takes the activation's place: SwiGLU for `silu`.

With `elementwise`, matrices d0, d1, ... are added or multiplied in turn, before the residual: `mul add` gives
activation(...) × d0[m, n] + d1[m, n]. f32 inputs keep all their bits, and are never rounded to TF32.

A transposed operand is stored as a[k, m] or b[k, n]. A batch puts one more dimension in front of a, b and c.

A NaN in a reaches only its row of c, and one in b only its column; ReLU may turn it into 0. Any size may be 0, and
with k = 0 the sum is 0.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal

from catalog.gemm import aligning, dots
from catalog.gemm.common import itemsize
from catalog.gemm.fitted import COPY_START, FittedTiles
from catalog.gemm.gating import GatedSpec
from catalog.gemm.splitting import SplitSpec, Tiles
from wavesmith import tile as t

PANEL = 32
"""Columns that pass through shared memory at a time."""
LOADS_A_CYCLE = 5
MOST_STEPS = 8


@dataclass(frozen=True, kw_only=True)
class Spec(GatedSpec, SplitSpec):
    dtype: Literal["bf16", "f16", "f32"] = t.param("bf16", doc="Of a, b and the bias, and of c unless `f32_output`.")
    f32_output: bool = t.param(False, doc="c is f32, as for logits.")
    bias: bool = t.param(False, doc="Takes a bias, after c, and adds it to every row.")
    residual: bool = t.param(False, doc="Takes a matrix like c, last, and adds it after the activation.")
    elementwise: str = t.param(
        "", unnamed=("",), doc="Words such as `mul add`. Each takes a matrix like c, after the bias: d0, d1 and so on."
    )
    a_transposed: bool = t.param(False, doc="a is stored as [k, m].")
    b_transposed: bool = t.param(False, doc="b is stored as [k, n].")
    batched: bool = t.param(False, doc="a, b and c have a batch dimension.")
    align: int = t.param(1, power_of_two=True, maximum=8, tuning=True, doc="Divides each row's length and address.")
    any_n: bool = t.param(False, tuning=True, doc="`align` applies to a and b alone, as for an odd vocabulary.")
    coalesce: bool = t.param(False, tuning=True, doc="An unaligned c goes through shared memory, to be stored by rows.")
    whole_steps: bool = t.param(False, tuning=True, doc="k is a multiple of tile.k, so that no load is masked.")
    realign: bool = t.param(False, tuning=True, doc="`align` applies to c alone: a and b are copied to temporaries.")
    fetch: bool = t.param(False, tuning=True, doc="Unless gated, matrices like c go to registers in the main loop.")
    flipped: bool = t.param(False, tuning=True, doc="On Hopper, the instruction takes b first, and all of tile.m.")
    dots: bool = t.param(False, tuning=True, doc="A tile is one row, whatever tile.m, and uses no matrix instruction.")

    def product(self, dtype: str) -> t.Product:
        return t.Product(self.tile.m, self.width, self.tile.k, dtype, side=self.side, in_registers=int(self.flipped))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.batched and self.realign:
            raise t.SpecError("cannot realign a batch.", "realign")
        steps = self.elementwise.split()
        if len(steps) > MOST_STEPS or not {*steps} <= {"add", "mul"} or " ".join(steps) != self.elementwise:
            cause = f"up to {MOST_STEPS} of the words add and mul, with one space between them"
            raise t.SpecError(f"needs elementwise to be {cause}, not {self.elementwise!r}.", "elementwise")


def kernel(spec: Spec) -> None:
    if spec.dots:
        spec = replace(spec, tile=replace(spec.tile, m=1))
    tile, align, out_align = spec.tile, 1 if spec.realign else spec.align, 1 if spec.any_n else spec.align
    batch = [t.size("batch")] if spec.batched else []
    m = t.size("m", tile=tile.m, multiple=align if spec.a_transposed else 1)
    n, wide = spec.columns(align if spec.b_transposed else out_align)
    k = t.size("k", tile=tile.k, multiple=tile.k if spec.whole_steps else align)
    a = t.reads("a", spec.dtype, *batch, *((k, m) if spec.a_transposed else (m, k)), align=align)
    b = t.reads("b", spec.dtype, *batch, *((k, wide) if spec.b_transposed else (wide, k)), align=align)
    result, size = "f32" if spec.f32_output else spec.dtype, itemsize(spec.dtype)
    c_align = min(out_align, 16 // itemsize(result))
    c = t.writes("c", result, *batch, m, n, align=c_align)
    bias = t.reads("bias", spec.dtype, wide, align=out_align) if spec.bias else None

    def like_c(name: str) -> t.Tensor:
        return t.reads(name, result, *batch, m, n, align=c_align)

    steps = [(word, like_c(f"d{place}")) for place, word in enumerate(spec.elementwise.split())]
    residual = like_c("residual") if spec.residual else None
    epilogue, layers = spec.epilogue(bias=bias, elementwise=steps, residual=residual), batch[0] if batch else 1
    fitted = t.target().has("tma") and size == 2 and (spec.schedule == "specialized" or spec.dots or spec.align < 8)
    tiles = (FittedTiles if fitted else Tiles)(spec, m, wide, k, layers)
    fetched = spec.fetch and spec.gated == "none" and not spec.dots
    if spec.realign:
        given, (a, b) = (a, b), (aligning.aligned_like(a), aligning.aligned_like(b))
        aligning.copy(list(zip(given, (a, b), strict=True)), COPY_START if fitted else None)

    def window(tensor: t.Tensor, layer: t.Index, origin: tuple[t.Index, ...], shape: tuple[int, ...]) -> t.Window:
        return tensor.window(*[layer] * len(batch), *origin, shape=(*[1] * len(batch), *shape))

    def multiply(layer: t.Index, row: t.Val, column: t.Val, depths: t.Span) -> list[t.Tile]:
        def operands(depth: t.Index) -> list[t.Window]:
            def operand(tensor: t.Tensor, transposed: bool, first: t.Val, count: int, slices: int = 1) -> t.Window:
                if transposed:
                    return window(tensor, layer, (depth, first), (tile.k, count)).T
                return window(tensor, layer, (first, depth), (count, tile.k)).ragged(slices)

            left = operand(a, spec.a_transposed, row, tile.m, spec.ragged)
            return [left, *(operand(b, spec.b_transposed, first, spec.width).streamed(spec.stream) for first in firsts)]

        epilogue.prefetch(row, column, (tile.m, tile.n), matrices=not fetched)
        firsts = spec.firsts(column, n)
        if spec.dots:
            return spec.paired(dots.row_of_sums(operands, depths, tile.k, spec.b_transposed))
        totals = [spec.product(spec.dtype).accumulator() for _ in firsts]
        if fetched:
            fetch = epilogue.fetch(totals[0], window(c, layer, (row, column), (tile.m, tile.n)), t.cdiv(k, tile.k))
        for depth, (a_tile, *b_tiles) in t.pipeline(operands, *depths, tile.k):
            if fetched:
                fetch(t.where(depths.stop - depths.start < k, -1, depth // tile.k))  # A split has no epilogue.
            for total, b_tile in zip(totals, b_tiles, strict=True):
                total.mma(a_tile, b_tile)
        return spec.paired(totals)

    def store(layer: t.Index, row: t.Val, column: t.Val, total: t.Tile) -> None:
        first, shape = spec.place(column, total)
        epilogue.store(total, window(c, layer, (row, first), shape))

    def finish(layer: t.Index, row: t.Val, column: t.Val, total: t.Tile) -> None:
        height, width = total.shape
        if not spec.coalesce or height < PANEL or width % PANEL:
            store(layer, row, column, total)
            return
        for start in range(0, width, PANEL):
            panel = t.rearrange(total.part(1, start, PANEL), t.blocked((height, PANEL), 1))
            store(layer, row, column + start, panel)

    matrices, pitches, wider = len(steps) + spec.residual, (a.shape[-1], b.shape[-1]), itemsize(result) // size
    # Unaligned loads and stores take an instruction for each element.
    cost: dict[str, Any]
    if not isinstance(tiles, FittedTiles):
        cost = {"requested": tiles.requested(spec.dtype, pitches)}
        if a.align * size < 16:
            cost["cycles"] = (tile.m + tile.n) * tile.k / (LOADS_A_CYCLE * align)
        if out_align == 1:
            cost["outside"] = (6 if spec.coalesce else 14) * tile.m * tile.n
    elif spec.dots:
        cost = tiles.by_dots(spec.b_transposed)
    elif a.align < 8:
        cost = tiles.by_elements(align)
    else:
        stored = wider if out_align > 1 else 4 if spec.coalesce else 12
        cost = tiles.by_tma(pitches, spec.flipped, stored + 2 * matrices * (not fetched))
    traffic = size * layers * ((m + wide) * k + m * n * wider * (1 + matrices))
    tiles.launch(multiply, finish, spec.dtype, traffic, **cost)
