"""What is known about the hardware and the compilers, as records."""

from wavesmith.targets.archs import ARCHS, FEATURES, Arch

__all__ = ["ARCHS", "FEATURES", "Arch"]
