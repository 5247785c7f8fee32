import dataclasses

import pytest

from gates import toy
from wavesmith.catalog import load
from wavesmith.errors import WavesmithError
from wavesmith.gates import errata
from wavesmith.gates.checks import settle
from wavesmith.targets import ARCHS
from wavesmith.toolchain import Toolchain, assembly, compile_llvm, read_code_object

SCALED_BY_ONE_ELEMENT = """
define amdgpu_kernel void @scale(ptr addrspace(1) %p) {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <8 x float>, ptr addrspace(1) %p, i32 %t
  %x = load <8 x float>, ptr addrspace(1) %at
  %by = shufflevector <8 x float> %x, <8 x float> poison, <8 x i32> splat (i32 1)
  %y = call <8 x float> @llvm.fma(<8 x float> %x, <8 x float> %by, <8 x float> %x)
  %z = shufflevector <8 x float> %x, <8 x float> poison,
    <8 x i32> <i32 2, i32 0, i32 6, i32 4, i32 3, i32 1, i32 7, i32 5>
  %w = fmul <8 x float> %y, %z
  store <8 x float> %w, ptr addrspace(1) %at
  ret void
}"""


def compiled(arch, settings=True):
    record = dataclasses.replace(ARCHS[arch])
    object.__setattr__(record, "errata", record.errata if settings else ())
    return compile_llvm(SCALED_BY_ONE_ELEMENT, record, Toolchain(22)).code


def outcomes(root):
    return {str(check): settle(check, root) for check in errata.plan(load(root, ["//toy/scale:one"]))}


@pytest.mark.parametrize(("arch", "name"), [("gfx950", "packed-f32-high-half"), ("gfx1100", "vopd-interlock")])
def test_a_form_is_found_without_its_setting_and_not_with_it(arch, name):
    code = compiled(arch, settings=False)
    (finding,) = errata.scan(code, 22)
    ((address, text),) = finding.places[0]
    assert (finding.erratum.name, finding.symbol) == (name, "scale")
    assert f"{address:06x}  {text}" in assembly(code, arch)
    assert errata.scan(compiled(arch), 22) == []


def test_every_amd_cell_of_a_project_is_scanned(root):
    assert {name: outcome.status for name, outcome in outcomes(root).items()} == {
        f"//toy/scale:one {cell}": "passed" for cell in ("gfx942 llvm20", "gfx942 llvm22", "gfx1250 llvm23")
    }


def test_a_failure_names_the_instruction_its_place_and_the_source(root):
    outcomes(root)
    (root / "build/toy/scale/one/gfx1250-llvm23.hsaco").write_bytes(code := compiled("gfx1250"))
    outcome = outcomes(root)["//toy/scale:one gfx1250 llvm23"]
    assert outcome.status == "failed"
    assert "scale: `s_setreg_imm32_b32 " in outcome.detail
    assert f"at {read_code_object(code).kernels['scale'].address:#x}." in outcome.detail
    assert "entry-sequence" in outcome.detail and "llvm/llvm-project#208467" in outcome.detail


def test_an_arch_with_no_erratum_is_named_as_not_run(root):
    toy.edit(root, "family.yaml", "gfx942, gfx1250", "gfx1201")
    assert {(outcome.status, outcome.detail) for outcome in outcomes(root).values()} == {
        ("not run", "no erratum is recorded for gfx1201.")
    }


def test_code_that_cannot_be_decoded_does_not_pass():
    code = compiled("gfx942")
    own = read_code_object(code).kernels["scale"].code
    with pytest.raises(WavesmithError, match=r"scale cannot be scanned: the word at 0x\w+ is no gfx942 instruction"):
        errata.scan(code.replace(own, own[:-4] + b"\xff" * 4), 22)
