import os
import resource
import signal

import pytest

YAML = "catalog/toy/box/family.yaml"
PLANT = """
_lower = lower


def lower(module, llvm):
    text = _lower(module, llvm)
    assembly = 'call void asm sideeffect "s_nop 0", ""()\\nret void'
    return text.replace("ret void", assembly) if "toy_box_one" in text and module.arch == "gfx942" else text
"""


def test_each_failure_is_one_located_message_and_the_rest_go_on(fresh):
    fresh.add("  crash: {trouble: crash}\n  raises: {trouble: raise}\n  tight: {register_budget: 1}")
    fresh.add("  picky: {prefer: {when: 'depth > 1'}}")
    *errors, counts = fresh.scons("arch=gfx942", status=2).splitlines()
    assert counts.endswith("6 cells: 4 failed, 2 built, 0 up to date.")
    raises, crash, tight, picky = sorted(errors, key=lambda line: ("kernel.py" not in line, line))
    assert raises == "catalog/toy/box/kernel.py:21: KeyError: 'key' (building //toy/box:raises on gfx942)"
    assert crash == f"{YAML}:5: //toy/box:crash on gfx942: the worker process died (Killed)."
    assert tight.startswith(f"{YAML}:7: //toy/box:tight needs ")
    assert "its register_budget is 1" in tight
    assert picky.startswith(f"{YAML}:8: //toy/box:picky: ")
    assert "depth" in picky
    assert {name.split("/")[2] for name in fresh.outputs() if name.endswith(".json")} == {"one", "two"}
    assert "s_endpgm" in fresh.scons("asm", "//toy/box:tight", "arch=gfx942")


def test_an_abort_in_llvm_fails_one_cell_with_its_message(built):
    built.own_engine()
    built.add(PLANT, "engine/wavesmith/lower/__init__.py")
    built.edit("two: {dtype: f16}", "two: {block: 2048}")
    output = built.scons("arch=gfx942", status=2)
    assert output.startswith(f"{YAML}:3: //toy/box:one on gfx942 with LLVM 22: ")
    assert "Inline asm not supported" in output
    assert output.endswith("2 cells: 1 failed, 1 built, 0 up to date.\n")
    assert "toy/box/one/gfx942-llvm22.json" not in built.outputs()


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 2), (signal.SIGKILL, -9)])
def test_an_interrupted_build_leaves_only_whole_files_and_the_next_finishes(original, fresh, hold, number, status):
    fresh.add(f"  slow: {{trouble: {hold.path}}}")
    process = fresh.start("-j1", start_new_session=True)
    hold.reached(process)
    os.killpg(process.pid, number)
    assert "died" not in fresh.finish(process, status)
    assert fresh.outputs().items() <= original.outputs().items()
    hold.path.unlink()
    assert fresh.scons().endswith("2 built, 4 up to date.\n" if number == signal.SIGINT else " up to date.\n")
    assert original.outputs().items() < fresh.outputs().items()


def test_two_runs_at_once_take_turns(original, fresh, hold):
    fresh.add(f"  slow: {{trouble: {hold.path}}}")
    first = fresh.start("-j1")
    hold.reached(first)
    second = fresh.start("-j1")
    assert second.stdout.readline() == "Waiting for another build in this folder to end.\n"
    hold.path.unlink()
    assert fresh.finish(first).endswith("6 built, 0 up to date.\n")
    assert fresh.finish(second).endswith("0 built, 6 up to date.\n")
    assert original.outputs().items() < fresh.outputs().items()


def test_a_disk_that_refuses_writes_corrupts_nothing(original, fresh, hold):
    # A limit on file size cuts writes short as a full disk does, and needs no privilege.
    limit = len(original.outputs()["toy/box/one/sm_90a.ir"]) + 100
    fresh.edit("one: {}", f"one: {{trouble: {hold.path}}}")
    process = fresh.start("-j1", "arch=sm_90a", env={"PYTHONDONTWRITEBYTECODE": "1"})
    resource.prlimit(hold.reached(process), resource.RLIMIT_FSIZE, (limit, limit))
    hold.path.unlink()
    assert "cannot be made: File too large." in fresh.finish(process, status=2)
    written = fresh.outputs()
    fresh.scons("arch=sm_90a")
    assert set() < written.items() < fresh.outputs().items()
    fresh.edit(f"one: {{trouble: {hold.path}}}", "one: {}")
    fresh.scons()
    assert fresh.outputs() == original.outputs()
