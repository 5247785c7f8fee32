"""Tiles whose sides are no power of two."""

import numpy as np
import pytest

from tracing import BOTH_WAVES, assert_same, counted, filled, run, small, whole
from wavesmith import tile as t
from wavesmith.errors import WavesmithError
from wavesmith.targets import ARCHS

SHAPES = pytest.mark.parametrize("shape", [(48, 64), (64, 80), (96, 24), (3, 40), (7, 5)], ids=str)
MODELS = [name for name, arch in ARCHS.items() if not arch.like]
PLANS = [(arch, {}) for arch in MODELS] + [
    ("gfx942", {"schedule": "pingpong", "threads": 512, "stages": 1}),
    ("gfx950", {"schedule": "multistage"}),
    ("sm_90a", {"schedule": "multistage", "stages": 3}),
    ("sm_90a", {"schedule": "specialized"}),
    ("sm_90a", {"schedule": "specialized", "threads": 128}),
]


@BOTH_WAVES
@SHAPES
def test_a_window_is_masked_at_every_edge_and_knows_its_coordinates(arch, shape):
    x = counted((shape[0] + 2, shape[1] + 8))

    def body(x, y):
        for row in t.loop(0, x.shape[0], shape[0]):
            for column in t.loop(0, x.shape[1], shape[1]):
                tile = x.window(row, column, shape=shape).load()
                y.window(row, column, shape=shape).store(tile + t.indices(tile, 0, row) * t.indices(tile, 1, column))

    want = x + np.outer(*map(np.arange, x.shape))
    assert_same(run(body, x, filled(x.shape, "i32"), arch=arch, align=4 if shape[1] % 4 == 0 else 1), want)


@BOTH_WAVES
def test_a_box_is_flattened_whatever_its_sides(arch):
    x = counted((5, 3, 12))
    body = lambda x, y: whole(y).store(whole(x).load())  # noqa: E731
    assert_same(run(body, x, filled((15, 12), "i32"), arch=arch), x.reshape(15, 12))


@BOTH_WAVES
@SHAPES
@pytest.mark.parametrize("axis", [0, 1])
def test_a_reduction_takes_in_every_repeat(arch, shape, axis):
    x = small(shape)

    def body(x, y):
        tile = whole(x).load()
        total = t.reduce(t.reduce(tile, "sum", axis, partial=True), "sum", axis)
        whole(y).store(tile - total + t.reduce(tile, "max", axis))

    want = x - x.sum(axis, keepdims=True) + x.max(axis, keepdims=True)
    assert_same(run(body, x, filled(shape), arch=arch), want)


def test_a_partial_reduction_of_repeats_cannot_be_stored():
    with pytest.raises(WavesmithError, match="partial reduction"):
        run(lambda x, y: whole(y).store(t.reduce(whole(x).load(), "sum", partial=True)), *[small((128, 3))] * 2)


@BOTH_WAVES
@SHAPES
@pytest.mark.parametrize("dtype", ["f16", "f32"])
def test_a_tile_is_transposed_and_rearranged(arch, shape, dtype):
    x = counted(shape).astype(np.int8).astype(small(1, dtype).dtype)
    body = lambda x, y: whole(y).store(t.rearrange(whole(x).load().T, t.blocked(shape[::-1], 2)))  # noqa: E731
    assert_same(run(body, x, filled(shape[::-1], dtype), arch=arch), x.T)


@BOTH_WAVES
@pytest.mark.parametrize(("side", "start", "size"), [(192, 96, 96), (192, 64, 64), (96, 0, 64), (128, 32, 96)])
def test_a_part_may_have_another_core(arch, side, start, size):
    x = counted((32, side))

    def body(x, y, z):
        tile = whole(x).load(t.blocked((32, side), 2, axis=0))
        staged = t.shared_tile("i32", (32, side))
        staged.store(tile)
        t.barrier()
        whole(y).store(tile.part(1, start, size))
        whole(z).store(staged.part(1, start, size).load(t.blocked((32, size), 4)))

    y = filled((32, size), "i32")
    assert_same(run(body, x, y, y.copy(), arch=arch), x[:, start : start + size])
    assert_same(y, x[:, start : start + size])


@pytest.mark.parametrize(("arch", "plan"), PLANS, ids=str)
@pytest.mark.parametrize(("m", "n", "k"), [(128, 192, 64), (192, 96, 64), (256, 224, 64), (64, 96, 96)], ids=str)
@pytest.mark.parametrize("turned", [False, True], ids=["", "b_transposed"])
def test_a_pipelined_product_is_right(arch, plan, m, n, k, turned):
    a, b = small((m + 8, 2 * k + 8), "bf16"), small((n - 8, 2 * k + 8), "bf16", seed=1)
    plan = {"threads": 256, "stages": 1 if arch != "sm_90a" and not plan else 2} | plan
    if (arch, n, k) == ("gfx950", 96, 96):
        plan |= {"schedule": "fastest"}  # Its core is too small for every wave to load a piece straight to LDS.

    def body(a, b, c):
        def sources(at):
            right = b.window(at, 0, shape=(k, n)).T if turned else b.window(0, at, shape=(n, k))
            return [a.window(t.block_id() * m, at, shape=(m, k)), right]

        total = t.Product(m, n, k, "bf16").accumulator()
        for _, tiles in t.pipeline(sources, 0, a.shape[1], k):
            total.mma(*tiles)
        c.window(t.block_id() * m, 0, shape=(m, n)).store(total)

    got = run(body, a, b.T.copy() if turned else b, filled((m + 8, n - 8)), arch=arch, grid=2, align=8, **plan)
    assert_same(got, a.astype("f4") @ b.astype("f4").T)


@pytest.mark.parametrize("arch", MODELS)
@pytest.mark.parametrize("depth", [48, 80, 96, 112])
def test_a_chained_product_takes_any_depth_in_steps_of_16(arch, depth):
    q, k, v = (np.sign(small((64, depth), "f16", seed)) for seed in range(3))

    def body(q, k, v, out):
        scoring, weighing = t.Product(64, 64, depth, "f16", across=1), t.Product(64, depth, 64, "f16", across=1)
        total = weighing.accumulator()
        with scoring.resident(whole(q), 0) as held:
            for _, (keys, values) in t.pipeline(lambda _: [whole(k), whole(v).T], 0, 1, 1):
                total.mma(scoring.multiply(held, keys).to("f16"), values)
        whole(out).store(total)

    want = q.astype("f4") @ k.astype("f4").T @ v.astype("f4")
    assert_same(run(body, q, k, v, filled((64, depth)), arch=arch, align=8), want)
