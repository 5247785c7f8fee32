"""Operators, conversions, sizes, control flow and variables."""

import operator as op

import numpy as np
import pytest

from tracing import BOTH_WAVES, assert_same, build, counted, filled, run, small, whole
from wavesmith import tile as t
from wavesmith.dtypes import numpy_dtype
from wavesmith.errors import WavesmithError
from wavesmith.tile.core.values import known_multiple

COMPARISONS = [op.lt, op.le, op.gt, op.ge, op.eq, op.ne]


def mapped(function, x, dtype, arch="gfx942"):
    return run(lambda x, y: whole(y).store(function(whole(x).load())), x, filled(x.shape, dtype), arch=arch)


@pytest.mark.parametrize("dtype", ["i8", "i32", "i64", "f16", "f32"])
def test_operators_agree_with_numpy_between_values_and_with_a_number_on_either_side(dtype):
    functions = [op.add, op.sub, op.mul, *COMPARISONS]
    functions += [op.truediv] if "f" in dtype else [op.floordiv, op.mod, op.and_, op.or_, op.xor, op.lshift, op.rshift]
    a, b = (abs(small(128, dtype, seed)) + 1 for seed in (1, 2))

    def results(a, b):
        pairs = (a, b), (a, 2), (2, b), (a, 1), (1, b), (0, b)
        return [-a, abs(a - 3), *(function(*pair) for function in functions for pair in pairs)]

    def body(a, b, y):
        for row, result in enumerate(results(a[t.thread_id()], b[t.thread_id()])):
            y[row, t.thread_id()] = result

    want = np.array(results(a, b)).astype(a.dtype)
    assert_same(run(body, a, b, filled(want.shape, dtype)), want)


def test_conditions_combine_and_choose():
    x = small(128, "i32")
    got = mapped(lambda x: t.where(~(x > 2) & t.where(x < 0, False, True) | (x == -4), x, 7), x, "i32")
    assert_same(got, np.where((x <= 2) & (x >= 0) | (x == -4), x, 7))


@pytest.mark.parametrize("source", ["i8", "i16", "i32", "i64", "f16", "bf16", "f32", "f8e4m3fnuz"])
def test_every_conversion_keeps_a_small_integer(source):
    x, targets = small(256, source), ["i8", "i16", "i32", "f16", "bf16", "f32", "fp8"]

    def body(x, y):
        for row, target in enumerate([*targets, "bool"]):
            y.window(row, 0, shape=(1, 256)).store(whole(x).load().to(target))

    assert_same(run(body, x, filled((8, 256))), [*[x.astype("f4")] * 7, x.astype("f4") != 0])


@pytest.mark.parametrize(
    ("dtype", "given", "want"),
    [
        ("bf16", [257, 259, 1e38, np.nan], [256, 260, 9.969209968386869e37, np.nan]),
        ("i32", [-1.9, 3e9, -3e9, np.nan], [-1, 2**31 - 1, -(2**31), 0]),
        ("i8", [127, 128, 257, -129], [127, -128, 1, 127]),
        ("f8e4m3", [17, 19, 1e4, -np.inf], [16, 20, 448, -448]),
    ],
)
def test_narrowing_rounds_saturates_or_wraps_as_documented(dtype, given, want):
    assert_same(mapped(lambda x: x.to(dtype), np.array(given, "f4"), dtype, "sm_90a"), want)


@pytest.mark.parametrize("dtype", ["i32", "bf16", "f32"])
def test_relu_takes_any_type(dtype):
    x = small(1024, dtype)
    assert_same(mapped(t.relu, x, dtype), np.maximum(x.astype("f4"), 0))


def test_the_functions_are_near_their_formulas():
    x = np.geomspace(1e-3, 8, 128, dtype="f4")
    sigmoid = 1 / (1 + np.exp(-x))
    gelu = x / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)))
    wanted = {t.exp: np.exp(x), t.log: np.log(x), t.rsqrt: x**-0.5, t.tanh: np.tanh(x), t.gelu: gelu}
    for function, want in (wanted | {t.sigmoid: sigmoid, t.silu: x * sigmoid, t.rint: np.rint(x)}).items():
        np.testing.assert_allclose(mapped(function, x, "f32"), want, rtol=2**-17)


