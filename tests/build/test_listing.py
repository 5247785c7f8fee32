import re
from types import SimpleNamespace

import pytest

from gates import toy
from wavesmith.build import line_table, listing
from wavesmith.build.line_table import common, instructions, kept_lines, source_lines
from wavesmith.build.listing import Line, as_text, main_loops
from wavesmith_rules.showing import asm

CELLS = ["gfx942 llvm20", "gfx942 llvm22", "gfx1250 llvm23", "sm_90a llvm22"]
BODY = """\
            value = x[t.block_id(0), column]
            y[t.block_id(0), column] = t.exp2(value * 3)
"""
LOAD, STORE = (f"catalog/toy/scale/kernel.py:{line}" for line in (20, 21))


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    root = toy.create(tmp_path_factory.mktemp("listing"))
    toy.edit(root, "kernel.py", toy.KERNEL.splitlines(keepends=True)[-1], BODY)
    return toy.built(root, ["//toy/scale:two"])


def cell_of(catalog, name):
    cell = next(cell for cell in catalog.cells if str(cell).endswith(name))
    return cell, catalog.matrix.toolchain(cell.flavor)


@pytest.mark.parametrize("name", CELLS)
def test_each_instruction_has_the_line_that_it_came_from_and_nothing_shipped_changes(catalog, name, monkeypatch):
    cell, toolchain = cell_of(catalog, name)
    before = {path: path.read_bytes() for path in cell.code_path.parent.iterdir()}
    compared = []
    monkeypatch.setattr(line_table, "common", lambda *both: compared.append(both) or common(*both))
    table = source_lines(cell, toolchain)
    ((shipped, copy),) = compared
    assert shipped == copy
    lines = listing.listing(cell.code_path.read_bytes(), cell.arch)
    for pattern, source in {r"(buffer|global)_load|ld\.global": LOAD, r"v_exp|ex2|_store|st\.global": STORE}.items():
        assert {table[line.place] for line in lines if line.place and re.search(pattern, line.text)} == {source}
    assert before == {path: path.read_bytes() for path in cell.code_path.parent.iterdir()}
    assert source_lines(cell, toolchain) == table
    assert len(compared) == 1


def test_kept_lines_last_only_while_the_cell_is_unchanged(catalog):
    cell, toolchain = cell_of(catalog, CELLS[1])
    assert source_lines(cell, toolchain) == kept_lines(cell, toolchain)
    lines = cell.lines_path.read_text()
    cell.lines_path.write_text(lines.replace(":21", ":22"))
    assert kept_lines(cell, toolchain) is None
    cell.lines_path.write_text(lines)


def test_a_copy_that_differs_gives_lines_only_to_the_instructions_in_common():
    assert list(common(["a", "b", "c", "d"], ["a", "x", "y", "c", "d"])) == [(0, 0), (2, 3), (3, 4)]


@pytest.mark.parametrize("name", CELLS[:3])
def test_a_branch_names_the_label_that_stands_at_its_target(catalog, name):
    cell, _ = cell_of(catalog, name)
    code = cell.code_path.read_bytes()
    text = as_text(code, cell.arch, {}, catalog.root)
    (decoded,) = instructions(code, cell.arch).values()
    branches = [(at, int(each.split()[1])) for at, _, each in decoded if "branch" in each]
    assert branches
    for at, words in branches:
        label = re.search(rf"{at:06x}  s_c?branch\w* (\.L\d+)\n", text)[1]
        assert f"\n{label}:\n  {at + 4 + 4 * (words - 65536 * (words > 32767)):06x}  " in text
    assert all(f"{at:06x}  {each}" in text for at, _, each in decoded if "branch" not in each)


def test_asm_marks_the_main_loop_and_puts_the_source_beside_it(catalog, capsys):
    asm(SimpleNamespace(root=catalog.root, catalog=catalog))
    found = re.findall(r"==== main loop: \d+ instructions ====\n(.*?)leaving the main", capsys.readouterr().out, re.S)
    assert len(found) == len(catalog.cells)
    for loop in found:
        assert re.search(r"\S +(;|//) kernel.py:21  y\[t.block_id\(0\), column\] = t.exp2\(value \* 3\)\n", loop)
        assert not re.search("s_endpgm|s_load|ld.param", loop)


def test_ptx_gains_only_comments(catalog):
    cell, toolchain = cell_of(catalog, CELLS[3])
    text = as_text(cell.code_path.read_bytes(), cell.arch, source_lines(cell, toolchain), catalog.root)
    assert re.sub("//.*", "", text).split() == re.sub("//.*", "", cell.code_path.read_text()).split()


@pytest.mark.parametrize(
    ("program", "main"),
    [
        ("add add end", []),
        ("add add add add ?0 mfma ?5 end", [{5, 6}]),
        ("add ?0 add add ?2 end", [{2, 3, 4}]),
        ("add mfma ?1 mfma mfma add ?0 end", [{1, 2}]),  # A persistent kernel, with its last K blocks peeled.
        ("mfma add ?1 mfma ?0 end", [{0, 1, 2, 3, 4}]),  # A wait for a barrier, inside the main loop.
        ("mfma ?0 mfma ?2 end", [{0, 1}, {2, 3}]),
        ("add ?4 mfma ?6 add end add >2", [{2, 3, 6, 7}]),  # The loop's last block lies after the kernel's end.
        ("?3 add end add >1", []),  # A branch back is not always a loop.
    ],
)
def test_the_main_loop_is_the_one_that_does_the_most(program, main):
    code = [
        Line(f"v_{word}", at, int(word[1:]) if word[0] in "?>" else None, ends=word[0] in ">e")
        for at, word in enumerate(program.split())
    ]
    assert main_loops(code) == main
