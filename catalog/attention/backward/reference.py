from typing import Any

import numpy as np

from catalog.attention.formula import ROUNDING, SCORE_ERROR, draw_values
from catalog.attention.prefill.reference import adjust, defaults, shaped
from catalog.indexing.strays import spans
from wavesmith.gates.compare import half_ulp

__all__ = ["adjust", "defaults"]


def cases(spec: Any) -> list[dict[str, Any]]:
    padded = [
        shaped(spec, 2, Sq=9, Sk=12, given=((-1, 4, 2**31 - 1), (-(2**31), 5, 13))),
        shaped(spec, 4, Sq=80, Sk=12, given=((35, 38, 42, -1, -1), (2, 5, 11, -1, -1))),
        shaped(spec, 0, Sq=3, Sk=3, given=((0,), (0,))),
    ]
    return [
        *(padded if spec.packed else []),
        shaped(spec, 3, Sq=9, Sk=9, nans=True) | ({"given": ((0, 3, 6, 9),) * 2} if spec.packed else {}),
        # On two compute units, a workgroup takes all three heads of a group, and then only some of five.
        shaped(spec, 2, Sq=5, Sk=9, heads=6, kv_heads=2, window=1),
        shaped(spec, 2 if spec.packed else 3, Sq=5, Sk=9, heads=5, window=3),
        shaped(spec, 1, Sq=150, Sk=20, window=2**31 - 1),
        shaped(spec, 5 if spec.packed else 1, Sq=200, Sk=270),
        *(shaped(spec, 1, Sq=9, Sk=20, scale=scale) for scale in (0.0, -0.1, 1.0)),
        shaped(spec, 1, Sq=1100, Sk=1303, heads=2, window=500, gpu_only=True),
        shaped(spec, 3, Sq=130, Sk=300, heads=64, kv_heads=32, window=100, gpu_only=True),
    ]


def _sequences(spec: Any, args: dict[str, Any]) -> list[tuple[Any, Any]]:
    if not spec.packed:
        return [(index, index) for index in range(len(args["q"]))]
    return list(zip(spans(args["q_starts"], len(args["q"])), spans(args["k_starts"], len(args["k"])), strict=True))


def _by_head(args: dict[str, Any], name: str, rows: Any) -> Any:
    """[heads, rows, head_dim], with a copy of a key head for each query head that reads it."""
    own = args[name][rows].swapaxes(0, 1)
    return np.repeat(own, args["heads"] // max(len(own), 1), 0)


def _scores(spec: Any, args: dict[str, Any], q: Any, k: Any) -> Any:
    behind = np.arange(q.shape[1])[:, None] + k.shape[1] - q.shape[1] - np.arange(k.shape[1])
    visible = True if spec.mask == "none" else (behind >= 0) & (behind < args.get("window", np.inf))
    return np.where(visible, args.get("scale", spec.head_dim**-0.5) * (q @ k.mT), -np.inf)


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    shapes = case["shapes"]
    given: dict[str, Any] = {name: rng.standard_normal(shapes[name], "f4") for name in "qkv"}
    given["dout"] = draw_values(shapes["dout"], rng)
    given |= {name: np.full(shapes[name], np.nan) for name in ("out", "lse")}
    if case.get("nans"):
        for name in ("q", "k", "v", "dout"):
            given[name][slice(3, 6) if spec.packed else 1] = np.nan
    for side, (name, tensors) in enumerate((("q_starts", ("q", "dout")), ("k_starts", "kv")) if spec.packed else ()):
        rows = len(given[tensors[0]])
        starts = np.sort(rng.integers(0, rows + 1, case["bounds"]))
        starts[0], starts[-1] = min(starts[0], rows // 16), max(starts[-1], rows - rows // 8)
        if len(starts) > 4:
            starts[2] = starts[1 + 2 * side]
        given[name] = starts = np.array(case["given"][side]) if "given" in case else starts
        for tensor in tensors:
            given[tensor][: max(starts[0], 0)] = given[tensor][starts.max() :] = np.nan
    args = case | given
    for rows, columns in _sequences(spec, args):
        scores = _scores(spec, args, _by_head(args, "q", rows), _by_head(args, "k", columns))
        with np.errstate(invalid="ignore"):
            lse = np.logaddexp.reduce(scores, -1, initial=-np.inf)
        given["lse"][rows] = lse.T
        given["out"][rows] = (_weights(scores, lse) @ _by_head(args, "v", columns)).swapaxes(0, 1)
    return given


def _weights(scores: Any, lse: Any) -> Any:
    return np.exp(scores - np.where(lse == -np.inf, 0, lse)[..., None])


def _gradients(spec: Any, args: dict[str, Any], *, errors: bool) -> dict[str, Any]:
    """Or what each may be off by: a kernel rounds p and ds to its dtype, and an error in a score is a relative error
    in both. An f16 below the least normal number is rounded coarsely, or read as zero."""
    found, scale = {f"d{name}": np.zeros(args[name].shape) for name in "qkv"}, args["scale"]
    for rows, columns in _sequences(spec, args):
        q, out, dout = (_by_head(args, name, rows) for name in ("q", "out", "dout"))
        k, v = (_by_head(args, name, columns) for name in "kv")
        p = _weights(_scores(spec, args, q, k), args["lse"][rows].T)
        ds = p * (dout @ v.mT - (dout * out).sum(-1, keepdims=True))
        if errors:
            scale, q, k, v, out, dout = map(abs, (scale, q, k, v, out, dout))
            share = ROUNDING[spec.dtype] + 2 * SCORE_ERROR * (scale * (q @ k.mT) + 8)
            least = (spec.dtype == "f16") * 2.0 ** (-14 if args["arch"].has("flushed_products") else -25)
            cancelled = SCORE_ERROR * p * (dout @ v.mT + (dout * out).sum(-1, keepdims=True))
            p, ds = p * share + np.minimum(p, least), abs(ds) * share + cancelled + np.minimum(abs(ds), least)
        found["dq"][rows] = scale * (ds @ k).swapaxes(0, 1)
        for name, each in (("dk", scale * (ds.mT @ q)), ("dv", p.mT @ dout)):
            groups = args["kv_heads"], args["heads"] // max(args["kv_heads"], 1)
            found[name][columns] = each.reshape(*groups, *each.shape[1:]).sum(1).swapaxes(0, 1)
    return found


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return _gradients(spec, args, errors=False)


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    error = _gradients(spec, args, errors=True)[name]
    return error + (error > 0) * half_ulp(spec.dtype, abs(want) + error)
