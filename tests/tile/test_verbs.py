"""Scans, argmax and argmin on random layouts, and sine and cosine against double precision."""

import numpy as np
import pytest

from anywhere import EVERYWHERE
from tile.test_layouts import THREADS, random_layout, random_shape, through
from tracing import BOTH_WAVES, assert_same, filled, run, small, whole
from wavesmith import tile as t
from wavesmith.errors import WavesmithError
from wavesmith.targets.layout import Layout

RUNNING = {"sum": (np.add, 0), "max": (np.fmax, -np.inf), "min": (np.fmin, np.inf)}


def scanned(x, kind, axis, exclusive, first=None):
    function, start = RUNNING[kind]
    running = np.moveaxis(function.accumulate(x.astype("f8"), axis), axis, 0)
    if exclusive:
        running = np.concatenate([np.full_like(running[:1], start if first is None else first), running[:-1]])
    return np.moveaxis(running, 0, axis)


def any_layout(rng, arch, odd):
    plain = random_layout(rng, random_shape(rng), arch)
    shape = tuple(int(side * times) for side, times in zip(plain.shape, rng.permutation(odd), strict=True))
    return Layout(shape, plain.registers, plain.lanes, plain.waves)


@BOTH_WAVES
@pytest.mark.parametrize("kind", RUNNING)
@pytest.mark.parametrize("seed", range(12))
def test_scan_agrees_with_numpy_on_any_axis_and_layout(arch, kind, seed):
    rng = np.random.default_rng([seed, *kind.encode()])
    layout, axis, exclusive = any_layout(rng, arch, [(1, 1), (1, 3), (3, 5)][seed // 4]), seed % 2, bool(seed & 2)
    x = rng.integers(-999, 999, layout.shape).astype("f4")
    if kind != "sum":
        x[rng.random(x.shape) < 0.2] = np.nan
    got = through(lambda tile: t.scan(tile, kind, axis, exclusive=exclusive), x, x.shape, layout, arch)
    assert_same(got, scanned(x, kind, axis, exclusive))


@pytest.mark.parametrize(("kind", "first"), [("sum", 0), ("max", -(2**15)), ("min", 2**15 - 1)])
def test_an_exclusive_scan_of_integers_crosses_waves_in_every_iteration(kind, first):
    def body(x, y):
        for row in t.loop(0, 3):
            line = x.window(row, 0, shape=(1, 1536)).load()
            y.window(row, 0, shape=(1, 1536)).store(t.scan(line, kind, exclusive=True))

    x = small((3, 1536), "i16")
    assert_same(run(body, x, filled(x.shape, "i16"), threads=THREADS), scanned(x, kind, 1, True, first))


def test_a_tile_in_swizzled_order_is_scanned():
    def body(x, y):
        order = t.shared_tile("f32", (32, 64)).storage_order()
        whole(y).store(t.scan(whole(x).load(order), "sum"))

    assert_same(run(body, x := small((32, 64)), filled(x.shape)), x.cumsum(1))


@BOTH_WAVES
@pytest.mark.parametrize("name", ["argmax", "argmin"])
@pytest.mark.parametrize("seed", range(6))
def test_the_first_extreme_is_found_and_a_nan_loses(arch, name, seed):
    rng = np.random.default_rng([seed, *name.encode()])
    layout, axis = any_layout(rng, arch, (1, 3) if seed & 2 else (1, 1)), seed % 2
    x = rng.choice([-np.inf, -1, -0.0, 0, 1, np.inf, np.nan][seed % 3 :], layout.shape).astype("f4")
    np.moveaxis(x, axis, 0)[:, 1:2] = np.nan
    best = (np.fmax if name == "argmax" else np.fmin).reduce(x, axis, keepdims=True)
    want = (x == best).argmax(axis, keepdims=True)
    assert_same(through(lambda tile: getattr(t, name)(tile, axis).to("f32"), x, want.shape, layout, arch), want)


def sines(x):
    def body(x, y):
        angles = x.window(t.block_id() * 4096, shape=(4096,)).load()
        for row, function in enumerate((t.sin, t.cos)):
            y.window(row, t.block_id() * 4096, shape=(1, 4096)).store(function(angles))

    return run(body, x, filled((2, len(x))), grid=-(-len(x) // 4096), threads=1024)


def test_sine_and_cosine_keep_their_stated_error_up_to_the_largest_angle():
    rng, count = np.random.default_rng(0), 1 << 15
    eighths = rng.integers(-5_000_000, 5_000_000, count) * (np.pi / 4)
    sizes = 2 ** rng.uniform(-30, 22, count) * rng.choice([-1, 1], count)
    x = np.concatenate([rng.uniform(-(2**22), 2**22, count), eighths, sizes, [0, 2**22, -(2**22)]]).astype("f4")
    exact = x.astype("f8")
    np.testing.assert_allclose(sines(x), [np.sin(exact), np.cos(exact)], rtol=0, atol=1.2e-7)
    np.testing.assert_allclose(sines(x[abs(x) < 1])[0], np.sin(exact[abs(x) < 1]), rtol=2e-7)


def test_an_angle_past_the_limit_gives_nan():
    assert np.isnan(sines(np.array([2**22 + 0.5, -1e30, np.inf, np.nan], "f4"))).all()


@EVERYWHERE
def test_the_verbs_give_the_same_as_machine_code(at):
    def kernel():
        x, y = t.reads("x", "f32", 2, 768), t.writes("y", "f32", 5, 2, 768)

        @t.launch(1)
        def body():
            tile = whole(x).load()
            results = t.scan(tile, "sum"), t.scan(tile, "max"), t.argmin(tile).to("f32") + t.full(tile, 0.0)
            for index, result in enumerate((*results, t.sin(tile * 997.0), t.cos(tile * 997.0))):
                y.window(index, 0, 0, shape=(1, 2, 768)).store(result)

    x = np.random.default_rng(0).integers(-999, 999, (2, 768)).astype("f4")
    got, angles = at.run(kernel, x, filled((5, 2, 768))), x.astype("f8") * 997
    assert_same(got[:3], [x.cumsum(1), np.maximum.accumulate(x, 1), x.argmin(1, keepdims=True) + 0 * x])
    np.testing.assert_allclose(got[3:], [np.sin(angles), np.cos(angles)], rtol=0, atol=1.2e-7)


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        (lambda tile: t.scan(tile, "mean"), "one of sum, max, min"),
        (lambda tile: t.scan(tile > 0, "sum"), "does not apply to bool"),
        (lambda tile: t.scan(t.thread_id(), "sum"), "takes a register tile"),
        (lambda tile: t.scan(tile, "sum", 2), "axis must be from 0 to 1"),
        (lambda tile: t.scan(t.reduce(tile, "sum", 0, partial=True), "sum"), "partial reduction"),
        (lambda tile: t.argmax(t.reduce(tile, "sum", 0, partial=True)), "partial reduction"),
        (lambda tile: t.sin(tile.to("bf16")), "an angle is an f32"),
    ],
)
def test_a_verb_names_what_it_cannot_take(mistake, says):
    with pytest.raises(WavesmithError, match=says):
        run(lambda x: mistake(whole(x).load()), filled((64, 64)))
