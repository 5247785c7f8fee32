"""The same formula in torch, compiled."""

import random
from collections.abc import Mapping
from typing import Any

import torch

from wavesmith.bench import Problem, assert_close, log_uniform, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"chunk": {"tokens": 4096, "heads": 128, "dim": 128}, "decode": {"tokens": 64, "heads": 32, "dim": 128}}


def draw(spec: Any, rng: random.Random) -> dict[str, int]:
    tokens, heads = log_uniform(rng, 1, 8192), log_uniform(rng, 4, 128)
    return {"tokens": tokens, "heads": heads, "dim": rng.choice([64, 80, 96, 128, 256, 512])}


def _merged(a: Any, a_lse: Any, b: Any, b_lse: Any) -> dict[str, Any]:
    share = torch.sigmoid(a_lse - b_lse)[..., None]
    return {"out": torch.lerp(b.float(), a.float(), share).to(a.dtype), "lse": torch.logaddexp(a_lse, b_lse)}


def problem(spec: Any, tokens: int, heads: int, dim: int) -> Problem:
    a, b = (normal([tokens, heads, dim], spec.dtype) for _ in "ab")
    a_lse, b_lse = (normal([tokens, heads], "f32", 3) for _ in "ab")
    args = {"a": a, "a_lse": a_lse, "b": b, "b_lse": b_lse, "out": torch.empty_like(a), "lse": torch.empty_like(a_lse)}

    def check(outputs: Mapping[str, Any]) -> None:
        want = _merged(a.float(), a_lse, b.float(), b_lse)
        assert_close(outputs["out"], want["out"], torch.finfo(a.dtype).eps * want["out"].abs() + 2**-16)
        assert_close(outputs["lse"], want["lse"], 2**-16)

    compiled = torch.compile(_merged, dynamic=True)
    return Problem(
        args=args,
        check=check,
        bytes=sum(each.nbytes for each in args.values()),
        peers={"torch.compile": lambda: compiled(a, a_lse, b, b_lse)},
        against_copy=True,
    )
