"""What moves elements between threads: shared tiles, rearrangements, reductions and scans, on random layouts."""

import numpy as np
import pytest

from tracing import BOTH_WAVES, assert_same, counted, filled, run, small, trace, whole
from wavesmith import tile as t
from wavesmith.targets import ARCHS
from wavesmith.targets.layout import Layout, log2, steps

THREADS = 256


def random_shape(rng):
    return tuple(int(2**bits) for bits in rng.permutation([rng.integers(7), rng.integers(6)]))


def random_layout(rng, shape, arch):
    """Any bases in any places, with up to 16 elements to a thread, and some threads holding copies."""
    bases = [tuple(map(int, basis)) for basis in rng.permutation(steps(0, 1, shape[0]) + steps(1, 1, shape[1]))]
    own = max(len(bases) - log2(THREADS), min(len(bases), int(rng.integers(5))))
    rest = bases[own:] + [(0, 0)] * (log2(THREADS) - len(bases) + own)
    threads, lanes = [rest[each] for each in rng.permutation(len(rest))], log2(ARCHS[arch].wave)
    return Layout(shape, tuple(bases[:own]), tuple(threads[:lanes]), tuple(threads[lanes:]))


def traded(rng, layout):
    """A layout that differs only in which of a wave's bases are its lanes'."""
    registers, lanes = list(layout.registers), list(layout.lanes)
    for index, bit in enumerate(rng.permutation(len(lanes))[: len(registers)]):
        if any(lanes[bit]):
            registers[index], lanes[bit] = lanes[bit], registers[index]
    return Layout(layout.shape, tuple(registers), tuple(lanes), layout.waves)


def through(function, x, shape, layout, arch):
    def body(x, y):
        whole(y).store(function(whole(x).load(layout)))

    return run(body, x, filled(shape), arch=arch, threads=THREADS)


@BOTH_WAVES
@pytest.mark.parametrize("dtype", ["i8", "i16", "f32", "i64", "bool"])
@pytest.mark.parametrize("seed", range(6))
def test_rearrange_keeps_every_element(arch, dtype, seed):
    rng = np.random.default_rng([seed, *dtype.encode()])
    source = random_layout(rng, shape := random_shape(rng), arch)
    target = traded(rng, source) if seed % 2 else random_layout(rng, shape, arch)

    def move(tile):
        moved = t.rearrange(tile.to("i32").to(dtype), target)
        assert moved.layout == target
        return moved

    x = rng.integers(2 if dtype == "bool" else 127, size=shape).astype("f4")
    assert_same(through(move, x, shape, source, arch), x)


def test_a_rearrangement_within_waves_takes_no_shared_memory():
    source = random_layout(rng := np.random.default_rng(0), (64, 32), "gfx942")

    def kernel():
        x = t.updates("x", "f32", 64, 32)
        t.launch(1)(lambda: whole(x).store(t.rearrange(whole(x).load(source), traded(rng, source))))

    assert trace(kernel).module.kernels[0].attributes["shared"] == 0


@pytest.mark.parametrize("arch", ["gfx950", "sm_90a"])
@pytest.mark.parametrize("dtype", ["i8", "i16", "f32"])
@pytest.mark.parametrize("inner", [0, 1])
def test_a_shared_tile_gives_back_its_parts_transposes_and_stages(arch, dtype, inner):
    rng = np.random.default_rng(inner)

    def stage(tile):
        first = t.shared_tile(dtype, (32, 128), inner=inner, stages=2)
        first.store(t.full(tile, 0, dtype))
        (second := first.stage(t.constant(1))).store(tile.to(dtype))
        t.barrier()
        part = second.part(1, 64, 64).T.part(1, 8, 8)
        return part.load(random_layout(rng, part.shape, arch))

    x = rng.integers(127, size=(32, 128)).astype("f4")
    assert_same(through(stage, x, (64, 8), random_layout(rng, x.shape, arch), arch), x[8:16, 64:].T)


def test_a_part_of_a_register_tile_is_its_slice():
    def body(x, y):
        whole(y).store(whole(x).load().part(0, 16, 16).T)

    assert_same(run(body, counted((64, 16)), filled((16, 16), "i32")), counted((64, 16))[16:32].T)


def test_a_loop_that_reuses_freed_shared_memory_has_no_race_between_trips():
    def body(x, y):
        for _ in t.loop(0, 2):
            tile = t.rearrange(whole(x).load(), t.blocked((32, 32), 8, axis=0))
            (staged := t.shared_tile("i32", (32, 32))).store(tile)
            t.barrier()
            whole(y).store(staged.load(t.blocked((32, 32), 4)))

    assert_same(run(body, counted((32, 32)), filled((32, 32), "i32")), counted((32, 32)))


@BOTH_WAVES
@pytest.mark.parametrize("kind", ["sum", "max", "min", "weighted"])
@pytest.mark.parametrize("seed", range(8))
def test_reduce_agrees_with_numpy_on_any_axis_group_and_layout(arch, kind, seed):
    rng = np.random.default_rng([seed, *kind.encode()])
    layout, axis = random_layout(rng, shape := random_shape(rng), arch), seed % 2
    group = int(2 ** rng.integers(log2(shape[axis]) + 1)) if seed & 2 else 0
    x, name = rng.integers(-99, 99, shape).astype("f4"), kind.replace("weighted", "sum")

    def reduce(tile):
        weights = t.indices(tile, axis).to("f32") if kind == "weighted" else None
        tile = t.reduce(tile, name, axis, group=group, weights=weights, partial=bool(seed & 4))
        return t.reduce(tile, name, axis, group=group) if seed & 4 else tile

    terms = np.moveaxis(x * np.indices(shape)[axis] if kind == "weighted" else x, axis, 0)
    want = np.moveaxis(getattr(np, name)(terms.reshape(-1, group or len(terms), terms.shape[1]), 1), 0, axis)
    assert_same(through(reduce, x, want.shape, layout, arch), want)


@BOTH_WAVES
def test_a_reduction_across_waves_broadcasts_back_on_every_trip_of_a_loop(arch):
    def body(x, y):
        for row in t.loop(0, 6, 2):
            tile = x.window(row, 0, shape=(2, 256)).load()
            y.window(row, 0, shape=(2, 256)).store(tile - t.reduce(tile, "sum"))

    x = small((6, 256), "i32")
    assert_same(run(body, x, filled(x.shape, "i32"), arch=arch), x - x.sum(1, keepdims=True))


@BOTH_WAVES
@pytest.mark.parametrize("threads", [64, 1024])
def test_exclusive_sum_counts_the_threads_before(arch, threads):
    def body(x, y):
        for row in t.loop(0, 2):
            y[row, 0, t.thread_id()], y[row, 1, t.thread_id()] = t.exclusive_sum(x[row, t.thread_id()])

    x = small((2, threads), "i32")
    got = run(body, x, filled((2, 2, threads), "i32"), arch=arch, threads=threads)
    assert_same(got, [[row.cumsum() - row, [row.sum()] * threads] for row in x])


@BOTH_WAVES
@pytest.mark.parametrize("share", [1, 4, 32])
def test_bitmask_gives_each_thread_its_run_of_the_row(arch, share):
    def body(x, y):
        y[t.thread_id()] = t.bitmask(whole(x).load(t.striped(128 * share)) > 0)

    x = small(128 * share, "i32")
    got = run(body, x, filled(128, "i32"), arch=arch)
    assert_same(got[:, None] >> np.arange(share) & 1, x.reshape(128, share) > 0)
