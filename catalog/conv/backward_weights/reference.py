from typing import Any

import numpy as np

from catalog.conv import checking

defaults = checking.defaults


def adjust(spec: Any, case: dict[str, Any]) -> dict[str, Any]:
    return checking.adjusted(spec, case)


def cases(spec: Any) -> list[dict[str, Any]]:
    wide = checking.wide(spec, 15 * spec.tile.k, spec.tile.n, spec.tile.m)
    return [*checking.large(spec), *wide, checking.with_nans(spec)]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    """A NaN in one corner, which few taps meet."""
    if not case.get("nans"):
        return {}
    x = rng.standard_normal(case["shapes"]["x"], "f4")
    x[0, -1, -1, -1] = np.nan
    return {"x": x}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    x, groups = checking.padded(spec, args, args["x"]), checking.groups(spec, args)
    dw, pixels = np.zeros(args["shapes"]["dw"]), (0, 1, 2)
    for r, s, at in checking.taps(spec, args, "dy"):
        pairs = zip(np.split(args["dy"], groups, axis=3), np.split(x[at], groups, axis=3), strict=True)
        dw[:, r, s] = np.concatenate([np.tensordot(dy, met, (pixels, pixels)) for dy, met in pairs])
    return {"dw": dw}
