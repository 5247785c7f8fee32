"""torch's own elementwise kernels. A gated activation takes it two."""

from typing import Any

import torch
from torch.nn import functional

from catalog.row.timing import assert_rounded, total_bytes
from wavesmith.bench import Problem, empty, normal

COMPOSED: dict[str, Any] = {
    "gelu": lambda a: functional.gelu(a, approximate="tanh"),
    "silu": functional.silu,
    "swiglu": lambda a, b: functional.silu(a) * b,
    "geglu": lambda a, b: functional.gelu(a, approximate="tanh") * b,
    "glu": lambda a, b: a.sigmoid() * b,
}


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    return {"4096": {"m": 16384, "n": 4096}, "llama_mlp": {"m": 4096, "n": 14336}}


def problem(spec: Any, m: int, n: int) -> Problem:
    a, function = normal([m, n], spec.dtype), COMPOSED.get(spec.op) or getattr(torch, spec.op)
    operands = {"a": a.abs() if spec.op in ("log", "sqrt", "rsqrt") else a}
    if spec.op in ("add", "sub", "mul", "div", "max", "min", "swiglu", "geglu", "glu"):
        operands["b"] = normal([m, n], spec.dtype)
    args, exact = operands | {"y": empty([m, n], spec.dtype)}, function(*(each.float() for each in operands.values()))
    return Problem(
        args=args,
        check=lambda outputs: assert_rounded(outputs["y"], exact),
        bytes=total_bytes(args),
        peers={"torch": lambda: function(*operands.values())},
    )
