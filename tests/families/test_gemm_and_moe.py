"""What the numerics gate cannot say about the indexer, the GEMMs and a mixture of experts."""

import numpy as np
import pytest

from wavesmith.dtypes import numpy_dtype
from wavesmith.gates.testing import build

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


def test_an_occupancy_hint_that_the_lds_rules_out_still_builds():
    gemm = build("//gemm/dense:bf16", "gfx942", waves_per_eu=2, stages=2, tile={"m": 128, "n": 128, "k": 64})
    assert gemm.kernel.manifest.raw["resources"]["lds_bytes"] == 65_536
