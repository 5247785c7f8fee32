"""`backward` in a family's YAML."""

import pytest

import declared
from wavesmith.catalog import load
from wavesmith.catalog.modules import STOCK_ROOT
from wavesmith.errors import WavesmithError

CALL = "{family: //dsa/indexer, tensors: {a: b}}"


@pytest.mark.parametrize(
    ("backward", "says"),
    [
        (f"{{sam: [heads], calls: [{CALL}]}}", "'backward' has no key 'sam'. Did you mean 'same'?"),
        (f"{{same: [head], calls: [{CALL}]}}", "//dsa/indexer has no parameter 'head'. Did you mean 'heads'?"),
        (f"{{needs: {{causal: 3}}, calls: [{CALL}]}}", "'causal' must be"),
        (f"{{needs: {{tile: {{m: 16}}}}, calls: [{CALL}]}}", "must be one plain value, not a mapping"),
        ("{same: [heads]}", "'backward' needs 'calls'"),
        ("{calls: [{family: //dsa/indexer}]}", "a call needs its 'family' and its 'tensors'."),
        ("{calls: [{family: //norm/backwards, tensors: {a: b}}]}", "Did you mean '//norm/backward'?"),
        ("{calls: [{family: //dsa/indexer, tensors: {a: 1}}]}", "'a' under 'tensors' must be text, not 1."),
    ],
)
def test_a_bad_backward_is_refused_at_its_line(project, backward, says):
    with pytest.raises(WavesmithError) as caught:
        load(project(f"configs: {{a: {{heads: 1}}}}\nbackward: {backward}"))
    assert str(caught.value).startswith("catalog/dsa/indexer/family.yaml:2: ") and says in str(caught.value)


def extending(root, more=""):
    (folder := root / "catalog/mine/norm").mkdir(parents=True)
    (folder / "family.yaml").write_text(f"extends: //norm/layernorm\nconfigs: {{a: {{like: null}}}}\n{more}")
    return declared.kernels(root, "//mine/norm", "gfx942")[0].manifest


def test_an_extending_family_has_the_stock_backward_unless_it_says_none(tmp_path):
    stock = declared.kernels(STOCK_ROOT, "//norm/layernorm:bf16", "gfx942")[0].manifest.backward
    assert stock.calls[0].family == "//norm/backward" and extending(tmp_path / "a").backward == stock
    assert extending(tmp_path / "b", "backward: null").backward is None


def test_a_tensor_that_the_kernel_lacks_fails_the_build(tmp_path):
    with pytest.raises(WavesmithError, match=r"family.yaml:3: .* 'gama.grad', .* Did you mean 'gamma.grad'"):
        extending(tmp_path, "backward: {calls: [{family: //norm/backward, tensors: {dgamma: gama.grad}}]}")
