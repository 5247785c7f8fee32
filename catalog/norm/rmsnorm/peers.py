"""torch's fused RMS norm. The fused configs are timed against the torch operations that they replace."""

from collections.abc import Mapping
from typing import Any

from torch.nn import functional

from catalog.row.common import QUANTIZED
from catalog.row.timing import (
    assert_quantized,
    assert_rounded,
    draw,
    empty_scales,
    matrix,
    quantize,
    row_problem,
    shapes,
)
from wavesmith.bench import Problem, assert_close, empty, normal

__all__ = ["draw", "problem", "shapes"]


def problem(spec: Any, m: int, n: int, offset: int = 0) -> Problem:
    (x, rows), gamma = matrix(spec, m, n, offset), normal([n], spec.dtype)
    y = empty([m, n], QUANTIZED.get(spec.quantize, spec.dtype))
    residual = normal([m, n], spec.dtype) if spec.residual else None
    scale = empty_scales(spec, m, n) if spec.quantize != "none" else None
    summed = x[rows] if residual is None else x[rows] + residual[rows]
    weight = gamma.float() + spec.offset
    exact = functional.rms_norm(summed.float(), [n], weight, 1e-6)

    def check(outputs: Mapping[str, Any]) -> None:
        if spec.residual:
            assert_close(outputs["residual"][rows], summed, 0)
        if scale is None:
            assert_rounded(outputs["y"][rows], exact)
        else:
            assert_quantized(spec, outputs, rows, exact)

    def unfused() -> dict[str, Any]:
        added = x if residual is None else residual.add_(x)
        if scale is None and not spec.offset:
            return {"residual": added, "y": functional.rms_norm(added, [n], gamma, 1e-6)}
        wide = functional.rms_norm(added.float(), [n], weight, 1e-6)
        return {"residual": added} | ({"y": wide.to(y.dtype)} if scale is None else quantize(spec, wide, y.dtype))

    args = {"x": x, "gamma": gamma, "y": y, "residual": residual, "scale": scale}
    return row_problem(args | {"gamma_offset": 1.0}, check, unfused, spec.residual * x.nbytes)
