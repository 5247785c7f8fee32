from collections.abc import Iterator
from typing import Any

import numpy as np

from catalog.attention.formula import HARD_CASES, attend, draw, draw_values
from catalog.attention.mla.formula import entries, stored
from catalog.indexing.strays import spans, strays, with_strays


def defaults(spec: Any) -> dict[str, float]:
    return {"scale": 1 / np.sqrt(spec.latent + spec.rope)}


def adjust(spec: Any, case: dict[str, Any]) -> dict[str, Any]:
    """Each sequence gets pages of its own."""
    return {"pages": case["pages"] and max(case["pages"], (case["bounds"] - 1) * case["table_width"] + 1)}


def _case(starts: tuple[int, ...], lengths: tuple[int, ...], width: int, size: int = 16, **rest: Any) -> dict[str, Any]:
    sizes = {"bounds": len(starts), "table_width": width, "page_size": size, "pages": len(lengths) * width + 1}
    return sizes | {"rows": max(starts), "starts": starts, "lengths": lengths} | rest


def cases(spec: Any) -> list[dict[str, Any]]:
    step = spec.block.keys
    return [
        # Decode, speculative tokens, a finished sequence and a chunk whose queries straddle two steps.
        _case((0, 1, 3, 3, 8), (step, 5 * step + 1, 7, step + 2), step // 2),
        _case((0, 3), (9 * step + 1,), step),
        _case((0, 3, 4), (1, -5), 2),
        _case((-1, 1, 2**31 - 1), (2**31 - 1, 9), 3, rows=2),
        _case((1, 2, 3, -1, -1), (9, 20, 0, 0), 2, rows=4),
        _case((0, 1), (32,), 16, 2, holes=True),
        _case((0, 1, 2, 3), (5, 3 * step, 5), step // 4, nans=True),
        _case((0, 1), (3 * step + 3,), 4 * step, 1),
        *(_case((0, 1), (3 * step,), step // 4) | hard for hard in HARD_CASES),
        _case((0, 1, 301, 305), (30000, 700, 5003), 512, 64, gpu_only=True),
        _case(tuple(range(71)), tuple(range(5, 1405, 20)), 22, 64, gpu_only=True),
    ]


def _places(length: int, args: dict[str, Any]) -> Any:
    return np.divmod(np.arange(min(length, args["table_width"] * args["page_size"])), args["page_size"])


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    """Whatever no sequence holds is garbage: NaN in the cache, and any page at all in the table."""
    count, rows, width, pages = case["bounds"] - 1, case["rows"], case["table_width"], case["pages"]
    capacity = width * case["page_size"]
    starts = case.get("starts", [0, *np.sort(rng.integers(0, rows + 1, max(count - 1, 0))), rows][: count + 1])
    lengths = np.array(case.get("lengths", [*rng.integers(0, capacity + 1, count), capacity][1:]), np.int64)
    table = rng.choice([*strays(pages), pages - 1], (count, width))
    q, kv = draw(case["shapes"]["q"], case, rng), draw((pages, case["page_size"], spec.latent + spec.rope), case, rng)
    if not case.get("whole"):
        kv[..., : spec.latent] = draw_values((*kv.shape[:2], spec.latent), rng)
    unused = np.ones(kv.shape[:2], bool)
    if pages:
        owned = rng.permutation(pages)[: count * width].reshape(count, width)
        for row, own, length in zip(table, owned, lengths, strict=True):
            listed, slots = _places(length, case)
            row[listed], unused[own[listed], slots] = own[listed], False
    kv[unused] = np.nan
    if case.get("nans"):
        q[0, -1, 0] = kv[table[1, 0], 4, -1] = np.nan
    table = with_strays(table, pages) if case.get("holes") else table
    batch = {"q_starts": np.array(starts), "page_table": table, "k_lengths": lengths}
    return {"q": q} | stored(spec, kv, case, rng) | batch


def _rows(spec: Any, args: dict[str, Any]) -> Iterator[tuple[int, Any]]:
    kv = entries(spec, args)
    kv = np.concatenate([kv, np.zeros((1, *kv.shape[1:]))])
    for span, pages, length in zip(
        spans(args["q_starts"], args["rows"]), args["page_table"], args["k_lengths"], strict=True
    ):
        listed, slots = _places(length, args)
        keys = kv[np.where((pages >= 0) & (pages < args["pages"]), pages, -1)[listed], slots]
        for row in range(span.start, span.stop):
            seen = keys[: max(len(keys) - (span.stop - 1 - row), 0)]
            yield row, attend(spec, args, args["q"][row], seen, seen[:, : spec.latent])


def _gathered(spec: Any, args: dict[str, Any], field: str) -> Any:
    result = np.ma.array(np.zeros((args["rows"], spec.heads, spec.latent)), mask=True)
    for row, attended in _rows(spec, args):
        result[row] = getattr(attended, field)
    return result


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {"out": _gathered(spec, args, "out")}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    return _gathered(spec, args, "out_error").data
