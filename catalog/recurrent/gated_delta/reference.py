from typing import Any

import numpy as np

from catalog.indexing.strays import strays
from catalog.recurrent.formula import DATA, Case, delta_rule, draw_delta, few_heads
from wavesmith.gates.compare import half_ulp


def defaults(spec: Any) -> dict[str, float]:
    return {"scale": 1 / np.sqrt(spec.key_dim)}


def adjust(spec: Any, case: Case) -> Case:
    if case["tokens"] > 2 * spec.chunk:
        case = case | {"key_heads": min(case["key_heads"], 1), "sequences": min(case["sequences"], 2)}
    return {"sequences": case["sequences"]} | few_heads(case, "sequences")


def cases(spec: Any) -> list[Case]:
    def batch(tokens: int, starts: list[int], slots: list[int], **rest: Any) -> Case:
        sizes = {"tokens": tokens, "sequences": len(slots), "heads": 1, "key_heads": 1, "capacity": 4}
        return sizes | {"given": {"starts": starts, "slots": slots}} | rest

    long = 2 * spec.chunk - 3
    return [
        *(batch(long, [0, long], [2], data=data) for data in DATA),
        batch(9, [0, 3, 6, 9], [3, 0, 1], nans=True),
        batch(8, list(range(8)), [3, *strays(4), 0]),
        batch(9, [-1, 4, 2**31 - 1], [1, 0]),
        batch(9, [1, 4, 4, 8, -1, -1], [1, 2, 0, 3, -1]),
        batch(3, [0, 3], [1], heads=6, key_heads=2, scale=-0.3),
        batch(1500, [0, 700, 701, 1500], [3, 0, 1], heads=4, key_heads=2, data="slow", gpu_only=True),
    ]


def inputs(spec: Any, case: Case, rng: np.random.Generator) -> dict[str, Any]:
    return draw_delta(case, case["sequences"], rng)


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    return delta_rule(spec, args)[0]


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    """Each term is rounded to the dtype up to six times on its way from one product to the next, at random. The state
    of a slot that no sequence has must stay exactly as it is. Where products flush subnormals, each token of a chunk
    can also lose an f16 update of under 2⁻¹⁴, which a key that is not yet normalised would have multiplied."""
    size, unit = delta_rule(spec, args)[1][name], half_ulp(spec.dtype, np.array(1.0))
    flushes = spec.dtype == "f16" and args["arch"].has("flushed_products")
    lost = 2**-14 * np.sqrt(spec.chunk * np.nansum(args["k"] ** 2) / max(np.isfinite(args["k"]).sum(), 1)) * flushes
    return (half_ulp(spec.dtype, want) + lost) * (size > 0) + 6 * unit * size
