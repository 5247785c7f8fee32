from typing import Any

import numpy as np

KINDS = ("peaked", "flat", "ties", "masked", "crowded", "negative", "last")
SETTINGS = [
    (0.7, 50, 0.9, 0.02),
    (1.0, 0, 0.8, 0.0),
    (1.3, -1, 1.0, 0.0),
    (2.0, 5, 1.0, 0.0),
    (0.0, 40, 0.5, 0.1),
    (1.5, 0, 1.0, 0.1),
    (3.0, 700, 0.6, 0.0),
    (0.9, 0, 0.95, 0.3),
]
EXTREMES = [
    (1.0, 1, 1.0, 0.0),
    (1.0, 2**31 - 1, 0.0, -1.0),
    (1.0, -(2**31), 2.0, 1.0),
    (1e-38, 3, np.nan, np.nan),
    (np.inf, 9, 0.99, 0.0),
    (np.nan, 0, 0.5, 0.0),
    (-1.0, 0, 1.0, 0.0),
    (1.0, 0, -np.inf, np.inf),
    (1.0, 0, np.nan, 0.2),
]
"""Each is a temperature, top_k, top_p and min_p."""


def cases(spec: Any) -> list[dict[str, Any]]:
    return [
        {"rows": 2 * len(SETTINGS), "n": 1000},
        {"rows": len(EXTREMES), "n": 200, "extremes": True},
        {"rows": 4, "n": 200, "kinds": ["infinite", "nothing", "nan", "huge"]},
        {"rows": 7, "n": 10_000, "kinds": ["flat"]},
        {"rows": 1, "n": spec.longest, "kinds": ["last"]},
        {"rows": 300, "n": 151_936, "gpu_only": True},
    ]


def _row(kind: str, n: int, rng: np.random.Generator) -> Any:
    normal, columns = rng.standard_normal(n), np.arange(n)
    return {
        "peaked": normal * 4,
        "flat": normal / 4,
        "ties": np.round(normal),
        "masked": np.where(rng.random(n) < 0.8, rng.choice([-np.inf, np.nan], n), normal),
        "crowded": normal + 12 * (columns < 20),  # The largest share a group.
        "negative": normal - 30,
        "last": normal + 9 * (columns >= n - 3),
        "infinite": np.where(normal > 1, np.inf, normal),
        "nothing": np.where(normal > 0, -np.inf, np.nan),
        "nan": np.where(normal > 0, -np.nan, normal),
        "huge": np.sign(normal) * 6e4,
    }[kind]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    rows, kinds = case["rows"], case.get("kinds", KINDS)
    logits = np.reshape([_row(kinds[row % len(kinds)], case["n"], rng) for row in range(rows)], (rows, case["n"]))
    if not spec.sample:
        return {"logits": logits}
    settings = np.resize(EXTREMES if case.get("extremes") else SETTINGS, (rows, 4)).T
    given = dict(zip(("temperature", "top_k", "top_p", "min_p"), settings, strict=True))
    seeds, offsets = (rng.integers(-(2**bits), 2**bits, rows) for bits in (63, 31))
    return given | {"logits": logits, "top_k": given["top_k"].astype(int), "seeds": seeds, "offsets": offsets}


def philox(seed: int, counter: int) -> int:
    mask = 2**32 - 1
    words = [counter & mask, 0, 0, 0]
    for turn in range(10):
        low, high = (seed + turn * 0x9E3779B9) & mask, ((seed >> 32) + turn * 0xBB67AE85) & mask
        (a, b), (c, d) = divmod(0xCD9E8D57 * words[2], 2**32), divmod(0xD2511F53 * words[0], 2**32)
        words = [a ^ words[1] ^ low, b, c ^ words[3] ^ high, d]
    return words[0]


def kept_weights(x: Any, temperature: float, top_k: int, top_p: float, min_p: float) -> Any:
    weights, falling = np.exp((x - x.max()) / min(temperature, 1e30)), np.sort(x)[::-1]
    if 0 < top_k < len(x):
        weights[x < falling[top_k - 1]] = 0
    if top_p < 1:
        totals = np.cumsum(np.sort(weights)[::-1])
        weights[x < falling[np.searchsorted(totals, top_p * totals[-1])]] = 0
    return np.where((weights < min_p) & (x < x.max()), 0, weights)


def _allowed(row: int, args: dict[str, Any], error: float) -> Any:
    """The tokens that a row may give, if top_p, min_p and u may each be off by `error`."""
    x = np.fmax(args["logits"][row], -np.inf)
    if "seeds" not in args or not args["temperature"][row] > 0 or np.isinf(x.max()):
        return [x.argmax()]
    temperature, top_k, top_p, min_p = (args[name][row] for name in ("temperature", "top_k", "top_p", "min_p"))
    fewest, most = (
        kept_weights(x, temperature, top_k, top_p + by * (top_p < 1), min_p * (1 - by)) for by in (-error, error)
    )
    u = philox(int(args["seeds"][row]), int(args["offsets"][row])) / 2**32
    starts, ends = (np.cumsum(fewest) - fewest) / most.sum(), np.cumsum(most) / fewest.sum()
    return np.flatnonzero((most > 0) & (starts <= u + error) & (ends > u - error))


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {"tokens": np.array([_allowed(row, args, 0)[0] for row in range(args["rows"])], int)}


def compare(spec: Any, name: str, got: dict[str, Any], want: dict[str, Any], args: dict[str, Any]) -> Any:
    """Each probability is worked out in f32, and then rounded to a multiple of 2⁻³⁰."""
    error = 2.0**-18 + args["n"] * 2.0**-31
    return np.array([token in _allowed(row, args, error) for row, token in enumerate(got["tokens"])], bool)
