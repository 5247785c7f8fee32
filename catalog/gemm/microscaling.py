"""OCP's microscaling (MX) formats, for the kernels that read and write them."""

from typing import Literal

from wavesmith.dtypes import BITS

Element = Literal["f8e4m3", "f8e5m2", "f4e2m1"]
BLOCK = 32
"""The neighbours along k that share a scale."""


def aligned(dtype: str) -> int:
    """The elements in 16 bytes."""
    return 128 // BITS[dtype]
