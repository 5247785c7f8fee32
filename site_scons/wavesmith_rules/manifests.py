"""A cell can be launched only while it has a manifest, so a stale cell loses it first and gets it back last."""

import dataclasses
from collections.abc import Callable, Collection, Container
from contextlib import suppress

from wavesmith.catalog import Cell
from wavesmith.catalog.digests import write_atomically


class Withdrawn:
    def __init__(self, flavors: Collection[int]) -> None:
        self._flavors = flavors
        self._held: dict[Cell, bytes] = {}

    def own(self, cell: Cell) -> None:
        cell.manifest_path.unlink(missing_ok=True)

    def other_flavors(self, cell: Cell, chosen: Container[Cell]) -> None:
        """They share the trace that is about to run, and this run will not build them."""
        for other in (dataclasses.replace(cell, flavor=flavor) for flavor in self._flavors):
            if other not in chosen:
                with suppress(FileNotFoundError):
                    self._held[other] = other.manifest_path.read_bytes()
                    other.manifest_path.unlink()

    def restore(self, same_trace: Callable[[Cell], bool]) -> None:
        for cell, manifest in self._held.items():
            if same_trace(cell):
                write_atomically(cell.manifest_path, manifest)
