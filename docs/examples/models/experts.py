"""A mixture of experts: route, two grouped GEMMs, and the weighted sum."""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from serving import Kernels
from torch import Tensor


class Routing(NamedTuple):
    weights: Tensor
    experts: Tensor
    starts: Tensor
    sources: Tensor
    slots: Tensor


def route(
    kernels: Kernels, router: Callable[..., Any], logits: Tensor, chosen: int, *bias: Tensor, **scalars: float
) -> Routing:
    """`router` is //moe/route, with the keywords of the model's scoring. It learns `chosen` from its outputs."""
    (tokens, experts), i32 = logits.shape, torch.int32
    routing = Routing(
        kernels.empty(tokens, chosen, dtype=torch.float32),
        kernels.empty(tokens, chosen, dtype=i32),
        kernels.empty(experts + 1, dtype=i32),
        kernels.empty(tokens * chosen, dtype=i32),
        kernels.empty(tokens, chosen, dtype=i32),
    )
    router(logits, *routing, *bias, **scalars)
    return routing


class Experts:
    """SwiGLU experts, from a module of transformers that holds them all in `gate_up_proj` and `down_proj`."""

    def __init__(self, kernels: Kernels, module: Any) -> None:
        self.kernels = kernels
        self.gate_up, self.down = kernels.weight(module.gate_up_proj), kernels.weight(module.down_proj)

    def __call__(self, x: Tensor, routing: Routing, residual: Tensor, *shared: Tensor) -> Tensor:
        """`shared` is any shared expert's results and its gate's logits."""
        first = self.kernels("//gemm/grouped", activation="silu", gated="halves")
        hidden = first(x, self.gate_up, routing.starts, routing.sources)
        results = self.kernels("//gemm/grouped")(hidden, self.down, routing.starts)
        combine = self.kernels("//moe/combine", residual=True, shared=bool(shared))
        return combine(results, routing.weights, routing.slots, residual, *shared)
