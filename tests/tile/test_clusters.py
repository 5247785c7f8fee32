"""Hopper's clusters: a window that their workgroups share is loaded once."""

import numpy as np
import pytest

from anywhere import compiled, place
from tracing import assert_same, filled, small, trace
from wavesmith import simulator
from wavesmith import tile as t
from wavesmith.errors import WavesmithError
from wavesmith.ir import OPS

PLANS = [
    {"schedule": "specialized", "cluster": 2, "stages": 3},
    {"schedule": "specialized", "cluster": 4, "stages": 1},
    {"schedule": "alternating", "cluster": 2, "threads": 256},
]
PLACES = [place(device, "sm_90a", **plan) for device in ("simulator", "gpu") for plan in PLANS]
PLACES += [place("simulator", "gfx942", cluster=2), place("simulator", "sm_90a", schedule="multistage", cluster=2)]


def gemm(persistent=False, stop=lambda k: k, column_of=lambda: t.block_id(1)):
    def kernel():
        m, n, k = t.size("m"), t.size("n"), t.size("k", multiple=8)
        a, b = t.reads("a", "f16", m, k, align=8), t.reads("b", "f16", n, k, align=8)
        c = t.writes("c", "f32", m, n, align=4)

        def multiply(row, column):
            def operands(depth):
                return [a.window(row, depth, shape=(128, 64)), b.window(column, depth, shape=(64, 64))]

            total = t.Product(128, 64, 64, "f16").accumulator()
            for _, tiles in t.pipeline(operands, 0, stop(k), 64):
                total.mma(*tiles)
            c.window(row, column, shape=(128, 64)).store(total)

        size = t.cluster_size()

        @t.launch(2 * size if persistent else (t.cdiv(m, 128), t.cdiv(n, 64)))
        def body():
            if not persistent:
                multiply(t.block_id(0) * 128, column_of() * 64)
                return
            down = t.cdiv(m, 128 * size)
            for index in t.loop(t.cluster_id(), down * t.cdiv(n, 64), 2):
                multiply((index % down * size + t.cluster_rank()) * 128, index // down * 64)

    return kernel


def copies(kernel, **plan):
    [traced] = trace(kernel, "sm_90a", **{"schedule": "specialized", "cluster": 2, **plan}).module.kernels
    return [op.name for op in traced.body.walk() if op.name in ("tensor.load", "tensor.multicast")], traced


@pytest.mark.parametrize("at", PLACES)
@pytest.mark.parametrize("persistent", [False, True])
def test_a_gemm_is_right_with_an_odd_number_of_tiles(at, persistent):
    m, n, k = (4200, 1000, 520) if at.device == "gpu" else (300, 132, 264)
    a, b = small((m, k), "f16"), small((n, k), "f16")
    assert_same(at.run(gemm(persistent), a, b, filled((m, n))), a.astype("f4") @ b.astype("f4").T)


@pytest.mark.parametrize("at", PLACES)
def test_the_workgroups_that_fill_up_a_cluster_run_nothing_of_the_body(at):
    def kernel():
        a, b = t.reads("a", "f16", 3 * 128, 64, align=8), t.reads("b", "f16", 64, 64, align=8)
        ran, c = t.updates("ran", "i32", 3), t.writes("c", "f32", 3 * 128, 64, align=4)

        @t.launch(3)
        def body():
            product, row = t.Product(128, 64, 64, "f16"), (2 - t.block_id()) * 128
            with t.when(t.thread_id() == 0):
                ran.atomic("add", t.block_id(), 1)
            with product.resident(b.window(0, 0, shape=(64, 64)), 1, shared=True) as kept:
                for _, (tile,) in t.pipeline(lambda k: [a.window(row, k, shape=(128, 64))], 0, 64, 64):
                    c.window(row, 0, shape=(128, 64)).store(product.multiply(tile, kept))

    a, b, ran = small((3 * 128, 64), "f16"), small((64, 64), "f16"), filled(3, "i32", 0)
    assert_same(at.run(kernel, a, b, ran, filled((3 * 128, 64))), a.astype("f4") @ b.astype("f4").T)
    assert_same(ran, [1, 1, 1])
    assert "tensor.multicast" in copies(kernel)[0]


@pytest.mark.parametrize("persistent", [False, True])
def test_the_shared_window_is_multicast(persistent):
    names, kernel = copies(gemm(persistent))
    assert names[:2] == ["tensor.load", "tensor.multicast"] and kernel.attributes["cluster"] == 2


@pytest.mark.parametrize(
    "differs", [{"stop": lambda k: k - t.block_id(0) * 64}, {"column_of": lambda: t.block_id(0) // 3}]
)
def test_workgroups_that_take_other_steps_or_windows_form_no_cluster(differs):
    names, kernel = copies(gemm(**differs))
    assert names == ["tensor.load"] * 2 and "cluster" not in kernel.attributes


def tiled(cluster, slices):
    def kernel():
        m, n, k = t.size("m"), t.size("n"), t.size("k", multiple=8)
        a, b = t.reads("a", "f16", m, k, align=8), t.reads("b", "f16", n, k, align=8)
        c, tiles = t.writes("c", "f32", m, n, align=4), t.Tiling(m, n, (128, 64), resident=1, cluster=cluster)

        @t.launch(tiles.blocks)
        def body():
            for row, column in tiles:

                def operands(depth, row=row, column=column):
                    return [
                        a.window(row, depth, shape=(128, 64)).ragged(slices),
                        b.window(column, depth, shape=(64, 64)),
                    ]

                total = t.Product(128, 64, 64, "f16").accumulator()
                for _, loaded in t.pipeline(operands, 0, k, 64):
                    total.mma(*loaded)
                c.window(row, column, shape=(128, 64)).store(total)

    return kernel


@pytest.mark.parametrize(
    "at", [place(device, "sm_90a", schedule="specialized", cluster=4) for device in ("simulator", "gpu")]
)
@pytest.mark.parametrize(("cluster", "slices"), [((2, 2), 1), ((2, 2), 4), ((4, 1), 8), ((1, 4), 2)])
def test_a_cluster_of_any_shape_is_right_where_it_overhangs_the_matrix(at, cluster, slices):
    m, n, k = (4200, 1000, 520) if at.device == "gpu" else (290, 132, 200)
    a, b = small((m, k), "f16"), small((n, k), "f16")
    assert_same(at.run(tiled(cluster, slices), a, b, filled((m, n))), a.astype("f4") @ b.astype("f4").T)


def test_a_square_cluster_multicasts_a_along_its_rows_and_b_along_its_columns():
    _, kernel = copies(tiled((2, 2), 1), cluster=4)
    ranks = [op.attributes["ranks"] for op in kernel.body.walk() if op.name == "tensor.multicast"]
    assert ranks == [0b0101, 0b1010, 0b0011, 0b1100]


def test_the_slices_that_a_ragged_window_skips_hold_nans_on_the_simulator():
    def kernel():
        x, y = t.reads("x", "f16", t.size("m"), 64, align=8), t.writes("y", "f16", 64, 64, align=8)

        @t.launch(1)
        def body():
            for _, (tile,) in t.pipeline(lambda k: [x.window(0, k, shape=(64, 64)).ragged(4)], 0, 64, 64):
                y.window(0, 0, shape=(64, 64)).store(tile.load(t.blocked((64, 64), 8)))

    got = (
        place("simulator", "sm_90a", schedule="specialized")
        .values[0]
        .run(kernel, filled((20, 64), "f16", 1), filled((64, 64), "f16"))
    )
    assert_same(got[:32, 0], [1] * 20 + [0] * 12)
    assert np.isnan(got[32:]).all()


def test_the_ptx_asks_for_its_cluster():
    ptx = compiled(trace(gemm(), "sm_90a", schedule="specialized", cluster=2), "sm_90a").decode()
    assert ".explicitcluster" in ptx and ".reqnctapercluster 2, 1, 1" in ptx


def simulate(change):
    traced = trace(gemm(), "sm_90a", schedule="specialized", cluster=2, threads=128)
    change(traced.module.kernels[0].body)
    arrays = {"a": small((256, 256), "f16"), "b": small((64, 256), "f16"), "c": filled((256, 64))}
    scalars = {"m": 256, "n": 64, "k": 256}

    def argument(arg):
        if arg["kind"] == "scalar":
            return scalars.get(str(arg["value"]), 64)
        array = arrays[arg["name"]]
        return simulator.TensorMap(array, arg["box"], arg["swizzle"]) if "box" in arg else array

    simulator.run(traced.module, "test", (2,), list(map(argument, traced.interface["launches"][0]["args"])))
    return arrays


def test_a_workgroup_must_outlive_the_arrivals_of_its_peers():
    def leave_early(body):
        producer = next(op for op in body.ops[-1].regions[1].ops if op.regions).regions[0]
        producer.ops = [op for op in producer.ops if op.name != "mbarrier.wait"]

    arrays = simulate(lambda body: None)
    assert_same(arrays["c"], arrays["a"].astype(np.float32) @ arrays["b"].T)
    with pytest.raises(WavesmithError, match=r"arrive_at (reaches workgroup .* may have ended|is still in flight)"):
        simulate(leave_early)


def test_a_multicast_must_follow_the_start_of_its_peers():
    def meet_at_home(body):
        [op] = (op for op in body.ops if op.name == "barrier.cluster_start")
        op.definition, op.attributes = OPS["barrier"], {"memory": "shared"}

    with pytest.raises(WavesmithError, match=r"shared buffer.*(a race|uninitialised)"):
        simulate(meet_at_home)


def passing_on():
    y, slots = t.writes("y", "i32", 8), t.workspace("slots", "i32", 8)

    @t.launch(8)
    def body():
        with t.when(t.thread_id() == 0):
            slots[t.block_id()] = t.block_id()
        t.cluster_barrier()
        with t.when(t.thread_id() == 127):
            y[t.block_id()] = slots[t.block_id() ^ t.cluster_size() - 1]


@pytest.mark.parametrize("at", [place("simulator", "gfx942"), place("simulator", "sm_90a"), place("gpu", "sm_90a")])
def test_a_clusters_barrier_shows_each_workgroup_what_the_others_stored(at):
    want = np.arange(8) ^ 3 * (at.arch == "sm_90a")
    assert_same(at.run(passing_on, filled(8, "i32", 0), cluster=4), want)


def test_a_clusters_barrier_is_refused_under_warp_specialisation():
    with pytest.raises(WavesmithError, match="a producer would never reach"):
        trace(passing_on, "sm_90a", schedule="specialized", cluster=2)
