"""Holds every claim of the op table, which docs/reference/intrinsics.md lists, against the real compilers."""

import re
from pathlib import Path

import pytest
import yaml

from wavesmith.errors import WavesmithError
from wavesmith.gates.samples import intrinsics, sample_module, uses
from wavesmith.ir import OPS, Module
from wavesmith.ir.table import INDEX, Effects, op
from wavesmith.lower import lower
from wavesmith.targets import ARCHS
from wavesmith.toolchain import Toolchain, assembly, compile_llvm

MATRIX = yaml.safe_load((Path(__file__).parents[2] / "catalog/matrix.yaml").read_text())
CLAIMS = [
    (arch, flavor)
    for arch in MATRIX["archs"]
    for flavor in MATRIX["only"].get(arch, MATRIX["llvm"])
    if flavor >= ARCHS[arch].oldest_llvm
]


def build(module, flavor):
    return compile_llvm(lower(module, flavor), module.arch, Toolchain.from_entry(flavor, MATRIX["llvm"][flavor])).code


@pytest.mark.parametrize(("arch", "flavor"), CLAIMS)
def test_every_form_of_every_op_compiles_and_links(arch, flavor):
    module = sample_module(arch)
    try:
        listing = assembly(build(module, flavor), arch)
    except WavesmithError:
        for kernel in module.kernels:  # One at a time, to name the op at fault.
            print(kernel.name)
            build(Module(arch, [kernel]), flavor)
        raise
    assert ".long" not in listing, "the code holds a word that this arch cannot decode"
    # An operation that LLVM had folded away would prove nothing.
    bodies = dict(
        re.findall(r"^(?:\.visible \.entry )?(sample_\w+)[:(](.*?)(?=^(?:\.visible|sample_)|\Z)", listing, re.M | re.S)
    )
    assert bodies.keys() == {kernel.name for kernel in module.kernels}
    matrix = [body for name, body in bodies.items() if name.startswith("sample_mma_")]
    assert matrix and all(re.search(r"v_mfma|v_wmma|wgmma\.mma_async", body) for body in matrix)


def test_every_form_in_the_table_is_sampled_on_some_arch():
    sampled = {(name, use.form) for name, each in OPS.items() for arch in ARCHS for use in uses(each, arch)}
    assert [(name, form) for name, each in OPS.items() for form in each.forms if (name, form) not in sampled] == []


def test_the_table_of_intrinsics_tells_archs_apart():
    hints = {"llvm.amdgcn.sched.group.barrier", "llvm.amdgcn.s.setprio", "llvm.amdgcn.make.buffer.rsrc", "!nontemporal"}
    assert hints <= intrinsics("gfx942")
    assert "llvm.amdgcn.raw.ptr.buffer.load.lds" in intrinsics("gfx950") - intrinsics("gfx942")
    assert {"cp.async", "wgmma.mma_async", "mbarrier.try_wait"} <= intrinsics("sm_90a")


@pytest.mark.parametrize("intrinsic", ["llvm.amdgcn.misspelt({0.arg})", "llvm.amdgcn.s.wait.dscnt(i16 0)"])
def test_a_claim_that_the_compiler_does_not_bear_out_is_caught(intrinsic, request):
    request.addfinalizer(lambda: OPS.pop("wrong"))
    op("wrong", (INDEX,), None, effects=Effects.ORDERS, doc="", numpy=None, llvm=f"call void @{intrinsic}")
    with pytest.raises(WavesmithError, match=re.escape(intrinsic.partition("(")[0])):
        build(sample_module("gfx942", ["wrong"]), 22)


def test_no_cp_async_has_a_cache_hint_since_ptxas_can_make_it_an_illegal_instruction():
    copies = re.findall(r"cp\.async\.c[ag]\.\S+", lower(sample_module("sm_90a"), 22))
    assert copies
    assert not [each for each in copies if "cache_hint" in each]
