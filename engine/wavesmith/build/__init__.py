"""The build's steps, as pure functions from files and settings to files, and the workers that run them."""

from wavesmith.build.direct import build_cells

__all__ = ["build_cells"]
