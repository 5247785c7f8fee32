"""Windows through Hopper's TMA, which masks and swizzles by itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple, TypeGuard, cast

from wavesmith.interface.records import PassedMap, PassedPixels
from wavesmith.ir import Value
from wavesmith.ir.types import TENSOR_MAP
from wavesmith.spec import SpecError
from wavesmith.targets.layout import Layout, core, log2, steps
from wavesmith.tile.copy.mbarriers import FIRST_WARPGROUP, WARPGROUP, Signals, meet, warpgroup
from wavesmith.tile.core.context import current, effect, program
from wavesmith.tile.core.control import block_id, guard, otherwise, thread_id, when
from wavesmith.tile.core.functions import where
from wavesmith.tile.core.values import Condition, Index, Val, constant, known_multiple, raw, vector
from wavesmith.tile.layout.layouts import ZERO, Shape, first_copy
from wavesmith.tile.layout.tiles import Tile, indices
from wavesmith.tile.memory.arena import Arena
from wavesmith.tile.memory.elements import least_run, size_of
from wavesmith.tile.memory.pixels import Pixels
from wavesmith.tile.memory.shared import ACCESS, PANEL, SWIZZLE_SPAN, SharedTile, TileFormat, publish, shared_tile
from wavesmith.tile.memory.stacks import Stack
from wavesmith.tile.memory.windows import Source, Window

MAX_BOX = 256
MAX_STOPS = 1024
"""Of a box in im2col mode."""
TALL = 64
"""The rows from which a tile is worth storing in many small boxes."""


def copyable(source: Source) -> TypeGuard[Window]:
    if not isinstance(source, Window):
        return False
    tensor = source.tensor
    aligned = min(tensor.align, core(source.box[-1]), known_multiple(source.origin[-1])) * tensor.itemsize >= ACCESS
    unmasked = source.enabled is True and all(a is b for a, b in zip(source.limits, tensor.shape, strict=True))
    boxed = 1 <= source.row_dimensions == len(source.box) - 1 <= 3 and max(source.box[:-1]) <= MAX_BOX
    if isinstance(source, Pixels):
        boxed = source.mappable and source.box[2] <= MAX_STOPS
    return aligned and unmasked and boxed and not tensor.leading and not tensor.corner


def padded(source: Source, format: TileFormat) -> TileFormat:
    """TMA swizzles by address, in groups of eight rows, so each stage of a tile with fewer must start a group."""
    if not isinstance(source, Window):
        return format
    rows, columns = source.plain_shape
    if rows % 8 and rows != core(rows) and columns * source.tensor.itemsize > format.panel:
        raise SpecError(
            f"under warp specialisation, a window with rows this long needs 1, 2, 4 or a multiple of 8 of them, and "
            f"this one of {source.tensor.name} has {rows}. Use the multistage schedule.",
            "schedule",
        )
    return replace(format, align=8 * max(format.panel, ACCESS))


def _operands(window: Window, box: Sequence[int], origin: Sequence[Index]) -> tuple[Value, Value]:
    """The tensor map for a box that is one panel wide, and its coordinates."""
    width = box[-1] * window.tensor.itemsize
    if (least := least_run(window.dtype)) > 1:  # The map of a 4-bit tensor counts bytes.
        box, origin = [*box[:-1], width], [*origin[:-1], origin[-1] // least]
    record = PassedMap(window.tensor.name, tuple(box), width * (width > ACCESS))
    if isinstance(window, Pixels):
        down, across = window.walks()
        record = PassedPixels(record.name, record.box, record.swizzle, walk=down, across=across)
        origin = [*window.place(origin[2]), origin[3], *origin[:2], 0, 0]
    tensor_map = current().parameter(f"{window.tensor.name}.map", TENSOR_MAP, record)
    return tensor_map, vector(*origin, *[0] * (len(origin) % 2)).value


def cut(source: Source) -> int | None:
    """The dimension of a window's rows, if `until` ends them before the tensor does."""
    if isinstance(source, Window) and not isinstance(source, Pixels) and source.plain_shape[0] in source.box[:-1]:
        axis = source.box.index(source.plain_shape[0])
        return None if source.limits[axis] is source.tensor.shape[axis] else axis
    return None


