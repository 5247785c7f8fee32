"""torch.topk, which is spared the sort into ascending order."""

from collections.abc import Mapping
from random import Random
from typing import Any

import torch

from catalog.attention.mla.timing import PAGE, paged_batch
from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    sizes = {"32k": (4096, 32768), "128k": (512, 131072), "decode64": (64, 32768), "decode4": (4, 131072)}
    ragged = {"ragged": {"rows": 64, "n": 131072, "shortest": 4096}} if spec.paged else {}
    return {name: {"rows": rows, "n": n} for name, (rows, n) in sizes.items()} | ragged


def draw(spec: Any, rng: Random) -> dict[str, int]:
    """Up to 4,096 rows, of 4,096 to 262,144 scores. Paged rows may be ragged."""
    n = log_uniform(rng, 4096, 262144)
    sizes = {"rows": log_uniform(rng, 1, min(4096, 2**28 // n)), "n": n}
    return sizes | ({"shortest": max(n // rng.choice([1, 4, 64]), spec.k)} if spec.paged else {})


def problem(spec: Any, rows: int, n: int, shortest: int = 0) -> Problem:
    scores, indices, counts = normal([rows, n], "f32"), empty([rows, spec.k], "i32"), empty([rows], "i32")
    sample, batch = slice(None, None, rows // 256 | 1), paged_batch(rows, 1, n, shortest or n) if spec.paged else {}
    if batch:
        scores.masked_fill_(torch.arange(n, device=scores.device) >= batch["k_lengths"][:, None], -torch.inf)
    want = torch.topk(scores[sample], spec.k).values

    def check(outputs: Mapping[str, Any]) -> None:
        columns = outputs["indices"][sample].long()
        if batch:
            firsts = torch.arange(rows, device=scores.device)[sample, None] * batch["page_table"].shape[1]
            places = batch["page_table"].flatten().argsort()
            columns = (places[(columns // PAGE).clamp(0, len(places) - 1)] - firsts) * PAGE + columns % PAGE
        # By value, since torch breaks ties in its own way.
        assert_close(columns, columns.clamp(0, n - 1), 0)
        assert_close(scores[sample].gather(1, columns).sort(descending=True).values, want, 0)

    def with_torch() -> Any:
        columns = torch.topk(scores, spec.k, sorted=False).indices
        return batch["page_table"].gather(1, columns // PAGE) * PAGE + columns % PAGE if batch else columns

    return Problem(
        args={"scores": scores, "indices": indices, "counts": counts} | batch,
        check=check,
        bytes=(4 * int(batch["k_lengths"].sum()) if batch else scores.nbytes) + indices.nbytes,
        peers={"torch": with_torch},
    )
