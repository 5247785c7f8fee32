from typing import Any

import numpy as np


def adjust(spec: Any, case: dict[str, Any]) -> dict[str, Any]:
    """Three sizes multiply into a tile's rows, and each tap is a step, so only one of each kind stays long."""
    longest = max(("images", "height", "width"), key=case.__getitem__)
    least = max(1, spec.dilation * (spec.filter - 1) - 2 * spec.padding + 1)
    short = {name: min(case[name], least + 2) for name in ("images", "height", "width") if name != longest}
    if spec.groups > 8:  # Each group has its own workgroups, which multiplies them all again.
        short[longest] = min(case[longest], least + 2)
    deepest = spec.tile.k + spec.align if spec.filter**2 * spec.groups < 32 else 3
    return short | {"channels": min(case["channels"], deepest)}


def cases(spec: Any) -> list[dict[str, Any]]:
    sizes = {"images": 35, "height": 17, "width": 19, "channels": 136 // spec.groups, "filters": 264}
    # What ReLU makes of a NaN depends on its sign, which a product need not keep.
    side = spec.dilation * spec.filter + 2
    nans = {"images": 3, "height": side, "width": side, "channels": 1, "filters": 1, "nans": True}
    return [sizes | {"gpu_only": True}, *([nans] if spec.activation != "relu" else [])]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    if not case.get("nans"):
        return {}
    x = rng.standard_normal(case["shapes"]["x"], "f4")
    x[1] = x[0, -1, -1, -1] = np.nan
    return {"x": x}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    x = np.pad(args["x"], [(0, 0), (spec.padding,) * 2, (spec.padding,) * 2, (0, 0)])
    span = spec.dilation * (spec.filter - 1) + 1
    patches = np.lib.stride_tricks.sliding_window_view(x, (span, span), axis=(1, 2))
    patches = patches[:, :: spec.stride, :: spec.stride, :, :: spec.dilation, :: spec.dilation]
    groups = zip(np.split(patches, spec.groups, axis=3), np.split(args["w"], spec.groups), strict=True)
    y = np.concatenate([np.tensordot(pixels, w, axes=([4, 5, 3], [1, 2, 3])) for pixels, w in groups], axis=3)
    y = y + args.get("bias", 0)
    return {"y": np.maximum(y, 0) if spec.activation == "relu" else y}
