from typing import Any

import numpy as np


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    return {"slots": rng.permutation(case["tokens"] * spec.chosen).reshape(-1, spec.chosen)}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {"y": np.einsum("tj,tjn->tn", args["weights"], args["x"][args["slots"]])}
