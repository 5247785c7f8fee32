"""Plain torch: two batched products over keys that are not paged, padded to the longest sequence."""

from collections.abc import Mapping
from random import Random
from typing import Any

import torch

from catalog.attention.checking import attend, samples
from catalog.attention.mla.timing import PAGE, entries, latent_cache, paged_batch
from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal

KEYS, SCORES = 2**21, 2**30
"""The most keys in a drawn batch, and the most scores that torch then holds."""


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    sizes = {"batch1": (1, 1, 65536, 65536), "batch64": (64, 1, 8192, 8192), "ragged": (256, 1, 8192, 512)}
    sizes |= {"speculative": (64, 4, 8192, 8192), "chunk": (1, 512, 8192, 8192)}
    return {
        name: dict(zip(("sequences", "queries", "keys", "shortest"), each, strict=True)) for name, each in sizes.items()
    }


def draw(spec: Any, rng: Random) -> dict[str, int]:
    """Up to 256 sequences, each with up to 4 queries and up to 131,072 keys."""
    sequences, queries = log_uniform(rng, 1, 256), rng.choice([1, 1, 2, 4])
    keys = log_uniform(rng, 512, min(131072, min(KEYS, SCORES // (queries * spec.heads)) // sequences))
    return {"sequences": sequences, "queries": queries, "keys": keys, "shortest": keys // rng.choice([1, 4, 64])}


def problem(spec: Any, sequences: int, queries: int, keys: int, shortest: int) -> Problem:
    depth, batch = spec.latent + spec.rope, paged_batch(sequences, queries, keys, shortest)
    q, cache = (
        normal([sequences * queries, spec.heads, depth], spec.dtype),
        latent_cache(spec, batch["page_table"].numel(), PAGE),
    )
    out, unpaged = (
        empty([len(q), spec.heads, spec.latent], spec.dtype),
        entries(cache, batch["page_table"]).flatten(1, 2),
    )
    positions = batch["k_lengths"][:, None] + torch.arange(-queries, 0, device=q.device)
    hidden = torch.arange(unpaged.shape[1], device=q.device) > positions[..., None, None]

    def check(outputs: Mapping[str, Any]) -> None:
        for row in samples(len(q)):
            seen = unpaged[row // queries, : int(positions.flatten()[row]) + 1]
            assert_close(outputs["out"][row], *attend(spec, q[row], seen, seen[:, : spec.latent], depth**-0.5))

    def with_torch() -> Any:
        scores = torch.bmm(q.view(sequences, -1, depth) * depth**-0.5, unpaged.mT)
        scores.unflatten(1, (queries, spec.heads)).masked_fill_(hidden, -torch.inf)
        return torch.bmm(scores.softmax(-1), unpaged[..., : spec.latent]).view(out.shape)

    entry = sum(each[0, 0].nbytes for each in cache.values())
    return Problem(
        args={"q": q, "out": out} | cache | batch,
        check=check,
        flops=2 * spec.heads * int((positions + 1).sum()) * (depth + spec.latent),
        bytes=q.nbytes + out.nbytes + entry * int(batch["k_lengths"].sum()),
        precision=spec.dtype,
        peers={"torch, unpaged": with_torch},
        against_copy=spec.heads * queries <= 64,
    )
