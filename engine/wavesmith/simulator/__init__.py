"""Runs IR on the CPU, and reports what the hardware would leave undefined at the kernel's own source line."""

from wavesmith.simulator.coverage import Coverage
from wavesmith.simulator.launch import run
from wavesmith.simulator.tensors import TensorMap

__all__ = ["Coverage", "TensorMap", "run"]
