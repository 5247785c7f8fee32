"""How elements lie in memory, where two of a 4-bit type share a byte."""

from collections.abc import Callable
from typing import overload

from wavesmith.dtypes import PACKED
from wavesmith.errors import WavesmithError
from wavesmith.ir import Type, Value
from wavesmith.targets.layout import Layout
from wavesmith.tile.core.context import element_type
from wavesmith.tile.core.lanes import assemble, reinterpret
from wavesmith.tile.core.nibbles import carried, carrier
from wavesmith.tile.core.sizes import Extent
from wavesmith.tile.core.values import Index, Val
from wavesmith.tile.layout.layouts import position
from wavesmith.tile.layout.runs import holds_runs, with_runs
from wavesmith.tile.layout.tiles import Tile


class HalfByte:
    """The size of a 4-bit element. `count * size` is in bytes and `bytes // size` in elements, as for any other."""

    def __rmul__(self, count: int) -> int:
        return count // 2

    def __rfloordiv__(self, size: int) -> int:
        return 2 * size


ItemSize = int | HalfByte
HALF_BYTE = HalfByte()


def size_of(dtype: str) -> ItemSize:
    return HALF_BYTE if dtype in PACKED else Type(dtype).bytes


def held_type(dtype: str) -> str:
    """The element of a tensor or of a shared tile."""
    if not size_of(element := element_type(dtype)):
        raise WavesmithError(f"memory cannot hold {element}. Use i8.")
    return element


@overload
def in_bytes(count: Extent, dtype: str) -> Extent: ...
@overload
def in_bytes(count: Val, dtype: str) -> Val: ...
def in_bytes(count: Index, dtype: str) -> Index:
    return count // 2 if dtype in PACKED else count * Type(dtype).bytes


def least_run(dtype: str) -> int:
    """The fewest elements that an access can move."""
    return 2 if dtype in PACKED else 1


def loaded_as(type: Type, load: Callable[[Type], Value]) -> Value:
    """What `load` gives when it is asked for the words that carry `type`."""
    return reinterpret(load(carrier(type)), type.element)


def stored_as(value: Value) -> Value:
    if value.type.lanes < least_run(value.type.element):
        raise WavesmithError(f"two elements of {value.type.element} share a byte, so a thread stores two or more.")
    return carried(value)


def nibble_of(pair: Value, index: Index) -> Value:
    """Of the two elements in a byte, the one that an index names."""
    if isinstance(index, int):
        return assemble([(pair, index % 2)])
    code: Val = (Val(pair).bits("i8").to("i32") >> (index.to("i32") & 1) * 4).to("u4")
    return reinterpret(code.value, pair.type.element)


def by_whole_bytes(load: Callable[[Layout], Tile], layout: Layout, axis: int, dtype: str) -> Tile:
    """Loads a tile. Where two threads share a byte, both load it and each keeps its own half."""
    if dtype not in PACKED or holds_runs(layout, axis, 2):
        return load(layout)
    tile = load(with_runs(layout, axis, 2, trading=False))
    held = dict(zip(tile.layout.register_coordinates, tile.registers, strict=True))
    odd = position(layout, (0, 0))[axis].varying
    pairs = ([held[row, column], held[row + 1 - axis, column + axis]] for row, column in layout.register_coordinates)
    return Tile(layout, [(nibble_of(assemble(pair), odd), 0) for pair in pairs])
