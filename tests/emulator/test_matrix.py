"""Matrix instructions and fp8, with layouts written out as AMD's Matrix Instruction Calculator gives them."""

import ml_dtypes
import numpy as np
import pytest

from emulator.kernels import build, lanes, launch
from wavesmith.emulator import EmulatorError

F16, BF16, I8 = np.float16, ml_dtypes.bfloat16, np.int8
OCP, FNUZ = ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e4m3fnuz
MFMA, IU8 = "(A, B, C, i32 0, i32 0, i32 0)", "(i1 true, A, i1 true, B, C, i1 false)"
INSTRUCTIONS = [
    ("gfx90a", "mfma.f32.16x16x16bf16.1k" + MFMA, 16, 16, BF16, "<4 x i16>"),
    ("gfx90a", "mfma.i32.32x32x8i8" + MFMA, 32, 8, I8, "i32"),
    ("gfx942", "mfma.f32.32x32x8f16" + MFMA, 32, 8, F16, "<4 x half>"),
    ("gfx942", "mfma.f32.16x16x32.fp8.fp8" + MFMA, 16, 32, FNUZ, "i64"),
    ("gfx942", "mfma.i32.32x32x16.i8" + MFMA, 32, 16, I8, "i64"),
    ("gfx950", "mfma.f32.32x32x16.bf16" + MFMA, 32, 16, BF16, "<8 x bfloat>"),
    ("gfx950", "mfma.f32.32x32x16.fp8.fp8" + MFMA, 32, 16, OCP, "i64"),
    ("gfx950", f"mfma.scale.f32.16x16x128.f8f6f4(A, B, C{', i32 0' * 6})", 16, 128, OCP, "<8 x i32>"),
    ("gfx1100", "wmma.f32.16x16x16.f16(A, B, C)", 16, 16, F16, "<16 x half>"),
    ("gfx1151", "wmma.i32.16x16x16.iu8" + IU8, 16, 16, I8, "<4 x i32>"),
    ("gfx1201", "wmma.f32.16x16x16.bf16(A, B, C)", 16, 16, BF16, "<8 x i16>"),
    ("gfx1201", "wmma.f32.16x16x16.fp8.fp8(A, B, C)", 16, 16, OCP, "<2 x i32>"),
]


def layouts(arch, side, depth, dtype):
    """By lane and element: the k of A and B, and the row of C."""
    lane, group = np.arange(lanes(arch))[:, None], np.arange(lanes(arch))[:, None] // side
    e, c = np.arange(depth * side // lanes(arch)), np.arange(side * side // lanes(arch))
    if arch.startswith("gfx9"):
        return len(e) * group + e, 8 * (c // 4) + 4 * group + c % 4
    if arch.startswith("gfx11"):
        return 0 * lane + np.arange(16), 2 * c + group
    return 8 * (e // 4) + 4 * group + e % 4 if dtype is BF16 else 8 * group + e, 8 * group + c


def multiply(arch, call, carrier, a, b, c):
    total = f"<{c.shape[1]} x {'i32' if c.dtype == np.int32 else 'float'}>"
    call = call.replace("A", f"{carrier} %a").replace("B", f"{carrier} %b").replace("C", f"{total} %c")
    body = f"""
      %a = load {carrier}, AT({carrier}, %left, %thread)
      %b = load {carrier}, AT({carrier}, %right, %thread)
      %c = load {total}, AT({total}, %out, %thread)
      %d = call {total} @llvm.amdgcn.{call}
      store {total} %d, AT({total}, %out, %thread)"""
    return launch(build(body, arch, 22, "GLOBAL %left, GLOBAL %right, GLOBAL %out"), a, b, c, threads=lanes(arch))


@pytest.mark.parametrize(("arch", "call", "side", "depth", "dtype", "carrier"), INSTRUCTIONS)
def test_a_matrix_instruction_gives_the_exact_product(arch, call, side, depth, dtype, carrier):
    rng = np.random.default_rng(0)
    a, b, c = (
        rng.integers(-8, 9, (side, depth)),
        rng.integers(-8, 9, (depth, side)),
        rng.integers(99, size=(side, side)),
    )
    (k, row), own = layouts(arch, side, depth, dtype), np.arange(lanes(arch))[:, None] % side
    out = c[row, own].astype(np.int32 if dtype is I8 else np.float32)
    counts = multiply(arch, call, carrier, a[own, k].astype(dtype), b[k, own].astype(dtype), out)
    assert (out == (a @ b + c)[row, own]).all()
    assert counts.summary()["matrix"] == 1


def test_rdna3_refuses_operands_whose_half_waves_differ():
    a = np.arange(512).astype(F16)
    with pytest.raises(EmulatorError, match="must repeat lanes 0 to 15"):
        multiply("gfx1100", "wmma.f32.16x16x16.f16(A, B, C)", "<16 x half>", a, a, np.zeros((32, 8), np.float32))


def fp8_value(code, fnuz):
    exponent, fraction = code >> 3 & 15, code & 7
    if code == 0x80 if fnuz else code & 0x7F == 0x7F:
        return np.nan
    return (-1) ** (code >> 7) * (fraction / 8 + (exponent > 0)) * 2.0 ** (max(exponent, 1) - 7 - fnuz)


@pytest.mark.parametrize("llvm", [20, 23])
@pytest.mark.parametrize("arch", ["gfx942", "gfx950", "gfx1201"])
def test_all_256_fp8_codes_convert_both_ways_in_the_chips_own_encoding(arch, llvm):
    body = """
      %word = load i32, AT(i32, %in, %thread)
      %a = call float @llvm.amdgcn.cvt.f32.fp8(i32 %word, i32 0)
      %b = call float @llvm.amdgcn.cvt.f32.fp8(i32 %word, i32 1)
      %high = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %word, i1 true)
      %c = extractelement <2 x float> %high, i32 0
      %d = extractelement <2 x float> %high, i32 1
      %half = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %a, float %b, i32 0, i1 false)
      %back = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %c, float %d, i32 %half, i1 true)
      %one = insertelement <2 x float> poison, float %a, i32 0
      %low = insertelement <2 x float> %one, float %b, i32 1
      %all = shufflevector <2 x float> %low, <2 x float> %high, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
      store <4 x float> %all, AT(<4 x float>, %out, %thread)
      store i32 %back, AT(i32, %in, %thread)"""
    codes, values = np.arange(256).astype(np.uint8), np.zeros(256, np.float32)
    launch(build(body, arch, llvm), codes, values)
    np.testing.assert_array_equal(values, [fp8_value(code, arch == "gfx942") for code in range(256)])
    assert codes.tolist() == list(range(256))
