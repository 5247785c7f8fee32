"""The rules of a contest, on a machine whose clock is a table."""

import pytest

from bench.fakes import Machine
from runtime.made import Recorder, gemm, operands, write
from wavesmith.bench import Problem, Sweep, results
from wavesmith.bench.machine import spans
from wavesmith.bench.measure import Contest, CulpritError, Field, Rules
from wavesmith.errors import WavesmithError
from wavesmith.runtime import open_kernel


@pytest.fixture
def contest(tmp_path):
    machine, (a, b, c) = Machine(), operands(k=9)

    def contender(seconds, value=7):
        machine.spend(seconds)
        machine.lost |= value == "fault"
        if isinstance(value, int):
            c[...] = value
        return c

    def check(outputs):
        if not (outputs["c"] == 7).all():
            raise WavesmithError("wrong.")

    def hold(ours, peers=(), banned=(), **rules):
        kernels = {
            name: open_kernel(
                write(tmp_path, gemm(name, align=16 if name == "aligned" else 2))[0],
                Recorder(action=lambda *_, how=how: contender(*how)),
            )
            for name, how in ours.items()
        }
        problem = Problem(args={"a": a, "b": b, "c": c}, check=check, flops=1e11, bytes=1e6, peers=dict(peers))
        result = Contest(machine, problem, Field(kernels), Rules(**{"pick": False} | rules), dict(banned)).hold()
        return result, {entry.name: results.figures(result, entry) for entry in result.entries}

    hold.machine, hold.contender = machine, contender
    return hold


def test_figures_are_ratios_to_the_best_peer_and_to_the_limit(contest):
    peers = {"slow": lambda: contest.contender(8e-4), "fast": lambda: contest.contender(4e-4)}
    result, rows = contest({"ours": [2e-4]}, peers)
    assert [rows["ours"][key] for key in ("rate", "to_best_peer", "of_limit")] == pytest.approx([500, 2, 0.5])
    assert "500.0 TFLOP/s   2.00x best peer   50% of a large bf16 matmul" in results.table(result, result.entries)


def test_only_what_is_right_is_timed_and_the_rest_is_named(contest):
    ours = {"good": [3e-4], "idle": [1e-5, None], "wrong": [1e-5, 6], "aligned": [1e-5]}
    result, rows = contest(ours, {"broken": lambda: 1 / 0, "cheat": lambda: contest.contender(1e-5, 0)})
    assert [name for name, row in rows.items() if row["seconds"]] == ["good"]
    assert rows["good"]["to_best_peer"] is None
    text = results.table(result, result.entries)
    assert "does not fit: k is 9" in text and "FAILED: ZeroDivisionError" in text and text.count("FAILED: wrong") == 3


def test_the_best_right_option_stands_for_a_sweep(contest):
    options = [{"seconds": 5e-4}, {"seconds": 3e-4}, {"seconds": 1e-4, "value": 0}]
    _, rows = contest({"ours": [2e-4]}, {"swept": Sweep(contest.contender, options)})
    assert (rows["swept"]["seconds"], rows["swept"]["note"]) == (3e-4, "seconds=0.0003")


def test_a_sweep_with_no_right_option_fails(contest):
    _, rows = contest({"ours": [2e-4]}, {"swept": Sweep(contest.contender, [{"seconds": 1e-4, "value": 0}])})
    assert rows["swept"]["status"] == "failed"


def test_repeats_are_interleaved_and_a_slow_config_gets_few(contest):
    contest({"ours": [2e-4], "slow": [1.0]}, {"peer": lambda: contest.contender(4e-4)})
    race = contest.machine.spent[7:]
    assert (race.count(2e-4), race.count(4e-4), race.count(1.0)) == (30, 30, 3)
    assert 10 <= race[: len(race) // 2].count(2e-4) <= 20


def test_a_quick_contest_checks_the_pick_and_the_fastest_that_are_right(contest):
    ours = {"chosen": [5e-4], "wrong": [1e-4, 6], "fast": [2e-4], "slow": [1.0]}
    peers = {
        name: lambda how=how: contest.contender(*how) for name, how in {"cheat": [1e-5, 0], "fair": [1e-3]}.items()
    }
    result, rows = contest(ours, peers, quick=True, pick=True)
    assert result.pick == "chosen"
    assert [row["status"] for row in rows.values()] == ["ok", "failed", "ok", "unchecked", "failed", "ok"]
    assert contest.machine.spent.count(1.0) == 2


def test_a_run_lasts_from_its_first_start_to_its_last_end():
    flush, before, after = (0, 90, "reduce"), (90, 100, "at::spin_kernel(long)"), (900, 901, "at::spin_kernel(long)")
    activities = [after, (150, 400, "second"), flush, (110, 610, "first"), before]
    assert spans(activities, 1) == [500e-9]
    assert spans(activities[1:], 1) is None


@pytest.mark.parametrize("quick", [False, True])
def test_a_fault_is_blamed_on_its_config_which_is_then_left_out(contest, quick):
    ours = {"good": [2e-4], "bad": [1e-4, "fault"]}
    with pytest.raises(CulpritError) as caught:
        contest(ours, quick=quick)
    contest.machine.lost = False
    _, rows = contest(ours, banned={caught.value.where: caught.value.cause}, quick=quick)
    assert (rows["good"]["seconds"], rows["bad"]["status"], rows["bad"]["note"]) == (2e-4, "failed", "it faulted.")
