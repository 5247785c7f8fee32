"""Generic targets, whose code runs on every chip of a generation, and which code a chip takes."""

from collections.abc import Container

GENERICS = {
    "gfx11-generic": ("gfx1100", "gfx1101", "gfx1102", "gfx1103", "gfx1150", "gfx1151", "gfx1152", "gfx1153"),
    "gfx12-generic": ("gfx1200", "gfx1201"),
}
"""From "AMDGPU Generic Processors" in LLVM's AMDGPUUsage. A chip need not be an arch that can be built for."""


def runnable_on(chip: str) -> tuple[str, ...]:
    """The archs whose code a chip runs, its own first."""
    return chip, *(generic for generic, chips in GENERICS.items() if chip in chips)


def best_for(chip: str, built: Container[str]) -> str | None:
    """The one of `built` whose code the chip should take."""
    return next((arch for arch in runnable_on(chip) if arch in built), None)
