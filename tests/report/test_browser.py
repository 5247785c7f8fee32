"""The report, used with a mouse and a keyboard."""

import itertools
import json

import pytest

from report.browser import Browser
from report.project import ESTIMATE, MARKUP, cell_named
from wavesmith.build.line_table import source_lines
from wavesmith.build.listing import as_text
from wavesmith.report import texts
from wavesmith.report.page import gather, render
from wavesmith.targets import ARCHS

pytestmark = pytest.mark.system
NAMES, FOCUS = ".grid tbody th", "document.activeElement"
PANE = "document.querySelector('pre.shown')"
TWO = "//toy/scale:two,gfx942,22"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    browser = Browser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


@pytest.fixture
def show(gathered, browser, tmp_path):
    """Opens a page. Every test also holds that it throws nothing, and fetches nothing."""
    path = tmp_path / "report.html"

    def show(fragment="", data=gathered, **size):
        path.write_text(render(data))
        browser.open(path, fragment, **size)
        return browser

    yield show
    assert not browser.seen("Runtime.exceptionThrown") + browser.seen("Log.entryAdded")
    assert {sent["request"]["url"] for sent in browser.seen("Network.requestWillBeSent")} == {path.as_uri()}


@pytest.fixture(scope="module")
def large(gathered):
    """6,600 cells, none of them folded away: 20 families of 15 configs on every arch."""
    config = gathered["families"][0]["configs"][0]
    archs = [arch for arch in ARCHS if arch != "sm_90a"][:7]
    cells = [config["cells"][0] | {"arch": a, "flavor": f} for a, f in itertools.product(archs, (20, 22, 23))]
    configs = [config | {"name": f"bf16_{n}", "cells": [*cells, config["cells"][-1]], "leftOut": []} for n in range(15)]
    labels = [f"//{group}/family{n}" for group in ("gemm", "norm") for n in range(10)]
    families = [{"label": label, "doc": "", "faults": [], "configs": configs} for label in labels]
    return gathered | {"archs": [*archs, "sm_90a"], "families": families}


def button(cell):
    return f'[id="{cell}"]'


def tab(page, name):
    page.click(f"dialog button[value={name}]")
    return page.wait_for(f"{PANE}.textContent")


def test_each_gate_counts_its_passes_and_failures_and_text_stays_text(show):
    page = show()
    assert page.texts("#gates b") == ["1 failed", "Not run", "Not run", "2 passed", "2 failed", *["Not run"] * 3]
    assert page.texts("#gates p")[4] == "4 passed, 2 failed, 5 not run"
    assert page.texts("article > p") == [MARKUP]
    assert page.evaluate("document.images.length") == 0


def test_a_failed_gate_says_what_failed_and_one_that_did_not_run_says_why(show):
    page, wrong = show(), button("//toy/scale:wrong,gfx942,22")
    marks = page.evaluate(f"[...document.querySelector({wrong!r}).children].map(mark => mark.className)")
    assert marks == ["passed", "none", "none", "failed", "none", "none", "none"]
    page.click(wrong)
    _, _, _, simulator, emulator, _, _ = page.texts("dialog[open] .facts table:first-child td")
    assert simulator.startswith("failed: ")
    assert "y[" in simulator
    assert emulator.startswith("not run: ")
    assert "'scons numerics tier=emulator //toy/scale:wrong arch=gfx942 llvm=22'" in emulator


def test_the_address_holds_the_cell_tab_view_and_filter(show):
    def state():
        pressed = page.texts("nav [aria-pressed=true], dialog[open] [aria-pressed=true]")
        return page.evaluate("document.querySelector('#filter').value"), *pressed, len(page.texts(NAMES))

    page = show()
    page.fill("#filter", "t")
    page.fill("#filter", "two gfx942")
    page.click("[value=lds_bytes]")
    page.click(button(TWO))
    assembly = tab(page, "asm")
    assert page.evaluate("location.hash") == f"#filter=two+gfx942&view=lds_bytes&cell={TWO}&tab=asm"
    page.load("Page.reload")
    assert state() == ("two gfx942", "All", "LDS", "Assembly", 1)
    assert page.wait_for(f"{PANE}.textContent") == assembly
    page.back()
    assert state() == ("two gfx942", "All", "LDS", 1)
    assert page.evaluate(f"{FOCUS}.id") == TWO
    page.back()
    assert state() == ("two gfx942", "All", "Gates", 1)
    page.back()
    assert state() == ("", "All", "Gates", 4)


