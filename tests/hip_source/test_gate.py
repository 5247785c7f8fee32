"""The HIP tier and `scons hip`, on small projects."""

import pytest

from docs.pages import blocks
from gates import toy
from wavesmith.build.steps import steps
from wavesmith.catalog import load
from wavesmith.errors import WavesmithError
from wavesmith.gates import hip
from wavesmith.gates.checks import Job, settle
from wavesmith.hip import file
from wavesmith_rules.commands import COMMANDS, OPTIONS
from wavesmith_rules.request import parse


class Here:
    """Runs a step in this process."""

    def run_in(self, root, files, function, *arguments):
        return function(root, *arguments)


def traced(root, *narrowing):
    catalog = load(root, *narrowing)
    for cell in {(cell.label, cell.arch): cell for cell in catalog.cells}.values():
        steps(cell, catalog.matrix.toolchain(cell.flavor))[0].run(Here(), root.joinpath)
    return catalog


def outcome(root, label, arch, full=False):
    (check,) = hip.plan(traced(root, [label], [arch]), full, 0)
    return settle(check, root)


def write(root, *words, **settings):
    named, request = parse(root, ["hip", *words], list(settings.items()), 1, COMMANDS, OPTIONS)
    return named["hip"].run(request)


@pytest.fixture
def root(tmp_path):
    toy.create(tmp_path)
    toy.edit(tmp_path, "family.yaml", "gfx942, gfx1250", "gfx90a, gfx942, gfx1100, gfx1201, gfx1250")
    return tmp_path


def test_a_bare_run_takes_one_config_on_two_archs_and_labels_take_all(root):
    catalog = traced(root)
    bare, full = (list(hip.plan(catalog, each, 0)) for each in (False, True))
    assert [(check.arch, check.shapes) for check in bare if check.work != hip.SAMPLED_OUT] in (
        [("gfx942", 1), ("gfx1201", 1)],
        [("gfx1201", 1), ("gfx942", 1)],
    )
    assert len(full) == len(bare) == 10 and all(isinstance(c.work, Job) and not c.shapes for c in full)


def test_a_pass_is_cached_and_gfx1250_is_only_compiled(root):
    assert outcome(root, "//toy/scale:two", "gfx1100", full=True).status == "passed"
    assert outcome(root, "//toy/scale:two", "gfx1100", full=True).status == "cached"
    (note,) = outcome(root, "//toy/scale:two", "gfx1250").notes
    assert note.startswith("HIP source for gfx1250 was compiled and not run: its clang is version 22")


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("* 2.0f", "* 2.5f", "y["),
        ("grid0[] = {rows,", "grid0[] = {rows + 1,", "the host function and the launcher disagree"),
        ("x_stride0.value", "y_stride0.value + 1", "the host function and the launcher disagree"),
        ("rows.within(0,", "rows.within(99,", "the host function refuses a call that the launcher takes: rows must"),
        ("u32 rows", "u33 rows", "unknown type name 'u33'"),
    ],
)
def test_a_fault_in_the_file_fails_the_gate(root, monkeypatch, old, new, says):
    def faulty(*arguments):
        source = file.write_source(*arguments)
        assert old in source
        return source.replace(old, new)

    monkeypatch.setattr("wavesmith.build.hip.write_source", faulty)
    found = outcome(root, "//toy/scale:two", "gfx942")
    assert found.status == "failed" and says in found.detail


def test_the_command_writes_one_file_for_each_config_and_amd_arch(root):
    traced(root, ["//toy/scale:two"])
    write(root, "//toy/scale:two", arch="gfx942,sm_90a", out="vendored")
    (path,) = (root / "vendored").rglob("*.*")
    assert path == root / "vendored/toy/scale/two/gfx942.hip"
    assert (
        "  // catalog/toy/scale/kernel.py:19: for column in t.loop(t.thread_id(), columns, 64):\n" in path.read_text()
    )
    with pytest.raises(WavesmithError, match="no chosen cell is for one"):
        write(root, "//toy/scale:two", arch="sm_90a")


def test_a_projects_own_op_needs_a_text_only_for_hip_source(tmp_path):
    for block in blocks("docs/extending.md"):
        if block.action == "file":
            (tmp_path / block.argument).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / block.argument).write_text(block.text)
    assert outcome(tmp_path, "//demo/dots", "gfx942").status == "passed"
    ops, ir = tmp_path / "catalog/demo/ops.py", tmp_path / "build/demo/dots/default/gfx942.ir"
    declared, before = ops.read_text(), ir.read_text()

    ops.write_text("\n".join(line for line in declared.splitlines() if "hip=" not in line))
    found = outcome(tmp_path, "//demo/dots", "gfx942")
    assert found.status == "not run" and 'hip={"amdgcn": "__builtin_amdgcn_sdot4({0}, {1}, {2})"}' in found.detail
    assert ir.read_text() == before
    with pytest.raises(
        WavesmithError, match=r"dots/kernel\.py:\d+: catalog\.demo\.ops\.dot4 has no HIP text for gfx942"
    ):
        write(tmp_path, "//demo/dots", arch="gfx942")

    ops.write_text(declared.replace("{2}, false", "{3}, false"))
    with pytest.raises(WavesmithError, match=r"ops\.py:10: a HIP text is a C\+\+ expression of \{0\} to \{2\}"):
        traced(tmp_path)
