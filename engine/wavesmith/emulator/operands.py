"""Operands as functions that read and write a batch's registers.

A value is an array of waves by lanes. A scalar has one lane, and a constant one wave too, so they broadcast.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

from wavesmith.emulator.instruction import Array, Fault, Instruction
from wavesmith.emulator.waves import AGPR, EXEC, FLAT_SCRATCH, M0, SCC, TTMP, VCC, Batch

Reader = Callable[[Batch], Array]
Writer = Callable[[Batch, Array], None]

TYPES: dict[str, np.dtype[Any]] = {
    **{f"{kind}{bits}": np.dtype(f"{kind}{bits // 8}") for kind in "uif" for bits in (16, 32, 64)},
    **{f"b{bits}": np.dtype(f"u{bits // 8}") for bits in (8, 16, 32, 64)},
    "u8": np.dtype(np.uint8),
    "i8": np.dtype(np.int8),
    "bf16": np.dtype(ml_dtypes.bfloat16),
}
_PAIRS = {"vcc": VCC, "exec": EXEC, "flat_scratch": FLAT_SCRATCH}
_SINGLES = {"m0": M0, "src_scc": SCC} | {
    f"{name}_{half}": index + high for name, index in _PAIRS.items() for high, half in enumerate(("lo", "hi"))
}
_REGISTER = re.compile(r"(v|a|s|ttmp)(?:(\d+)|\[(\d+):(\d+)\])(\.[lh])?")
_NUMBER = re.compile(r"-?(0x[0-9a-f]+|\d+(\.\d+)?)")


class Register(NamedTuple):
    vector: bool
    first: int
    size: int
    high: bool = False

    def bits(self, half: bool = False, high: bool = False) -> int:
        """As a set. Each half of a vector register has a bit, as RDNA loads one half while the other is in use."""
        if not self.vector:
            return (1 << self.size) - 1 << self.first
        return (1 << high if half else (1 << 2 * self.size) - 1) << 256 + 2 * self.first


@cache
def register(text: str) -> Register:
    if text in _PAIRS:
        return Register(False, _PAIRS[text], 2)
    if text in _SINGLES:
        return Register(False, _SINGLES[text], 1)
    if not (match := _REGISTER.fullmatch(text)):
        raise Fault(f"the emulator does not know the operand {text}")
    file, single, first, last, half = match.groups()
    base = {"a": AGPR, "ttmp": TTMP}.get(file, 0)
    return Register(
        file in "va", base + int(single or first), 1 if single else int(last) - int(first) + 1, half == ".h"
    )


def source(instruction: Instruction, text: str) -> Register:
    instruction.reads |= (found := register(text)).bits()
    return found


def destination(instruction: Instruction, text: str) -> Register:
    instruction.writes |= (found := register(text)).bits()
    return found


def constant(text: str, type: str) -> int | None:
    """The bits of a constant operand, 32 of them for a narrower type, or None for a register."""
    dtype = TYPES[type]
    if text in ("null", "off"):
        return 0
    if not _NUMBER.fullmatch(text):
        return None
    if "." in text:
        real = dtype if "f" in type else TYPES["f64" if dtype.itemsize == 8 else "f32"]
        return int(np.array(float(text), real).view(f"u{real.itemsize}"))
    value = int(text, 0)
    if dtype.itemsize == 8 and "x" in text and value < 1 << 32:  # A literal has only 32 bits.
        value = value << 32 if type == "f64" else value - (value >> 31 << 32) if type == "i64" else value
    return value % (1 << max(32, 8 * dtype.itemsize))


def split_signs(text: str) -> tuple[str, bool, bool]:
    """An operand without its modifiers, whether it is negated, and whether its magnitude is taken first."""
    negated = text.startswith("neg(") or (text[0] == "-" and not text[1].isdigit())
    if negated:
        text = text[1:] if text[0] == "-" else text[4:-1]
    return text.strip("|"), negated, text[0] == "|"


def with_signs(read: Reader, type: str, negated: bool, magnitude: bool) -> Reader:
    """These act on the sign bit alone, whatever the type, as `v_cndmask_b32` shows."""
    if not (negated or magnitude):
        return read
    dtype = TYPES[type]
    sign = 1 << 8 * dtype.itemsize - 1
    keep, flip, bits = sign - 1 if magnitude else 2 * sign - 1, sign * negated, f"u{dtype.itemsize}"
    return lambda batch: (read(batch).view(bits) & keep ^ flip).view(dtype)


def reader(instruction: Instruction, text: str, type: str, high: bool = False) -> Reader:
    """`high` picks the upper half of a register for a 16-bit type. The type `mask` gives a bool a lane."""
    if type == "mask":
        if (bits := constant(text, "u64")) is not None:
            lanes = np.array([[bits >> lane & 1 for lane in range(instruction.chip.lanes)]], np.bool_)
            return lambda batch: lanes
        first = source(instruction, text).first
        return lambda batch: batch.mask(first)
    text, negated, magnitude = split_signs(text)
    return with_signs(_plain_reader(instruction, text, type, high), type, negated, magnitude)


def _plain_reader(instruction: Instruction, text: str, type: str, high: bool) -> Reader:
    dtype = TYPES[type]
    # gfx1250 gives a bf16 operand the f32 constant, so only its upper half is right.
    if (bits := constant(text, "f32" if type == "bf16" and instruction.chip.extended else type)) is not None:
        value = np.array([[bits >> 16 * high]], np.uint64).astype(f"u{dtype.itemsize}").view(dtype)
        return lambda batch: value
    found = register(text)
    first, high = found.first, high or found.high
    instruction.reads |= found.bits(dtype.itemsize == 2, high)
    if found.size != -(-dtype.itemsize // 4):
        raise Fault(f"the emulator expects {type} in {text}")
    if not found.vector:
        end = first + found.size
        if dtype.itemsize == 2:
            return lambda batch: batch.s[batch.rows, first:end].view(dtype)[:, high::2]
        return lambda batch: batch.s[batch.rows, first:end].view(dtype)
    if dtype.itemsize == 2:
        return lambda batch: batch.v[first, batch.rows].view(dtype)[:, high::2]
    if dtype.itemsize == 4:
        return lambda batch: batch.v[first, batch.rows].view(dtype)

    def read_pair(batch: Batch) -> Array:
        low, high = batch.v[first : first + 2, batch.rows].astype(np.uint64)
        return np.asarray(high << 32 | low).view(dtype)

    return read_pair


def writer(instruction: Instruction, text: str, type: str, high: bool = False) -> Writer:
    """Converts a value to `type` and writes it: to the active lanes, and to one half only for a 16-bit type."""
    if text == "null":
        return lambda batch, value: None
    found = register(text)
    first, high = found.first, high or found.high
    half = type != "mask" and TYPES[type].itemsize == 2
    instruction.writes |= found.bits(half, high)
    if not found.vector:
        return _scalar_writer(found, type)
    dtype = TYPES[type]

    def put(batch: Batch, row: int, words: Array) -> None:
        if batch.active is not None:
            words = np.where(batch.active, words, batch.v[row, batch.rows])
        batch.v[row, batch.rows] = words

    def write_half(batch: Batch, value: Array) -> None:
        bits = value.astype(dtype, copy=False).view(np.uint16).astype(np.uint32)
        put(batch, first, batch.v[first, batch.rows] & (0xFFFF if high else 0xFFFF0000) | bits << 16 * high)

    def write_word(batch: Batch, value: Array) -> None:
        put(batch, first, value.astype(dtype, copy=False).view(np.uint32))

    def write_pair(batch: Batch, value: Array) -> None:
        bits = value.astype(dtype).view(np.uint64)
        put(batch, first, bits.astype(np.uint32))
        put(batch, first + 1, (bits >> 32).astype(np.uint32))

    return {2: write_half, 4: write_word, 8: write_pair}[dtype.itemsize]


def _scalar_writer(found: Register, type: str) -> Writer:
    columns = slice(found.first, found.first + found.size)
    is_exec = EXEC <= found.first < SCC

    def write(batch: Batch, value: Array) -> None:
        if type == "mask":  # A lane that is off gives 0.
            words = np.packbits(batch.exec & value, axis=1, bitorder="little").view(np.uint32)
        else:
            value = value.astype(TYPES[type], copy=False)
            words = value.view(np.uint16).astype(np.uint32) if value.itemsize == 2 else value.view(np.uint32)
        batch.s[batch.rows, columns] = words
        if is_exec:
            batch.refresh_exec()

    return write
