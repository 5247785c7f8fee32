"""The same steps in torch."""

from collections.abc import Mapping
from typing import Any

import torch

from wavesmith.bench import Problem, assert_close, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"prefill": {"tokens": 4096}, "decode": {"tokens": 128}}


def problem(spec: Any, tokens: int) -> Problem:
    logits = normal([tokens, spec.experts], spec.dtype)
    numbers = torch.arange(max(spec.experts + 1, tokens * spec.chosen), device=logits.device)

    def with_torch() -> dict[str, Any]:
        best, experts = logits.float().topk(spec.chosen)
        weights = best.softmax(1) if spec.normalize else logits.float().softmax(1).gather(1, experts)
        ranked, order = experts.flatten().sort(stable=True)
        slots = torch.empty_like(order).scatter_(0, order, numbers[: len(order)]).view(tokens, -1)
        starts = torch.searchsorted(ranked, numbers[: spec.experts + 1])
        return {
            "weights": weights,
            "experts": experts,
            "starts": starts,
            "sources": order // spec.chosen,
            "slots": slots,
        }

    want = with_torch()

    def check(outputs: Mapping[str, Any]) -> None:
        for name, right in want.items():
            assert_close(outputs[name], right, 1e-6)

    outputs = {name: torch.empty_like(each if name == "weights" else each.int()) for name, each in want.items()}
    moved = sum(tensor.nbytes for tensor in (logits, *outputs.values()))
    return Problem(args={"logits": logits, **outputs}, check=check, bytes=moved, peers={"torch": with_torch})