def _uncut(source: Source) -> Source:
    axis = cut(source)
    return source.until(axis, source.tensor.shape[axis]) if isinstance(source, Window) and axis is not None else source


def clear_past_limit(source: Source, tile: SharedTile) -> None:
    """The engine masks only at the tensor's own edge, so the threads zero the rows that `until` leaves out."""
    if isinstance(source, Window) and (axis := cut(source)) is not None:
        rows = source.limits[axis] - source.origin[axis]
        with when(constant(source.box[axis]) > rows):
            with guard(first_copy(layout := tile.storage_order())):
                loaded = tile.load(layout)
                # Counted from the cut, a thread's rows are not hoisted into a register each.
                tile.store(where(indices(loaded, 1 - source.inner, -rows) < 0, loaded, 0))
            publish()


def prefetch_maps() -> None:
    """Of all that the kernel has used so far."""
    for name, record in list(current().parameters.items()):
        if isinstance(record, PassedMap):
            effect("tensor.prefetch", current().parameter(name, TENSOR_MAP, record))


def fence_global() -> None:
    """Lets loads that start after the next barrier see what this thread has stored."""
    effect("async.fence_global")


class Peers(NamedTuple):
    """The workgroups of a cluster that load the same window: so many, whose ranks lie `apart`."""

    size: int
    apart: int = 1

    def masks(self, cluster: int) -> Iterator[tuple[Condition, int]]:
        """Each such set of ranks, as bits, and whether this workgroup is in it."""
        among = (self.size - 1) * self.apart
        for first in (rank for rank in range(cluster) if not rank & among):
            mask = sum(1 << first + member * self.apart for member in range(self.size))
            yield self.size == cluster or (block_id(0) & cluster - 1 - among) == first, mask


@dataclass(frozen=True)
class Tma:
    """One thread starts the copies of a step, and they complete its phase of `full`, which any thread may wait for."""

    full: Signals
    step: Index
    shared: Sequence[Peers | None] = ()
    """Who else loads each source. Each of them copies a slice of it, for all."""
    cluster: int = 1

    def start(self, sources: Sequence[Source], tiles: Sequence[SharedTile], *, first: bool = False) -> int:
        self.full.arrive(self.step, expect=sum(tile.size for tile in tiles))
        for source, tile, peers in zip(sources, tiles, self.shared or [None] * len(tiles), strict=True):
            for is_own, ranks in peers.masks(self.cluster) if peers else [(True, 0)]:
                with guard(is_own):
                    _load_box(source, tile, peers, ranks, *self.full.at(self.step))
        return 0

    def wait(self, later: Sequence[int] = ()) -> None:
        self.full.wait(self.step)

    def primed(self, started: Sequence[int]) -> None:
        pass


def shareable(source: Source, cluster: int) -> bool:
    """Whether a cluster can load it in slices, one for each workgroup."""
    if not copyable(source := _uncut(source)) or source.tensor.writable or program().outputs_over(source.tensor.name):
        return False
    return not isinstance(source, Stack) and _divisible(source, cluster)


def _divisible(window: Window, slices: int) -> bool:
    """Whether each slice is a whole number of the swizzle's groups of eight rows."""
    rows, width = window.plain_shape[0], min(PANEL, window.box[-1] * window.tensor.itemsize)
    return window.box[_outermost(window)] % slices == rows % (8 * slices) == rows // slices * width % PANEL == 0


