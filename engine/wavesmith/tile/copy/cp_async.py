"""NVIDIA's cp.async: each thread copies up to 16 bytes from any address, so it can gather."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wavesmith.spec import SpecError
from wavesmith.targets.layout import Layout
from wavesmith.tile.core.context import effect
from wavesmith.tile.core.control import guard
from wavesmith.tile.core.values import raw
from wavesmith.tile.layout.layouts import first_copy
from wavesmith.tile.memory.shared import SharedTile
from wavesmith.tile.memory.windows import Accesses, Source


def start_copies(source: Source, tile: SharedTile, layout: Layout, accesses: Accesses, size: int) -> None:
    """One of `size` bytes for each of the source's accesses in that layout. A source's cache hint is left out: ptxas
    12.9 to 13.3 can assemble a cp.async that has one into an illegal instruction."""
    with guard(first_copy(layout)):
        for start, _, access in accesses:
            effect("async.copy", *tile.address(layout, start), access.pointer, raw(access.mask), size=size)


@dataclass(frozen=True)
class CpAsync:
    """A token stands for one commit group."""

    once_located: Callable[[], None] = lambda: None
    """Runs after a gather's indices are asked for, and before the first copy."""

    def start(self, sources: Sequence[Source], tiles: Sequence[SharedTile], *, first: bool = False) -> int:
        located = [source.accesses(tile.storage_order()) for source, tile in zip(sources, tiles, strict=True)]
        self.once_located()
        for source, tile, accesses in zip(sources, tiles, located, strict=True):
            if (size := source.vector * tile.itemsize) < 4:
                raise SpecError(f"asynchronous copies need {source.tensor.name} aligned to 4 bytes.", "schedule")
            start_copies(source, tile, tile.storage_order(), accesses, size)
        effect("async.commit")
        return 1

    def wait(self, later: Sequence[int] = ()) -> None:
        effect("async.wait", pending=len(later))

    def primed(self, started: Sequence[int]) -> None:
        pass
