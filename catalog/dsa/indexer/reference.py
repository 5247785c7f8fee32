from collections.abc import Iterator
from typing import Any

import numpy as np

from catalog.indexing.strays import spans, strays, with_strays
from wavesmith.gates.compare import within

MASKED = -3.0e38


def _batch(spec: Any, case: dict[str, Any], sequences: int) -> dict[str, Any]:
    """Room for every sequence to have Sk keys."""
    width = -(-case["Sk"] // spec.page)
    room = {"pages": sequences * width + 1, "table_width": width}
    return {"bounds": sequences + 1, **({"keys": sequences * case["Sk"]} if spec.batch == "packed" else room)}


def adjust(spec: Any, case: dict[str, Any]) -> list[dict[str, Any]]:
    """Queries start between the first key and the last that leaves room for them, and at each."""
    if spec.batch != "none":
        sizes = _batch(spec, case, min(case["bounds"], 5) - 1)
        return [sizes | {name: 0 for name in sizes if case[name] == 0}]
    last = max(case["Sk"] - case["Sq"], 0)
    return [{"q_pos_base": base} for base in dict.fromkeys((last // 2, 0, last))]


def cases(spec: Any) -> list[dict[str, Any]]:
    large = {"Sq": 1100, "Sk": 1303, "gpu_only": True}
    if spec.batch != "none":
        few = {"Sq": 9, "Sk": 20}
        batches: list[tuple[dict[str, Any], int]] = [
            ({"Sq": 9, "Sk": 150}, 6),
            (few, 0),
            ({"Sq": 2, "Sk": 2500, "given": ((0, 1, 2), (0, 5, 20))}, 2),
            (few | {"given": ((-1, 4, 6, 2**31 - 1), (-(2**31), 7, 2**31 - 1, 2**31 - 1))}, 3),
            (few | {"given": ((1, 4, 8, -1, -1), (2, 9, 20, -1, -1))}, 4),
            (few | {"given": ((0, 4, 9), (0, 9, 20)), "nans": True}, 2),
            *([({"Sq": 2, "Sk": 14 * spec.page, "holes": True}, 1)] if spec.batch == "paged" else []),
            *([({"Sq": 8 * spec.block[0] + 1, "Sk": 70}, 1)] if spec.balanced else []),
            (large, 19),
        ]
        return [sizes | _batch(spec, sizes, count) for sizes, count in batches]
    return [
        {"Sq": 3, "Sk": 70, "q_pos_base": 40, "nans": True},
        {"Sq": 3, "Sk": 70, "q_pos_base": -(2**31)},
        {"Sq": 3, "Sk": 70, "q_pos_base": -2},
        {"Sq": 3, "Sk": 70, "q_pos_base": 2**31 - 1},
        {"Sq": 1, "Sk": 2500, "q_pos_base": 100},
        large | {"q_pos_base": 203},
    ]


def _layout(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    """A batch's index tensors. `given` has the starts of its queries and of its keys."""
    count, sq, sk = case["bounds"] - 1, case["Sq"], case["Sk"]
    q_starts = np.concatenate([[0], np.sort(rng.integers(0, sq + 1, max(count - 1, 0))), [sq]])[: count + 1]
    k_starts = np.cumsum([0, *rng.integers(0, sk + 1, max(count - 1, 0)), sk])[: count + 1]
    q_starts, k_starts = np.array(case.get("given", (q_starts, k_starts)))
    if spec.batch == "packed":
        return {"q_starts": q_starts, "k_starts": k_starts}
    width, pages, lengths = case["table_width"], case["pages"], np.minimum(np.diff(k_starts), 2**31 - 1)
    table = np.resize(rng.permutation(pages), (count, width))
    table = np.where(np.arange(width) * spec.page < lengths[:, None], table, rng.choice(strays(pages), table.shape))
    table = with_strays(table, pages) if case.get("holes") else table
    return {"q_starts": q_starts, "page_table": table, "k_lengths": lengths}


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    """Keys that no query sees are NaN."""
    made = {name: rng.standard_normal(case["shapes"][name], "f4") for name in "qkw"}
    made |= {"k_scale": rng.uniform(0.5, 2, case["shapes"]["k_scale"])} if spec.dtype == "fp8" else {}
    made |= _layout(spec, case, rng) if spec.batch != "none" else {}
    unseen = np.ones(made["k"].size // spec.head_dim + 1, bool)
    for rows, keys, base in _sequences(spec, case | made):
        unseen[keys[: max(base + len(rows), 0)]] = False
    for name in made.keys() & {"k", "k_scale"}:
        made[name][unseen[:-1].reshape(made["k"].shape[:-1])] = np.nan
    if case.get("nans"):
        made["q"][1] = made["w"][1] = np.nan
    return made


def _sequences(spec: Any, args: dict[str, Any]) -> Iterator[tuple[range, Any, int]]:
    """Each sequence's rows of q, its first Sk rows of the flattened k, and its first query's position.

    A key whose page is outside k has the row -1.
    """
    if spec.batch == "none":
        yield range(args["Sq"]), np.arange(args["Sk"]), args["q_pos_base"]
        return
    for index, span in enumerate(spans(args["q_starts"], args["Sq"])):
        if spec.batch == "packed":
            keys = np.arange(args["keys"])[spans(args["k_starts"], args["keys"])[index]]
        else:
            length = min(args["k_lengths"][index], args["table_width"] * spec.page)
            entries, within = np.divmod(np.arange(length), spec.page)
            pages = args["page_table"][index, entries]
            keys = np.where((pages >= 0) & (pages < args["pages"]), pages * spec.page + within, -1)
        rows = range(span.start, span.stop)
        yield rows, keys[: args["Sk"]], len(keys) - len(rows)


def _scores(spec: Any, args: dict[str, Any], masked: float) -> Any:
    k = args["k"].reshape(-1, spec.head_dim) * np.reshape(args.get("k_scale", 1), (-1, 1))
    k = np.concatenate([k, np.zeros((1, spec.head_dim))])
    scores, written = np.full((args["Sq"], args["Sk"]), masked), np.zeros((args["Sq"], args["Sk"]), bool)
    for rows, keys, base in _sequences(spec, args):
        own, written[rows] = k[keys], True
        for offset, row in enumerate(rows):
            seen = own[: max(base + offset + 1, 0)]
            scores[row, : len(seen)] = args["w"][row] @ np.maximum(args["q"][row] @ seen.T, 0)
    return np.ma.array(scores, mask=~written)


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {"scores": _scores(spec, args, MASKED)}


def compare(spec: Any, name: str, got: dict[str, Any], want: dict[str, Any], args: dict[str, Any]) -> Any:
    """Without `fill`, a score that its query does not see is masked or left alone."""
    if spec.fill:
        return None
    exact = np.ma.getdata(want[name])
    left = (exact <= MASKED) & (got[name] == args[name])
    return left | within(got[name], exact, tolerance(spec, name, exact, args), "f32")


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    """Masked cells are exact. Hopper sums fp8 products in about 14 bits, so fp8 is held to 2⁻¹² of the sum of the
    terms' magnitudes."""
    if spec.dtype == "fp8":
        return 2.0**-12 * _scores(spec, args | {each: abs(args[each]) for each in "qkw"}, 0.0).data
    visible = want > MASKED
    magnitude = np.where(visible, abs(want), 0)
    return visible * 1e-3 * np.maximum(magnitude, 1e-3 * magnitude.max(initial=0))
