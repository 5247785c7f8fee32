"""torch's bf16 GEMM, after widening both operands, and on operands that were widened before the clock started."""

from collections.abc import Mapping
from typing import Any

import torch
from torch.nn.functional import linear

from catalog.gemm.mx_timing import dequantize, quantize
from wavesmith.bench import Problem, assert_close, empty, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"4096": {"m": 4096, "n": 4096, "k": 4096}, "projection": {"m": 4096, "n": 7168, "k": 2048}}


def problem(spec: Any, m: int, n: int, k: int) -> Problem:
    a, a_scale = quantize(normal([m, k], "f32"), spec.a)
    b, b_scale = quantize(normal([n, k], "f32", k**-0.5), spec.b)
    c, left, right = empty([m, n], spec.result), dequantize(a, a_scale), dequantize(b, b_scale)
    bias = normal([n], spec.result) if spec.bias else None
    want = left.float() @ right.float().T + (0 if bias is None else bias.float())
    added = None if bias is None else bias.bfloat16()
    allowed = torch.finfo(torch.bfloat16).eps * (want.abs() + (1 if spec.bias else 0.01))

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["c"], want, allowed)

    return Problem(
        args={"a": a, "b": b, "c": c, "a_scale": a_scale, "b_scale": b_scale, "bias": bias},
        check=check,
        flops=2 * m * n * k,
        bytes=sum(each.nbytes for each in (a, b, c, a_scale, b_scale)),
        precision="fp8",
        peers={
            "torch": lambda: linear(dequantize(a, a_scale), dequantize(b, b_scale), added),
            "torch, already bf16": lambda: linear(left, right, added),
        },
    )
