from typing import Any

import numpy as np

from catalog.gemm import checking
from wavesmith.gates.compare import half_ulp

defaults = checking.defaults


def cases(spec: Any) -> list[dict[str, Any]]:
    return [
        *checking.split_cases(spec),
        *checking.clamp_cases(spec, m=5, n=8, k=16),
        {"m": 5, "n": 8, "k": 16, "nans": True},
        {"m": 3, "n": 8, "k": 4112, "gpu_only": True},
        {"m": 2500, "n": 2704, "k": 272, "gpu_only": True},
    ]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    made = {name: rng.uniform(0.01, 0.1, case["shapes"][name]) for name in ("a_scale", "b_scale")}
    if case.get("nans") and spec.scaling != "tensor":
        made["a_scale"][2] = np.nan
    if case.get("nans") and spec.dtype == "fp8":
        made |= {name: rng.standard_normal(case["shapes"][name]) for name in "ab"}
        made["a"][0, 0] = made["b"][-1, -1] = np.nan
    return made


def _scaled(spec: Any, args: dict[str, Any]) -> tuple[Any, Any]:
    a, b, a_scale, b_scale = (args[name] for name in ("a", "b", "a_scale", "b_scale"))
    if spec.scaling != "block":
        return a * a_scale[:, None], b * b_scale[:, None]
    return checking.block_scaled(a, b, a_scale, b_scale)


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    a, b = _scaled(spec, args)
    return {"c": checking.activated(spec, a @ b.T, args)}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    """Hopper sums fp8 products in about 14 bits, so fp8 is held to 2⁻¹² of the sum of the terms' magnitudes."""
    if spec.dtype != "fp8":
        return None
    a, b = _scaled(spec, args)
    drift = checking.through_activation(spec, a @ b.T, 2.0**-12 * (abs(a) @ abs(b).T), args)
    return drift + half_ulp(spec.result, abs(want) + drift)
