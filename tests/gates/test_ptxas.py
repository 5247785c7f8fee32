"""The real ptxas, on PTX that is written to have each fault."""

import re
from types import SimpleNamespace

import pytest

from gates import toy
from wavesmith.catalog import load
from wavesmith.errors import WavesmithError
from wavesmith.gates import ptxas as gate
from wavesmith.gates.checks import settle
from wavesmith.toolchain import ptxas
from wavesmith_rules.showing import asm

CODE = "build/toy/scale/one/sm_90a-llvm22.ptx"
VPRINTF = ".extern .func (.param .b32 r) vprintf(.param .b64 a, .param .b64 b);"
WGMMA = "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%f0, %f1, %f2, %f3}, %a, %a, 1, 1, 1, 0, 0;"
LOCAL = """.local .align 4 .b8 array[64]; mov.u64 %b, array; add.u64 %b, %b, %a; st.local.f32 [%b], %f0;
ld.global.u64 %b, [%a]; ld.local.f32 %f1, [%b];"""
ZEROED_OR_MULTIPLIED = f"""@%c bra empty; again: wgmma.fence.sync.aligned; {WGMMA} wgmma.commit_group.sync.aligned;
wgmma.wait_group.sync.aligned 1; ld.volatile.global.u64 %b, [%a]; setp.eq.u64 %c, %b, 0; @%c bra again; bra done;
empty: mov.f32 %f0, 0.0; mov.f32 %f1, 0.0; mov.f32 %f2, 0.0; mov.f32 %f3, 0.0; done: wgmma.wait_group.sync.aligned 0;"""


def kernel(body, live=4, limits="", before=""):
    """Loads `live` registers, runs the body, and stores them."""
    loads = "".join(f"ld.volatile.global.f32 %f{n}, [%a+{4 * n}];" for n in range(live))
    stores = "".join(f"st.volatile.global.f32 [%a+{4 * n}], %f{n};" for n in reversed(range(live)))
    return f""".version 8.0\n.target sm_90a\n.address_size 64\n{before}\n.visible .entry made(.param .u64 p) {limits} {{
.reg .f32 %f<{live}>; .reg .b64 %a, %b; .reg .pred %c; ld.param.u64 %a, [p]; setp.eq.u64 %c, %a, 64;
{loads} {body} {stores} ret; }}"""


def multiplies(between):
    return f"""wgmma.fence.sync.aligned; {WGMMA} {between} {WGMMA}
wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;"""


def verdict(root, text=None):
    if text:
        (root / CODE).write_text(text)
    (check,) = gate.plan(load(root, ["//toy/scale:one"]))
    return settle(check, root)


@pytest.mark.parametrize(
    "text",
    [
        None,
        kernel(multiplies("")),
        kernel("setmaxnreg.inc.sync.aligned.u32 240;", limits=".maxntid 384 .minnctapersm 1"),
        kernel(LOCAL, before=VPRINTF),
    ],
    ids=["as built", "wgmma", "setmaxnreg", "prints"],
)
def test_sound_ptx_passes_with_its_registers(root, text):
    outcome = verdict(root, text)
    assert outcome.status == "passed" and outcome.detail.endswith(" registers with ptxas 12.9.86")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (kernel("", live=64, limits=".maxnreg 32"), "made spills "),
        (kernel("", live=64, limits=".maxnreg 32", before=VPRINTF), "made spills "),
        (kernel(LOCAL), "made uses 64 bytes of scratch"),
        (kernel(ZEROED_OR_MULTIPLIED), "(C7515) Potential Performance Loss: wgmma"),
        (kernel(multiplies("st.volatile.global.f32 [%a], %f0;")), "(C7514) Potential Performance Loss: wgmma"),
        (kernel(f"wgmma.fence.sync.aligned; {WGMMA} wgmma.commit_group.sync.aligned;"), "warpgroup.wait is injected"),
        (kernel("setmaxnreg.inc.sync.aligned.u32 240;"), "'setmaxnreg' ignored"),
        (kernel("no.such.op;"), "ptxas refuses the PTX: ptxas kernel.ptx, line 7"),
    ],
    ids=["spills", "prints and spills", "stack", "C7515", "C7514", "no wait", "setmaxnreg", "not PTX"],
)
def test_each_fault_fails_in_ptxas_s_words(root, text, said):
    outcome = verdict(root, text)
    assert outcome.status == "failed" and said in outcome.detail


def test_the_register_budget_holds_with_no_gpu(root):
    used = int(verdict(root).detail.split()[0])
    toy.edit(root, "family.yaml", "{factor: 1}", f"{{factor: 1, register_budget: {used}}}")
    assert verdict(root).status == "passed"
    toy.edit(root, "family.yaml", f"budget: {used}", f"budget: {used - 1}")
    assert f"uses {used} registers, and its register_budget is {used - 1}" in verdict(root).detail


def test_a_log_that_lacks_a_kernel_is_no_pass():
    log = ptxas.assemble(kernel("").encode(), "sm_90a")
    with pytest.raises(WavesmithError, match="did not give each kernel's figures"):
        ptxas.Assembled.read("12", kernel("").encode(), log.replace("Used", "Took"))


def test_with_no_ptxas_the_gate_says_so_even_after_a_pass(root, monkeypatch):
    assert verdict(root).status == "passed"
    monkeypatch.setattr(ptxas, "WHEEL", "no-such-wheel")
    assert (verdict(root).status, verdict(root).detail) == ("not run", ptxas.MISSING)


def test_ptxas_runs_once_for_each_ptx_and_version(root, monkeypatch):
    runs, assemble = [], ptxas.assemble
    monkeypatch.setattr(ptxas, "assemble", lambda *arguments: runs.append(1) or assemble(*arguments))
    (cell,) = load(root, ["//toy/scale:one"], ["sm_90a"]).cells
    changes = [
        lambda: None,
        lambda: (root / CODE).write_text(kernel("")),
        lambda: monkeypatch.setattr(ptxas, "installed", lambda: "99"),
        lambda: next((root / gate.LOGS).iterdir()).write_text("damaged"),
    ]
    for count, change in enumerate(changes, 1):
        change()
        verdict(root)
        assert gate.of_cell(cell) == gate.of_cell(cell)
        assert len(runs) == count


def test_asm_shows_the_figures_and_the_warnings_or_says_that_there_is_no_ptxas(root, capsys, monkeypatch):
    (root / CODE).write_text(kernel(ZEROED_OR_MULTIPLIED))
    request = SimpleNamespace(root=root, catalog=load(root, ["//toy/scale:one"], ["sm_90a"]))
    asm(request)
    assert re.search(r"; \(C7515\) .*\n; .*ptxas 12.9.86: vgprs \d+, scratch_bytes 0, spill_b", capsys.readouterr().out)
    monkeypatch.setattr(ptxas, "WHEEL", "no-such-wheel")
    asm(request)
    assert ptxas.MISSING in capsys.readouterr().out
