"""Vector arithmetic in each of its encodings: plain, SDWA, DPP, packed, mixed and dual."""

import re
from functools import cache, reduce
from typing import Any

import ml_dtypes
import numpy as np

from wavesmith.emulator.chips import Chip
from wavesmith.emulator.instruction import Array, Fault, Instruction, Step, binds
from wavesmith.emulator.lanes import data_parallel
from wavesmith.emulator.meanings import MEANINGS, Function, define, fma, pack, unsigned
from wavesmith.emulator.operands import (
    TYPES,
    Reader,
    Writer,
    constant,
    reader,
    split_signs,
    with_signs,
    writer,
)
from wavesmith.emulator.waves import Batch

_SELECTS = {"DWORD": (0, 32), "WORD_0": (0, 16), "WORD_1": (16, 16)} | {f"BYTE_{n}": (8 * n, 8) for n in range(4)}
_ACCUMULATES = re.compile(r"(fmac|mac|dot\dc|dot2acc)_")


def _by_truth_table(table: int) -> Function:
    def function(*values: Array) -> Array:
        terms = (
            reduce(np.bitwise_and, (value if row >> 2 - place & 1 else ~value for place, value in enumerate(values)))
            for row in range(8)
            if table >> row & 1
        )
        return reduce(np.bitwise_or, terms, values[0] & 0)

    return function


define("bitop3_T", "T T T -> T", _by_truth_table, "b16 b32")
define("bitop2_b32", "u32 u32 -> u32", lambda table: lambda a, b: _by_truth_table(table)(a, b, a & 0))


def _finish(instruction: Instruction, function: Function, type: str) -> Function:
    """Applies the output modifiers."""
    if (scale := instruction.number("mul", 1) / instruction.number("div", 1)) != 1:
        unscaled = function
        function = lambda *values: unscaled(*values) * scale  # noqa: E731
    if not instruction.flag("clamp"):
        return function
    if "f" in type:
        return lambda *values: np.fmin(np.fmax(function(*values), 0), 1)
    if not re.fullmatch(r"v_(pk_)?(add|sub|subrev)(_nc)?_[iu](16|32)", instruction.name):
        raise Fault(f"the emulator does not know the modifier clamp on {instruction.name}")
    limits = np.iinfo(TYPES[type])
    return lambda *values: np.clip(function(*(value.astype(np.int64) for value in values)), limits.min, limits.max)


def _source(instruction: Instruction, place: int, text: str, type: str, high: bool) -> Reader:
    if (select := instruction.take(f"src{place}_sel")) is None:
        return reader(instruction, text, type, high)
    extends = text.startswith("sext(")
    text, negated, magnitude = split_signs(text[5:-1] if extends else text)
    (offset, width), dtype = _SELECTS[select], TYPES[type]
    word = "i32" if extends else "u32"
    read = reader(instruction, text if (bits := constant(text, type)) is None else hex(bits), word)

    def read_part(batch: Batch) -> Array:
        part = read(batch) << 32 - offset - width >> 32 - width
        return np.asarray(part).astype(f"u{dtype.itemsize}").view(dtype)

    return with_signs(read_part, type, negated, magnitude)


def _result(instruction: Instruction, text: str, type: str, high: bool, clears: bool) -> Writer:
    """`clears` says that a 16-bit result zeroes the other half of its register."""
    select, unused = instruction.take("dst_sel"), instruction.take("dst_unused")
    if select is None and not clears:
        return writer(instruction, text, type, high)
    if unused == "UNUSED_SEXT":
        raise Fault("the emulator does not know the modifier dst_unused:UNUSED_SEXT")
    offset, width = _SELECTS[select or "DWORD"]
    place = (1 << width) - 1 << offset
    write = writer(instruction, text, "u32")
    rest = reader(instruction, text if unused == "UNUSED_PRESERVE" else "0", "u32")

    def write_part(batch: Batch, value: Array) -> None:
        bits = unsigned(value.astype(TYPES[type], copy=False)).astype(np.uint32)
        write(batch, bits << offset & place | rest(batch) & (0xFFFFFFFF ^ place))

    return write_part


