"""Changes of layout, by the cheapest route: renaming registers, swapping between lanes, or through shared memory."""

from collections.abc import Callable
from dataclasses import replace

from wavesmith.dtypes import PACKED
from wavesmith.ir import Type
from wavesmith.targets.layout import Basis, Layout, core
from wavesmith.tile.core.control import barrier, swap, thread_id
from wavesmith.tile.core.functions import where
from wavesmith.tile.core.lanes import chunks, lanes_of
from wavesmith.tile.core.values import Val, present
from wavesmith.tile.layout.layouts import ZERO, along, projected
from wavesmith.tile.layout.runs import is_plain
from wavesmith.tile.layout.tiles import CHUNK, Laid, Tile, layout_of
from wavesmith.tile.memory.shared import ACCESS, release, shared_tile


def upper_lane(bit: int) -> Val:
    return (thread_id() & 1 << bit) != 0


def halves(tile: Tile, basis: Basis) -> tuple[Tile, Tile]:
    """The registers without, and those with, one of the tile's register bases."""
    layout = replace(tile.layout, registers=tuple(each for each in tile.layout.registers if each != basis))
    return tile.relabelled(layout), tile.relabelled(layout, lambda at: (at[0] ^ basis[0], at[1] ^ basis[1]))


def with_lane(layout: Layout, bit: int, basis: Basis) -> Layout:
    return replace(layout, lanes=(*layout.lanes[:bit], basis, *layout.lanes[bit + 1 :]))


def _trade(tile: Tile, bit: int, wanted: Basis) -> Tile:
    """Moves a lane basis into the registers. The lane bit gets the register basis `wanted`, or a zero."""
    low, high = (tile, tile) if wanted == ZERO else halves(tile, wanted)
    upper, width = upper_lane(bit), min(CHUNK, core(len(low.registers)))
    lows, highs = [], []
    for pair in zip(chunks(low.registers, width), chunks(high.registers, width), strict=True):
        # Narrow elements are selected a word at a time.
        first, second = (Val(value).bits("i32" if value.type.bits >= 32 else tile.dtype) for value in pair)
        received = swap(first if wanted == ZERO else where(upper, first, second), 1 << bit)
        lows.append(where(upper, received, first).bits(tile.dtype).value)
        highs.append(where(upper, second, received).bits(tile.dtype).value)
    layout = replace(with_lane(low.layout, bit, wanted), registers=(*low.layout.registers, tile.layout.lanes[bit]))
    both, size = (lanes_of(*lows), lanes_of(*highs)), 1 << len(low.layout.registers)
    return Tile(layout, [lane for at in range(0, len(both[0]), size) for half in both for lane in half[at : at + size]])


def _tradable(source: Layout, target: Layout) -> bool:
    moves = [(have, want) for have, want in zip(source.lanes, target.lanes, strict=True) if have != want]
    in_reach = all(have != ZERO and want in (ZERO, *source.registers) for have, want in moves)
    return source.waves == target.waves and in_reach and is_plain(source) and is_plain(target)


def as_bytes(move: Callable[[Tile], Tile], tile: Tile) -> Tile:
    """Moves elements that are narrower than a byte, with one to each."""
    if tile.dtype == "bool":
        return move(tile.to("i8")).to("bool")
    return move(tile.bits("u4").to("i8")).to("u4").bits(tile.dtype)


def rearrange(tile: Tile, like: Laid | Layout) -> Tile:
    """The same elements, laid out like another tile. Every thread of the workgroup must call it."""
    layout = projected(layout_of(like), tile.shape)
    if layout == tile.layout:
        return present(tile)
    if tile.dtype == "bool" or (tile.dtype in PACKED and layout.threads != tile.layout.threads):
        return as_bytes(lambda each: rearrange(each, layout), tile)
    tile.check_whole()
    if _tradable(tile.layout, layout):
        for bit, wanted in enumerate(layout.lanes):
            if tile.layout.lanes[bit] != wanted:
                tile = _trade(tile, bit, wanted)
        return tile.relabelled(layout)
    staged = shared_tile(tile.dtype, tile.shape, inner=int(layout.run(1) >= layout.run(0)))
    staged.store(tile)
    barrier()
    tile = staged.load(layout)
    release(staged.buffer)
    return tile


def widened(tile: Tile, axis: int, limit: int) -> Tile:
    """Trades with other lanes until each thread holds up to `limit` neighbours, if it holds under 8 bytes of them."""
    if tile.dtype in PACKED or tile.layout.run(axis) * Type(tile.dtype).bytes >= ACCESS // 2:
        return tile
    while (run := tile.layout.run(axis)) < limit and along(axis, run) in tile.layout.lanes:
        spare = [basis for basis in tile.layout.registers if basis[axis] >= limit]
        if not spare:
            break
        tile = _trade(tile, tile.layout.lanes.index(along(axis, run)), min(spare))
    return tile
