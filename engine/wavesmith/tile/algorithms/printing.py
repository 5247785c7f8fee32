"""Printing from a kernel. Vectors, tiles and narrow types become the few scalars that the `print` op takes."""

import re
from dataclasses import dataclass

from wavesmith.dtypes import BITS, TYPES
from wavesmith.errors import WavesmithError
from wavesmith.ir import Type, Value
from wavesmith.targets.layout import core
from wavesmith.tile.core.context import effect, emit
from wavesmith.tile.core.control import counting
from wavesmith.tile.core.functions import both, where
from wavesmith.tile.core.lanes import assemble
from wavesmith.tile.core.values import Condition, Operand, Val, raw
from wavesmith.tile.layout.layouts import first_copy, linear
from wavesmith.tile.layout.tiles import Tile
from wavesmith.tile.memory.shared import Array, SharedTile
from wavesmith.tile.memory.tensors import Tensor

MAX_TILE_ELEMENTS = 4096
"""Each is a record, and CUDA overwrites records once its buffer is full."""
EXACT = ".9g"
"""Enough digits to tell any two f32 apart."""

Printable = Operand | Value | Tensor | SharedTile | Array


@dataclass(frozen=True, eq=False)
class Styled:
    value: Printable
    style: str


def styled(value: Printable, style: str) -> Styled:
    """How `device_print` shows a value: `d`, `u` or `x` after a width, or `e`, `f` or `g` after a precision (`.3f`)."""
    return Styled(value, style)


def device_print(*parts: str | Printable | Styled, when: Condition = True, end: str = "\n") -> None:
    """Prints text and values as one record, from each thread where `when` holds. A tile gives a record an element."""
    items = [part if isinstance(part, str | Styled) else Styled(part, "") for part in (*parts, end)]
    tiles = [item.value for item in items if isinstance(item, Styled) and isinstance(item.value, Tile)]
    if isinstance(when, Tile):
        tiles.append(when)
    if not tiles:
        _record(items, when)
        return
    layout = max((tile.layout for tile in tiles), key=lambda layout: layout.shape[0] * layout.shape[1])
    if layout.shape[0] * layout.shape[1] > MAX_TILE_ELEMENTS:
        raise WavesmithError(f"a printed tile is limited to {MAX_TILE_ELEMENTS} elements. Print a part() of it.")
    # A loop keeps this to one print op, which is some hundreds of instructions on AMD.
    with counting(0, layout.count, 1) as register:

        def element(tile: Tile) -> Val:
            chosen, *others = (Val(assemble([lane])) for lane in tile.fitted(layout).registers)
            for index, other in enumerate(others, 1):
                chosen = where(register == index, other, chosen)
            return chosen

        row, column = (
            linear([basis[axis] for basis in layout.threads]).varying
            ^ linear([basis[axis] for basis in layout.registers], index=lambda: register).varying
            for axis in range(2)
        )
        if layout.repeats != (1, 1):
            repeat = register >> len(layout.registers)
            row += repeat // layout.repeats[1] * core(layout.shape[0])
            column += repeat % layout.repeats[1] * core(layout.shape[1])
        place: list[str | Styled] = ["[", Styled(row, ""), ", ", Styled(column, ""), "] = "]
        record: list[str | Styled] = []
        for item in items:
            if isinstance(item, Styled) and isinstance(item.value, Tile):
                record, place = [*record, *place, Styled(element(item.value), item.style)], []
            else:
                record.append(item)
        _record(record, both(first_copy(layout), element(when) if isinstance(when, Tile) else when))


def _record(items: list[str | Styled], when: Condition) -> None:
    text = ""
    values: list[Value] = []
    for item in items:
        if isinstance(item, str):
            text += item.replace("%", "%%")
            continue
        whole = Val(_value(item.value))
        directives, scalars = zip(*(_scalar(whole[lane], item.style) for lane in range(len(whole))), strict=True)
        text += directives[0] if len(whole) == 1 else f"[{', '.join(directives)}]"
        values += scalars
    effect("print", raw(when), *values, format=text)


def _value(part: Printable) -> Value:
    if isinstance(part, Tensor):
        return part.pointer()
    if isinstance(part, SharedTile | Array):
        return part.buffer
    if isinstance(part, int) and not -(2**31) <= part < 2**31:
        return raw(part, "i64")
    if not isinstance(part, Operand | Value):
        raise WavesmithError(f"device_print cannot print a {type(part).__name__}.")
    return part if isinstance(part, Value) else raw(part)


def _scalar(value: Val, style: str) -> tuple[str, Value]:
    """A C directive, and the operand for it."""
    dtype = value.dtype
    is_float = dtype in TYPES and TYPES[dtype].kind == "float"
    if is_float and re.fullmatch(r"((\.[0-9]{1,2})?[efg])?", style):
        return f"%{style or EXACT}", value.to("f32").value
    if BITS.get(dtype, 0) > 1 and (match := re.fullmatch(r"(0?[0-9]{0,2})([dux])", style or "d")):
        width, kind = match.groups()
        if dtype == "i64":
            return f"%{width}ll{kind}", value.value
        if not is_float or kind == "x":
            return f"%{width}{kind}", (value.to("i32") if kind == "d" else _unsigned(value)).value
    if style:
        raise WavesmithError(f"'{style}' is not a style for {dtype}. Styles look like d, u, 08x, e, .3f and .6g.")
    if dtype not in ("bool", "ptr.global", "ptr.shared"):
        raise WavesmithError(f"device_print cannot print a {dtype}.")
    return "%c" if dtype == "bool" else "0x%llx", value.value


def _unsigned(value: Val) -> Val:
    if BITS[value.dtype] == 4:
        return value.bits("u4").to("i32")
    bits = value.bits(f"i{BITS[value.dtype]}")
    return bits if bits.dtype == "i32" else Val(emit("cast.extu", bits.value, type=Type("i32")))
