from typing import Any

import numpy as np

from catalog.indexing.strays import strays
from catalog.recurrent.formula import Case, draw_batch, sequences, spoil_unused, unwritten


def adjust(spec: Any, case: Case) -> Case:
    return {"capacity": case["capacity"] and max(case["capacity"], case["sequences"])}


def cases(spec: Any) -> list[Case]:
    def batch(tokens: int, starts: list[int], slots: list[int], **rest: Any) -> Case:
        sizes = {"tokens": tokens, "sequences": len(slots), "channels": 24, "capacity": 6}
        return sizes | {"given": {"starts": starts, "slots": slots}} | rest

    tile = spec.tokens
    return [
        batch(12, [0, 1, 2, 4, 6, 9, 12], [5, 4, 3, 2, 1, 0]),
        batch(9, [0, 3, 6, 9], [3, 0, 1], nans=True),
        batch(7, list(range(8)), [5, *strays(6), 0]),
        batch(3 * tile, [-1, 4, 2**31 - 1], [1, 0]),
        batch(5 * tile, [tile + 1, 2 * tile, 2 * tile, 3 * tile + 1, -1, -1], [1, 2, 0, 3, -1]),
        batch(6 * tile, [0, tile - 1, 2 * tile, 4 * tile, 6 * tile], [1, 2, 0, 3]),
        {"tokens": 3000, "sequences": 70, "channels": 2056, "capacity": 80, "gpu_only": True},
    ]


def inputs(spec: Any, case: Case, rng: np.random.Generator) -> dict[str, Any]:
    given = {name: rng.standard_normal(case["shapes"][name]) for name in ("x", "state")}
    given |= draw_batch(case, case["sequences"], rng)
    spoil_unused(given, case, "x")
    return given


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    y, state = unwritten(args["x"].shape), args["state"].copy()
    for rows, slot, resumed in sequences(args, len(y)):
        line = np.concatenate([state[slot] if resumed else np.zeros_like(state[slot]), args["x"][rows]])
        spanned = np.lib.stride_tricks.sliding_window_view(line, spec.width, axis=0)
        total = (spanned * args["weight"]).sum(-1) + args.get("bias", 0)
        y[rows] = total / (1 + np.exp(-total)) if spec.activation == "silu" else total
        state[slot] = line[1 - spec.width :]
    return {"y": y, "state": state}


def tolerance(spec: Any, name: str, want: Any, args: dict[str, Any]) -> Any:
    return 0 if name == "state" else None
