"""Copies through registers. They take any alignment, and can convert and transpose on the way."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, count

from wavesmith.dtypes import BITS, PACKED
from wavesmith.targets.layout import Layout, core, steps
from wavesmith.tile.core.context import current
from wavesmith.tile.core.control import Var, pin
from wavesmith.tile.core.values import Val
from wavesmith.tile.layout.layouts import deal
from wavesmith.tile.layout.runs import with_runs
from wavesmith.tile.layout.tiles import Tile, TileVar
from wavesmith.tile.memory.elements import least_run
from wavesmith.tile.memory.shared import ACCESS, SharedTile, TileFormat, fence_stores
from wavesmith.tile.memory.windows import Source


def format_for(source: Source) -> TileFormat:
    """Operands are read along k. Where no read can transpose them, they are transposed on the way in."""
    arch, dtype = current().arch, source.conversion or source.dtype
    read_transposes = BITS[dtype] == 16 and (arch.has("lds_transpose") or arch.has("wgmma"))
    plain = TileFormat(dtype, source.shape, source.inner)
    return plain if read_transposes or source.inner == 1 or dtype in PACKED else replace(plain, inner=1, turned=True)


class Registers:
    """Its copies have landed by the time that `start` returns."""

    def start(self, sources: Sequence[Source], tiles: Sequence[SharedTile], *, first: bool = False) -> int:
        for source, tile in zip(sources, tiles, strict=True):
            tile.store(source.load(_layout(source, tile)).to(tile.dtype))
        return 0

    def wait(self, later: Sequence[int] = ()) -> None:
        pass

    def primed(self, started: Sequence[int]) -> None:
        pass


class Prefetched:
    """The registers through which one step's tiles come, while the step before is multiplied."""

    def __init__(self, sources: Sequence[Source], tiles: Sequence[SharedTile]) -> None:
        self._layouts = [_layout(source, tile) for source, tile in zip(sources, tiles, strict=True)]
        self._indices: list[list[Var]] = []
        self._held = [TileVar(tile, each.vector) for tile, each in zip(self._load(sources, []), sources, strict=True)]

    def look_up(self, sources: Sequence[Source]) -> None:
        """Starts to load the indices of the gathers that the next `exchange` is given. Loads land in order, so an index
        that was loaded between the gathers would wait for all before it."""
        found = [source.indices(layout) for source, layout in zip(sources, self._layouts, strict=True)]
        self._indices = self._indices or [[Var(Val(value)) for value in own] for own in found]
        for held, value in zip(chain(*self._indices), chain(*found), strict=True):
            held.assign(Val(value))

    def exchange(self, tiles: Sequence[SharedTile], following: Sequence[Source]) -> None:
        """Writes the registers to the tiles, and starts to load them again."""
        pairs = zip(tiles, self._held, strict=True)
        writes = [write for tile, held in pairs for write in tile.writes(held.to(tile.dtype))]
        if not all(source.buffered for source in following) or not _in_halves(following):
            while writes:
                writes.pop(0)()
            fence_stores()  # Before the loads, or it would wait for them.
        for held, loaded in zip(self._held, self._load(following, writes), strict=True):
            held.assign(loaded)

    def _load(self, sources: Sequence[Source], writes: Sequence[Callable[[], None]]) -> list[Tile]:
        """Makes the writes between the loads, so that half of the registers are loading again before the others are
        waited for, and memory is never left idle. Loads land in order, so a half that is stored backwards waits once.
        """
        buffered = _in_halves(sources) and all(source.buffered for source in sources)
        if self._indices:
            given = ([each.value for each in own] for own in self._indices)
            sources = [source.with_indices(own) for source, own in zip(sources, given, strict=True)]
        if not buffered:
            return [source.load(layout) for source, layout in zip(sources, self._layouts, strict=True)]
        located = [source.accesses(layout) for source, layout in zip(sources, self._layouts, strict=True)]
        loads = sum(map(len, located))
        middle = len(writes) // 2 if loads > 1 else len(writes)
        halves = {loads // 2: writes[middle:], 0: writes[:middle]}
        tiles, made = [], count()
        for source, layout, accesses in zip(sources, self._layouts, located, strict=True):
            pieces = []
            for _, registers, access in accesses:
                if (place := next(made)) in halves and loads > 1:
                    pin(arithmetic=False)
                for write in reversed(halves.get(place, ())):
                    write()
                pieces.append((registers, source.read(access, len(registers))))
            tiles.append(Tile.of_pieces(layout, pieces))
        return tiles


def _in_halves(sources: Sequence[Source]) -> bool:
    """On RDNA it is kept for the loops that memory limits, which are those that stream an operand."""
    arch = current().arch
    return arch.has("mfma") or (arch.has("buffer") and any(source.hint == "stream" for source in sources))


def _layout(source: Source, tile: SharedTile) -> Layout:
    if not tile.turned:
        return with_runs(tile.storage_order(), source.inner, least_run(source.dtype))
    # Each thread takes a small block, so that it both reads and writes runs.
    rows, columns = map(core, source.shape)
    share = max(1, rows * columns // current().threads)
    written = min(columns, share, ACCESS // 2 // tile.itemsize)
    read = max(least_run(source.dtype), min(rows, share // written, source.vector))
    own = steps(0, 1, read) + steps(1, 1, written)
    # The first lanes are neighbours in global memory as far as they can be while they write to different banks.
    rest, first, banks = steps(0, read, rows) + steps(1, written, columns), [], {0}
    for basis in rest:
        if (bank := tile.bank(basis)) not in banks:
            first.append(basis)
            banks |= {each ^ bank for each in banks}
    return deal(source.shape, own, first + [basis for basis in rest if basis not in first])
