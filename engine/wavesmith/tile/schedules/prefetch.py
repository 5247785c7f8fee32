"""Register prefetch: the next step's tiles load into registers while this step's are multiplied."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from wavesmith.dtypes import BITS
from wavesmith.targets.layout import Layout, steps
from wavesmith.tile.context import current, effect
from wavesmith.tile.control import barrier, loop
from wavesmith.tile.layouts import deal
from wavesmith.tile.schedules.base import Schedule, Stages, Step, Walk, pin
from wavesmith.tile.shared import ACCESS, SharedTile, release, shared_tile
from wavesmith.tile.tiles import TileVar
from wavesmith.tile.values import Index
from wavesmith.tile.windows import Source


class Prefetch(Schedule):
    """With one stage a step takes two barriers, and with two stages one."""

    converts = True

    def pipeline(self, walk: Walk) -> Iterator[Step]:
        staging = Staging(walk, self.stages)
        for position in loop(walk.start, walk.stop, walk.step):
            if self.stages == 1:
                barrier()
            staging.refill(position, 1)
            barrier()
            pin()  # Or the scheduler sinks the loads below the multiplies, to shorten their live ranges.
            yield position, staging.present()
            staging.advance()
        release(*staging.buffers)


class Staging(Stages):
    """Shared tiles, and the registers through which the next ones come."""

    def __init__(self, walk: Walk, stages: int) -> None:
        self._walk, sources = walk, walk.at(walk.start)
        tiles = [_tile(each, stages) for each in sources]
        super().__init__(tiles, stages)
        with _in_halves():
            self._ahead = [
                TileVar(source.load(_layout(source, tile)), source.vector)
                for source, tile in zip(sources, tiles, strict=True)
            ]

    def refill(self, position: Index, steps: int) -> None:
        """Writes the registers to the present stage, and starts to load them for so many steps after `position`."""
        with _in_halves():
            for tile, held in zip(self.present(), self._ahead, strict=True):
                tile.store(held.to(tile.dtype))
            if current().arch.has("wgmma"):
                # Before the loads, or it would wait for them.
                effect("async.fence")
            for held, source in zip(self._ahead, self._walk.at(position, steps), strict=True):
                held.assign(source.load(held))


@contextmanager
def _in_halves() -> Iterator[None]:
    """Reorders the stores and loads traced inside, so that half of the registers are loading again before the others
    are waited for, and memory is never left idle. Loads land in order, so a half that is stored backwards waits once.
    """
    ops = current().builder.block.ops
    start = len(ops)
    yield
    stores, loads = ([op for op in ops[start:] if op.name == name] for name in ("shared.store", "buffer.load"))
    if not current().arch.has("mfma") or len(loads) < 2:
        return
    ops[start:] = [op for op in ops[start:] if op not in stores]
    halves = (loads[0], stores[: len(stores) // 2]), (loads[len(loads) // 2], stores[len(stores) // 2 :])
    for load, half in halves:
        pin(arithmetic=False)
        moved, at = [ops.pop(), *half[::-1]], ops.index(load)
        ops[at:at] = moved


def _tile(source: Source, stages: int) -> SharedTile:
    """Operands are read along k. Where no read can transpose them, they are transposed on the way in."""
    arch, dtype = current().arch, source.conversion or source.dtype
    read_transposes = BITS[dtype] == 16 and (arch.has("lds_transpose") or arch.has("wgmma"))
    tile = shared_tile(dtype, source.shape, inner=source.inner if read_transposes else 1, stages=stages)
    return replace(tile, turned=tile.inner != source.inner)


def _layout(source: Source, tile: SharedTile) -> Layout:
    if not tile.turned:
        return tile.storage_order()
    # Each thread takes a small block, so that it both reads and writes runs.
    rows, columns = source.shape
    share = max(1, rows * columns // current().threads)
    written = min(columns, share, ACCESS // 2 // tile.itemsize)
    read = min(rows, share // written, source.vector)
    own = steps(0, 1, read) + steps(1, 1, written)
    # The first lanes are neighbours in global memory as far as they can be while they write to different banks.
    rest, first, banks = steps(0, read, rows) + steps(1, written, columns), [], {0}
    for basis in rest:
        if (bank := tile.bank(basis)) not in banks:
            first.append(basis)
            banks |= {each ^ bank for each in banks}
    return deal(source.shape, own, first + [basis for basis in rest if basis not in first])
