"""An output is signed with the code that really made it, and no damage to what a build remembers outlives one run."""

import ctypes
import os
import shutil
import signal
import subprocess
import sys

import pytest

from wavesmith.bench import results
from wavesmith_rules.storage import Signatures

KERNEL, REFERENCE = "catalog/toy/box/kernel.py", "catalog/toy/box/reference.py"
ONE = ("//toy/box:one", "arch=gfx942")
SIMULATE = ("numerics", "tier=simulator", *ONE)
IR = "toy/box/one/gfx942.ir"
ARITHMETIC = "engine/wavesmith/ir/ops/arithmetic.py"
BYTECODE = {"PYTHONDONTWRITEBYTECODE": ""}


def edit_unseen(project, old, new, file):
    """Keeps the size and the time, by which Python judges its bytecode."""
    before = (project.root / file).stat()
    project.edit(old, new, file)
    os.utime(project.root / file, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_stale_bytecode_of_the_engine_runs_in_no_worker_and_no_gate(built):
    built.own_engine()
    compiled = [sys.executable, "-m", "compileall", "-qf", "--invalidation-mode=timestamp", "engine"]
    subprocess.run(compiled, cwd=built.root, check=True)
    edit_unseen(built, '"fadd"', '"fsub"', ARITHMETIC)
    built.scons(*ONE, env=BYTECODE)
    assert b"fsub" in built.outputs()["toy/box/one/gfx942-llvm22.ll"]

    built.add("assert 1", "engine/wavesmith/gates/numerics.py")
    built.scons(*SIMULATE, env=BYTECODE)
    edit_unseen(built, "assert 1\n", "assert 0\n", "engine/wavesmith/gates/numerics.py")
    assert "AssertionError" in built.scons(*SIMULATE, status=1, env=BYTECODE)


def test_an_engine_that_is_edited_during_a_build_and_restored_leaves_no_trace(original, fresh, hold):
    fresh.own_engine()
    fresh.edit("configs:", f"configs:\n  slow: {{trouble: {hold.path}}}")
    process = fresh.start("-j1")
    hold.reached(process)
    # Neither the lowering nor LLVM's own process has been imported yet.
    late = [fresh.root / f"engine/wavesmith/{name}.py" for name in ("lower/writer", "toolchain/lite")]
    texts = [path.read_text() for path in late]
    for path in late:
        path.write_text("raise SystemExit('the edit ran')")
    hold.path.unlink()
    assert fresh.finish(process).endswith("6 built, 0 up to date.\n")
    for path, text in zip(late, texts, strict=True):
        path.write_text(text)
    assert fresh.work() == (0, 0, 0)
    assert original.outputs().items() < fresh.outputs().items()


def test_a_gate_that_meets_an_edit_of_the_engine_keeps_no_pass_of_it(built):
    built.own_engine()
    late = built.root / "engine/wavesmith/late.py"
    late.write_text("RIGHT = 0")
    edit = f"import pathlib\npathlib.Path({str(late)!r}).write_text('RIGHT = 1')\nfrom wavesmith.late import RIGHT"
    built.add(f"{edit}\nassert RIGHT", REFERENCE)
    built.scons(*SIMULATE, status=1)
    built.scons(*SIMULATE)


IN_THE_TRACE = """
_kernel = kernel

def kernel(spec):
    import dataclasses, importlib
    _kernel(dataclasses.replace(spec, block=importlib.import_module("set" + "tings").BLOCK))
"""


def test_a_module_that_only_a_trace_imports_is_followed_and_poisons_no_cache(built, tmp_path):
    cache = f"cache={tmp_path / 'cache'}"
    (built.root / "settings.py").write_text("BLOCK = 2048\n")
    built.add(IN_THE_TRACE, KERNEL)
    other = built.copy(tmp_path / "other", "build", ".wavesmith")
    built.scons(*ONE, cache, env=BYTECODE)
    first = built.outputs()[IR]
    assert built.scons(*ONE, cache) == "1 cell: 0 built, 1 up to date.\n"
    shutil.rmtree(built.root / "build/toy/box/two")
    (built.root / "build" / IR).touch()
    assert built.work(*ONE) == (0, 0, 0)

    for project in (built, other):
        edit_unseen(project, "2048", "4096", "settings.py")
        project.scons(*ONE, cache, env=BYTECODE)
    assert first != built.outputs()[IR] == other.outputs()[IR]

    shutil.rmtree(built.root / ".wavesmith/stamps")
    edit_unseen(built, "4096", "2048", "settings.py")
    built.scons(*ONE, cache)
    assert built.outputs()[IR] == first


def test_a_module_at_the_root_is_followed_from_the_reference(built):
    (built.root / "formula.py").write_text("def reference(spec, a):\n    return {'y': a['alpha'] * a['x'] + a['y']}")
    built.add("from formula import reference", REFERENCE)
    built.scons(*SIMULATE, env=BYTECODE)
    assert "simulator         0        0        1" in built.scons(*SIMULATE, env=BYTECODE)
    edit_unseen(built, "+", "-", "formula.py")
    built.scons(*SIMULATE, status=1, env=BYTECODE)


def test_a_killed_run_leaves_no_old_kernel_of_any_flavor_launchable(built, hold):
    built.edit("llvm: [22]", "llvm: [22, 23]")
    built.edit("two: {dtype: f16}", f"two: {{trouble: {hold.path}}}")
    hold.path.unlink()
    built.scons("arch=gfx942")

    def launchable():
        return sorted(name for name in built.outputs() if "gfx942" in name and name.endswith(".json"))

    built.add("# A remark, which changes no IR.", KERNEL)
    assert built.scons("arch=gfx942", "llvm=22").endswith("2 cells: 0 built, 2 up to date.\n")
    assert len(launchable()) == 4

    old = built.outputs()[IR]
    built.edit("* alpha +", "* alpha -", "catalog/examples/axpy/kernel.py")
    hold.path.touch()
    process = built.start("-j1", "arch=gfx942", "llvm=22", start_new_session=True)
    hold.reached(process)
    os.killpg(process.pid, signal.SIGKILL)
    built.finish(process, -signal.SIGKILL)
    assert built.outputs()[IR] != old
    assert launchable() == ["toy/box/one/gfx942-llvm22.json"]
    hold.path.unlink()
    built.scons("arch=gfx942", "llvm=22")
    assert launchable() == [f"toy/box/{name}/gfx942-llvm22.json" for name in ("one", "two")]


def bound_by_permissions():
    """Root writes anywhere by a capability, which a program that it starts can be denied. Others have none to lose."""
    drop_from_the_bounding_set, override_permissions = 24, 1
    ctypes.CDLL(None).prctl(drop_from_the_bounding_set, override_permissions, 0, 0, 0)


def test_a_read_only_cache_gives_hits(original, built, fresh, tmp_path):
    cache = tmp_path / "cache"
    built.scons("//toy/box:one", f"cache={cache}", "--cache-force")
    subprocess.run(["chmod", "-R", "a-w", cache], check=True)
    assert subprocess.run(["touch", cache / "probe"], preexec_fn=bound_by_permissions, capture_output=True).returncode
    output = fresh.scons(f"cache={cache}", preexec_fn=bound_by_permissions)
    assert output.count("the cache cannot be written") == 1
    assert output.endswith("4 cells: 2 from the cache, 2 built, 0 up to date.\n")
    assert fresh.outputs() == original.outputs()


@pytest.mark.parametrize(("name", "text"), [("config.lock", ""), ("config", ""), ("config", "null"), ("config", "{}")])
def test_a_cache_with_a_leftover_lock_or_a_damaged_config_gives_hits(built, fresh, tmp_path, name, text):
    cache = tmp_path / "cache"
    built.scons(*ONE, f"cache={cache}", "--cache-force")
    (cache / name).write_text(text)
    assert fresh.scons(*ONE, f"cache={cache}") == "1 cell: 1 from the cache, 0 built, 0 up to date.\n"
    assert (cache / "config").read_text() == '{"prefix_len": 2}'


def folders_for_files(state):
    for path in [path for path in state.rglob("*") if path.is_file()]:
        path.unlink()
        (path / "inner").mkdir(parents=True)


def files_for_folders(state):
    for path in list(state.iterdir()):
        shutil.rmtree(path)
        path.write_text("null")


def a_file_for_all(state):
    shutil.rmtree(state)
    state.touch()


def nulls(state):
    for path in filter(os.path.isfile, state.rglob("*")):
        path.write_text("null")


@pytest.mark.parametrize("damage", [folders_for_files, files_for_folders, a_file_for_all, nulls])
def test_damaged_state_heals_in_one_run(built, damage):
    built.scons(*SIMULATE)
    damage(built.root / ".wavesmith")
    assert "simulator         1        0        0" in built.scons(*SIMULATE)
    again = built.scons(*SIMULATE)
    assert again.startswith("1 cell: 0 built, 1 up to date.\n")
    assert "simulator         0        0        1" in again


@pytest.mark.parametrize("text", ["null", '{"format": 1, "res', '{"format": 1, "results": [{"rate": null}]}'])
def test_damaged_measurements_are_moved_aside_and_whole_ones_stay(tmp_path, capsys, text):
    (path := tmp_path / results.PATH).parent.mkdir()
    path.write_text(text)
    results.heal(tmp_path)
    assert "it was moved to bench.json.damaged-" in capsys.readouterr().err
    assert [kept.read_text() for kept in path.parent.glob("bench.json*")] == [text]
    whole = {"gpu": "g", "label": "//a/b:c", "flavor": 22, "shape": "s", "unit": "TB/s", "rate": None}
    results.add(path, [whole | {"peers": [{"name": "torch", "rate": 1.5}]}])
    results.heal(tmp_path)
    assert len(results.read(path)) == 1


def test_a_damaged_object_of_the_native_engine_is_made_again(built, tmp_path):
    compiler = tmp_path / "compiler"
    compiler.write_text('#!/bin/sh\nfor last; do :; done\necho made > "$last"\n')
    compiler.chmod(0o755)
    built.scons("native", f"CXX={compiler}")
    built.scons("-q", "native", f"CXX={compiler}")
    nulled, replaced = (built.root / f".wavesmith/native/{name}.o" for name in ("lowering-api", "tables"))
    nulled.write_text("null")
    replaced.unlink()
    replaced.mkdir()
    built.scons("native", f"CXX={compiler}")
    assert nulled.read_text() == replaced.read_text() == "made\n"


def test_signatures_of_sources_outside_the_project_are_kept_inside_it(tmp_path):
    signatures, outside = Signatures(tmp_path / "state"), str(tmp_path / "installed")
    signatures[outside] = b"signed"
    assert signatures[outside] == b"signed"
    assert [each.name for each in tmp_path.iterdir()] == ["state"]
