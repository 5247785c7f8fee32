"""The torch operations that one kernel replaces."""

from collections.abc import Mapping
from typing import Any

import torch

from catalog.gemm.mx_timing import quantize
from wavesmith.bench import Problem, assert_close, empty, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {str(k): {"m": 16384, "k": k} for k in (2880, 4096)}


def problem(spec: Any, m: int, k: int) -> Problem:
    x, y, scale = normal([m, k], spec.dtype), empty([m, k], spec.element), empty([m, k // 32], "u8")

    def with_torch() -> dict[str, Any]:
        return dict(zip(("y", "scale"), quantize(x, spec.element, spec.rounding), strict=True))

    def check(outputs: Mapping[str, Any]) -> None:
        for name, want in with_torch().items():
            assert_close(outputs[name].view(torch.uint8), want.view(torch.uint8).float(), 0)

    return Problem(
        args={"x": x, "y": y, "scale": scale},
        check=check,
        bytes=x.nbytes + y.nbytes + scale.nbytes,
        peers={"torch": with_torch},
    )