def _bind(instruction: Instruction, name: str) -> tuple[Function, list[Reader], list[Writer]]:
    operands, chip = list(instruction.operands), instruction.chip
    vcc, exec_mask = ("vcc", "exec") if chip.cdna else ("vcc_lo", "exec_lo")
    results, sources, function = MEANINGS[name.replace("cmpx", "cmp")]
    if name.startswith("cmpx"):  # CDNA writes a destination as well as EXEC.
        operands.insert(0, exec_mask)
        if chip.cdna:
            compare, results = function, ["mask", "mask"]
            function = lambda a, b: (compare(a, b),) * 2  # noqa: E731
    if name.startswith("bitop"):
        function = function(instruction.number("bitop3"))
    if _ACCUMULATES.match(name):
        operands.append(operands[0])
    if sources[-1] == "mask" and len(operands) < len(results) + len(sources):
        operands.append(vcc)
    if len(operands) != len(results) + len(sources):
        raise Fault(f"the emulator does not know this form of {instruction.name}")
    halves = any(type.endswith("16") for type in results + sources)
    high = instruction.numbers("op_sel") if halves else [0] * 5
    reads = [
        _source(instruction, place, text, type, bool(high[place]))
        for place, (text, type) in enumerate(zip(operands[len(results) :], sources, strict=True))
    ]
    to_high = halves and bool(high[min(len(sources), 3)])
    # On CDNA the 16-bit instructions that predate op_sel clear the upper half.
    old = len(sources) < 3 and name not in ("add_i16", "sub_i16") or "legacy" in name  # noqa: RUF021
    clears = chip.cdna and old and results[0].endswith("16")
    writes = [_result(instruction, text, t, to_high, clears) for text, t in zip(operands, results, strict=False)]
    return _finish(instruction, function, results[0]), reads, writes


def _step(function: Function, reads: list[Reader], writes: list[Writer]) -> Step:
    if len(writes) > 1:

        def step(batch: Batch) -> None:
            for write, value in zip(writes, function(*[read(batch) for read in reads]), strict=True):
                write(batch, value)

        return step
    (write,) = writes
    if len(reads) == 2:
        first, second = reads
        return lambda batch: write(batch, function(first(batch), second(batch)))
    return lambda batch: write(batch, function(*[read(batch) for read in reads]))


_NAMES = [*MEANINGS, *(name.replace("cmp", "cmpx") for name in MEANINGS if name.startswith("cmp_"))]


@binds(f"v_({'|'.join(_NAMES)})", "vector")
def _arithmetic(instruction: Instruction) -> Step:
    function, reads, writes = _bind(instruction, instruction.name[2:])
    if "_dpp " in instruction.text:
        return data_parallel(instruction, reads[0], lambda moved: _step(function, [moved, *reads[1:]], writes))
    return _step(function, reads, writes)


@binds(r"v_dual_\w+", "vector")
def _dual(instruction: Instruction) -> Step:
    """Two instructions in one. Both read before either writes."""
    halves = [Instruction(text, instruction.chip) for text in instruction.text.split(" :: ")]
    for half in halves:
        if half.name[7:] not in MEANINGS:
            raise Fault(f"the emulator does not know the instruction {half.name}")
    (first, first_reads, writes), (second, second_reads, more) = (_bind(half, half.name[7:]) for half in halves)
    instruction.modifiers = halves[0].modifiers | halves[1].modifiers
    instruction.reads, instruction.writes = halves[0].reads | halves[1].reads, halves[0].writes | halves[1].writes
    count = len(first_reads)
    return _step(lambda *v: (first(*v[:count]), second(*v[count:]).copy()), first_reads + second_reads, writes + more)


def _element(instruction: Instruction, text: str, type: str, high: int, negated: int) -> Reader:
    """One of the two elements of a packed operand."""
    if type.endswith("16"):
        return with_signs(reader(instruction, text, type, bool(high)), type, bool(negated), False)
    if instruction.chip.extended and text[0] != "v":  # One scalar word stands for both.
        high = 0
    if constant(text, type) is not None:
        text = ("-1" if re.fullmatch(r"-\d+", text) else "0") if high else text
    else:
        text = _nth(text, high)
    return with_signs(reader(instruction, text, type), type, bool(negated), False)


def _nth(pair: str, place: int) -> str:
    """One register of a pair."""
    file, bracket, numbers = pair.partition("[")
    return f"{file}{int(numbers.split(':')[0]) + place}" if bracket else f"{pair}_{('lo', 'hi')[place]}"


@binds(f"v_pk_({'|'.join(name for name in MEANINGS if name.endswith(('16', 'f32')))}|mov_b32)", "vector")
def _packed(instruction: Instruction) -> Step:
    name, (target, *operands) = instruction.name[5:], instruction.operands
    (type,), sources, function = MEANINGS[name]
    selects = instruction.numbers("op_sel"), instruction.numbers("op_sel_hi", 1)
    signs = instruction.numbers("neg_lo"), instruction.numbers("neg_hi")
    if _ACCUMULATES.match(name):
        operands.append(target)
    if name == "mov_b32":  # Each element comes from its own source.
        reads = [_element(instruction, text, type, selects[0][place], 0) for place, text in enumerate(operands)]
    else:
        reads = [
            _element(instruction, text, sources[place], select[place], sign[place])
            for select, sign in zip(selects, signs, strict=True)
            for place, text in enumerate(operands)
        ]
    function, count, dtype = _finish(instruction, function, type), len(sources), TYPES[type]

    def both(*values: Array) -> tuple[Array, Array]:
        return function(*values[:count]).astype(dtype), function(*values[count:]).astype(dtype)

    if dtype.itemsize == 2:
        return _step(lambda *values: pack(*both(*values)), reads, [writer(instruction, target, "u32")])
    return _step(both, reads, [writer(instruction, _nth(target, place), type) for place in range(2)])


