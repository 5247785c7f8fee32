"""The same steps in torch."""

from collections.abc import Mapping
from random import Random
from typing import Any

import torch

from catalog.moe.timing import sorted_by_expert
from wavesmith.bench import Problem, assert_close, log_uniform, normal

SCALE = 2.5


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    """Unless the config fixes the counts, those of DeepSeek-V3.2 for a sigmoid, and of Qwen3-Next for a softmax."""
    counts = {"count": 256, "chosen": 8} if spec.scoring == "sigmoid" else {"count": 512, "chosen": 10}
    counts = {} if spec.experts else counts | ({"groups": 8} if spec.most_groups >= 8 else {})
    return {"prefill": {"tokens": 4096, **counts}, "decode": {"tokens": 128, **counts}}


def draw(spec: Any, rng: Random) -> dict[str, Any]:
    counts = {"count": log_uniform(rng, 32, spec.most_experts, 32), "chosen": rng.choice([2, 4, 6, 8, 10])}
    counts["groups"] = rng.choice([1, spec.most_groups])
    return {"tokens": log_uniform(rng, 1, 16384), **({} if spec.experts else counts)}


def problem(spec: Any, tokens: int, count: int = 0, chosen: int = 0, groups: int = 1) -> Problem:
    count, chosen, kept = spec.experts or count, spec.chosen or chosen, max(groups // 2, 1)
    logits, bias = normal([tokens, count], spec.dtype), normal([count], "f32", 0.1 * spec.bias)
    numbers = torch.arange(max(count + 1, tokens * chosen), device=logits.device)

    def by_softmax() -> tuple[Any, Any]:
        best, experts = logits.float().topk(chosen)
        return best.softmax(1) if spec.normalize else logits.float().softmax(1).gather(1, experts), experts

    def by_sigmoid() -> tuple[Any, Any]:
        scores = logits.float().sigmoid()
        keys = (scores + bias).view(tokens, groups, -1)
        if groups > 1:
            sums = keys.topk(2).values.sum(2)
            keys = keys + torch.full_like(sums, -torch.inf).scatter_(1, sums.topk(kept).indices, 0)[..., None]
        experts = keys.flatten(1).topk(chosen).indices
        weights = scores.gather(1, experts)
        return SCALE * (weights / weights.sum(1, keepdim=True) if spec.normalize else weights), experts

    def with_torch() -> dict[str, Any]:
        weights, experts = by_sigmoid() if spec.scoring == "sigmoid" else by_softmax()
        return {"weights": weights, "experts": experts, **sorted_by_expert(experts, count, numbers)}

    want = with_torch()

    def check(outputs: Mapping[str, Any]) -> None:
        # Two sigmoids may round differently, and so swap keys that all but tie.
        same = (outputs["experts"] == want["experts"]).all(1)
        assert_close((~same).sum()[None], numbers[:1], 0.5 + (spec.scoring == "sigmoid") * (1 + tokens // 1000))
        assert_close(outputs["weights"] * same[:, None], want["weights"] * same[:, None], 1e-6)
        for name, right in sorted_by_expert(outputs["experts"].long(), count, numbers).items():
            assert_close(outputs[name], right, 1e-6)

    outputs = {name: torch.empty_like(each if name == "weights" else each.int()) for name, each in want.items()}
    moved = sum(tensor.nbytes for tensor in (logits, *outputs.values()))
    args = {"logits": logits, **outputs, "bias": bias, "scale": SCALE, "groups": groups, "chosen_groups": kept}
    return Problem(args=args, check=check, bytes=moved, peers={"torch": with_torch})
