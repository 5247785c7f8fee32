"""What the kernels that sweep rows share: their parameters, their launch, and quantisation."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from wavesmith import tile as t
from wavesmith.dtypes import BITS, FP8_MAX

QUANTIZED = {"int8": "i8", "fp8": "fp8"}
INFINITE_BITS = 0x7F800000
BLOCK = 128
"""The columns that share a scale, under `block` scaling."""
STEP = 16
"""The elements that a thread takes in one iteration, past those in its registers."""
LEAST_PEAK = 1e-30
"""Stands for the largest magnitude of a row of zeros, so that its scale can be divided by."""

# A float maximum drops a NaN. As integers, magnitudes keep their order, and a NaN is above infinity.
_larger = t.custom_op(
    "larger",
    ["f32", "f32"],
    "f32",
    llvm={"nvptx": 'asm "max.NaN.xorsign.abs.f32 $0, $1, $2;", "=f,f,f"'},
    numpy=lambda a, b: np.where(np.signbit(a) ^ np.signbit(b), -1, 1).astype(a.dtype) * np.maximum(abs(a), abs(b)),
    fallback=lambda a, b: t.maximum(abs(a).bits("i32"), abs(b).bits("i32")).bits("f32"),
)


@dataclass(frozen=True, kw_only=True)
class RowSpec(t.BaseSpec):
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of the rows and the weights. Arithmetic is in f32.")
    length: int = t.param(0, minimum=0, maximum=1 << 24, tuning=True, doc="The only n that it takes; 0 takes any.")
    align: int = t.param(
        1, power_of_two=True, maximum=16, tuning=True, doc="Divides n, and every address and stride, in elements."
    )
    threads: int = t.param(
        256, minimum=32, maximum=1024, power_of_two=True, tuning=True, doc="The threads in a workgroup."
    )
    rows: int = t.param(1, power_of_two=True, maximum=64, tuning=True, doc="The rows that one workgroup takes.")
    elements: int = t.param(
        16,
        minimum=1,
        maximum=256,
        tuning=True,
        doc="The elements of a row that each thread keeps in registers. What is not kept is read again in every pass.",
    )
    shared: int = t.param(
        0,
        minimum=0,
        maximum=1024,
        multiple=16,
        tuning=True,
        doc="Further elements of a row that each thread keeps in shared memory (LDS).",
    )
    peel: bool = t.param(
        False, tuning=True, doc="Moves 16 bytes at a time whatever the alignment, but for the ends of each row."
    )
    cluster: int = t.param(
        1,
        power_of_two=True,
        maximum=8,
        tuning=True,
        doc="The workgroups in a thread block cluster, which share one row. Only Hopper has clusters.",
    )
    stages: int = t.param(
        0,
        minimum=0,
        maximum=8,
        tuning=True,
        doc="With 2 or more, rows stream through so many stages of shared memory, at any alignment, and the weights "
        "stay in registers. It takes no longer row than the threads' `elements` cover, and needs Hopper.",
    )

    @property
    def peeled(self) -> bool:
        return self.peel or self.stages > 0

    @property
    def vec(self) -> int:
        return 128 // BITS[self.dtype] if self.peeled else self.align

    @property
    def one_pass(self) -> bool:
        """Whether a row of any length is read only once."""
        return False

    @property
    def longest(self) -> int:
        """The most elements in a row."""
        if self.length or not self.stages:
            return self.length or 2**30
        threads = self.threads // self.rows
        return self.cluster * threads * self.elements + self.vec * (self.align < self.vec and threads >= 32)

    def __post_init__(self) -> None:
        for name in ("length", "elements"):
            if getattr(self, name) % self.align:
                raise t.SpecError(f"{name} must be a multiple of align, which is {self.align}.", name)
        if self.elements % self.vec:
            raise t.SpecError(f"with peel, elements must be a multiple of {self.vec}.", "elements")
        if self.rows > 1 and self.cluster > 1:
            raise t.SpecError(f"a cluster shares one row, not {self.rows}.", "rows")
        if self.rows > self.threads:
            raise t.SpecError(f"{self.threads} threads cannot take {self.rows} rows.", "rows")


@dataclass(frozen=True, kw_only=True)
class QuantizingSpec(RowSpec):
    scaling: Literal["row", "block"] = t.param(
        "row", doc="One scale of a quantised y covers a row, or 128 columns of it, as //gemm/scaled reads them."
    )

    @property
    def one_pass(self) -> bool:
        return self.scaling == "block"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.scaling == "block" and (self.peeled or self.threads // self.rows * self.vec < BLOCK):
            raise t.SpecError(f"block scales need threads / rows × align of {BLOCK} or more, and no peel.", "scaling")


class Rows:
    """Declares an m × n problem, where m may be given as several dimensions, and launches a sweep over it."""

    def __init__(self, spec: RowSpec, *, shortest: int = 1, work: float = 1) -> None:
        """`shortest` is 0 for a family in which a row with no elements has a meaning. `work` is the time of an
        element's arithmetic, beside an RMS norm's."""
        self._work = work
        self.spec, self.m = spec, t.size("m", tile=spec.rows)
        self.parts, self.matrices, self.common = t.cluster_size(), list[t.Tensor](), list[t.Tensor]()
        self.span = self.parts * spec.threads // spec.rows * (spec.elements + spec.shared)
        if spec.length:
            self.n = t.size("n", multiple=spec.length, minimum=spec.length, maximum=spec.length)
        elif spec.stages:
            self.n = t.size("n", tile=self.span // 2, multiple=spec.align, minimum=shortest, maximum=spec.longest)
        else:
            self.n = t.size("n", tile=self.span, multiple=spec.align, minimum=shortest)

    def matrix(self, declare: Callable[..., t.Tensor], name: str, dtype: str = "", **options: Any) -> t.Tensor:
        tensor = self._aligned(declare, name, dtype or self.spec.dtype, self.m, self.n, leading=True, **options)
        self.matrices.append(tensor)
        return tensor

    def per_row(self, name: str, dtype: str = "") -> t.Tensor:
        """An output with one number for each row."""
        return t.writes(name, dtype or self.spec.dtype, self.m, leading=True)

    def scales(self, scaling: str) -> t.Tensor:
        blocks = [t.cdiv(self.n, BLOCK)] if scaling == "block" else []
        return t.writes("scale", "f32", self.m, *blocks, leading=True)

    def weights(self, name: str, dtype: str = "") -> t.Tensor:
        self.common.append(self._aligned(t.reads, name, dtype or self.spec.dtype, self.n))
        return self.common[-1]

    def _aligned(
        self, declare: Callable[..., t.Tensor], name: str, dtype: str, *shape: t.Size, **options: Any
    ) -> t.Tensor:
        # No access is wider than 16 bytes, so more alignment than that would only turn callers away.
        align = min(self.spec.align, {"f32": 4, "bf16": 8, "f16": 8}.get(dtype, 16))
        return declare(name, dtype, *shape, align=align, **options)

    def launch(self, x: t.Tensor) -> Callable[[Callable[[t.RowSweep], None]], None]:
        spec, parts = self.spec, self.parts
        if spec.stages:
            return self._streamed()
        pieces = t.cdiv(self.m, spec.rows) * parts
        peel = self.matrices[-1] if spec.peel else None
        shape: dict[str, Any] = {
            "vec": spec.vec,
            "elements": spec.elements,
            "rows": spec.rows,
            "length": spec.length,
            "shared": spec.shared,
        }

        def decorate(body: Callable[[t.RowSweep], None]) -> None:
            @t.launch(pieces, threads=spec.threads, cluster=parts, cost=self._cost(pieces))
            def sweep() -> None:
                row = t.cluster_id() * spec.rows
                # It always holds. Saying so once lets LLVM drop the same test from every access.
                with t.when(row < self.m):
                    body(t.RowSweep(x, row, peel=peel, clustered=True, **shape))

        return decorate

    def _streamed(self) -> Callable[[Callable[[t.RowSweep], None]], None]:
        spec, (*sources, into) = self.spec, self.matrices
        resident = max(self._resident, 1)
        shape = {name: getattr(spec, name) for name in ("threads", "elements", "rows", "stages")}
        stream = t.RowStream(sources, self.common, into, resident=resident, **shape)
        # A thread skips the chunks that lie past the end of a row.
        elements = t.cdiv(self.n, self.span // spec.elements * spec.vec) * spec.vec
        weights = elements + spec.elements  # It first loads its part of them.
        cost = t.Cost(
            pieces=stream.blocks,
            steps=stream.share // 8 + int(self.parts > 1),
            outside=spec.threads * (stream.share * (33 + 2 * elements) * round(8 * self._work) // 8 + weights),
            traffic=self.m * self.n * self._itemsizes,
            resident=resident,
            start=3300,
        )

        def decorate(body: Callable[[t.RowSweep], None]) -> None:
            @t.launch(stream.blocks, threads=spec.threads, cluster=self.parts, cost=cost)
            def sweeps() -> None:
                for sweep in stream:
                    body(sweep)

        return decorate

    @property
    def _resident(self) -> int:
        """The workgroups that `waves_per_eu` fits in a compute unit."""
        return 4 * self.spec.waves_per_eu * t.target().wave // self.spec.threads

    @property
    def _itemsizes(self) -> int:
        return sum(1 * tensor.itemsize for tensor in self.matrices)

    def _cost(self, pieces: t.Size) -> t.Cost:
        """A step is a wait for memory. A thread's instructions count as bytes, whether or not its elements exist."""
        spec, threads = self.spec, self.parts * self.spec.threads // self.spec.rows
        later = t.cdiv(t.maximum(self.n - threads * spec.elements, 0), threads * STEP)
        again = 0 if spec.one_pass else t.maximum(self.n - self.span, 0)
        each = self._work * (3 if spec.peel else 1.6 if spec.vec > 1 else 3.7)
        if spec.one_pass and spec.vec == 16:  # A block's shuffles and scale come once for each vector.
            each *= 0.75
        kept = (0 if spec.length else 19) + each * spec.elements
        return t.Cost(
            pieces=pieces,
            steps=(spec.align == 1) + (self.parts > 1) + spec.one_pass + later + t.cdiv(again, threads * STEP),
            outside=later * round(STEP * each * spec.threads) + round(kept * spec.threads),
            traffic=self.m * (self.n * self._itemsizes + again * (BITS[spec.dtype] // 16)),
            resident=spec.one_pass * self._resident,
        )

    def mean(self, total: t.Val) -> t.Val:
        mean: t.Val = total * (1 / self.spec.length) if self.spec.length else total / self.n.to("f32")
        return mean


def quantizer(
    sweep: t.RowSweep, body: Callable[..., t.Val], sources: Sequence[t.Kept | t.Tensor], y: t.Tensor, scale: t.Tensor
) -> Callable[..., t.Val]:
    """Writes the scale that fits each row of the body's results to y's dtype, and gives a body that divides by it.

    The scale of a row that holds a NaN or an infinity is NaN.
    """

    def magnitudes(*values: t.Val) -> t.Val:
        found = body(*values)
        while half := len(found) // 2:
            found = _larger(found[:half], found[half:])
        return t.vector(*[t.minimum(abs(found).bits("i32"), INFINITE_BITS).bits("f32")] * len(values[0]))

    peak = t.maximum(sweep.reduce("max", magnitudes, *sources), LEAST_PEAK)
    sweep.store_each(scale, _scale(peak, y))
    inverse = _largest(y) / peak
    return lambda *values: _scaled(body(*values), inverse, y)


def store_blocks(values: t.Tile, row: t.Index, column: t.Index, y: t.Tensor, scale: t.Tensor) -> None:
    """Quantises a tile of whole blocks into y, and writes their scales. Past the end of a row it must hold zeros."""
    rows, width = values.shape
    with t.when(column < y.shape[1]):
        folded = blocks = t.reshape(values, (rows * width // BLOCK, BLOCK))
        while len(folded.elements()) > 1:
            folded = _larger(*t.split(folded))
        peaks = t.minimum(t.reduce(abs(folded).bits("i32"), "max"), INFINITE_BITS).bits("f32")
        scales = _scale(t.maximum(peaks, LEAST_PEAK), y)
        y.window(row, column, shape=values.shape).store(t.reshape(_scaled(blocks, t.rcp(scales), y), values.shape))
        target = scale.window(row, column // BLOCK, shape=(rows, width // BLOCK))
        target.store(t.reshape(scales, target.shape))


def rescale_blocks(spec: RowSpec, row: t.Index, y: t.Tensor, scale: t.Tensor, factor: t.Val) -> None:
    """Multiplies the rows that `store_blocks` wrote, through their scales alone. A block of zeros keeps its scale, and
    a factor of 0 or infinity makes every scale NaN."""
    usable, least = (factor > 0) & (factor < math.inf), _scale(t.constant(LEAST_PEAK), y)
    t.cluster_barrier()
    t.RowSweep(scale, row, vec=1, elements=1, rows=spec.rows, clustered=True).store(
        lambda each: t.where(usable, t.where(each > least, each * factor, each), math.nan), scale, into=scale
    )


def _largest(y: t.Tensor) -> float:
    return FP8_MAX.get(y.dtype, 127.0)


def _scale(peak: t.Kind, y: t.Tensor) -> t.Kind:
    return t.where(peak < math.inf, peak * (1 / _largest(y)), math.nan)


def _scaled(values: t.Kind, factor: t.Kind, y: t.Tensor) -> t.Kind:
    # Adding 1.5 × 2²³ leaves the nearest integer in the low bits, without a quarter-rate conversion.
    return t.fma(values, factor, 1.5 * 2**23).bits("i32") if y.dtype == "i8" else values * factor
