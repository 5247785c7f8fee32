"""What a schedule decides: how a launch's body is run, and how tiles get to and from shared memory."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from wavesmith.tile.context import current, effect
from wavesmith.tile.control import barrier, settle
from wavesmith.tile.shared import SharedTile, release, shared_tile
from wavesmith.tile.tiles import Tile
from wavesmith.tile.values import Index, Val
from wavesmith.tile.windows import Source

Step = tuple[Val, Sequence[SharedTile]]


@dataclass(frozen=True)
class Walk:
    """What a pipeline loads at each position from `start`, by `step`, while below `stop`."""

    sources: Callable[[Index], Sequence[Source]]
    start: Index
    stop: Index
    step: int

    def at(self, position: Index) -> list[Source]:
        """Past the end, everything is masked."""
        return [source.only_if(position < self.stop) for source in self.sources(position)]


class Schedule:
    needs: tuple[str, ...] = ()
    """Any one of these features will do."""
    fewest_stages = 1
    single_thread = False
    converts = False
    """Whether tiles pass through registers, where their type can change."""

    def __init__(self, stages: int) -> None:
        self.stages = stages

    def run(self, body: Callable[[], None]) -> dict[str, int]:
        """Traces the body, and gives the kernel's attributes."""
        body()
        settle()
        return {"threads": current().threads}

    def barrier(self, memory: str) -> None:
        effect("barrier", memory=memory)

    def pipeline(self, walk: Walk) -> Iterator[Step]:
        raise NotImplementedError

    @contextmanager
    def hold(self, source: Source) -> Iterator[SharedTile]:
        """Keeps one tile in shared memory."""
        tile = shared_tile(source.dtype, source.shape, inner=source.inner)
        tile.store(source.load(tile.storage_order()))
        publish()
        yield tile
        settle()
        release(tile.buffer)

    def store(self, source: Source, tile: Tile) -> None:
        source.store_from_threads(tile)

    @contextmanager
    def multiplying(self) -> Iterator[None]:
        """Surrounds each run of matrix instructions."""
        yield


def publish() -> None:
    """Makes what each thread has put in shared memory visible to all, and to the matrix instructions."""
    if current().arch.has("wgmma"):
        effect("async.fence")
    barrier()
