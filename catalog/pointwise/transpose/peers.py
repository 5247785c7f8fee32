"""torch's strided copy."""

from typing import Any

from wavesmith.bench import Problem, assert_close, empty, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"8192": {"batch": 1, "m": 8192, "n": 8192}, "heads": {"batch": 128, "m": 4096, "n": 128}}


def problem(spec: Any, batch: int, m: int, n: int) -> Problem:
    x = normal([batch, m, n], spec.dtype, 30)
    return Problem(
        args={"x": x, "y": empty([batch, n, m], spec.dtype)},
        check=lambda outputs: assert_close(outputs["y"], x.mT, 0),
        bytes=2 * x.nbytes,
        peers={"torch": lambda: x.mT.contiguous()},
    )
