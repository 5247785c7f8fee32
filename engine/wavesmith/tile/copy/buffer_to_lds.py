"""AMD's direct-to-LDS buffer loads."""

from collections.abc import Sequence

from wavesmith.spec import SpecError
from wavesmith.tile.core.context import current, effect
from wavesmith.tile.core.control import pin, wave_id
from wavesmith.tile.core.values import raw
from wavesmith.tile.layout.layouts import ZERO
from wavesmith.tile.memory.shared import ACCESS, SharedTile
from wavesmith.tile.memory.windows import Source

MOST_PENDING = 63


class BufferToLds:
    """A token counts instructions."""

    def start(self, sources: Sequence[Source], tiles: Sequence[SharedTile], *, first: bool = False) -> int:
        name = "buffer.copy_first" if first else "buffer.copy"
        count = sum(_copies(name, source, tile) for source, tile in zip(sources, tiles, strict=True))
        pin(arithmetic=False)  # Waits count copies, so those of different steps must stay in order.
        return count

    def wait(self, later: Sequence[int] = ()) -> None:
        effect("buffer.wait", pending=min(sum(later), MOST_PENDING))

    def primed(self, started: Sequence[int]) -> None:
        # Retires earlier loads. LLVM would drain for them, and LLVM 20 would then forget the first copies.
        self.wait(started)


def _copies(name: str, source: Source, tile: SharedTile) -> int:
    launch, layout = current(), tile.storage_order()
    accesses, lanes = source.accesses(layout), len(layout.lanes)
    run = launch.arch.wave * ACCESS
    # Lane i writes 16 × i bytes past the wave's place, whatever it reads.
    starts = [*layout.waves, *(start for start, _, _ in accesses)]
    in_order = all(tile.place(start) % run == 0 for start in starts)
    in_order &= [tile.place(basis) for basis in layout.lanes] == [ACCESS << bit for bit in range(lanes)]
    if source.vector * tile.itemsize < ACCESS or ZERO in layout.threads or not in_order or not source.buffered:
        raise SpecError(
            f"direct-to-LDS loads need {source.tensor.name} aligned to 16 bytes, with 32-bit offsets "
            "(no wide_offsets), and tiles whose power-of-two part has 16 bytes for every thread. "
            "Use the prefetch schedule.",
            "schedule",
        )
    side_by_side = [tile.place(basis) for basis in layout.waves] == [run << bit for bit in range(len(layout.waves))]
    first = (wave_id() * run if side_by_side else tile.offset(layout.waves, ZERO, wave_id).varying) + tile.base
    for start, _, access in accesses:
        effect(name, tile.buffer, raw(first + tile.place(start)), *access.through_buffer())
    return len(accesses)
