"""The vendor's library, through torch: cuBLAS on NVIDIA, and hipBLASLt or rocBLAS on AMD."""

from collections.abc import Callable, Mapping
from typing import Any

import torch
from torch.nn import functional

from wavesmith.bench import Problem, assert_close, empty, normal

BATCH = 32
ACTIVATIONS: dict[str, Callable[[Any], Any]] = {
    "none": lambda x: x,
    "relu": functional.relu,
    "gelu": lambda x: functional.gelu(x, approximate="tanh"),
    "silu": functional.silu,
}


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    square = {"4096": {"m": 4096, "n": 4096, "k": 4096}}
    if spec.batched:
        return {"batch": {"m": 1024, "n": 1024, "k": 1024}}
    if spec.bias or spec.activation != "none" or spec.a_transposed or spec.b_transposed:
        return square
    sizes = {"8192": (8192, 8192, 8192), "projection": (4096, 7168, 2048)}
    sizes |= {"decode": (16, 4096, 4096), "decode_wide": (16, 14336, 4096), "decode_deep": (16, 1536, 7168)}
    return square | {name: dict(zip("mnk", size, strict=True)) for name, size in sizes.items()}


def problem(spec: Any, m: int, n: int, k: int) -> Problem:
    # Scaled so that results are near 1, where the activations bend.
    batch = [BATCH] if spec.batched else []
    a = normal([*batch, k, m] if spec.a_transposed else [*batch, m, k], spec.dtype)
    b = normal([*batch, k, n] if spec.b_transposed else [*batch, n, k], spec.dtype, k**-0.5)
    c = empty([*batch, m, n], spec.dtype)
    left, right = a.mT if spec.a_transposed else a, b if spec.b_transposed else b.mT
    bias = normal([n], spec.dtype) if spec.bias else None
    activate = ACTIVATIONS[spec.activation]
    exact = left.float() @ right.float() + (0 if bias is None else bias.float())
    # torch rounds once before the activation and once after, and its split-K rounds partial sums.
    want, allowed = activate(exact), torch.finfo(c.dtype).eps * (1.5 * exact.abs() + 1)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["c"], want, allowed)

    peers = {"torch": lambda: activate(left @ right if bias is None else torch.addmm(bias, left, right))}
    if bias is not None and spec.activation in ("relu", "gelu"):
        peers["torch, fused"] = lambda: torch._addmm_activation(bias, left, right, use_gelu=spec.activation == "gelu")
    return Problem(
        args={"a": a, "b": b, "c": c, "bias": bias},
        check=check,
        flops=2 * c.numel() * k,
        bytes=a.nbytes + b.nbytes + c.nbytes,
        precision=spec.dtype,
        peers=peers,
    )
