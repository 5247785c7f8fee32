"""Plain torch: gather the chosen keys, and attend to them with two batched products."""

from collections.abc import Mapping
from random import Random
from typing import Any

import torch

from catalog.attention.checking import attend
from catalog.attention.mla.timing import entries, latent_cache
from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    sizes = {"prefill": (2048, 32768), "long": (2048, 131072), "decode64": (64, 32768), "decode8": (8, 32768)}
    return {name: {"rows": rows, "keys": keys, "k": 2048} for name, (rows, keys) in sizes.items()}


def draw(spec: Any, rng: Random) -> dict[str, int]:
    """Up to 2,048 queries, each with 512 to 2,048 of 4,096 to 131,072 keys."""
    k = rng.choice([512, 1024, 2048, 2048])
    return {"rows": log_uniform(rng, 1, 2048), "keys": log_uniform(rng, 4096, 131072), "k": k}


def problem(spec: Any, rows: int, keys: int, k: int) -> Problem:
    depth = spec.latent + spec.rope
    q, cache = normal([rows, spec.heads, depth], spec.dtype), latent_cache(spec, keys)
    indices = empty([rows, keys], "f32").uniform_().topk(k, sorted=False).indices.sort().values.int()
    out, sample = empty([rows, spec.heads, spec.latent], spec.dtype), slice(None, None, 31)
    sampled = entries(cache, indices[sample])
    want, allowed = attend(spec, q[sample], sampled, sampled[..., : spec.latent], depth**-0.5)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["out"][sample], want, allowed)

    kv = entries(cache, slice(None))

    def with_torch() -> Any:
        # No list is padded, so torch is spared the mask. It is also spared converting an fp8 cache.
        chosen = kv.index_select(0, indices.flatten()).view(rows, k, depth)
        weights = torch.bmm(q * depth**-0.5, chosen.mT).softmax(-1)
        return torch.bmm(weights, chosen[..., : spec.latent])

    return Problem(
        args={"q": q, "indices": indices, "out": out} | cache,
        check=check,
        flops=2 * rows * spec.heads * k * (depth + spec.latent),
        bytes=sum(each.nbytes for each in (q, indices, out, *cache.values())),
        precision=spec.dtype,
        peers={"torch": with_torch},
    )
