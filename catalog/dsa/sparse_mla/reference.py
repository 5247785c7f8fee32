from typing import Any

import numpy as np

from catalog.attention.formula import HARD_CASES, attend, draw, draw_values
from catalog.attention.mla.formula import entries, stored
from catalog.indexing.strays import strays


def defaults(spec: Any) -> dict[str, float]:
    return {"scale": 1 / np.sqrt(spec.latent + spec.rope)}


def adjust(spec: Any, case: dict[str, Any]) -> dict[str, Any]:
    """Enough keys to fill every list, and some that no list names."""
    return {"keys": case["keys"] * (case["k"] + 1)}


def cases(spec: Any) -> list[dict[str, Any]]:
    step = spec.block.keys
    return [
        {"rows": 3, "keys": 200, "k": 2100, "lengths": (0, 1, step + 1)},
        {"rows": 1, "keys": 50, "k": 2 * step + 3, "scattered": True},
        {"rows": 1, "keys": 5, "k": 2050, "lengths": (2,), "late": True},
        {"rows": 2, "keys": 6, "k": 3, "nans": True},
        {"rows": 2, "keys": 300, "k": 4 * step, "lengths": (4 * step, 3 * step), "rising": True},
        *({"rows": 1, "keys": 200, "k": step + 5} | hard for hard in HARD_CASES),
        {"rows": 4, "keys": 5003, "k": 2048, "gpu_only": True},
    ]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    rows, keys, k = case["rows"], case["keys"], case["k"]
    indices, most = np.full((rows, k), -1), min(k, keys)
    for row, length in zip(indices, case.get("lengths", [most, *rng.integers(0, most + 1, rows)]), strict=False):
        row[:length] = np.sort(rng.choice(keys, length, replace=False))
    if case.get("scattered"):
        indices = rng.choice([*strays(keys), *range(0, keys, 5)], (rows, k))
        indices[:, : spec.block.keys], indices[:, -len(strays(keys)) - 1 : -1] = -1, strays(keys)
    if case.get("late"):
        indices = indices[:, ::-1]
    q, kv = (draw(shape, case, rng) for shape in (case["shapes"]["q"], (keys, spec.latent + spec.rope)))
    if not case.get("whole"):
        kv[:, : spec.latent] = draw_values((keys, spec.latent), rng)
    if case.get("rising"):
        # Each step's scores are above the last one's, by a little for some heads and by a lot for others.
        q[..., -1], kv[:, -1] = rng.choice([1, 8, 64, 256], q.shape[:2]), np.arange(keys) / 8
    if case.get("nans"):
        indices = np.arange(keys).reshape(rows, k)
        kv[0, -1] = q[1, -1, 0] = np.nan
    kv[~np.isin(np.arange(keys), indices)] = np.nan
    return {"q": q, "indices": indices} | stored(spec, kv, case, rng)


def _rows(spec: Any, args: dict[str, Any]) -> Any:
    kv = entries(spec, args)
    for q, listed in zip(args["q"], args["indices"], strict=True):
        chosen = kv[listed[(listed >= 0) & (listed < args["keys"])]]
        yield attend(spec, args, q, chosen, chosen[:, : spec.latent])


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {"out": np.array([row.out for row in _rows(spec, args)])}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    return np.array([row.out_error for row in _rows(spec, args)])
