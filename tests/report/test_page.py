"""What the report gathers. test_browser.py holds what the page makes of it."""

import base64
import dataclasses
import gzip
import itertools
import json
import shutil
from types import SimpleNamespace

import pytest

from gates import toy
from report.project import cell_named
from wavesmith.bench import sweep
from wavesmith.gates import ptxas
from wavesmith.gates.checks import Outcome
from wavesmith.report import measured
from wavesmith.report.page import gather, occupancy, render
from wavesmith.report.texts import pack
from wavesmith.report.verdicts import Verdict
from wavesmith.targets import ARCHS
from wavesmith_rules.showing import cycles


def unpack(packed):
    lines, steps = json.loads(gzip.decompress(base64.b64decode(packed)))
    return {name: "\n".join(lines[place] for place in itertools.accumulate(each)) for name, each in steps.items()}


def cells_of(catalog):
    return {
        f"{config['name']} {cell['arch']} {cell['flavor']}": cell
        for config in gather(catalog, 0)["families"][0]["configs"]
        for cell in config["cells"]
    }


@pytest.mark.parametrize(
    ("arch", "vgprs", "lds", "threads", "waves"),
    [
        ("gfx942", 64, 0, 256, 8),
        ("gfx942", 65, 0, 256, 7),
        ("gfx942", 257, 0, 256, 1),
        ("gfx942", 32, 32768, 256, 2),
        ("gfx942", 129, 0, 512, 2),
        ("gfx1100", 96, 0, 128, 16),
        ("gfx1100", 97, 0, 128, 12),
        ("gfx1100", 32, 65536, 256, 4),
    ],
)
def test_occupancy_is_the_lesser_of_what_registers_and_lds_allow(arch, vgprs, lds, threads, waves):
    assert occupancy(ARCHS[arch], vgprs, lds, threads) == waves


def test_packed_texts_come_back_whole():
    texts = {"one": "a\nb\na\n", "two": "", "three": "b\né"}
    assert unpack(pack(texts)) == texts


def test_listings_keep_to_their_budget_and_a_failed_config_comes_first(catalog, gathered):
    data = gather(catalog, sum(len(gathered["texts"][f"//toy/scale:{name}"]) for name in ("two", "wrong")))
    assert data["families"] == gathered["families"]
    tabs = {
        label.partition(":")[2]: {name.split()[0] for name in unpack(each)} for label, each in data["texts"].items()
    }
    assert [name for name, own in tabs.items() if "asm" in own] == ["two", "wrong"]
    assert all("spec" in own for own in tabs.values())
    assert data["notes"] == ["The listings of 2 configs did not fit; a report on fewer labels has them."]


def test_a_result_or_an_estimate_is_shown_only_while_its_inputs_stand(catalog):
    def shown():
        cells = cells_of(catalog).values()
        return sum("simulator" in cell["gates"] for cell in cells), sum("efficiency" in c["figures"] for c in cells)

    assert shown() == (6, 1)
    toy.edit(catalog.root, "reference.py", "import numpy", "import  numpy")
    try:
        assert shown() == (0, 0)
    finally:
        toy.edit(catalog.root, "reference.py", "import  numpy", "import numpy")


@pytest.mark.parametrize(
    ("status", "state"),
    [("passed", "passed"), ("cached", "passed"), ("failed", "failed"), ("not run", "not run"), ("new", "not run")],
)
def test_only_a_pass_counts_as_one(status, state):
    assert Verdict.of(Outcome(status, "why")) == (state, "why")


def test_a_ptx_cell_has_the_figures_and_the_verdict_of_ptxas(catalog):
    cell = cells_of(catalog)["one sm_90a 22"]
    registers = cell["figures"].pop("vgprs")
    assert cell["figures"] == {"lds_bytes": 32, "scratch_bytes": 0, "spill_bytes": 0, "waves": 16}
    assert cell["gates"]["ptxas"] == ("passed", f"{registers} registers with ptxas 12.9.86")


def test_with_no_ptxas_its_gate_did_not_run_and_says_why(catalog, monkeypatch):
    monkeypatch.setattr(ptxas.ptxas, "installed", lambda: None)
    assert cells_of(catalog)["one sm_90a 22"]["gates"]["ptxas"] == ("not run", ptxas.MISSING)


def test_the_report_has_what_scons_cycles_printed(catalog, capsys):
    chosen = dataclasses.replace(catalog, cells=(cell_named(catalog, "few gfx942 llvm22"),))
    cycles(SimpleNamespace(catalog=chosen, options={}))
    shown = unpack(gather(chosen, 0)["texts"]["//toy/scale:few"])["cycles gfx942 22"]
    assert "estimated" in shown
    assert capsys.readouterr().out.endswith(f"llvm22\n{shown}\n")


def test_a_failure_of_a_whole_family_is_shown(catalog):
    (stray := catalog.root / "goldens/toy/scale/stray.txt").touch()
    try:
        (fault,) = gather(catalog, 0)["families"][0]["faults"]
    finally:
        stray.unlink()
    assert fault.startswith("goldens: ")
    assert "stray.txt is left over" in fault


@pytest.mark.parametrize(("old", "new"), [("{", "["), ('"entries"', '"other"'), ('"format": 1', '"format": 2')])
def test_sweeps_that_cannot_be_read_are_named_and_do_not_stop_the_report(catalog, tmp_path, old, new):
    (path := tmp_path / sweep.PATH).parent.mkdir()
    shutil.copy(catalog.root / sweep.PATH, path)
    assert measured.sweeps(tmp_path)[0]
    path.write_text(path.read_text().replace(old, new))
    charts, (note,) = measured.sweeps(tmp_path)
    assert not charts
    assert note.startswith(f"No sweep is drawn. {sweep.PATH}: ")


def test_text_from_yaml_cannot_end_the_data(gathered):
    assert render(gathered).count("</script>") == 3
    assert "<img" not in render(gathered)
