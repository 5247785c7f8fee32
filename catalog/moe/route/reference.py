from typing import Any

import numpy as np


def cases(spec: Any) -> list[dict[str, Any]]:
    return [{"tokens": 19, "kind": kind} for kind in ("ties", "few")] + [{"tokens": 4099, "gpu_only": True}]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    normal = rng.standard_normal((case["tokens"], spec.experts)) * 3
    one_left = np.where(np.arange(spec.experts) == spec.experts - 1, normal + 1e4, -np.inf)
    return {"logits": {"ties": np.round(normal / 3), "few": one_left}.get(case.get("kind", ""), normal)}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    experts = np.argsort(-args["logits"], axis=1, kind="stable")[:, : spec.chosen]
    powers = np.exp(args["logits"] - args["logits"].max(axis=1, keepdims=True))
    kept = np.take_along_axis(powers, experts, axis=1)
    order = np.argsort(experts.ravel(), kind="stable")
    return {
        "weights": kept / (kept if spec.normalize else powers).sum(axis=1, keepdims=True),
        "experts": experts,
        "starts": np.searchsorted(experts.ravel()[order], np.arange(spec.experts + 1)),
        "sources": order // spec.chosen,
        "slots": np.argsort(order).reshape(experts.shape),
    }
