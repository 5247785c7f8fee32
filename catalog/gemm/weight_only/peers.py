"""The vendor's library on weights that were dequantised beforehand, which reads four times the bytes."""

from collections.abc import Mapping
from typing import Any

import torch

from wavesmith.bench import Problem, assert_close, empty, normal

FP4 = (0, 0.5, 1, 1.5, 2, 3, 4, 6)


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    sizes = {f"up_{m}": (m, 14336, 4096) for m in (1, 16, 64, 4096)} | {"down_16": (16, 4096, 14336)}
    return {name: dict(zip("mnk", size, strict=True)) for name, size in sizes.items()}


def _nibbles(words: Any, count: int, axis: int) -> Any:
    return torch.stack([words >> 4 * place & 15 for place in range(count)], axis + 1).flatten(axis, axis + 1).long()


def problem(spec: Any, m: int, n: int, k: int) -> Problem:
    is_mx, groups = spec.weights == "mxfp4", k // spec.group
    a, b, c = normal([m, k], spec.dtype), normal([n, k], "u4"), empty([m, n], spec.dtype)
    scales = normal([n, groups], "f8e8m0" if is_mx else spec.dtype, k**-0.5 / 4)
    zeros = normal([n // 8, 8 * groups], "u4").view(torch.int32) if spec.zeros else None
    bias = normal([n], spec.dtype) if spec.bias else None
    codes = _nibbles(b, 2, 1)
    if is_mx:
        centred = torch.tensor([*FP4, *(-each for each in FP4)], device=b.device)[codes]
    else:
        centred = codes - (8 if zeros is None else _nibbles(zeros, 8, 0).repeat_interleave(spec.group, 1))
    weights = (centred * scales.float().repeat_interleave(spec.group, 1)).to(a.dtype)
    want = a.float() @ weights.float().T + (0 if bias is None else bias.float())

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["c"], want, torch.finfo(c.dtype).eps * (1.5 * want.abs() + 1))

    args = {"a": a, "b": b, "c": c, "scales": scales, "zeros": zeros, "bias": bias}
    return Problem(
        args=args,
        check=check,
        flops=2 * m * n * k,
        bytes=sum(each.nbytes for each in args.values() if each is not None),
        precision=spec.dtype,
        peers={"torch, 16-bit weights": lambda: torch.nn.functional.linear(a, weights, bias)},
    )
