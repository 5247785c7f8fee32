"""Races in global memory, and waits that cannot end."""

from contextlib import nullcontext

import numpy as np
import pytest

from anywhere import Place
from programs import module, reports, simulate, without
from tracing import BOTH_WAVES, assert_same, filled, run
from wavesmith import simulator
from wavesmith import tile as t
from wavesmith.errors import WavesmithError

HANDOVER = """
    %block = block.id axis=x : i32
    %first = arith.cmp %block, %c0 test=eq : bool
    %flag = global.offset %x, %c2048 : ptr.global
    if %first {
      global.store %x4, %t hint=keep
      barrier memory=all ; before
      if %below1 {
        fence scope=device order=release
        global.atomic_store %flag, %c1
        yield
      } else {
        yield
      }
      yield
    } else {
      if %below1 {
        %ended = while %true : bool (%going: bool) {
          %seen = global.atomic_load %flag : i32
          %again = arith.cmp %seen, %c0 test=eq : bool
          yield %again
        }
        fence scope=device order=acquire
        yield
      } else {
        yield
      }
      barrier memory=all ; after
      %value = global.load %x4 hint=keep : i32
      %place = global.offset %x4, %c1024 : ptr.global
      global.store %place, %value hint=keep
      yield
    }
"""
PAIR = {"grid": (2, 1, 1), "threads": 128}
ORDERS = pytest.mark.parametrize("blocks", [[(0, 0, 0), (1, 0, 0)], [(1, 0, 0), (0, 0, 0)]])


@ORDERS
@BOTH_WAVES
def test_a_release_and_an_acquire_order_two_workgroups(arch, blocks):
    assert_same(simulate(HANDOVER, arch=arch, blocks=blocks, **PAIR)[256:384], np.arange(128))


@ORDERS
@BOTH_WAVES
@pytest.mark.parametrize("link", ["; before", "order=release", "order=acquire", "; after"])
def test_each_link_of_the_chain_is_needed(arch, blocks, link):
    words = r"reads an element of 'x' that workgroup \(0, 0, 0\) writes at k:5, with no release and acquire between"
    reports(28, words, without(HANDOVER, link), arch=arch, blocks=blocks, **PAIR)


@pytest.mark.parametrize(
    ("strong", "weak"),
    [
        ("device order=release", "workgroup order=release"),
        ("device order=acquire", "workgroup order=acquire"),
        ("order=release", "order=acquire"),
        ("order=acquire", "order=release"),
        ("all ; before", "shared"),
        ("all ; after", "shared"),
    ],
)
def test_a_weaker_link_will_not_do(strong, weak):
    reports(28, "a race", HANDOVER.replace(strong, weak), **PAIR)


def test_every_thread_may_fence_for_itself_before_a_plain_barrier():
    own = without(HANDOVER, "order=release").replace(
        "barrier memory=all ; before", "fence scope=device order=release\nbarrier memory=shared"
    )
    assert simulate(own, **PAIR)[383] == 127


def test_a_flag_that_nobody_sets_is_reported():
    reports(
        17,
        r"in workgroup \(1, 0, 0\), this wait cannot end: every workgroup has ended",
        without(HANDOVER, "atomic_store"),
        **PAIR,
    )


def test_a_wait_for_a_workgroup_that_is_not_resident_is_reported():
    big = module(HANDOVER.replace("%block, %c0", "%block, %c2"), threads=128, shared=40_000)
    with pytest.raises(WavesmithError, match=r"k:17: .* workgroup \(2, 0, 0\) cannot start .* holds 2 at once"):
        simulator.run(big, "k", (3,), [np.zeros(1024, np.int32)], units=2)
    simulator.run(big, "k", (3,), [x := np.zeros(1024, np.int32)], units=3)
    assert x[383] == 127


@pytest.mark.parametrize("device", ["simulator", "emulator"])
def test_a_lock_that_is_never_freed_is_reported_though_its_tries_are_counted(device):
    def kernel():
        y = t.updates("y", "i32", 2)

        @t.launch(2)
        def body():
            tries = t.variable(0)

            def taken():
                tries.assign(tries + 1)
                return y.atomic("xchg", 0, 1) == 0

            t.wait_until(taken)
            y.atomic("max", 1, tries)

    with pytest.raises(WavesmithError, match="this wait cannot end"):
        Place(device, "gfx942", {}).run(kernel, filled(2, "i32", 0))


def test_a_while_carries_values_and_each_thread_leaves_it_in_its_own_time():
    body = """
        %any = arith.cmp %t, %c0 test=sgt : bool
        %ended, %last, %steps = while %any, %t, %c0 : bool, i32, i32 (%going: bool, %rest: i32, %count: i32) {
          %half = arith.shru %rest, %c1 : i32
          %more = arith.add %count, %c1 : i32
          %again = arith.cmp %half, %c0 test=sgt : bool
          yield %again, %half, %more
        }
        global.store %x4, %steps hint=keep
    """
    assert_same(simulate(body)[:64], [n.bit_length() for n in range(64)])


