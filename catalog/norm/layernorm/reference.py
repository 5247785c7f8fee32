from typing import Any

import numpy as np

from catalog.row.checks import SPOILT, row_cases, spoilt


def defaults(spec: Any) -> dict[str, Any]:
    return {"eps": 1e-5}


def cases(spec: Any) -> list[dict[str, Any]]:
    return [*row_cases(spec, "offset", "constant", "outlier"), {"m": 2, "eps": 0.5}, SPOILT]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    if case.get("data") == "spoilt":
        return {"x": spoilt(case, rng)}
    noise = rng.standard_normal(case["shapes"]["x"])
    outlier = np.where(np.arange(case["n"]) == 0, 1000, noise)
    return {"x": {"offset": 1000 + noise, "constant": 1000.0, "outlier": outlier}.get(case.get("data", ""), noise)}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    x = args["x"]
    normal = (x - x.mean(axis=1, keepdims=True)) / np.sqrt(x.var(axis=1, keepdims=True) + args["eps"])
    return {"y": normal * args["gamma"] + args["beta"]}
