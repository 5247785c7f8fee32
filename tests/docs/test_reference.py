"""The manual leaves nothing unexplained, and its generated parts show what they should."""

import re
import runpy

from docs.pages import PAGES, ROOT, prose
from wavesmith import tile
from wavesmith.catalog import load
from wavesmith.report.family_pages import family_page
from wavesmith.report.tile_page import tile_page


def rows(text):
    return [re.split(r" (?<!\\)\| ", line[2:-2]) for line in text.splitlines() if line.startswith("| ")]


def test_every_name_of_the_tile_layer_has_a_line():
    found = {
        re.match(r"`(?:@|with |for … in )?([\w.]+)", row[0])[1]: row[1] for row in rows(tile_page()) if row[0][0] == "`"
    }
    assert set(tile.__all__) <= found.keys()
    assert {"SharedTile.load", "SharedTile.store", "Accumulator.mma", "TileVar.assign", "f4e2m1"} <= found.keys()
    assert [name for name, meaning in found.items() if not meaning.strip()] == []


def test_the_tile_reference_shows_which_verbs_open_a_block():
    text = tile_page()
    for form in ("`with when(", "`with Product.resident(", "`for … in pipeline(", "`for … in loop(", "`@launch("):
        assert form in text
    assert "`with barrier" not in text


def test_a_familys_page_gives_its_configs_values_and_its_limits():
    catalog = load(ROOT)
    family = next(each for each in catalog.families if each.name == "gemm/mx")
    found = rows(family_page(catalog, family))
    computes, tuning = next(row[1:] for row in found if row[0].startswith("`mxfp4`") and len(row) == 3)
    assert "f4e2m1" in computes
    assert "tile: {m: " in tuning
    assert any(row[0] == "`k` must be a multiple of 32" for row in found)


def test_the_readmes_chart_shows_the_current_figures():
    script = runpy.run_path(ROOT / "docs/speed_chart.py")
    assert script["chart"]() == script["CHART"].read_text(), "run 'python docs/speed_chart.py'"


def test_no_page_speaks_a_private_language():
    private = re.compile(
        r"\b(tensor copy engine|(?<!round )(?<!round-)trips?|teams?|flavors?|straight (in)?to)\b", re.I
    )
    found = {page: private.findall(re.sub(r"`[^`\n]*`|\]\([^)]*\)", "", prose(page))) for page in PAGES}
    assert {page: words for page, words in found.items() if words} == {}
