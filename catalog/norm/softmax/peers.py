"""torch's softmax."""

from typing import Any

from catalog.row import timing
from wavesmith.bench import Problem, empty, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return timing.shapes(spec) | ({} if spec.length else {"vocabulary": {"m": 1024, "n": 129_280}})


def problem(spec: Any, m: int, n: int) -> Problem:
    x = normal([m, n], spec.dtype)
    args, exact = {"x": x, "y": empty([m, n], spec.dtype)}, x.float().softmax(1)
    return Problem(
        args=args,
        check=lambda outputs: timing.assert_rounded(outputs["y"], exact, 6e-5 if spec.dtype == "f16" else 0),
        bytes=timing.total_bytes(args),
        peers={"torch": lambda: x.softmax(1)},
    )
