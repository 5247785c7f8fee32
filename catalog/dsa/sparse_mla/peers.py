"""Plain torch: gather the chosen keys, and attend to them with two batched products."""

from collections.abc import Mapping
from typing import Any

import torch

from catalog.attention.checking import attend
from wavesmith.bench import Problem, assert_close, empty, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"prefill": {"rows": 2048, "keys": 32768, "k": 2048}, "long": {"rows": 2048, "keys": 131072, "k": 2048}}


def problem(spec: Any, rows: int, keys: int, k: int) -> Problem:
    depth = spec.latent + spec.rope
    q, kv = normal([rows, spec.heads, depth], spec.dtype), normal([keys, depth], spec.dtype)
    indices = empty([rows, keys], "f32").uniform_().topk(k, sorted=False).indices.sort().values.int()
    out, sample = empty([rows, spec.heads, spec.latent], spec.dtype), slice(None, None, 31)
    sampled = kv[indices[sample]]
    want, allowed = attend(spec, q[sample], sampled, sampled[..., : spec.latent], depth**-0.5)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["out"][sample], want, allowed)

    def with_torch() -> Any:
        # No list is padded, so torch is spared the mask.
        chosen = kv.index_select(0, indices.flatten()).view(rows, k, depth)
        weights = torch.bmm(q * depth**-0.5, chosen.mT).softmax(-1)
        return torch.bmm(weights, chosen[..., : spec.latent])

    return Problem(
        args={"q": q, "kv": kv, "indices": indices, "out": out},
        check=check,
        flops=2 * rows * spec.heads * k * (depth + spec.latent),
        bytes=q.nbytes + kv.nbytes + indices.nbytes + out.nbytes,
        precision=spec.dtype,
        peers={"torch": with_torch},
    )
