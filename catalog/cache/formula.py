"""What the references of the cache writers share. Like them, it shares no code with a kernel."""

from typing import Any

import numpy as np


def rope_table(rows: int, rotary: int, rng: np.random.Generator) -> Any:
    """Cosines and then sines. The angles are unrelated, so that a wrong row or column shows."""
    angles = rng.uniform(-np.pi, np.pi, (rows, rotary // 2))
    return np.concatenate([np.cos(angles), np.sin(angles)], axis=1)


def rotated(x: Any, positions: Any, cos_sin: Any, pairing: str) -> Any:
    """x[tokens, heads, dim], with the pairs in its first columns multiplied by cos + i sin."""
    half = cos_sin.shape[1] // 2
    rows = cos_sin[np.clip(positions, 0, len(cos_sin) - 1), None]
    real, imaginary = (
        np.arange(2 * half).reshape(2, half) if pairing == "halves" else np.arange(2 * half).reshape(half, 2).T
    )
    a, b, cos, sin = x[..., real], x[..., imaginary], rows[..., :half], rows[..., half:]
    y = x.copy()
    y[..., real], y[..., imaginary] = a * cos - b * sin, a * sin + b * cos
    return y
