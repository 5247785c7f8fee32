import pytest

from wavesmith.errors import WavesmithError
from wavesmith.toolchain import Toolchain
from wavesmith.toolchain.packages import DISASSEMBLER


@pytest.mark.parametrize(
    ("entry", "says"),
    [
        ({}, "exactly one of"),
        ({"libary": "/x"}, "Did you mean 'library'"),
        ({"library": "relative.so"}, "absolute path"),
        ({"wheel": "llvmlite", "library": "/x"}, "exactly one of"),
        ({"packages": {}}, "exactly one of"),
        ({"packages": {"../a-1-0.conda": "0" * 64}}, "is not like"),
        ({"packages": {"linux-64/a-1-0.conda": "abc"}}, "not a SHA-256"),
        ({"wheel": "llvmlite", "generator": {}}, "to optimise for its generator"),
        ({"library": "/x", "generator": "a-1-cp311-abi3-any.whl"}, "needs a 'generator:' like"),
        ({"library": "/x", "generator": {"../a-1-cp311-abi3-any.whl": "0" * 64}}, "needs a 'generator:' like"),
        ({"library": "/x", "generator": {"a-1-cp311-abi3-any.whl": "abc"}}, "not a SHA-256"),
    ],
)
def test_a_bad_entry_is_refused(entry, says):
    with pytest.raises(WavesmithError, match=says):
        Toolchain.from_entry(20, entry)


def test_identity_follows_the_compilers_contents_and_not_its_path(tmp_path, toolchains):
    for name, contents in {"a": "one", "b": "one", "c": "two"}.items():
        (tmp_path / name).write_text(contents)
    a, b, c = (Toolchain(20, library=tmp_path / name).identity for name in "abc")
    assert a == b != c
    assert Toolchain(20, toolchains[23].packages).identity != toolchains[20].identity
    assert Toolchain(23, toolchains[23].packages, generator=DISASSEMBLER).identity != toolchains[23].identity


def test_the_disassembler_costs_no_download_beyond_the_flavors(toolchains):
    assert any(DISASSEMBLER in toolchain.packages for toolchain in toolchains.values())
