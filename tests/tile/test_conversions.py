"""The types that are only stored and converted, against ml_dtypes."""

import operator as op

import numpy as np
import pytest

from any_type import codes, compiled, declared, run
from tracing import assert_same, trace, whole
from wavesmith import tile as t
from wavesmith.dtypes import NARROW, TYPES, numpy_dtype
from wavesmith.errors import WavesmithError

# With no fp8; with each kind; with fp4's instruction; with waves of 32; and with packed bf16.
PLACES = [("gfx90a", 20), ("gfx942", 22), ("gfx950", 23), ("gfx950", 20), ("gfx1100", 22), ("gfx1201", 23)]
PLACES += [("gfx950", None), ("gfx1250", 23), ("sm_90a", None)]
EVERYWHERE = pytest.mark.parametrize(("arch", "llvm"), PLACES)
FLOATS = [name for name in NARROW if TYPES[name].kind == "float"]
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def every_code(dtype, count=1024):
    """Each comes at every place in a word."""
    return (
        ((np.arange(count) + np.arange(count) // 16 * (TYPES[dtype].bits == 4)) % (1 << TYPES[dtype].bits))
        .astype("u1")
        .view(numpy_dtype(dtype))
    )


def assert_same_with_signs(got, want):
    got, want = got.astype("f4"), want.astype("f4")
    assert_same(got, want)
    assert_same(np.signbit(got) & (got == got), np.signbit(want) & (want == want))


@EVERYWHERE
def test_every_code_widens_exactly(arch, llvm):
    given, wide = [every_code(name) for name in NARROW], ["f32", "bf16", "f16"]

    def body(*tensors):
        for row, x in enumerate(tensors[len(wide) :]):
            for y in tensors[: len(wide)]:
                y.window(row, 0, shape=(1, 1024)).store(whole(x).load())

    empty = [np.zeros((len(given), 1024), numpy_dtype(name)) for name in wide]
    for got in run(body, *empty, *given, arch=arch, llvm=llvm)[: len(wide)]:
        assert_same_with_signs(got, np.array([x.astype("f4") for x in given]).astype(got.dtype))


def awkward(dtype):
    """Every value and every tie, each with its neighbours in f32, and what lies out of range."""
    values = np.unique(every_code(dtype).astype("f8"))
    values = values[np.isfinite(values)]
    points = np.concatenate([values, (values[1:] + values[:-1]) / 2]).astype("f4")
    beyond = np.array([0, 1e-45, 1e-39, values[-1] * 1.03, values[-1] * 1.9, 3.4e38, np.inf, np.nan], "f4")
    around = [np.nextafter(points, np.float32(way)) for way in (-np.inf, np.inf)]
    return np.resize(np.concatenate([points, *around, beyond, -beyond]), 2048)


def saturated(x, dtype):
    largest = np.float32(TYPES[dtype].largest)
    if dtype == "f8e8m0":
        least = np.float32(2.0**-127)  # Before 0.7, ml_dtypes rounds all that lies above it upwards.
        x = np.where((x >= 0) & (x < 1.5 * least), least, np.minimum(x, largest))
        return x.astype(numpy_dtype(dtype))
    x = np.clip(x, -largest, largest)
    return (np.where(x != x, np.copysign(0, x), x) if dtype == "f4e2m1" else x).astype(numpy_dtype(dtype))


@EVERYWHERE
def test_narrowing_rounds_as_ml_dtypes_does_and_saturates(arch, llvm):
    def body(x, *results):
        for row, y in enumerate(results):
            whole(y).store(x.window(row, 0, shape=(1, 2048)).load())

    x = np.array([awkward(name) for name in FLOATS])
    _, *results = run(body, x, *(codes(2048, name) for name in FLOATS), arch=arch, llvm=llvm)
    for name, row, got in zip(FLOATS, x, results, strict=True):
        assert_same_with_signs(got, saturated(row, name))


@pytest.mark.parametrize(("arch", "llvm"), [("gfx942", 22), ("sm_90a", None)])
def test_narrow_integers_keep_the_low_bits(arch, llvm):
    def body(x, *results):
        for y in results:
            whole(y).store(whole(x).load())

    x = np.arange(-512, 512, dtype="i4")
    _, byte, signed, unsigned = run(body, x, *(codes(1024, name) for name in ("u8", "i4", "u4")), arch=arch, llvm=llvm)
    assert_same([byte, signed.astype("i4"), unsigned.astype("i4")], [x % 256, (x + 8) % 16 - 8, x % 16])


@pytest.mark.parametrize(("dtype", "llvm"), [*((name, None) for name in NARROW), ("i4", 22)])
def test_comparisons_and_choices_go_by_value(dtype, llvm):
    tests = [op.lt, op.ge, op.eq, op.ne]

    def body(a, b, y):
        a, b = whole(a).load(), whole(b).load()
        for row, result in enumerate([*(test(a, b) for test in tests), a > 2, t.where(a < b, a, b), a.to("bool")]):
            y.window(row, 0, shape=(1, 512)).store(result)

    given = codes(512, dtype, 1), codes(512, dtype, 2)
    a, b = (each.astype("f4") for each in given)
    got = run(body, *given, np.zeros((7, 512), "f4"), llvm=llvm)[-1]
    assert_same(got, [*(test(a, b) for test in tests), a > 2, np.where(a < b, a, b), a != 0])


@pytest.mark.parametrize(
    ("dtype", "function", "message"),
    [
        ("u8", lambda x: x + 1, "does not apply to u8. Convert it"),
        ("u4", lambda x: x >> 1, "does not apply to u4"),
        ("f4e2m1", lambda x: -x, "does not apply to f4e2m1"),
        ("u8", abs, "does not apply to u8"),
        ("u4", lambda x: x == 16, "16 does not fit u4"),
        ("u8", lambda x: x == -1, "-1 does not fit u8"),
        ("i4", lambda x: x == 8, "8 does not fit i4"),
        ("f4e2m1", lambda x: x == np.inf, "inf does not fit f4e2m1"),
        ("u4", lambda x: t.dequantize(x, x.to("bf16"), 16), "16 does not fit u4"),
        ("f4e2m1", lambda x: t.dequantize(x, x.to("bf16"), 1), "zero points are for integer codes"),
        ("u4", lambda x: t.dequantize(x, x), "scales are f16, bf16 or f32"),
    ],
)
def test_arithmetic_and_numbers_that_do_not_fit_are_refused(dtype, function, message):
    with pytest.raises(WavesmithError, match=message):
        run(lambda x: function(whole(x).load()), codes(256, dtype))


@pytest.mark.parametrize(("arch", "llvm"), [("gfx942", 22), ("gfx1201", 20), ("sm_90a", None)])
@pytest.mark.parametrize("source", ["u4", "i4", "f4e2m1", "u8"])
def test_dequantising_rounds_once(source, arch, llvm):
    def body(x, zeros, scales, *results):
        tile = whole(x).load()
        zero = 0 if source == "f4e2m1" else t.split(whole(zeros).load(t.join(*[t.full(tile, 0, shape=(16, 1))] * 2)))[0]
        for y in results:
            whole(y).store(t.dequantize(tile, whole(scales).load(tile).to(y.dtype), zero))

    x, zeros = codes((16, 64), source), codes((16, 2), source, 1)
    scales = np.random.default_rng(0).standard_normal((16, 1)).astype("f4")
    empty = [np.zeros((16, 64), numpy_dtype(name)) for name in ("f16", "bf16", "f32")]
    centred = x.astype("f8") - (0 if source == "f4e2m1" else zeros[:, :1].astype("f8"))

    for got in run(body, x, zeros, scales, *empty, arch=arch, llvm=llvm, align=1)[3:]:
        assert_same(got, (centred * scales.astype(got.dtype).astype("f8")).astype(got.dtype))


@pytest.mark.parametrize(("source", "most"), [("u4", 5), ("f4e2m1", 8)])
def test_a_pair_of_4_bit_values_takes_a_few_instructions_on_hopper(source, most):
    def lines(count):
        arrays = codes((128, count), source), codes((128, count), "bf16")
        kernel = declared(lambda x, y: whole(y).store(whole(x).load(t.blocked((128, count), count))), arrays)
        text = compiled(trace(kernel, "sm_90a", threads=128), 22).code.decode()
        return sum(
            line.strip().startswith(("and", "or", "xor", "sh", "bfe", "prmt", "lop3", "mul", "sub", "fma", "cvt"))
            for line in text.splitlines()
        )

    assert 2 * 16 <= lines(64) - lines(32) <= most * 16
