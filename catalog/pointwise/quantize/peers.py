"""The torch operations that one kernel replaces."""

from typing import Any

from catalog.row.common import QUANTIZED
from catalog.row.timing import assert_quantized, quantize, shapes, total_bytes
from wavesmith.bench import Problem, empty, normal

__all__ = ["problem", "shapes"]


def problem(spec: Any, m: int, n: int) -> Problem:
    x, y = normal([m, n], spec.dtype), empty([m, n], QUANTIZED[spec.quantize])
    smooth = normal([n], "f32").exp() if spec.smooth else None

    def smoothed() -> Any:
        return x.float() if smooth is None else x * smooth

    args, exact = {"x": x, "smooth": smooth, "y": y, "scale": empty([m], "f32")}, smoothed()
    return Problem(
        args=args,
        check=lambda outputs: assert_quantized(outputs, exact),
        bytes=total_bytes(args),
        peers={"torch": lambda: quantize(smoothed(), y.dtype)},
    )
