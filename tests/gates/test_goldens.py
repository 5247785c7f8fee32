import json
import shutil
from pathlib import Path

import pytest

from gates import toy
from wavesmith.catalog import load
from wavesmith.errors import WavesmithError
from wavesmith.gates import goldens
from wavesmith.gates.checks import settle
from wavesmith.gates.commands import Options, plan
from wavesmith.gates.golden_files import Goldens
from wavesmith.toolchain import ptxas

TABLE = "goldens/toy/scale/cells.txt"
INTERFACES = "goldens/toy/scale/interfaces.txt"
RELEASED = Path(__file__).parents[1] / "released/format1/goldens"


def bless(root, *narrowing):
    catalog = load(root, *narrowing)
    return goldens.bless(catalog, Options(*narrowing).selects(catalog))


def outcomes(root, *narrowing):
    return {str(c): settle(c, root) for c in plan(load(root, *narrowing), ["goldens"], Options(*narrowing))}


def failures(root, *narrowing):
    return {name: each.detail for name, each in outcomes(root, *narrowing).items() if each.status == "failed"}


def noted(root, words):
    return {name for name, each in outcomes(root).items() if any(words in note for note in each.notes)}


def replace(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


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
    stale = "two gfx950 22 0 0 - 0 0 0 0\n"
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
    assert f"//toy/scale:{gone} gfx1250 llvm23 is left over" in failures(root)["//toy/scale"]
    assert f"removed //toy/scale:{gone} sm_90a llvm22" in bless(root)
    assert not failures(root)
    assert len(list((root / TABLE).parent.iterdir())) == 4
    assert f"{gone} on" not in (root / INTERFACES).read_text()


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


@pytest.mark.parametrize(
    ("name", "old", "new", "line"),
    [
        (TABLE, "format 2", "format 3", 1),
        (TABLE, "sample", "<<<<<<< HEAD\nsample", 3),
        (INTERFACES, "format 2", "format 3", 1),
        (INTERFACES, "  argument columns", "=======\n  argument columns", 5),
        (INTERFACES, "  argument columns", "  argument columns: other\n  argument columns", 6),
    ],
)
def test_a_damaged_or_newer_file_is_refused_at_its_line(root, name, old, new, line):
    bless(root)
    replace(root / name, old, new)
    with pytest.raises(WavesmithError, match=f"^{name}:{line}: "):
        failures(root)


ONE = ["//toy/scale:one"], ["gfx942"], [22]
DECLARATIONS = """t.scalar("eps", "f32", default=0.5)
    t.require(rows < 99, "few rows:\\n# says one")
    t.workspace("parts", "f32", rows)
    @t.launch"""


@pytest.mark.parametrize(
    ("name", "old", "new", "part", "line"),
    [
        ("kernel.py", "default=0.5", "default=0.25", "default of eps", "0.25"),
        ("kernel.py", "launch(rows", "launch((rows, columns + 1)", "grid of launch 1", "[rows, columns + 1, 1]"),
        ("kernel.py", "rows < 99", "rows <= 99", "constraint 1", "holds rows <= 99, says"),
        ("kernel.py", "tile=64", "tile=64, maximum=7", "argument columns", "size, tile 64, multiple 1, minimum 0, max"),
        ("kernel.py", '"f32", rows)', '"f32", rows, zeroed=True)', "workspace parts", "dtype f32, shape [rows], bytes"),
        ("family.yaml", "factor: 1", "factor: 1, prefer: {when: rows < 4}", "prefer", "rank 1, when rows < 4, default"),
    ],
)
def test_a_change_that_leaves_the_code_alone_is_named_and_shown(root, name, old, new, part, line):
    toy.edit(root, "kernel.py", "@t.launch", DECLARATIONS)
    toy.built(root, *ONE)
    bless(root, *ONE)
    assert not failures(root, *ONE)
    toy.edit(root, name, old, new)
    toy.built(root, *ONE)
    (detail,) = failures(root, *ONE).values()
    assert detail.startswith(f"differs from its golden in interface ({part}).") and f"\n+ {part}: {line}" in detail
    assert bless(root, *ONE) == [f"changed //toy/scale:one gfx942 llvm22: interface ({part})"]
    assert not failures(root, *ONE)


def test_what_the_host_passes_is_covered(root):
    bless(root)
    replace(root / "build/toy/scale/one/gfx942-llvm22.json", '"value": "y.stride0"', '"value": "x.stride0"')
    (detail,) = failures(root).values()
    assert "interface (arguments of launch 1)" in detail and "i64 x.stride0; i64 x.stride0" in detail


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: replace(path, "tile 64", "tile 32")])
def test_missing_or_edited_interfaces_fail(root, spoil):
    bless(root)
    spoil(root / INTERFACES)
    assert len(failures(root)) == 8
    bless(root)
    assert not failures(root)


