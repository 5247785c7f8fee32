"""The rules of a contest, on a machine whose clock is a table."""

import numpy as np
import pytest

from runtime.made import Recorder, gemm, operands, write
from wavesmith.bench import Problem, Sweep, results
from wavesmith.bench.machine import LostGpuError
from wavesmith.bench.measure import Contest, CulpritError
from wavesmith.errors import WavesmithError
from wavesmith.runtime import open_kernel


class Machine:
    """Each contender says how long it takes by calling `spend`."""

    def __init__(self):
        self.spent, self.lost = [], False

    def spend(self, seconds):
        self.spent.append(seconds)

    def poison(self, tensor):
        tensor[...] = np.nan

    def wait(self):
        if self.lost:
            raise LostGpuError("it faulted.")

    def time(self, runs):
        return [(run(), self.spent[-1])[1] for run in runs]

    def copy(self, moved):
        return lambda: self.spend(moved / 1e12)

    def matmul_rate(self, precision):
        return 1e15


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

    def hold(ours, peers=(), banned=()):
        kernels = {
            name: open_kernel(
                write(tmp_path, gemm(name, align=16 if name == "aligned" else 2))[0],
                Recorder(action=lambda *_, how=how: contender(*how)),
            )
            for name, how in ours.items()
        }
        problem = Problem(args={"a": a, "b": b, "c": c}, check=check, flops=1e11, bytes=1e6, peers=dict(peers))
        result = Contest(machine, problem, kernels, dict(banned)).hold(peers=True)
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
    race = contest.machine.spent[6:]
    assert (race.count(2e-4), race.count(4e-4), race.count(1.0)) == (30, 30, 3)
    assert 10 <= race[: len(race) // 2].count(2e-4) <= 20


def test_a_fault_is_blamed_on_its_config_which_is_then_left_out(contest):
    ours = {"good": [2e-4], "bad": [1e-4, "fault"]}
    with pytest.raises(CulpritError) as caught:
        contest(ours)
    contest.machine.lost = False
    _, rows = contest(ours, banned={caught.value.where: caught.value.cause})
    assert (rows["good"]["seconds"], rows["bad"]["status"], rows["bad"]["note"]) == (2e-4, "failed", "it faulted.")
