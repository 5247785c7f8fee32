"""The vendor's library on weights that were dequantised beforehand, which reads four times the bytes."""

from collections.abc import Mapping
from typing import Any

import torch

from catalog.gemm.timing import activated, dequantised, four_bit_weights, rows_of_b, through_gate
from wavesmith.bench import Problem, assert_close, empty, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    sizes = {f"up_{m}": (m, 14336, 4096) for m in (1, 16, 64, 4096)} | {"down_16": (16, 4096, 14336)}
    return {name: dict(zip("mnk", size, strict=True)) for name, size in sizes.items()}


def problem(spec: Any, m: int, n: int, k: int) -> Problem:
    a, c, n = normal([m, k], spec.dtype), empty([m, n], spec.dtype), rows_of_b(spec, n)
    packed, bias = four_bit_weights(spec, n, k), normal([n], spec.dtype) if spec.bias else None
    weights = dequantised(spec, **packed).to(a.dtype)
    sums = a.float() @ weights.float().T + (0 if bias is None else bias.float())
    want, allowed = activated(spec, sums), through_gate(spec, sums, torch.finfo(c.dtype).eps * (1.5 * sums.abs() + 1))

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["c"], want, allowed)

    args = {"a": a, "c": c, "bias": bias, **packed}
    return Problem(
        args=args,
        check=check,
        flops=2 * m * n * k,
        bytes=sum(each.nbytes for each in args.values() if each is not None),
        precision=spec.dtype,
        peers={"torch, 16-bit weights": lambda: activated(spec, torch.nn.functional.linear(a, weights, bias))},
    )
