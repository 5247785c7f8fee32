"""torch's own grouped GEMM, or else a torch loop over the experts, with their row counts already on the host."""

from collections.abc import Mapping
from itertools import pairwise
from random import Random
from typing import Any

import torch

from catalog.gemm.timing import some_rows
from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    """DeepSeek-V2-Lite's gate and up projections, with six experts to a token."""
    counts = {"prefill": 4096, "chunk": 1024, "decode": 128}
    return {name: {"tokens": tokens, "n": 2816, "k": 2048} for name, tokens in counts.items()}


def draw(spec: Any, rng: Random) -> dict[str, Any]:
    """The weights take 4 GiB at most."""
    experts = log_uniform(rng, 8, 512, 8)
    while experts * (n := log_uniform(rng, 512, 8192, 64)) * (k := log_uniform(rng, 512, 8192, 64)) > 2**31:
        pass
    routing = {"experts": experts, "chosen": rng.choice([2, 4, 6, 8]), "skew": rng.choice([0, 1])}
    return {"tokens": log_uniform(rng, 1, 16384), "n": n, "k": k, **routing}


def problem(spec: Any, tokens: int, n: int, k: int, experts: int = 64, chosen: int = 6, skew: int = 0) -> Problem:
    """With `skew`, the experts' popularity follows Zipf's law."""
    x, b = normal([tokens, k], spec.dtype), empty([experts, n, k], spec.dtype).normal_(std=k**-0.5)
    popularity = (torch.randperm(experts, device=x.device) + 1.0) ** -skew
    picked, order = torch.multinomial(popularity.expand(tokens, experts), chosen).flatten().sort()
    sources, starts = order // chosen, torch.searchsorted(picked, torch.arange(experts + 1, device=x.device)).int()
    a, c = x[sources], empty([len(sources), n], spec.dtype)
    used = [(group, slice(*ends)) for group, ends in enumerate(pairwise(starts.tolist())) if ends[0] < ends[1]]
    checked = some_rows(len(sources))
    want = torch.stack(
        [
            b[group].float() @ a[row].float()
            for row, group in zip(checked.tolist(), picked[checked].tolist(), strict=True)
        ]
    )

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["c"][checked], want, torch.finfo(c.dtype).eps * (want.abs() + 1))

    def rows() -> Any:
        return x[sources] if spec.gather else a

    def loop() -> Any:
        left = rows()
        for group, own in used:
            torch.mm(left[own], b[group].T, out=c[own])
        return c

    peers = {"torch grouped": lambda: torch._grouped_mm(rows(), b.mT, offs=starts[1:])}
    return Problem(
        args={"a": x if spec.gather else a, "b": b, "c": c, "starts": starts, "sources": sources.int()},
        check=check,
        flops=2 * c.numel() * k,
        bytes=a.nbytes + len(used) * b[0].nbytes + c.nbytes,
        precision=spec.dtype,
        # torch's grouped GEMM is one kernel only for bf16.
        peers=peers if spec.dtype == "bf16" else {"torch loop": loop},
    )