def test_an_interface_with_no_cell_is_left_over(root):
    bless(root)
    replace(root / INTERFACES, "two on gfx1250", "two on gfx950 gfx1250")
    assert "interface of //toy/scale:two gfx950 is left over" in failures(root)["//toy/scale"]
    bless(root)
    assert not failures(root)


def test_the_registers_of_ptx_are_those_of_ptxas(root):
    bless(root)
    row = Goldens.read(root, "toy/scale").rows["one", "sm_90a", 22]
    replace(root / TABLE, f"{row['interface']} {row['vgprs']} - - 0", f"{row['interface']} 3 - - 0")
    assert f"vgprs 3 -> {row['vgprs']}" in failures(root)["//toy/scale:one sm_90a llvm22"]


def test_with_no_ptxas_the_gate_says_so_and_bless_keeps_the_figures_that_still_hold(root, monkeypatch):
    bless(root)
    before = (root / TABLE).read_text()
    with monkeypatch.context() as patch:
        patch.setattr(ptxas, "WHEEL", "no-such-wheel")
        assert not failures(root) and len(noted(root, ptxas.MISSING)) == 2
        assert [ptxas.MISSING in line for line in bless(root)] == [True]
        assert (root / TABLE).read_text() == before
        toy.edit(root, "family.yaml", "factor: 1", "factor: 3")
        toy.built(root, ["//toy/scale:one"], ["sm_90a"])
        bless(root)
    assert noted(root, "the goldens lack them") == {"//toy/scale:one sm_90a llvm22"}


def test_goldens_of_format_1_open_whole_and_are_checked_for_what_they_hold(root):
    shutil.copytree(RELEASED, root / "goldens")
    kept, lines = Goldens.read(root, "toy/scale"), (root / TABLE).read_text().splitlines()[4:]
    held = [[*key, *(row[name] for name in row if name != "interface")] for key, row in kept.rows.items()]
    assert [" ".join(map(str, each)) for each in held] == lines and len(lines) == 8
    # The sample's files stand in for what that release built.
    config, arch, flavor = kept.sample
    for name in kept.sample_files():
        shutil.copy(root / "goldens/toy/scale" / name, root / "build/toy/scale" / name.replace(".", "/", 1))
    path = root / f"build/toy/scale/{config}/{arch}-llvm{flavor}.json"
    figures = {name: int(value) for name, value in list(kept.rows[kept.sample].items())[3:]}
    path.write_text(json.dumps(json.loads(path.read_text()) | {"resources": figures}))
    cell = f"//toy/scale:{config} {arch} llvm{flavor}"
    assert cell in noted(root, "Interfaces were not checked")
    replace(path, '"lds_bytes": 0', '"lds_bytes": 64')
    assert "in lds_bytes 0 -> 64." in failures(root)[cell]


@pytest.mark.parametrize("narrowing", [(["//toy/scale:one"],), ([], ["sm_90a"]), ([], [], [20]), ()])
def test_bless_brings_format_1_forward_as_far_as_it_is_asked_to(root, narrowing):
    shutil.copytree(RELEASED, root / "goldens")
    before = Goldens.read(root, "toy/scale").rows
    chosen = {(cell.config.name, cell.arch, cell.flavor) for cell in load(root, *narrowing).cells}
    bless(root, *narrowing)
    after = Goldens.read(root, "toy/scale").rows
    assert (root / TABLE).read_text().startswith("format 2\n")
    assert {key for key, row in after.items() if row["interface"] != "-"} == chosen
    assert all(after[key] == before[key] for key in after.keys() - chosen)
    assert narrowing == () or before.keys() - chosen & after.keys()
    assert not any(each.notes or each.status == "failed" for each in outcomes(root, *narrowing).values())
    bless(root)
    assert not failures(root) and not noted(root, "")


def test_a_flavor_on_request_has_no_goldens_to_go_stale(root):
    (root / "catalog/matrix.yaml").write_text("llvm: {22: {wheel: llvmlite}, 23: {}}\non_request: {20: {}}")
    assert bless(root, [], ["gfx942"], [20]) == ["LLVM 20 is built only on request, and has no goldens."]
    assert not (root / TABLE).exists()
    assert {outcome.status for outcome in outcomes(root, [], ["gfx942"], [20]).values()} == {"not run"}
