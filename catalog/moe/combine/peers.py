"""A gather and a weighted sum in torch."""

from collections.abc import Mapping
from typing import Any

import torch

from wavesmith.bench import Problem, assert_close, empty, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"prefill": {"tokens": 4096, "n": 2048}}


def problem(spec: Any, tokens: int, n: int) -> Problem:
    x, y = normal([tokens * spec.chosen, n], spec.dtype), empty([tokens, n], spec.dtype)
    weights, slots = normal([tokens, spec.chosen], "f32"), torch.randperm(len(x), device=x.device).view(tokens, -1)

    def with_torch() -> Any:
        return (x[slots] * weights[:, :, None]).sum(1)

    want = with_torch()

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["y"], want, torch.finfo(y.dtype).eps * want.abs() + 1e-5)

    args = {"x": x, "weights": weights, "slots": slots.int(), "y": y}
    return Problem(args=args, check=check, bytes=x.nbytes + y.nbytes, peers={"torch": with_torch})
