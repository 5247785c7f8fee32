"""Changes of a tile's shape. They rename registers where the layout allows, and otherwise move elements."""

import math

from wavesmith.dtypes import BITS, PACKED
from wavesmith.errors import WavesmithError
from wavesmith.targets.layout import Basis, Layout, core, steps
from wavesmith.tile.core.context import check_axis, current, element_type
from wavesmith.tile.core.control import barrier, guard
from wavesmith.tile.core.lanes import assemble
from wavesmith.tile.core.values import Index, Val
from wavesmith.tile.layout.layouts import ZERO, Shape, blocked, check_shape, first_copy, position, runs, shown
from wavesmith.tile.layout.runs import is_plain, shrunk, stretched, with_runs
from wavesmith.tile.layout.tiles import Tile
from wavesmith.tile.memory.rearranging import as_bytes, rearrange
from wavesmith.tile.memory.shared import ACCESS, release, shared_array


def _check(verb: str, *tiles: Tile) -> None:
    for tile in tiles:
        if not isinstance(tile, Tile):
            raise WavesmithError(f"{verb} takes a register tile, not a {type(tile).__name__}.")
        tile.check_whole()


def reshape(tile: Tile, shape: Shape) -> Tile:
    """The same elements, row by row, in another shape. It is free if every side is a power of two, and whenever else
    each thread keeps what it holds. Otherwise it goes through shared memory, and every thread must call it."""
    _check("reshape", tile)
    check_shape(shape := tuple(shape), "a tile", rank=2)
    if math.prod(shape) != math.prod(tile.shape):
        raise WavesmithError(f"a tile of {shown(tile.shape)} cannot be reshaped to {shown(shape)}.")
    if shape == tile.shape:
        return tile.copy()
    if layout := _reshaped(tile.layout, shape):
        return tile.relabelled(layout, lambda at: _moved(at, shape, tile.shape))
    if tile.dtype == "bool" or tile.dtype in PACKED:
        return as_bytes(lambda each: _through_shared_memory(each, shape), tile)
    return _through_shared_memory(tile, shape)


def _moved(at: Basis, source: Shape, target: Shape) -> Basis:
    return divmod(at[0] * source[1] + at[1], target[1])


def _reshaped(layout: Layout, shape: Shape) -> Layout | None:
    """The layout of the new shape in which no element changes threads, if there is one."""
    moved = layout.mapped(shape, lambda basis: _moved(basis, layout.shape, shape))
    bases = steps(1, 1, core(shape[1])) + steps(0, 1, core(shape[0]))
    if not is_plain(layout) or not set(moved.threads) <= {ZERO, *bases}:
        return None
    kept = (basis for basis in (*moved.registers, *bases) if basis in bases and basis not in moved.threads)
    result = Layout(shape, tuple(dict.fromkeys(kept)), moved.lanes, moved.waves)
    held = {_moved(at, layout.shape, shape) for at in layout.register_coordinates}
    return result if held == set(result.register_coordinates) else None


def _through_shared_memory(tile: Tile, shape: Shape) -> Tile:
    def flat(layout: Layout, at: Basis) -> Index:
        row, column = position(layout, at)
        index: Index = row.varying * layout.shape[1] + column.varying + (row.fixed * layout.shape[1] + column.fixed)
        return index

    count, widest = math.prod(shape), 8 * ACCESS // BITS[tile.dtype]
    array, registers = shared_array(tile.dtype, count), tile.registers
    with guard(first_copy(tile.layout)):
        for at, held in runs(tile.layout, 1, min(widest, tile.layout.run(1))):
            array.store(flat(tile.layout, at), Val(assemble([registers[index] for index in held])))
    barrier()
    layout = blocked(shape, min(widest, max(1, core(count) // current().threads)))
    pieces = runs(layout, 1, min(widest, layout.run(1)))
    result = Tile.of_pieces(layout, [(held, array.load(flat(layout, at), len(held)).value) for at, held in pieces])
    release(array.buffer)
    return result


def join(even: Tile, odd: Tile, axis: int = 1) -> Tile:
    """Interleaves two tiles' columns, or their rows. It is free if they are laid out alike."""
    _check("join", even, odd)
    check_axis(axis)
    if (even.shape, even.dtype) != (odd.shape, odd.dtype):
        raise WavesmithError(
            f"join cannot take {shown(even.shape)} of {even.dtype} and {shown(odd.shape)} of {odd.dtype}."
        )
    pairs = zip(even.registers, rearrange(odd, even).registers, strict=True)
    return Tile(stretched(even.layout, axis, 2), [lane for pair in pairs for lane in pair])


def _in_runs(tile: Tile, axis: int, run: int) -> Tile:
    check_axis(axis)
    if tile.shape[axis] % run:
        raise WavesmithError(f"axis {axis} of a tile of {shown(tile.shape)} is not a multiple of {run}.")
    return rearrange(tile, with_runs(tile.layout, axis, run))


def split(tile: Tile, axis: int = 1) -> tuple[Tile, Tile]:
    """The even and the odd columns, or rows. It is free if each thread holds whole pairs."""
    _check("split", tile)
    tile = _in_runs(tile, axis, 2)
    layout = shrunk(tile.layout, axis, 2)
    registers = tile.relabelled(stretched(layout, axis, 2)).registers
    return Tile(layout, registers[::2]), Tile(layout, registers[1::2])


def bitcast(tile: Tile, dtype: str, axis: int = 1) -> Tile:
    """The same bits as a type of any width, so that one side grows or shrinks. The first of the narrower elements is
    the least significant. It is free unless a wider element's parts are in several threads."""
    _check("bitcast", tile)
    check_axis(axis)
    run = max(1, BITS.get(element_type(dtype), 0) // BITS[tile.dtype]) if tile.dtype != "bool" else 1
    tile = _in_runs(tile, axis, run)
    return tile.bits(dtype) if axis else tile.T.bits(dtype).T
