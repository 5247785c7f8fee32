from typing import Any

import numpy as np

from catalog.conv import checking

defaults = checking.defaults


def adjust(spec: Any, case: dict[str, Any]) -> dict[str, Any]:
    return checking.shallow(spec, checking.adjusted(spec, case), "channels")


def cases(spec: Any) -> list[dict[str, Any]]:
    rows, depth = (8, spec.tile.k + 1) if spec.stream_k else (42, 1)
    found = checking.large(spec) + checking.wide(spec, rows * spec.tile.m + 1, depth, 1)
    # What ReLU makes of a NaN depends on its sign, which a product need not keep.
    return found + [checking.with_nans(spec)] * (spec.activation != "relu")


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    return checking.nans_in("x", case, rng)


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    x, groups = checking.padded(spec, args, args["x"]), checking.groups(spec, args)
    y = np.zeros(args["shapes"]["y"]) + args.get("bias", 0)
    for r, s, at in checking.taps(spec, args, "y"):
        pairs = zip(np.split(x[at], groups, axis=3), np.split(args["w"][:, r, s], groups), strict=True)
        y += np.concatenate([np.tensordot(pixels, w, (3, 1)) for pixels, w in pairs], axis=3)
    return {"y": np.maximum(y, 0) if spec.activation == "relu" else y}
