from typing import Any

import numpy as np

from wavesmith.dtypes import TYPES

LEAST_NORMAL = {"f8e4m3": 2.0**-6, "f8e5m2": 2.0**-14, "f4e2m1": 1.0}


def cases(spec: Any) -> list[dict[str, Any]]:
    return [
        *(
            {"m": 5, "n": 8, "k": 160, "data": data, "nans": data == "nans"}
            for data in ("nans", "zeros", "far", "small")
        ),
        {"m": 3, "n": 8, "k": 2880, "gpu_only": True},
        {"m": 2500, "n": 2704, "k": 288, "gpu_only": True},
    ]


def inputs(spec: Any, case: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    made: dict[str, Any] = {}
    data = case.get("data")
    for name, sign in (("a", 1), ("b", -1)):
        shape, kind = case["shapes"][name], TYPES[getattr(spec, name)]
        # Small elements are subnormal. Others span the type's range, as a quantiser leaves them.
        spread = LEAST_NORMAL[kind.name] if data == "small" else kind.largest / 3
        values = np.clip(spread * rng.standard_normal(shape), -kind.largest, kind.largest)
        # Neighbouring blocks never have the same scale, so one that is applied to the wrong block shows.
        exponents = rng.integers(1, 4, (shape[0], shape[1] // 32)).cumsum(axis=1) % 4 - 2
        scales = 2.0 ** (exponents - round(np.log2(spread)) + 90 * sign * (data == "far"))
        if data == "zeros":  # A quantiser gives a block of zeros the least scale, which is code 0.
            values[1], scales[1], values[:, 32:64], scales[:, 1] = 0, 2.0**-127, 0, 2.0**-127
        if data == "nans":  # A NaN scale spoils even a block of zeros.
            values[2, -32:], scales[2, -1] = 0, np.nan
            values[0, 0] = 1 if kind.bits == 4 else np.nan
        made |= {name: values, f"{name}_scale": scales}
    return made


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    a, b = (args[name] * args[f"{name}_scale"].repeat(32, axis=1) for name in "ab")
    return {"c": a @ b.T + args.get("bias", 0)}
