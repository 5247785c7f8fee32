"""Branches, loops, waves, teams and launches."""

import numpy as np
import pytest

from programs import module, reports, simulate
from wavesmith import simulator
from wavesmith.errors import WavesmithError
from wavesmith.ir import OPS
from wavesmith.simulator.machine import HANDLERS
from wavesmith.simulator.program import BUILT_IN

STORE = "\nglobal.store %x4, %v hint=keep"
T = np.arange(128)


def when(flag, body, other=""):
    return f"if {flag} {{\n{body}\nyield\n}} else {{\n{other}\nyield\n}}"


def test_every_op_has_exactly_one_meaning():
    assert sorted([*HANDLERS, *BUILT_IN]) == sorted(name for name, each in OPS.items() if not each.numpy)


def test_each_thread_takes_its_own_branch():
    body = """
        %v = if %below40 : i32 {
          %inner = if %below10 : i32 {
            yield %c1
          } else {
            yield %c2
          }
          yield %inner
        } else {
          yield %t
        }"""
    assert simulate(body + STORE.replace("\n", "\n        "))[:64].tolist() == [1] * 10 + [2] * 30 + [*range(40, 64)]


def test_each_thread_runs_its_own_trips_and_swaps_its_carried_values():
    body = """
%v, %w = for %c1, %t, %c3, %c0, %c100 unroll=never : i32, i32 (%i: i32, %p: i32, %q: i32) {
  %sum = arith.add %p, %i : i32
  yield %q, %sum
}"""

    def expected(thread):
        p, q = 0, 100
        for i in range(1, thread, 3):
            p, q = q, p + i
        return p

    assert simulate(body + STORE)[:64].tolist() == [expected(thread) for thread in range(64)]


@pytest.mark.parametrize("step", ["%c0", "%c-1", "%t"])
def test_a_step_that_is_not_positive_is_reported(step):
    reports(1, "step must be positive", f"for %c0, %c4, {step} unroll=never (%i: i32) {{\nyield\n}}")


@pytest.mark.parametrize("start", ["%c0", "%t"])
def test_an_index_that_overflows_is_reported(start):
    reports(1, "overflows", f"for {start}, %c2147483647, %c1073741824 unroll=never (%i: i32) {{\nyield\n}}")


@pytest.mark.parametrize("name", ["divs", "divu", "rems", "remu"])
def test_division_by_zero_is_reported_unless_the_thread_is_masked(name):
    divide = f"%v = arith.{name} %c7, %t : i32"
    reports(1, "thread 0 divides an integer by zero", divide)
    simulate(when("%below1", "", divide))


