import hashlib
import json
import os
import shutil

from wavesmith.catalog.modules import STOCK_ROOT

CELL = "build/toy/box/one/gfx942-llvm22"
AXPY = "catalog/examples/axpy/kernel.py"


def manifest(project):
    return json.loads((project.root / f"{CELL}.json").read_text())


def test_two_folders_and_job_counts_give_the_same_bytes(original, fresh):
    fresh.scons("-j3")
    assert fresh.outputs() == original.outputs()


def test_the_manifest_describes_its_code(original):
    found = manifest(original)
    assert (found["label"], found["arch"], found["flavor"]) == ("//toy/box:one", "gfx942", 22)
    assert found["sha256"] == hashlib.sha256((original.root / f"{CELL}.hsaco").read_bytes()).hexdigest()
    assert found["llvm"].startswith("22.")
    assert found["resources"]["vgprs"] > 0 == found["resources"]["scratch_bytes"]
    assert found.keys() >= {"format", "spec", "target", "args", "constraints", "launches", "workspace"}


def test_a_second_run_builds_nothing_and_imports_neither_numpy_nor_llvm(original):
    output = original.scons(env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in output.splitlines()}
    assert "4 cells: 0 built, 4 up to date." in imported
    assert "wavesmith.catalog" in imported
    assert not imported & {"numpy", "llvmlite", "wavesmith.ir"}


def test_one_added_line_builds_only_its_own_cells_and_goes_with_the_line(original, built):
    built.edit("configs:", "configs:\n  three: {block: 2048}")
    assert built.scons() == "Traced 2, lowered 2, compiled 2. 6 cells: 2 built, 4 up to date.\n"
    built.edit("\n  three: {block: 2048}", "")
    assert built.work("//toy/box:one", "arch=gfx942") == (0, 0, 0)
    assert built.outputs() == original.outputs()
    assert not (built.root / "build/toy/box/three").exists()


def test_outputs_go_with_their_arch_and_family_and_other_files_stay(built):
    (built.root / "build/toy/box/one/notes.txt").write_text("mine")
    built.edit("gfx942, ", "")
    built.scons()
    assert not any("gfx942" in name for name in built.outputs())
    shutil.rmtree(built.root / "catalog/toy")
    built.scons()
    assert list(built.outputs()) == ["toy/box/one/notes.txt"]


def test_an_occupancy_hint_alone_rebuilds(built):
    built.edit("one: {}", "one: {waves_per_eu: {select: {gfx942: 2, default: 0}}}")
    assert built.work() == (1, 1, 1)
    assert manifest(built)["spec"]["waves_per_eu"] == 2


def test_equal_ir_stops_the_rebuild_and_the_manifest_is_still_refreshed(built):
    built.edit("one: {}", "one: {trouble: unused, prefer: 3}")
    assert built.work() == (2, 0, 0)
    assert (manifest(built)["spec"]["trouble"], manifest(built)["prefer"]["rank"]) == ("unused", 3)
    built.edit("default=1.0", "default=2.0", AXPY)
    assert built.work() == (4, 0, 0)
    assert [arg["default"] for arg in manifest(built)["args"] if arg["kind"] == "scalar"] == [2.0]


def test_the_reference_is_no_input_of_the_build(built):
    built.add("VALUE = 1", "catalog/toy/box/reference.py")
    assert built.work() == (0, 0, 0)


def test_engine_comments_rebuild_nothing_and_engine_code_only_its_own_stage(built):
    built.own_engine()
    for file in (built.root / "engine").rglob("*.py"):
        text = file.read_text()
        documented = f'"""More. {text[3:]}' if text.startswith('"""') else f'"""A docstring."""\n{text}'
        file.write_text(f"# A comment.\n{documented}")
    assert built.work() == (0, 0, 0)
    for package in ("tile", "lower"):
        built.add("VALUE = 1", f"engine/wavesmith/{package}/__init__.py")
    assert built.work() == (4, 4, 0)
    built.add("VALUE = 1", "engine/wavesmith/toolchain/compiler.py")
    assert built.work("//toy/box:one", "arch=gfx942") == (0, 0, 1)


def test_another_compiler_for_the_flavor_rebuilds(built):
    (built.root / "catalog/matrix.yaml").write_text(
        "archs: [gfx942, sm_90a]\nllvm: {22: {library: /absent/libLLVM.so}}"
    )
    output = built.scons(status=2)
    assert output.count("LLVM 22 is not available") == 1
    assert "3 more failed for a cause shown above." in output
    assert not any(name.endswith(".json") for name in built.outputs())


def test_a_damaged_or_deleted_output_is_rebuilt(original, built):
    built.scons()
    code = built.root / f"{CELL}.hsaco"
    before = code.stat()
    code.write_bytes(code.read_bytes()[::-1])
    os.utime(code, ns=(before.st_atime_ns, before.st_mtime_ns))
    (built.root / "build/toy/box/two/sm_90a-llvm22.json").write_text("{")
    (built.root / "build/toy/box/two/gfx942.ir").unlink()
    assert built.work() == (1, 0, 1)
    assert built.outputs() == original.outputs()


def test_damaged_state_costs_only_a_rebuild(original, built):
    for file in (built.root / ".wavesmith").rglob("*.kept"):
        file.write_bytes(file.read_bytes()[:-3])
    assert built.work() == (4, 4, 4)
    assert built.outputs() == original.outputs()


def test_a_narrowed_build_leaves_no_manifest_of_another_flavor_beside_new_ir(built):
    shutil.copy(STOCK_ROOT / "catalog/matrix.yaml", built.root / "catalog")
    built.edit("llvm: [22]", "llvm: [22, 23]")
    other = built.root / "build/toy/box/one/gfx942-llvm23.json"
    other.write_text("{}")
    built.edit("one: {}", "one: {block: 2048}")
    built.scons("//toy/box:one", "arch=gfx942", "llvm=22")
    assert not other.exists()


def test_a_second_checkout_compiles_nothing_and_never_uses_a_damaged_entry(original, built, fresh, tmp_path):
    cache = tmp_path / "new/$cache"
    built.scons(f"cache={cache}", "--cache-force")
    assert fresh.scons(f"cache={cache}") == "4 cells: 4 from the cache, 0 built, 0 up to date.\n"
    assert fresh.outputs() == original.outputs()

    (entry, other) = [path for path in cache.glob("*/*") if b"\x7fELF" in path.read_bytes()]
    entry.write_bytes(other.read_bytes())
    other.write_bytes(other.read_bytes()[:-1])
    shutil.rmtree(fresh.root / "build")
    output = fresh.scons(f"cache={cache}")
    assert output.count("this cache entry is damaged") == 2
    assert "compiled 2." in output
    assert fresh.outputs() == original.outputs()
    shutil.rmtree(fresh.root / "build")
    assert fresh.work(f"cache={cache}") == (0, 0, 0)


def test_a_flavor_on_request_outlives_a_bare_build_but_not_a_bare_clean(built):
    built.add("llvm: {22: {wheel: llvmlite}}\non_request: {24: {wheel: llvmlite}}", "catalog/matrix.yaml")
    built.edit("llvm: [22]", "llvm: [22, 24]")
    (asked := built.root / "build/toy/box/one/gfx942-llvm24.json").write_text("{}")
    assert built.work() == (0, 0, 0) and asked.exists()
    built.scons("-c")
    assert not built.outputs()
