"""What the references of the products share."""

from typing import Any


def split_cases(spec: Any) -> list[dict[str, Any]]:
    """For stream-K: one tile in ten splits, and a round of whole tiles before one that is split."""
    if not spec.stream_k:
        return []
    tile, units = spec.tile, 2 * spec.cluster
    wide = tile.n * spec.cluster_n
    return [
        {"m": 5, "n": 8, "k": 19 * tile.k + 16, "device.units": 10 * spec.cluster},
        {"m": 9, "n": 2 * max(spec.resident, 1) * wide + 8, "k": 3 * tile.k + 16, "device.units": units},
        {"m": 2 * tile.m + 1, "n": 47 * tile.n + 8, "k": 17 * tile.k, "gpu_only": True},
    ]
