"""Register prefetch: the next step's tiles load into registers while this step's are multiplied."""

from collections.abc import Iterator

from wavesmith.dtypes import BITS
from wavesmith.targets.layout import Layout, steps
from wavesmith.tile.context import current, effect
from wavesmith.tile.control import Var, barrier, loop
from wavesmith.tile.layouts import deal
from wavesmith.tile.schedules.base import Schedule, Step, Walk
from wavesmith.tile.shared import ACCESS, SharedTile, release, shared_tile
from wavesmith.tile.tiles import TileVar
from wavesmith.tile.windows import Source


class Prefetch(Schedule):
    """With one stage a step takes two barriers, and with two stages one."""

    converts = True

    def pipeline(self, walk: Walk) -> Iterator[Step]:
        sources = walk.at(walk.start)
        tiles = [
            shared_tile(each.conversion or each.dtype, each.shape, inner=_inner(each), stages=self.stages)
            for each in sources
        ]
        ahead = [
            TileVar(source.load(_layout(source, tile)), source.vector)
            for source, tile in zip(sources, tiles, strict=True)
        ]
        stage = Var(0)
        for position in loop(walk.start, walk.stop, walk.step):
            staged = [tile.stage(stage.copy()) if self.stages > 1 else tile for tile in tiles]
            if self.stages == 1:
                barrier()
            for tile, held in zip(staged, ahead, strict=True):
                tile.store(held.to(tile.dtype))
            if current().arch.has("wgmma"):
                # Before the loads, or it would wait for them.
                effect("async.fence")
            for held, source in zip(ahead, walk.at(position + walk.step), strict=True):
                held.assign(source.load(held))
            barrier()
            if current().arch.has("amdgcn"):
                # Or the scheduler sinks the loads below the multiplies, to shorten their live ranges.
                effect("schedule.barrier", allow=0)
            yield position, staged
            stage.assign((stage + 1) % self.stages)
        release(*(tile.buffer for tile in tiles))


def _inner(source: Source) -> int:
    """Operands are read along k. Where no read can transpose them, they are transposed on the way in."""
    arch, bits = current().arch, BITS[source.conversion or source.dtype]
    read_transposes = bits == 16 and (arch.has("lds_transpose") or arch.has("wgmma"))
    return source.inner if read_transposes else 1


def _layout(source: Source, tile: SharedTile) -> Layout:
    if source.inner == tile.inner:
        return tile.storage_order()
    # Each thread takes a small block, so that it both reads and writes runs.
    rows, columns = source.shape
    share = max(1, rows * columns // current().threads)
    written = min(columns, share, ACCESS // 2 // tile.itemsize)
    read = min(rows, share // written, source.vector)
    own = steps(0, 1, read) + steps(1, 1, written)
    return deal(source.shape, own, steps(0, read, rows) + steps(1, written, columns))
