"""Attention in float64 with its error bounds, for the references of the attention families."""

from typing import Any, NamedTuple

import numpy as np

from wavesmith.gates.compare import half_ulp

ROUNDING = {"bf16": 2.0**-8, "f16": 2.0**-11, "fp8": 2.0**-4}
UNDERFLOW = {"bf16": 0.0, "f16": 2.0**-29, "fp8": 2.0**-18}
"""The share of a row's largest weight below which one may be lost. f16's normal numbers span that much, and fp8's with
their subnormals."""
FP8_SUMS = 2.0**-12
"""Hopper sums fp8 products in about 14 bits. This is its error, as a share of the sum of their magnitudes."""
SCORE_ERROR = 2.0**-21
"""A few f32 roundings, as a share of the sum of the magnitudes of a score's terms."""
HARD_CASES: list[dict[str, Any]] = [{"scale": 0.0}, {"scale": -0.1}, {"scale": 1.0}, {"scale": 3e35, "whole": True}]
"""With `whole`, queries and keys are whole numbers. Their products are then exact, whatever the scale."""


class Attended(NamedTuple):
    out: Any
    lse: Any
    out_error: Any
    lse_error: Any

    @staticmethod
    def unwritten(rows: tuple[int, ...], width: int) -> "Attended":
        return Attended(*(np.ma.array(np.zeros(shape), mask=True) for shape in ((*rows, width), rows) * 2))


def draw(shape: tuple[int, ...], case: dict[str, Any], rng: np.random.Generator) -> Any:
    if not case.get("whole"):
        return rng.standard_normal(shape, "f4")
    # Inexact matrix instructions keep whole numbers exact only if no term is negative.
    return rng.integers(0 if case["arch"].has("inexact_products") else -1, 2, shape).astype(np.float32)


def draw_values(shape: tuple[int, ...], rng: np.random.Generator) -> Any:
    """Of variance 1, and mostly small. The error bound follows their mean magnitude, so one key's large values stand
    well clear of it even in a long row."""
    return rng.standard_normal(shape, "f4") * np.where(rng.random(shape, "f4") < 1 / 32, np.float32(5.5), 0.18)


def attend(spec: Any, args: dict[str, Any], q: Any, k: Any, v: Any, visible: Any = True, bias: Any = 0) -> Attended:
    """Of q [..., queries, depth], k [..., keys, depth] and v [..., keys, width]. `bias` is added to the capped scores.

    A kernel rounds each weight to its dtype, or to f16 for an fp8 cache, or to fp8 if the queries are fp8 too. An error
    in a score is a relative error in its weight. So a result may be off by those shares of the weighted sum of the
    values' magnitudes.
    """
    scores, cap = args["scale"] * (q @ k.swapaxes(-1, -2)), spec.soft_cap or 0
    terms = 0 if args.get("whole") else abs(args["scale"]) * (abs(q) @ abs(k).swapaxes(-1, -2))
    weighed_in = "fp8" if "q_scale" in args else "f16" if "v_scale" in args else spec.dtype
    if weighed_in == "fp8" and args["arch"].has("short_fp8_sums"):
        terms = terms * (FP8_SUMS / SCORE_ERROR)
    visible = visible & (bias != -np.inf)
    drift = SCORE_ERROR * (
        np.where(visible, terms + abs(bias) + 0 * scores, 0).max(-1, keepdims=True, initial=0) + cap + 8
    )
    scores = np.where(visible, cap * np.tanh(scores / cap) if cap else scores, -np.inf) + bias
    top = scores.max(-1, keepdims=True, initial=-np.inf)
    weights = np.exp(scores - np.where(np.isfinite(top), top, 0))
    mass = weights.sum(-1, keepdims=True)
    share = np.where(mass == 0, 0, 1 / mass)
    out, lse = weights @ v * share, top + np.log(mass)
    spread = (weights * (ROUNDING[weighed_in] + 2 * drift) + UNDERFLOW[weighed_in] * (weights > 0)) @ abs(v) * share
    lse_error = np.where(mass > 0, drift + SCORE_ERROR * abs(lse), 0)
    return Attended(out, lse[..., 0], spread + (mass > 0) * half_ulp(spec.dtype, abs(out) + spread), lse_error[..., 0])
