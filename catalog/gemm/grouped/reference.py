from itertools import pairwise
from typing import Any

import numpy as np


def adjust(spec: Any, case: dict[str, Any]) -> dict[str, Any]:
    return {"groups": min(case["groups"], 4)}


def cases(spec: Any) -> list[dict[str, Any]]:
    """More groups than rows leaves most of them empty."""
    return [{"rows": 3, "groups": 9, "n": 8, "k": 8}, {"rows": 5000, "groups": 64, "n": 520, "gpu_only": True}]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    cuts = np.sort(rng.integers(0, case["rows"] + 1, case["groups"] - 1))
    made = {"starts": np.concatenate([[0], cuts, [case["rows"]]])}
    return made | ({"sources": rng.integers(0, case["tokens"], case["rows"])} if spec.gather else {})


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    a = args["a"][args["sources"]] if spec.gather else args["a"]
    groups = zip(pairwise(args["starts"]), args["b"], strict=True)
    return {"c": np.concatenate([a[start:stop] @ matrix.T for (start, stop), matrix in groups])}
