from typing import Any

import numpy as np

from wavesmith.gates.compare import half_ulp


def defaults(spec: Any) -> dict[str, Any]:
    return {"scale": 0.3}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {"y": np.maximum(args["scale"] * args["x"] + args["bias"], 0)}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    """Two roundings in f32 and one to bf16. Without keep_wide, the product is rounded to bf16 too."""
    product = np.abs(args["scale"] * args["x"])
    before = 2.0**-23 * (product + want) + (0 if spec.keep_wide else half_ulp("bf16", product))
    return before + half_ulp("bf16", want + before)
