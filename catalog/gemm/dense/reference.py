from typing import Any

import numpy as np

ACTIVATIONS = {
    "none": lambda x: x,
    "relu": lambda x: np.maximum(x, 0),
    "gelu": lambda x: 0.5 * x * (1 + np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3))),
    "silu": lambda x: 0.5 * x * (1 + np.tanh(x / 2)),
}


def cases(spec: Any) -> list[dict[str, Any]]:
    return [
        {"m": 3, "n": 8, "k": 4097, "gpu_only": True},
        {"m": 4096, "n": 16, "k": 94, "gpu_only": True},
        {"m": 2500, "n": 2700, "k": 192, "gpu_only": True},
    ]


def reference(spec: Any, args: dict[str, Any]) -> dict[str, Any]:
    a = args["a"].mT if spec.a_transposed else args["a"]
    b = args["b"] if spec.b_transposed else args["b"].mT
    return {"c": ACTIVATIONS[spec.activation](a @ b + args.get("bias", 0))}
