from typing import Any

import numpy as np

from catalog.row.checks import SPOILT, relative, row_cases, spoilt


def cases(spec: Any) -> list[dict[str, Any]]:
    return [*row_cases(spec, "masked", "huge", "rising"), SPOILT]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    if case.get("data") == "spoilt":
        return {"x": spoilt(case, rng)}
    x = rng.standard_normal(case["shapes"]["x"]) * 3
    if case.get("data") == "masked":
        x[0, rng.random(case["n"]) < 0.5], x[1], x[2, :-1] = -np.inf, -np.inf, -np.inf
    elif case.get("data") == "huge":
        largest = {"bf16": 3.38e38, "f16": 65504, "f32": float(np.finfo("f4").max)}[spec.dtype]
        x[0], x[1], x[2] = np.sign(x[0]) * largest, -largest, x[2] + 10_000
    elif case.get("data") == "rising":
        x = np.sort(x * 5)
    return {"x": x}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    x = args["x"]
    weights = np.where(x == -np.inf, 0, np.exp(x - x.max(axis=1, keepdims=True)))
    total = weights.sum(axis=1, keepdims=True)
    return {"y": np.where(total == 0, 0, weights / total)}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    """The hardware's exponential flushes what is below f32's least normal number. A masked entry must be 0.

    An f32 result also shows the roundings of its exponent, which is no larger than its own logarithm.
    """
    exponent = 2.0**-22 * np.abs(np.log(want + 2.0**-149)) * want * (spec.dtype == "f32")
    return np.where(args["x"] == -np.inf, 0, relative(spec.dtype, want, args["n"]) + exponent + 2.0**-126)
