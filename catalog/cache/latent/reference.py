from typing import Any

import numpy as np

from catalog.cache.formula import rotated
from catalog.cache.writing import CASES, Result, allowed, cached, drawn, in_f32, quantized


def defaults(spec: Any) -> dict[str, float]:
    return {"eps": 1e-6}


def cases(spec: Any) -> list[dict[str, Any]]:
    return CASES


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    return drawn(["x", "q"], case, rng)


def _results(spec: Any, args: dict[str, Any]) -> dict[str, Result]:
    latent, key = np.split(args["x"], [spec.latent], axis=1)
    latent = latent / np.sqrt(np.mean(latent**2, 1, keepdims=True) + args["eps"]) * args["gamma"]
    q, key = (rotated(each, args["positions"], args["cos_sin"], spec.pairing) for each in (args["q"], key[:, None]))
    if spec.fp8:
        codes, scales = quantized(latent.reshape(len(latent), spec.latent // 128, 128), args["dtypes"]["kv"])
        new = {"kv": codes, "kv_scale": scales, "kv_rope": in_f32(key)}
    else:
        new = {"kv": Result(*map(np.hstack, zip(in_f32(latent), in_f32(key[:, 0]), strict=True)))}
    return {"q_out": in_f32(q)} | {name: cached(name, each, args) for name, each in new.items()}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {name: each.value for name, each in _results(spec, args).items()}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    return allowed(_results(spec, args)[name], args["dtypes"][name])
