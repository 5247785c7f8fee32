"""What the numerics gate cannot say about the indexer, the GEMMs and a mixture of experts."""

import numpy as np
import pytest

from wavesmith.dtypes import numpy_dtype
from wavesmith.gates.testing import build, sparse

BF16 = numpy_dtype("bf16")


def test_the_indexer_takes_its_tensors_then_the_position_then_its_sizes():
    (launch,) = build("//dsa/indexer:small", "gfx942").kernel.manifest.raw["launches"]
    names = [arg.get("name") or arg["value"] for arg in launch["args"]]
    assert names[:7] == ["q", "k", "w", "scores", "q_pos_base", "Sq", "Sk"]


@pytest.mark.parametrize("arch", ["gfx942", "gfx950", "gfx1100"])
def test_a_gemm_rounds_ties_to_even_in_machine_code(arch):
    a, b, c = np.array([[1, 2**-8], [1, 3 * 2**-8]], BF16), np.ones((1, 2), BF16), np.zeros((2, 1), BF16)
    build("//gemm/dense:bf16", arch, "emulator").kernel(a, b, c)
    assert c.astype(float).ravel().tolist() == [1.0, 1.015625]


@pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
def test_route_grouped_gemm_and_combine_make_a_layer_with_empty_experts(arch):
    rng, tokens, experts, chosen, n, k = np.random.default_rng(0), 37, 8, 2, 24, 40
    x, matrices = (rng.standard_normal(shape).astype(BF16) for shape in ((tokens, k), (experts, n, k)))
    logits = rng.standard_normal((tokens, experts), np.float32)
    logits[:, [0, 3, 4, 7]] = -np.inf
    weights, (picked, slots) = np.empty((tokens, chosen), np.float32), np.empty((2, tokens, chosen), np.int32)
    starts, sources = np.empty(experts + 1, np.int32), np.empty(tokens * chosen, np.int32)
    rows, y = np.empty((tokens * chosen, n), BF16), np.empty((tokens, n), BF16)

    build("//moe/route:mixtral", arch).kernel(logits, weights, picked, starts, sources, slots)
    build("//gemm/grouped:bf16_gather", arch).kernel(x, matrices, rows, starts, sources)
    build("//moe/combine:top2", arch).kernel(rows, weights, slots, y)

    gates = np.where(logits >= np.sort(logits)[:, [-chosen]], np.exp(logits.astype(float)), 0)
    terms = np.einsum("te,tk,enk->ten", gates / gates.sum(1, keepdims=True), x.astype(float), matrices.astype(float))
    assert np.diff(starts)[[0, 3, 4, 7]].tolist() == [0] * 4
    # Each expert's result is rounded to bf16, and then their sum.
    assert (abs(y.astype(float) - terms.sum(1)) <= 2**-7 * abs(terms).sum(1) + 1e-5).all()


def route(logits, label="//moe/route:qwen3_moe", device="simulator"):
    kernel, tokens = build(label, "gfx942", device), len(logits)
    chosen = kernel.spec.chosen
    weights, (experts, slots) = np.empty((tokens, chosen), np.float32), np.empty((2, tokens, chosen), np.int32)
    starts, sources = np.full(logits.shape[1] + 1, -7, np.int32), np.empty(tokens * chosen, np.int32)
    kernel.kernel(logits, weights, experts, starts, sources, slots)
    return weights, experts, starts, sources, slots


@pytest.mark.parametrize("device", ["simulator", "emulator"])
def test_rows_that_are_not_finite_get_distinct_experts_and_finite_weights(device):
    logits = np.full((4, 128), np.nan, np.float32)
    logits[1], logits[2, [100, 9]], logits[3], logits[3, [50, 127]] = -np.inf, 5, 1, np.inf
    weights, experts, starts, sources, slots = route(logits, device=device)
    assert experts.tolist() == [[*range(8)]] * 2 + [[9, 100, *range(6)], [50, 127, *range(6)]]
    assert weights.tolist() == [[0] * 8] * 2 + [[0.5, 0.5] + [0] * 6] * 2
    assert (sources[slots] == np.arange(4)[:, None]).all()
    assert ((starts[experts] <= slots) & (slots < starts[experts + 1])).all()


