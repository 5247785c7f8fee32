import subprocess
import sys
from pathlib import Path

import pytest

import wavesmith
from wavesmith.catalog import load, load_module
from wavesmith.catalog.modules import STOCK_ROOT
from wavesmith.errors import WavesmithError

FAMILY = """\
matrix: {arch: [cdna, gfx1151, gfx1250, sm_90a]}
defaults:
  tile: {m: {select: {cdna: 16, gfx950: 32, default: 48}}}
tune: {head_dim: {select: {sm_90a: [64, 128], default: [32]}}}
configs:
  plain: {heads: 64, eps: 1e-6, window: null}
  narrow: {heads: 4, tile: {n: 8}, matrix: {arch: cdna, llvm: [22]}, prefer: {select: {gfx942: 2, default: 1}}}
  h{heads}_{dtype}: {each: {heads: [16, 32], dtype: [bf16, fp8]}}
"""


def cell(root, config, arch):
    (found,) = load(root, [f"//dsa/indexer:{config}"], [arch], [22]).cells
    return found


def test_each_makes_the_product_with_derived_names(project):
    names = [config.name for config in load(project(FAMILY)).configs]
    assert names == ["plain", "narrow", "h16_bf16", "h16_fp8", "h32_bf16", "h32_fp8"]


def test_each_reaches_into_nested_parameters(project):
    root = project("configs:\n  t{tile.m}x{tile.n}: {heads: 1, each: {tile.m: [16, 32], tile: [{n: 8}]}}")
    assert vars(cell(root, "t32x8", "gfx942").spec.tile) == {"m": 32, "n": 8}


@pytest.mark.parametrize(("arch", "rows"), [("gfx942", 16), ("gfx950", 32), ("sm_90a", 48)])
def test_an_arch_wins_over_its_group_and_a_group_over_default(project, arch, rows):
    assert cell(project(FAMILY), "plain", arch).spec.tile.m == rows


def test_a_group_wins_over_one_that_holds_it(project):
    root = project("configs: {a: {heads: {select: {cdna: 1, fp8: 2, default: 3}}}}")
    assert [cell(root, "a", arch).spec.heads for arch in ("gfx90a", "gfx942")] == [1, 2]


def test_a_select_can_set_several_parameters_at_once(project):
    root = project("configs: {a: {heads: 1, select: {sm_90a: {heads: 2, causal: true}, default: {}}}}")
    assert [(s.heads, s.causal) for s in (cell(root, "a", arch).spec for arch in ("gfx942", "sm_90a"))] == [
        (1, False),
        (2, True),
    ]


def test_mappings_merge_key_by_key_over_defaults(project):
    assert vars(cell(project(FAMILY), "narrow", "gfx950").spec.tile) == {"m": 32, "n": 8}


def test_scalars_follow_the_core_schema(project):
    spec = cell(project(FAMILY), "plain", "gfx942").spec
    assert (spec.eps, spec.window) == (1e-6, None)
    spec = cell(project("configs: {a: {heads: 010, eps: 2, head_dim: 0x40, causal: True}}"), "a", "gfx942").spec
    assert (spec.heads, repr(spec.eps), spec.head_dim, spec.causal) == (10, "2.0", 64, True)


def test_a_config_narrows_the_matrix(project):
    cells = load(project(FAMILY), ["//dsa/indexer:narrow"]).cells
    assert [(c.arch, c.flavor, c.prefer) for c in cells] == [("gfx90a", 22, 1), ("gfx942", 22, 2), ("gfx950", 22, 1)]


def test_cells_that_cannot_exist_are_left_out_with_the_reason(project):
    reasons = {(c.arch, c.flavor): c.left_out for c in load(project(FAMILY), ["//dsa/indexer:h16_fp8"]).left_out}
    assert reasons["gfx1151", 22] == "no fp8"
    assert reasons["gfx1250", 22].startswith("gfx1250 needs LLVM 23 or later, because earlier ones miscompile it (")
    assert reasons["gfx1250", 20] == reasons["gfx1250", 22]
    assert reasons["sm_90a", 23] == "sm_90a is built by LLVM 22 alone"
    assert ("gfx942", 20) not in reasons


def test_labels_choose_a_config_a_family_or_a_group(project):
    project("configs: {x: {heads: 1}}", "dsa/topk")
    project("configs: {y: {heads: 1}}", "gemm/dense")
    root = project("configs: {a: {heads: 1}, b: {heads: 1}}")

    def names(*labels):
        return "".join(config.name for config in load(root, labels).configs)

    assert (names("//dsa/indexer:b"), names("//dsa/indexer"), names("//dsa/..."), names("//...")) == (
        "b",
        "ab",
        "abx",
        "abxy",
    )
    assert names("//gemm/dense", "//dsa/indexer:a", "//dsa/indexer:a") == "ay"


