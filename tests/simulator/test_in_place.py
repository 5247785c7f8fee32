"""A kernel's claim that an output may be its input is checked, whatever order the simulator happens to run in."""

import re

import numpy as np
import pytest

from tracing import BOTH_WAVES, assert_same, build, counted, small, trace
from wavesmith import WavesmithError
from wavesmith import tile as t

THREADS = 128


def in_place(body, arch="gfx942", grid=1):
    """Runs `body(x, y)` on one array that counts from 0, with an element for each thread of the grid."""

    def kernel():
        x = t.reads("x", "i32", grid * THREADS)
        y = t.writes("y", "i32", grid * THREADS, in_place=x)
        t.launch(grid, threads=THREADS)(lambda: body(x, y))

    array = counted(grid * THREADS)
    build(kernel, arch)(array, array)
    return array


def refused(cause):
    here = r"simulator/test_in_place\.py:\d+"
    return pytest.raises(
        WavesmithError, match=f"^{here}: .*{cause} at {here}: the kernel is not safe with 'y' in place"
    )


@BOTH_WAVES
def test_a_thread_may_overwrite_what_it_has_read(arch):
    def body(x, y):
        at = t.block_id() * THREADS
        y.window(at, shape=(THREADS,)).store(x.window(at, shape=(THREADS,)).load() * 2)

    assert_same(in_place(body, arch, grid=3), 2 * np.arange(3 * THREADS))


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (lambda own: t.minimum(own + 1, 1), r"writes element \d+ of 'x', which workgroup \(0, 0, 0\) reads"),
        (lambda own: t.maximum(own - 1, 0), r"reads element \d+ of 'x', which workgroup \(0, 0, 0\) writes"),
    ],
    ids=["the simulated order gives the right result", "it gives a wrong one"],
)
def test_reading_what_another_workgroup_writes_is_an_error(other, cause):
    def body(x, y):
        y[t.block_id() * THREADS + t.thread_id()] = x[other(t.block_id()) * THREADS + t.thread_id()]

    with refused(cause):
        in_place(body, grid=2)


def test_a_read_after_the_write_is_an_error_even_in_one_thread():
    def body(x, y):
        y[t.thread_id()] = x[t.thread_id()] + 1
        y[t.thread_id()] = x[t.thread_id()] + 2

    with refused("which this workgroup writes"):
        in_place(body)


def through_shared(value):
    staged = t.shared_array("i32", THREADS)
    staged[t.thread_id()] = value
    t.barrier()


ORDERS = {
    "nothing": (lambda value: None, ()),
    "a barrier that waits for no load": (lambda value: t.barrier(), ()),
    "a store of something else": (lambda value: through_shared(t.thread_id()), ()),
    "an exchange in the wave": (
        lambda value: t.shared_array("i32", THREADS).store(t.thread_id(), t.swap(value, 1)),
        (1,),
    ),
    "a barrier for all memory": (lambda value: t.barrier(memory="all"), (1, 64)),
    "a barrier after the value is stored": (through_shared, (1, 64)),
}


@BOTH_WAVES
@pytest.mark.parametrize("distance", [1, 64])
@pytest.mark.parametrize("order", ORDERS)
def test_another_thread_must_be_known_to_have_its_value(arch, order, distance):
    between, safe = ORDERS[order]

    def body(x, y):
        value = x[t.thread_id() ^ distance]
        between(value)
        y[t.thread_id()] = value

    if distance in safe:
        assert_same(in_place(body, arch), np.arange(THREADS) ^ distance)
    else:
        with refused(r"which thread \d+ may not yet have read"):
            in_place(body, arch)


@pytest.mark.parametrize(
    ("arch", "schedule"), [("gfx950", "multistage"), ("sm_90a", "multistage"), ("sm_90a", "specialized")]
)
@pytest.mark.parametrize("shift", [0, 1])
def test_asynchronous_copies_count_as_reads(arch, schedule, shift):
    def kernel():
        x, w = t.reads("x", "f16", 128, 64, align=8), t.reads("w", "f16", 64, 64, align=8)
        y = t.writes("y", "f16", 128, 64, align=8, in_place=x)

        @t.launch(2)
        def multiply():
            product = t.Product(64, 64, 64, "f16")
            total, row = product.accumulator(), t.block_id() * 64
            sources = x.window(row ^ 64 * shift, 0, shape=(64, 64)), w.window(0, 0, shape=(64, 64))
            for _, tiles in t.pipeline(lambda _: sources, 0, 64, 64):
                total.mma(*tiles)
            y.window(row, 0, shape=(64, 64)).store(total)

    x, w = small((128, 64), "f16"), small((64, 64), "f16")
    want, kernel = x.astype("f8") @ w.astype("f8").T, build(kernel, arch, threads=128, schedule=schedule)
    if shift:
        with refused(r"which workgroup \(0, 0, 0\) (reads|writes)"):
            kernel(x, w, x)
    else:
        kernel(x, w, x)
        assert_same(x, want)


def test_an_input_that_may_be_overwritten_is_never_loaded_as_a_constant():
    def hints(declared):
        def kernel():
            x = t.reads("x", "i32", THREADS)
            y = t.writes("y", "i32", THREADS, in_place=x if declared else ())
            t.launch(1, threads=THREADS)(lambda: y.store(t.thread_id(), x[t.thread_id()]))

        return [op.attributes["hint"] for op in trace(kernel).module.walk() if op.name == "global.load"]

    assert (hints(False), hints(True)) == (["constant"], ["keep"])
    with pytest.raises(WavesmithError, match="x is not constant, since y may be written in its place"):
        in_place(lambda x, y: y.store(0, x.load(0, hint="constant")))


def test_a_later_launch_may_not_read_the_input():
    def kernel():
        x = t.reads("x", "i32", THREADS)
        y = t.writes("y", "i32", THREADS, in_place=x)
        for _ in range(2):
            t.launch(1, threads=THREADS)(lambda: y.store(t.thread_id(), x[t.thread_id()]))

    with pytest.raises(WavesmithError, match=r"py:\d+: x is read after an earlier launch wrote y"):
        trace(kernel)


@pytest.mark.parametrize(
    ("declare", "cause"),
    [
        (lambda x: t.writes("y", "i32", 9, in_place=x), "needs the shape and the element size of x"),
        (lambda x: t.writes("y", "i8", 8, in_place=x), "needs the shape and the element size of x"),
        (lambda x: t.updates("y", "i32", 8, in_place=x), "is for writes()"),
        (lambda x: t.writes("y", "i32", 8, in_place="x"), "takes tensors that reads() declared"),
    ],
)
def test_a_claim_that_cannot_hold_is_refused_where_it_is_made(declare, cause):
    with pytest.raises(WavesmithError, match=rf"py:\d+: .*{re.escape(cause)}"):
        trace(lambda: declare(t.reads("x", "i32", 8)))
