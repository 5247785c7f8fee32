from typing import Any

import numpy as np

MASKED = -3.0e38


def adjust(spec: Any, case: dict[str, Any]) -> list[dict[str, Any]]:
    """Queries start between the first key and the last that leaves room for them, and at each."""
    last = max(case["Sk"] - case["Sq"], 0)
    return [{"q_pos_base": base} for base in dict.fromkeys((last // 2, 0, last))]


def cases(spec: Any) -> list[dict[str, Any]]:
    return [
        {"Sq": 3, "Sk": 70, "q_pos_base": -2},
        {"Sq": 3, "Sk": 70, "q_pos_base": 2**31 - 1},
        {"Sq": 1, "Sk": 2500, "q_pos_base": 100},
        {"Sq": 1100, "Sk": 1303, "q_pos_base": 203, "gpu_only": True},
    ]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    return {"k_scale": rng.uniform(0.5, 2, case["Sk"])} if spec.dtype == "fp8" else {}


def _scores(q: Any, k: Any, w: Any, args: dict[str, Any]) -> Any:
    rows = [weights @ np.maximum(heads @ k.T, 0) for heads, weights in zip(q, w, strict=True)]
    return np.reshape(rows, (len(q), len(k))) * args.get("k_scale", 1)


def _visible(args: dict[str, Any]) -> Any:
    return np.arange(args["Sk"]) <= args["q_pos_base"] + np.arange(args["Sq"])[:, None]


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {"scores": np.where(_visible(args), _scores(args["q"], args["k"], args["w"], args), MASKED)}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    """Masked cells are exact. Hopper sums fp8 products in about 14 bits, so fp8 is held to 2⁻¹² of the sum of the
    terms' magnitudes."""
    visible = _visible(args)
    if spec.dtype == "fp8":
        return visible * 2.0**-12 * _scores(abs(args["q"]), abs(args["k"]), abs(args["w"]), args)
    magnitude = np.where(visible, abs(want), 0)
    return visible * 1e-3 * np.maximum(magnitude, 1e-3 * magnitude.max(initial=0))
