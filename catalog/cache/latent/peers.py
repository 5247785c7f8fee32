"""The torch operations that one kernel replaces, eager and compiled."""

from random import Random
from typing import Any

import torch
from torch.nn import functional

from catalog.attention.mla.timing import GROUP, latent_cache
from catalog.cache.timing import PAGE, pages_for, places, quantized, rotated, writer
from wavesmith.bench import Problem, log_uniform, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"decode": {"tokens": 64, "heads": 128}, "prefill": {"tokens": 4096, "heads": 128}}


def draw(spec: Any, rng: Random) -> dict[str, int]:
    return {"tokens": log_uniform(rng, 1, 16384), "heads": rng.choice([16, 32, 64, 128])}


def problem(spec: Any, tokens: int, heads: int) -> Problem:
    x, gamma = normal([tokens, spec.latent + spec.rope], spec.dtype), normal([spec.latent], spec.dtype)
    q, cache = normal([tokens, heads, spec.rope], spec.dtype), latent_cache(spec, pages_for(tokens), PAGE)
    args = {"x": x, "gamma": gamma, "q": q, "q_out": torch.empty_like(q)} | cache | places(tokens, spec.rope)

    def exact() -> dict[str, Any]:
        angles, (latent, key) = args["cos_sin"][args["positions"]], x.float().split([spec.latent, spec.rope], 1)
        latent = functional.rms_norm(latent, [spec.latent], gamma.float(), 1e-6)
        q_out, key = (rotated(each, angles, spec.pairing) for each in (q.float(), key[:, None]))
        if not spec.fp8:
            return {"q_out": q_out, "kv": torch.cat([latent, key[:, 0]], 1)}
        codes, scales = quantized(latent.unflatten(1, (-1, GROUP)), cache["kv"].dtype)
        return {"q_out": q_out, "kv": codes.flatten(1), "kv_scale": scales, "kv_rope": key[:, 0]}

    return writer(args, list(cache), exact, ["x", "q"])
