"""Opens built kernels, checks their arguments, and launches them. It needs neither SCons nor LLVM."""

from wavesmith.interface.expressions import ArgumentError, evaluate
from wavesmith.interface.manifest import Manifest
from wavesmith.runtime.binding import Launch, Plan
from wavesmith.runtime.devices import Device, DeviceArray, Gpu, NoGpuError, find_gpu
from wavesmith.runtime.dispatch import Family
from wavesmith.runtime.kernel import Kernel, open_kernel
from wavesmith.runtime.library import Library

__all__ = [
    "ArgumentError",
    "Device",
    "DeviceArray",
    "Family",
    "Gpu",
    "Kernel",
    "Launch",
    "Library",
    "Manifest",
    "NoGpuError",
    "Plan",
    "evaluate",
    "find_gpu",
    "open_kernel",
]
