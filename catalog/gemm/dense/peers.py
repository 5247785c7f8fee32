"""The vendor's library, through torch: cuBLAS on NVIDIA, and hipBLASLt or rocBLAS on AMD."""

import math
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import torch
from torch.nn import functional

from catalog.gemm.timing import draw_sizes, some_rows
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


def draw(spec: Any, rng: Random) -> dict[str, Any] | None:
    """A third of the shapes are odd in n, in k or in both, or start at odd addresses."""
    if spec.batched or spec.a_transposed:
        return None
    sizes, odd = draw_sizes(rng), rng.choice(["n", "k", "nk", "address", *[""] * 8])
    return sizes | ({"offset": 1} if odd == "address" else {name: sizes[name] - rng.randrange(1, 8) for name in odd})


def problem(spec: Any, m: int, n: int, k: int, offset: int = 0) -> Problem:
    def matrix(*shape: int, scale: float = 1) -> Any:
        return normal([math.prod(batch) * math.prod(shape) + offset], spec.dtype, scale)[offset:].view(*batch, *shape)

    # Scaled so that results are near 1, where the activations bend.
    batch = [BATCH] if spec.batched else []
    a = matrix(*((k, m) if spec.a_transposed else (m, k)))
    b = matrix(*((k, n) if spec.b_transposed else (n, k)), scale=k**-0.5)
    c, rows = empty([*batch, m, n], spec.dtype), some_rows(m)
    left, right = a.mT if spec.a_transposed else a, b if spec.b_transposed else b.mT
    bias = normal([n], spec.dtype) if spec.bias else None
    activate = ACTIVATIONS[spec.activation]
    exact = left[..., rows, :].float() @ right.float() + (0 if bias is None else bias.float())
    # torch rounds once before the activation and once after, and its split-K rounds partial sums.
    want, allowed = activate(exact), torch.finfo(c.dtype).eps * (1.5 * exact.abs() + 1)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["c"][..., rows, :], want, allowed)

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
        part="odd sizes or addresses" if n % 8 or k % 8 or offset else "in eights",
    )
