"""What the references of routing and sorting share."""

from typing import Any

import numpy as np


def sorted_by_expert(experts: Any, count: int) -> dict[str, Any]:
    ids = np.where((experts >= 0) & (experts < count), experts, count).ravel()
    order = np.argsort(ids, kind="stable")
    return {
        "starts": np.searchsorted(ids[order], np.arange(count + 1)),
        "sources": np.where(ids[order] < count, order // experts.shape[1], -1),
        "slots": np.where(ids < count, np.argsort(order), -1).reshape(experts.shape),
    }
