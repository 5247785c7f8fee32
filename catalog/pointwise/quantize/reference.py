from typing import Any

import numpy as np

from catalog.row.checks import SPOILT, is_nearest, quantized, relative, row_cases, spoilt


def cases(spec: Any) -> list[dict[str, Any]]:
    return [*row_cases(spec, "zeros", "wide"), SPOILT]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    if case.get("data") == "spoilt":
        return {"x": spoilt(case, rng)}
    shape = case["shapes"]["x"]
    # Magnitudes across 20 binades reach every fp8 code, the subnormal ones too.
    wide = rng.choice([-1, 1], shape) * 2 ** rng.uniform(-10, 10, shape)
    return {"x": wide if case["data"] == "wide" else 0.0} if "data" in case else {}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return quantized(spec, args["x"] * args.get("smooth", 1), args)


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    return relative("f32", want, 1)


def compare(spec: Any, name: str, got: dict[str, Any], want: dict[str, Any], args: dict[str, Any]) -> Any:
    return is_nearest(got["y"], want["y"], args) if name == "y" else None
