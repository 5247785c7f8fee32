"""MFMA and WMMA, laid out by the formulas of AMD's Matrix Instruction Calculator.

With a tile of side M, lane `l` is in group `g = l // M`, of G. It holds row `l % M` of A, and that column of B and C.
Its element `e` of C is in row `run * (G * (e // run) + g) + e % run`, where `run` is 4 on CDNA, 1 on RDNA3 and 8 on
RDNA4 and gfx1250. On RDNA3 each group holds all of k, in order, and the two must agree. Elsewhere the groups take turns
at runs of k, of 16 bytes on CDNA4 and gfx1250. The order matters only to their f8f6f4 instructions, whose operands may
differ in width, and which scale each 32 of k, whichever lanes hold those elements. The j-th scale is one byte in group
j on CDNA4, and byte j in one group on gfx1250.
"""

import re
from functools import cache

import numpy as np

from wavesmith.emulator.chips import Chip
from wavesmith.emulator.instruction import Array, Fault, Instruction, Step, binds
from wavesmith.emulator.operands import TYPES, Reader, constant, destination, source
from wavesmith.emulator.products import flushed, paired_sums
from wavesmith.emulator.vector import values_of
from wavesmith.emulator.waves import Batch

_INPUTS = "f32|f16|bf16(?:_1k)?|i8|iu8|(?:fp8|bf8)_(?:fp8|bf8)|f8f6f4"
_NAME = rf"v_(?:mfma|wmma)(?:_scale)?_(f32|i32)_(16|32)x\2x(\d+)_?({_INPUTS})"
_FORMATS = {"0": "fp8", "1": "bf8", "4": "fp4", "MATRIX_FMT_BF8": "bf8", "MATRIX_FMT_FP4": "fp4"}
_FP4 = np.array([sign * size for sign in (1, -1) for size in (0.0, 0.5, 1, 1.5, 2, 3, 4, 6)], np.float32)
_SCALES = np.append(2.0 ** np.arange(-127, 128), np.nan)
_RUN = {9: 4, 11: 1, 12: 8}


def _input_types(instruction: Instruction, inputs: str) -> list[str]:
    if inputs == "iu8":
        return ["i8" if is_signed else "u8" for is_signed in instruction.numbers("neg_lo")[:2]]
    if inputs == "f8f6f4":
        names = ("cbsz", "blgp") if instruction.chip.cdna else ("matrix_a_fmt", "matrix_b_fmt")
        formats = [instruction.take(name) or "0" for name in names]
        if not _FORMATS.keys() >= set(formats):
            raise Fault("the emulator does not know the 6-bit formats")
        return [_FORMATS[format] for format in formats]
    return (inputs.removesuffix("_1k").split("_") * 2)[:2]


@cache
def _factors(chip: Chip, type: str) -> Array:
    """The value that the chip multiplies, for every code. For fp4 it is the two values of every byte."""
    if type == "fp4":
        return np.stack([np.tile(_FP4, 16), np.repeat(_FP4, 16)], axis=1)
    flushes = (chip.flushes and type.endswith("16")) or (chip.generation == 11 and type == "bf16")
    return flushed(values_of(chip, type), type) if flushes else values_of(chip, type)


def _input(instruction: Instruction, text: str, type: str, side: int, depth: int) -> Reader:
    """Reads A, or B's transpose, as waves by rows by k."""
    chip, (_, first, count, _) = instruction.chip, source(instruction, text)
    bits = int(re.sub(r"\D", "", type))
    groups = 1 if chip.generation == 11 else chip.lanes // side
    if count * groups * 32 != depth * bits:
        raise Fault(f"the emulator does not know this form of {instruction.name}")

    def read(batch: Batch) -> Array:
        words = batch.v[first : first + count, batch.rows].reshape(count, len(batch.waves), -1, side)
        if groups == 1 and (words[:, :, 0] != words[:, :, 1]).any():
            raise Fault(f"lanes 16 to 31 of {text} must repeat lanes 0 to 15, and do not")
        runs = words[:, :, :groups].reshape(-1, min(count, 4), len(batch.waves), groups, side)
        codes: Array = np.ascontiguousarray(runs.transpose(2, 4, 0, 3, 1)).view(f"u{max(1, bits // 8)}")
        values = codes.view(np.float32) if type == "f32" else _factors(chip, type).take(codes, axis=0)
        return values.reshape(-1, side, depth)

    return read


