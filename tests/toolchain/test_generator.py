"""What surrounds the code generator of LLVM 24. ci/llvm24 fetches the generator, and runs a sample of its code."""

import hashlib
import os
import zipfile

import pytest

from wavesmith.errors import WavesmithError
from wavesmith.toolchain.mending import name_halves, split_duals
from wavesmith.toolchain.packages import GENERATOR, Package, cache_folder, fetch


@pytest.mark.parametrize(
    ("pair", "apart"),
    [
        ("mov_b32 v1, 0 :: v_dual_add_f32 v2, v11, v3", ["v_mov_b32 v1, 0", "v_add_f32 v2, v11, v3"]),
        ("mov_b32 v1, 0 :: v_dual_add_f32 v2, v4, v1", ["v_add_f32 v2, v4, v1", "v_mov_b32 v1, 0"]),
        ("cndmask_b32 v1, v2, v3 :: v_dual_mov_b32 v2, s1", ["v_cndmask_b32 v1, v2, v3, vcc_lo", "v_mov_b32 v2, s1"]),
    ],
)
def test_neither_half_of_a_split_pair_sees_the_others_result(pair, apart):
    assert split_duals(f"a:\n\tv_dual_{pair}\n\ts_endpgm").split("\n\t") == ["a:", *apart, "s_endpgm"]


def test_a_pair_that_swaps_registers_is_refused():
    with pytest.raises(RuntimeError, match="Neither half"):
        split_duals("\tv_dual_mov_b32 v1, v2 :: v_dual_mov_b32 v2, v1")


@pytest.mark.parametrize(("given", "wave", "named"), [("v12", 32, "v12.l"), ("v12.h", 32, "v12.h"), ("v12", 64, "v12")])
def test_only_a_whole_register_on_rdna_gets_its_half_named(given, wave, named):
    text = "\tv_cvt_pk_f32_fp8_e32 v[0:1], {}\n    .wavefront_size: {}\n"
    assert name_halves(text.format(given, wave)) == text.format(named, wave)


def test_a_wheel_for_another_python_comes_from_pips_own_sources_and_only_with_its_hash(tmp_path, monkeypatch):
    path = tmp_path / "thing-1.0-cp39-cp39-manylinux_2_28_x86_64.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(GENERATOR, "code")
        wheel.writestr("thing-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: thing\nVersion: 1.0\n")
        wheel.writestr("thing-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    settings = {
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": 1,
        "PIP_FIND_LINKS": tmp_path,
        "XDG_CACHE_HOME": tmp_path,
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, str(value))
    sha256 = hashlib.sha256(path.read_bytes()).hexdigest()
    with pytest.raises(WavesmithError, match=f"could not be fetched .*{sha256}"):
        fetch(Package(path.name, "0" * 64))
    assert not list(cache_folder().rglob("*.so"))
    assert (fetch(Package(path.name, sha256)) / GENERATOR).read_text() == "code"
