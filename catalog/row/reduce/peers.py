"""torch's reductions."""

from typing import Any

import torch

from catalog.row.timing import assert_rounded, shapes, total_bytes
from wavesmith.bench import Problem, empty, normal

__all__ = ["problem", "shapes"]

REDUCTIONS: dict[str, Any] = {"sum": torch.sum, "mean": torch.mean, "max": torch.amax, "min": torch.amin}


def problem(spec: Any, m: int, n: int) -> Problem:
    x, reduce = normal([m, n], spec.dtype), REDUCTIONS[spec.op]
    args, exact = {"x": x, "y": empty([m], spec.dtype)}, reduce(x.float(), 1)
    return Problem(
        args=args,
        check=lambda outputs: assert_rounded(outputs["y"], exact, float(exact.abs().mean()) / 100),
        bytes=total_bytes(args),
        peers={"torch": lambda: reduce(x, 1)},
    )