def _scale_bytes(instruction: Instruction) -> list[tuple[slice | int, slice | int]]:
    """For A and for B: the groups of lanes that hold the scales, and the bytes of their register."""
    if instruction.chip.cdna:
        low, high = instruction.numbers("op_sel"), instruction.numbers("op_sel_hi", 1)
        return [(slice(None), low[operand] + 2 * high[operand]) for operand in range(2)]
    return [(int(instruction.take(f"matrix_{operand}_scale") == "MATRIX_SCALE_ROW1"), slice(None)) for operand in "ab"]


def _scaled(
    instruction: Instruction, read: Reader, text: str, where: tuple[slice | int, slice | int], side: int
) -> Reader:
    """The same in f64, with each block of 32 times its scale."""
    if constant(text, "u32") is not None or not (scales := source(instruction, text)).vector:
        raise Fault(f"the emulator knows scales only in vector registers, and not {text}")

    def read_scaled(batch: Batch) -> Array:
        codes = batch.v[scales.first, batch.rows].view(np.uint8).reshape(len(batch.waves), -1, side, 4)
        values: Array = read(batch) * _SCALES[codes.transpose(0, 2, 1, 3)[:, :, *where]].repeat(32, axis=2)
        return values

    return read_scaled


@binds(_NAME, "matrix")
def _multiply(instruction: Instruction) -> Step:
    ((total, side_text, depth, inputs),) = re.findall(_NAME, instruction.name)
    side, dtype, run = int(side_text), TYPES[total], _RUN[instruction.chip.generation]
    target, a_text, b_text, c_text, *scales = instruction.operands
    a_type, b_type = _input_types(instruction, inputs)
    read_a = _input(instruction, a_text, a_type, side, int(depth))
    read_b = _input(instruction, b_text, b_type, side, int(depth))
    if scales:
        a_bytes, b_bytes = _scale_bytes(instruction)
        read_a = _scaled(instruction, read_a, scales[0], a_bytes, side)
        read_b = _scaled(instruction, read_b, scales[1], b_bytes, side)
    _, first, count, _ = destination(instruction, target)
    if count * instruction.chip.lanes != side * side:
        raise Fault(f"the emulator does not know this form of {instruction.name}")
    bits = constant(c_text, total)
    start = source(instruction, c_text).first if bits is None else 0
    paired = a_type.endswith("16") and instruction.chip.generation == 11
    flushes = a_type.endswith("16") and instruction.chip.flushes

    def by_lane(tiles: Array) -> Array:
        split = tiles.reshape(len(tiles), count // run, -1, run, side)
        return split.transpose(1, 3, 0, 2, 4).reshape(count, len(tiles), -1)

    def step(batch: Batch) -> None:
        waves, a, b = len(batch.waves), read_a(batch), read_b(batch)
        c = (batch.v[start : start + count, batch.rows] if bits is None else np.array(bits, np.uint32)).view(dtype)
        if paired:
            tiles = np.broadcast_to(c, (count, *batch.shape)).transpose(1, 0, 2).reshape(waves, side, side)
            result = by_lane(paired_sums(a, b, tiles, a_type))
        elif a_type == "f32":
            result = c
            for k in range(int(depth)):  # A chain of fused multiply-adds.
                result = (by_lane(a[:, :, k, None].astype(np.float64) * b[:, None, :, k]) + result).astype(dtype)
        else:
            # Sums of 8-bit integer products stay below 2**24, so f32 holds them exactly.
            product = by_lane(a @ b.transpose(0, 2, 1)).astype(dtype, copy=False)
            result = flushed(product + flushed(c, "f32"), "f32") if flushes else product + c
        batch.v[first : first + count, batch.rows] = result.view(np.uint32)  # EXEC masks none of it.
        batch.site.loads_in_flight += batch.loads * waves

    return step
