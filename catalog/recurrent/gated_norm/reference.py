from typing import Any

import numpy as np

from catalog.row.checks import SPOILT, relative, row_cases, spoilt


def defaults(spec: Any) -> dict[str, Any]:
    return {"eps": 1e-6, "sigmoid": 0}


def cases(spec: Any) -> list[dict[str, Any]]:
    return [*row_cases(spec, "zeros", "large"), {"m": 2, "eps": 0.5}, {"m": 2, "sigmoid": 1}, SPOILT]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    if case.get("data") == "spoilt":
        return {"x": spoilt(case, rng)}
    if case.get("data") == "large":
        return {
            "x": rng.standard_normal(case["shapes"]["x"]) * 3000,
            "z": rng.choice([-200.0, 200], case["shapes"]["z"]),
        }
    return {"x": 0.0} if case.get("data") == "zeros" else {}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    x, z = args["x"], args["z"]
    normed = x / np.sqrt(np.sum(x**2, axis=1, keepdims=True) / args["n"] + args["eps"]) * args["gamma"]
    return {"y": normed * (1 if args["sigmoid"] else z) / (1 + np.exp(-z))}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    return relative(spec.dtype, want, args["n"])
