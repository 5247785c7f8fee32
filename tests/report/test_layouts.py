"""`scons layout`, and the page whose pictures it draws."""

import re
from xml.etree import ElementTree

import pytest

from docs.pages import ROOT, blocks, prose
from wavesmith.errors import WavesmithError
from wavesmith.report.layouts import Drawing, as_svg, as_text, of_instruction
from wavesmith.report.layouts.drawing import Grid
from wavesmith.report.layouts.pictures import of_layout, summary
from wavesmith.targets.layout import Layout, steps
from wavesmith.targets.matrix import MATRIX_INSTRUCTIONS
from wavesmith_rules.commands import COMMANDS, OPTIONS
from wavesmith_rules.request import parse

PAGE, KERNEL = "docs/layouts.md", "catalog/demo/residual/kernel.py"
REMEDIES = re.findall(r"(?m)^\| `(.*?)` \| `(.*?)` \|", prose(PAGE).partition("## A mismatch")[2])


@pytest.fixture
def scons(tmp_path, capsys):
    """Runs a command line in a project that has the page's files, and gives its status and its output."""
    for block in blocks(PAGE):
        if block.action == "file":
            (tmp_path / block.argument).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / block.argument).write_text(block.text)

    def scons(line):
        words = [word for word in line.split() if "=" not in word]
        settings = [word.split("=") for word in line.split() if "=" in word]
        named, request = parse(tmp_path, words, settings, 1, COMMANDS, OPTIONS)
        return named["layout"].run(request), "".join(capsys.readouterr())

    return scons


def test_the_page_s_pictures_and_outputs_are_current(scons, tmp_path):
    printed = ""
    for block in blocks(PAGE):
        if block.language == "sh":
            line, forgiven, _ = block.text.removeprefix("./sconsw").partition("||")
            status, printed = scons(line)
            assert status == (2 if forgiven else 0), printed
        elif block.language == "text":
            assert block.text == printed, f"{PAGE}:{block.line} should be:\n{printed}"
    pictures = re.findall(r"!\[.*?\]\((.*?)\)", prose(PAGE))
    assert len(pictures) == 3
    for name in pictures:
        fresh = tmp_path / "docs" / name
        assert (ROOT / "docs" / name).read_text() == fresh.read_text(), f"copy {fresh} over docs/{name}"


@pytest.mark.parametrize("remedy", range(2))
def test_each_remedy_on_the_page_mends_the_kernel_on_each_of_its_archs(scons, tmp_path, remedy):
    (tmp_path / KERNEL).write_text((tmp_path / KERNEL).read_text().replace(*REMEDIES[remedy]))
    status, printed = scons("layout //demo/residual")
    assert status == 0, printed
    first = re.findall(r"(total|residual) +layout (\d)", printed)[:2]
    assert first == [("total", "1"), ("residual", str(1 + remedy))]


def test_a_config_that_its_arch_cannot_take_is_refused_at_its_line(scons, tmp_path):
    (tmp_path / KERNEL).with_name("family.yaml").write_text("configs: {small: {}}")
    status, printed = scons("layout //demo/residual arch=sm_90a")
    assert status == 2
    assert "catalog/demo/residual/family.yaml:1: //demo/residual:small cannot share" in printed


def check_pictures(layout):
    """Against the layout's own account of where each thread's registers lie."""
    holders = {"waves": {}, "lanes": {}}
    for thread, start in enumerate(layout.thread_coordinates):
        for step in layout.register_coordinates:
            at = (start[0] ^ step[0], start[1] ^ step[1])
            holders["waves"].setdefault(at, thread >> len(layout.lanes))
            holders["lanes"].setdefault(at, thread % (1 << len(layout.lanes)))
    grids = [part for part in of_layout(layout) if isinstance(part, Grid)]
    assert len(grids) == 1 + any(map(any, layout.waves))
    for grid in grids:
        for (row, column), holder in holders[re.search("waves|lanes", grid.caption.lower())[0]].items():
            boxes = grid.numbers[row // grid.box[0] % len(grid.numbers)]
            assert boxes[column // grid.box[1] % len(boxes)] == holder, (layout, row, column)


def test_every_instruction_s_pictures_agree_with_its_record():
    operands = (each for r in MATRIX_INSTRUCTIONS.values() for each in (r.a, r.b, r.c, r.scales) if each)
    for layout in {operand.layout for operand in operands if not operand.shared}:
        check_pictures(layout)
    assert "b[n, k], bf16: 24 × 16, read from shared" in as_text(of_instruction("wgmma_64x24x16_bf16_shared"))
    assert of_instruction("mfma_scale_16x16x128_f4e2m1")[3].title.startswith("scales[m or n, k // 32], f8e8m0: 16 × 4")


def test_copies_partial_reductions_and_long_rows_are_named():
    column = Layout((16, 1), (), (*steps(0, 1, 8), (0, 0), (0, 0)), ((0, 0), (8, 0)))
    check_pictures(column)
    assert summary(column) == "16 × 1, 1 element a thread, each in 8 threads"
    assert summary(Layout((1, 64), (), steps(1, 2, 64))).endswith("a partial reduction")
    *_, grid = of_layout(Layout((1, 1 << 20), steps(1, 64, 1 << 20), steps(1, 1, 64)))
    assert grid.caption == "Lanes of every 1 × 64, in boxes of 1 × 1, the first 1 × 32:"


def test_a_title_stays_text_in_a_picture():
    picture = ElementTree.fromstring(as_svg([Drawing("<a> & b", ())]))
    assert "<a> & b" in picture.itertext()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "takes a label or an instruction"),
        ("//demo/residual instruction=x", "takes a label or an instruction"),
        ("instruction=mfma_16x16x16_bf61", "no instruction 'mfma_16x16x16_bf61'. Did you mean 'mfma_16x16x16_bf16'?"),
        ("//demo/residual arch=gfx942 tile=totl", "no variable 'totl' holds a tile. Did you mean 'total'?"),
        ("//demo/residual arch=gfx942 tile=later", "The trace stopped at " + KERNEL),
        ("//demo/residual arch=gfx1250 llvm=20", "no cell matches"),
        ("//demo/residual out=tiles.svg", "writes out=FILE.svg"),
        ("instruction=mfma_16x16x16_bf16 out=" + KERNEL, "writes out=FILE.svg"),
    ],
)
def test_a_bad_request_says_what_to_write(scons, line, message):
    with pytest.raises(WavesmithError, match=re.escape(message)):
        scons(f"layout {line}")
