import pytest

from wavesmith.targets import ARCHS
from wavesmith.targets.generics import GENERICS
from wavesmith.toolchain import Toolchain, compile_llvm, read_code_object

RDNA = [name for name, arch in ARCHS.items() if arch.has("paired_units")]


@pytest.mark.parametrize("name", GENERICS)
def test_a_generic_target_asks_no_more_than_any_of_its_chips_and_has_all_their_errata(name):
    generic, chips = ARCHS[name], [ARCHS[chip] for chip in GENERICS[name] if chip in ARCHS]
    assert generic.simd_vgprs == min(chip.simd_vgprs for chip in chips)
    assert all((chip.features, chip.lds_bytes) == (generic.features, generic.lds_bytes) for chip in chips)
    assert set(generic.errata) == {erratum for chip in chips for erratum in chip.errata}


@pytest.mark.parametrize("name", RDNA)
def test_a_chip_has_the_errata_of_its_model(name):
    assert ARCHS[name].errata == ARCHS[ARCHS[name].like or name].errata


@pytest.mark.parametrize("name", RDNA)
def test_the_register_file_is_the_one_that_llvm_knows(name):
    """To let only seven waves on a SIMD, LLVM has each ask for just over an eighth of it, in blocks of 8."""
    limits = '"amdgpu-flat-work-group-size"="32,32" "amdgpu-waves-per-eu"="1,7"'
    text = f"define amdgpu_kernel void @k() {limits} {{ ret void }}"
    read = read_code_object(compile_llvm(text, name, Toolchain(22)).code)
    blocks = read.kernels["k"].descriptor[48] % 64 + 1
    assert (read.arch, (blocks - 1) * 8 * 8) == (name, ARCHS[name].simd_vgprs)
