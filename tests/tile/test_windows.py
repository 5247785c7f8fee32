"""Windows and gathers: what they mask, how wide they go, and how far they reach."""

import itertools

import numpy as np
import pytest

from tracing import BOTH_WAVES, assert_same, build, counted, filled, run, small, trace, whole
from wavesmith import tile as t
from wavesmith.errors import WavesmithError
from wavesmith.gates.testing import sparse


def copier(move, dtype="i16", align=1, dense=1):
    def kernel():
        m, n = t.size("m"), t.size("n", multiple=align if dense == 1 else 1)
        x, y = t.reads("x", dtype, m, n, align=align, dense=dense), t.writes("y", dtype, m, n, align=align)
        t.launch((t.cdiv(m, 8), t.cdiv(n, 128)), threads=128)(
            lambda: move(x, y, t.block_id(0) * 8, t.block_id(1) * 128)
        )

    return kernel


def copy(x, y, *origin):
    y.window(*origin, shape=(8, 128)).store(x.window(*origin, shape=(8, 128)).load())


@BOTH_WAVES
@pytest.mark.parametrize(("dtype", "align"), [("i8", 1), ("i8", 16), ("bf16", 2), ("f32", 4), ("i64", 2)])
def test_tails_are_masked_in_slices_and_in_exact_size_arrays(arch, dtype, align):
    call = build(copier(copy, dtype, align), arch)
    for m, n in itertools.product((0, 1, 9), (align, 128, 128 + align)):
        x, around = small((m, n), dtype), filled((m + 1, n + align), dtype)
        call(x, around[:m, :n])
        assert_same(around, np.pad(x.astype("f4"), ((0, 1), (0, align)), constant_values=-99))


@pytest.mark.parametrize(
    ("align", "shift", "stop", "lanes"), [(8, 0, 64, 8), (2, 0, 64, 2), (8, 4, 64, 4), (8, 0, 6, 2)]
)
def test_accesses_are_as_wide_as_the_alignment_the_origin_and_the_limit_allow(align, shift, stop, lanes):
    def move(x, y, row, column):
        y.window(row, column, shape=(8, 128)).store(x.window(row, column + shift, shape=(8, 128)).until(1, stop).load())

    (kernel,) = trace(copier(move, align=align)).module.kernels
    assert {op.results[0].type.lanes for op in kernel.body.walk() if op.name == "buffer.load"} == {lanes}


@BOTH_WAVES
def test_random_boxes_read_what_numpy_does(arch):
    rng, x = np.random.default_rng(0), counted((5, 11, 24), "i16") + 1
    for _ in range(30):
        box = tuple(int(2 ** rng.integers(bits)) for bits in (3, 5, 6))
        origin = [int(rng.integers(-2, 4) * rng.choice([1, side])) for side in box]
        axis, known, fill = int(rng.integers(3)), rng.integers(2), int(rng.integers(2)) * -7
        stop = int(rng.integers(x.shape[axis] + 1))

        def body(x, y, box=box, origin=origin, axis=axis, known=known, fill=fill, stop=stop):
            window = x.window(*(at if known else t.constant(at) for at in origin), shape=box).until(axis, stop)
            whole(y).store(window.padded(*(each for each in range(3) if origin[each] < 0)).load(fill=fill))

        places = np.indices(box) + np.reshape(origin, (3, 1, 1, 1))
        limits = np.reshape([stop if each == axis else x.shape[each] for each in range(3)], (3, 1, 1, 1))
        inside = ((places >= 0) & (places < limits)).all(0)
        want = np.where(inside, x[tuple(places * inside)], fill)
        y = filled((*box[:2], max(box[2], 8)), "i16")[..., : box[2]]
        assert_same(run(body, x, y, arch=arch, align=8), want)


@BOTH_WAVES
@pytest.mark.parametrize("side", ["load", "store"])
def test_a_transposed_window_swaps_rows_and_columns(arch, side):
    def body(x, y):
        source, target = x.window(0, 0, shape=(32, 64)), y.window(0, 0, shape=(64, 32))
        target.store(source.T.load()) if side == "load" else target.T.store(source.load())

    x = counted((20, 36), "i16")
    assert_same(run(body, x, filled((36, 20), "i16"), arch=arch, align=4), x.T)


