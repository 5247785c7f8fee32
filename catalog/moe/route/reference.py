from typing import Any

import numpy as np


def cases(spec: Any) -> list[dict[str, Any]]:
    small = [{"tokens": 19, "kind": kind} for kind in ("ties", "few", "not finite")]
    return [*small, {"tokens": 4099, "gpu_only": True}]


def _not_finite(normal: Any, rng: np.random.Generator) -> Any:
    """Each of these kinds of row, between ordinary ones."""
    nan, inf, logits = np.nan, np.inf, normal.copy()
    kinds = [[nan], [-inf], [inf], [nan, -inf], [-nan, 1, 2], [inf, -inf, nan, 3], [3e38, -3e38]]
    for row, values in zip(logits[::2], kinds, strict=False):
        row[:] = rng.permutation(np.resize(values, len(row)))
    logits[-1, :-1], logits[-2, 0], logits[-3, -1] = nan, nan, inf
    return logits


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    normal = rng.standard_normal((case["tokens"], spec.experts)) * 3
    if case.get("kind") == "not finite":
        return {"logits": _not_finite(normal, rng)}
    one_left = np.where(np.arange(spec.experts) == spec.experts - 1, normal + 1e4, -np.inf)
    return {"logits": {"ties": np.round(normal / 3), "few": one_left}.get(case.get("kind", ""), normal)}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    logits = np.where(np.isnan(args["logits"]), -np.inf, args["logits"])
    experts = np.argsort(-logits, axis=1, kind="stable")[:, : spec.chosen]
    top = logits.max(axis=1, keepdims=True)
    powers = np.where(np.isfinite(top), np.exp(logits - top), logits == np.inf)
    kept = np.take_along_axis(powers, experts, axis=1)
    total = (kept if spec.normalize else powers).sum(axis=1, keepdims=True)
    order = np.argsort(experts.ravel(), kind="stable")
    return {
        "weights": np.where(total > 0, kept / total, 0),
        "experts": experts,
        "starts": np.searchsorted(experts.ravel()[order], np.arange(spec.experts + 1)),
        "sources": order // spec.chosen,
        "slots": np.argsort(order).reshape(experts.shape),
    }
