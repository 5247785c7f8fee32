"""torch's fused RMS norm. The variants are timed against the torch operations that they replace."""

from collections.abc import Mapping
from typing import Any

from torch.nn import functional

from catalog.row.common import QUANTIZED
from catalog.row.timing import assert_quantized, assert_rounded, quantize, shapes, total_bytes
from wavesmith.bench import Problem, assert_close, empty, normal

__all__ = ["problem", "shapes"]


def problem(spec: Any, m: int, n: int) -> Problem:
    x, gamma = normal([m, n], spec.dtype), normal([n], spec.dtype)
    y = empty([m, n], QUANTIZED.get(spec.quantize, spec.dtype))
    residual = normal([m, n], spec.dtype) if spec.residual else None
    scale = empty([m], "f32") if spec.quantize != "none" else None
    summed = x if residual is None else x + residual
    exact = functional.rms_norm(summed.float(), [n], gamma.float(), 1e-6)

    def check(outputs: Mapping[str, Any]) -> None:
        if spec.residual:
            assert_close(outputs["residual"], summed, 0)
        if scale is None:
            assert_rounded(outputs["y"], exact)
        else:
            assert_quantized(outputs, exact)

    def unfused() -> dict[str, Any]:
        rows = x if residual is None else residual.add_(x)
        if scale is None:
            return {"residual": rows, "y": functional.rms_norm(rows, [n], gamma, 1e-6)}
        return {"residual": rows} | quantize(functional.rms_norm(rows.float(), [n], gamma.float(), 1e-6), y.dtype)

    args = {"x": x, "gamma": gamma, "y": y, "residual": residual, "scale": scale}
    return Problem(args=args, check=check, bytes=total_bytes(args) + spec.residual * x.nbytes, peers={"torch": unfused})
