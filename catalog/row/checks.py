"""What the references of the row families share. Like them, it shares no code with a kernel."""

from typing import Any

import numpy as np

from wavesmith.gates.compare import half_ulp

LARGEST = {"i8": 127, "f8e4m3": 448, "f8e4m3fnuz": 240}


def row_cases(spec: Any, *kinds: str) -> list[dict[str, Any]]:
    """Each kind of data, and for a GPU more rows than it runs at once, and rows as long as a vocabulary."""
    cases: list[dict[str, Any]] = [{"m": 3, "data": kind} for kind in kinds]
    cases.append({"m": 1201, "n": spec.length or 520, "gpu_only": True})
    return cases if spec.length else [*cases, {"m": 2, "n": 151_937, "gpu_only": True}]


def quantized(exact: Any, args: dict[str, Any]) -> dict[str, Any]:
    """y is left unrounded, for `is_nearest` to judge."""
    scale = np.maximum(np.abs(exact).max(axis=1), 1e-30) / LARGEST[args["dtypes"]["y"]]
    return {"y": exact / scale[:, None], "scale": scale}


def is_nearest(got: Any, want: Any, args: dict[str, Any]) -> Any:
    """Within half a step of the exact quotient. Only one that f32 cannot tell from a tie may round either way."""
    half_step = 0.5 if args["dtypes"]["y"] == "i8" else half_ulp(args["dtypes"]["y"], want)
    return np.abs(got - want) <= half_step + 8 * 2.0**-24 * np.abs(want)


def relative(dtype: str, want: Any, length: int) -> Any:
    """The default tolerance, without its allowance for cancellation: a small result must be as precise as a large."""
    return half_ulp(dtype, want) + 16 * 2.0**-24 * np.sqrt(length + 16) * np.abs(want)
