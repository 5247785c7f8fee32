"""The microscaling formats in torch, for the benchmarks. Scales, and pairs of fp4 values, are uint8."""

import functools
import math
from typing import Any

import torch

from wavesmith.dtypes import TYPES

_FP4 = (0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0)


@functools.cache
def _fp4(device: Any) -> Any:
    return torch.tensor([*_FP4, *(-size for size in _FP4)], device=device)


def _powers(codes: Any) -> Any:
    return (codes.int() << 23).view(torch.float32)


def quantize(x: Any, dtype: str, rounding: str = "floor") -> tuple[Any, Any]:
    """The elements and the scales of a finite matrix."""
    largest, blocks = TYPES[dtype].largest, x.float().unflatten(1, (-1, 32))
    peaks = blocks.abs().amax(2, keepdim=True)
    codes = ((peaks.view(torch.int32) >> 23) - int(math.log2(largest))).clamp(min=0)
    if rounding == "up":
        codes += peaks * _powers(254 - codes) > largest
    values, scales = (blocks * _powers(254 - codes)).clamp(-largest, largest).flatten(1), codes[..., 0].byte()
    if dtype != "f4e2m1":
        return values.to(getattr(torch, TYPES[dtype].numpy)), scales
    sizes, nibbles = values.abs(), 8 * values.signbit().byte()
    for code in range(1, 8):
        middle = (_FP4[code - 1] + _FP4[code]) / 2
        nibbles += sizes > middle if code % 2 else sizes >= middle  # A tie goes to the even code.
    return nibbles[:, ::2] | nibbles[:, 1::2] << 4, scales


def dequantize(elements: Any, scales: Any) -> Any:
    """As bf16."""
    if elements.dtype == torch.uint8:
        elements = _fp4(elements.device)[torch.stack([elements & 15, elements >> 4], 2).flatten(1).int()]
    return (elements.float().unflatten(1, (-1, 32)) * _powers(scales)[..., None]).flatten(1).bfloat16()
