"""What every device does, and how kernel arguments are laid out."""

import functools
import struct
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from wavesmith.interface.records import SCALAR_CODES, LaunchRecipe, PassedScalar
from wavesmith.runtime.binding import Launch
from wavesmith.runtime.cell import BuiltCell
from wavesmith.runtime.packing import Rows
from wavesmith.runtime.tensors import Layout

Blocks = Callable[[Launch], Iterable[tuple[int, int, int]]]
Addresses = tuple[int, ...]
Prepared = Callable[[Launch, Sequence[Layout], Addresses, int, Blocks | None], Any]
"""Makes one of a manifest's launches on a stream, and gives what the device reports of it."""


class Device(ABC):
    """As a context manager, it makes itself the thread's current one. Launches and their workspaces need that."""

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
    def prepare(self, program: Any, recipe: LaunchRecipe, tensors: int) -> Prepared:
        """`tensors` counts the addresses that each call brings."""

    @abstractmethod
    def is_current(self) -> bool: ...

    @abstractmethod
    def __enter__(self) -> None: ...

    @abstractmethod
    def __exit__(self, *error: object) -> None: ...

    @abstractmethod
    def stream(self, stream: Any, torch: Any) -> int:
        """The handle of the stream to launch on. `torch` is the module when its current stream is meant."""

    @abstractmethod
    def lend(self, size: int, stream: int, torch: Any) -> int:
        """The address of a workspace for the stream's next work, aligned to 256 bytes."""

    @abstractmethod
    def take_back(self, address: int, stream: int, torch: Any) -> None: ...

    @abstractmethod
    def zero(self, address: int, size: int, stream: int) -> None: ...

    @abstractmethod
    def copy_rows(self, target: Rows, source: Rows, width: int, height: int, stream: int) -> None:
        """Copies `height` rows of `width` bytes in stream order."""


def pack(launch: Launch, addresses: Addresses) -> bytes:
    """The arguments in order, each at its natural alignment, as an AMD kernel reads them."""
    (form, tensors), values = _form(launch.recipe), launch.numbers.copy()
    for place, index in tensors:
        values[place] = addresses[index]
    return form.pack(*values)


def codes(recipe: LaunchRecipe) -> list[str]:
    """The `struct` code of each of a launch's numbers."""
    return [SCALAR_CODES[arg.dtype] if isinstance(arg, PassedScalar) else "Q" for arg in recipe.args]


@functools.lru_cache(maxsize=1024)
def _form(recipe: LaunchRecipe) -> tuple[struct.Struct, list[tuple[int, int]]]:
    tensors = [(place, arg.index) for place, arg in enumerate(recipe.args) if not isinstance(arg, PassedScalar)]
    return struct.Struct("".join(codes(recipe))), tensors
