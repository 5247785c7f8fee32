"""What a schedule decides: how a launch's body is run, and how tiles get to and from shared memory."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from wavesmith.ir import Value
from wavesmith.tile.context import current, effect
from wavesmith.tile.control import Var, barrier, settle
from wavesmith.tile.functions import where
from wavesmith.tile.shared import SharedTile, release, shared_tile
from wavesmith.tile.sizes import Size
from wavesmith.tile.tiles import Tile
from wavesmith.tile.values import Index, Val, operation
from wavesmith.tile.windows import Source

Step = tuple[Val, Sequence[SharedTile]]

_VECTOR_AND_SCALAR = 6


@dataclass(frozen=True)
class Walk:
    """What a pipeline loads at each position from `start`, by `step`, while below `stop`."""

    sources: Callable[[Index], Sequence[Source]]
    start: Index
    stop: Index
    step: int

    def at(self, position: Index, steps: int = 0) -> list[Source]:
        """What is loaded so many steps after `position`. Past the end, everything is masked."""
        if steps and not isinstance(position, Size | int):
            # LLVM is told that the sum does not wrap, so that it can move pointers by addition.
            position = operation("arith.advance", position, steps * self.step)
        else:
            position = position + steps * self.step
        return [source.only_if(position < self.stop) for source in self.sources(position)]


class Stages:
    """Shared tiles in several copies, and which copy is the present one."""

    def __init__(self, tiles: Sequence[SharedTile], count: int) -> None:
        self._tiles, self._count = tiles, count
        # Counting in bytes saves a shift for each use.
        self._unit = min(tile.stride for tile in tiles)
        self._present, self._before = Var(0), Var((count - 1) * self._unit)

    def _at(self, offset: Index) -> list[SharedTile]:
        return [replace(tile, base=offset * (tile.stride // self._unit)) for tile in self._tiles]

    def numbered(self, stage: int) -> list[SharedTile]:
        return self._at(stage * self._unit)

    def present(self) -> list[SharedTile]:
        return self._at(self._present.copy() if self._count > 1 else 0)

    def previous(self) -> list[SharedTile]:
        return self._at(self._present ^ self._unit if self._count == 2 else self._before.copy())

    def advance(self) -> None:
        present, unit = self._present.copy(), self._unit
        if self._count == 2:
            self._present.assign(present ^ unit)
        elif self._count > 2:
            self._before.assign(present)
            self._present.assign(where(present == (self._count - 1) * unit, 0, present + unit))

    @property
    def buffers(self) -> list[Value]:
        return [tile.buffer for tile in self._tiles]


class Schedule:
    needs: tuple[str, ...] = ()
    """Any one of these features will do."""
    fewest_stages = 1
    single_thread = False
    converts = False
    """Whether tiles pass through registers, where their type can change."""
    operand_registers = 0
    """How many a thread may fill from shared memory for one run of matrix instructions. 0 asks for the fewest."""

    def __init__(self, stages: int, deeper: int) -> None:
        self.stages, self.deeper = stages, deeper

    def run(self, body: Callable[[], None]) -> dict[str, int]:
        """Traces the body, and gives the kernel's attributes."""
        body()
        settle()
        return {"threads": current().threads}

    def check(self) -> None:
        """Refuses what is left of the body, now that dead code is gone, if the schedule cannot run it."""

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


def pin(*, arithmetic: bool = True) -> None:
    """Keeps AMD's instruction scheduler from moving anything across this point, or anything but plain arithmetic."""
    if current().arch.has("amdgcn"):
        effect("schedule.barrier", allow=0 if arithmetic else _VECTOR_AND_SCALAR)


def publish() -> None:
    """Makes what each thread has put in shared memory visible to all, and to the matrix instructions."""
    if current().arch.has("wgmma"):
        effect("async.fence")
    barrier()
