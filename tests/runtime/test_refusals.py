"""A call that no config takes is told the nearest config, its reason, and the YAML of one that would take it."""

import functools
import shutil

import pytest

import declared
from runtime.made import ROOT
from wavesmith import WavesmithError
from wavesmith.gates.testing import build
from wavesmith.runtime import Family

stock = functools.cache(lambda label: declared.kernels(ROOT, label, "gfx942"))


def refusal(label, tensors, only=None, **spec):
    with pytest.raises(WavesmithError) as caught:
        kernels = [kernel for kernel in stock(label) if only is None or kernel.manifest.config in only]
        Family(label, kernels, spec).choose(*declared.stand_ins(*tensors))
    return str(caught.value).splitlines()


def extended(root, label, line):
    (folder := root / "catalog" / label[2:]).mkdir(parents=True)
    (folder / "family.yaml").write_text(f"extends: {label}\nconfigs:\n{line}\n")
    return root


def heads(length, dtype="bf16", count=4):
    return [(dtype, (1, 5, 2, length))] * count


def product(k, dtype="bf16"):
    return [(dtype, shape) for shape in ((8, k), (16, k), (8, 16))]


PREFILL, SOME = "//attention/prefill", ("causal_d64", "causal_d128", "causal_d256", "causal_d128_lse", "full_d128")


def test_the_advice_builds_and_takes_the_call(tmp_path):
    lines = refusal(PREFILL, heads(176), SOME, mask="causal")
    assert lines == [
        "//attention/prefill: no config for gfx942 takes these arguments.",
        "  The nearest is causal_d256: q has shape [1, 5, 2, 176], "
        "and must be [batch, Sq, heads, 256] = [1, 5, 2, 256].",
        "  To build one, add this under 'configs' in the family's YAML:",
        "    mine: {like: causal_d256, head_dim: 176}",
    ]
    subject = build(f"{PREFILL}:mine", "gfx942", root=extended(tmp_path, PREFILL, lines[-1]))
    assert subject.kernel.plan(*declared.stand_ins(*heads(176))).launches


ROUTED = [("f32", (3, 32)), ("f32", (3, 2)), ("i32", (3, 2)), ("i32", (33,)), ("i32", (6,)), ("i32", (3, 2))]


@pytest.mark.parametrize(
    ("label", "tensors", "only", "spec", "advice"),
    [
        (PREFILL, heads(176), None, {}, "head_dim: 176"),
        (PREFILL, heads(176, count=3), None, {"mask": "causal"}, "head_dim: 176"),
        (PREFILL, heads(48, "f16"), ("causal_d64",), {"mask": "causal"}, "like: causal_d64, head_dim: 48, dtype: f16"),
        (PREFILL, heads(176), SOME, {"mask": "causal", "head_dim": 176}, "like: causal_d256, head_dim: 176"),
        ("//gemm/dense", product(9, "f16"), ("f16_aligned", "bf16"), {}, "dtype: f16, align: 1"),
        ("//norm/rmsnorm", [("bf16", s) for s in ((2, 512), (512,), (2, 512))], ("bf16_4096",), {}, "length: 512"),
        ("//dsa/topk", [("f32", (2, 999)), ("i32", (2, 256)), ("i32", (2,))], None, {}, "k: 256"),
    ],
)
def test_a_config_that_follows_the_advice_takes_the_call(tmp_path, label, tensors, only, spec, advice):
    lines = refusal(label, tensors, only, **spec)
    assert len(lines) <= 4 and advice in lines[-1], lines
    family = declared.family(extended(tmp_path, label, lines[-1]), label, **spec)
    assert family.choose(*declared.stand_ins(*tensors)).manifest.config == "mine"


def test_an_extent_that_is_one_more_than_a_parameter_follows_it(tmp_path):
    shutil.unpack_archive(ROOT / "tests/released/format1/catalog.tar.gz", tmp_path)  # Its counts of experts are fixed.
    with pytest.raises(WavesmithError, match=r"mine: {like: \w+, experts: 32"):
        declared.family(tmp_path, "//moe/route", normalize=True).choose(*declared.stand_ins(*ROUTED))


def test_what_must_be_named_is_part_of_the_advice():
    assert refusal(PREFILL, heads(176), ("causal_d128",))[2].endswith("and pass mask='causal' to family():")


@pytest.mark.parametrize(
    ("label", "tensors", "last"),
    [
        (PREFILL, heads(512), "The family's head_dim must be at most 256, so no config can have 512."),
        (PREFILL, heads(128, "f32"), "so no config can have 'f32'."),
        (PREFILL, heads(128, count=1), "and was given 1."),
        (PREFILL, [("bf16", (1, 5, count, 128)) for count in (7, 2, 2, 7)], "(heads is 7, kv_heads is 2)."),
        ("//gemm/dense", [*product(32)[:2], ("bf16", (8, 17))], "c has shape [8, 17], and must be [m, n] = [8, 16]."),
    ],
)
def test_no_config_is_advised_where_none_would_help(label, tensors, last):
    lines = refusal(label, tensors)
    assert len(lines) <= 3 and lines[-1].endswith(last), lines
