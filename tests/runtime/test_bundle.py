import functools
import json
import os
import random
import zipfile

import pytest

import wavesmith
from native.building import library
from runtime.made import DAMAGE, Recorder, gemm, operands, write
from runtime.test_c_api import Bundle as NativeBundle
from wavesmith import WavesmithError
from wavesmith.runtime.bundle import write_bundle


def bundled(folder, order=1):
    paths = write(folder / "build", gemm("any"), gemm("fast", align=16), gemm("any", flavor=20))
    write_bundle(folder / "build", paths[::order], folder / "kernels.zip")
    return folder / "kernels.zip"


def test_a_bundle_is_a_plain_zip_file_that_launches_alone(tmp_path):
    path = bundled(tmp_path)
    (tmp_path / "build").rename(tmp_path / "gone")
    kernels, device = wavesmith.open(path), Recorder()
    assert kernels.labels() == ["//gemm/made:any", "//gemm/made:fast"]
    kernels.family("//gemm/made", device=device)(*operands())
    assert device.loaded == [(tmp_path / "gone/gemm/made/fast/gfx942-llvm22.hsaco").read_bytes()]
    assert json.loads(zipfile.ZipFile(path).read("bundle.json"))["format"] == 1


def test_the_same_cells_give_the_same_bytes(tmp_path):
    first, second = bundled(tmp_path / "first"), bundled(tmp_path / "second", order=-1)
    assert first.read_bytes() == second.read_bytes()
    assert {info.date_time for info in zipfile.ZipFile(first).infolist()} == {(1980, 1, 1, 0, 0, 0)}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_or_newer_bundle_is_refused_by_name(tmp_path, cause):
    DAMAGE[cause](path := bundled(tmp_path))
    with pytest.raises(WavesmithError, match=f"kernels.zip: .*{cause}"):
        wavesmith.open(path)


def test_no_changed_byte_changes_what_is_read(tmp_path):
    rng, path = random.Random(0), bundled(tmp_path)
    good = path.read_bytes()
    files = {name: zipfile.ZipFile(path).read(name) for name in zipfile.ZipFile(path).namelist()[1:]}
    for _ in range(300):
        # Half of the changes go to the directory, which is at the end.
        at = rng.randrange(rng.choice([0, len(good) - 1000]), len(good))
        path.write_bytes(good[:at] + bytes([good[at] ^ 1 << rng.randrange(8)]) + good[at + 1 :])
        try:
            opened = wavesmith.open(path)._files
        except WavesmithError:
            continue
        assert {name: opened.read(name) for name in files} == files


def test_a_failed_write_leaves_the_old_bundle(tmp_path, monkeypatch):
    path = bundled(tmp_path)
    before = path.read_bytes()

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(WavesmithError, match="No space left"):
        write_bundle(tmp_path / "build", [], path)
    assert path.read_bytes() == before
    assert sorted(each.name for each in tmp_path.iterdir()) == ["build", "kernels.zip"]


@pytest.mark.parametrize(
    "added",
    [
        lambda good: good + b"\n",
        lambda good: good + bytes(100_000),
        lambda good: good + good[-22:],
        lambda good: good[:-2] + b"\2\0hi",
        lambda good: good + good,
        lambda good: b"PK" + good,
    ],
    ids=["a newline", "padding", "a second end", "a comment", "twice over", "in front"],
)
def test_python_and_c_both_refuse_a_bundle_with_bytes_added(tmp_path, added):
    path = bundled(tmp_path)
    NativeBundle(library(), path)
    path.write_bytes(added(path.read_bytes()))
    for reader in (wavesmith.open, functools.partial(NativeBundle, library())):
        with pytest.raises(WavesmithError, match=r"kernels.zip: .*(has bytes added|its directory is damaged)"):
            reader(path)
