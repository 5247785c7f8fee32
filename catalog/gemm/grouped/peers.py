"""A torch loop over the experts, with their row counts already on the host, and torch's own grouped GEMM."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import torch

from wavesmith.bench import Problem, assert_close, empty, normal

EXPERTS = 64


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    """DeepSeek-V2-Lite's gate and up projections, with six experts to a token."""
    counts = {"prefill": 4096, "chunk": 1024, "decode": 128}
    return {name: {"tokens": tokens, "n": 2816, "k": 2048} for name, tokens in counts.items()}


def problem(spec: Any, tokens: int, n: int, k: int) -> Problem:
    x, b = normal([tokens, k], spec.dtype), normal([EXPERTS, n, k], spec.dtype, k**-0.5)
    experts, order = normal([tokens, EXPERTS], "f32").topk(6).indices.flatten().sort()
    sources, starts = order // 6, torch.searchsorted(experts, torch.arange(EXPERTS + 1, device=x.device)).int()
    a, c, bounds = x[sources], empty([len(sources), n], spec.dtype), list(pairwise(starts.tolist()))
    want = torch.cat([a[start:stop].float() @ b[group].float().T for group, (start, stop) in enumerate(bounds)])

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["c"], want, torch.finfo(c.dtype).eps * (want.abs() + 1))

    def rows() -> Any:
        return x[sources] if spec.gather else a

    def loop() -> Any:
        left = rows()
        for group, (start, stop) in enumerate(bounds):
            torch.mm(left[start:stop], b[group].T, out=c[start:stop])
        return c

    return Problem(
        args={"a": x if spec.gather else a, "b": b, "c": c, "starts": starts, "sources": sources.int()},
        check=check,
        flops=2 * c.numel() * k,
        bytes=a.nbytes + b.nbytes + c.nbytes,
        precision=spec.dtype,
        peers={"torch loop": loop, "torch grouped": lambda: torch._grouped_mm(rows(), b.mT, offs=starts[1:])},
    )
