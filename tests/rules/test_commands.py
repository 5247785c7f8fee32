import dataclasses
import json

import pytest

import wavesmith
from wavesmith.cli import init
from wavesmith.errors import WavesmithError
from wavesmith_rules.commands import COMMANDS, OPTIONS
from wavesmith_rules.request import parse


@pytest.mark.parametrize(
    ("words", "settings", "says"),
    [
        (["qurey"], [], "Did you mean 'query'?"),
        (["full"], [], "Did you mean 'full="),
        (["toy/box"], [], "Did you mean '//toy/box'?"),
        (["asm"], [], "asm needs a label"),
        ([], [("ARCH", "gfx942")], "Did you mean 'arch'?"),
        ([], [("arch", "")], "Write arch=NAME,..."),
        ([], [("arch", "gfx942"), ("arch", "gfx950")], "given twice"),
        (["query"], [("format", "xml")], "Write format=text|json."),
        ([], [("format", "json")], "It goes with: query."),
    ],
)
def test_a_mistyped_command_line_is_refused_with_a_suggestion(original, words, settings, says):
    with pytest.raises(WavesmithError) as caught:
        parse(original.root, words, settings, 1, COMMANDS, OPTIONS)
    assert says in str(caught.value)


def test_a_choice_of_no_cell_is_an_error(original):
    assert "no cell matches" in original.scons("goldens", "arch=rdna", status=2)


def test_query_lists_cells_with_reasons_and_builds_nothing(fresh):
    fresh.edit("llvm: [22]", "llvm: [20, 22]")
    assert fresh.scons("query", "//toy/box:two", "arch=sm_90a").splitlines() == [
        "//toy/box:two  sm_90a   llvm20  left out: sm_90a is built by LLVM 22 alone",
        "//toy/box:two  sm_90a   llvm22",
    ]
    cells = json.loads(fresh.scons("query", "format=json"))
    assert len(cells) == 8
    assert cells[0]["manifest"] == "build/toy/box/one/gfx942-llvm20.json"
    assert not fresh.outputs()


def test_help_names_every_command_even_when_the_yaml_is_broken(fresh):
    fresh.add("[")
    text = fresh.scons("-h")
    assert all(f"  {name}" in text for name in (*COMMANDS, *OPTIONS))


def test_a_dry_run_changes_nothing_and_clean_removes_only_the_chosen(original, built):
    built.edit("one: {}", "one: {block: 2048}")
    assert "trace //toy/box:one gfx942" in built.scons("-n", "-q", status=1)
    assert built.outputs() == original.outputs()
    built.scons("-c", "//toy/box:one")
    assert {name.split("/")[2] for name in built.outputs()} == {"two"}


def test_lint_fails_on_a_stale_schema_and_on_a_finding(fresh):
    assert "run 'scons schema'" in fresh.scons("lint", status=1)
    (fresh.root / "pyproject.toml").write_text("[tool.ruff.lint]\nselect = ['F']\n")
    fresh.add("import json", "catalog/toy/box/kernel.py")
    output = fresh.scons("schema", "lint", status=1)
    assert "schemas        passed" in output
    assert "ruff check     FAILED" in output


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "SConstruct").write_text("mine")
    with pytest.raises(WavesmithError, match="exists already"):
        init(tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("SConstruct", "mine")]


def test_a_project_builds_and_bundles_stock_configs_with_its_own(built):
    (built.root / "catalog/norm/softmax").mkdir(parents=True)
    built.add("extends: //norm/softmax\nconfigs:\n  mine: {length: 4096}", "catalog/norm/softmax/family.yaml")
    stock = ["//examples/print_values:default", "//norm/softmax:bf16_4096"]
    said = built.scons("bundle", "//...", *stock, "arch=gfx942", "llvm=22")
    assert "family.yaml:3: note: //norm/softmax:mine starts from" in said and "'like: bf16'" in said
    labels = [*stock, "//norm/softmax:mine", "//toy/box:one", "//toy/box:two"]
    assert wavesmith.open(built.root / "dist/kernels.zip").labels() == labels
    assert "note" not in built.scons("arch=gfx942", "llvm=22")
    assert wavesmith.open(built.root / "build").labels() == labels


@pytest.mark.parametrize(("card", "arch"), [("gfx1100", "gfx1100"), ("gfx1152", "gfx11-generic")])
def test_a_command_for_the_gpu_here_builds_its_own_arch_or_else_the_generic_one(original, card, arch):
    commands = {"bench": dataclasses.replace(COMMANDS["bench"], arch=lambda: card)}
    assert parse(original.root, ["bench"], [], 1, commands, OPTIONS)[1].archs == (arch,)
