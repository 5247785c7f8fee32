"""Matrix instructions and fp8, with layouts written out as AMD's Matrix Instruction Calculator gives them."""

import math
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest

from emulator.kernels import build, lanes, launch
from wavesmith.emulator import EmulatorError

F16, BF16, I8 = np.float16, ml_dtypes.bfloat16, np.int8
OCP, FNUZ = ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e4m3fnuz
MFMA, IU8 = "(A, B, C, i32 0, i32 0, i32 0)", "(i1 true, A, i1 true, B, C, i1 false)"
DEEP = ", i16 0, C, i1 false, i1 false)"
INSTRUCTIONS = [
    ("gfx90a", "mfma.f32.16x16x16bf16.1k" + MFMA, 16, 16, BF16, "<4 x i16>"),
    ("gfx90a", "mfma.i32.32x32x8i8" + MFMA, 32, 8, I8, "i32"),
    ("gfx90a", "mfma.f32.32x32x2f32" + MFMA, 32, 2, np.float32, "float"),
    ("gfx942", "mfma.f32.16x16x4f32" + MFMA, 16, 4, np.float32, "float"),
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
    ("gfx1250", "wmma.f32.16x16x4.f32(A, B" + DEEP, 16, 4, np.float32, "<2 x float>"),
    ("gfx1250", "wmma.f32.16x16x32.bf16(A, B" + DEEP, 16, 32, BF16, "<16 x bfloat>"),
    ("gfx1250", "wmma.f32.16x16x64.fp8.fp8(A, B" + DEEP, 16, 64, OCP, "<8 x i32>"),
    ("gfx1250", "wmma.i32.16x16x64.iu8(i1 true, A, i1 true, B, C" + ", i1 false" * 3 + ")", 16, 64, I8, "<8 x i32>"),
]


