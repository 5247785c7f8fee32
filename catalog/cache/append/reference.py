from typing import Any

import numpy as np

from catalog.cache.formula import rope_table, rotated
from catalog.indexing.strays import with_strays
from catalog.row.checks import LARGEST
from wavesmith.gates.compare import half_ulp


def defaults(spec: Any) -> dict[str, float]:
    return {"eps": 1e-6, "gamma_offset": 0} if spec.norm else {}


def adjust(spec: Any, case: dict[str, Any]) -> dict[str, Any]:
    return {"rotary": min(case["rotary"], case["dim"])}


def cases(spec: Any) -> list[dict[str, Any]]:
    small = {"tokens": 7, "heads": 3, "kv_heads": 2, "pages": 3, "page_size": 4}
    centred = {"eps": 0.25, "gamma_offset": 1.0} if spec.norm else {}
    return [
        small | {"dim": 64, "rotary": 64, "heads": 9, "kv_heads": 3},
        small | {"dim": 128, "rotary": 128, "tokens": 16, "padded": True},
        small | {"dim": 256, "rotary": 64} | centred,
        small | {"dim": 96, "rotary": 96, "nans": True},
        small | {"dim": 512, "rotary": 496},
        {"tokens": 1201, "heads": 32, "kv_heads": 8, "dim": 128, "rotary": 128, "pages": 400, "gpu_only": True},
    ]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    """Tokens that the cache has no room for get slots past its end. The scale of v makes some of it saturate."""
    tokens, room, rows = case["tokens"], case["pages"] * case["page_size"], case["table_rows"]
    slots, positions = rng.permutation(max(tokens, room))[:tokens], rng.integers(0, rows, tokens)
    if case.get("padded"):
        slots, positions = with_strays(slots, room), with_strays(positions, rows)[::-1]
    given = {name: rng.standard_normal(case["shapes"][name]) for name in "qkv"}
    if case.get("nans"):
        given["q"][1, 1, 5] = given["k"][2, 0, -1] = given["v"][3, 1, 0] = np.nan
    scales = {"k_scale": 0.07, "v_scale": 0.005} if spec.fp8 else {}
    return given | scales | {"slots": slots, "positions": positions, "cos_sin": rope_table(rows, case["rotary"], rng)}


def _normalized(spec: Any, name: str, args: dict[str, Any]) -> Any:
    x = args[name]
    if not spec.norm:
        return x
    return x / np.sqrt(np.mean(x**2, -1, keepdims=True) + args["eps"]) * (args[f"{name}_gamma"] + args["gamma_offset"])


def _written(name: str, cache: Any, new: Any, args: dict[str, Any]) -> Any:
    used = (args["slots"] >= 0) & (args["slots"] < args["pages"] * args["page_size"])
    largest, cache = LARGEST.get(args["dtypes"]["k_cache"], np.inf), cache.copy()
    stored = np.clip(new[used] / args.get(f"{name}_scale", 1), -largest, largest)
    cache[np.divmod(args["slots"][used], args["page_size"])] = stored
    return cache


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    q, k = (rotated(_normalized(spec, name, args), args["positions"], args["cos_sin"], spec.pairing) for name in "qk")
    caches = {
        f"{name}_cache": _written(name, args[f"{name}_cache"], new, args) for name, new in (("k", k), ("v", args["v"]))
    }
    return {"q": q, "k": k} | caches


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    """One rounding, after a few in f32 of terms that may cancel. What is only copied, or not written, is exact."""
    if name == "v_cache" and not spec.fp8:
        return 0
    x = np.abs(args["v"] if name == "v_cache" else _normalized(spec, name[0], args))
    error = np.broadcast_to(16 * 2.0**-24 * np.fmax.reduce(x, axis=-1, keepdims=True), x.shape)
    if name.endswith("cache"):
        error = _written(name[0], np.zeros(want.shape), error, args)
    return np.where(error > 0, half_ulp(args["dtypes"][name], want) + error, 0)
