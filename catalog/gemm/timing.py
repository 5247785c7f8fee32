"""What the benchmarks of the products share."""

from collections.abc import Callable
from random import Random
from typing import Any

import torch
from torch.nn import functional

from wavesmith.bench import log_uniform, normal

CHECKED_ROWS = 48
FP4 = (0, 0.5, 1, 1.5, 2, 3, 4, 6)
ACTIVATIONS: dict[str, Callable[[Any], Any]] = {
    "none": lambda x: x,
    "relu": functional.relu,
    "gelu": lambda x: functional.gelu(x, approximate="tanh"),
    "silu": functional.silu,
}


def draw_sizes(rng: Random, n_multiple: int = 8, k_multiple: int = 8) -> dict[str, Any]:
    m = log_uniform(rng, 1, 16384)
    return {"m": m, "n": log_uniform(rng, 128, 32768, n_multiple), "k": log_uniform(rng, 128, 32768, k_multiple)}


def some_rows(count: int) -> Any:
    """The rows that are checked: the first, the last, and others spread between."""
    return torch.linspace(0, count - 1, min(count, CHECKED_ROWS), device="cuda").round().long()


def rows_of_b(spec: Any, n: int) -> int:
    return n if spec.gated == "none" else 2 * n


def activated(spec: Any, sums: Any) -> Any:
    """With the scalars' defaults."""
    if spec.gated == "none":
        return ACTIVATIONS[spec.activation](sums)
    gate, up = sums.chunk(2, -1) if spec.gated == "halves" else (sums[..., ::2], sums[..., 1::2])
    if spec.activation != "clamped_silu":
        return ACTIVATIONS[spec.activation](gate) * up
    gate = gate.clamp(max=7)
    return gate * (1.702 * gate).sigmoid() * (up.clamp(-7, 7) + 1)


def through_gate(spec: Any, sums: Any, allowed: Any) -> Any:
    """What a result may be off by, if each sum may be off by `allowed`. No activation is steeper than 1.2."""
    if spec.gated == "none":
        return allowed
    (gate, up), (gate_off, up_off) = (
        each.chunk(2, -1) if spec.gated == "halves" else (each[..., ::2], each[..., 1::2])
        for each in (sums.abs(), allowed)
    )
    return 1.2 * gate_off * (up + up_off + 1) + gate * up_off


def four_bit_weights(spec: Any, n: int, k: int, *experts: int) -> dict[str, Any]:
    """Random b, scales and zeros, for results near 1."""
    groups = k // spec.group
    scales = normal([*experts, n, groups], "f8e8m0" if spec.weights == "mxfp4" else spec.dtype, k**-0.5 / 4)
    zeros = normal([*experts, n // 8, 8 * groups], "u4").view(torch.int32) if spec.zeros else None
    return {"b": normal([*experts, n, k], "u4"), "scales": scales, "zeros": zeros}


def _nibbles(words: Any, count: int, axis: int) -> Any:
    return torch.stack([words >> 4 * place & 15 for place in range(count)], axis + 1).flatten(axis, axis + 1).long()


def dequantised(spec: Any, b: Any, scales: Any, zeros: Any) -> Any:
    """One matrix of 4-bit weights, in f32."""
    codes = _nibbles(b, 2, 1)
    if spec.weights == "mxfp4":
        centred = torch.tensor([*FP4, *(-each for each in FP4)], device=b.device)[codes]
    else:
        centred = codes - (8 if zeros is None else _nibbles(zeros, 8, 0).repeat_interleave(spec.group, 1))
    return centred * scales.float().repeat_interleave(spec.group, 1)
