"""What every device does, and how kernel arguments are laid out."""

import struct
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any

from wavesmith.interface.records import SCALAR_CODES, LaunchRecipe, PassedScalar
from wavesmith.runtime.binding import Launch
from wavesmith.runtime.cell import BuiltCell
from wavesmith.runtime.packing import Rows
from wavesmith.runtime.tensors import Layout

Blocks = Callable[[Launch], Iterable[tuple[int, int, int]]]
Step = Callable[[Any], Any]
"""One launch with its arguments in place. It takes a stream on a GPU, and Blocks or None elsewhere."""
Addresses = tuple[int, ...]
Prepared = Callable[[Launch, Sequence[Layout], Addresses], Step]
"""What can be worked out for one of a manifest's launches before any call."""


class Device(ABC):
    name: str
    memory: str
    """Where its tensors must be."""
    units: int
    """Compute units, or SMs."""
    arch: str | None = None
    llvm: int | None = None
    """The LLVM that its runtime ships with, where that bears on which flavor to load."""

    def flavor(self, built: Collection[int]) -> int:
        """The newest compiler that the installed runtime knows; failing that, the nearest to it."""
        return max((flavor for flavor in built if flavor <= (self.llvm or flavor)), default=min(built))

    @abstractmethod
    def cannot_run(self, arch: str) -> str | None:
        """Why code for `arch` does not run here, or None."""

    @abstractmethod
    def load(self, cell: BuiltCell) -> Any:
        """Makes the program that `prepare` takes."""

    @abstractmethod
    def prepare(self, program: Any, recipe: LaunchRecipe) -> Prepared: ...

    @abstractmethod
    def run(self, steps: Sequence[Step], stream: int, blocks: Blocks | None) -> list[Any]: ...

    @abstractmethod
    def stream(self, stream: Any, torch: Any) -> int:
        """The handle of the stream to launch on. `torch` is the module when its current stream is meant."""

    @abstractmethod
    def workspace(
        self, parts: Sequence[tuple[int, bool]], stream: int, torch: Any
    ) -> AbstractContextManager[Addresses]:
        """Lends an address for each pair of a size in bytes and whether it must be zeroed."""

    @abstractmethod
    def copy_rows(self, target: Rows, source: Rows, width: int, height: int, stream: int) -> None:
        """Copies `height` rows of `width` bytes in stream order, while a workspace is lent."""


def pack(launch: Launch, addresses: Addresses) -> bytes:
    """The arguments in order, each at its natural alignment, as an AMD kernel reads them."""
    codes, values = "", []
    for arg, number in zip(launch.recipe.args, launch.numbers, strict=True):
        codes += SCALAR_CODES[arg.dtype] if isinstance(arg, PassedScalar) else "Q"
        values.append(number if isinstance(arg, PassedScalar) else addresses[arg.index])
    return struct.pack(codes, *values)
