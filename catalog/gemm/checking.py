"""What the references of the products share."""

from typing import Any


def split_cases(spec: Any) -> list[dict[str, Any]]:
    """For stream-K: a tile in many splits, a round of whole tiles before a split one, and many split tiles."""
    if not spec.stream_k:
        return []
    tile, units = spec.tile, 2 * spec.cluster
    wide, many = tile.n * spec.cluster_n, 41 * 8 // (tile.m * spec.cluster) + 1
    return [
        {"m": 5, "n": 8, "k": 19 * tile.k + 16, "device.units": 10 * spec.cluster},
        {"m": 9, "n": 2 * max(spec.resident, 1) * wide + 8, "k": 3 * tile.k + 16, "device.units": units},
        {"m": tile.m, "n": many * wide, "k": 2 * tile.k + 16, "device.units": 3 * many * spec.cluster},
        {"m": 2 * tile.m + 1, "n": 47 * tile.n + 8, "k": 17 * tile.k, "gpu_only": True},
    ]
