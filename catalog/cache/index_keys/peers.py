"""The torch operations that one kernel replaces, eager and compiled."""

from random import Random
from typing import Any

from torch.nn import functional

from catalog.cache.timing import PAGE, pages_for, places, quantized, rotated, writer
from wavesmith.bench import Problem, empty, log_uniform, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"decode": {"tokens": 64, "heads": 64}, "prefill": {"tokens": 4096, "heads": 64}}


def draw(spec: Any, rng: Random) -> dict[str, int]:
    return {"tokens": log_uniform(rng, 1, 16384), "heads": rng.choice([32, 64])}


def problem(spec: Any, tokens: int, heads: int) -> Problem:
    dim, stored, pages = spec.head_dim, "fp8" if spec.fp8 else spec.dtype, pages_for(tokens)
    q, k, w = (normal([tokens, *shape], spec.dtype) for shape in ([heads, dim], [dim], [heads]))
    args = {"q": q, "k": k, "w": w, "gamma": normal([dim], "f32"), "beta": normal([dim], "f32")}
    args |= {"k_cache": empty([pages, PAGE, dim], stored), "k_scale": empty([pages, PAGE], "f32")}
    args |= {"q_out": empty(q.shape, stored), "w_out": empty(w.shape, "f32")} | places(tokens, spec.rope)

    def exact() -> dict[str, Any]:
        angles, weights = args["cos_sin"][args["positions"]], w.float() * (heads * dim) ** -0.5
        key = functional.layer_norm(k.float(), [dim], args["gamma"], args["beta"], 1e-6)
        q_out, key = (rotated(each, angles, spec.pairing) for each in (q.float(), key[:, None]))
        if not spec.fp8:
            return {"q_out": q_out, "w_out": weights, "k_cache": key[:, 0]}
        (q_out, q_scale), (key, k_scale) = (quantized(each, args["q_out"].dtype) for each in (q_out, key[:, 0]))
        return {"q_out": q_out, "w_out": weights * q_scale, "k_cache": key, "k_scale": k_scale}

    return writer(args, ["k_cache", "k_scale"] if spec.fp8 else ["k_cache"], exact, ["q", "k", "w"])
