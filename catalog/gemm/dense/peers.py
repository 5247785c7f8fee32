"""The vendor's library, through torch: cuBLAS on NVIDIA, and hipBLASLt or rocBLAS on AMD."""

from collections.abc import Callable, Mapping
from typing import Any

import torch
from torch.nn import functional

from wavesmith.bench import Problem, assert_close, empty, normal

ACTIVATIONS: dict[str, Callable[[Any], Any]] = {
    "none": lambda x: x,
    "relu": functional.relu,
    "gelu": lambda x: functional.gelu(x, approximate="tanh"),
    "silu": functional.silu,
}


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    square = {"4096": {"m": 4096, "n": 4096, "k": 4096}}
    if spec.bias or spec.activation != "none":
        return square
    return square | {"8192": {"m": 8192, "n": 8192, "k": 8192}, "projection": {"m": 4096, "n": 7168, "k": 2048}}


def problem(spec: Any, m: int, n: int, k: int) -> Problem:
    # Scaled so that results are near 1, where the activations bend.
    a, b, c = normal([m, k], spec.dtype), normal([n, k], spec.dtype, k**-0.5), empty([m, n], spec.dtype)
    bias = normal([n], spec.dtype) if spec.bias else None
    activate = ACTIVATIONS[spec.activation]
    exact = functional.linear(a.float(), b.float(), None if bias is None else bias.float())
    # torch rounds once before the activation and once after, and its split-K rounds partial sums.
    want, allowed = activate(exact), torch.finfo(c.dtype).eps * (1.5 * exact.abs() + 1)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["c"], want, allowed)

    peers = {"torch": lambda: activate(functional.linear(a, b, bias))}
    if bias is not None and spec.activation in ("relu", "gelu"):
        peers["torch, fused"] = lambda: torch._addmm_activation(bias, a, b.T, use_gelu=spec.activation == "gelu")
    return Problem(
        args={"a": a, "b": b, "c": c, "bias": bias},
        check=check,
        flops=2 * m * n * k,
        bytes=a.nbytes + b.nbytes + c.nbytes,
        precision=spec.dtype,
        peers=peers,
    )
