"""What the references of the latent and index-key writers share. Like them, it shares no code with a kernel."""

from typing import Any, NamedTuple

import numpy as np

from catalog.cache.formula import rope_table
from catalog.indexing.strays import with_strays
from catalog.row.checks import LARGEST
from wavesmith.gates.compare import half_ulp

SMALL = {"tokens": 19, "heads": 3, "pages": 5, "page_size": 4}
CASES: list[dict[str, Any]] = [
    SMALL | {"padded": True, "eps": 0.25},
    SMALL | {"nans": True},
    SMALL | {"zeros": True},
    {"tokens": 1201, "heads": 64, "pages": 40, "page_size": 64, "gpu_only": True},
]


class Result(NamedTuple):
    value: Any
    error: Any
    """Before the last rounding. It is 0 for what is not written."""


def drawn(names: list[str], case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    """The named tensors, each token with a magnitude of its own, and where the tokens go."""
    tokens, room, rows = case["tokens"], case["pages"] * case["page_size"], case["table_rows"]
    slots, positions = rng.permutation(max(tokens, room))[:tokens], rng.integers(0, rows, tokens)
    if case.get("padded"):
        slots, positions = with_strays(slots, room), with_strays(positions, rows)[::-1]
    given = {name: (rng.normal(0.5, 1, case["shapes"][name]).T * 2 ** rng.uniform(-4, 4, tokens)).T for name in names}
    for each in given.values():
        if case.get("nans"):
            each[1, ..., 5] = each[2, ..., -1] = np.nan
        if case.get("zeros"):
            each[::2] = 0
    table = rope_table(rows, case["shapes"]["cos_sin"][1], rng)
    return given | {"slots": slots, "positions": positions, "cos_sin": table}


def _peak(rows: Any) -> Any:
    return np.fmax.reduce(abs(rows), axis=-1, keepdims=True, initial=1e-30)


def in_f32(rows: Any) -> Result:
    """A few roundings, of terms that may cancel."""
    return Result(rows, np.broadcast_to(16 * 2.0**-24 * _peak(rows), rows.shape))


def quantized(rows: Any, dtype: str) -> tuple[Result, Result]:
    """Codes, and each row's scale. A NaN does not count towards it."""
    scales = _peak(rows) / LARGEST[dtype]
    return in_f32(rows / scales), Result(scales[..., 0], 16 * 2.0**-24 * scales[..., 0])


def cached(name: str, new: Result, args: dict[str, Any]) -> Result:
    used = (args["slots"] >= 0) & (args["slots"] < args["pages"] * args["page_size"])
    result = Result(args[name].copy(), np.zeros(args[name].shape))
    for whole, part in zip(result, new, strict=True):
        whole[np.divmod(args["slots"][used], args["page_size"])] = part[used].reshape(used.sum(), *whole.shape[2:])
    return result


def allowed(result: Result, dtype: str) -> Any:
    return np.where(result.error > 0, half_ulp(dtype, result.value) + result.error, 0)
