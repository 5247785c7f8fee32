"""One record per matrix instruction: d[m, n] = c[m, n] + sum over k of a[m, k] * b[n, k]."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from wavesmith.dtypes import BITS
from wavesmith.targets.archs import Arch
from wavesmith.targets.layout import Basis, Layout, core, steps


@dataclass(frozen=True)
class MatrixInstruction:
    name: str
    needs: str
    """Features, separated by spaces."""
    dtype: str
    a: Layout | None
    """Over (m, k). None when the instruction reads this operand from shared memory."""
    b: Layout | None
    """Over (n, k). None when the instruction reads this operand from shared memory."""
    c: Layout
    """Over (m, n)."""
    k: int
    intrinsic: str
    """The LLVM intrinsic and its arguments, with `{a}`, `{b}` and `{c}` for the operands; or the PTX mnemonic."""
    carrier: str = ""
    """The LLVM type in which the intrinsic takes a and b."""

    def __post_init__(self) -> None:
        for layout, shape in ((self.a, (self.m, self.k)), (self.b, (self.n, self.k)), (self.c, self.c.shape)):
            if layout is not None:
                bases = sorted(basis for basis in layout.registers + layout.threads if any(basis))
                if layout.shape != shape or bases != sorted(steps(0, 1, core(shape[0])) + steps(1, 1, core(shape[1]))):
                    raise ValueError(f"a layout of {self.name} does not hold each element of its {shape} tile once")

    @property
    def m(self) -> int:
        return self.c.shape[0]

    @property
    def n(self) -> int:
        return self.c.shape[1]

    @property
    def threads(self) -> int:
        return 1 << len(self.c.threads)

    @property
    def accumulator(self) -> str:
        return _accumulator(self.dtype)


def _accumulator(dtype: str) -> str:
    return "i32" if dtype == "i8" else "f32"


def _rows(first: int, stop: int) -> tuple[Basis, ...]:
    return steps(0, first, stop)


def _columns(first: int, stop: int) -> tuple[Basis, ...]:
    return steps(1, first, stop)


def _mfma(side: int, k: int, dtype: str, needs: str, suffix: str, carrier: str) -> MatrixInstruction:
    run = min(k * side // 64, 128 // BITS[dtype])
    group = run * 64 // side
    operand = Layout((side, k), _columns(1, run) + _columns(group, k), _rows(1, side) + _columns(run, group))
    c = Layout((side, side), _rows(1, 4) + _rows(256 // side, side), _columns(1, side) + _rows(4, 256 // side))
    name = f"{_accumulator(dtype)}.{side}x{side}x{k}{suffix}"
    # The f8f6f4 instructions exist only as the scaled intrinsic; zero scales select the unscaled opcode.
    name, zeros = (f"scale.{name}", 6) if suffix == ".f8f6f4" else (name, 3)
    intrinsic = f"llvm.amdgcn.mfma.{name}({{a}}, {{b}}, {{c}}{', i32 0' * zeros})"
    return MatrixInstruction(
        f"mfma_{side}x{side}x{k}_{dtype}", needs, dtype, operand, operand, c, k, intrinsic, carrier
    )


def _mfmas() -> Iterator[MatrixInstruction]:
    for k, dtype, needs, suffix, carrier in (
        (16, "f16", "mfma", "f16", "<4 x half>"),
        (16, "bf16", "mfma", "bf16.1k", "<4 x i16>"),
        (16, "i8", "mfma_narrow_i8", "i8", "i32"),
        (32, "i8", "mfma_8bit", ".i8", "i64"),
        (32, "f8e4m3fnuz", "mfma_8bit fp8_fnuz", ".fp8.fp8", "i64"),
        (32, "f8e4m3", "mfma_8bit fp8_ocp", ".fp8.fp8", "i64"),
        (32, "f16", "mfma_deep", ".f16", "<8 x half>"),
        (32, "bf16", "mfma_deep", ".bf16", "<8 x bfloat>"),
        (64, "i8", "mfma_deep", ".i8", "<4 x i32>"),
        (128, "f8e4m3", "mfma_deep", ".f8f6f4", "<8 x i32>"),
    ):
        yield _mfma(16, k, dtype, needs, suffix, carrier)
        yield _mfma(32, k // 2, dtype, needs, suffix, carrier)


def _wmma(needs: str, dtype: str, inputs: tuple[Basis, ...], half: Basis, call: str, carrier: str) -> MatrixInstruction:
    """`half` is what the upper 16 lanes add to an operand's coordinates."""
    k = 2 * max(column for _, column in (*inputs, half))
    operand = Layout((16, k), inputs, (*_rows(1, 16), half))
    rows, upper = (_rows(1, 8), (8, 0)) if any(half) else (_rows(2, 16), (1, 0))
    c = Layout((16, 16), rows, (*_columns(1, 16), upper))
    name = f"{needs.split()[0]}_16x16x{k}_{dtype}"
    intrinsic = f"llvm.amdgcn.wmma.{_accumulator(dtype)}.16x16x{k}.{call}"
    return MatrixInstruction(name, needs, dtype, operand, operand, c, k, intrinsic, carrier)


