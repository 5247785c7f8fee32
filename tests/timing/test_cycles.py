"""Estimates of built cells, and the commands that show and rank them."""

import dataclasses
from pathlib import Path

import pytest

from wavesmith.bench import ranking
from wavesmith.build import build_cells
from wavesmith.catalog import load
from wavesmith.errors import WavesmithError
from wavesmith.timing import estimate, estimate_cell, text

ROOT = Path(__file__).parents[2]


def chosen(label, arch):
    catalog = load(ROOT, [label], [arch], [22])
    return dataclasses.replace(catalog, cells=tuple(cell for cell in catalog.cells if cell.label == label))


@pytest.fixture(scope="module")
def gemm(tmp_path_factory):
    catalog, folder = chosen("//gemm/dense:bf16_aligned", "gfx950"), tmp_path_factory.mktemp("build")
    assert not build_cells(catalog.cells, catalog.matrix, folder)
    return lambda sizes=None: estimate(ROOT, next(folder.rglob("*.json")), "gemm/dense", sizes)


def test_a_small_tile_is_held_by_its_loads(gemm):
    found = gemm()
    assert (found.matrix_cycles, found.loaded_bytes, found.workgroups) == (512, 2 * 256 * 64, 2)
    assert found.load_rate == pytest.approx(45, rel=0.05)
    assert sum(found.by_cause().values()) == pytest.approx(found.cycles - found.matrix_cycles)
    assert list(found.readings) == ["workgroups in step", "workgroups staggered"]
    shown = text.describe(found, {found.stalls[0].address: "kernel.py:7"})
    assert "estimated" in shown.splitlines()[0]
    assert f"kernel.py:7: {found.stalls[0].cause}" in shown


def test_sizes_choose_the_call(gemm):
    assert "k=2048" in gemm({"k": 2048}).call
    assert gemm({"k": 64}) is None
    with pytest.raises(WavesmithError, match="no size or scalar 'kk'"):
        gemm({"kk": 64})
    with pytest.raises(WavesmithError, match="k must be a multiple of 8"):
        gemm({"k": 1001})


def test_an_arch_with_no_calibration_has_no_estimate():
    assert estimate_cell(chosen("//gemm/dense:bf16", "gfx1201").cells[0]) is None


def test_tune_ranks_schedules_with_no_gpu(capsys):
    catalog = chosen("//gemm/dense:bf16_large", "gfx942")
    slow = catalog.cells[0].vary({"schedule": "prefetch"}, "bf16_large")
    assert ranking.rank(dataclasses.replace(catalog, cells=(dataclasses.replace(slow, tune={}),)), 1) == 0
    out = capsys.readouterr().out
    assert "1  {schedule: pingpong, threads: 512}: estimated" in out
    assert "schedule: pingpong" in out.splitlines()[-1]
