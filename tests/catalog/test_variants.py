"""Variants, as family.yaml lists them and as tuned.yaml adds to them."""

import json
import shutil

import pytest

import wavesmith
from gates import toy
from wavesmith.build.pruning import prune
from wavesmith.build.steps import steps
from wavesmith.catalog import load, loading, tuned
from wavesmith.errors import WavesmithError
from wavesmith.gates import goldens, tiers
from wavesmith.gates.checks import Job, settle
from wavesmith.report.family_pages import family_page
from wavesmith.runtime.bundle import write_bundle
from wavesmith_rules.commands import COMMANDS, OPTIONS
from wavesmith_rules.request import parse

FAMILY = """\
configs:
  a:
    heads: 2
    waves_per_eu: 1
    variants:
      2x: {waves_per_eu: 2}
      select:
        cdna: {lean: {register_budget: {select: {gfx950: 96, default: 64}}}}
        default: {}
  ab: {heads: 3, matrix: {arch: [gfx942]}}
"""
TUNED = """\
variants:
  a.found: {matrix: {arch: [gfx942], llvm: [22]}, waves_per_eu: 4}
calls:
  gfx942:
    a.found: [{device.units: 304, m: 33}]
    ab:
    - {device.units: 304, m: 1}
"""


def names(root, *narrowing):
    return list(dict.fromkeys(cell.config.name for cell in load(root, *narrowing).cells))


def test_a_variant_lies_over_its_config_on_the_archs_that_list_it(project):
    cells = load(project(FAMILY), [], ["gfx942", "gfx950", "sm_90a"], [22]).cells
    found = {(c.config.name, c.arch): (c.spec.heads, c.spec.waves_per_eu, c.spec.register_budget) for c in cells}
    assert (found["a", "gfx942"], found["a.2x", "sm_90a"]) == ((2, 1, 0), (2, 2, 0))
    assert (found["a.lean", "gfx942"], found["a.lean", "gfx950"]) == ((2, 1, 64), (2, 1, 96))
    assert ("a.lean", "sm_90a") not in found


def test_a_variant_can_narrow_its_matrix(project):
    root = project("configs:\n  a: {heads: 2, variants: {b: {matrix: {arch: [cdna], llvm: [23]}, waves_per_eu: 2}}}\n")
    cells = load(root, ["//dsa/indexer:a.b"], ["gfx942", "gfx1201"]).cells
    assert [(cell.arch, cell.flavor, cell.spec.waves_per_eu) for cell in cells] == [("gfx942", 23, 2)]


@pytest.mark.parametrize(
    ("matrix", "config", "variant", "want"),
    [
        ("{}", "{}", "{}", [22, 23]),
        ("{}", "{}", "{arch: [cdna]}", [22, 23]),
        ("{}", "{}", "{llvm: [20]}", [20]),
        ("{}", "{llvm: [20]}", "{}", [20]),
        ("{no_variants: [22]}", "{}", "{}", [20, 23]),
        ("{no_variants: [cdna]}", "{}", "{}", []),
        ("{llvm: {20: {library: /a.so}}}", "{}", "{}", [20]),
    ],
)
def test_the_matrix_says_which_llvm_versions_build_variants(project, matrix, config, variant, want):
    root = project(f"configs: {{a: {{heads: 2, matrix: {config}, variants: {{b: {{matrix: {variant}}}}}}}}}")
    (root / "catalog/matrix.yaml").write_text(matrix)
    assert [cell.flavor for cell in load(root, [], ["gfx942"]).cells if cell.config.is_variant] == want


def test_a_label_of_a_config_includes_its_variants_and_one_with_a_dot_names_one(project):
    root = project(FAMILY)
    assert names(root, ["//dsa/indexer:a"]) == ["a", "a.2x", "a.lean"]
    assert names(root, ["//dsa/indexer:a.2x"]) == ["a.2x"]
    with pytest.raises(WavesmithError, match=r"no config 'a\.lea'\. Did you mean 'a\.lean'"):
        load(root, ["//dsa/indexer:a.lea"])


def test_a_query_lists_each_variant_with_its_line(project, capsys):
    settings = [("arch", "sm_90a"), ("llvm", "22"), ("format", "json")]
    named, request = parse(project(FAMILY), ["query", "//dsa/indexer:a"], settings, 1, COMMANDS, OPTIONS)
    named["query"].run(request)
    printed = capsys.readouterr().out
    assert all(part in printed for part in ("//dsa/indexer:a.2x", "family.yaml:6", "indexer/a.2x/sm_90a-llvm22.json"))