def _load_box(source: Source, tile: SharedTile, peers: Peers | None, ranks: int, *signal: Value) -> None:
    source = _uncut(source)
    if not copyable(source):
        raise SpecError(
            f"under warp specialisation, TMA loads plain windows of 2 to 4 dimensions, aligned to 16 bytes and up to "
            f"{MAX_BOX} rows long, and this one of {source.tensor.name} is not. Use the multistage schedule.",
            "schedule",
        )
    columns, axis, sharers = tile.panel // tile.itemsize, _outermost(source), peers.size if peers else 1
    ragged = source.slices > 1 and not isinstance(source, Pixels) and _divisible(source, source.slices)
    slices, name, more = max(sharers, source.slices if ragged else 1), "tensor.load", {}
    if isinstance(source, Stack):
        slices, ragged = len(source.origins), False
    if peers:
        name, more = "tensor.multicast", {"ranks": ranks}
    box = [*source.box[:-1], columns]
    box[axis] //= slices
    size, rank = source.plain_shape[0] // slices * tile.panel, block_id(0) // peers.apart % sharers if peers else 0

    def panels(part: Index) -> Iterator[tuple[int, Value]]:
        for column in range(0, source.box[-1], columns):
            yield column, raw(tile.base + part * size + column // columns * tile.panel * source.plain_shape[0])

    def corner(part: Index) -> list[Index]:
        if isinstance(source, Stack):
            return list(source.origins[cast("int", part)])
        return [at + part * box[axis] if side == axis else at for side, at in enumerate(source.origin)]

    def exists(part: Index) -> Val:
        return constant(0) + source.origin[axis] + part * box[axis] < source.tensor.shape[axis]

    for part in (rank + turn for turn in range(0, slices, sharers)):
        with guard(exists(part) if ragged else True):
            for column, offset in panels(part):
                origin = corner(part)
                origin[-1] += column
                operands = _operands(source, box, origin)
                effect(name, tile.buffer, offset, *operands, *signal, rank=len(box), hint=source.hint, **more)
    for part in range(slices if ragged else 0):
        with when(~exists(part)):
            for _, offset in panels(part):
                effect("tensor.skip", tile.buffer, offset, *signal, size=size)


def _outermost(window: Window) -> int:
    return next((axis for axis, side in enumerate(window.box) if side > 1), 0)


def _by_rows(window: Window, tile: Tile) -> bool:
    """Whether each warpgroup holds a run of whole rows, and each thread some of every panel."""
    groups, columns = current().threads // WARPGROUP, PANEL // window.tensor.itemsize
    rows, threads = tile.shape[0] // groups, tile.layout.threads
    if rows < 8 or (groups > 1 and rows != core(rows)) or window.box[_outermost(window)] < groups:
        return False
    spread = groups == 1 or threads[log2(WARPGROUP) :] == steps(0, rows, tile.shape[0])
    return spread and all(basis != ZERO and basis[1] < columns for basis in threads)


def _by_columns(window: Window, tile: Tile) -> bool:
    """Whether the warpgroups lie side by side, each with whole panels, because the rows cannot be shared out."""
    groups, columns = current().threads // WARPGROUP, PANEL // window.tensor.itemsize
    (height, width), threads, own = tile.shape, tile.layout.threads, log2(WARPGROUP)
    if height == core(height) or height < TALL or height % 8 or width != core(width) or width < groups * columns:
        return False
    within = all(basis != ZERO and basis[0] < core(height) and basis[1] < columns for basis in threads[:own])
    return within and window.box[-2] == height and threads[own:] == steps(1, width // groups, width)


class _Piece(NamedTuple):
    """What the workgroup puts in one slot of a ring. Each warpgroup's part of it is one box."""

    tile: Tile
    corner: Sequence[tuple[int, int, int]]
    """Axes of the window, with where the first warpgroup's box starts along each, and how far on the next one's."""


def _row_pieces(window: Window, tile: Tile) -> Iterator[_Piece]:
    groups, columns, axis = current().threads // WARPGROUP, PANEL // window.tensor.itemsize, _outermost(window)
    for start in range(0, tile.shape[1], columns):
        yield _Piece(tile.part(1, start, columns), [(axis, 0, window.box[axis] // groups), (-1, start, 0)])


def _column_pieces(window: Window, tile: Tile) -> Iterator[_Piece]:
    """The warpgroups' boxes lie one above another in a slot, as they do when those hold rows."""
    groups, columns = current().threads // WARPGROUP, PANEL // window.tensor.itemsize
    rows, own, layout = core(tile.shape[0]), tile.shape[1] // groups, tile.layout
    stacked = Layout(
        (groups * rows, columns),
        tuple(basis for basis in layout.registers if basis[1] < columns),
        layout.lanes,
        layout.waves[: len(layout.waves) - log2(groups)] + steps(0, rows, groups * rows),
    )
    held = dict(zip(layout.register_coordinates, tile.registers, strict=True))
    for top, start in product(range(0, tile.shape[0], rows), range(0, own, columns)):
        registers = [held[row + top, column + start] for row, column in stacked.register_coordinates]
        yield _Piece(Tile(stacked, registers), [(-2, top, 0), (-1, start, own)])


class TensorStores:
    """Stores tiles a panel at a time, through whatever shared memory is spare. Each warpgroup stores what it holds."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._rings: dict[tuple[Shape, str], tuple[SharedTile, int]] = {}
        """With their slots. Stores of one shape and type share a ring."""

    def store(self, source: Source, tile: Tile) -> None:
        whole, axis = _uncut(source), cut(source)
        if not copyable(whole) or not (rows := self._slot_rows(whole, tile)) or not self._has_ring(tile, rows):
            source.store_from_threads(tile)
        elif axis is None:
            self._copy(whole, tile)
        else:
            assert isinstance(source, Window)
            with when(constant(whole.box[axis]) + whole.origin[axis] <= source.limits[axis]):
                self._copy(whole, tile)
            with otherwise():
                source.store_from_threads(tile)

    @staticmethod
    def _slot_rows(window: Window, tile: Tile) -> int:
        """0 if the threads have to store it."""
        if window.transposed or window.overhanging or tile.shape[1] % (PANEL // window.tensor.itemsize):
            return 0
        if isinstance(window, Pixels):
            return tile.shape[0] * (window.plain and _by_rows(window, tile))
        if _by_rows(window, tile):
            return tile.shape[0]
        return core(tile.shape[0]) * current().threads // WARPGROUP * _by_columns(window, tile)

    def _has_ring(self, tile: Tile, rows: int) -> bool:
        launch, columns = current(), PANEL // size_of(tile.dtype)
        room = (launch.arch.lds_bytes - self._arena.peak - SWIZZLE_SPAN) // (rows * PANEL)
        if room > 0 and (tile.shape, tile.dtype) not in self._rings:
            pieces = tile.shape[0] * tile.shape[1] // (rows * columns)
            slots = max(count for count in range(1, room + 1) if pieces % count == 0)
            ring = shared_tile(tile.dtype, (rows, columns), stages=slots, fresh=True)
            self._rings[tile.shape, tile.dtype] = ring, slots
        return (tile.shape, tile.dtype) in self._rings

    def _copy(self, window: Window, tile: Tile) -> None:
        groups, axis = current().threads // WARPGROUP, _outermost(window)
        ring, slots = self._rings[tile.shape, tile.dtype]
        group, leader, rows = warpgroup(), thread_id() % WARPGROUP == 0, ring.shape[0] // groups
        box, by_rows = [*window.box[:-1], ring.shape[1]], _by_rows(window, tile)
        if by_rows:
            box[axis] //= groups
        else:
            box[-2] = rows
        for count, piece in enumerate((_row_pieces if by_rows else _column_pieces)(window, tile)):
            with guard(leader):
                effect("tensor.wait", pending=slots - 1)
            meet(group + FIRST_WARPGROUP, WARPGROUP)
            slot = ring.stage(count % slots)
            slot.store(piece.tile)
            effect("async.fence")
            meet(group + FIRST_WARPGROUP, WARPGROUP)
            with guard(leader):
                origin = list(window.origin)
                for along, start, apart in piece.corner:
                    origin[along] += group * apart + start if apart else start
                offset = raw(slot.base + group * (rows * PANEL))
                effect("tensor.store", slot.buffer, offset, *_operands(window, box, origin), rank=len(box))
                effect("tensor.commit")

    def finish(self) -> None:
        if self._rings:
            with guard(thread_id() % WARPGROUP == 0):
                effect("tensor.wait", pending=0)