def test_a_label_reads_no_other_family(project):
    project("broken: [", "gemm/dense")
    assert load(project(FAMILY), ["//dsa/indexer"]).cells


@pytest.mark.parametrize("encode", [lambda t: t.replace("\n", "\r\n").encode(), lambda t: t.encode("utf-8-sig")])
def test_windows_files_read_the_same(project, encode):
    want = [(str(c), c.values, c.where) for c in load(project(FAMILY)).cells]
    assert [(str(c), c.values, c.where) for c in load(project(encode(FAMILY))).cells] == want


def test_anchors_and_merge_keys_work_and_own_keys_win(project):
    root = project("configs:\n  a: &a {heads: 2, head_dim: 16}\n  b: {heads: 4, <<: *a}\n  c: *a\n")
    assert (cell(root, "b", "gfx942").spec.heads, cell(root, "b", "gfx942").spec.head_dim) == (4, 16)
    assert cell(root, "c", "gfx942").where == "catalog/dsa/indexer/family.yaml:4"


def test_a_cell_varies_over_its_tuning_space(project):
    base = cell(project(FAMILY), "plain", "sm_90a")
    assert base.tune == {"head_dim": [64, 128]}
    varied = base.vary({"tile": {"n": 4}}, "trial")
    assert (varied.label, vars(varied.spec.tile), varied.spec.heads) == ("//dsa/indexer:trial", {"m": 48, "n": 4}, 64)
    with pytest.raises(WavesmithError, match="16 does not divide"):
        base.vary({"tile": {"m": 4}}, "trial")


def test_a_kept_plan_is_loaded_without_the_family_code_and_follows_every_edit(project):
    root = project("configs: {a: {heads: 1}}")
    kernel, shared = root / "catalog/dsa/indexer/kernel.py", root / "catalog/dsa/common.py"
    shared.write_text("DEPTH = 16\n")
    kernel.write_text("from ..common import DEPTH\n" + kernel.read_text().replace("param(128", "param(DEPTH"))

    def values():
        return load(root, plans=root / "plans").cells[0].values

    assert values()["head_dim"] == 16
    script = "import sys, pathlib; from wavesmith.catalog import load; root = pathlib.Path(sys.argv[1]); "
    script += "assert load(root, plans=root / 'plans').cells; assert not {'catalog', 'numpy'} & sys.modules.keys()"
    subprocess.run([sys.executable, "-c", script, root], check=True, cwd=Path(wavesmith.__file__).parents[1])
    shared.write_text("DEPTH = 32\n")
    assert values()["head_dim"] == 32
    (root / "catalog/dsa/indexer/family.yaml").write_text("configs: {a: {heads: 2}}")
    assert values()["heads"] == 2
    plan = root / "plans/dsa/indexer.kept"
    plan.write_text(plan.read_text().replace('"heads": 2', '"heads": 3'))
    assert values()["heads"] == 2


def test_a_missing_module_is_named(project):
    with pytest.raises(WavesmithError, match=r"//dsa/indexer has no reference\.py"):
        load_module(load(project(FAMILY)).families[0], "reference")


def test_a_kept_plan_notices_a_module_that_appears(project):
    root = project("configs: {a: {heads: 1}}")
    assert len(load(root, plans=root / "plans").families[0].sources) == 1
    (root / "catalog/dsa/__init__.py").touch()
    assert "catalog/dsa/__init__.py" in load(root, plans=root / "plans").families[0].sources


def test_a_project_adds_configs_to_a_stock_family_on_its_own_archs(tmp_path):
    (tmp_path / "catalog/mine/scores").mkdir(parents=True)
    (tmp_path / "catalog/matrix.yaml").write_text("archs: [gfx942]\nllvm: {22: {wheel: llvmlite}}\n")
    yaml = tmp_path / "catalog/mine/scores/family.yaml"
    yaml.write_text("extends: //dsa/indexer\nconfigs:\n  ours: {heads: 16}\n  other: {matrix: {arch: rdna}}\n")
    (ours,) = load(tmp_path).cells
    assert (str(ours), ours.spec.heads, ours.spec.head_dim) == ("//mine/scores:ours gfx942 llvm22", 16, 128)
    assert ours.family.folder == STOCK_ROOT / "catalog/dsa/indexer"
    yaml.write_text("extends: //dsa/indexr\nconfigs: {ours: {}}\n")
    with pytest.raises(WavesmithError, match=r"family\.yaml:1: .* Did you mean '//dsa/indexer'"):
        load(tmp_path)
