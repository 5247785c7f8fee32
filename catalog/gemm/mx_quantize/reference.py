from typing import Any

import numpy as np

from wavesmith.dtypes import TYPES, numpy_dtype

EXPONENTS = {"f16": (-24, 16), "bf16": (-133, 128), "f32": (-149, 128)}
"""Of the least subnormal, and of the least power of two that overflows."""


def cases(spec: Any) -> list[dict[str, Any]]:
    return [{"m": 9, "k": 576, "data": data, "nans": data == "spoilt"} for data in ("spoilt", "zeros", "wide", "ties")]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    (m, k), data = case["shapes"]["x"], case.get("data")
    low, high = EXPONENTS[spec.dtype] if data == "wide" else (-4, 4)
    x = rng.uniform(-0.99, 0.99, (m, k // 32, 32))
    if data == "ties":  # Few bits put many elements midway between two codes, and many peaks at the largest one.
        x = np.trunc(x * rng.choice([26, 29, 32], (m, k // 32, 1))) / 32
    elif data == "wide":  # These reach the subnormals of y, and their blocks both ends of x's range.
        x *= 2.0 ** rng.integers(-18, 1, x.shape)
    x *= 2.0 ** rng.integers(low, high + 1, (m, k // 32, 1))
    if data == "zeros":
        x[1], x[:, 2] = 0, -0.0
    if data == "spoilt":
        x[0, 0, 0], x[1, -1, -1], x[2, 3, 9], x[3, 1, 17] = np.nan, np.inf, -np.inf, -np.nan
    return {"x": x.reshape(m, k)}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    element = numpy_dtype(spec.element)
    largest, blocks = TYPES[spec.element].largest, args["x"].reshape(args["m"], args["k"] // 32, 32)
    finite = np.isfinite(blocks).all(axis=2, keepdims=True)
    blocks = np.where(finite, blocks, 0)
    peaks = np.maximum(abs(blocks).max(axis=2, keepdims=True), 2.0**-200)
    if spec.rounding == "floor":
        exponents = np.floor(np.log2(peaks)) - np.floor(np.log2(largest))
    else:
        exponents = np.ceil(np.log2(peaks / largest))
    scales = 2.0 ** np.maximum(exponents, -127)
    y = np.clip(blocks / scales, -largest, largest).astype(element).astype(np.float64)
    return {"y": y.reshape(args["x"].shape), "scale": np.where(finite, scales, np.nan)[..., 0]}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    return 0
