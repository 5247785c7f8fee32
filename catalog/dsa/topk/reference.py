from typing import Any

import numpy as np

from catalog.indexing.strays import spans, with_strays

MASKED = float(np.float32(-3.0e38))
KINDS = ("normal", "clustered", "ties", "equal", "causal", "masked", "extreme", "ascending", "nan", "coarse", "combed")


def defaults(spec: Any) -> dict[str, int]:
    return {"page_size": 64} if spec.paged else {}


def adjust(spec: Any, case: dict[str, Any]) -> dict[str, Any]:
    """Pages large enough for the table to hold a whole row."""
    return {"page_size": case["n"] // max(case["table_width"], 1) + 1} if spec.paged else {}


def cases(spec: Any) -> list[dict[str, Any]]:
    if not spec.paged:
        return _whole_rows(spec)
    n = 3 * spec.k
    batches: list[dict[str, Any]] = [
        {"rows": 5, "given": ((0, 1, 1, 4, 5), (n, 9, spec.k + 1, n // 2)), "kinds": ["normal", "equal"]},
        {"rows": 5, "given": ((1, 3, 4, -1, -1), (1, 2**31 - 1, 7, 7))},
        {"rows": 2, "given": ((-1, 1, 2**31 - 1), (-(2**31), n)), "holes": True},
    ]
    ragged = [{"n": n, "starts": len(each["given"][0])} | each for each in batches]
    return [case | {"table_width": case["n"] // 64 + 2} for case in (*ragged, *_whole_rows(spec))]


def _whole_rows(spec: Any) -> list[dict[str, Any]]:
    return [
        {"rows": len(KINDS), "n": 5 * spec.k + 1},
        # The k-th score must fall in each of a thread's bins, and few threads have many.
        *([{"rows": 48, "n": 5 * spec.k + 1, "kinds": ["scaled"]}] if spec.threads < 512 else []),
        {"rows": 1, "n": 32768, "kinds": ["clustered"]},
        {"rows": 1, "n": max(128, spec.share * spec.splits) * spec.threads + 77, "kinds": ["coarse"]},
        *({"rows": 1, "n": spec.k + more} for more in (-1, 0, 1)),
        {"rows": 200, "n": 131073, "gpu_only": True},
    ]


def _row(kind: str, n: int, k: int, rng: np.random.Generator) -> Any:
    normal = rng.standard_normal(n)
    return {
        "normal": normal,
        "scaled": normal * 2 ** rng.uniform(-30, 30),
        "clustered": 1 + rng.uniform(0, 1e-3, n),
        "ties": np.round(normal * 0.3),  # Mostly zeros, of both signs.
        "coarse": np.round(normal * 64),  # The k-th has a few equals.
        "combed": normal + 9 * (np.arange(n) % 512 < 16),  # The largest fall to one split, and in few groups.
        "equal": np.full(n, -7.0),
        "causal": np.where(np.arange(n) < k // 2, normal, MASKED),
        "masked": np.where(normal < 0, -np.inf, MASKED),
        "extreme": rng.choice([np.inf, -np.inf, np.nan, -np.nan, 3e38, -2.9e38, 1e-42, -1e-42, 0], n),
        "nan": np.copysign(np.nan, normal),
        "ascending": np.arange(n) - n / 2,
    }[kind]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    kinds = case.get("kinds", KINDS)
    rows = [_row(kinds[row % len(kinds)], case["n"], spec.k, rng) for row in range(case["rows"])]
    scores = np.reshape(rows, (case["rows"], case["n"]))
    if not spec.paged:
        return {"scores": scores}
    count, width = case["starts"] - 1, case["table_width"]
    even = np.linspace(0, case["rows"], count + 1).astype(int), np.full(count, case["n"])
    starts, lengths = map(np.array, case.get("given", even))
    table = rng.permutation(count * width).reshape(count, width)
    table = with_strays(table, 2**31 // case["page_size"]) if case.get("holes") else table
    batch = {"q_starts": starts, "page_table": table, "k_lengths": lengths}
    for row, entries in zip(scores, _entries(spec, case | batch), strict=True):
        row[len(entries) :] = np.inf  # It would be chosen if it were read.
    return {"scores": scores} | batch


def _entries(spec: Any, args: dict[str, Any]) -> list[Any]:
    """For each row, what is written for each of the columns that count."""
    if not spec.paged:
        return [np.arange(args["n"])] * args["rows"]
    size, entries = args["page_size"], [np.arange(0)] * args["rows"]
    sequences = zip(spans(args["q_starts"], args["rows"]), args["page_table"], args["k_lengths"], strict=True)
    for span, pages, length in sequences:
        keys = pages[:, None] * size + np.arange(size)
        keys = np.where(((pages >= 0) & (pages < (2**31 - 1) // size))[:, None], keys, -1).ravel()[: max(length, 0)]
        for row in range(span.start, span.stop):
            entries[row] = keys[: np.clip(len(keys) - (span.stop - 1 - row), 0, args["n"])]
    return entries


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    indices, counts = np.full((args["rows"], spec.k), -1), np.zeros(args["rows"], int)
    for row, (scores, entries) in enumerate(zip(args["scores"], _entries(spec, args), strict=True)):
        best = np.argsort(-scores[: len(entries)], kind="stable")[: spec.k]
        chosen = np.sort(best[scores[best] > MASKED])
        indices[row, : len(chosen)], counts[row] = entries[chosen], len(chosen)
    return {"indices": indices, "counts": counts}
