"""gfx1250's asynchronous loads to LDS: each thread copies up to 16 bytes from any address to any, so it can gather."""

from collections.abc import Sequence

from wavesmith.ir.ops.async_to_lds import MOST_PENDING
from wavesmith.spec import SpecError
from wavesmith.tile.core.context import effect
from wavesmith.tile.core.control import pin
from wavesmith.tile.core.values import raw
from wavesmith.tile.layout.layouts import ZERO
from wavesmith.tile.memory.shared import SharedTile
from wavesmith.tile.memory.windows import Source


class AsyncToLds:
    """A token counts instructions, so every wave makes every copy."""

    def start(self, sources: Sequence[Source], tiles: Sequence[SharedTile], *, first: bool = False) -> int:
        located = [source.accesses(tile.storage_order()) for source, tile in zip(sources, tiles, strict=True)]
        for source, tile, accesses in zip(sources, tiles, located, strict=True):
            layout, size = tile.storage_order(), source.vector * tile.itemsize
            if size < 4 or ZERO in layout.threads:
                raise SpecError(
                    f"asynchronous copies need {source.tensor.name} aligned to 4 bytes, and tiles whose power-of-two "
                    "part has 16 bytes for every thread. Use the prefetch schedule.",
                    "schedule",
                )
            for start, _, access in accesses:
                effect("lds.copy", *tile.address(layout, start), access.pointer, raw(access.mask), size=size)
        pin(arithmetic=False)  # Those of different steps must stay in order.
        return sum(map(len, located))

    def wait(self, later: Sequence[int] = ()) -> None:
        effect("lds.wait", pending=min(sum(later), MOST_PENDING))

    def primed(self, started: Sequence[int]) -> None:
        pass
