"""The torch operations that one kernel replaces."""

from typing import Any

from catalog.row.common import QUANTIZED
from catalog.row.timing import assert_quantized, draw, empty_scales, matrix, quantize, row_problem, shapes
from wavesmith.bench import Problem, empty, normal

__all__ = ["draw", "problem", "shapes"]


def problem(spec: Any, m: int, n: int, offset: int = 0) -> Problem:
    (x, rows), y = matrix(spec, m, n, offset), empty([m, n], QUANTIZED[spec.quantize])
    smooth = normal([n], "f32").exp() if spec.smooth else None

    def smoothed(values: Any) -> Any:
        return values.float() if smooth is None else values * smooth

    exact = smoothed(x[rows])
    return row_problem(
        {"x": x, "smooth": smooth, "y": y, "scale": empty_scales(spec, m, n)},
        lambda outputs: assert_quantized(spec, outputs, rows, exact),
        lambda: quantize(spec, smoothed(x), y.dtype),
    )
