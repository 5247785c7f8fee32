import base64
import gzip
import itertools
import json

import pytest

from gates import toy
from report.browser import Browser
from wavesmith.bench import results
from wavesmith.gates import goldens, tiers
from wavesmith.gates.checks import settle
from wavesmith.report import write_report
from wavesmith.report.page import gather, occupancy, pack, render
from wavesmith.targets import ARCHS

HOSTILE = """</script><img src=x onerror="document.title='taken'"> <!-- & {data} é"""


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    """Blessed and simulated, with one golden that then fails, and with made-up benchmark figures."""
    root = toy.create(tmp_path_factory.mktemp("report"))
    toy.edit(root, "family.yaml", "Doubles a matrix.", json.dumps(HOSTILE))
    catalog = toy.built(root)
    goldens.bless(catalog, lambda *_: True)
    manifest = root / "build/toy/scale/two/gfx942-llvm22.json"
    manifest.write_text(manifest.read_text().replace('"lds_bytes": 0', '"lds_bytes": 32768'))
    for check in tiers.simulator(catalog, True, 0):
        if check.arch == "gfx942":
            settle(check, root)
    run = {
        "gpu": "a test's GPU",
        "label": "//toy/scale:two",
        "flavor": 22,
        "shape": "4 by 4",
        "unit": "TB/s",
        "rate": 1,
    }
    results.add(
        root / results.PATH, [run | {"peers": [{"name": HOSTILE, "rate": 2}, {"name": "broken", "rate": None}]}]
    )
    return catalog


@pytest.mark.parametrize(
    ("arch", "vgprs", "lds", "threads", "waves"),
    [
        ("gfx942", 64, 0, 256, 8),
        ("gfx942", 65, 0, 256, 7),
        ("gfx942", 257, 0, 256, 1),
        ("gfx942", 32, 32768, 256, 2),
        ("gfx942", 129, 0, 512, 2),
        ("gfx1100", 96, 0, 128, 16),
        ("gfx1100", 97, 0, 128, 12),
        ("gfx1100", 32, 65536, 256, 4),
    ],
)
def test_occupancy_is_the_lesser_of_what_registers_and_lds_allow(arch, vgprs, lds, threads, waves):
    assert occupancy(ARCHS[arch], vgprs, lds, threads) == waves


def test_packed_texts_come_back_whole():
    texts = ["a\nb\na\n", "", "b\né"]
    lines, steps = json.loads(gzip.decompress(base64.b64decode(pack(texts))))
    assert ["\n".join(lines[place] for place in itertools.accumulate(each)) for each in steps] == texts


def test_listings_keep_to_their_budget_and_the_grid_stays_whole(catalog):
    one, two = gather(catalog)["families"][0]["configs"]
    configs = gather(catalog, len(one["listings"]) + len(two["listings"]) - 1)["families"][0]["configs"]
    assert configs == [one, two | {"listings": None}]


def test_a_result_is_shown_only_while_its_inputs_stand(catalog):
    def simulated():
        return sum(
            "simulator" in cell["gates"] for c in gather(catalog, 0)["families"][0]["configs"] for cell in c["cells"]
        )

    assert simulated() == 4
    toy.edit(catalog.root, "reference.py", "import numpy", "import  numpy")
    assert simulated() == 0
    toy.edit(catalog.root, "reference.py", "import  numpy", "import numpy")


def test_a_ptx_cell_has_the_figures_and_the_verdict_of_ptxas(catalog):
    (cell,) = (cell for cell in gather(catalog, 0)["families"][0]["configs"][0]["cells"] if cell["arch"] == "sm_90a")
    registers = cell["figures"].pop("vgprs")
    assert cell["figures"] == {"lds_bytes": 0, "scratch_bytes": 0, "spill_bytes": 0, "waves": 16}
    assert cell["gates"]["ptxas"] == [False, f"{registers} registers with ptxas 12.9.86"]


def test_text_from_yaml_cannot_end_the_data(catalog):
    write_report(catalog, page := catalog.root / "report.html")
    assert page.read_text().count("</script>") == 2
    assert "<img" not in page.read_text()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    browser = Browser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


@pytest.fixture
def page(catalog, browser):
    write_report(catalog, path := catalog.root / "report.html")
    browser.open(path)
    yield browser
    assert not browser.seen("Runtime.exceptionThrown") + browser.seen("Log.entryAdded")
    assert [sent["request"]["url"] for sent in browser.seen("Network.requestWillBeSent")] == [path.as_uri()]


@pytest.mark.system
def test_the_page_shows_each_gate_and_keeps_text_as_text(page):
    assert page.texts("#gates b") == ["1 failed", "Not run", "Not run", "2 passed", "4 passed", "Not run", "Not run"]
    assert len(page.texts(".grid button")) == 8
    assert page.texts("article > p") == [HOSTILE]
    assert page.evaluate("document.images.length") == 0
    assert page.texts(".benchmark span") == ["ours, LLVM 22", HOSTILE]
    ours, peer = page.evaluate("[...document.querySelectorAll('.benchmark i')].map(bar => bar.offsetWidth)")
    assert peer == pytest.approx(2 * ours, abs=1)


@pytest.mark.system
def test_variants_fold_into_one_row_unless_they_failed(catalog, browser):
    data = gather(catalog, 0)
    one, two = data["families"][0]["configs"]
    data["families"][0]["configs"] = [one, one | {"name": "one.sound"}, two | {"name": "one.failed"}]
    (path := catalog.root / "variants.html").write_text(render(data))
    browser.open(path)
    assert browser.texts(".grid tbody th") == ["one", "2 variants", "one.failed"]
    browser.click(".fold")
    assert browser.texts(".grid tbody th") == ["one", "2 variants", "one.sound", "one.failed"]
    assert "1 config · 2 variants" in browser.texts("#totals")[0]


@pytest.mark.system
def test_a_figure_that_changes_between_flavors_is_marked(page):
    page.click("#views button:nth-child(3)")
    assert page.texts(".grid .changed") == ["32"]
    page.call("Runtime.evaluate", expression="document.querySelector('#filter').focus()")
    page.call("Input.insertText", text=":ONE")
    assert page.texts(".grid tbody th") == ["one"]


@pytest.mark.system
def test_a_cell_s_code_is_a_click_away(page, catalog):
    cell = next(cell for cell in catalog.cells if str(cell) == "//toy/scale:two gfx942 llvm22")
    page.click(".grid button:has(.failed)")
    assert "lds_bytes 0 -> 32768" in page.texts("dialog[open] .facts")[0]
    shown = "document.querySelector('dialog pre').textContent"
    assert page.wait_for(shown) == cell.ir_path.read_text()
    page.click("dialog .tabs button:nth-child(2)")
    page.wait_for(f"{shown} == {json.dumps(cell.llvm_path.read_text())}")
    page.click("dialog .tabs button:nth-child(3)")
    page.wait_for(f"{shown}.includes('s_endpgm')")
    page.click("dialog header button")
    assert not page.texts("dialog[open]")
