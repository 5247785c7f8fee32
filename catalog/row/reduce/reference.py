from typing import Any

import numpy as np

from catalog.row.checks import SPOILT, row_cases, spoilt
from wavesmith.gates.compare import half_ulp


def cases(spec: Any) -> list[dict[str, Any]]:
    """With values of one sign, a zero from beyond the end of a row would win a max or a min."""
    return [*row_cases(spec, "positive", "negative"), SPOILT]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    if case.get("data") == "spoilt":
        return {"x": spoilt(case, rng)}
    sign = {"positive": 1, "negative": -1}.get(case.get("data", ""))
    return {"x": sign * rng.uniform(0.5, 2, case["shapes"]["x"])} if sign else {}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    if spec.op in ("max", "min"):
        pick, start = (np.fmax, -np.inf) if spec.op == "max" else (np.fmin, np.inf)
        return {"y": pick.reduce(args["x"], axis=1, initial=start)}
    return {"y": getattr(np, spec.op)(args["x"], axis=1)}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    """A max or a min is exact. A sum is rounded once, after f32 roundings of partial sums no larger than Σ|x|."""
    if spec.op in ("max", "min"):
        return 0
    return half_ulp(spec.dtype, want) + 8 * 2.0**-24 * getattr(np, spec.op)(np.abs(args["x"]), axis=1)