def layouts(arch, side, depth, dtype):
    """By lane and element: the k of A and B, and the row of C."""
    lane, group = np.arange(lanes(arch))[:, None], np.arange(lanes(arch))[:, None] // side
    e, c = np.arange(depth * side // lanes(arch)), np.arange(side * side // lanes(arch))
    if arch.startswith("gfx9"):
        return len(e) * group + e, 8 * (c // 4) + 4 * group + c % 4
    if arch.startswith("gfx11"):
        return 0 * lane + np.arange(16), 2 * c + group
    if arch == "gfx1250":
        run = max(2, len(e) // 2)
        return 2 * run * (e // run) + run * group + e % run, 8 * group + c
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
    # RDNA3 is a few units of 2**-24 off at each step, and a wrong layout by whole numbers.
    assert np.abs(out - (a @ b + c)[row, own]).max() <= (1e-3 if arch.startswith("gfx11") and dtype is F16 else 0)
    assert counts.summary()["matrix"] == 1


SIXTEEN_BITS = {
    ("gfx90a", F16): ("mfma.f32.16x16x16f16" + MFMA, "<4 x half>"),
    ("gfx90a", BF16): ("mfma.f32.16x16x16bf16.1k" + MFMA, "<4 x i16>"),
    ("gfx942", F16): ("mfma.f32.16x16x16f16" + MFMA, "<4 x half>"),
    ("gfx942", BF16): ("mfma.f32.16x16x16bf16.1k" + MFMA, "<4 x i16>"),
    ("gfx1100", F16): ("wmma.f32.16x16x16.f16(A, B, C)", "<16 x half>"),
    ("gfx1151", BF16): ("wmma.f32.16x16x16.bf16(A, B, C)", "<16 x i16>"),
}


def product(arch, dtype, a, b, c):
    """`a @ b + c` by one instruction, with each filled up to 16 by 16 with zeros."""
    a, b, c = (np.pad(x, [(0, 16 - side) for side in np.shape(x)]) for x in (a, b, c))
    (k, row), own = layouts(arch, 16, 16, dtype), np.arange(lanes(arch))[:, None] % 16
    out, result = c[row, own].astype(np.float32), np.empty((16, 16), np.float32)
    multiply(arch, *SIXTEEN_BITS[arch, dtype], a[own, k].astype(dtype), b[k, own].astype(dtype), out)
    result[row, own] = out
    return result


@pytest.mark.parametrize(
    ("arch", "dtype", "kept"),
    [(arch, dtype, arch == "gfx942" or (arch, dtype) == ("gfx1100", F16)) for arch, dtype in SIXTEEN_BITS],
)
def test_subnormal_factors_count_only_where_the_chip_keeps_them(arch, dtype, kept):
    normal = float(ml_dtypes.finfo(dtype).smallest_normal)
    got = product(arch, dtype, [[normal / 2], [normal], [1024]], [[1024, normal / 2]], [[0]])
    assert (got[0, 0], got[1, 0], got[2, 1]) == (kept * 512 * normal, 1024 * normal, kept * 512 * normal)


@pytest.mark.parametrize(("arch", "kept"), [("gfx90a", False), ("gfx1151", False), ("gfx942", True)])
def test_subnormal_sums_count_only_where_the_chip_keeps_them(arch, kept):
    got = product(arch, BF16, [[2.0**-65], [2.0**-61]], [[2.0**-65]], [[0], [2.0**-127]])
    assert (got[0, 0], got[1, 0]) == (kept * 2.0**-130, 2.0**-126 + kept * 2.0**-127)


@pytest.mark.parametrize(("arch", "dtype"), [("gfx1100", F16), ("gfx1151", BF16)])
def test_rdna3_is_inexact_on_whole_numbers_only_when_signs_differ(arch, dtype):
    got = product(arch, dtype, [[3, 8], [3, 8]], [[8], [4]], [[-1], [1]])
    assert (got[0, 0], got[1, 0]) == (np.float32(55.0000038), 57)


def rdna3_step(total, factors, lowest):
    """One step of two products, in fractions."""

    def exponent(x):
        return math.frexp(x)[1] - 1

    terms = [total, *(x * y for x, y in factors)]
    if not (math.isfinite(sum(terms)) and any(terms)):
        return sum(terms) + 0.0
    grids = [max(exponent(x), lowest) + max(exponent(y), lowest) - 24 for x, y in factors if x * y]
    unit, sign = Fraction(2) ** max(grids + [exponent(total) - 26] * bool(total)), math.copysign(1, total)
    cut = [(int(Fraction(abs(term)) / unit), math.copysign(1, term) == sign) for term in terms]
    result = sign * float(np.float32(sum(size if alike else ~size for size, alike in cut))) * float(unit)
    return 0.0 if abs(result) < 2.0**-126 else result * math.inf if abs(result) >= 2.0**128 else result


@pytest.mark.parametrize(
    ("arch", "dtype", "low", "high", "specials"),
    [
        ("gfx1100", F16, -2, 2, [0.0, -0.0]),
        ("gfx1100", F16, -22, -10, [0.0, -0.0]),
        ("gfx1100", F16, -8, 12, [np.inf, -np.inf, np.nan, 0.0]),
        ("gfx1151", BF16, -30, 30, [0.0, -0.0]),
        ("gfx1151", BF16, -68, -61, [0.0, -0.0]),
        ("gfx1151", BF16, 58, 65, [0.0]),
    ],
)
def test_rdna3_sums_two_products_at_a_time_on_one_grid(arch, dtype, low, high, specials):
    rng = np.random.default_rng(0)
    a, b, c = rng.normal(size=(3, 16, 16)) * 2.0 ** rng.integers(low, high, (3, 16, 16))
    for x in a, b, c:
        x.flat[rng.integers(256, size=8)] = rng.choice(specials, 8)
    a[3], c[3, :4] = -0.0, [0.0, -0.0, 1.0, -1.0]
    a, b, c = a.astype(dtype).astype(float), b.astype(dtype).astype(float), (c * 2.0**low).astype("f4").astype(float)
    want = np.where(np.abs(c) < 2.0**-126, np.copysign(0, c), c)
    for i, j, pair in np.ndindex(16, 16, 8):
        factors = [(float(a[i, k]), float(b[k, j])) for k in (2 * pair, 2 * pair + 1)]
        want[i, j] = rdna3_step(float(want[i, j]), factors, ml_dtypes.finfo(dtype).minexp)
    got = product(arch, dtype, a, b, c)
    np.testing.assert_array_equal(got, want)
    assert not np.signbit(got[got == 0]).any()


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


MX = {0: OCP, 1: ml_dtypes.float8_e5m2, 4: ml_dtypes.float4_e2m1fn}


def mx_registers(values, format, side):
    """Each lane's bytes. It holds one run of 32 fp4 values, or two runs of 16 fp8 values that are half of k apart."""
    lane, e = np.arange(64)[:, None], np.arange(32)
    k = 32 * (lane // side) + e if format == 4 else values.shape[1] // 2 * (e // 16) + 16 * (lane // side) + e % 16
    codes = values[lane % side, k].astype(MX[format]).view(np.uint8)
    return np.ascontiguousarray(codes[:, ::2] | codes[:, 1::2] << 4 if format == 4 else codes)


@pytest.mark.parametrize(
    ("side", "formats", "places", "llvm"),
    [(16, (0, 4), (0, 0), 20), (32, (4, 1), (1, 2), 22), (16, (4, 4), (3, 0), 23), (32, (1, 0), (2, 3), 23)],
)
def test_each_group_of_lanes_scales_its_own_32_of_k(side, formats, places, llvm):
    rng, depth, lane = np.random.default_rng(0), 2048 // side, np.arange(64)
    values, codes = rng.integers(-4, 5, (2, side, depth)), rng.integers(125, 130, (2, side, depth // 32))
    codes[0, 0], codes[1, 1], codes[0, 2, 1] = 0, 240, 255
    scales = rng.integers(256, size=(64, 2, 4)).astype(np.uint8)
    for operand, byte in enumerate(places):
        scales[:, operand, byte] = codes[operand, lane % side, lane // side]
    (a, b), total = (f"<{4 if format == 4 else 8} x i32>" for format in formats), f"<{side * side // 64} x float>"
    body = f"""
      %a = load {a}, AT({a}, %left, %thread)
      %b = load {b}, AT({b}, %right, %thread)
      %both = load <2 x i32>, AT(<2 x i32>, %scales, %thread)
      %x = extractelement <2 x i32> %both, i32 0
      %y = extractelement <2 x i32> %both, i32 1
      %d = call {total} @llvm.amdgcn.mfma.scale.f32.{side}x{side}x{depth}.f8f6f4({a} %a, {b} %b,
        {total} zeroinitializer, i32 {formats[0]}, i32 {formats[1]}, i32 {places[0]}, i32 %x, i32 {places[1]}, i32 %y)
      store {total} %d, AT({total}, %out, %thread)"""
    code = build(body, "gfx950", llvm, "GLOBAL %left, GLOBAL %right, GLOBAL %scales, GLOBAL %out")
    out = np.zeros((64, side * side // 64), np.float32)
    launch(code, *map(mx_registers, values, formats, (side, side)), scales, out)
    left, right = values * np.where(codes == 255, np.nan, 2.0 ** (codes - 127)).repeat(32, axis=2)
    want = (left @ right.T)[layouts("gfx950", side, depth, OCP)[1], lane[:, None] % side]
    np.testing.assert_array_equal(out, want.astype(np.float32))


@pytest.mark.parametrize(("formats", "halves"), [((0, 4), (0, 0)), ((4, 1), (1, 0)), ((4, 4), (0, 1))])
def test_each_byte_of_one_half_wave_scales_its_own_32_of_k(formats, halves):
    rng, lane, e = np.random.default_rng(0), np.arange(32)[:, None], np.arange(64)
    values, codes = rng.integers(-4, 5, (2, 16, 128)), rng.integers(125, 130, (2, 16, 4))
    scales, operands = rng.integers(256, size=(2, 16, 2, 4)).astype(np.uint8), []
    for operand, (format, half) in enumerate(zip(formats, halves, strict=True)):
        scales[half, :, operand], run = codes[operand], 32 if format == 4 else 16
        held = values[operand, lane % 16, 2 * run * (e // run) + run * (lane // 16) + e % run]
        held = held.astype(MX[format]).view(np.uint8)
        operands.append(np.ascontiguousarray(held[:, ::2] | held[:, 1::2] << 4 if format == 4 else held))
    a, b = (f"<{8 if format == 4 else 16} x i32>" for format in formats)
    body = f"""
      %a = load {a}, AT({a}, %left, %thread)
      %b = load {b}, AT({b}, %right, %thread)
      %both = load <2 x i32>, AT(<2 x i32>, %scales, %thread)
      %x = extractelement <2 x i32> %both, i32 0
      %y = extractelement <2 x i32> %both, i32 1
      %d = call <8 x float> @llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4(i32 {formats[0]}, {a} %a,
        i32 {formats[1]}, {b} %b, i16 0, <8 x float> zeroinitializer,
        i32 {halves[0]}, i32 0, i32 %x, i32 {halves[1]}, i32 0, i32 %y, i1 false, i1 false)
      store <8 x float> %d, AT(<8 x float>, %out, %thread)"""
    code = build(body, "gfx1250", 23, "GLOBAL %left, GLOBAL %right, GLOBAL %scales, GLOBAL %out")
    launch(code, *operands, scales, out := np.zeros((32, 8), np.float32), threads=32)
    left, right = values * (2.0 ** (codes - 127)).repeat(32, axis=2)
    assert (out == (left @ right.T)[layouts("gfx1250", 16, 128, OCP)[1], lane % 16]).all()
