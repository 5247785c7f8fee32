"""torch's softmax."""

from typing import Any

from catalog.row import timing
from wavesmith.bench import Problem, empty

draw = timing.draw


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return timing.shapes(spec) | ({} if spec.length else {"vocabulary": {"m": 1024, "n": 129_280}})


def problem(spec: Any, m: int, n: int, offset: int = 0) -> Problem:
    x, rows = timing.matrix(spec, m, n, offset)
    exact = x[rows].float().softmax(1)
    return timing.row_problem(
        {"x": x, "y": empty([m, n], spec.dtype)},
        lambda outputs: timing.assert_rounded(outputs["y"][rows], exact, 6e-5 if spec.dtype == "f16" else 0),
        lambda: x.softmax(1),
    )
