from collections.abc import Iterator
from typing import Any

import numpy as np

MASKED = -3.0e38


def _batch(spec: Any, case: dict[str, Any], sequences: int) -> dict[str, Any]:
    """Room for every sequence to have Sk keys."""
    width = max(1, -(-case["Sk"] // spec.page))
    room = {"keys": sequences * case["Sk"]} if spec.batch == "packed" else {"pages": sequences * width + 1}
    return {"bounds": sequences + 1, **room, **({"table_width": width} if spec.batch == "paged" else {})}


def adjust(spec: Any, case: dict[str, Any]) -> list[dict[str, Any]]:
    """Queries start between the first key and the last that leaves room for them, and at each."""
    if spec.batch != "none":
        return [_batch(spec, case, min(case["bounds"], 5) - 1)]
    last = max(case["Sk"] - case["Sq"], 0)
    return [{"q_pos_base": base} for base in dict.fromkeys((last // 2, 0, last))]


def cases(spec: Any) -> list[dict[str, Any]]:
    large = {"Sq": 1100, "Sk": 1303, "gpu_only": True}
    if spec.batch != "none":
        return [sizes | _batch(spec, sizes, count) for sizes, count in (({"Sq": 9, "Sk": 150}, 6), (large, 19))]
    return [
        {"Sq": 3, "Sk": 70, "q_pos_base": -2},
        {"Sq": 3, "Sk": 70, "q_pos_base": 2**31 - 1},
        {"Sq": 1, "Sk": 2500, "q_pos_base": 100},
        large | {"q_pos_base": 203},
    ]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    made = {"k_scale": rng.uniform(0.5, 2, case["shapes"]["k_scale"])} if spec.dtype == "fp8" else {}
    if spec.batch == "none":
        return made
    count = case["bounds"] - 1
    made["q_starts"] = np.concatenate([[0], np.sort(rng.integers(0, case["Sq"] + 1, count - 1)), [case["Sq"]]])
    lengths = np.append(rng.integers(0, case["Sk"] + 1, count - 1), case["Sk"])
    if spec.batch == "packed":
        return made | {"k_starts": np.minimum(np.concatenate([[0], np.cumsum(lengths)]), case["keys"])}
    width = case["table_width"]
    lengths = np.minimum(lengths, width * spec.page)
    table = np.resize(rng.permutation(case["pages"]), (count, width))
    unused = np.arange(width) * spec.page >= lengths[:, None]
    return made | {"page_table": np.where(unused, -(2**30), table), "k_lengths": lengths}


def _sequences(spec: Any, args: dict[str, Any]) -> Iterator[tuple[range, Any, int]]:
    """Each sequence's rows of q, its rows of the flattened k, and its first query's position."""
    if spec.batch == "none":
        yield range(args["Sq"]), np.arange(args["Sk"]), args["q_pos_base"]
        return
    for index in range(args["bounds"] - 1):
        rows = range(*args["q_starts"][index : index + 2])
        if spec.batch == "packed":
            keys = np.arange(*args["k_starts"][index : index + 2])
        else:
            page, within = np.divmod(np.arange(args["k_lengths"][index]), spec.page)
            keys = args["page_table"][index, page] * spec.page + within
        yield rows, keys, len(keys) - len(rows)


def _scores(spec: Any, args: dict[str, Any], masked: float) -> Any:
    k = args["k"].reshape(-1, spec.head_dim) * np.reshape(args.get("k_scale", 1), (-1, 1))
    scores = np.full((args["Sq"], args["Sk"]), masked)
    for rows, keys, base in _sequences(spec, args):
        own = k[keys[: args["Sk"]]]
        for offset, row in enumerate(rows):
            seen = own[: max(base + offset + 1, 0)]
            scores[row, : len(seen)] = args["w"][row] @ np.maximum(args["q"][row] @ seen.T, 0)
    return scores


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {"scores": _scores(spec, args, MASKED)}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    """Masked cells are exact. Hopper sums fp8 products in about 14 bits, so fp8 is held to 2⁻¹² of the sum of the
    terms' magnitudes."""
    if spec.dtype == "fp8":
        return 2.0**-12 * _scores(spec, args | {each: abs(args[each]) for each in "qkw"}, 0.0)
    visible = want != MASKED
    magnitude = np.where(visible, abs(want), 0)
    return visible * 1e-3 * np.maximum(magnitude, 1e-3 * magnitude.max(initial=0))
