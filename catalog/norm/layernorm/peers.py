"""torch's fused layer norm."""

from typing import Any

from torch.nn import functional

from catalog.row.timing import assert_rounded, draw, matrix, row_problem, shapes
from wavesmith.bench import Problem, empty, normal

__all__ = ["draw", "problem", "shapes"]


def problem(spec: Any, m: int, n: int, offset: int = 0) -> Problem:
    (x, rows), gamma, beta = matrix(spec, m, n, offset), normal([n], spec.dtype), normal([n], spec.dtype)
    exact = functional.layer_norm(x[rows].float(), [n], gamma.float(), beta.float())
    return row_problem(
        {"x": x, "gamma": gamma, "beta": beta, "y": empty([m, n], spec.dtype)},
        lambda outputs: assert_rounded(outputs["y"][rows], exact, 1e-2),
        lambda: functional.layer_norm(x, [n], gamma, beta),
    )
