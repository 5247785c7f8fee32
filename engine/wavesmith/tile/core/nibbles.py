"""4-bit elements stay in the words that they were loaded in.

LLVM would give each lane of a 4-bit vector a register. So whatever uses such a vector looks through the ops that made
it, and works on the words. Those ops are then dead.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial, reduce
from typing import NamedTuple

from wavesmith.dtypes import PACKED
from wavesmith.ir import Type, Value
from wavesmith.ir.types import I32
from wavesmith.tile.core.context import current, emit
from wavesmith.tile.core.lanes import Lane, assemble, lanes_of, reinterpret

TO_A_WORD = 8


class Nibble(NamedTuple):
    word: Value
    place: int
    """From 0, the lowest, to 7."""


def arith(name: str, *operands: Value | float, **attributes: str) -> Value:
    """An arithmetic op, whose Python numbers take the type of its last value."""
    type, builder = next(each.type for each in reversed(operands) if isinstance(each, Value)), current().builder
    values = (each if isinstance(each, Value) else builder.constant(each, type) for each in operands)
    return emit(name if "." in name else f"arith.{name}", *values, type=None, **attributes)


def shifted(word: Value, left: int) -> Value:
    return word if left == 0 else arith("shl", word, left) if left > 0 else arith("shru", word, -left)


def _origin(value: Value, lane: int) -> Lane:
    match value.op and (value.op.name, value.op.operands, value.op.attributes):
        case "vec.pick", [source], {"lanes": tuple(lanes)}:
            return _origin(source, lanes[lane])
        case "vec.extract", [source], {"lane": int(picked)}:
            return _origin(source, picked)
        case "vec.splat", [source], _:
            return _origin(source, 0)
        case "vec.pack" | "vec.join", [*parts], _:
            part, within = divmod(lane, parts[0].type.lanes)
            return _origin(parts[part], within)
        case "cast.bits", [source], _ if source.type.element in PACKED:
            return _origin(source, lane)
    return value, lane


def _nibble(value: Value, lane: int) -> Nibble:
    value, lane = _origin(value, lane)
    match value.op and (value.op.name, value.op.operands, value.op.attributes):
        case "cast.bits", [source], _:
            value = source
        case "const", _, {"bits": int(bits)}:
            return Nibble(current().builder.constant(bits & 15, I32), 0)
        case "arith.select", [flags, *choices], _:
            words = (_word([_nibble(choice, lane)]) for choice in choices)
            return Nibble(arith("select", assemble([(flags, lane)]), *words), 0)
        case _:
            value = assemble(lanes_of(value) * 2) if value.type.lanes == 1 else value
    if value.type.bits < I32.bits:
        return Nibble(emit("cast.extu", reinterpret(value, f"i{value.type.bits}"), type=I32), lane)
    return Nibble(assemble([(reinterpret(value, "i32"), lane // TO_A_WORD)]), lane % TO_A_WORD)


def nibbles_of(value: Value) -> list[Nibble]:
    return [_nibble(*lane) for lane in lanes_of(value)]


def _word(nibbles: Sequence[Nibble]) -> Value:
    """These, side by side from bit 0. What lies above them is undefined."""
    masks: dict[tuple[Value, int], int] = defaultdict(int)
    for index, (word, place) in enumerate(nibbles):
        masks[word, 4 * (index - place)] |= 15 << 4 * index
    if len(masks) == 1:
        return shifted(*next(iter(masks)))
    return reduce(partial(arith, "or"), (arith("and", shifted(*move), mask) for move, mask in masks.items()))


def _packed(nibbles: Sequence[Nibble]) -> Value:
    """An even number of them, as an i8, an i16 or i32s."""
    if len(nibbles) < TO_A_WORD:
        return emit("cast.trunc", _word(nibbles), type=Type(f"i{4 * len(nibbles)}"))
    return assemble(lanes_of(*(_word(nibbles[at : at + TO_A_WORD]) for at in range(0, len(nibbles), TO_A_WORD))))


def low_nibbles(integers: Value, element: str) -> Value:
    """The low four bits of each i32, as a 4-bit type."""
    count = integers.type.lanes
    nibbles = [Nibble(assemble([lane]), 0) for lane in lanes_of(integers)] * (2 if count == 1 else 1)
    return assemble(lanes_of(reinterpret(_packed(nibbles), element))[:count])


def same_bits(value: Value, element: str) -> Value:
    """As `reinterpret`, for any types."""
    if value.type.element in PACKED and element not in PACKED and value.type.lanes > 1:
        value = _packed(nibbles_of(value))
    return reinterpret(value, element)


def carrier(type: Type) -> Type:
    """The type in which a value goes to memory, or round a loop."""
    if type.element not in PACKED:
        return type
    return Type("i32", type.lanes // TO_A_WORD) if type.lanes >= TO_A_WORD else Type(f"i{max(8, type.bits)}")


def carried(value: Value) -> Value:
    if value.type.element not in PACKED:
        return value
    return _packed(nibbles_of(value) * (2 if value.type.lanes == 1 else 1))
