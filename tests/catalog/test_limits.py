"""What many configs have in common costs once, and what is past a limit is refused before it is worked through."""

import pytest

from wavesmith.catalog import document, family, load
from wavesmith.errors import WavesmithError

MEGABYTE = "x" * 2**20
EACH = f"each: {{heads: {list(range(1, 513))}}}"
LONG_LIST = list(range(20_000))


@pytest.mark.parametrize(
    "text",
    [
        f"tune: {{window: {LONG_LIST}}}\nconfigs:\n  h{{heads}}: {{doc: {MEGABYTE}, {EACH}}}",
        f"configs:\n  h{{heads}}: {{doc: {MEGABYTE}, tune: {{window: {LONG_LIST}}}, {EACH}}}",
    ],
    ids=["family", "config"],
)
def test_a_long_tune_list_and_a_long_doc_are_checked_and_kept_once(project, monkeypatch, text):
    root, checked, check = project(text), [], family.check
    monkeypatch.setattr(family, "check", lambda *arguments: checked.append(check(*arguments)))
    for _ in ("planned", "kept"):
        catalog = load(root, plans=root / "plans")
        assert (catalog.cells[-1].tune, catalog.configs[-1].doc) == ({"window": LONG_LIST}, MEGABYTE)
    assert len(checked) == 20_000 + 512 + 1
    assert (root / "plans/dsa/indexer.kept").stat().st_size < 3 * 2**20


def test_text_that_aliases_or_each_repeat_past_the_limit_is_refused(project):
    root = project(f"doc: &long {MEGABYTE}\nconfigs:\n" + "".join(f"  c{n}: {{doc: *long}}\n" for n in range(99)))
    with pytest.raises(WavesmithError, match=r"family\.yaml:33: .* limit of 33,554,432 characters"):
        load(root)
    project(f"configs:\n  h{{heads}}: {{name: {MEGABYTE}, {EACH}}}")
    kernel = root / "catalog/dsa/indexer/kernel.py"
    kernel.write_text(kernel.read_text().replace("    causal:", '    name: str = param("", doc="Name.")\n    causal:'))
    with pytest.raises(WavesmithError, match=r"family\.yaml:2: //dsa/indexer:h6: .* limit of 33,554,432 characters"):
        load(root)


def test_reading_stops_at_the_node_that_passes_the_limit(monkeypatch):
    monkeypatch.setattr(document, "MOST_NODES", 10)
    with pytest.raises(WavesmithError, match=r"file:10: .* limit of 10 YAML nodes"):
        document.parse(b"- 1\n" * 99 + b"- [never closed", "file")


def test_an_integer_too_long_to_write_is_refused_as_a_change_too(project):
    cell = load(project("configs: {a: {heads: 1}}")).cells[0]
    for name in ("heads", "eps", "dtype"):
        with pytest.raises(WavesmithError, match="not an integer of 16,610 bits"):
            cell.vary({name: 10**5000}, "big")


def test_an_odd_space_inside_text_is_text(project):
    assert load(project("doc: 16\xa0heads,\xa0or\tmore\nconfigs: {a: {heads: 1}}")).families[0].doc[2] == "\xa0"
