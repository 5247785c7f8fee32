"""torch's embedding."""

from random import Random
from typing import Any

import torch
from torch.nn import functional

from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"decode": {"tokens": 64, "n": 4096}, "prefill": {"tokens": 8192, "n": 4096}}


def draw(spec: Any, rng: Random) -> dict[str, int]:
    return {"tokens": log_uniform(rng, 1, 16384), "n": log_uniform(rng, 512, 8192, 64)}


def problem(spec: Any, tokens: int, n: int) -> Problem:
    table, y = normal([32_000, n], spec.dtype), empty([tokens, n], spec.dtype)
    ids = torch.randint(len(table), [tokens], device=table.device, dtype=torch.int32)
    return Problem(
        args={"table": table, "ids": ids, "y": y},
        check=lambda outputs: assert_close(outputs["y"], table[ids], 0),
        bytes=2 * y.nbytes,
        peers={"torch": lambda: functional.embedding(ids, table)},
        against_copy=True,
    )
