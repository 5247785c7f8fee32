"""Estimates the cycles of a main loop on one CDNA compute unit, from the emulator's traces. Nothing is measured."""

from wavesmith.timing.cells import Estimate, Stall, estimate, estimate_cell
from wavesmith.timing.rules import why_not_timed

__all__ = ["Estimate", "Stall", "estimate", "estimate_cell", "why_not_timed"]
