from typing import Any

import numpy as np

from catalog.conv import checking

defaults = checking.defaults


def adjust(spec: Any, case: dict[str, Any]) -> dict[str, Any]:
    return checking.adjusted(spec, case)


def cases(spec: Any) -> list[dict[str, Any]]:
    """Rows of several strips. What ReLU makes of a NaN depends on its sign, which a product need not keep."""
    sizes = {"images": 3, "height": 11, "width": 6 * spec.strip + 11, "channels": 9, "nans": spec.activation != "relu"}
    sizes |= dict.fromkeys(("filter_h", "filter_w"), spec.only_filter) if spec.only_filter and not spec.filter else {}
    return [checking.settled(spec, sizes, 0)]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    return checking.nans_in("x", case, rng)


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    x = checking.padded(spec, args, args["x"])
    y = args.get("bias", 0) + sum(x[at] * args["w"][r, s] for r, s, at in checking.taps(spec, args, "y"))
    return {"y": np.maximum(y, 0) if spec.activation == "relu" else y}
