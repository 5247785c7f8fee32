"""What must hold under every schedule: work queues, barriers that order a pipeline's loads, and reuse of memory."""

import numpy as np
import pytest

from anywhere import EVERY_SCHEDULE
from tracing import assert_same, build, filled, small, trace
from wavesmith import tile as t
from wavesmith.targets import ARCHS

SIDE, STEP = 128, 64


def box(tensor, row, column):
    return tensor.window(row, column, shape=(SIDE, STEP))


def square(tensor, row=0):
    return tensor.window(row, 0, shape=(SIDE, SIDE))


def accumulator():
    return t.Product(SIDE, SIDE, STEP, "f16").accumulator()


def product(a, b, row=0, depth=2 * STEP):
    total = accumulator()
    for _, tiles in t.pipeline(lambda k: [box(a, row, k), box(b, 0, k)], 0, depth, STEP):
        total.mma(*tiles)
    return total


def operands(rows=SIDE):
    return t.reads("a", "f16", rows, 2 * STEP, align=8), t.reads("b", "f16", SIDE, 2 * STEP, align=8)


def inputs(rows=SIDE):
    a, b = np.sign(small((rows, 2 * STEP), "f16", 1)), np.sign(small((SIDE, 2 * STEP), "f16", 2))
    return a, b, a.astype("f4") @ b.astype("f4").T


def assert_close(got, want):
    """RDNA3's products are inexact even on small whole numbers."""
    np.testing.assert_allclose(got, want, atol=0.01)


def stages(at):
    return {"stages": 2 if ARCHS[at.arch].lds_bytes > 65_536 else 1}


def queued(blocks, items):
    def kernel():
        (a, b), c = operands(items * SIDE), t.writes("c", "f32", items * SIDE, SIDE, align=4)
        counter = t.workspace("counter", "i32", 1, zeroed=True)

        @t.launch(blocks)
        def body():
            for item in t.work_queue(counter, items):
                square(c, item * SIDE).store(product(a, b, item * SIDE))

    return kernel


