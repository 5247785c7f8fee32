from typing import Any

import numpy as np

from catalog.row.checks import SPOILT, is_nearest, quantized, relative, row_cases, spoilt
from wavesmith.dtypes import numpy_dtype


def defaults(spec: Any) -> dict[str, Any]:
    return {"eps": 1e-6}


def cases(spec: Any) -> list[dict[str, Any]]:
    return [
        *row_cases(spec, "zeros", "large"),
        {"m": 2, "eps": 0.5} | ({"gamma_offset": -0.5} if spec.offset else {}),
        SPOILT,
        *([{"m": 2, "data": "patchy", "n": 384}] if spec.scaling == "block" and not spec.length else []),
    ]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    return _rows(spec, case, rng) | ({"gamma_offset": case.get("gamma_offset", 1.0)} if spec.offset else {})


def _rows(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    if case.get("data") == "spoilt":
        return {"x": spoilt(case, rng)}
    if case.get("data") == "zeros":
        return {"x": 0.0, "residual": 0.0} if spec.residual else {"x": 0.0}
    if case.get("data") == "patchy":  # A block of zeros, in a row whose mean is far from 1.
        x = rng.standard_normal((case["m"], case["n"])) * np.repeat([1e-3, 0, 50], 128)
        return {"x": x} | ({"residual": 0.0} if spec.residual else {})
    # The squares of large values overflow f16.
    return {"x": rng.standard_normal(case["shapes"]["x"]) * 3000} if case.get("data") == "large" else {}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    x = args["x"]
    if spec.residual:
        x = (x + args["residual"]).astype(numpy_dtype(spec.dtype)).astype(np.float64)
    gamma = args["gamma"] + args.get("gamma_offset", 0)
    y = x / np.sqrt(np.sum(x**2, axis=1, keepdims=True) / args["n"] + args["eps"]) * gamma
    if spec.quantize != "none":
        y[~np.isfinite(x).all(axis=1)] = np.nan
    return {"residual": x} | ({"y": y} if spec.quantize == "none" else quantized(spec, y, args))


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    return 0 if name == "residual" else relative(args["dtypes"][name], want, args["n"])


def compare(spec: Any, name: str, got: dict[str, Any], want: dict[str, Any], args: dict[str, Any]) -> Any:
    return is_nearest(got["y"], want["y"], args) if name == "y" and spec.quantize != "none" else None
