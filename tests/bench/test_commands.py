import contextlib
import dataclasses
import os
import shutil

import pytest

from runtime.made import ROOT
from wavesmith.bench import results, tune
from wavesmith.bench.session import Session, Shapes
from wavesmith.bench.worker import Worker
from wavesmith.catalog import load
from wavesmith.errors import WavesmithError


def record(label, seconds):
    return {"gpu": "some", "label": label, "flavor": 22, "shape": "small", "seconds": seconds}


def test_a_run_replaces_its_own_results_and_keeps_the_others(tmp_path):
    path = tmp_path / "new/bench.json"
    results.add(path, [record("//a/b:c", 1), record("//a/b:d", 2)])
    results.add(path, [record("//a/b:c", 3)])
    assert results.read(path) == [record("//a/b:c", 3), record("//a/b:d", 2)]


@pytest.mark.parametrize(("text", "cause"), [('{"format": 2}', "format 2"), ("notes", "not a file of benchmark")])
def test_a_file_that_is_not_ours_is_never_overwritten(tmp_path, text, cause):
    (path := tmp_path / "bench.json").write_text(text)
    with pytest.raises(WavesmithError, match=cause):
        results.add(path, [record("//a/b:c", 1)])
    assert path.read_text() == text


def test_the_worker_outlives_errors_and_is_replaced_when_it_dies():
    with contextlib.closing(Worker()) as worker:
        first = worker.call(os.getpid)
        with pytest.raises(WavesmithError, match="ValueError"):
            worker.call(int, "x")
        assert worker.call(os.getpid) == first
        with pytest.raises(WavesmithError, match="died"):
            worker.call(os._exit, 1)
        assert worker.call(os.getpid) != first


def test_the_overall_winner_fits_every_shape_and_has_the_best_geometric_mean():
    times = {"small": {"a": 1, "b": 3, "c": 0.5}, "large": {"a": 100, "b": 50}, "none": {}}
    assert tune.winners(times) == {"": ["a", "b"], "small": ["c", "a", "b"], "large": ["b", "a"]}


def test_a_printed_line_pastes_into_the_config_that_was_timed(tmp_path, capsys):
    shutil.copytree(ROOT / "catalog/gemm/dense", tmp_path / "catalog/gemm/dense")
    shutil.copy(ROOT / "catalog/matrix.yaml", tmp_path / "catalog")
    text = "matrix: {arch: [cdna]}\ndefaults: {tile: {m: 64, n: 64, k: 32}}\ntune: {tile: [{m: 64}, {m: 128}]}\n"
    text += "configs:\n  base: {dtype: f16, activation: relu}\n"
    (yaml := tmp_path / "catalog/gemm/dense/family.yaml").write_text(text)
    (base,) = load(tmp_path, ["//gemm/dense:base"], ["gfx942"], [22]).cells
    found = tune.variants(dataclasses.replace(base, tune={"tile": [{"m": 64}, {"m": 128}, {"m": 100}]}))
    assert list(found) == ["as it is", "{tile: {m: 128}}"]
    assert "dropped {tile: {m: 100}}" in capsys.readouterr().out
    yaml.write_text(yaml.read_text() + tune.config_line("pasted", base, found["{tile: {m: 128}}"]))
    (pasted,) = load(tmp_path, ["//gemm/dense:pasted"], [], [22]).cells
    assert (pasted.arch, pasted.spec) == ("gfx942", found["{tile: {m: 128}}"].spec)
    with pytest.raises(WavesmithError, match="limit is 1,024"):
        tune.variants(dataclasses.replace(base, tune={"band": [1] * 40, "stages": [1] * 40}))


def test_configs_that_compute_the_same_are_timed_at_all_of_their_shapes():
    class Lengths:
        def shapes(self, cell):
            return {str(cell.spec.length): {"n": cell.spec.length}}

    cells = load(ROOT, ["//norm/rmsnorm:bf16_4096", "//norm/rmsnorm:bf16_7168"], ["sm_90a"], [22]).cells
    assert [shape for shape, _ in Session(Lengths(), Shapes()).shapes_of(cells)] == ["4096", "7168"]
