"""Lowering: the text around the templates is right."""

import pytest

from programs import module
from wavesmith import ir
from wavesmith.errors import WavesmithError
from wavesmith.gates.samples import sample_module
from wavesmith.lower import lower, writer


def test_the_text_holds_all_that_lowering_needs():
    built = sample_module("gfx950")
    assert lower(ir.parse_module(ir.format_module(built)), 22) == lower(built, 22)


def test_nothing_is_folded_or_dropped():
    assert "%v1 = add i32 %v0, %v0" in lower(module("%unused = arith.add %c1, %c1 : i32"), 22)


@pytest.mark.parametrize(("unroll", "hint"), [("auto", None), ("never", "disable"), ("full", "full")])
def test_a_loop_carries_its_unrolling_hint(unroll, hint):
    lines = lower(module(f"for %c0, %t, %c1 unroll={unroll} (%i: i32) {{\nyield\n}}"), 22).splitlines()
    nodes = dict(line.split(" = ") for line in lines if line.startswith("!"))
    hinted = [nodes[nodes[line.split()[-1]].split()[-1][:-1]] for line in lines if "!llvm.loop" in line]
    assert hinted == ([f'!{{!"llvm.loop.unroll.{hint}"}}'] if hint else [])


@pytest.mark.parametrize(("arch", "hint"), [("gfx942", '"amdgpu-waves-per-eu"="4"'), ("sm_90a", '"nvvm.minctasm"="2"')])
def test_an_occupancy_hint_reaches_llvm(arch, hint):
    source = module("", arch=arch, threads=256)
    assert hint.split("=")[0] not in lower(source, 22)
    source.kernels[0].attributes["waves_per_eu"] = 4
    assert hint in lower(source, 22)


def test_an_llvm_that_is_too_old_for_the_arch_is_refused():
    with pytest.raises(WavesmithError, match="gfx1250 needs LLVM 23 or later, not 22"):
        lower(module("", arch="gfx1250"), 22)


def test_text_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(writer, "MAX_LOWERED_BYTES", 2000)
    with pytest.raises(WavesmithError, match="LLVM text is limited to 2,000 bytes"):
        lower(sample_module("gfx942"), 22)
