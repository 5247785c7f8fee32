from typing import Any

import numpy as np

from catalog.indexing.strays import spans, with_strays


def adjust(spec: Any, case: dict[str, Any]) -> dict[str, Any]:
    return {"groups": min(case["groups"], 4)}


def cases(spec: Any) -> list[dict[str, Any]]:
    """More groups than rows leaves most of them empty."""
    thin, late = {"n": 8, "k": 8}, spec.tile.m + 3
    tokens = {"tokens": 11} if spec.gather else {}
    return [
        {"rows": 3, "groups": 9, **thin},
        {"rows": 20, "groups": 3, "given": (-1, 7, 20, 2**31 - 1), "padded": True, **thin, **tokens},
        {"rows": late + 20, "groups": 5, "given": (late, late + 5, late + 17, -1, -1, -1), "padded": True, **thin},
        {"rows": 9, "groups": 3, "given": (0, 3, 6, 9), "nans": True, **thin, **tokens},
        *[{"rows": 5, "groups": 700, **thin, **tokens}] * spec.planned,
        {"rows": 5000, "groups": 64, "n": 520, "gpu_only": True},
    ]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    rows, groups = case["rows"], case["groups"]
    starts = np.concatenate([[0], np.sort(rng.integers(0, rows + 1, max(groups - 1, 0))), [rows]])[: groups + 1]
    a, b = (rng.standard_normal(case["shapes"][name], "f4") for name in "ab")
    starts, sources = (
        case.get("given", starts),
        rng.integers(0, max(len(a), 1), rows) if spec.gather else np.arange(rows),
    )
    if case.get("padded"):
        sources, own = with_strays(sources, len(a)) if spec.gather else sources, spans(starts, rows)
        a[~np.isin(np.arange(len(a)), np.concatenate([sources[each] for each in own]))] = np.nan
        b[[each.start == each.stop for each in own]] = np.nan
    if case.get("nans"):
        a[sources[3], 0] = b[2, 5, -1] = np.nan
    return {"a": a, "b": b, "starts": starts} | ({"sources": sources} if spec.gather else {})


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    a, c = args["a"], np.ma.array(np.zeros((args["rows"], args["n"])), mask=True)
    if spec.gather:
        exists = (args["sources"] >= 0) & (args["sources"] < len(a))
        a = np.zeros((args["rows"], args["k"]))
        a[exists] = args["a"][args["sources"][exists]]
    for rows, matrix in zip(spans(args["starts"], args["rows"]), args["b"], strict=True):
        c[rows] = a[rows] @ matrix.T
    return {"c": c}
