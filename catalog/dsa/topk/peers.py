"""torch.topk, which is spared the sort into ascending order."""

from collections.abc import Mapping
from random import Random
from typing import Any

import torch

from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    sizes = {"32k": (4096, 32768), "128k": (512, 131072), "decode64": (64, 32768), "decode4": (4, 131072)}
    return {name: {"rows": rows, "n": n} for name, (rows, n) in sizes.items()}


def draw(spec: Any, rng: Random) -> dict[str, int]:
    """Up to 4,096 rows, of 4,096 to 262,144 scores."""
    n = log_uniform(rng, 4096, 262144)
    return {"rows": log_uniform(rng, 1, min(4096, 2**28 // n)), "n": n}


def problem(spec: Any, rows: int, n: int) -> Problem:
    scores, indices, counts = normal([rows, n], "f32"), empty([rows, spec.k], "i32"), empty([rows], "i32")
    sample = slice(None, None, rows // 256 | 1)
    want = torch.topk(scores[sample], spec.k).values

    def check(outputs: Mapping[str, Any]) -> None:
        # By value, since torch breaks ties in its own way.
        got = scores[sample].gather(1, outputs["indices"][sample].long())
        assert_close(got.sort(descending=True).values, want, 0)

    return Problem(
        args={"scores": scores, "indices": indices, "counts": counts},
        check=check,
        bytes=scores.nbytes + indices.nbytes,
        peers={"torch": lambda: torch.topk(scores, spec.k, sorted=False).indices},
    )
