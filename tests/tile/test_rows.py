"""Row sweeps, traced here and run on the simulator."""

import numpy as np
import pytest

import tracing
from wavesmith import simulator
from wavesmith import tile as t
from wavesmith.errors import WavesmithError
from wavesmith.gates.testing import sparse
from wavesmith.interface.expressions import evaluate
from wavesmith.targets import ARCHS

THREADS = 128
BOTH_WAVES = pytest.mark.parametrize("arch", ["gfx942", "gfx1201"])


def trace(body, arch="gfx942", rows=1, align=1):
    def kernel(spec):
        m, n = t.size("m"), t.size("n", multiple=align)
        x, y = t.reads("x", "f32", m, n, align=align, dense=2), t.writes("y", "f32", m, n, align=align, dense=2)
        t.launch(t.cdiv(m, rows), threads=THREADS)(lambda: body(x, y))

    return t.trace(kernel, t.BaseSpec(), ARCHS[arch], "sweep", ".")


def run(body, x, arch="gfx942", rows=1, align=1):
    traced, x = trace(body, arch, rows, align), x.astype(np.float32)
    (launch,), sizes = traced.interface["launches"], dict(zip("mn", x.shape, strict=True))
    tensors = {"x": x, "y": np.full_like(x, np.nan)}
    args = [tensors[arg["name"]] if "name" in arg else evaluate(arg["value"], sizes) for arg in launch["args"]]
    simulator.run(traced.module, "sweep", [evaluate(each, sizes) for each in launch["grid"]], args)
    return tensors["y"]


