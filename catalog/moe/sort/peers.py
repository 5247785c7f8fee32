"""A stable sort in torch."""

from collections.abc import Mapping
from random import Random
from typing import Any

import torch

from catalog.moe.timing import sorted_by_expert
from wavesmith.bench import Problem, assert_close, log_uniform, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"prefill": {"tokens": 4096}, "decode": {"tokens": 128}}


def draw(spec: Any, rng: Random) -> dict[str, Any]:
    routing = {"count": log_uniform(rng, 16, 512, 8), "chosen": rng.choice([2, 4, 6, 8, 10])}
    return {"tokens": log_uniform(rng, 1, 16384), **routing}


def problem(spec: Any, tokens: int, count: int = 256, chosen: int = 8) -> Problem:
    experts = normal([tokens, count], "f32").topk(chosen).indices
    numbers = torch.arange(max(count + 1, tokens * chosen), device=experts.device)
    want = sorted_by_expert(experts, count, numbers)

    def check(outputs: Mapping[str, Any]) -> None:
        for name, right in want.items():
            assert_close(outputs[name], right, 1e-6)

    args = {"experts": experts.int(), **{name: torch.empty_like(each.int()) for name, each in want.items()}}
    moved = sum(tensor.nbytes for tensor in args.values())
    peers = {"torch": lambda: sorted_by_expert(experts, count, numbers)}
    return Problem(args=args, check=check, bytes=moved, peers=peers)
