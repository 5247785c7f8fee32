"""Float atomics, orders, and waits between workgroups."""

import numpy as np
import pytest

from anywhere import EVERYWHERE, compiled
from tracing import assert_same, filled, small, trace
from wavesmith import tile as t
from wavesmith.errors import WavesmithError
from wavesmith.toolchain import disassembler, read_code_object

KINDS = [("f32", "add"), ("f32", "min"), ("f32", "max"), ("f16", "add"), ("bf16", "add"), ("i32", "max")]
FOLDS = {"add": np.sum, "min": np.min, "max": np.max}


@EVERYWHERE
def test_workgroups_update_the_same_tiles_and_elements(at):
    def kernel():
        x = t.reads("x", "f32", 3, 20, 30, align=2)
        outputs = [t.updates(f"y{n}", dtype, 2, 20, 30, align=2) for n, (dtype, _) in enumerate(KINDS)]

        @t.launch(3)
        def body():
            tile = x.window(t.block_id(), 0, 0, shape=(1, 32, 32)).load()
            for y, (dtype, kind) in zip(outputs, KINDS, strict=True):
                t.atomic(kind, y.window(0, 0, 0, shape=(1, 32, 32)), tile)
                for index in t.loop(t.thread_id(), 600, 128):
                    y.atomic(kind, (1, index // 30, index % 30), x[t.block_id(), index // 30, index % 30].to(dtype))

    x, ys = small((3, 20, 30)), [filled((2, 20, 30), dtype, 1) for dtype, _ in KINDS]
    at.run(kernel, x, *ys)
    for y, (_, kind) in zip(ys, KINDS, strict=True):
        assert_same(y, [FOLDS[kind]([*x, np.ones((20, 30))], axis=0)] * 2)


@EVERYWHERE
def test_threads_that_collide_each_get_another_old_value(at):
    def kernel():
        totals = t.updates("f", "f32", 1), t.updates("h", "f16", 2, align=2)
        old = t.writes("old", "f32", 2, 128)

        @t.launch(2, threads=64)
        def body():
            old[0, t.block_id() * 64 + t.thread_id()] = totals[0].atomic("add", 0, 1.0)
            old[1, t.block_id() * 64 + t.thread_id()] = totals[1].atomic("add", 1, 1.0)

    half = np.array([-0.0, 0], np.float16)
    old = at.run(kernel, np.zeros(1, np.float32), half, filled((2, 128)))
    assert_same(np.sort(old), [np.arange(128)] * 2)
    assert half[1] == 128 and np.signbit(half[0])


@EVERYWHERE
def test_an_accumulator_is_added_to_a_window(at):
    def kernel():
        a, b = (t.reads(name, "f16", 64, 64, align=8) for name in "ab")
        c = t.updates("c", "bf16", 64, 64, align=2)

        @t.launch(2)
        def body():
            total, first = t.Product(64, 64, 32, "f16").accumulator(), t.block_id() * 32
            for _, tiles in t.pipeline(
                lambda k: [x.window(0, k, shape=(64, 32)) for x in (a, b)], first, first + 32, 32
            ):
                total.mma(*tiles)
            t.atomic("add", c.window(0, 0, shape=(64, 64)), total)

    a, b = (np.sign(small((64, 64), "f16", seed)) for seed in (1, 2))
    # RDNA3's products are inexact even here.
    np.testing.assert_allclose(at.run(kernel, a, b, filled((64, 64), "bf16", 0)).astype("f4"), a @ b.T, atol=1e-3)


def relay(order="release", source=lambda block: block + 1, blocks=4, per_thread=False):
    """Each workgroup adds one to what the next has written, in another order of threads."""

    def kernel():
        y, flags = t.updates("y", "i32", blocks + 1, 128), t.workspace("flags", "i32", blocks + 1, zeroed=True)

        @t.launch(blocks)
        def body():
            block = t.block_id()
            with t.when(block < blocks - 1):
                t.wait_until(lambda: flags.load(source(block), order="relaxed") == 1, per_thread=per_thread)
            y[block, t.thread_id()] = y[block + 1, 127 - t.thread_id()] + 1
            t.barrier(memory="all")
            with t.when(t.thread_id() == 0):
                flags.store(block, 1, order=order)

    return kernel


@EVERYWHERE
@pytest.mark.parametrize("per_thread", [False, True])
def test_a_workgroup_waits_for_a_later_one(at, per_thread):
    y = at.run(relay(per_thread=per_thread), np.tile(np.arange(128, dtype=np.int32), (5, 1)))
    assert_same(y[:2], [np.arange(128) + 4, np.arange(128)[::-1] + 3])


@EVERYWHERE
def test_a_lock_keeps_workgroups_apart(at):
    def kernel():
        y, lock = t.updates("y", "i32", 128), t.workspace("lock", "i32", 1, zeroed=True)

        @t.launch(5)
        def body():
            t.wait_until(lambda: lock.atomic("xchg", 0, 1) == 0)
            y[t.thread_id()] = y[t.thread_id()] + t.block_id()
            t.barrier(memory="all")
            with t.when(t.thread_id() == 0):
                lock.store(0, 0, order="release")

    assert_same(at.run(kernel, filled(128, "i32", 0)), [10] * 128)


@EVERYWHERE
def test_the_last_workgroup_to_count_sees_what_all_have_written(at):
    def kernel():
        y, count = t.updates("y", "i32", 7, 128), t.workspace("count", "i32", 1, zeroed=True)

        @t.launch(6)
        def body():
            y[t.block_id(), t.thread_id()] = t.block_id() + t.thread_id()
            t.barrier(memory="all")
            before = t.shared_array("i32", 1)
            with t.when(t.thread_id() == 0):
                before[0] = count.atomic("add", 0, 1, order="acq_rel")
            t.barrier(memory="all")
            with t.when(before[0] == 5):
                y[6, t.thread_id()] = sum(y[block, t.thread_id()] for block in range(6))

    assert_same(at.run(kernel, filled((7, 128), "i32"))[6], 15 + 6 * np.arange(128))


def listing(kernel, arch, llvm):
    (code,) = read_code_object(compiled(trace(kernel, arch, threads=128), arch, llvm)).kernels.values()
    return "\n".join(text for _, _, text in disassembler(arch)(code.code, code.address))


@pytest.mark.parametrize("llvm", [20, 22, 23])
def test_a_release_writes_back_and_an_acquire_invalidates_a_chiplets_cache(llvm):
    text = listing(relay(), "gfx942", llvm)
    assert "buffer_wbl2 sc1" in text and "buffer_inv sc1" in text


@pytest.mark.parametrize("llvm", [20, 22, 23])
@pytest.mark.parametrize(
    ("arch", "native"),
    [("gfx90a", "f32 f16"), ("gfx942", "f32 f16 bf16"), ("gfx1100", "f32"), ("gfx1201", "f32 f16 bf16")],
)
def test_a_sum_is_one_instruction_where_the_arch_has_it(arch, native, llvm):
    def kernel():
        ys = [t.updates(dtype, dtype, 256, align=2) for dtype in native.split()]
        t.launch(1)(lambda: [y.atomic("add", t.thread_id(), 1.0) for y in ys] and None)

    text = listing(kernel, arch, llvm)
    assert "cmpswap" not in text and text.count("_atomic_") == len(native.split())


@pytest.mark.parametrize(
    ("words", "dtype", "body"),
    [
        ("one of add, min, max, not 'xchg'", "f32", lambda y: y.atomic("xchg", 0, 1.0)),
        ("one of add, not 'max'", "f16", lambda y: y.atomic("max", 0, 1.0)),
        ("needs align=2", "bf16", lambda y: y.atomic("add", 0, 1.0)),
        ("are for i32, f32, f16 and bf16", "i8", lambda y: y.atomic("add", 0, 1)),
        ("relaxed, acquire, not 'release'", "i32", lambda y: y.load(0, order="release")),
        ("relaxed, release, not 'acquire'", "i32", lambda y: y.store(0, 1, order="acquire")),
        ("one i32 or f32", "f16", lambda y: y.load(0, order="acquire")),
        ("workgroup, device, not 'system'", "i32", lambda y: t.fence("system")),
        ("nothing in this condition can change", "i32", lambda y: t.wait_until(lambda: y[0] == 1)),
        ("a tensor of i32", "f32", lambda y: list(t.work_queue(y, 4))),
    ],
)
def test_what_cannot_be_done_is_refused(words, dtype, body):
    def kernel():
        y = t.updates("y", dtype, 8)
        t.launch(1)(lambda: body(y))

    with pytest.raises(WavesmithError, match=words):
        trace(kernel)
