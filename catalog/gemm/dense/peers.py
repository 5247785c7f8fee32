"""The vendor's library, through torch: cuBLAS on NVIDIA, and hipBLASLt or rocBLAS on AMD."""

import math
from collections.abc import Mapping
from random import Random
from typing import Any

import torch

from catalog.gemm.timing import activated, draw_sizes, rows_of_b, some_rows, through_gate
from wavesmith.bench import Problem, assert_close, empty, normal

BATCH = 32
LOGITS = {"router": 256, "vocabulary": 128256}


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    square = {"4096": {"m": 4096, "n": 4096, "k": 4096}}
    if spec.batched:
        return {"batch": {"m": 1024, "n": 1024, "k": 1024}}
    if spec.f32_output:
        return {f"{name}_{m}": {"m": m, "n": n, "k": 4096} for name, n in LOGITS.items() for m in (16, 512)}
    if spec.bias or (spec.activation != "none" and spec.gated == "none") or spec.a_transposed or spec.b_transposed:
        return square
    sizes = {"8192": (8192, 8192, 8192), "projection": (4096, 7168, 2048)}
    sizes |= {"decode": (16, 4096, 4096), "decode_wide": (16, 14336, 4096), "decode_deep": (16, 1536, 7168)}
    return square | {name: dict(zip("mnk", size, strict=True)) for name, size in sizes.items()}


def draw(spec: Any, rng: Random) -> dict[str, Any] | None:
    """A third of the shapes are odd in n, in k or in both, or start at odd addresses."""
    if spec.batched or spec.a_transposed:
        return None
    fused = spec.gated != "none" or spec.residual or spec.elementwise
    if fused or spec.f32_output or (spec.bias and spec.dtype == "f16"):
        return draw_sizes(rng)  # These have no variant for odd sizes.
    sizes, odd = draw_sizes(rng), rng.choice(["n", "k", "nk", "address", *[""] * 8])
    return sizes | ({"offset": 1} if odd == "address" else {name: sizes[name] - rng.randrange(1, 8) for name in odd})


def problem(spec: Any, m: int, n: int, k: int, offset: int = 0) -> Problem:
    def matrix(*shape: int, scale: float = 1) -> Any:
        return normal([math.prod(batch) * math.prod(shape) + offset], spec.dtype, scale)[offset:].view(*batch, *shape)

    # Scaled so that results are near 1, where the activations bend.
    batch, wide = [BATCH] if spec.batched else [], rows_of_b(spec, n)
    a = matrix(*((k, m) if spec.a_transposed else (m, k)))
    b = matrix(*((k, wide) if spec.b_transposed else (wide, k)), scale=k**-0.5)
    result = "f32" if spec.f32_output else spec.dtype
    c, rows = empty([*batch, m, n], result), some_rows(m)
    left, right = a.mT if spec.a_transposed else a, b if spec.b_transposed else b.mT
    bias = normal([wide], spec.dtype) if spec.bias else None
    words = spec.elementwise.split()
    steps = [(word, normal(c.shape, result)) for word in words + ["add"] * spec.residual]
    names = [f"d{place}" for place in range(len(words))] + ["residual"] * spec.residual
    torch.set_float32_matmul_precision("highest")  # Not TF32.
    wider = torch.float64 if spec.dtype == "f32" else torch.float32
    exact = left[..., rows, :].to(wider) @ right.to(wider) + (0 if bias is None else bias.to(wider))
    # torch rounds once before the activation and once after, and its split-K rounds partial sums. In f32 the
    # roundings of the k additions are what counts.
    want, eps = activated(spec, exact), torch.finfo(a.dtype).eps * (2 * math.sqrt(k) if spec.dtype == "f32" else 1)
    allowed = through_gate(spec, exact, eps * (1.5 * exact.abs() + 1))
    for word, tensor in steps:
        term = tensor[..., rows, :].to(wider)
        want = getattr(torch, word)(want, term)
        allowed = allowed * (term.abs() if word == "mul" else 1) + eps * want.abs()
    only_residual = names == ["residual"] and bias is None and (spec.activation, spec.gated) == ("none", "none")

    def with_torch() -> Any:
        if result != spec.dtype and not batch:
            sums = torch.mm(left, right, out_dtype=torch.float32)
            sums = sums if bias is None else sums + bias
        elif only_residual and not batch:
            return torch.addmm(steps[0][1], left, right)
        else:
            sums = left @ right if bias is None else torch.addmm(bias, left, right)
        sums = activated(spec, sums)
        if [word for word, _ in steps] == ["mul", "add"]:
            return torch.addcmul(steps[1][1], sums, steps[0][1])
        for word, tensor in steps:
            sums = getattr(torch, word)(sums, tensor)
        return sums

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["c"][..., rows, :], want, allowed)

    peers = {"torch": with_torch}
    if bias is not None and spec.activation in ("relu", "gelu") and spec.gated == "none" and not steps:
        peers["torch, fused"] = lambda: torch._addmm_activation(bias, left, right, use_gelu=spec.activation == "gelu")
    return Problem(
        args={"a": a, "b": b, "c": c, "bias": bias} | {name: step[1] for name, step in zip(names, steps, strict=True)},
        check=check,
        flops=2 * rows_of_b(spec, c.numel()) * k,
        bytes=a.nbytes + b.nbytes + c.nbytes * (1 + len(steps)),
        precision=spec.dtype,
        peers=peers,
        part="odd sizes or addresses" if n % 8 or k % 8 or offset else "in eights",
    )