def test_each_config_that_each_makes_has_the_variants(project):
    root = project("configs:\n  h{heads}: {each: {heads: [1, 2]}, variants: {v: {waves_per_eu: 2}}}")
    assert names(root) == ["h1", "h1.v", "h2", "h2.v"]


@pytest.mark.parametrize(
    ("listed", "cause"),
    [
        ("a.b: {}", "name 'a.b' must be"),
        ("../up: {}", "name '../up' must be"),
        (f"{'x' * 51}: {{}}", "1 to 50 ASCII"),
        ("v: {heads: 4}", "sets 'heads', which is no tuning parameter"),
        ("select: {gfx90a: {v: {select: {sm_90a: {causal: true}}}}}", "sets 'causal', which is no tuning"),
        ("v: {waves_per_ue: 4}", "Did you mean 'waves_per_eu'"),
        ("v: {waves_per_eu: 99}", "must be at most 16"),
        ("v: 3", "must be a mapping"),
        ("select: {cdna: {v: {}}}", "no branch of this 'select' matches"),
    ],
)
def test_a_bad_variant_is_refused_at_its_line(project, listed, cause):
    with pytest.raises(WavesmithError, match=rf"family\.yaml:5: .*{cause}"):
        load(project(f"configs:\n  a:\n    heads: 1\n    variants:\n      {listed}\n"))


def test_variants_count_towards_the_limit_on_cells(project, monkeypatch):
    root = project("matrix: {arch: [gfx942], llvm: [22]}\nconfigs: {a: {heads: 1, variants: {v: {}, w: {}}}}")
    monkeypatch.setattr(loading, "MOST_CELLS", 3)
    assert len(load(root).cells) == 3
    (root / "catalog/dsa/indexer/tuned.yaml").write_text("variants: {a.x: {}}")
    with pytest.raises(WavesmithError, match=r"tuned\.yaml:1: .* limit of 3"):
        load(root)
    monkeypatch.setattr(loading, "MOST_CELLS", 2)
    with pytest.raises(WavesmithError, match=r"family\.yaml:2: .* limit of 2"):
        load(root)


def test_a_spec_keeps_a_parameter_of_its_own_called_variants(project):
    root = project("configs: {a: {heads: 1, variants: {select: {default: 3}}}}")
    kernel = root / "catalog/dsa/indexer/kernel.py"
    kernel.write_text(kernel.read_text().replace("    causal:", '    variants: int = param(0, doc="N.")\n    causal:'))
    assert {(cell.config.name, cell.spec.variants) for cell in load(root).cells} == {("a", 3)}


def test_a_kept_plan_sees_tuned_yaml_come_change_and_go(project):
    root = project(FAMILY)
    file = root / "catalog/dsa/indexer/tuned.yaml"

    def measured():
        cells = load(root, plans=root / "plans").cells
        return {str(cell).partition(":")[2]: cell.tuned[0][1]["m"] for cell in cells if cell.tuned}

    assert measured() == {}
    for m in (33, 34):
        file.write_text(TUNED.replace("33", str(m)))
        assert measured() == {"a.found gfx942 llvm22": m} | {f"ab gfx942 llvm{n}": 1 for n in (20, 22, 23)}
    file.unlink()
    assert measured() == {}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("variants:", "format: 2\nother: 1\nvariants:", "1: format 2 is not"),
        ("calls:", "call:", "3: .*Did you mean 'calls'"),
        ("  a.found: {matrix", "  gone.found: {matrix", "2: .*no config 'gone' on gfx942 to vary. Remove this entry"),
        ("  a.found: {matrix", "  a: {matrix", "2: the variant's name '' must be"),
        ("  a.found: {matrix", "  a.2x: {matrix", "2: two configs are named 'a.2x'. See .*family.yaml:6"),
        ("waves_per_eu", "heads", "2: .*no tuning parameter"),
        ("    ab:", "    a.gone:", "6: .*no config or variant 'a.gone' on gfx942. Remove this entry"),
        ("  gfx942:", "  gfx950:", "5: .*no config or variant 'a.found' on gfx950"),
        ("m: 1}", "m: 1.5}", "7: 'm' must be an integer"),
        ("{device.units: 304, m: 1}", "{}", "7: a call must give at least one size"),
    ],
)
def test_a_bad_or_stale_entry_of_tuned_yaml_is_refused_at_its_line(project, old, new, said):
    root = project(FAMILY)
    (root / "catalog/dsa/indexer/tuned.yaml").write_text(TUNED.replace(old, new))
    with pytest.raises(WavesmithError, match=rf"^catalog/dsa/indexer/tuned\.yaml:{said}"):
        load(root)


