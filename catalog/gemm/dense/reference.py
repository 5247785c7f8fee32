from typing import Any

import numpy as np

from catalog.gemm import checking

defaults = checking.defaults


def cases(spec: Any) -> list[dict[str, Any]]:
    # What ReLU makes of a NaN depends on its sign, which a product need not keep.
    nans = [{"m": 5, "n": 9, "k": 9, "nans": True}] if spec.activation != "relu" else []
    return [
        *nans,
        *checking.split_cases(spec),
        *checking.clamp_cases(spec, m=5, n=8, k=16),
        {"m": 3, "n": 8, "k": 4097, "gpu_only": True},
        {"m": 4096, "n": 16, "k": 94, "gpu_only": True},
        {"m": 2500, "n": 2700, "k": 192, "gpu_only": True},
    ]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    if not case.get("nans"):
        return {}
    a, b = (rng.standard_normal(case["shapes"][name], "f4") for name in "ab")
    a.flat[0] = b.flat[-1] = np.nan
    return {"a": a, "b": b}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    a = args["a"].mT if spec.a_transposed else args["a"]
    b = args["b"] if spec.b_transposed else args["b"].mT
    c = checking.activated(spec, a @ b + args.get("bias", 0), args)
    for place, word in enumerate(spec.elementwise.split()):
        c = c * args[f"d{place}"] if word == "mul" else c + args[f"d{place}"]
    return {"c": c + args.get("residual", 0)}
