"""Wavesmith: a declarative catalog of GPU kernels."""

from os import PathLike
from typing import TYPE_CHECKING

from wavesmith import snapshot

snapshot.inherit()

from wavesmith.errors import WavesmithError  # noqa: E402

if TYPE_CHECKING:
    from wavesmith.runtime import Library

__all__ = ["WavesmithError", "open"]


def open(path: str | PathLike[str]) -> "Library":
    """The kernels of a build folder or a bundle file. Opening runs no code from it, and touches no GPU."""
    # Every build imports this package, and most never launch anything.
    from wavesmith.runtime import Library

    return Library(path)
