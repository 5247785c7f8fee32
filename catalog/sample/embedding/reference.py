from typing import Any

import numpy as np

from catalog.indexing.strays import with_strays


def defaults(spec: Any) -> dict[str, float]:
    return {"scale": 1}


def cases(spec: Any) -> list[dict[str, Any]]:
    return [{"tokens": 16, "rows": 9, "n": 24, "padded": True, "scale": 45.25}, {"tokens": 3, "n": 24, "nans": True}]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    ids = rng.integers(0, max(case["rows"], 1), case["tokens"])
    ids[:1] = case["rows"] - 1
    special = {"table": rng.choice([np.nan, np.inf, -np.inf, 1], case["shapes"]["table"])} if case.get("nans") else {}
    return special | {"ids": with_strays(ids, case["rows"]) if case.get("padded") else ids}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    y, found = np.zeros((args["tokens"], args["n"])), (args["ids"] >= 0) & (args["ids"] < args["rows"])
    y[found] = args["table"][args["ids"][found]] * args["scale"]
    return {"y": y}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> int:
    """The cases' scales have few bits, so the product is exact in f32."""
    return 0