@binds("v_fma_mix(_f32(_bf16)?|(lo|hi)_b?f16)", "vector")
def _mixed(instruction: Instruction) -> Step:
    high, half = instruction.numbers("op_sel"), instruction.numbers("op_sel_hi")
    narrow = "bf16" if instruction.name.endswith("bf16") else "f16"
    reads = [
        reader(instruction, text, narrow if half[place] else "f32", bool(half[place] and high[place]))
        for place, text in enumerate(instruction.operands[1:])
    ]
    write = writer(instruction, instruction.operands[0], instruction.name.split("_")[3], "mixhi" in instruction.name)
    return _step(_finish(instruction, lambda *values: fma(*values).astype(np.float32), "f32"), reads, [write])


@binds("v_swap_b(16|32)", "vector")
def _swap(instruction: Instruction) -> Step:
    type = instruction.name[-3:]
    reads = [reader(instruction, text, type) for text in instruction.operands]
    writes = [writer(instruction, text, type) for text in instruction.operands]
    return _step(lambda a, b: (b.copy(), a.copy()), reads, writes)


def _eight_bit(chip: Chip, name: str) -> Any:
    if name == "fp8":
        return ml_dtypes.float8_e4m3fnuz if chip.fnuz else ml_dtypes.float8_e4m3fn
    return ml_dtypes.float8_e5m2fnuz if chip.fnuz else ml_dtypes.float8_e5m2


@cache
def values_of(chip: Chip, name: str) -> Array:
    """The f32 value of every code of an 8-bit or 16-bit type."""
    dtype = np.dtype(_eight_bit(chip, name)) if name in ("fp8", "bf8") else TYPES[name]
    return np.arange(256**dtype.itemsize).astype(f"u{dtype.itemsize}").view(dtype).astype(np.float32)


@binds("v_cvt(_pk)?_f32_(fp8|bf8)", "vector")
def _from_eight_bits(instruction: Instruction) -> Step:
    values, (target, text) = values_of(instruction.chip, instruction.name[-3:]), instruction.operands
    offset = _SELECTS[instruction.take("src0_sel") or "DWORD"][0] + 8 * instruction.number("byte_sel")
    if "_pk_" not in instruction.name:
        read, write = reader(instruction, text, "u32"), writer(instruction, target, "f32")
        return _step(lambda word: values[word >> offset & 0xFF], [read], [write])
    read = reader(instruction, text, "u16", bool(offset or instruction.numbers("op_sel")[0]))
    writes = [writer(instruction, _nth(target, place), "f32") for place in range(2)]
    return _step(lambda pair: (values[pair & 0xFF], values[pair >> 8]), [read], writes)


@binds("v_cvt_scalef32_pk_(f32|f16|bf16)_fp4", "vector")
def _from_four_bits(instruction: Instruction) -> Step:
    """Two bits of op_sel pick a byte. Only the exponent of the scale counts, as an e8m0."""
    type, (target, *operands) = instruction.name.split("_")[-2], instruction.operands
    low, high, *_ = instruction.numbers("op_sel")
    values = np.arange(16, dtype=np.uint8).view(ml_dtypes.float4_e2m1fn).astype(np.float64)

    def convert(word: Array, scale: Array) -> tuple[Array, ...]:
        factor = (unsigned(scale) >> 23).astype(np.uint8).view(ml_dtypes.float8_e8m0fnu).astype(np.float64)
        return tuple((values[word >> 8 * low + 16 * high + at & 15] * factor).astype(TYPES[type]) for at in (0, 4))

    reads = [reader(instruction, text, kind) for text, kind in zip(operands, ("u32", "f32"), strict=True)]
    if type == "f32":
        return _step(convert, reads, [writer(instruction, _nth(target, place), type) for place in range(2)])
    return _step(lambda *given: pack(*convert(*given)), reads, [writer(instruction, target, "u32")])


@binds("v_cvt_pk_(fp8|bf8)_f32", "vector")
def _to_eight_bits(instruction: Instruction) -> Step:
    """Rounds to nearest even. An e4m3 value that is too large becomes NaN."""
    dtype, (target, *operands) = _eight_bit(instruction.chip, instruction.name[9:12]), instruction.operands
    write = writer(instruction, target, "u16", any(instruction.numbers("op_sel")[2:]))

    def convert(low: Array, high: Array) -> Array:
        return np.asarray(unsigned(high.astype(dtype)).astype(np.uint16) << 8 | unsigned(low.astype(dtype)))

    return _step(convert, [reader(instruction, text, "f32") for text in operands], [write])
