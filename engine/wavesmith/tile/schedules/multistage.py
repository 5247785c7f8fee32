"""Asynchronous multistage: copies straight into a ring of shared tiles run several steps ahead."""

from collections.abc import Callable, Iterator, Sequence

from wavesmith.spec import SpecError
from wavesmith.tile.context import current, effect
from wavesmith.tile.control import guard, loop, wave_id
from wavesmith.tile.layouts import ZERO, first_copy
from wavesmith.tile.schedules.base import Schedule, Stages, Step, Walk, pin, publish
from wavesmith.tile.shared import ACCESS, SharedTile, release, shared_tile
from wavesmith.tile.values import Index, raw
from wavesmith.tile.windows import Source


class Multistage(Schedule):
    needs = ("buffer_to_lds", "cp_async")
    fewest_stages = 2

    def pipeline(self, walk: Walk) -> Iterator[Step]:
        ring = Ring(walk, self.stages, self.deeper)
        # An asynchronous multiply is started first, and the copies are issued in its shadow.
        multiply_first = current().arch.has("wgmma") and self.stages > 2
        for position in loop(walk.start, walk.stop, walk.step):
            ring.wait()
            publish()
            if not multiply_first:
                ring.fetch(position)
            yield position, ring.staged()
            if multiply_first:
                ring.fetch(position)
            ring.advance()
        ring.close()


class Ring:
    """Shared tiles that copies fill `stages` - 1 steps ahead, and the first `deeper` of them one step more."""

    def __init__(self, walk: Walk, stages: int, deeper: int) -> None:
        sources = walk.sources(walk.start)
        if deeper >= len(sources):
            raise SpecError(f"needs deeper to be below {len(sources)}, the tiles of one step. Raise stages.", "deeper")
        # Copies land in order, so those that are needed first are started first.
        plans = [(slice(deeper, None), stages), (slice(deeper), stages + 1)][: 1 + bool(deeper)]
        self._walk, self._groups = walk, []
        for members, depth in plans:
            tiles = [shared_tile(each.dtype, each.shape, inner=each.inner, stages=depth) for each in sources[members]]
            self._groups.append((members, depth - 1, Stages(tiles, depth)))
        counts = [
            start_copies(walk.at(walk.start, step)[members], group.numbered(step), first=step == 0)
            for before in range(-stages, 0)
            for members, lead, group in self._groups
            if (step := before + lead) >= 0
        ]
        self._pending = sum(counts[len(plans) :])
        if current().arch.has("buffer_to_lds"):
            # Retires earlier loads. LLVM would drain for them, and LLVM 20 would then forget the first copies.
            wait_for_copies(sum(counts))

    def wait(self) -> None:
        """Until this wave's copies have landed, for the earliest step that has not been waited for."""
        wait_for_copies(self._pending)

    def fetch(self, position: Index, steps: int = 0) -> None:
        """At the start of the step that is `steps` after `position`, refills the stages of the step before it."""
        for members, lead, group in self._groups:
            start_copies(self._walk.at(position, steps + lead)[members], group.previous())

    def staged(self) -> list[SharedTile]:
        return [tile for *_, group in self._groups[::-1] for tile in group.present()]

    def advance(self) -> None:
        for *_, group in self._groups:
            group.advance()

    def close(self) -> None:
        wait_for_copies(pending=0)
        release(*(buffer for *_, group in self._groups for buffer in group.buffers))


def start_copies(
    sources: Sequence[Source],
    tiles: Sequence[SharedTile],
    once_located: Callable[[], None] = lambda: None,
    *,
    first: bool = False,
) -> int:
    """Starts to fill the tiles, and gives what that adds to the count that `wait_for_copies` looks at.

    With cp.async, `once_located` runs after a gather's indices are asked for, and before the first copy.
    `first` says that these are for a pipeline's first step.
    """
    if current().arch.has("buffer_to_lds"):
        name = "buffer.copy_first" if first else "buffer.copy"
        count = sum(_buffer_copies(name, source, tile) for source, tile in zip(sources, tiles, strict=True))
        pin(arithmetic=False)  # Waits count copies, so those of different steps must stay in order.
        return count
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


def _buffer_copies(name: str, source: Source, tile: SharedTile) -> int:
    launch, layout = current(), tile.storage_order()
    accesses = [access for _, _, access in source.accesses(layout)]
    if source.vector * tile.itemsize < ACCESS or ZERO in layout.threads or not accesses[0].buffered:
        raise SpecError(
            f"loads straight to LDS need {source.tensor.name} aligned to 16 bytes, with 32-bit offsets "
            "(no wide_offsets), and 16 bytes of each tile for every thread. Use the prefetch schedule.",
            "schedule",
        )
    first = wave_id() * (launch.arch.wave * ACCESS) + tile.base
    for index, access in enumerate(accesses):
        effect(name, tile.buffer, raw(first + index * launch.threads * ACCESS), *access.through_buffer())
    return len(accesses)


def wait_for_copies(pending: int) -> None:
    effect("buffer.wait" if current().arch.has("buffer_to_lds") else "async.wait", pending=min(pending, 63))