def test_closing_a_linked_cell_leaves_the_grid_at_that_cell(show, large):
    cell = "//norm/family7:bf16_9,sm_90a,22"
    data = large | {"texts": {cell.split(",")[0]: large["texts"]["//toy/scale:one"]}}
    page = show(f"#cell={cell}", data, width=640)
    page.press("Escape")
    page.wait_for("!location.hash")
    assert page.evaluate(f"{FOCUS}.id") == cell
    assert page.in_view(FOCUS)


def test_an_address_from_another_report_gives_a_message_and_the_grid(show):
    page = show("#cell=//gone/away:x,gfx942,22&view=constructor&show=%")
    assert page.texts("#message") == ["This report has no cell //gone/away:x,gfx942,22. "]
    assert page.texts("[aria-pressed=true]") == ["All", "Gates"]


@pytest.mark.parametrize("width", [640, 1500])
def test_names_and_headers_stay_while_the_grid_scrolls(show, large, width):
    page = show(data=large, width=width, height=420)
    card = "document.querySelectorAll('article')[3]"
    last = f"{card}.querySelector('tbody').lastChild"
    corner = f"{last}.querySelector('td:last-child button')"
    for _ in range(2):  # The first scroll goes by the stated height of the cards that are off screen.
        page.evaluate(f"{corner}.scrollIntoView({{block: 'end', inline: 'end'}})")
        page.settle()
    assert page.evaluate(f"{card}.getBoundingClientRect().top") < 0
    assert (page.evaluate("scrollX") > 500) == (width == 640)
    heads = (f"{card}.querySelector('h2')", f"{card}.querySelector('thead tr').lastChild")
    for element in (*heads, f"{last}.firstChild", corner, "$('filter')"):
        assert page.in_view(element), element


def test_lds_has_its_unit_and_a_change_between_llvm_versions_is_marked(show):
    page = show("#view=lds_bytes&filter=:two")
    assert page.texts(".cell") == ["32 B", "32 KiB", "32 B", "32 B"]
    assert page.texts(".grid .changed") == ["32 KiB"]


def test_every_dash_says_why_to_the_keyboard(show, gathered):
    family = gathered["families"][0]
    few = family["configs"][-1] | {"leftOut": [["sm_90a", 22, "it needs MFMA"]]}
    page, said = show(data=gathered | {"families": [family | {"configs": [family["configs"][0], few]}]}), []
    page.evaluate("$('//toy/scale:one,sm_90a,22').focus()")
    for _ in range(4):
        page.press("Tab")
        said += page.texts("#status")
        assert page.evaluate(f"{FOCUS}.ariaLabel") == said[-1]
    assert [line.partition(" is left out: ")[2] for line in said] == [
        "its matrix omits LLVM 20 (catalog/toy/scale/family.yaml:9)",
        "",
        "its matrix omits gfx1250 (catalog/toy/scale/family.yaml:9)",
        "it needs MFMA",
    ]


def test_arrows_move_in_the_grid_and_the_focus_stays_in_view(show, large):
    page = show(data=large, width=640, height=420)
    page.evaluate("$('//gemm/family0:bf16_0,gfx90a,20').focus()")
    for keys, cell in (
        (["ArrowLeft", "ArrowUp"], "family0:bf16_0,gfx90a,20"),
        (["ArrowRight", *["ArrowDown"] * 16], "family1:bf16_1,gfx90a,22"),
        (["End", "PageDown"], "family2:bf16_0,sm_90a,22"),
        (["ArrowLeft"] * 18, "family2:bf16_0,gfx942,20"),
        (["ArrowUp"] * 12, "family1:bf16_3,gfx942,20"),
        (["End", "Tab"], "family1:bf16_4,gfx90a,20"),
        (["PageUp", "PageUp", "Home"], "family0:bf16_0,gfx90a,20"),
    ):
        page.press(*keys)
        assert page.evaluate(f"{FOCUS}.id") == f"//gemm/{cell}"
        assert page.in_view(FOCUS), cell
        assert page.evaluate(f"getComputedStyle({FOCUS}).outlineWidth") == "2px"


