"""IR to LLVM text."""

from wavesmith.lower.writer import lower

__all__ = ["lower"]
