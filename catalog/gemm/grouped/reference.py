from typing import Any

import numpy as np

from catalog.gemm import checking
from catalog.indexing.strays import spans, with_strays
from wavesmith.gates.compare import half_ulp

defaults = checking.defaults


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
        *checking.clamp_cases(spec, rows=9, groups=3, **thin, **tokens),
        {"rows": 5000, "groups": 64, "n": 520, "gpu_only": True},
    ]


def _weights(spec: Any, shapes: dict[str, Any], rng: np.random.Generator) -> Any:
    if spec.weights in ("int4", "mxfp4"):
        return checking.four_bit_inputs(spec, shapes, rng)
    scales = ("a_scale", "b_scale") if spec.weights == "fp8_block" else ()
    return {"b": rng.standard_normal(shapes["b"], "f4"), **{name: rng.uniform(0.1, 1, shapes[name]) for name in scales}}


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    rows, groups = case["rows"], case["groups"]
    starts = np.concatenate([[0], np.sort(rng.integers(0, rows + 1, max(groups - 1, 0))), [rows]])[: groups + 1]
    made = _weights(spec, case["shapes"], rng)
    # 4-bit weights have no NaN, but their scales do.
    a, b = rng.standard_normal(case["shapes"]["a"], "f4"), made.get("scales", made.get("b"))
    starts, sources = (
        case.get("given", starts),
        rng.integers(0, max(len(a), 1), rows) if spec.gather else np.arange(rows),
    )
    if case.get("padded"):
        sources, own = with_strays(sources, len(a)) if spec.gather else sources, spans(starts, rows)
        unused = ~np.isin(np.arange(len(a)), np.concatenate([sources[each] for each in own]))
        a[unused] = made.get("a_scale", a)[unused] = np.nan
        b[[each.start == each.stop for each in own]] = np.nan
    if case.get("nans"):
        a[sources[3], 0] = b[2, 5, -1] = np.nan
    return {**made, "a": a, "starts": starts, **({"sources": sources} if spec.gather else {})}


def _operands(spec: Any, args: dict[str, Any]) -> tuple[Any, Any]:
    """The values of a, with a row for each of c's, and of b."""
    a, b = args["a"], checking.dequantised(spec, args) if "scales" in args else args["b"]
    if spec.weights == "fp8_block":
        a, b = checking.block_scaled(a, b, args["a_scale"], args["b_scale"])
    if not spec.gather:
        return a, b
    exists, rows = (args["sources"] >= 0) & (args["sources"] < len(a)), np.zeros((args["rows"], args["k"]))
    rows[exists] = a[args["sources"][exists]]
    return rows, b


def _sums(a: Any, b: Any, args: dict[str, Any]) -> tuple[Any, Any]:
    """With which rows are in no group."""
    sums, left_out = np.zeros((len(a), b.shape[1])), np.ones(len(a), bool)
    for group, rows in enumerate(spans(args["starts"], len(a))):
        sums[rows], left_out[rows] = a[rows] @ b[group].T + (args["bias"][group] if "bias" in args else 0), False
    return sums, left_out


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    sums, left_out = _sums(*_operands(spec, args), args)
    c = checking.activated(spec, sums, args)
    return {"c": np.ma.array(c, mask=np.broadcast_to(left_out[:, None], c.shape))}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    """As in //gemm/scaled, a sum of fp8 products is held to 2⁻¹² of the sum of the terms' magnitudes."""
    if spec.weights != "fp8_block":
        return None
    a, b = _operands(spec, args)
    magnitudes, _ = _sums(abs(a), abs(b), {"starts": args["starts"]})
    drift = checking.through_activation(spec, _sums(a, b, args)[0], 2.0**-12 * magnitudes, args)
    return drift + half_ulp(spec.dtype, abs(want) + drift)
