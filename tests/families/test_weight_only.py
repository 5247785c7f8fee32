"""//gemm/weight_only on tensors that are packed as checkpoints pack them, with no help from its reference."""

import numpy as np
import pytest

from wavesmith.dtypes import numpy_dtype
from wavesmith.gates.numerics import run_cases
from wavesmith.gates.testing import build

M, N, K = 3, 24, 384


def in_words(codes, axis):
    """Eight neighbours to an int32, the first in the lowest bits."""
    eights = np.moveaxis(codes, axis, -1).reshape(codes.shape[1 - axis], -1, 8).astype("u4")
    words = np.bitwise_or.reduce(eights << np.arange(0, 32, 4, dtype="u4"), axis=-1)
    return np.ascontiguousarray(np.moveaxis(words, -1, axis)).view("i4")


@pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
def test_int4_weights_and_zero_points_are_read_from_words(arch):
    rng = np.random.default_rng(0)
    signed, zeros = rng.integers(-8, 8, (N, K)), rng.integers(-8, 8, (N, K // 128))
    a, scales = rng.integers(-2, 3, (M, K)).astype("f2"), rng.choice([0.25, 0.5], zeros.shape).astype("f2")
    c = np.zeros((M, N), "f2")
    kernel = build("//gemm/weight_only:f16_int4_g128_zeros_decode", arch).kernel
    kernel(a, in_words(signed + 8, 1).view("u1"), c, scales, in_words(zeros + 8, 0))
    weights = (signed - zeros.repeat(128, 1)) * scales.repeat(128, 1)
    np.testing.assert_array_equal(c, (a.astype("f8") @ weights.T).astype("f2"))


@pytest.mark.parametrize("arch", ["gfx950", "sm_90a"])
def test_mxfp4_blocks_and_scales_are_read_as_bytes_and_the_bias_is_added(arch):
    rng, bf16 = np.random.default_rng(0), numpy_dtype("bf16")
    blocks, scales = rng.integers(0, 256, (N, K // 32, 16), "u1"), rng.integers(124, 129, (N, K // 32), "u1")
    a, bias, c = rng.integers(-2, 3, (M, K)).astype(bf16), np.arange(N).astype(bf16), np.zeros((M, N), bf16)
    build("//gemm/weight_only:bf16_mxfp4_decode", arch, bias=True).kernel(a, blocks.reshape(N, -1), c, scales, bias)
    values = np.outer([1, -1], [0, 0.5, 1, 1.5, 2, 3, 4, 6]).ravel()
    weights = values[np.stack([blocks & 15, blocks >> 4], -1)] * 2.0 ** (scales[..., None, None] - 127.0)
    np.testing.assert_array_equal(c, (a.astype("f8") @ weights.reshape(N, K).T + np.arange(N)).astype(bf16))


@pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
def test_a_tile_need_not_be_a_power_of_two(arch):
    subject = build("//gemm/weight_only:bf16_int4_g32", arch, tile={"m": 96, "n": 192}, zeros=True, threads=128)
    run_cases(subject, 3, 0)
