"""Register prefetch of gathers with 64-bit addresses, which never drains.

A branch round a masked load hides it from LLVM's count of the loads in flight, so that every wait is for all of them.
Here a masked load reads spare bytes instead, and is zeroed on its way to shared memory.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from wavesmith.dtypes import FP8
from wavesmith.ir import Type, Value
from wavesmith.targets.layout import Layout, core, steps
from wavesmith.tile.copy.registers import format_for
from wavesmith.tile.core.context import current, emit, target
from wavesmith.tile.core.control import Var, pin
from wavesmith.tile.core.functions import minimum, where
from wavesmith.tile.core.values import Val, raw, vector
from wavesmith.tile.layout.layouts import deal
from wavesmith.tile.layout.tiles import Tile
from wavesmith.tile.memory.shared import ACCESS, SharedTile, TileFormat
from wavesmith.tile.memory.windows import Gather, Source

LINE, WRITE_BANKS = 128, 128
"""The bytes of a cache line, and of the LDS banks that a write can use at once."""


class InTurn:
    """Each gather is written and reloaded while the others are in flight. Loads land in order, so the indices of the
    `later` gathers are loaded before the last of these, which is still in flight when they are needed."""

    def __init__(self, sources: Sequence[Source], tiles: Sequence[SharedTile], later: Sequence[Source]) -> None:
        self._layouts = [_layout(_wide(source), tile) for source, tile in zip(sources, tiles, strict=True)]
        self._held: list[list[tuple[list[int], Var, Var]]] = []
        """For each access of each source: its registers, what it loaded, and its mask."""
        for source, layout in zip(sources, self._layouts, strict=True):
            located = _locate(source, layout)
            if source is sources[-1]:
                self._indices = [list(map(Var, own)) for own in self._look_up(later)]
            self._held.append([(held, Var(_read(source, at, len(held))), Var(mask)) for held, at, mask in located])

    def exchange(self, tiles: Sequence[SharedTile], following: Sequence[Source], later: Sequence[Source]) -> None:
        for tile, source, layout, accesses, indices in zip(
            tiles, following, self._layouts, self._held, self._indices, strict=True
        ):
            pin()
            pieces = [(held, where(mask, words, 0).bits(source.dtype).value) for held, words, mask in accesses]
            tile.store(_converted(Tile.of_pieces(layout, pieces), tile.dtype))
            located = _locate(source.with_indices([each.value for each in indices]), layout)
            if source is following[-1]:
                for variables, found in zip(self._indices, self._look_up(later), strict=True):
                    for variable, index in zip(variables, found, strict=True):
                        variable.assign(index)
            for (held, words, mask), (_, at, inside) in zip(accesses, located, strict=True):
                words.assign(_read(source, at, len(held)))
                mask.assign(inside)

    def _look_up(self, sources: Sequence[Source]) -> list[list[Val]]:
        pin()
        pairs = zip(map(_wide, sources), self._layouts, strict=True)
        found = [list(map(Val, source.indices(layout))) for source, layout in pairs]
        pin()
        return found


def suit(sources: Sequence[Source]) -> bool:
    """Threads with nothing of their own to load would spend registers on copies."""
    return target().has("amdgcn") and all(
        isinstance(each, Gather)
        and each.spare
        and each.vector * each.tensor.itemsize >= 4
        and core(math.prod(each.shape)) * each.tensor.itemsize >= ACCESS * current().threads
        for each in sources
    )


def format_in_turn(source: Source) -> TileFormat:
    """An MFMA's result gives a lane runs of four, so the product that follows reads its other operand by 8 bytes."""
    plain = format_for(source)
    return replace(plain, piece=ACCESS // 2) if plain.turned and target().has("mfma") else plain


def _converted(tile: Tile, dtype: str) -> Tile:
    if dtype == "bf16" and tile.dtype in FP8 and target().has("slow_bf16"):
        # It is exact, so there is no rounding to pay for.
        return (tile.to("f32").bits("i32") >> 16).to("i16").bits("bf16")
    return tile.to(dtype)


def _wide(source: Source) -> Source:
    """AMD's 16-byte loads need only be aligned to 4 bytes."""
    return replace(source, tensor=replace(source.tensor, align=ACCESS // source.tensor.itemsize))


def _layout(source: Source, tile: SharedTile) -> Layout:
    """A load takes whole cache lines, and a thread takes few rows, since each has an address to work out."""
    along, across = source.inner, 1 - source.inner
    length, rows = core(source.shape[along]), core(source.shape[across])
    run, line = min(source.vector, length), min(LINE // source.tensor.itemsize, length)
    together = min(ACCESS // 2 // tile.itemsize, rows, max(rows * length // run // current().threads, 1))
    together = together if tile.turned else 1
    rest = steps(along, run, line) + steps(across, together, rows) + steps(along, line, length)
    # The first lanes write to different banks.
    first, banks = [], {0}
    for basis in rest:
        if (bank := tile.place(basis) % WRITE_BANKS) not in banks:
            first.append(basis)
            banks |= {each ^ bank for each in banks}
    own = steps(along, 1, run) + steps(across, 1, together)
    return deal(source.shape, own, first + [basis for basis in rest if basis not in first])


def _locate(source: Source, layout: Layout) -> list[tuple[list[int], Value, Val]]:
    assert isinstance(source, Gather)
    assert source.spare
    empty = math.prod(minimum(extent, 1) for extent in source.tensor.shape) < 1
    spare = emit("arith.select", raw(empty), source.spare.pointer(), source.tensor.pointer())
    return [
        (held, emit("arith.select", mask := raw(access.mask), access.pointer, spare), Val(mask))
        for _, held, access in _wide(source).accesses(layout)
    ]


def _read(source: Source, pointer: Value, lanes: int) -> Val:
    """In pieces that are aligned, which LLVM joins."""
    size = lanes * source.tensor.itemsize
    piece = min(size, source.vector * source.tensor.itemsize)
    places = (emit("global.offset", pointer, raw(at)) for at in range(0, size, piece))
    return vector(*(Val(emit("global.load", at, type=Type("i32", piece // 4), hint=source.hint)) for at in places))