def test_thread_tid_takes_chunk_k_at_the_stated_column():
    def body(x, y):
        sweep, k = t.RowSweep(x, 0, vec=4, elements=8), t.variable(0)

        def mark(values):
            owner = (k * 1000 + t.thread_id()).to("f32")
            k.assign(k + 1)
            return values + owner

        sweep.store(mark, x, into=y)

    column = np.arange(4 * THREADS * 5 - 4)
    got = run(body, np.zeros((1, len(column))), align=4)
    assert (got[0] == column // (4 * THREADS) * 1000 + column // 4 % THREADS).all()


@BOTH_WAVES
@pytest.mark.parametrize(("kind", "sign"), [("sum", 1), ("max", -1), ("min", 1)])
@pytest.mark.parametrize(("rows", "vec"), [(1, 1), (2, 4), (16, 2), (THREADS, 1)])
def test_every_thread_gets_its_rows_reduction_with_the_tail_masked(arch, kind, sign, rows, vec):
    def body(x, y):
        sweep = t.RowSweep(x, t.block_id() * rows, vec=vec, elements=2 * vec, rows=rows)
        kept = sweep.keep(x)
        total = sweep.reduce(kind, lambda values: values + sign, kept)
        sweep.store(lambda values: values + total, kept, into=y)

    held = THREADS // rows * 2 * vec
    for length in (1, held - 1, held + 1, 3 * held + 1):
        x = sign * np.random.default_rng(length).integers(1, 1000, (rows + 1, length))
        assert (run(body, x, arch, rows) == x + getattr(np, kind)(x + sign, axis=1, keepdims=True)).all()


def test_a_row_that_fits_is_loaded_once_before_any_arithmetic_and_with_no_loop():
    def body(x, y):
        sweep = t.RowSweep(x, 0, vec=4, elements=16, length=3 * 4 * THREADS)
        kept = sweep.keep(x)
        total = sweep.reduce("sum", lambda values: values, kept)
        sweep.store(lambda values: values / total, kept, into=y)

    traced = trace(body, align=4)
    names = [op.name for op in traced.module.kernels[0].body.walk()]
    assert names.count("buffer.load") == names[: names.index("arith.addf")].count("buffer.load") == 3
    assert not any(name.endswith("for") for name in names)
    assert {"holds": ["==", "n", 1536], "says": "the rows of x must have 1536 elements"} in traced.interface[
        "constraints"
    ]


def test_windows_keep_their_own_origins_and_limits():
    def body(x, y):
        source = x.window(1, 2, shape=(1, 1)).until(1, 300)
        sweep = t.RowSweep(source, 1, vec=1, elements=1)
        sweep.store(lambda values: values - sweep.first(source), source, into=y.window(0, 5, shape=(1, 1)))

    x = np.arange(3 * 400).reshape(3, 400) ** 2
    want = np.full(x.shape, np.nan)
    want[1, 5:303] = x[2, 2:300] - x[2, 2]
    np.testing.assert_array_equal(run(body, x), want)


def centred(sweep, x, w, y):
    """y = (x - the row's maximum) × w + the row's sum and minimum, which is exact on small integers."""
    kept = sweep.keep(x)
    peak, total, least = (sweep.reduce(kind, lambda values: values, kept) for kind in ("max", "sum", "min"))
    sweep.store(lambda values, weights: (values - peak) * weights + (total + least), kept, w, into=y)


def centre(arch, dtype, *, vec, threads=64, rows=1, cluster=1, peel=True, shared=0):
    def kernel():
        m, n = t.size("m"), t.size("n")
        x, w = t.reads("x", dtype, m, n), t.reads("w", "f32", n)
        y = t.writes("y", dtype, m, n, in_place=x)

        @t.launch(t.cdiv(m, rows) * cluster, threads=threads, cluster=cluster)
        def body():
            ways = {"peel": y if peel else None, "clustered": cluster > 1, "shared": shared}
            sweep = t.RowSweep(x, t.cluster_id() * rows, vec=vec, elements=2 * vec, rows=rows, **ways)
            centred(sweep, x, w, y)

    return tracing.build(kernel, arch)


def placed(values, dtype, offset):
    """A copy that starts so many elements past an aligned address."""
    array = sparse((offset + values.size,), dtype)[offset:].reshape(values.shape)
    array[...] = values
    return array


def check_centred(kernel, dtype, m, n, offsets):
    rng = np.random.default_rng(n)
    values, weights = rng.integers(-9, 10, (m, n)), rng.integers(-3, 4, n)
    x, w, y = map(placed, (values, weights, 0 * values), (dtype, "f32", dtype), offsets)
    want = (values - values.max(1)[:, None]) * weights + (values.sum(1) + values.min(1))[:, None]
    for into in (y, x):
        kernel(x, w, into)
        np.testing.assert_array_equal(into, want)


@pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
@pytest.mark.parametrize(("dtype", "vec", "rows"), [("f16", 8, 1), ("f16", 8, 8), ("f32", 4, 4)])
def test_a_peeled_sweep_takes_any_length_with_each_tensor_at_any_address(arch, dtype, vec, rows):
    kernel = centre(arch, dtype, vec=vec, rows=rows)
    for case, n in enumerate((1, 14, 21, 29, 64 // rows * vec * 3 + 1)):
        check_centred(kernel, dtype, 9, n, (case, 2 * case + 1, 3 * case))


@pytest.mark.parametrize(("cluster", "peel"), [(2, False), (8, True)])
def test_a_cluster_shares_each_row_and_its_reductions(cluster, peel):
    kernel = centre("sm_90a", "f32", vec=4, threads=32, cluster=cluster, peel=peel)
    for n in (3, 129, cluster * 128 * 3 + 5):
        check_centred(kernel, "f32", 2, n, (1, 2, 3))


@pytest.mark.parametrize(
    ("arch", "vec", "cluster", "peel"), [("gfx942", 4, 1, False), ("sm_90a", 8, 1, True), ("sm_90a", 4, 2, True)]
)
def test_a_row_goes_on_into_shared_memory_and_then_is_read_again(arch, vec, cluster, peel):
    kernel, step = centre(arch, "f32", vec=vec, cluster=cluster, peel=peel, shared=4 * vec), 64 * vec * cluster
    for n in (step + 1, 3 * step - 1, 6 * step, 8 * step + 3):
        check_centred(kernel, "f32", 2, n, (1, 2, 3))


@pytest.mark.parametrize(("arch", "rows", "cluster"), [("gfx942", 1, 1), ("gfx1201", 8, 1), ("sm_90a", 1, 2)])
def test_several_sums_go_between_the_threads_together(arch, rows, cluster):
    def kernel():
        m, n = t.size("m"), t.size("n")
        x, y = t.reads("x", "f32", m, n), t.writes("y", "f32", m, n)

        @t.launch(t.cdiv(m, rows) * cluster, threads=THREADS, cluster=cluster)
        def body():
            sweep = t.RowSweep(x, t.cluster_id() * rows, vec=2, elements=2, rows=rows, clustered=True)
            a, b, c = sweep.sums([lambda v: v + 1, lambda v: (v, v - 2), abs], x)
            sweep.store(lambda values: values * a + (b - 3 * c), x, into=y)

    x = np.random.default_rng(0).integers(-9, 10, (3, 601)).astype(np.float32)
    tracing.build(kernel, arch)(x, y := np.zeros_like(x))
    np.testing.assert_array_equal(y, x * (x + 1).sum(1)[:, None] + (x * (x - 2) - 3 * abs(x)).sum(1)[:, None])


def streamed(arch="sm_90a", dtype="f16", *, rows=1, stages=2):
    def kernel():
        m, n = t.size("m"), t.size("n")
        x, w = t.reads("x", dtype, m, n), t.reads("w", "f32", n)
        y = t.writes("y", dtype, m, n, in_place=x)
        stream = t.RowStream([x], [w], y, threads=64, elements=16, rows=rows, stages=stages)

        @t.launch(stream.blocks, threads=64)
        def body():
            for sweep in stream:
                centred(sweep, x, w, y)

    return tracing.build(kernel, arch)


@pytest.mark.parametrize("rows", [1, 8])
def test_a_stream_takes_rows_up_to_its_longest_with_each_tensor_at_any_address(rows):
    kernel, longest = streamed(rows=rows), 1024 // rows
    for case, n in enumerate((1, 14, 29, longest - 3, longest)):
        check_centred(kernel, "f16", 9, n, (case, 2 * case + 1, 3 * case))
    with pytest.raises(WavesmithError, match="the rows of x may have up to"):
        check_centred(kernel, "f16", 1, longest + 9, (0, 0, 0))


@pytest.mark.parametrize(
    ("changes", "message"),
    [({"arch": "gfx942"}, "which gfx942 lacks"), ({"dtype": "f32"}, "16-bit elements"), ({"stages": 1}, "two stages")],
)
def test_a_stream_that_cannot_be_made_is_refused(changes, message):
    with pytest.raises(WavesmithError, match=message):
        streamed(**changes)


def test_a_row_that_fits_registers_and_shared_memory_is_loaded_once():
    def body(x, y):
        sweep = t.RowSweep(x, 0, vec=4, elements=4, shared=16, length=20 * THREADS)
        kept = sweep.keep(x)
        total = sweep.reduce("sum", lambda values: values, kept)
        sweep.store(lambda values: values / total, kept, into=y)

    names = [op.name for op in trace(body, align=4).module.kernels[0].body.walk()]
    assert "buffer.load" not in names[names.index("arith.addf") :]


def sweep_of(x, **changes):
    return t.RowSweep(x, 0, **{"vec": 2, "elements": 4} | changes)


def cube():
    return t.Tensor("cube", "f32", (2, 2, 2), (4, 2, 1), 1, writable=False)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (lambda x, y: sweep_of(cube().window(0, 0, 0, shape=(1, 1, 2))), "must be 2-D, and cube is 3-D"),
        (lambda x, y: sweep_of(x).keep(cube()), "must be 2-D, and cube is 3-D"),
        (lambda x, y: sweep_of(x.window(0, 0, shape=(1, 2)).T), "not of its transpose"),
        (lambda x, y: sweep_of(x, vec=0), "vec must be a power of two from 1 to 16, not 0"),
        (lambda x, y: sweep_of(x, vec=3, elements=6), "vec must be a power of two from 1 to 16, not 3"),
        (
            lambda x, y: sweep_of(x, vec=4, elements=6),
            "elements per thread must be a positive multiple of vec, 4, not 6",
        ),
        (lambda x, y: sweep_of(x, rows=3), "rows must divide the 128 threads"),
        (lambda x, y: sweep_of(x, peel=x).store(abs, x, into=y), "peeled for x can store nowhere else"),
        (lambda x, y: next(sweep_of(x, peel=x).tiles(x)), "make no tiles"),
        (lambda x, y: sweep_of(x, shared=3), "shared must be a multiple of 16 elements, not 3"),
        (lambda x, y: sweep_of(x, peel=x, rows=THREADS), "a peeled row needs two threads or more"),
        (lambda x, y: sweep_of(x).visit(None, x), r"visit\(\) is missing its body"),
        (lambda x, y: sweep_of(x).reduce("sum", x), r"reduce\(\) is missing its body"),
        (lambda x, y: sweep_of(x).store(None, x, into=y), r"store\(\) is missing its body"),
        (lambda x, y: sweep_of(x).keep(x, x), r"keep\(\) is missing the body"),
        (lambda x, y: sweep_of(x).visit(abs), "at least one source"),
        (lambda x, y: sweep_of(x).reduce("mean", abs, x), "one of sum, max, min, not 'mean'"),
        (lambda x, y: sweep_of(x).store(lambda v: v[0], x, into=y), "wrong count of values: 1, and vec is 2"),
        (lambda x, y: sweep_of(x).store(lambda v: (v, v), x, into=y), "wrong count of results: 2, not 1"),
        (lambda x, y: sweep_of(x).store(lambda v: None, x, into=y), "wrong count of results: 0, not 1"),
    ],
)
def test_a_mistake_is_refused_by_name_at_its_line(body, message):
    with pytest.raises(WavesmithError, match=message) as raised:
        trace(body)
    assert "test_rows.py:" in raised.value.where
