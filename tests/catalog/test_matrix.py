import pytest

from wavesmith.catalog import load
from wavesmith.errors import WavesmithError
from wavesmith.targets import ARCHS


def with_matrix(root, text):
    (root / "catalog").mkdir(exist_ok=True)
    (root / "catalog/matrix.yaml").write_text(text)
    return root


def test_every_arch_is_in_the_groups_of_its_model_and_gets_its_stock_tuning(tmp_path):
    catalog = load(with_matrix(tmp_path, f"archs: [{', '.join(ARCHS)}]"), ["//attention/decode"], ["rdna"], [22])
    values = {arch: {c.label: c.values for c in catalog.cells if c.arch == arch} for arch in ARCHS}
    assert values["gfx1100"]["//attention/decode:d128"] != values["gfx1201"]["//attention/decode:d128"]
    for name, arch in ARCHS.items():
        if arch.like:
            assert all((name in group) == (arch.like in group) for group in catalog.matrix.groups.values())
            listed = values[arch.like].items()
            assert values[name] == {label: own for label, own in listed if "." not in label or "generic" not in name}


@pytest.mark.parametrize(
    ("branches", "heads"),
    [
        ("gfx1100: 1, rdna: 2", 1),
        ("gfx1100: 1, gfx1102: 2", 2),
        ("gfx1100: 1, small: 2, rdna: 3", 2),
        ("large: 1, default: 2", 1),
        ("gfx1151: 1, default: 2", 2),
    ],
)
def test_select_takes_an_arch_for_its_model_unless_a_branch_tells_them_apart(project, branches, heads):
    root = project(f"configs: {{a: {{heads: {{select: {{{branches}}}}}}}}}")
    with_matrix(root, "archs: [gfx1102]\ngroups: {small: [gfx1102, gfx1103], large: [gfx1100]}")
    assert {cell.values["heads"] for cell in load(root).cells} == {heads}


def test_a_project_can_give_the_generic_targets_variants(project):
    root = project("configs: {a: {heads: 1, variants: {b: {waves_per_eu: 2}}}}")
    for text, names in (("", ["a"]), ("no_variants: []", ["a", "a.b"])):
        catalog = load(with_matrix(root, text), [], ["gfx11-generic"], plans=root / "plans")
        assert [(cell.config.name, cell.flavor) for cell in catalog.cells] == [(name, 22) for name in names]


def test_a_flavor_on_request_has_cells_only_when_it_is_named(project):
    root = with_matrix(project("configs: {a: {heads: 1}}"), "archs: [gfx942, sm_90a]")
    bare = load(root)
    assert {cell.flavor for cell in (*bare.cells, *bare.left_out)} == {20, 22, 23}
    assert list(map(str, load(root, flavors=[24]).cells)) == ["//dsa/indexer:a gfx942 llvm24"]
    with_matrix(root, "archs: [gfx942]\nllvm: {24: {}}")
    assert [cell.flavor for cell in load(root).cells] == [24]


def test_a_flavor_cannot_be_both_usual_and_on_request(project):
    root = with_matrix(project("configs: {a: {heads: 1}}"), "on_request:\n  22: {}")
    with pytest.raises(WavesmithError, match=r"matrix\.yaml:2: LLVM 22 is under 'llvm' too"):
        load(root)