def write(y):
    y[0] = t.block_id() + 1


def read(y):
    y[1 + t.block_id()] = y[0]


def update(y):
    y.atomic("add", 0, 1)


@pytest.mark.parametrize(
    "pair", [(write, write), (write, read), (read, write), (update, read), (read, update), (update, write)]
)
def test_workgroups_that_touch_one_element_race(pair):
    def body(y):
        for block, access in enumerate(pair):
            with t.when(t.block_id() == block):
                access(y)

    first, second = (f"test_workgroups.py:{access.__code__.co_firstlineno + 1}" for access in pair)
    with pytest.raises(WavesmithError, match=rf"{second}: .* that workgroup \(0, 0, 0\) \w+ at .*{first}, .*a race"):
        run(body, filled(4, "i32"), grid=2)


def test_reads_atomics_and_stores_of_one_value_do_not_race():
    def body(y):
        y[1] = y[0]
        y.atomic("add", 2, y[1])

    assert_same(run(body, filled(3, "i32", 1), grid=3), [1, 1, 1 + 3 * 128])


def test_threads_that_store_different_values_at_once_race():
    with pytest.raises(WavesmithError, match="write different values to an element of 'x0' at once"):
        run(lambda y: y.store(0, t.thread_id()), filled(1, "i32"))


def test_a_narrow_access_races_with_the_wide_one_around_it_and_not_with_its_neighbour():
    body = """
        %block = block.id axis=x : i32
        %first = arith.cmp %block, %c0 test=eq : bool
        if %first {
          %wide = global.load %x hint=keep : i32x4
          yield
        } else {
          %byte = const bits=1 : i8
          %place = global.offset %x, %c16 : ptr.global
          global.store %place, %byte hint=keep
          yield
        }
    """
    assert simulate(body, grid=(2, 1, 1))[4] == 1
    reports(9, "reads at k:4", body.replace("%c16", "%c15"), grid=(2, 1, 1))


@pytest.mark.parametrize(
    ("between", "ordered"),
    [
        (lambda: None, False),
        (t.barrier, False),
        (lambda: t.barrier(memory="all"), True),
        (lambda: (t.fence("workgroup", "release"), t.barrier(), t.fence("workgroup", "acquire")), True),
    ],
)
def test_waves_need_a_barrier_for_all_memory(between, ordered):
    def body(y):
        y[0, t.thread_id()] = t.thread_id()
        between()
        y[1, t.thread_id()] = y[0, 127 - t.thread_id()]

    if ordered:
        assert_same(run(body, filled((2, 128), "i32"))[1], np.arange(128)[::-1])
    else:
        with pytest.raises(WavesmithError, match=r'that wave . writes at .*no barrier\(memory="all"\) between'):
            run(body, filled((2, 128), "i32"))


TMA = """
    %origin = vec.splat %c0 lanes=2 : i32x2
    global.store %x4, %t hint=keep
    if %below1 {
      mbarrier.init %s, %c512 arrivals=1
      yield
    } else {
      yield
    }
    async.fence
    async.fence_global
    barrier memory=all
    if %below1 {
      mbarrier.arrive %s, %c512, %true expect=256
      tensor.load %s, %c0, %map, %origin, %s, %c512 rank=2 hint=keep
      mbarrier.wait %s, %c512, %c0
      yield
    } else {
      yield
    }
"""


def test_tma_sees_a_store_only_after_its_fence():
    x = np.zeros((4, 16), np.int32)
    settings = {"arch": "sm_90a", "parameters": "%x: ptr.global, %map: tensormap", "shared": 1024}
    simulate(TMA, x, simulator.TensorMap(x, (4, 16)), **settings)
    words = "writes at k:2, with no async.fence_global between"
    reports(14, words, without(TMA, "fence_global"), x, simulator.TensorMap(x, (4, 16)), **settings)


@pytest.mark.parametrize("shift", [0, 1])
def test_a_launch_in_place_is_checked_while_its_workgroups_take_turns(shift):
    def kernel():
        x = t.reads("x", "i32", 2, 128)
        y, count = t.writes("y", "i32", 2, 128, in_place=x), t.workspace("count", "i32", 1, zeroed=True)

        @t.launch(2)
        def body():
            value = x[t.block_id(), t.thread_id()]
            count.atomic("add", 0, 1)
            t.wait_until(lambda: count.load(0, order="relaxed") == 256)
            y[t.block_id() ^ shift, t.thread_id()] = value + 1

    x = filled((2, 128), "i32", 1)
    with pytest.raises(WavesmithError, match="not safe with 'y' in place") if shift else nullcontext():
        Place("simulator", "gfx942", {}).run(kernel, x, x)
        assert (x == 2).all()
