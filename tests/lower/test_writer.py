"""Lowering: every template compiles, and the text around the templates is right."""

from pathlib import Path

import pytest
import yaml

from every_form import every_form
from programs import module
from wavesmith import ir
from wavesmith.errors import WavesmithError
from wavesmith.lower import lower, writer
from wavesmith.targets import ARCHS
from wavesmith.toolchain import Toolchain, compile_llvm

FLAVORS = yaml.safe_load((Path(__file__).parents[2] / "catalog/matrix.yaml").read_text())["llvm"]
CELLS = [
    (name, major)
    for major in FLAVORS
    for name, arch in ARCHS.items()
    if major == arch.oldest_llvm or (major > arch.oldest_llvm and arch.has("amdgcn"))
]


@pytest.mark.parametrize(("arch", "major"), CELLS)
def test_every_form_of_every_op_compiles_and_links(arch, major):
    compiled = compile_llvm(lower(every_form(arch), major), arch, Toolchain.from_entry(major, FLAVORS[major]))
    assert compiled.code.startswith(b"\x7fELF" if ARCHS[arch].has("amdgcn") else b"//")


def test_the_text_holds_all_that_lowering_needs():
    built = every_form("gfx950")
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
        lower(every_form("gfx942"), 22)