def test_the_filter_takes_words_labels_and_archs(show, large):
    page = show(data=large)
    for text, families, rows, cells in (
        ("gfx950", 20, 300, 900),
        ("gemm bf16", 10, 150, 3300),
        ("//gemm/...", 10, 150, 3300),
        ("//gemm/family1 //norm/family2:bf16_3 arch=cdna llvm=22", 2, 16, 48),
        ("FAMILY3 bf16_14 gfx11 sm_90a", 2, 2, 14),
    ):
        page.fill("#filter", text)
        counts = [page.evaluate(f"document.querySelectorAll({each!r}).length") for each in ("article", NAMES, ".cell")]
        assert (counts, page.texts("#message")) == ([families, rows, cells], [""]), text


def test_a_filter_that_matches_nothing_says_so(show):
    page = show()
    for text, message in (
        ("gfx950", "No column matches “gfx950”. This report has gfx942 (LLVM 20, 22), gfx1250 (LLVM 23), sm_90a"),
        (MARKUP, f"No config matches “{MARKUP}”."),
        ("scael gfx942", "No config matches “scael gfx942”. Did you mean scale gfx942?"),
    ):
        page.fill("#filter", text)
        assert page.texts("#message")[0].startswith(message)
    page.click("#message button")
    assert len(page.texts(NAMES)) == 4


def test_failed_and_changed_cells_can_be_singled_out(show):
    page = show("#view=lds_bytes")
    page.click("[value=failed]")
    assert (page.texts(NAMES), len(page.texts(".cell:not(.faint)"))) == (["two", "wrong"], 3)
    page.click("[value=changed]")
    assert page.texts(".cell:not(.faint)") == ["32 KiB"]
    page.fill("#filter", "sm_90a")
    assert page.texts("#message") == ["No cell that matches “sm_90a” has changed."]


def test_variants_fold_into_one_row_unless_they_failed(show, gathered):
    family = gathered["families"][0]
    one, two, *_ = family["configs"]
    configs = [one, one | {"name": "one.sound"}, two | {"name": "one.failed"}]
    page = show(data=gathered | {"families": [family | {"configs": configs}]})
    assert page.texts(NAMES) == ["one", "2 variants", "one.failed"]
    page.evaluate("$('//toy/scale:one,gfx942,22').focus()")
    page.press("ArrowDown", "Enter", "ArrowDown")
    assert page.texts(NAMES) == ["one", "2 variants", "one.sound", "one.failed"]
    assert page.evaluate(f"{FOCUS}.id") == "//toy/scale:one.sound,gfx942,22"
    assert "1 config · 2 variants" in page.texts("#totals")[0]


@pytest.mark.parametrize("name", ["one gfx942 llvm22", "one sm_90a llvm22"])
def test_a_cell_s_listings_are_those_of_the_build_and_of_scons_asm(show, catalog, name):
    cell = cell_named(catalog, name)
    page = show(f"#cell={cell.label},{cell.arch},22")
    assert tab(page, "ir") == cell.ir_path.read_text()
    assert tab(page, "llvm") == cell.llvm_path.read_text()
    assert json.loads(tab(page, "spec")) == cell.values
    table = source_lines(cell, catalog.matrix.toolchain(22))
    assert tab(page, "asm") == as_text(cell.code_path.read_bytes(), cell.arch, table, catalog.root)
    assert "y[t.block_id(0), column] = " in "".join(page.texts("pre mark"))
    assert page.evaluate("$('hint').hidden")


def test_a_listing_or_source_lines_that_are_absent_name_their_command(show, catalog, gathered, monkeypatch):
    command = "'scons report //toy/scale:two arch=gfx942 llvm=22'"
    assert command in tab(show(f"#cell={TWO}", gather(catalog, 0)), "asm")
    monkeypatch.setattr(texts, "kept_lines", lambda *_: None)
    packed = texts._whole([cell_named(catalog, "two gfx942 llvm22")], {22: None}, False)
    page = show(f"#cell={TWO}", gathered | {"texts": {"//toy/scale:two": packed}})
    assert "==== main loop" in tab(page, "asm")
    assert page.texts("#hint:not([hidden])") == [f"{command} adds the source lines."]