@pytest.mark.parametrize(("arch", "wave"), [("gfx942", 64), ("gfx1201", 32)])
def test_exchanges_stay_inside_a_wave(arch, wave):
    def result(body):
        return simulate(body + STORE, arch=arch, threads=128)[:128].tolist()

    assert result("%v = wave.swap %t distance=16 : i32") == (T ^ 16).tolist()
    assert result("%v = wave.shuffle %t, %t3 : i32") == (T // wave * wave + 3 * T % wave).tolist()
    assert result(f"%w = arith.divu %t, %c{wave} : i32\n%v = wave.uniform %w : i32") == (T // wave).tolist()
    ballots = simulate("%v = wave.ballot %below70 : i64\nglobal.store %x8, %v hint=keep", arch=arch, threads=128)
    assert ballots.view(np.uint64)[[0, 63, 64]].tolist() == [2**wave - 1, 2**wave - 1, 63]


def test_a_wave_op_needs_its_whole_wave_and_no_other():
    simulate(when("%below64", "%v = wave.swap %t distance=1 : i32"), threads=128)
    reports(
        2, "only 6 of the 64 threads of wave 1", when("%below70", "%v = wave.swap %t distance=1 : i32"), threads=128
    )


def test_a_uniform_value_that_differs_is_reported():
    reports(1, "thread 0 has 0 and thread 1 has 1", "%v = wave.uniform %t : i32")


def test_a_barrier_that_not_all_reach_is_reported():
    reports(2, "thread 64 does not", when("%below64", "barrier memory=shared"), threads=128)


def test_a_team_that_ends_while_another_waits_is_reported():
    reports(
        2,
        "64 of 128 threads reach; wave group 1 has ended",
        when("%below64", "barrier memory=shared"),
        threads=128,
        teams=2,
    )


def test_taking_registers_waits_for_a_warpgroup_to_give_some_up():
    settings = {"arch": "sm_90a", "threads": 256, "teams": 2}
    take, give = "registers.set direction=inc total=232", "registers.set direction=dec total=40"
    simulate(when("%below128", take, give), **settings)
    reports(2, "registers that no warpgroup gives up", when("%below128", take), **settings)


def test_teams_may_meet_at_different_barriers():
    first = "barrier memory=shared\n%v = shared.load %s, %t4 : i32" + STORE
    second = "%at = arith.sub %t4, %c256 : i32\nshared.store %s, %at, %t\nbarrier memory=shared"
    assert simulate(when("%below64", first, second), threads=128, teams=2, shared=256)[:64].tolist() == [
        *range(64, 128)
    ]


HOPPER = {"arch": "sm_90a", "threads": 64, "teams": 2, "shared": 4}


def test_a_named_barrier_orders_those_who_arrive_before_those_who_wait():
    reader = "barrier.named %c1 threads=64\n%v = shared.load %s, %c0 : i32" + STORE
    assert (
        simulate(when("%below32", reader, "shared.store %s, %c0, %c7\nbarrier.arrive %c1 threads=64"), **HOPPER)[0] == 7
    )
    reports(3, "a race", when("%below32", reader, "barrier.arrive %c1 threads=64\nshared.store %s, %c0, %c7"), **HOPPER)


def test_waves_of_one_team_may_name_different_barriers():
    body = """
        %wave = arith.divu %t, %c32 : i32
        %name = arith.add %wave, %c1 : i32
        shared.store %s, %t4, %t
        barrier.named %name threads=32
        %at = arith.xor %t4, %cDISTANCE : i32
        %v = shared.load %s, %at : i32
    """
    simulate(body.replace("DISTANCE", "4"), arch="sm_90a", shared=256)
    reports(6, "a race", body.replace("DISTANCE", "128"), arch="sm_90a", shared=256)


def test_misuses_of_a_named_barrier_are_reported():
    reports(2, "deadlock.*k:2.*k:5", when("%below32", *(f"barrier.named %c{n} threads=64" for n in (1, 2))), **HOPPER)
    reports(5, "others count 64", when("%below32", *(f"barrier.named %c1 threads={n}" for n in (64, 96))), **HOPPER)
    reports(1, "from 1 to 15, not 0", "barrier.named %c0 threads=64", **HOPPER)
    reports(1, "64 threads reach barrier 1 at once", "barrier.named %c1 threads=32", arch="sm_90a")


def test_only_the_chosen_workgroups_run():
    body = """
        %bx = block.id axis=x : i32
        %by = block.id axis=y : i32
        %row = arith.mul %by, %c3 : i32
        %place = arith.add %row, %bx : i32
        %offset = arith.mul %place, %c4 : i32
        %pointer = global.offset %x, %offset : ptr.global
        %old = global.atomic %pointer, %c1 kind=add : i32
    """
    assert simulate(body, grid=(3, 2, 1))[:7].tolist() == [64] * 6 + [0]
    assert simulate(body, grid=(3, 2, 1), blocks=[(1, 1, 0)])[:7].tolist() == [0, 0, 0, 0, 64, 0, 0]


BOX = np.zeros((8, 64), np.float16)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"symbol": "kk"}, "no kernel 'kk'. Did you mean 'k'"),
        ({"args": []}, "takes 2 arguments, not 0"),
        ({"args": [2**31, simulator.TensorMap(BOX, (8, 64))]}, "'n' is of type i32, and cannot be 2147483648"),
        ({"args": [1, BOX]}, "'m' is of type tensormap, and cannot be a ndarray"),
        ({"args": [1, simulator.TensorMap(BOX, (512, 64))]}, "a side of 1 to 256"),
        ({"args": [1, simulator.TensorMap(BOX, (8, 64), 64)]}, "the swizzle of 'm'"),
        ({"blocks": [(1, 0, 0)]}, r"no workgroup \(1, 0, 0\)"),
    ],
)
def test_a_wrong_launch_is_refused(changes, words):
    launch = {"symbol": "k", "grid": (1, 1, 1), "args": [1, simulator.TensorMap(BOX, (8, 64))]} | changes
    with pytest.raises(WavesmithError, match=words):
        simulator.run(module("", arch="sm_90a", parameters="%n: i32, %m: tensormap"), **launch)