@pytest.mark.parametrize(("arch", "device"), [("gfx942", "emulator"), ("sm_90a", "simulator")])
@pytest.mark.parametrize("padding", [-1, 4, 2**31 - 1])
def test_combine_skips_a_padding_slot_and_its_weight(arch, device, padding):
    x, y = np.repeat([[np.nan], [np.nan], [3], [np.nan]], 8, 1).astype(BF16), np.full((2, 8), np.nan, BF16)
    weights, slots = np.float32([[2, np.nan], [np.inf, 1]]), np.int32([[2, padding], [padding, padding]])
    build("//moe/combine:top2", arch, device).kernel(x, weights, slots, y)
    assert y.tolist() == [[6] * 8, [0] * 8]


@pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
def test_a_layer_with_no_tokens_does_no_work(arch):
    weights, _, starts, sources, slots = route(np.empty((0, 8), np.float32), "//moe/route:mixtral")
    assert starts.tolist() == [0] * 9
    x, matrices, rows, y = (np.ones(shape, BF16) for shape in ((0, 16), (8, 24, 16), (0, 24), (0, 24)))
    assert not build("//gemm/grouped:bf16_gather", arch).kernel.run([x, matrices, rows, starts, sources], {})
    assert not build("//moe/combine:top2", arch).kernel.run([rows, weights, slots, y], {})


FAR_DEVICES = pytest.mark.parametrize(
    ("arch", "device"), [("gfx942", "simulator"), ("gfx950", "emulator"), ("sm_90a", "simulator")]
)


@FAR_DEVICES
def test_a_grouped_gemm_gathers_rows_on_each_side_of_2_and_4_gib(arch, device):
    tokens, k = 2**25 + 2, 64
    picked = [0, tokens - 1, *(2**bits + step for bits in (24, 25) for step in (-3, -2, -1, 0))]
    a, c = sparse((tokens, k), "bf16"), np.full((12, 8), np.nan, BF16)
    a[picked] = np.arange(1, 11)[:, None]
    starts, sources = np.int32([0, 12]), np.int32([*picked, tokens, -1])
    build("//gemm/grouped:bf16_gather", arch, device).kernel(a, np.ones((1, 8, k), BF16), c, starts, sources)
    assert c.tolist() == [[k * each] * 8 for each in (*range(1, 11), 0, 0)]


@FAR_DEVICES
def test_a_strided_convolution_takes_a_batch_past_4_gib(arch, device):
    conv = build("//conv/forward:resnet50_downsample", arch, device).kernel
    x, y = sparse((129, 2**21, 8), "bf16")[:, :4].reshape(129, 2, 2, 8), np.full((129, 1, 1, 8), np.nan, BF16)
    x[:, 1, 1, 0] = np.arange(129)
    tensors = [x, np.ones((8, 3, 3, 8), BF16), y, np.zeros(8, BF16)]
    conv(*tensors)
    assert conv.plan(*tensors).layouts[0].strides[0] == 2**24
    assert y[:, 0, 0].tolist() == [[image] * 8 for image in range(129)]


@pytest.mark.parametrize("config", ["resnet50_28", "resnext101_grouped", "resnet50_downsample"])
def test_a_nan_reaches_only_the_patches_and_the_group_that_hold_it(config):
    conv = build(f"//conv/forward:{config}", "gfx942", activation="none")
    (case,) = (case for case in conv.cases() if case.get("nans"))
    assert np.isnan(conv.verify(case)["y"]).any(axis=(1, 2, 3)).tolist() == [True, True, False]


def test_an_occupancy_hint_that_the_lds_rules_out_still_builds():
    gemm = build("//gemm/dense:bf16", "gfx942", waves_per_eu=2, stages=2, tile={"m": 128, "n": 128, "k": 64})
    assert gemm.kernel.manifest.raw["resources"]["lds_bytes"] == 65_536
