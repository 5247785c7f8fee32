from typing import Any

import numpy as np


def cases(spec: Any) -> list[dict[str, Any]]:
    """More matrices than the second or third dimension of a grid can count, and values that are not numbers."""
    return [{"batch": 70_000, "m": 3, "n": 5, "gpu_only": True}, *[{"nans": True}] * (spec.dtype != "i8")]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    return {"x": rng.choice([np.nan, np.inf, -np.inf, 1, 2], case["shapes"]["x"])} if "nans" in case else {}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {"y": args["x"].transpose(0, 2, 1)}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> int:
    return 0
