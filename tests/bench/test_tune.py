"""`scons tune`, from its command line to the kernel that a later call takes."""

import numpy as np
import pytest

import wavesmith
from gates import toy
from wavesmith.bench import tune
from wavesmith.catalog import load
from wavesmith.errors import WavesmithError


@pytest.fixture
def tunable(scons, monkeypatch):
    toy.edit(scons.root, "family.yaml", "configs:", "tune: {threads: [128, 512]}\nconfigs:")
    monkeypatch.setattr(tune, "_numerics", lambda *_: None)
    return scons


def picked_threads(scons, *columns):
    toy.built(scons.root, ["//toy/scale"])
    family = wavesmith.open(scons.root / "build").family("//toy/scale", device=scons.gpu, factor=2)
    return [family.choose(*np.zeros([2, 1, n], "f4")).manifest.spec["threads"] for n in columns]


def names(scons):
    return [config.name for config in load(scons.root, ["//toy/scale:two"]).configs]


def test_saved_winners_are_built_in_and_win_over_estimates_at_their_calls_alone(tunable):
    tunable.gpu.microseconds = lambda threads, columns: 1 if threads == {64: 512, 512: 128}.get(columns, 64) else 5
    assert "//toy/scale:two_middling at 1 call, saved in" in tunable("tune //toy/scale:two save=1")
    tunable("tune //toy/scale:one sizes=columns=300 save=1")
    assert picked_threads(tunable, 64, 63, 512, 511) == [512, 64, 128, 512]
    assert len(names(tunable)) == 3

    tunable.gpu.microseconds = lambda threads, _: 1 if threads == 256 else 5
    tunable("tune //toy/scale:two shape=short save=1")
    assert names(tunable) == ["two", "two.wide"]
    assert [cell.label for cell in load(tunable.root).cells if cell.tuned] == [
        f"//toy/scale:{name}" for name in ("one", "two.wide", "two_middling")
    ]


def test_a_point_that_wins_by_a_hair_is_not_saved(tunable):
    tunable.gpu.microseconds = lambda threads, _: 4.95 if threads == 512 else 5
    tunable("tune //toy/scale:two sweep=2 save=1")
    assert names(tunable) == ["two", "two.wide"]


def test_a_point_that_fails_numerics_is_neither_saved_nor_printed(tunable, monkeypatch):
    def numerics(root, manifest, code):
        if "wavesmith-tune-" in manifest:
            raise WavesmithError("a tail is wrong.")

    monkeypatch.setattr(tune, "_numerics", numerics)
    tunable.gpu.microseconds = lambda threads, _: 1 if threads == 512 else 5
    assert "dropped two {threads: 512}: a tail is wrong." in tunable("tune //toy/scale:two shape=long save=1")
    assert names(tunable) == ["two", "two.wide"]
    assert "nothing beats it" in tunable("tune //toy/scale:two shape=long")


def test_without_save_the_winner_is_printed_and_nothing_is_written(tunable):
    tunable.gpu.microseconds = lambda threads, _: 1 if threads == 512 else 5
    assert "  two_tuned: {matrix: {arch: [gfx942]}, threads: 512}\n" in tunable("tune //toy/scale:two")
    assert not list(tunable.root.rglob("tuned.yaml"))
