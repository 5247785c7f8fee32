from typing import Any

import numpy as np

from catalog.cache.formula import rotated
from catalog.cache.writing import CASES, Result, allowed, cached, drawn, in_f32, quantized


def defaults(spec: Any) -> dict[str, float]:
    return {"eps": 1e-6}


def cases(spec: Any) -> list[dict[str, Any]]:
    return CASES


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    return drawn(["q", "k"], case, rng)


def _results(spec: Any, args: dict[str, Any]) -> dict[str, Result]:
    centred = args["k"] - args["k"].mean(1, keepdims=True)
    k = centred / np.sqrt(np.mean(centred**2, 1, keepdims=True) + args["eps"]) * args["gamma"] + args["beta"]
    q, k = (rotated(each, args["positions"], args["cos_sin"], spec.pairing) for each in (args["q"], k[:, None]))
    w = args["w"] / np.sqrt(max(args["heads"], 1) * spec.head_dim)
    if spec.fp8:
        (q_out, q_scale), (keys, k_scale) = (quantized(each, args["dtypes"]["q_out"]) for each in (q, k))
        new, w = {"k_cache": keys, "k_scale": k_scale}, w * q_scale.value
    else:
        q_out, new = in_f32(q), {"k_cache": in_f32(k)}
    written = {name: cached(name, each, args) for name, each in new.items()}
    return {"q_out": q_out, "w_out": Result(w, 16 * 2.0**-24 * abs(w))} | written


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {name: each.value for name, each in _results(spec, args).items()}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    return allowed(_results(spec, args)[name], args["dtypes"][name])
