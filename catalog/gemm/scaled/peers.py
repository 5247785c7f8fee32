"""torch._scaled_mm, and torch._int_mm with the scaling after it."""

from collections.abc import Mapping
from random import Random
from typing import Any

import torch

from catalog.gemm.timing import activated, draw_sizes, rows_of_b, some_rows, through_gate
from wavesmith.bench import Problem, assert_close, empty, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    sizes = {"4096": (4096, 4096, 4096), "projection": (4096, 7168, 2048)}
    sizes |= {"decode": (64, 7168, 2048), "decode_deep": (64, 4096, 7168)}
    return {name: dict(zip("mnk", size, strict=True)) for name, size in sizes.items()}


def draw(spec: Any, rng: Random) -> dict[str, Any]:
    """In the multiples that torch takes."""
    if spec.scaling == "block":
        sizes = draw_sizes(rng, 128, 512)
        return sizes | {"m": -(-sizes["m"] // 4) * 4}
    sizes = draw_sizes(rng, 16, 16)
    return sizes | {"m": max(sizes["m"], 17)} if spec.dtype == "i8" else sizes


def problem(spec: Any, m: int, n: int, k: int) -> Problem:
    spread = 30.0 if spec.dtype == "i8" else 1.0
    c, n = empty([m, n], spec.result), rows_of_b(spec, n)
    a, b = normal([m, k], spec.dtype, spread), normal([n, k], spec.dtype, spread)
    sizes = {"tensor": ([1], [1]), "row": ([m], [n]), "block": ([m, k // 128], [n // 128, k // 128])}[spec.scaling]
    a_scale, b_scale = (empty(size, "f32").uniform_(0.05, 0.1) for size in sizes)
    if spec.scaling == "block":
        left, right = a_scale.T.contiguous().T, b_scale.T
        wide = a_scale.repeat_interleave(128, 1), b_scale.repeat_interleave(128, 0).repeat_interleave(128, 1)
    else:
        left, right = a_scale[:, None], b_scale[None]
        wide = left, right.T
    rows = some_rows(m)
    wide_a, wide_b = (a.float() * wide[0])[rows], b.float() * wide[1]
    sums = wide_a @ wide_b.T
    allowed = torch.finfo(c.dtype).eps * sums.abs() + 2**-12 * (wide_a.abs() @ wide_b.abs().T)
    want, allowed = activated(spec, sums), through_gate(spec, sums, allowed)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["c"][rows], want, allowed)

    def with_torch() -> Any:
        if spec.dtype == "i8":
            return (torch._int_mm(a, b.T) * left * right).to(c.dtype)
        return torch._scaled_mm(a, b.T, left, right, out_dtype=c.dtype)

    return Problem(
        args={"a": a, "b": b, "c": c, "a_scale": a_scale, "b_scale": b_scale},
        check=check,
        flops=2 * m * n * k,
        bytes=a.nbytes + b.nbytes + c.nbytes,
        precision=spec.dtype,
        peers={"torch": lambda: activated(spec, with_torch())},
    )
