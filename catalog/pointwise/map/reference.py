from typing import Any

import numpy as np

from wavesmith.gates.compare import half_ulp


def _gelu(a: Any) -> Any:
    """a/2 × (1 + tanh(u)), written so that it does not cancel for negative a."""
    u = np.sqrt(2 / np.pi) * (a + 0.044715 * a**3)
    return a / (1 + np.exp(-2 * u))


EXACT: dict[str, Any] = {
    "neg": np.negative,
    "abs": np.abs,
    "relu": lambda a: np.maximum(a, 0),
    "sqrt": np.sqrt,
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": np.divide,
    "max": np.fmax,
    "min": np.fmin,
}
APPROXIMATE: dict[str, Any] = {
    "gelu": _gelu,
    "silu": lambda a: a / (1 + np.exp(-a)),
    "sigmoid": lambda a: 1 / (1 + np.exp(-a)),
    "tanh": np.tanh,
    "exp": np.exp,
    "log": np.log,
    "rsqrt": lambda a: 1 / np.sqrt(a),
    "swiglu": lambda a, b: a / (1 + np.exp(-a)) * b,
    "geglu": lambda a, b: _gelu(a) * b,
    "glu": lambda a, b: 1 / (1 + np.exp(-a)) * b,
}


SPECIAL = [np.nan, -np.nan, np.inf, -np.inf, 0.0, -0.0, 1.5, -1.5]


def cases(spec: Any) -> list[dict[str, Any]]:
    return [
        {"data": "wide"},
        {"m": 2, "n": 64, "data": "special", "nans": True},
        {"m": 1201, "n": 2056, "gpu_only": True},
    ]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    shape = case["shapes"]["a"]
    if case.get("data") == "special":
        pairs = np.meshgrid(SPECIAL, SPECIAL)
        return {name: np.resize(each, shape) for name, each in zip("ab", pairs, strict=True) if name in case["shapes"]}
    a = rng.choice([-1, 1], shape) * 2 ** rng.uniform(-20, 10, shape) if "data" in case else rng.standard_normal(shape)
    return {"a": np.abs(a) if spec.op in ("log", "sqrt", "rsqrt") else a}


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return {"y": (EXACT | APPROXIMATE)[spec.op](*(args[name] for name in "ab" if name in args))}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    """An exponent of up to 2⁷, after four f32 roundings, is off by 2⁻¹⁵. Past it, the exponential flushes to 0.

    Near 1, the hardware's logarithm has an absolute error, of 2⁻²².
    """
    floor = 2.0**-22 if spec.op == "log" else 2.0**-115
    return 0 if spec.op in EXACT else half_ulp(spec.dtype, want) + 2.0**-15 * np.abs(want) + floor
