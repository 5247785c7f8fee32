"""A run is green only for what it checked."""

import pytest

NO_GPU = {"CUDA_VISIBLE_DEVICES": "", "HIP_VISIBLE_DEVICES": "-1"}
NOTHING = "Failed, because nothing was checked:\n"


def row(output, name):
    return next(line for line in output.splitlines() if line.startswith(f"{name}  ")).split()[-4:]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("numerics tier=gpu", "numerics: GPU ran on no cell: "),
        ("numerics tier=gpu shard=2/9", "numerics: GPU ran on no cell: "),
        ("numerics arch=sm_90a tier=emulator", "numerics: emulator ran on no cell: "),
        ("numerics //toy/box:one arch=sm_90a tier=simulator,emulator", "numerics: emulator ran on no cell: "),
        ("ptxas arch=gfx942", "ptxas ran on no cell: "),
        ("errata arch=sm_90a", "errata ran on no cell: "),
    ],
)
def test_a_gate_that_was_named_and_ran_on_no_cell_fails(built, arguments, says):
    assert f"{NOTHING}  {says}" in built.scons(*arguments.split(), status=1, env=NO_GPU)


@pytest.mark.parametrize("narrowing", ["tier=emulator", "arch=gfx942"])
def test_a_label_of_which_no_cell_was_checked_fails(built, narrowing):
    built.edit("two: {dtype: f16}", "two: {dtype: f16, matrix: {arch: sm_90a}}")
    output = built.scons("numerics", "//toy/box:one", "//toy/box:two", narrowing, status=1, env=NO_GPU)
    assert row(output, "numerics: emulator")[:2] == ["1", "0"]
    assert f"{NOTHING}  no cell of //toy/box:two was checked: " in output
    assert "no cell of //toy/box:one" not in output


def test_a_tier_that_nobody_named_may_be_absent_and_a_shard_may_be_empty(built):
    output = built.scons("numerics", "//toy/box:one", "arch=sm_90a", env=NO_GPU)
    assert row(output, "numerics: simulator") == ["1", "0", "0", "0"]
    assert "GPU numerics did not run" in output
    assert "numerics" not in built.scons("numerics", "//toy/box:one", "tier=simulator", "shard=1/999999")


def test_a_catalog_with_no_cell_does_not_pass(built):
    (built.root / "catalog/toy/box/family.yaml").unlink()
    assert f"{NOTHING}  the catalog has no cell." in built.scons("numerics", status=1)


def test_cells_that_built_are_checked_and_nothing_is_written_from_half_a_catalog(built):
    built.scons("bless")
    goldens = built.root / "goldens/toy/box/cells.txt"
    blessed = goldens.read_bytes()
    built.edit("two: {dtype: f16}", "two: {trouble: raise}")
    output = built.scons("goldens", "bless", "bundle", status=2)
    assert row(output, "goldens") == ["2", "0", "0", "2"]
    assert "did not build:\n  //toy/box:two gfx942 llvm22\n  //toy/box:two sm_90a llvm22\n" in output
    assert "left over" not in output
    assert all(f"'{name}' did not run, because the build failed." in output for name in ("bless", "bundle"))
    assert goldens.read_bytes() == blessed
    assert not (built.root / "dist").exists()

    built.edit('+ args["y"]', '- args["y"]', "catalog/toy/box/reference.py")
    output = built.scons("numerics", "//toy/box", "tier=simulator", "arch=gfx942", status=2)
    assert row(output, "numerics: simulator") == ["0", "1", "0", "1"]


def test_a_native_engine_that_does_not_build_costs_only_parity(built):
    built.scons("bless")
    output = built.scons("goldens", "parity", "CXX=false", status=2)
    assert row(output, "goldens") == ["4", "0", "0", "0"]
    assert "parity, 4 cells: the native engine did not build." in output


def test_the_parity_gate_compiles_nothing_that_must_be_fetched(built, tmp_path):
    compiler = tmp_path / "compiler"
    compiler.write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/calls\nfor last; do :; done\necho made > "$last"\n')
    compiler.chmod(0o755)
    built.scons("parity", "llvm=22", "arch=gfx942", f"CXX={compiler}", status=1)
    calls = (tmp_path / "calls").read_text()
    assert "lowering/parser.cpp" in calls and "libwavesmith-lowering.so" in calls
    assert "launching" not in calls and "nlohmann" not in calls
