"""What the benchmarks of the products share."""

from random import Random
from typing import Any

import torch

from wavesmith.bench import log_uniform

CHECKED_ROWS = 48


def draw_sizes(rng: Random, n_multiple: int = 8, k_multiple: int = 8) -> dict[str, Any]:
    m = log_uniform(rng, 1, 16384)
    return {"m": m, "n": log_uniform(rng, 128, 32768, n_multiple), "k": log_uniform(rng, 128, 32768, k_multiple)}


def some_rows(count: int) -> Any:
    """The rows that are checked: the first, the last, and others spread between."""
    return torch.linspace(0, count - 1, min(count, CHECKED_ROWS), device="cuda").round().long()
