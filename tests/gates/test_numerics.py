"""What a reference can say, and what its author is told when it is wrong."""

import shutil

import pytest

from gates import toy
from wavesmith.catalog import load
from wavesmith.errors import WavesmithError
from wavesmith.gates import tiers
from wavesmith.gates.checks import Job, settle

WANT = 'args["x"] * spec.factor'


def outcome(root, tier=tiers.simulator, seed=0):
    (check,) = tier(load(root, ["//toy/scale:two"], ["gfx942"], [22]), True, seed)
    return settle(check, root)


def add(root, code):
    toy.edit(root, "reference.py", "def reference", f"{code}\ndef reference")


def test_a_pass_is_cached_until_the_reference_or_the_seed_changes(root):
    assert [outcome(root).status, outcome(root).status, outcome(root, seed=1).status] == ["passed", "cached", "passed"]
    add(root, "from .helper import SHIFT")
    toy.edit(root, "reference.py", WANT, f"{WANT} + SHIFT")
    for shift, status in ((0, "passed"), (0, "cached"), (1, "failed")):
        (root / "catalog/toy/scale/helper.py").write_text(f"SHIFT = {shift}")
        assert outcome(root).status == status


@pytest.mark.parametrize("tier", [tiers.simulator, tiers.emulator])
def test_a_job_needs_only_its_own_files(root, tmp_path, tier):
    (check,) = tier(load(root, ["//toy/scale:two"], ["gfx942"], [22]), False, 0)
    for name, data in check.work.read(root).items():
        (tmp_path / "away" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "away" / name).write_bytes(data)
    shutil.rmtree(root)
    assert "shape" in check.work.run(tmp_path / "away")


@pytest.mark.parametrize(
    ("want", "hooks", "said"),
    [
        (f"{WANT} + (np.arange(args['columns']) == 64)", "", "at rows=1 columns=65: y[0, 64] is "),
        (f"{WANT} * np.nan", "def compare(*_): return True", "and the reference gives nan"),
        (f"np.ma.masked_less({WANT}, 0)", "", "was written, and the reference says that it is left alone"),
        (f"({WANT}).T", "", "reference() must give a dict with 'y', of the shape"),
        ("args['z']", "", "catalog/toy/scale/reference.py:6: KeyError: 'z'"),
        (WANT, "def inputs(*_): return {'xx': 1}", "'xx', which is no input of this config. Did you mean 'x'?"),
        (WANT, "def inputs(*_): return {'x': np.ones(2)}", "inputs() gives x the shape (2,)"),
        (WANT, "def compare(spec, name, got, want, args): return got[name] < 0", "elements are wrong"),
        (WANT, "def printed(*_): return 'hello\\n'", "'hello\\n' was not printed"),
        (f"{WANT} + 0.1", "def tolerance(*_): return 0.05", "within 0.05"),
        (f"{WANT} + 0.1", "def tolerance(*_): return 0.2", None),
        ("2 * np.full(args['shapes']['y'], np.float32(0.1))", "def inputs(*_): return {'x': 0.1}", None),
    ],
)
def test_a_reference_and_its_hooks_decide(root, want, hooks, said):
    toy.edit(root, "reference.py", WANT, want)
    add(root, hooks)
    found = outcome(root)
    assert found.status == ("failed" if said else "passed"), found.detail
    assert (said or "") in found.detail


def test_a_family_with_no_reference_fails(root):
    (root / "catalog/toy/scale/reference.py").unlink()
    assert "has no reference.py" in outcome(root).detail


def test_the_emulator_names_the_archs_that_it_cannot_run(root):
    checks = list(tiers.emulator(load(root), True, 0))
    assert {check.arch for check in checks if isinstance(check.work, Job)} == {"gfx942", "gfx1250"}
    assert sum(len(check.flavors) for check in checks) == 8


def test_identical_code_is_emulated_once(root):
    for suffix in ("hsaco", "json"):
        shutil.copy(*(root / f"build/toy/scale/two/gfx942-llvm{flavor}.{suffix}" for flavor in (20, 22)))
    assert [check.flavors for check in tiers.emulator(load(root, ["//toy/scale:two"], ["gfx942"]), True, 0)] == [
        (20, 22)
    ]


def test_a_sample_covers_every_config_arch_and_flavor(root):
    catalog = load(root)
    simulated, emulated = (
        [check for check in tier(catalog, False, 0) if isinstance(check.work, Job)]
        for tier in (tiers.simulator, tiers.emulator)
    )
    assert {check.label for check in simulated} == {config.label for config in catalog.configs}
    assert {check.arch for check in simulated} == {cell.arch for cell in catalog.cells}
    assert len(simulated) <= 4
    assert {check.label for check in emulated} == {config.label for config in catalog.configs}
    assert {flavor for check in emulated for flavor in check.flavors} == {20, 22, 23}


def test_require_gpu_fails_when_nothing_can_run_on_one(root):
    with pytest.raises(WavesmithError, match="require=gpu was given, and no"):
        list(tiers.gpu(load(root, [], ["gfx1250"]), True, 0))