def test_a_known_multiple_divides_the_value_in_random_expressions():
    rng, claims = np.random.default_rng(0), []
    steps = [op.add, op.sub, op.mul, t.minimum, t.maximum, lambda a, b: t.where(a < b, a, b)]
    steps += [lambda a, b: abs(a) % 24, lambda a, b: abs(a) // 2, lambda a, b: t.cdiv(abs(a), 4)]

    def kernel():
        n = t.size("n", multiple=12)
        y = t.writes("y", "i32", n, 100, 64)

        @t.launch(1, threads=64)
        def body():
            for i in t.loop(8, 20, 4):
                pool = [i, n, n * 2 + 8, n // 4, n % 8, t.thread_id() * 16, t.constant(-32), t.thread_id()]
                for row in range(100):
                    a, b = (pool[each] for each in rng.integers(len(pool), size=2))
                    value = steps[rng.integers(len(steps))](t.Val(a.value), t.Val(b.value))
                    y[i // 4 - 2, row, t.thread_id()] = value
                    claims.append(known_multiple(value))
                    pool.append(value)

    y = filled((36, 100, 64), "i32")
    build(kernel)(y)
    assert max(claims) >= 64
    assert not (y[:3] % np.array(claims)[:, None]).any()


def test_the_host_works_out_sizes_and_checks_constraints():
    def kernel():
        n, shift = t.size("n", multiple=2, minimum=2, maximum=64), t.scalar("shift", "i64", default=2**40)
        y = t.writes("y", "i64", n, dense=1)
        t.require((n > 4) | (shift == 0), "n must pass 4")

        @t.launch(t.cdiv(n, 4), threads=64)
        def body():
            with t.when((t.thread_id() < 4) & ((i := t.block_id() * 4 + t.thread_id()) < n)):
                y[i] = -shift * n + (1 - n) // 2 + t.minimum(n, t.UNITS) + i

    call, y = build(kernel), filled(6, "i64")
    call(y)
    assert y.tolist() == [-6 * 2**40 - 3 + 2 + i for i in range(6)]
    for length, says in ((4, "n must pass 4"), (7, "multiple of 2"), (66, "from 2 to 64")):
        with pytest.raises(WavesmithError, match=says):
            call(filled(length, "i64"))


def test_a_derived_size_that_passes_32_bits_is_refused_at_launch():
    def kernel():
        n = t.size("n")
        y = t.writes("y", "i32", n)
        t.launch(1)(lambda: y.store(0, n * 2**30))

    with pytest.raises(WavesmithError, match="does not fit in i32"):
        build(kernel)(filled(2, "i32"))


@BOTH_WAVES
def test_loops_and_branches_carry_variables_in_each_thread(arch):
    def body(y):
        total, last = t.variable(0), t.variable(-1)
        for i in t.loop(0, t.thread_id() % 7):
            with t.when(i % 2 == 0):
                for j in t.loop(i, 5, 2):
                    total.assign(total + j)
            with t.otherwise():
                last.assign(total)
        y[t.thread_id()] = total * 100 + last

    want = [-1, 599, 606, 1206, 1212, 1612, 1616]
    assert_same(run(body, filled(128, "i32"), arch=arch), np.resize(want, 128))


def test_what_was_made_from_a_variable_keeps_the_value_that_it_had():
    def body(x, y):
        row, stop, tile = t.variable(1), t.variable(5), t.variable(x.window(0, 0, shape=(1, 8)).load())
        window = x.window(row, 0, shape=(1, 8)).until(1, stop).only_if(row == 1)
        kept = row.copy(), t.where(True, row, 0), t.rearrange(tile, tile)
        row.assign(2), stop.assign(8), tile.assign(0)
        whole(y).store(window.load() + kept[0] + kept[1] + kept[2])

    assert_same(run(body, counted((4, 8)), filled(8, "i32")), [10, 12, 14, 16, 18, 7, 8, 9])


def test_a_lookahead_gives_each_step_its_own_tile():
    def body(x, y):
        rows = t.Lookahead(lambda row: x.window(row, 0, shape=(1, 8)).load(), 0)
        for row in t.loop(0, 3):
            y.window(row, 0, shape=(1, 8)).store(rows.advance(row + 1))

    assert_same(run(body, counted((3, 8)), filled((3, 8), "i32")), counted((3, 8)))


@BOTH_WAVES
@pytest.mark.parametrize("dtype", ["i8", "bf16", "i64"])
def test_lanes_exchange_any_type(arch, dtype):
    def body(x, y):
        i = t.thread_id()
        y[0, i], y[1, i], y[2, i] = t.swap(x[i], 4), t.shuffle(x[i], 3), t.uniform(x[5])

    x, i, wave = counted(128, dtype), np.arange(128), 64 if arch == "gfx942" else 32
    assert_same(run(body, x, filled((3, 128), dtype), arch=arch), [i ^ 4, i // wave * wave + 3, [5] * 128])


def test_arrays_atomics_and_a_workspace_carry_values_between_threads_and_launches():
    def kernel():
        y, count = t.writes("y", "i32", 64), t.workspace("count", "i32", 1, zeroed=True)

        @t.launch(3, threads=64)
        def first():
            count.atomic("add", 0, 1)

        @t.launch(1, threads=64)
        def second():
            shared, own = t.shared_array("i32", 64), t.private_array("i32", 2)
            own[0], own[1] = count[0], t.thread_id()
            shared[63 - t.thread_id()] = t.fold(own.load(0, lanes=2), "sum")
            t.barrier()
            y[t.thread_id()] = shared[t.thread_id()]

    y = np.zeros(64, numpy_dtype("i32"))
    build(kernel)(y)
    assert_same(y, 192 + np.arange(64)[::-1])