def test_saving_takes_a_call_only_from_rivals_on_that_arch(project):
    root, call = project(FAMILY), {"m": 5}
    tuned.save(root, "dsa/indexer", "gfx942", [("ab", call)], {}, ["ab"])
    for arch, winner in (("gfx950", "a"), ("gfx942", "a"), ("gfx942", "a.2x")):
        tuned.save(root, "dsa/indexer", arch, [(winner, call)], {}, ["a", "a.2x"])
    measured = {(cell.config.name, cell.arch) for cell in load(root).cells if cell.tuned}
    assert measured == {("ab", "gfx942"), ("a", "gfx950"), ("a.2x", "gfx942")}


def test_a_family_that_extends_a_stock_one_keeps_its_own_measurements(tmp_path):
    (folder := tmp_path / "catalog/my/softmax").mkdir(parents=True)
    (folder / "family.yaml").write_text("extends: //norm/softmax\nconfigs: {mine: {}}")
    variants = {"mine.found": {"matrix": {"arch": ["gfx942"]}, "waves_per_eu": 2}}
    file = tuned.save(tmp_path, "my/softmax", "gfx942", [("mine.found", {"m": 5})], variants, ["mine"])
    (cell,) = load(tmp_path, ["//my/softmax:mine.found"], [], [22]).cells
    assert (file, cell.spec.waves_per_eu, cell.tuned[0][1]) == ("catalog/my/softmax/tuned.yaml", 2, {"m": 5})


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    root = toy.create(tmp_path_factory.mktemp("variants"))
    text = "matrix: {arch: [gfx942], llvm: [22]}\nconfigs:\n  two: {variants: {2x: {waves_per_eu: 2}}}\n"
    (root / "catalog/toy/scale/family.yaml").write_text(text)
    return toy.built(root).root


@pytest.fixture
def built(original, tmp_path):
    return load(shutil.copytree(original, tmp_path / "project"))


def test_a_variant_is_bundled_and_opened_by_its_label(built):
    write_bundle(built.root / "build", [cell.manifest_path for cell in built.cells], built.root / "all.zip")
    library, on = wavesmith.open(built.root / "all.zip"), {"arch": "gfx942", "device": "simulator"}
    assert library.labels() == ["//toy/scale:two"]
    assert library.kernel("//toy/scale:two", **on).manifest.spec["waves_per_eu"] == 0
    assert library.kernel("//toy/scale:two.2x", **on).manifest.spec["waves_per_eu"] == 2


def test_a_variant_has_its_own_golden(built):
    goldens.bless(built, lambda *_: True)
    variant = built.cells[1]
    variant.llvm_path.write_text(variant.llvm_path.read_text() + "; changed\n")
    verdicts = {check.label: settle(check, built.root).status for check in goldens.plan(built, lambda *_: True)}
    assert (verdicts["//toy/scale:two"], verdicts["//toy/scale:two.2x"]) == ("passed", "failed")


def test_a_variant_that_is_gone_is_pruned(built):
    prune(built)
    assert built.cells[1].manifest_path.exists()
    toy.edit(built.root, "family.yaml", "2x:", "other:")
    prune(load(built.root))
    assert [folder.name for folder in (built.root / "build/toy/scale").iterdir()] == ["two"]


def test_a_sample_simulates_a_variant_at_fewer_shapes(built):
    jobs = {check.label: check.work for check in tiers.simulator(built, False, 0) if isinstance(check.work, Job)}
    assert [job.settings["shapes"] for job in jobs.values()] == [None, 2]


def test_the_reference_lists_variants_apart_from_the_cells(built):
    cells, _, variants = family_page(built, built.families[0]).partition("## Variants")
    assert "2x" not in cells and "| `two` | gfx942 | `2x` |" in variants


def test_measured_calls_reach_the_manifest_and_its_signature_alone(built):
    def chain():
        return steps(load(built.root).cells[1], built.matrix.toolchain(22))

    before, file = chain(), built.root / "catalog/toy/scale/tuned.yaml"
    file.write_text("calls:\n  gfx942:\n    two.2x:\n    - {device.units: 304, rows: 3}\n")
    assert [old.settings == new.settings for old, new in zip(before, chain(), strict=True)] == [True] * 3 + [False]
    chain()[-1].run(toy.POOL, built.root.joinpath)
    assert json.loads(built.cells[1].manifest_path.read_bytes())["tuned"] == [{"device.units": 304, "rows": 3}]
    toy.edit(built.root, "tuned.yaml", "rows", "m")
    with pytest.raises(WavesmithError, match=r"tuned\.yaml:4: the kernel has no size 'm'"):
        chain()[-1].run(toy.POOL, built.root.joinpath)