def test_each_tab_keeps_its_own_scroll_position_and_can_be_copied(show):
    page, tops = show(f"#cell={TWO}", height=600), {"ir": 40, "llvm": 90}
    for name, top in tops.items():
        tab(page, name)
        assert page.evaluate(f"{PANE}.scrollTop") == 0
        page.evaluate(f"{PANE}.scrollTop = {top}")
    tab(page, "asm")
    page.click("#jump")
    assert page.evaluate(f"{PANE}.scrollTop") > 100
    page.call("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
    for name, top in tops.items():
        text = tab(page, name)
        assert page.evaluate(f"{PANE}.scrollTop") == top
        page.click("#copy")
        page.wait_for("$('copy').textContent == 'Copied'")
        assert page.evaluate("navigator.clipboard.readText()") == text


def test_an_estimate_is_shown_as_it_was_printed_or_says_why_there_is_none(show):
    page = show("#view=efficiency&filter=:one")
    assert page.texts(".cell") == ["·", "80%", "·", "·"]
    assert "estimated" in page.texts("#status")[0]
    for cell, text in (
        ("gfx942,22", ESTIMATE.text),
        ("gfx942,20", "Not estimated for these inputs. 'scons cycles report //toy/scale:one arch=gfx942 llvm=20'"),
        ("sm_90a,22", "There is no estimate: "),
    ):
        page.click(button(f"//toy/scale:one,{cell}"))
        assert tab(page, "cycles").startswith(text)
        page.click("dialog header button")


def test_a_benchmark_has_a_bar_or_a_reason_for_each_contender(show):
    page = show()
    assert page.texts("h3") == ["Measured on a test's GPU"]
    assert page.texts(".benchmark span") == ["ours, LLVM 22", MARKUP, "broken"]
    assert page.texts(".benchmark :is(output, em)") == ["1 TB/s", "2 TB/s", "failed: no such op"]
    ours, peer = page.evaluate("[...document.querySelectorAll('.benchmark i')].map(bar => bar.offsetWidth)")
    assert peer == pytest.approx(2 * ours, abs=1)


def test_a_sweep_is_a_chart_of_speed_against_shape(show):
    def points(kind, axis):
        return page.evaluate(f"[...document.querySelectorAll('circle.{kind}')].map(dot => dot.{axis}.baseVal.value)")

    page = show()
    (small, middle, big), (slow, even, fast) = points("ours", "cx"), points("ours", "cy")
    assert middle - small == pytest.approx(big - middle, abs=0.01) and big > small
    assert slow - even == pytest.approx(even - fast, abs=0.01) and slow > fast
    assert points("peer", "cy") == pytest.approx([even] * 4)
    assert page.texts("circle.ours")[1] == "rows=10,columns=1: the pick, two, 2 TB/s"
    assert "3 shapes against the best peer: mean 0.91x, worst 0.50x" in page.texts(".sweep p")
    assert page.texts(".sweep .fault") == ["The pick failed, or no config fits, at 1 shape."]
    assert page.texts(".sweep option") == ["bytes moved", "rows", "columns"]
    page.evaluate("document.querySelector('.sweep select').focus()")
    page.call("Input.dispatchKeyEvent", type="char", text="c")
    first, second, third = points("ours", "cx")
    assert second < third < first


def test_a_large_catalog_is_drawn_quickly(show, large):
    """In the processor time of the page's thread, which other work on the machine does not add to."""

    def spent():
        page.settle()
        return next(m["value"] for m in page.call("Performance.getMetrics")["metrics"] if m["name"] == "ThreadTime")

    page = show("#view=vgprs", large)
    assert "6,600 cells" in page.texts("#totals")[0]
    page.call("Performance.enable")
    start = spent()
    page.click("[value=gates]")
    assert spent() - start < 1
    laid_out = "[...document.querySelectorAll('.cell')].filter(c => c.checkVisibility({contentVisibilityAuto: true}))"
    assert 0 < page.evaluate(f"{laid_out}.length") < 2000