def _wmmas() -> Iterator[MatrixInstruction]:
    plain, signed = "({a}, {b}, {c})", "iu8(i1 true, {a}, i1 true, {b}, {c}, i1 false)"
    for dtype, element in (("f16", "half"), ("bf16", "i16")):
        yield _wmma("wmma_replicated", dtype, _columns(1, 16), (0, 0), dtype + plain, f"<16 x {element}>")
        yield _wmma("wmma_split", dtype, (*_columns(1, 4), (0, 8)), (0, 4), dtype + plain, f"<8 x {element}>")
    yield _wmma("wmma_replicated", "i8", _columns(1, 16), (0, 0), signed, "<4 x i32>")
    yield _wmma("wmma_split", "i8", _columns(1, 8), (0, 8), signed, "<2 x i32>")
    yield _wmma("wmma_split", "f8e4m3", _columns(1, 8), (0, 8), f"fp8.fp8{plain}", "<2 x i32>")
    # The layouts of depth 32 and 64 are those of Triton 3.9's AMDWMMALayout(version=3).
    tail = "i16 0, {c}, i1 false, i1 false)"
    for dtype, element in (("f16", "half"), ("bf16", "bfloat")):
        call = f"{dtype}(i1 false, {{a}}, i1 false, {{b}}, {tail}"
        yield _wmma("wmma_deep", dtype, (*_columns(1, 8), (0, 16)), (0, 8), call, f"<16 x {element}>")
    for dtype, call in (("f8e4m3", f"fp8.fp8({{a}}, {{b}}, {tail}"), ("i8", f"{signed[:-1]}, i1 false, i1 false)")):
        yield _wmma("wmma_deep", dtype, (*_columns(1, 16), (0, 32)), (0, 16), call, "<8 x i32>")


def _wgmmas() -> Iterator[MatrixInstruction]:
    for dtype, types in (
        ("f16", "f32.f16.f16"),
        ("bf16", "f32.bf16.bf16"),
        ("f8e4m3", "f32.e4m3.e4m3"),
        ("i8", "s32.s8.s8"),
    ):
        k = 256 // BITS[dtype]
        word = k // 8
        registers = (*_columns(1, word), (8, 0), (0, k // 2))
        a = Layout((64, k), registers, _columns(word, k // 2) + _rows(1, 8), _rows(16, 64))
        for n in (8, 24, *range(16, 257, 16)):
            c = Layout((64, n), ((0, 1), (8, 0), *_columns(8, core(n))), _columns(2, 8) + _rows(1, 8), _rows(16, 64))
            mnemonic = f"wgmma.mma_async.sync.aligned.m64n{n}k{k}.{types}"
            for source, operand in (("shared", None), ("registers", a)):
                yield MatrixInstruction(
                    f"wgmma_64x{n}x{k}_{dtype}_{source}", "wgmma", dtype, operand, None, c, k, mnemonic
                )


MATRIX_INSTRUCTIONS = {record.name: record for record in (*_mfmas(), *_wmmas(), *_wgmmas())}


@cache
def matrix_instructions(arch: Arch, dtype: str) -> list[MatrixInstruction]:
    """The instructions of `arch` that multiply `dtype`."""
    records = MATRIX_INSTRUCTIONS.values()
    return [record for record in records if record.dtype == dtype and arch.features >= set(record.needs.split())]
