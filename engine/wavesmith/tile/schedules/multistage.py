"""Asynchronous multistage: copies straight into a ring of shared tiles run several steps ahead."""

from collections.abc import Callable, Iterator, Sequence

from wavesmith.spec import SpecError
from wavesmith.tile.context import current, effect
from wavesmith.tile.control import Var, guard, loop, wave_id
from wavesmith.tile.functions import where
from wavesmith.tile.layouts import ZERO, first_copy
from wavesmith.tile.schedules.base import Schedule, Step, Walk, publish
from wavesmith.tile.shared import ACCESS, SharedTile, release, shared_tile
from wavesmith.tile.values import Index, raw
from wavesmith.tile.windows import Source


class Multistage(Schedule):
    needs = ("buffer_to_lds", "cp_async")
    fewest_stages = 2

    def pipeline(self, walk: Walk) -> Iterator[Step]:
        tiles = [
            shared_tile(each.dtype, each.shape, inner=each.inner, stages=self.stages) for each in walk.at(walk.start)
        ]
        lead = self.stages - 1

        def fetch(position: Index, stage: Index) -> int:
            return start_copies(walk.at(position), [tile.stage(stage) for tile in tiles])

        per_step = [fetch(walk.start + early * walk.step, early) for early in range(lead)][-1]
        # An asynchronous multiply is started first, and the copies are issued in its shadow.
        multiply_first = current().arch.has("wgmma") and lead > 1
        stage, free = Var(0), Var(lead)
        for position in loop(walk.start, walk.stop, walk.step):
            wait_for_copies(pending=(lead - 1) * per_step)
            publish()
            if not multiply_first:
                fetch(position + lead * walk.step, free)
            yield position, [tile.stage(stage.copy()) for tile in tiles]
            if multiply_first:
                fetch(position + lead * walk.step, free)
            free.assign(stage)
            stage.assign(where(stage == lead, 0, stage + 1))
        wait_for_copies(pending=0)
        release(*(tile.buffer for tile in tiles))


def start_copies(
    sources: Sequence[Source], tiles: Sequence[SharedTile], once_located: Callable[[], None] = lambda: None
) -> int:
    """Starts to fill the tiles, and gives what that adds to the count that `wait_for_copies` looks at.

    With cp.async, `once_located` runs after a gather's indices are asked for, and before the first copy.
    """
    if current().arch.has("buffer_to_lds"):
        return sum(_buffer_copies(source, tile) for source, tile in zip(sources, tiles, strict=True))
    located = [source.accesses(tile.storage_order()) for source, tile in zip(sources, tiles, strict=True)]
    once_located()
    for source, tile, accesses in zip(sources, tiles, located, strict=True):
        layout = tile.storage_order()
        if (size := source.vector * tile.itemsize) < 4:
            raise SpecError(f"asynchronous copies need {source.tensor.name} aligned to 4 bytes.", "schedule")
        with guard(first_copy(layout)):
            for start, _, access in accesses:
                effect("async.copy", *tile.address(layout, start), access.pointer, raw(access.mask), size=size)
    effect("async.commit")
    return 1


def _buffer_copies(source: Source, tile: SharedTile) -> int:
    launch, layout = current(), tile.storage_order()
    accesses = [access for _, _, access in source.accesses(layout)]
    if source.vector * tile.itemsize < ACCESS or ZERO in layout.threads or not accesses[0].buffered:
        raise SpecError(
            f"loads straight to LDS need {source.tensor.name} aligned to 16 bytes, with 32-bit offsets, "
            "and 16 bytes of each tile for every thread. Use the prefetch schedule.",
            "schedule",
        )
    first = wave_id() * (launch.arch.wave * ACCESS) + tile.base
    for index, access in enumerate(accesses):
        effect("buffer.copy", tile.buffer, raw(first + index * launch.threads * ACCESS), *access.through_buffer())
    return len(accesses)


def wait_for_copies(pending: int) -> None:
    effect("buffer.wait" if current().arch.has("buffer_to_lds") else "async.wait", pending=min(pending, 63))