@EVERY_SCHEDULE
def test_a_work_queue_feeds_a_pipeline(at):
    items = 600 if at.device == "gpu" else 5
    a, b, want = inputs(items * SIDE)
    assert_close(at.run(queued(2 + items // 10, items), a, b, filled(want.shape), **stages(at)), want)


def test_the_producer_takes_the_items_and_waits_for_no_barrier():
    [kernel] = trace(queued(2, 5), "sm_90a", schedule="specialized").module.kernels
    consumers, producer = ({op.name for op in region.walk()} for region in kernel.body.ops[-1].regions)
    assert "global.atomic" in producer - consumers and not any(name.startswith("barrier") for name in producer)


@EVERY_SCHEDULE
@pytest.mark.parametrize("count", [0, 7])
def test_each_item_is_handed_out_once(at, count):
    def kernel():
        y, counter = t.updates("y", "i32", 8), t.workspace("counter", "i32", 1, zeroed=True)

        @t.launch(3)
        def body():
            taken = t.variable(0)
            for item in t.work_queue(counter, count):
                taken.assign(taken + 1)
                with t.when(t.thread_id() == 70):
                    y.atomic("add", item, 1)
            with t.when(t.thread_id() == 0):
                y.atomic("add", 7, taken)

    assert_same(at.run(kernel, filled(8, "i32", 0)), [int(count > 0)] * 7 + [count])


@EVERY_SCHEDULE
def test_a_work_queue_feeds_a_gather(at):
    def kernel():
        (a, b), c = operands(3 * SIDE), t.writes("c", "f32", 3 * SIDE, SIDE, align=4)
        counter = t.workspace("counter", "i32", 1, zeroed=True)

        @t.launch(2)
        def body():
            for item in t.work_queue(counter, 3):

                def sources(k, item=item):
                    rows = a.gather((SIDE, STEP), lambda i, j: ((i * 3 + item, k + j), True), small=True)
                    return [rows, box(b, 0, k)]

                total = accumulator()
                for _, tiles in t.pipeline(sources, 0, 2 * STEP, STEP):
                    total.mma(*tiles)
                square(c, item * SIDE).store(total)

    a, b, want = inputs(3 * SIDE)
    got = at.run(kernel, a, b, filled(want.shape), **stages(at))
    assert_close(got, np.concatenate([want[item::3] for item in range(3)]))


@EVERY_SCHEDULE
def test_a_gathers_bound_may_come_from_an_exchange_between_lanes(at):
    def kernel():
        (a, b), c = operands(), t.writes("c", "f32", 3 * SIDE, SIDE, align=4)

        def sources(k):
            return [a.gather((SIDE, STEP), lambda i, j: ((i, k + j), True), small=True), box(b, 0, k)]

        @t.launch(1)
        def body():
            for item in t.loop(0, 3):
                steps = t.operation("arith.popcount", t.ballot(t.thread_id() % t.target().wave < (item + 2) % 3))
                total = accumulator()
                for _, tiles in t.pipeline(sources, 0, steps.to("i32") * STEP, STEP):
                    total.mma(*tiles)
                square(c, item * SIDE).store(total)

    a, b, _ = inputs()
    want = np.concatenate([a[:, :depth].astype("f4") @ b[:, :depth].astype("f4").T for depth in (2 * STEP, 0, STEP)])
    assert_close(at.run(kernel, a, b, filled(want.shape), **stages(at)), want)


@EVERY_SCHEDULE
def test_a_barrier_orders_a_stored_tile_before_a_pipeline_over_it(at):
    def kernel():
        (a, b), c = operands(), t.writes("c", "f32", SIDE, SIDE, align=4)
        mid = t.workspace("mid", "f16", SIDE, SIDE, align=8)

        @t.launch(1)
        def body():
            square(mid).store(product(a, b))
            t.barrier(memory="all")
            square(c).store(product(mid, b))

    a, b, first = inputs()
    got = at.run(kernel, a, b, filled(first.shape), **stages(at))
    np.testing.assert_allclose(got, first @ b.astype("f4").T, atol=0.1)


@EVERY_SCHEDULE
def test_a_pipeline_loads_what_another_workgroup_released(at):
    def kernel():
        (a, b), c = operands(), t.writes("c", "f32", SIDE, SIDE, align=4)
        mid, flag = t.workspace("mid", "f16", SIDE, SIDE, align=8), t.workspace("flag", "i32", 1, zeroed=True)

        @t.launch(2)
        def body():
            with t.when(t.block_id() == 1):
                square(mid).store(square(a).load())
                t.barrier(memory="all")
                with t.when(t.thread_id() == 0):
                    flag.store(0, 1, order="release")
            with t.otherwise():
                t.wait_until(lambda: flag.load(0, order="relaxed") == 1)
                square(c).store(product(mid, b))

    a, b, want = inputs()
    assert_close(at.run(kernel, a, b, filled(want.shape), **stages(at)), want)


@EVERY_SCHEDULE
def test_a_step_loads_what_the_step_before_stored(at):
    def kernel():
        y = t.updates("y", "f16", SIDE, 4 * STEP, align=8)

        @t.launch(1)
        def body():
            for k, (tile,) in t.pipeline(lambda k: [box(y, 0, k)], 0, 3 * STEP, STEP):
                box(y, 0, k + STEP).store(tile.load(box(y, 0, k).natural_layout()) + 1)
                t.barrier(memory="all")

    y = small((SIDE, 4 * STEP), "f16")
    want = np.hstack([y[:, :STEP] + step for step in range(4)])
    assert_same(at.run(kernel, y), want)


@EVERY_SCHEDULE
def test_sources_read_a_variable_that_the_loop_carries(at):
    def kernel():
        (a, b), c = operands(4 * SIDE), t.writes("c", "f32", SIDE, SIDE, align=4)

        @t.launch(1)
        def body():
            total, row = accumulator(), t.variable(SIDE)
            for _, tiles in t.pipeline(lambda k: [box(a, row, k), box(b, 0, k)], 0, 2 * STEP, STEP):
                total.mma(*tiles)
                row.assign(row * 3)
            square(c).store(total)

    a, b, _ = inputs(4 * SIDE)
    walked = np.hstack([a[SIDE : 2 * SIDE, :STEP], a[3 * SIDE :, STEP:]]).astype("f4")
    assert_close(at.run(kernel, a, b, filled((SIDE, SIDE))), walked @ b.astype("f4").T)


def items(looping):
    counter = t.workspace("counter", "i32", 1, zeroed=True)
    return {"once": lambda: [0], "loop": lambda: t.loop(0, 2), "queue": lambda: t.work_queue(counter, 2)}[looping]


@EVERY_SCHEDULE
@pytest.mark.parametrize("looping", ["once", "loop", "queue"])
def test_two_pipelines_that_each_take_most_of_shared_memory_share_it(at, looping):
    rows = SIDE if looping == "once" else 2 * SIDE

    def kernel():
        (a, b), c, each = operands(rows), t.writes("c", "f32", rows, SIDE, align=4), items(looping)

        @t.launch(1)
        def body():
            for item in each():
                square(c, item * SIDE).store(product(a, b, item * SIDE) + product(a, b, item * SIDE, STEP))

    a, b, want = inputs(rows)
    got = at.run(kernel, a, b, filled(want.shape), stages=ARCHS[at.arch].lds_bytes // 65_536 + 1)
    assert_close(got, want + a[:, :STEP].astype("f4") @ b[:, :STEP].astype("f4").T)


@EVERY_SCHEDULE
@pytest.mark.parametrize("looping", ["once", "loop", "queue"])
def test_two_arrays_that_each_take_most_of_shared_memory_share_it(at, looping):
    threads, length = at.plan.get("threads", 128), ARCHS[at.arch].lds_bytes // 6

    def kernel():
        y, each = t.updates("y", "i32", 2, threads), items(looping)

        @t.launch(1)
        def body():
            for item in each():
                value = y[item, t.thread_id()]
                for shift in (64, 1):
                    staged = t.shared_array("i32", length)
                    staged[t.thread_id()] = value
                    t.barrier()
                    value = staged[(t.thread_id() + shift) % threads]
                y[item, t.thread_id()] = value

    y = small((2, threads), "i32")
    want = np.roll(y, -65, axis=1)[: 1 if looping == "once" else 2]
    assert_same(at.run(kernel, y)[: len(want)], want)


@pytest.mark.parametrize(("arch", "waiting"), [("sm_90a", [False, True, True]), ("gfx942", [False] * 3)])
def test_only_a_launch_that_begins_by_waiting_may_be_started_early(arch, waiting):
    def kernel():
        y = t.updates("y", "i32", 1)
        for name in ("first", "second", "third"):

            def body():
                y.store(0, y.load(0) + 1)

            body.__name__ = name
            t.launch(1)(body)

    traced = trace(kernel, arch)
    names = [[op.name for op in each.body.walk()] for each in traced.module.kernels]
    assert ["barrier.launch" in each[: each.index("global.load")] for each in names] == waiting
    assert [each.waits for each in traced.declared.launches] == waiting


def copy_in_steps(rows, columns):
    def kernel():
        x, y = t.reads("x", "f32", 4 * rows, columns, align=4), t.writes("y", "f32", 4 * rows, columns)

        @t.launch(1)
        def body():
            for at, (tile,) in t.pipeline(lambda at: [x.window(at, 0, shape=(rows, columns))], 0, 4 * rows, rows):
                y.window(at, 0, shape=tile.shape).store(tile.load(t.blocked(tile.shape, 1)))

    return kernel


@pytest.mark.parametrize(("rows", "columns"), [(1, 4), (1, 32), (1, 128), (2, 16), (4, 8), (4, 32), (12, 32)])
def test_tma_fills_every_stage_of_a_tile_that_ends_within_a_swizzle_group(rows, columns):
    x = np.arange(4 * rows * columns, dtype="f4").reshape(-1, columns)
    y = np.zeros_like(x)
    build(copy_in_steps(rows, columns), "sm_90a", schedule="specialized", threads=128, stages=3)(x, y)
    assert_same(y, x)


def test_tma_refuses_panels_that_would_start_within_a_swizzle_group():
    with pytest.raises(t.SpecError, match="1, 2, 4 or a multiple of 8 of them, and this one of x has 12"):
        trace(copy_in_steps(12, 64), "sm_90a", schedule="specialized", threads=128)
