from typing import Any

import numpy as np

MASKED = float(np.float32(-3.0e38))
KINDS = ("normal", "clustered", "ties", "equal", "causal", "masked", "extreme", "ascending", "nan", "coarse", "combed")


def cases(spec: Any) -> list[dict[str, Any]]:
    return [
        {"rows": len(KINDS), "n": 5 * spec.k + 1},
        # The k-th score must fall in each of a thread's bins, and few threads have many.
        *([{"rows": 48, "n": 5 * spec.k + 1, "kinds": ["scaled"]}] if spec.threads < 512 else []),
        {"rows": 1, "n": 32768, "kinds": ["clustered"]},
        {"rows": 1, "n": max(128, spec.share * spec.splits) * spec.threads + 77, "kinds": ["coarse"]},
        *({"rows": 1, "n": spec.k + more} for more in (-1, 0, 1)),
        {"rows": 200, "n": 131073, "gpu_only": True},
    ]


def _row(kind: str, n: int, k: int, rng: np.random.Generator) -> Any:
    normal = rng.standard_normal(n)
    return {
        "normal": normal,
        "scaled": normal * 2 ** rng.uniform(-30, 30),
        "clustered": 1 + rng.uniform(0, 1e-3, n),
        "ties": np.round(normal * 0.3),  # Mostly zeros, of both signs.
        "coarse": np.round(normal * 64),  # The k-th has a few equals.
        "combed": normal + 9 * (np.arange(n) % 512 < 16),  # The largest fall to one split, and in few groups.
        "equal": np.full(n, -7.0),
        "causal": np.where(np.arange(n) < k // 2, normal, MASKED),
        "masked": np.where(normal < 0, -np.inf, MASKED),
        "extreme": rng.choice([np.inf, -np.inf, np.nan, -np.nan, 3e38, -2.9e38, 1e-42, -1e-42, 0], n),
        "nan": np.copysign(np.nan, normal),
        "ascending": np.arange(n) - n / 2,
    }[kind]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    kinds = case.get("kinds", KINDS)
    rows = [_row(kinds[row % len(kinds)], case["n"], spec.k, rng) for row in range(case["rows"])]
    return {"scores": np.reshape(rows, (case["rows"], case["n"]))}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    indices = np.full((args["rows"], spec.k), -1)
    for row, scores in enumerate(args["scores"]):
        best = np.argsort(-scores, kind="stable")[: spec.k]
        chosen = np.sort(best[scores[best] > MASKED])
        indices[row, : len(chosen)] = chosen
    return {"indices": indices, "counts": (indices >= 0).sum(axis=1)}