@BOTH_WAVES
def test_a_store_keeps_to_its_limit_and_its_condition(arch):
    def body(y):
        row = t.block_id()
        y.window(row, 0, shape=(1, 16)).until(1, row + 1).only_if(row != 2).store(row)

    want = [[0, -99, -99, -99], [1, 1, -99, -99], [-99] * 4, [3] * 4]
    assert_same(run(body, filled((4, 4), "i32"), arch=arch, grid=4), want)


@BOTH_WAVES
def test_rows_columns_and_indices_broadcast(arch):
    def body(x, down, across, y):
        tile = whole(x).load()
        tile += whole(down).T.load(tile) * whole(across).as_row().load(tile) + t.full(tile, t.constant(2), "f32")
        whole(y).store(tile + (t.indices(tile, 0, 5) * 100 + t.indices(tile, 1)).to("f32"))

    x, down, across = small((32, 16)), small(32), small((4, 4))
    want = x + np.outer(down, across) + 2 + np.add.outer(np.arange(5, 37) * 100, np.arange(16))
    assert_same(run(body, x, down, across, filled((32, 16)), arch=arch, align=4), want)


@BOTH_WAVES
@pytest.mark.parametrize("narrow", [False, True])
def test_a_gather_reads_and_scatters_only_the_rows_that_exist(arch, narrow):
    def body(x, rows, y):
        def place(row, column):
            return (rows[row], column), (rows[row] >= 0) & (column < 24)

        y.gather((8, 32), place, small=narrow).store(x.gather((8, 32), place, small=narrow).load() + 1)

    x, rows = counted((6, 24)), np.array([4, -1, 0, 5, -1, -1, 2, -1], "i4")
    want = np.where(np.isin(range(6), rows)[:, None], x + 1, -99)
    assert_same(run(body, x, rows, filled((6, 24), "i32"), arch=arch, align=4), want)


@BOTH_WAVES
def test_the_base_moves_in_64_bits_and_a_window_of_2_gib_is_packed(arch):
    call, x, y = build(copier(copy), arch), sparse((17, 2**27), "i16"), filled((17, 4), "i16")
    x[:, :4] = counted((17, 4))
    call(x[:, :4], y)
    assert_same(y, counted((17, 4)))
    assert call.plan(x[::2, :4], y[:9]).packed == ("x",)


@BOTH_WAVES
@pytest.mark.parametrize("kind", ["plain", "padded", "transposed", "gather"])
def test_with_wide_offsets_a_tile_may_span_4_gib(arch, kind):
    def move(x, y, row, column):
        source, target = (each.window(row, column, shape=(8, 128)) for each in (x, y))
        if kind == "padded":
            source, target = (each.moved(row - 3, column).padded(0) for each in (source, target))
        elif kind == "transposed":
            source, target = source.T, target.T
        elif kind == "gather":
            source = x.gather((8, 128), lambda *at: (at, (at[0] < 5) & (at[1] < 4)), small=True)
        target.store(source.load())

    x, y = (sparse((5, 2**29 + 2**28 + gap), "i16")[:, :4] for gap in (1, 3))
    x[:] = counted((5, 4)) + 1
    build(copier(move), arch, wide_offsets=True)(x, y)
    assert_same(y, x)
    assert not trace(copier(move), arch, wide_offsets=True).interface["constraints"]


def test_wide_offsets_leave_alone_a_window_that_is_known_to_be_within_reach():
    def move(x, y, row, column):
        y.window(row, column, shape=(1, 128)).store(x.window(row, column, shape=(1, 128)).load())

    (kernel,) = trace(copier(move), wide_offsets=True).module.kernels
    assert {"buffer.load", "buffer.store"} <= {op.name for op in kernel.body.walk()}


def test_a_padded_window_is_measured_from_its_origin():
    def move(x, y, row, column):
        y.window(row, column, shape=(8, 128)).store(x.window(row - 7, column, shape=(8, 128)).padded(0).load())

    with pytest.raises(WavesmithError, match="less than 2 GiB"):
        build(copier(move))(sparse((2, 2**28), "i16")[:, :4], filled((2, 4), "i16"))


def test_dense_rows_must_keep_the_alignment():
    with pytest.raises(WavesmithError, match="the rows of x must be a multiple of 4 long"):
        build(copier(copy, align=4, dense=2))(filled((2, 6), "i16"), filled((2, 8), "i16")[:, :6])
