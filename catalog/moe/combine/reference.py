from typing import Any

import numpy as np

from catalog.indexing.strays import strays, with_strays


def cases(spec: Any) -> list[dict[str, Any]]:
    return [{"tokens": 9, "n": 24, "padded": True}, {"tokens": 3, "n": 24, "nans": True}]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    rows = case["shapes"]["x"][0]
    slots = rng.permutation(rows).reshape(case["shapes"]["slots"])
    x, weights = (rng.standard_normal(case["shapes"][name], "f4") for name in ("x", "weights"))
    if case.get("padded"):
        slots = with_strays(slots, rows)
        slots[-1] = -1
        weights[np.isin(slots, strays(rows))] = x[~np.isin(np.arange(rows), slots)] = np.nan
    if case.get("nans"):
        x[slots[1, 0], 5] = np.nan
    return {"x": x, "weights": weights, "slots": slots}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    y = np.zeros((args["tokens"], args["n"])) + args.get("residual", 0)
    if spec.shared:
        y += args["shared"] / (1 + np.exp(-args["shared_gate"]))
    for slots, weights in zip(args["slots"].T, args["weights"].T, strict=True):
        used = (slots >= 0) & (slots < len(args["x"]))
        y[used] += weights[used, None] * args["x"][slots[used]]
    return {"y": y}
