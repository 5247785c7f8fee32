"""torch's reductions."""

from typing import Any

import torch

from catalog.row.timing import assert_rounded, matrix, row_problem, shapes
from wavesmith.bench import Problem, empty

__all__ = ["problem", "shapes"]

REDUCTIONS: dict[str, Any] = {"sum": torch.sum, "mean": torch.mean, "max": torch.amax, "min": torch.amin}


def problem(spec: Any, m: int, n: int, offset: int = 0) -> Problem:
    (x, rows), reduce = matrix(spec, m, n, offset), REDUCTIONS[spec.op]
    exact = reduce(x[rows].float(), 1)
    return row_problem(
        {"x": x, "y": empty([m], spec.dtype)},
        lambda outputs: assert_rounded(outputs["y"][rows], exact, float(exact.abs().mean()) / 100),
        lambda: reduce(x, 1),
    )
