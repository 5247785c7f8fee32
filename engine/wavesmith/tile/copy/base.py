"""What every way to fill shared tiles does."""

from collections.abc import Sequence
from typing import Protocol

from wavesmith.tile.memory.shared import SharedTile
from wavesmith.tile.memory.windows import Source


class Copier(Protocol):
    """Copies land in the order in which they were started."""

    def start(self, sources: Sequence[Source], tiles: Sequence[SharedTile], *, first: bool = False) -> int:
        """Starts to fill the tiles, and gives a token for `wait`. `first` marks a pipeline's first step."""

    def wait(self, later: Sequence[int] = ()) -> None:
        """Until this thread's copies have landed, but for the latest, whose tokens are `later`."""

    def primed(self, started: Sequence[int]) -> None:
        """Called once a pipeline has started the copies that come before its loop."""
