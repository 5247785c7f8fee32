import pytest

from wavesmith.catalog import load
from wavesmith.catalog.modules import STOCK_ROOT
from wavesmith.errors import WavesmithError

PREFILL = "//attention/prefill"


def cells(root, *labels):
    return {(cell.config.name, cell.arch): cell for cell in load(root, labels, [], [22]).cells}


def extending(root, configs, name="attention/prefill"):
    (root / "catalog" / name).mkdir(parents=True, exist_ok=True)
    (root / "catalog/matrix.yaml").write_text("archs: [gfx942, sm_90a]\n")
    (root / "catalog" / name / "family.yaml").write_text(f"extends: {PREFILL}\nconfigs:\n  {configs}\n")
    return root


FAMILY = """
    defaults: {eps: 2}
    configs:
      last: {like: middle, tile: {n: 8}, matrix: {llvm: [22]}}
      middle: {like: h4, causal: true, each: {dtype: [f16]}}
      h{heads}:
        doc: Its own.
        prefer: {default: true}
        each: {heads: [2, 4]}
        matrix: {arch: cdna}
        tune: {head_dim: [32]}
        select: {gfx950: {tile: {m: 128, n: 64}}, default: {tile: {m: 16}}}
        variants: {select: {gfx942: {lean: {waves_per_eu: 2}}, default: {}}}
      bare: {like: last, variants: {}, matrix: {arch: [gfx942, sm_90a]}}
"""


def test_a_config_takes_values_matrix_variants_and_tune_through_a_chain(project):
    found = cells(project(FAMILY))
    assert [key for key in found if key[0].startswith(("last", "bare"))] == [
        *[("last", arch) for arch in ("gfx90a", "gfx942", "gfx950")],
        *[("last.lean", "gfx942"), ("bare", "gfx942"), ("bare", "sm_90a")],
    ]
    last = found["last", "gfx950"]
    assert last.values == found["h4", "gfx950"].values | {"causal": True, "dtype": "f16", "tile": {"m": 128, "n": 8}}
    assert found["last.lean", "gfx942"].values == found["last", "gfx942"].values | {"waves_per_eu": 2}
    assert (last.tune, last.prefer, last.config.doc) == ({"head_dim": [32]}, None, "")


@pytest.mark.parametrize(
    ("configs", "message"),
    [
        ("a: {like: a}", ":2: 'like' goes round in a circle: a -> a"),
        ("a: {like: b}\n  b: {like: c}\n  c: {like: a}", ":4: 'like' goes round in a circle: a -> b -> c -> a"),
        (
            "a: {like: bsae}\n  base: {heads: 1}",
            ":2: //dsa/indexer has no config 'bsae' to start from. Did you mean 'base'",
        ),
        ("a: {like: b.x}\n  b: {heads: 1}", ":2: 'like' takes a config, and 'b.x' is a variant. Write 'like: b'"),
        ("a: {like: [b]}", ":2: 'like' must be text, not a list"),
        ("a: {like: //gemm/dense:f16}", ":2: .* write 'extends: //gemm/dense' at the top"),
        ("a: {liek: b}", ":2: .* Did you mean 'like'"),
        ("a: {select: {default: {like: b}}}", ":2: .* belongs directly in a config"),
        ("a: {like: b}\n  b: {heads: x}", ":3: .*'heads' must be an integer"),
        ("\n  ".join(f"c{n}: {{like: c{n + 1}}}" for n in range(2000)), ":2: .* longer than the limit of 16"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_like_is_refused_at_its_line(project, configs, message):
    with pytest.raises(WavesmithError, match=f"family.yaml{message}"):
        load(project(f"configs:\n  {configs}\n"))


def test_inherited_variants_count_towards_the_limit(project):
    many = ", ".join(f"v{n}: {{}}" for n in range(100))
    root = project(
        f"configs:\n  a: {{variants: {{{many}}}}}\n  b{{heads}}: {{like: a, each: {{heads: {[*range(99)]}}}}}"
    )
    with pytest.raises(WavesmithError, match=r":3: config 'b\{heads\}' expands to 179,982 cells"):
        load(root)


def test_a_family_with_a_parameter_named_like_keeps_it(project):
    root = project("configs: {a: {heads: 1, like: true}}")
    kernel = root / "catalog/dsa/indexer/kernel.py"
    kernel.write_text(kernel.read_text().replace("causal:", "like:"))
    assert load(root).cells[0].values["like"] is True


@pytest.mark.parametrize(("name", "origin"), [("mine", ""), ("causal_d128", ""), ("mine", f"{PREFILL}:")])
def test_a_project_starts_from_a_stock_config(tmp_path, name, origin):
    found = cells(extending(tmp_path, f"{name}: {{like: {origin}causal_d128, head_dim: 96}}"))
    stock = load(STOCK_ROOT, [f"{PREFILL}:causal_d128"], ["gfx942", "sm_90a"], [22]).cells
    wanted = {(c.config.name.replace("causal_d128", name), c.arch): c.values | {"head_dim": 96} for c in stock}
    assert {key: cell.values for key, cell in found.items()} == wanted and len(wanted) > 2
    assert not any(cell.config.note for cell in found.values())


def test_a_config_that_starts_from_none_is_told_of_the_nearest(tmp_path):
    told, silenced = load(extending(tmp_path, "a: {head_dim: 256}\n  b: {head_dim: 256, like: null}")).configs
    assert "not tuned. Add 'like: causal_d256'" in told.note and not silenced.note


def test_a_project_names_stock_labels(tmp_path):
    root = extending(tmp_path, "mine: {like: null, head_dim: 64}")

    def configs(*labels):
        found = load(root, labels, plans=root / "plans").configs
        return {config.label: config.stock for config in found if not config.is_variant}

    own = {f"{PREFILL}:mine": False}
    assert configs() == configs("//...") == configs("//attention/...") == configs(PREFILL) == own
    stock = "//norm/softmax:bf16_4096", f"{PREFILL}:causal_d64"
    assert configs("//...", *stock) == own | dict.fromkeys(stock, True)
    assert "//examples/print_values:default" in configs("//examples/...")
    with pytest.raises(WavesmithError, match="Did you mean '//norm/softmax'"):
        configs("//norm/sofmax")
    with pytest.raises(WavesmithError, match="Did you mean 'causal_d64'"):
        configs(f"{PREFILL}:casual_d64")
