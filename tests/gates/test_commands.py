"""The run itself: caching, the table, shards and skips, on checks that do next to nothing."""

import json
import pickle
from collections import Counter
from xml.etree import ElementTree

import pytest

from wavesmith.catalog.digests import write_atomically
from wavesmith.gates.checks import Check, Job, Outcome, settle, standing_results
from wavesmith.gates.commands import Options, execute
from wavesmith.gates.plugin import in_shard
from wavesmith.gates.summary import MOST_LINES, summarise


def check(name, faults=(), files=(), gate="goldens"):
    job = Job("wavesmith.gates.goldens:check_family", files, {"faults": list(faults)})
    return Check(gate, f"//a/b:{name}", "gfx942", (20, 22), job)


def row(output, name):
    return next(line for line in output.splitlines() if line.startswith(f"{name}  ")).split()[-4:]


def test_a_pass_is_cached_until_a_file_or_a_setting_changes(tmp_path):
    (tmp_path / "input").write_text("1")
    passing = check("x", files=("input",))
    assert [settle(passing, tmp_path).status for _ in range(2)] == ["passed", "cached"]
    assert [outcome for _, outcome in standing_results(tmp_path, "goldens", "a/b")] == [Outcome("passed")]
    (tmp_path / "input").write_text("2")
    assert not list(standing_results(tmp_path, "goldens", "a/b"))
    assert [settle(passing, tmp_path).status for _ in range(2)] == ["passed", "cached"]
    assert [settle(check("x", ["wrong"], ("input",)), tmp_path).status for _ in range(2)] == ["failed", "failed"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: "null",
        lambda text: "[" * 100_000,
        lambda text: json.dumps(json.loads(text) | {"outcome": 7}),
        lambda text: json.dumps(json.loads(text) | {"check": None}),
        lambda text: text.replace('"failed"', '"passed"'),
    ],
)
def test_a_damaged_record_is_not_a_pass(tmp_path, damage):
    settle(check("x", ["wrong"]), tmp_path)
    (record,) = tmp_path.rglob("*.result")
    record.write_text(damage(record.read_text()))
    assert not list(standing_results(tmp_path, "goldens", "a/b"))
    assert settle(check("x", ["wrong"]), tmp_path).status == "failed"
    assert len(list(standing_results(tmp_path, "goldens", "a/b"))) == 1


def test_a_pass_on_a_file_that_was_edited_and_restored_meanwhile_is_not_kept(tmp_path, monkeypatch):
    (tmp_path / "input").write_text("1")
    monkeypatch.setattr(Job, "run", lambda job, root: write_atomically(root / "input", b"1") or "")
    job = Job("", ("input",), {})
    meddling = Check("goldens", "//a/b:x", "gfx942", (22,), job)
    assert [settle(meddling, tmp_path).status for _ in range(2)] == ["passed", "passed"]


def test_a_check_can_travel():
    assert pickle.loads(pickle.dumps(check("x"))) == check("x")


def test_the_table_accounts_for_every_cell_and_a_crash_or_a_skip_fails(tmp_path, capfd):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/test_module.py").write_text("import pytest\npytest.importorskip('not_installed')")
    (tmp_path / "tests/test_unit.py").write_text(
        "import pytest\n"
        "def test_fine(): assert 1\n"
        "def test_skips(): pytest.skip('lazy')\n"
        "@pytest.mark.xfail\n"
        "def test_expected(): assert 0\n"
    )
    settle(check("old"), tmp_path)
    crash = Check("emulator", "//a/b:crash", "gfx942", (22,), Job("os:abort", (), {}))
    absent = Check("gpu", "//a/b:new", "gfx942", (20, 22), "no GPU was found.")
    checks = [check("old"), check("new"), check("bad", ["it is wrong"]), crash, absent]

    assert not execute(tmp_path, checks, Options(jobs=2), unit_tests=True)
    output = capfd.readouterr().out
    assert row(output, "unit tests") == ["1", "3", "0", "0"]
    assert row(output, "goldens") == ["2", "2", "2", "0"]
    assert row(output, "numerics: emulator") == ["0", "1", "0", "0"]
    assert "numerics: GPU, 2 cells: no GPU was found." in output
    assert "GPU numerics did not run" in output
    assert "A test may not skip (Skipped: lazy)" in output
    assert "Rerun: scons goldens //a/b:bad arch=gfx942 llvm=20" in output
    assert "4 failed, 3 passed, 1 error in" in output


def test_a_shard_runs_its_own_unit_tests_and_writes_its_own_junit_file(tmp_path, capfd):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/test_unit.py").write_text("".join(f"def test_{n}(): assert 1\n" for n in range(20)))
    ran = []
    for part in (1, 2):
        assert execute(tmp_path, [], Options(shard=(part, 2)), unit_tests=True)
        report = ElementTree.parse(tmp_path / f"build/junit-{part}-of-2.xml")
        ran.append([case.get("name") for case in report.iter("testcase")])
    assert all(ran)
    assert sorted(ran[0] + ran[1]) == sorted(f"test_{n}" for n in range(20))


def test_shards_are_even():
    names = [f"simulator[//gemm/dense:c{n}-gfx942]" for n in range(400)]
    assert all(70 < sum(in_shard(name, (part, 4)) for name in names) < 130 for part in range(1, 5))


def test_each_note_is_shown_once_with_the_cells_that_gave_it():
    results = [
        (check("x", gate="simulator"), Outcome("passed", "3 shapes\nkernel.py:4: never taken\nkernel.py:9: rare")),
        (check("x", gate="emulator"), Outcome("passed", "3 shapes\nkernel.py:4: never taken")),
        (check("y", gate="simulator"), Outcome("cached", "1 shape\nkernel.py:4: never taken")),
        (check("z", gate="simulator"), Outcome("failed", "wrong\n2 smaller shapes passed.")),
    ]
    notes = summarise(results, Counter()).partition("Notes:\n")[2].partition("\n\n")[0]
    assert notes.splitlines() == ["  kernel.py:4: never taken (4 cells)", "  kernel.py:9: rare (2 cells)"]
    many = Outcome("passed", "".join(f"\nkernel.py:{line}: never taken" for line in range(MOST_LINES + 3)))
    assert summarise([(check("x"), many)], Counter()).endswith("never taken (2 cells)\n  and 3 more")


def test_a_run_that_collects_no_unit_test_fails_and_an_empty_shard_does_not(tmp_path, capfd):
    (tmp_path / "tests").mkdir()
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = -m 'not slow'\nmarkers = slow")
    (tmp_path / "tests/test_unit.py").write_text("import pytest\n@pytest.mark.slow\ndef test_slow(): assert 1\n")
    assert not execute(tmp_path, [check("x")], Options(), unit_tests=True)
    assert "no unit test was collected" in capfd.readouterr().out
    (tmp_path / "tests/test_more.py").write_text("def test_quick(): assert 1\n")
    assert execute(tmp_path, [], Options(shard=(1, 999_999), jobs=2), unit_tests=True)
    assert "unit tests" not in capfd.readouterr().out
