from typing import Any

import numpy as np

from catalog.gemm import checking

defaults = checking.defaults


def cases(spec: Any) -> list[dict[str, Any]]:
    return [
        {"m": 5, "n": 16, "k": 2 * spec.group, "nans": True},
        *checking.clamp_cases(spec, m=5, n=8, k=spec.group),
        {"m": 1, "n": 1024, "k": 14336, "gpu_only": True},
        {"m": 13, "n": 2880, "k": -(-2880 // spec.group) * spec.group, "gpu_only": True},
        {"m": 2500, "n": 2704, "k": 3 * spec.group, "gpu_only": True},
    ]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    shapes = case["shapes"]
    made = checking.four_bit_inputs(spec, shapes, rng)
    if case.get("nans"):
        made["a"] = rng.standard_normal(shapes["a"])
        made["a"][0, 0] = made["scales"][-1, -1] = np.nan
    return made


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {"c": checking.activated(spec, args["a"] @ checking.dequantised(spec, args).T + args.get("bias", 0), args)}
