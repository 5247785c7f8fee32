"""Runs a linked AMD code object on the CPU. It shares no table with the compiler, so that it can judge it."""

from wavesmith.emulator.chips import why_not_run
from wavesmith.emulator.counts import Counts, Executed, Workgroup
from wavesmith.emulator.program import EmulatorError, Program

__all__ = ["Counts", "EmulatorError", "Executed", "Program", "Workgroup", "why_not_run"]
