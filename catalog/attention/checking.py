"""How the benchmarks of the attention families check a result, in torch."""

from typing import Any

import torch


def attend(spec: Any, q: Any, k: Any, v: Any, scale: float, visible: Any = None) -> tuple[Any, Any]:
    """Attention in f32, and what any contender may be off by: it rounds each weight, and then the result."""
    scores = q.float() @ k.float().mT * scale
    if spec.soft_cap:
        scores = (scores / spec.soft_cap).tanh() * spec.soft_cap
    weights = (scores if visible is None else scores.masked_fill(~visible, -torch.inf)).softmax(-1)
    return weights @ v.float(), torch.finfo(q.dtype).eps * (weights @ v.float().abs())


def samples(count: int) -> list[int]:
    """The indices at which a result is checked."""
    return sorted({0, min(1, count - 1), count // 3, count // 2, count - 1})
