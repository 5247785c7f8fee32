import shutil

import pytest

from gates import toy
from wavesmith.catalog import load
from wavesmith.errors import WavesmithError
from wavesmith.gates import goldens
from wavesmith.gates.checks import settle
from wavesmith.gates.commands import Options, plan

TABLE = "goldens/toy/scale/cells.txt"


def bless(root, *narrowing):
    catalog = load(root, *narrowing)
    return goldens.bless(catalog, Options(*narrowing).selects(catalog))


def failures(root, *narrowing):
    outcomes = {str(c): settle(c, root) for c in plan(load(root, *narrowing), ["goldens"], Options(*narrowing))}
    return {name: outcome.detail for name, outcome in outcomes.items() if outcome.status == "failed"}


def test_a_cell_fails_until_it_is_blessed(root):
    assert len(failures(root)) == 8
    assert all("has no golden" in detail for detail in failures(root).values())
    assert "added //toy/scale:two sm_90a llvm22" in bless(root)
    assert not failures(root)
    assert not bless(root)


def test_a_changed_kernel_shows_as_a_diff_of_the_sample(root):
    bless(root)
    toy.edit(root, "kernel.py", "* spec.factor", "* spec.factor + 7")
    toy.built(root, [], ["gfx942", "gfx1250"])
    assert len(found := failures(root)) == 6
    assert any("\n+" in detail and "arith.addf" in detail for detail in found.values())


def test_a_changed_resource_figure_is_named(root):
    bless(root)
    manifest = root / "build/toy/scale/two/gfx942-llvm20.json"
    manifest.write_text(manifest.read_text().replace('"lds_bytes": 0', '"lds_bytes": 64'))
    assert "lds_bytes 0 -> 64" in failures(root)["//toy/scale:two gfx942 llvm20"]
    assert bless(root) == ["changed //toy/scale:two gfx942 llvm20: lds_bytes 0 -> 64"]


@pytest.mark.parametrize("narrowing", [(["//toy/scale:one"],), ([], ["sm_90a"]), ([], [], [20])])
def test_a_narrowed_bless_leaves_other_cells_alone(root, narrowing):
    bless(root)
    stale = "two gfx950 22 0 0 0 0 0 0\n"
    table = (root / TABLE).read_text().replace("\ntwo gfx942 22 ", "\ntwo gfx942 22 0") + stale
    (root / TABLE).write_text(table)
    assert not failures(root, *narrowing)
    assert not bless(root, *narrowing)
    assert sorted((root / TABLE).read_text().splitlines()) == sorted(table.splitlines())
    assert len(failures(root)) == 2


@pytest.mark.parametrize("gone", ["one", "two"])
def test_the_goldens_of_a_removed_config_are_left_over(root, gone):
    bless(root)
    toy.edit(root, "family.yaml", f"  {gone}:", "  #")
    assert f"//toy/scale:{gone} gfx1250 llvm22 is left over" in failures(root)["//toy/scale"]
    assert f"removed //toy/scale:{gone} sm_90a llvm22" in bless(root)
    assert not failures(root)
    assert len(list((root / TABLE).parent.iterdir())) == 3


def test_the_goldens_of_a_removed_family_are_left_over(root):
    bless(root)
    shutil.copytree(root / "goldens/toy/scale", root / "goldens/toy/gone")
    assert list(failures(root)) == ["//toy/gone"]
    assert not failures(root, ["//toy/scale"])
    bless(root)
    assert not list(root.glob("goldens/toy/gone/*"))


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_text("other")])
def test_a_missing_or_edited_sample_fails(root, spoil):
    bless(root)
    spoil(next(root.glob("goldens/*/*/*.ll")))
    assert "sample" in "".join(failures(root).values())
    assert len(bless(root)) == 1
    assert not failures(root)


@pytest.mark.parametrize(("old", "new", "line"), [("format 1", "format 2", 1), ("sample", "<<<<<<< HEAD\nsample", 3)])
def test_a_damaged_or_newer_table_is_refused_at_its_line(root, old, new, line):
    bless(root)
    (root / TABLE).write_text((root / TABLE).read_text().replace(old, new))
    with pytest.raises(WavesmithError, match=f"^{TABLE}:{line}: "):
        failures(root)
