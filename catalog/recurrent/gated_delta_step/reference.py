from typing import Any

import numpy as np

from catalog.indexing.strays import strays
from catalog.recurrent.formula import DATA, Case, delta_rule, draw_delta, few_heads
from wavesmith.gates.compare import half_ulp


def defaults(spec: Any) -> dict[str, float]:
    return {"scale": 1 / np.sqrt(spec.key_dim)}


def adjust(spec: Any, case: Case) -> Case:
    return few_heads(case, "batch")


def cases(spec: Any) -> list[Case]:
    small = {"batch": 3, "heads": 1, "key_heads": 1, "capacity": 4}
    return [
        *(small | {"data": data} for data in DATA),
        small | {"nans": True},
        small | {"batch": 7, "given": {"slots": [3, *strays(4), 0]}},
        small | {"batch": 1, "heads": 6, "key_heads": 2, "scale": -0.3},
        {"batch": 33, "heads": 8, "key_heads": 4, "capacity": 40, "gpu_only": True},
    ]


def inputs(spec: Any, case: Case, rng: np.random.Generator) -> dict[str, Any]:
    return draw_delta(case, case["batch"], rng)


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return delta_rule(spec, args)[0]


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    """f32 arithmetic, in which the error of an approximate logarithm is multiplied by the decay's exponent."""
    size = delta_rule(spec, args)[1][name]
    return half_ulp(args["dtypes"][name], want) * (name == "out") + 2.0**-16 * (size + size.mean(-1, keepdims=True))
