"""torch._scaled_mm, and torch._int_mm with the scaling after it."""

from collections.abc import Mapping
from typing import Any

import torch

from wavesmith.bench import Problem, assert_close, empty, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"4096": {"m": 4096, "n": 4096, "k": 4096}, "projection": {"m": 4096, "n": 7168, "k": 2048}}


def problem(spec: Any, m: int, n: int, k: int) -> Problem:
    spread = 30.0 if spec.dtype == "i8" else 1.0
    a, b, c = normal([m, k], spec.dtype, spread), normal([n, k], spec.dtype, spread), empty([m, n], spec.result)
    sizes = {"tensor": ([1], [1]), "row": ([m], [n]), "block": ([m, k // 128], [n // 128, k // 128])}[spec.scaling]
    a_scale, b_scale = (empty(size, "f32").uniform_(0.05, 0.1) for size in sizes)
    if spec.scaling == "block":
        left, right = a_scale.T.contiguous().T, b_scale.T
        wide = a_scale.repeat_interleave(128, 1), b_scale.repeat_interleave(128, 0).repeat_interleave(128, 1)
    else:
        left, right = a_scale[:, None], b_scale[None]
        wide = left, right.T
    wide_a, wide_b = a.float() * wide[0], b.float() * wide[1]
    want = wide_a @ wide_b.T
    allowed = torch.finfo(c.dtype).eps * want.abs() + 2**-12 * (wide_a.abs() @ wide_b.abs().T)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["c"], want, allowed)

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
        peers={"torch": with_torch},
    )
