"""torch's fused layer norm."""

from typing import Any

from torch.nn import functional

from catalog.row.timing import assert_rounded, shapes, total_bytes
from wavesmith.bench import Problem, empty, normal

__all__ = ["problem", "shapes"]


def problem(spec: Any, m: int, n: int) -> Problem:
    x, gamma, beta = normal([m, n], spec.dtype), normal([n], spec.dtype), normal([n], spec.dtype)
    args = {"x": x, "gamma": gamma, "beta": beta, "y": empty([m, n], spec.dtype)}
    exact = functional.layer_norm(x.float(), [n], gamma.float(), beta.float())
    return Problem(
        args=args,
        check=lambda outputs: assert_rounded(outputs["y"], exact, 1e-2),
        bytes=total_bytes(args),
        peers={"torch": lambda: functional.layer_norm(x, [n], gamma, beta)},
    )
