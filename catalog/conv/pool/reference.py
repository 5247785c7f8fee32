from typing import Any

import numpy as np

from catalog.conv import checking

defaults = checking.defaults


def adjust(spec: Any, case: dict[str, Any]) -> list[dict[str, Any]]:
    case = checking.adjusted(spec, case)
    return (
        [case] if spec.op == "max" else [case | {"divisor": divisor} for divisor in (0, 1 + 5 * (case["images"] % 2))]
    )


def cases(spec: Any) -> list[dict[str, Any]]:
    return [checking.with_nans(spec)]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    return checking.nans_in("x", case, rng)


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    def patches(x: Any, fill: float) -> Any:
        x = checking.padded(spec, args, x, fill)
        return np.stack([x[at] for _, _, at in checking.taps(spec, args, "y")])

    if spec.op == "max":
        return {"y": patches(args["x"], -np.inf).max(0)}
    counts = patches(np.ones_like(args["x"][:1, :, :, :1]), 0).sum(0)
    return {"y": patches(args["x"], 0).sum(0) / (args["divisor"] or np.maximum(counts, 1))}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> int | None:
    return 0 if spec.op == "max" else None
