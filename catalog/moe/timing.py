"""What the benchmarks of routing and sorting share."""

from typing import Any

import torch


def sorted_by_expert(experts: Any, count: int, numbers: Any) -> dict[str, Any]:
    """`numbers` counts up from 0, past the experts and the pairs."""
    ranked, order = experts.flatten().sort(stable=True)
    return {
        "starts": torch.searchsorted(ranked, numbers[: count + 1]),
        "sources": order // experts.shape[1],
        "slots": torch.empty_like(order).scatter_(0, order, numbers[: len(order)]).view(experts.shape),
    }
