"""torch's softmax."""

from collections.abc import Mapping
from typing import Any

from catalog.row import timing
from wavesmith.bench import Problem, assert_close, empty

draw = timing.draw


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return timing.shapes(spec) | ({} if spec.length else {"vocabulary": {"m": 1024, "n": 129_280}})


def problem(spec: Any, m: int, n: int, offset: int = 0) -> Problem:
    x, rows = timing.matrix(spec, m, n, offset)
    exact = x[rows].float().softmax(1)

    def check(outputs: Mapping[str, Any]) -> None:
        if spec.dtype == "f32":
            assert_close(outputs["y"][rows], exact, 1e-5 * exact)
        else:
            timing.assert_rounded(outputs["y"][rows], exact, 6e-5 if spec.dtype == "f16" else 0)

    return timing.row_problem({"x": x, "y": empty([m, n], spec.dtype)}, check, lambda: x.softmax(1))
