from typing import Any

import numpy as np

from wavesmith.dtypes import numpy_dtype


def cases(spec: Any) -> list[dict[str, Any]]:
    return [
        {"m": 5, "n": 16, "k": 2 * spec.group, "nans": True},
        {"m": 1, "n": 1024, "k": 14336, "gpu_only": True},
        {"m": 13, "n": 2880, "k": -(-2880 // spec.group) * spec.group, "gpu_only": True},
        {"m": 2500, "n": 2704, "k": 3 * spec.group, "gpu_only": True},
    ]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    shapes = case["shapes"]
    if spec.weights == "mxfp4":
        made = {"scales": np.ldexp(1.0, rng.integers(-6, 0, shapes["scales"]))}
    else:
        made = {"scales": rng.uniform(0.02, 0.2, shapes["scales"]) * rng.choice([-1, 1], shapes["scales"])}
    if spec.zeros:
        made["zeros"] = rng.integers(-(2**31), 2**31, shapes["zeros"])
    if case.get("nans"):
        made["a"] = rng.standard_normal(shapes["a"])
        made["a"][0, 0] = made["scales"][-1, -1] = np.nan
    return made


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    def rounded(values: Any) -> Any:
        return values.astype(numpy_dtype(spec.dtype)).astype(np.float64)

    rows, groups = np.arange(args["n"])[:, None], np.arange(args["k"]) // spec.group
    zeros = args["zeros"][rows // 8, groups] >> rows % 8 * 4 & 15 if spec.zeros else 8 * (spec.weights == "int4")
    weights = rounded((args["b"] - zeros) * rounded(args["scales"])[:, groups])
    return {"c": args["a"] @ weights.T + args.get("bias", 0)}
