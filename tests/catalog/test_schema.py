import json

import jsonschema
import pytest

from wavesmith.catalog import load
from wavesmith.catalog.document import parse
from wavesmith.catalog.modules import STOCK_ROOT
from wavesmith.catalog.schema import schema, stale_schemas
from wavesmith.errors import WavesmithError


def is_valid(catalog, family, text):
    made = json.loads(json.dumps(schema(family, catalog.matrix)))
    jsonschema.Draft7Validator.check_schema(made)
    return jsonschema.Draft7Validator(made).is_valid(parse(text, "family.yaml").plain())


@pytest.mark.parametrize(
    ("config", "good"),
    [
        ("{heads: 1, window: null, eps: 1e-6, dtype: f16, causal: true}", True),
        ("{heads: {select: {cdna: 1, default: {select: {default: 2}}}}, tile: {m: {select: {default: 16}}}}", True),
        ("{select: {default: {heads: 1}}, matrix: {arch: cdna, llvm: [22]}, prefer: {rank: 2}}", True),
        ("{each: {heads: [1], tile.m: [16]}, tune: {head_dim: {select: {default: [16, 32]}}}}", True),
        ("{heads: 1}, b: {like: a}, c: {like: null, heads: 2}", True),
        ("{heads: 1}, b: {like: [a]}", False),
        ("{heads: 0}", False),
        ("{heads: '1'}", False),
        ("{heads: 1, head_dims: 1}", False),
        ("{heads: 1, head_dim: 48}", False),
        ("{heads: 1, tile: {n: 6}}", False),
        ("{heads: 1, dtype: f64}", False),
        ("{heads: 1, tile: {k: 1}}", False),
        ("{heads: {select: {cnda: 1, default: 1}}}", False),
        ("{heads: {select: {default: x}}}", False),
        ("{heads: 1, matrix: {llvm: [21]}}", False),
        ("{each: {heads: [x]}}", False),
        ("{heads: 1, tune: {head_dim: [3]}}", False),
    ],
)
def test_the_schema_and_the_loader_agree(project, config, good):
    catalog, text = load(project("configs: {a: {heads: 1}}")), f"configs: {{a: {config}}}".encode()
    assert is_valid(catalog, catalog.families[0], text) == good
    if good:
        assert load(project(text)).cells
    else:
        with pytest.raises(WavesmithError):
            load(project(text))


def test_every_stock_family_meets_its_schema():
    catalog = load(STOCK_ROOT)
    assert catalog.families
    for family in catalog.families:
        assert is_valid(catalog, family, (family.folder / "family.yaml").read_bytes()), family.label


def test_a_schema_goes_stale_with_its_spec_and_with_its_family(project):
    root = project("configs: {a: {heads: 1}}")
    ((path, data),) = stale_schemas(load(root)).items()
    path.parent.mkdir(parents=True)
    path.write_bytes(data)
    assert not stale_schemas(load(root))
    kernel = root / "catalog/dsa/indexer/kernel.py"
    kernel.write_text(kernel.read_text().replace("Heads.", "Query heads."))
    assert json.loads(stale_schemas(load(root))[path])["definitions"]["heads"]["description"] == "Query heads."
    (root / "catalog/dsa/indexer/family.yaml").unlink()
    assert stale_schemas(load(root)) == {path: None}
