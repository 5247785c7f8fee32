"""Moves between vectors and their lanes, on raw IR values."""

from collections.abc import Callable, Sequence

from wavesmith.ir import Type, Value
from wavesmith.tile.core.context import emit

Lane = tuple[Value, int]
"""One element, named by the value that holds it. Rearranging these costs no op."""


def lanes_of(*values: Value) -> list[Lane]:
    return [(value, lane) for value in values for lane in range(value.type.lanes)]


def assemble(lanes: Sequence[Lane]) -> Value:
    """The vector (or scalar) of these elements, in the fewest ops."""
    first, count = lanes[0][0], len(lanes)
    type = Type(first.type.element, count)
    if all(value is first for value, _ in lanes):
        picked = tuple(lane for _, lane in lanes)
        if picked == tuple(range(first.type.lanes)):
            return first
        if count == 1:
            return emit("vec.extract", first, lane=picked[0])
        if first.type.lanes == 1:
            return emit("vec.splat", first, type=type, lanes=count)
        return emit("vec.pick", first, type=type, lanes=picked)
    if count == 2 or all(value.type.lanes == 1 for value, _ in lanes):
        return emit("vec.pack", *(assemble([lane]) for lane in lanes), type=type)
    return emit("vec.join", assemble(lanes[: count // 2]), assemble(lanes[count // 2 :]), type=type)


def chunks(lanes: Sequence[Lane], width: int) -> list[Value]:
    return [assemble(lanes[start : start + width]) for start in range(0, len(lanes), width)]


def reinterpret(value: Value, element: str) -> Value:
    type = Type(element, max(1, value.type.bits // Type(element).bits))
    return value if type == value.type else emit("cast.bits", value, type=type)


def in_pieces(function: Callable[[Value], Value], value: Value, width: int) -> Value:
    """Applies a function of exactly `width` lanes to a value of any length."""
    count = value.type.lanes
    padded = lanes_of(value) * max(1, width // count)
    return assemble(lanes_of(*map(function, chunks(padded, width)))[:count])


def as_words(function: Callable[[Value], Value], value: Value) -> Value:
    """Applies a function that moves i32 lanes about to a value of any type."""
    element = value.type.element

    def move(whole_words: Value) -> Value:
        return reinterpret(function(reinterpret(whole_words, "i32")), element)

    return in_pieces(move, value, max(value.type.lanes, 32 // Type(element).bits))


def word_by_word(function: Callable[[Value], Value], value: Value) -> Value:
    """The same, for a function of one i32."""
    return as_words(lambda words: in_pieces(function, words, 1), value)
