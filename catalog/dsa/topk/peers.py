"""torch.topk, which is spared the sort into ascending order."""

from collections.abc import Mapping
from typing import Any

import torch

from wavesmith.bench import Problem, assert_close, empty, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"32k": {"rows": 4096, "n": 32768}, "128k": {"rows": 512, "n": 131072}}


def problem(spec: Any, rows: int, n: int) -> Problem:
    scores, indices, counts = normal([rows, n], "f32"), empty([rows, spec.k], "i32"), empty([rows], "i32")
    want = torch.topk(scores, spec.k).values

    def check(outputs: Mapping[str, Any]) -> None:
        # By value, since torch breaks ties in its own way.
        assert_close(scores.gather(1, outputs["indices"].long()).sort(descending=True).values, want, 0)

    return Problem(
        args={"scores": scores, "indices": indices, "counts": counts},
        check=check,
        bytes=scores.nbytes + indices.nbytes,
        peers={"torch": lambda: torch.topk(scores, spec.k, sorted=False).indices},
    )
