"""Options of the GEMMs and of routing that no stock config has, and what the families of a mixture do together."""

from types import SimpleNamespace

import numpy as np
import pytest

import wavesmith
from building import built
from wavesmith.catalog import load, load_module
from wavesmith.dtypes import numpy_dtype
from wavesmith.errors import WavesmithError
from wavesmith.gates.numerics import run_cases
from wavesmith.gates.testing import build, sparse
from wavesmith.runtime.devices import open_device

BF16 = numpy_dtype("bf16")
SWIGLU, CLAMPED = {"activation": "silu", "gated": "halves"}, {"activation": "clamped_silu", "gated": "interleaved"}


@pytest.mark.parametrize(
    ("label", "arch", "changes"),
    [
        ("//gemm/dense:bf16", "gfx1100", {**CLAMPED, "bias": True, "residual": True, "f32_output": True}),
        ("//gemm/dense:bf16_split_k", "gfx942", {**SWIGLU, "bias": True, "residual": True}),
        ("//gemm/dense:bf16_b_transposed", "gfx950", {**SWIGLU, "batched": True, "residual": True}),
        ("//gemm/scaled:i8_row", "gfx942", SWIGLU),
        ("//gemm/weight_only:bf16_int4_g128_decode", "gfx942", SWIGLU),
        ("//gemm/weight_only:bf16_mxfp4_decode", "sm_90a", CLAMPED),
        ("//gemm/grouped:bf16_int4_g32_swiglu", "gfx1201", {"dtype": "f16", "group": 128, "zeros": True}),
        ("//gemm/grouped:bf16_swiglu", "gfx942", {"bias": True, "permute": True}),
        ("//moe/route:softmax", "gfx942", {"normalize": False, "dtype": "bf16", "most_experts": 64}),
        ("//moe/route:sigmoid", "gfx1201", {"normalize": False, "bias": False, "most_groups": 1}),
    ],
)
def test_options_combine(label, arch, changes):
    assert run_cases(build(label, arch, **changes), 2, 0) == "2 shapes"


@pytest.mark.parametrize(
    ("label", "changes", "cause"),
    [
        ("//gemm/dense:bf16", {"activation": "clamped_silu"}, "needs `gated`"),
        ("//gemm/grouped:bf16", {"zeros": True}, "only with int4"),
        ("//gemm/grouped:bf16_mxfp4_bias", {"group": 128}, "a group of 32"),
        ("//moe/route:softmax", {"bias": True}, "needs sigmoid scoring"),
        ("//moe/route:softmax", {"experts": 8}, "both experts and chosen"),
    ],
)
def test_options_that_do_not_combine_are_refused(label, changes, cause):
    with pytest.raises(WavesmithError, match=cause):
        build(label, "gfx942", **changes)


def route(logits, bias, chosen, **scalars):
    tokens, count = logits.shape
    weights, (experts, slots) = np.empty((tokens, chosen), np.float32), np.empty((2, tokens, chosen), np.int32)
    rows = np.empty(count + 1, np.int32), np.empty(tokens * chosen, np.int32)
    build("//moe/route:sigmoid", "gfx942", "emulator").kernel(logits, weights, experts, *rows, slots, bias, **scalars)
    return weights, experts


def test_a_group_is_judged_by_its_best_two_and_a_bias_leaves_the_weights_alone():
    logits, bias = np.float32([[9, -9, -9, 0, 0, 1]]), np.float32([0, 0, 0, 0, 0.3, 0])
    weights, experts = route(logits, bias, 2, groups=2, scale=2.0)
    scores = 1 / (1 + np.exp([0, -1]))
    assert experts.tolist() == [[4, 5]]
    assert np.allclose(weights, 2 * scores / scores.sum())


@pytest.mark.parametrize(
    ("count", "scalars", "cause"),
    [
        (12, {"groups": 5}, "must divide"),
        (12, {"groups": 2, "chosen_groups": 3}, "from 1 to groups"),
        (12, {"groups": 4}, "more experts than its chosen groups"),
        (256, {"groups": 2}, "each of 2 to 64"),
        (3, {}, "more experts than there are"),
    ],
)
def test_groups_that_cannot_be_routed_are_refused(count, scalars, cause):
    with pytest.raises(WavesmithError, match=cause):
        route(np.zeros((1, count), np.float32), np.zeros(count, np.float32), 4, **scalars)


def test_experts_on_another_gpu_add_nothing():
    experts, weights = np.int32([[1, -1], [-1, 2], [1, 0]]), np.float32([[2, np.nan], [1, 1], [1, 4]])
    starts, sources, slots = np.empty(3, np.int32), np.empty(6, np.int32), np.empty((3, 2), np.int32)
    x, matrices = np.repeat([[1], [2], [3]], 8, 1).astype(BF16), np.stack([np.eye(8), 10 * np.eye(8)]).astype(BF16)
    rows, y = np.full((6, 8), np.nan, BF16), np.empty((3, 8), BF16)
    build("//moe/sort:i32", "gfx942").kernel(experts, starts, sources, slots)
    build("//gemm/grouped:bf16_gather", "gfx942").kernel(x, matrices, rows, starts, sources)
    build("//moe/combine:bf16", "gfx942").kernel(rows, weights, slots, y)
    assert y.tolist() == [[20] * 8, [0] * 8, [42] * 8]


def test_the_references_activations_hold_far_below_zero():
    reference = load_module(load(".", ["//gemm/grouped:bf16"]).cells[0].family, "reference").checking
    sums, clamp = np.array([[-40.0, 2.0]]), {"alpha": 1.0, "beta": 1.0, "limit": 7.0}
    for options, up in ((SWIGLU, 2), (CLAMPED, 3)):
        got = reference.activated(SimpleNamespace(**options), sums, clamp)
        assert got.item() == pytest.approx(-40 * np.exp(-40) * up, rel=1e-12, abs=0)
    assert reference.ACTIVATIONS["gelu"](-8.0) == pytest.approx(-3.1078e-21, rel=1e-3, abs=0)


@pytest.fixture(scope="module")
def router(tmp_path_factory):
    labels = ["//moe/route:mixtral", "//moe/route:qwen3_moe", "//moe/route:softmax"]
    folder = built(tmp_path_factory.mktemp("built"), labels, ["sm_90a"])
    device = open_device("simulator").with_units(132)
    return wavesmith.open(folder).family("//moe/route", arch="sm_90a", device=device, normalize=True)


@pytest.mark.parametrize(
    ("tokens", "count", "chosen", "config"),
    [(16, 8, 2, "mixtral"), (8192, 8, 2, "softmax"), (16, 128, 8, "softmax"), (8192, 128, 8, "softmax")],
)
def test_fixed_counts_are_picked_only_for_few_tokens_and_experts(router, tokens, count, chosen, config):
    floats = [sparse(shape, "f32") for shape in ((tokens, count), (tokens, chosen))]
    integers = [
        sparse(shape, "i32") for shape in ((tokens, chosen), (count + 1,), (tokens * chosen,), (tokens, chosen))
    ]
    assert router.choose(*floats, *integers).manifest.label.startswith(f"//moe/route:{config}")
