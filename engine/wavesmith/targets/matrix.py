"""One record per matrix instruction: d[m, n] = c[m, n] + sum over k of a[m, k] * b[n, k].

A block-scaled one first multiplies a[m, k] by a_scale[m, k // 32], and b[n, k] by b_scale[n, k // 32].
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

from wavesmith.dtypes import BITS, TYPES
from wavesmith.targets.archs import Arch
from wavesmith.targets.layout import Basis, Layout, core, steps

BLOCK = 32
"""The elements along k that one scale covers, in OCP's microscaling (MX) formats."""
SCALE = "f8e8m0"
MX_FORMATS = {"f8e4m3": 0, "f8e5m2": 1, "f4e2m1": 4}
"""The types that take block scales, with the numbers by which AMD's f8f6f4 instructions name them."""

Dtypes = tuple[str, str]
"""Of a and b."""


@dataclass(frozen=True)
class MatrixOperand:
    dtype: str
    layout: Layout
    carrier: str = ""
    """The LLVM type in which the intrinsic takes it."""

    @property
    def shared(self) -> bool:
        """Whether the instruction reads it from shared memory. Its layout is then only a shape."""
        return not self.layout.lanes


@dataclass(frozen=True)
class MatrixInstruction:
    name: str
    needs: str
    """Features, separated by spaces."""
    a: MatrixOperand
    """Over (m, k)."""
    b: MatrixOperand
    """Over (n, k)."""
    c: MatrixOperand
    """Over (m, n)."""
    intrinsic: str
    """The LLVM intrinsic and its arguments, with `{a}`, `{b}`, `{c}`, `{a_scale}` and `{b_scale}` for the operands; or
    the PTX mnemonic."""
    scales: MatrixOperand | None = None
    """Over (m, k // 32) for a, and (n, k // 32) for b."""

    def __post_init__(self) -> None:
        m, n, k = self.m, self.n, self.k
        shapes = (self.a, (m, k)), (self.b, (n, k)), (self.c, (m, n)), (self.scales, (m, k // BLOCK))
        for operand, shape in shapes:
            if operand and not operand.shared:
                layout = operand.layout
                bases = sorted(basis for basis in layout.registers + layout.threads if any(basis))
                if layout.shape != shape or bases != sorted(steps(0, 1, core(shape[0])) + steps(1, 1, core(shape[1]))):
                    raise ValueError(f"a layout of {self.name} does not hold each element of its {shape} tile once")

    @property
    def m(self) -> int:
        return self.c.layout.shape[0]

    @property
    def n(self) -> int:
        return self.c.layout.shape[1]

    @property
    def k(self) -> int:
        return self.a.layout.shape[1]

    @property
    def dtypes(self) -> Dtypes:
        return self.a.dtype, self.b.dtype

    @property
    def threads(self) -> int:
        return 1 << len(self.c.layout.threads)


def accumulator_for(dtypes: Dtypes) -> str:
    return "f32" if any(TYPES[dtype].kind == "float" for dtype in dtypes) else "i32"


def _pairs(*dtypes: str) -> list[Dtypes]:
    return list(product(dtypes, dtypes))


def _named(dtypes: Dtypes) -> str:
    return "_".join(dict.fromkeys(dtypes))


def _eight_bit_floats(dtypes: Dtypes) -> str:
    return ".".join("bf8" if dtype == "f8e5m2" else "fp8" for dtype in dtypes)


def _rows(first: int, stop: int) -> tuple[Basis, ...]:
    return steps(0, first, stop)


def _columns(first: int, stop: int) -> tuple[Basis, ...]:
    return steps(1, first, stop)


def _amd_operand(dtype: str, side: int, k: int, groups: int, carrier: str = "", longest: int = 128) -> MatrixOperand:
    """Each group of `side` lanes holds every row. The groups take turns at runs of k, of at most `longest` bits."""
    run = min(k // groups, longest // BITS[dtype])
    layout = Layout(
        (side, k), _columns(1, run) + _columns(run * groups, k), _rows(1, side) + _columns(run, run * groups)
    )
    return MatrixOperand(dtype, layout, carrier or f"<{layout.count * BITS[dtype] // 32} x i32>")


def _mfma(
    side: int, k: int, dtypes: Dtypes, needs: str, call: str, carrier: str = "", *, scaled: bool = False
) -> MatrixInstruction:
    a, b = (_amd_operand(dtype, side, k, 64 // side, carrier) for dtype in dtypes)
    c = Layout((side, side), _rows(1, 4) + _rows(256 // side, side), _columns(1, side) + _rows(4, 256 // side))
    total, shape = accumulator_for(dtypes), f"{side}x{side}x{k}"
    # The f8f6f4 instructions exist only as the scaled intrinsic.
    intrinsic = f"llvm.amdgcn.mfma.{'scale.' * ('f8f6f4' in call)}{total}.{shape}{call}"
    name = f"mfma_{'scale_' * scaled}{shape}_{_named(dtypes)}"
    scales = _amd_operand(SCALE, side, k // BLOCK, 64 // side, "i32") if scaled else None
    return MatrixInstruction(name, needs, a, b, MatrixOperand(total, c), intrinsic, scales)


def _mfmas() -> Iterator[MatrixInstruction]:
    fp8 = _pairs("f8e4m3", "f8e5m2")
    for side, halved in ((16, 1), (32, 2)):
        for k, dtypes, needs, suffix, carrier in (
            (4, ("f32", "f32"), "mfma", "f32", "float"),
            (16, ("f16", "f16"), "mfma", "f16", "<4 x half>"),
            (16, ("bf16", "bf16"), "mfma", "bf16.1k", "<4 x i16>"),
            (16, ("i8", "i8"), "mfma_narrow_i8", "i8", "i32"),
            (32, ("i8", "i8"), "mfma_8bit", ".i8", "i64"),
            (32, ("f8e4m3fnuz", "f8e4m3fnuz"), "mfma_8bit fp8_fnuz", ".fp8.fp8", "i64"),
            *((32, pair, "mfma_8bit fp8_ocp", f".{_eight_bit_floats(pair)}", "i64") for pair in fp8),
            (32, ("f16", "f16"), "mfma_deep", ".f16", "<8 x half>"),
            (32, ("bf16", "bf16"), "mfma_deep", ".bf16", "<8 x bfloat>"),
            (64, ("i8", "i8"), "mfma_deep", ".i8", ""),
        ):
            yield _mfma(side, k // halved, dtypes, needs, f"{suffix}({{a}}, {{b}}, {{c}}{', i32 0' * 3})", carrier)
        for dtypes in _pairs(*MX_FORMATS):
            call = ".f8f6f4({a}, {b}, {c}" + "".join(f", i32 {MX_FORMATS[dtype]}" for dtype in dtypes)
            if dtypes in fp8:  # Scales that are the constant zero select the unscaled opcode.
                yield _mfma(side, 128 // halved, dtypes, "mfma_deep", f"{call}{', i32 0' * 4})")
            # Always byte 0 of a scale's register: LLVM 20 encodes the others wrongly (llvm/llvm-project#140183).
            call += ", i32 0, {a_scale}, i32 0, {b_scale})"
            yield _mfma(side, 128 // halved, dtypes, "mfma_deep", call, scaled=True)


def _wmma(
    needs: str, k: int, dtypes: Dtypes, call: str, carrier: str = "", *, scaled: bool = False
) -> MatrixInstruction:
    def replicated(dtype: str, depth: int, carrier: str) -> MatrixOperand:
        return MatrixOperand(dtype, Layout((16, depth), _columns(1, depth), (*_rows(1, 16), (0, 0))), carrier)

    if needs == "wmma_replicated":
        a, b = (replicated(dtype, k, carrier or "<4 x i32>") for dtype in dtypes)
        c = Layout((16, 16), _rows(2, 16), (*_columns(1, 16), (1, 0)))
    else:
        a, b = (_amd_operand(dtype, 16, k, 2, carrier, 128 if needs == "wmma_deep" else 64) for dtype in dtypes)
        c = Layout((16, 16), _rows(1, 8), (*_columns(1, 16), (8, 0)))
    total = accumulator_for(dtypes)
    name = f"{'wmma_scale' if scaled else needs}_16x16x{k}_{_named(dtypes)}"
    intrinsic = f"llvm.amdgcn.wmma.{'scale.' * scaled}{total}.16x16x{k}.{call}"
    scales = replicated(SCALE, k // BLOCK, "i32") if scaled else None
    return MatrixInstruction(name, needs, a, b, MatrixOperand(total, c), intrinsic, scales)


def _wmmas() -> Iterator[MatrixInstruction]:
    plain, tail = "({a}, {b}, {c})", "i16 0, {c}, i1 false, i1 false)"
    for dtype, element in (("f16", "half"), ("bf16", "i16")):
        yield _wmma("wmma_replicated", 16, (dtype, dtype), dtype + plain, f"<16 x {element}>")
        yield _wmma("wmma_split", 16, (dtype, dtype), dtype + plain, f"<8 x {element}>")
    for k, dtype, carrier in ((32, "f16", "<16 x half>"), (32, "bf16", "<16 x bfloat>"), (4, "f32", "<2 x float>")):
        yield _wmma("wmma_deep", k, (dtype, dtype), f"{dtype}(i1 false, {{a}}, i1 false, {{b}}, {tail}", carrier)
    for dtypes in _pairs("i8", "u8"):
        a_signed, b_signed = ("true" if dtype == "i8" else "false" for dtype in dtypes)
        call = f"iu8(i1 {a_signed}, {{a}}, i1 {b_signed}, {{b}}, {{c}}, i1 false"
        yield _wmma("wmma_replicated", 16, dtypes, f"{call})")
        yield _wmma("wmma_split", 16, dtypes, f"{call})")
        yield _wmma("wmma_deep", 64, dtypes, f"{call}, i1 false, i1 false)")
    for dtypes in _pairs("f8e4m3", "f8e5m2"):
        yield _wmma("wmma_split", 16, dtypes, _eight_bit_floats(dtypes) + plain)
        yield _wmma("wmma_deep", 64, dtypes, f"{_eight_bit_floats(dtypes)}({{a}}, {{b}}, {tail}")
    for dtypes in _pairs(*MX_FORMATS):
        a_format, b_format = (MX_FORMATS[dtype] for dtype in dtypes)
        # Before each scale: that lanes 0 to 15 hold it, and that it is e8m0.
        scales = "i32 0, i32 0, {a_scale}, i32 0, i32 0, {b_scale}"
        call = f"f8f6f4(i32 {a_format}, {{a}}, i32 {b_format}, {{b}}, i16 0, {{c}}, {scales}, i1 false, i1 false)"
        yield _wmma("wmma_deep", 128, dtypes, call, scaled=True)


_PTX_TYPES = {"f16": "f16", "bf16": "bf16", "f8e4m3": "e4m3", "f8e5m2": "e5m2", "i8": "s8", "u8": "u8"}


def _wgmmas() -> Iterator[MatrixInstruction]:
    common = [(dtype, dtype) for dtype in ("f16", "bf16", "f8e4m3", "i8")]
    # u8 by i8 would need PTX 8.4, and so a newer driver.
    for dtypes in dict.fromkeys([*common, *_pairs("f8e4m3", "f8e5m2"), ("u8", "u8")]):
        k, total = 256 // BITS[dtypes[0]], accumulator_for(dtypes)
        word, types = k // 8, ".".join([total.replace("i", "s"), *map(_PTX_TYPES.__getitem__, dtypes)])
        registers = (*_columns(1, word), (8, 0), (0, k // 2))
        held = Layout((64, k), registers, _columns(word, k // 2) + _rows(1, 8), _rows(16, 64))
        # Each record adds to the start of every process, so the rarer types make other widths of several.
        for n in (8, 24, *range(16, 257, 16)) if dtypes in common else (8, 16, 32, 64, 128, 256):
            c = Layout((64, n), ((0, 1), (8, 0), *_columns(8, core(n))), _columns(2, 8) + _rows(1, 8), _rows(16, 64))
            for source, a in (("shared", Layout((64, k), (), ())), ("registers", held)):
                yield MatrixInstruction(
                    f"wgmma_64x{n}x{k}_{_named(dtypes)}_{source}",
                    "wgmma",
                    MatrixOperand(dtypes[0], a),
                    MatrixOperand(dtypes[1], Layout((n, k), (), ())),
                    MatrixOperand(total, c),
                    f"wgmma.mma_async.sync.aligned.m64n{n}k{k}.{types}",
                )


MATRIX_INSTRUCTIONS = {record.name: record for record in (*_mfmas(), *_wmmas(), *_wgmmas())}


@cache
def matrix_instructions(arch: Arch, *dtypes: str, scaled: bool = False) -> list[MatrixInstruction]:
    """The instructions of `arch` that multiply one type, or two in either order."""
    return [
        record
        for record in MATRIX_INSTRUCTIONS.values()
        if set(record.dtypes) == set(dtypes)
        and bool(record.scales) == scaled
        and arch.features >= set(record.needs.split())
    ]
