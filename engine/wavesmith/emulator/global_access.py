"""Loads, stores and atomics on global and private memory: scalar, global, flat, buffer and scratch."""

import struct
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wavesmith.emulator.chips import Chip
from wavesmith.emulator.instruction import Array, Fault, Instruction, Step, binds
from wavesmith.emulator.lds_access import dropping, reach
from wavesmith.emulator.memory import Bytes, Memory
from wavesmith.emulator.operands import destination, reader, register, source
from wavesmith.emulator.transfers import ATOMIC, FORMAT, Atomic, Format
from wavesmith.emulator.waves import Batch

PRIVATE = 1 << 23
"""In a buffer resource's last word: each lane has its own records. gfx90a reaches private memory this way."""
_LINE = 128
_POLICIES = ("glc", "slc", "dlc", "scc", "sc0", "sc1", "nt", "nv", "th", "scope")
_KIND = np.array([0, 0xFFFF0000, 0, 0xFFFFFFFF], np.uint32)
"""The bits of a resource that are neither its address nor its length."""
_NOT_RAW = 0xF3FFF000
"""In the last word of gfx1250's: the type, the check of strides, the swizzle and the stride."""


class Place(NamedTuple):
    """Where the active lanes go, in pieces of `size` bytes."""

    memory: Bytes | Memory
    addresses: Array
    size: int
    inside: Array | None = None
    """Which pieces pass a buffer's range check, where some do not."""


def _cache_policy(instruction: Instruction) -> bool:
    """Takes the modifiers that only steer caches, and says whether they ask an atomic for the old value."""
    policy = {name: instruction.take(name) for name in _POLICIES}
    return policy["glc"] is not None or policy["sc0"] is not None or "RETURN" in (policy["th"] or "")


def _private(batch: Batch, offsets: Array, size: int) -> Place:
    scratch = batch.machine.scratch
    offsets, limit = batch.pick(offsets), scratch.shape[2]
    if ((offsets < 0) | (offsets + size > limit)).any():
        raise Fault(f"it reaches outside the {limit} private bytes that the kernel declares")
    lanes = batch.pick(batch.waves[:, None] * batch.shape[1] + np.arange(batch.shape[1]))
    return Place(Bytes(scratch.reshape(-1)), lanes * limit + offsets, size)


def _locator(instruction: Instruction, operands: list[str], size: int, offset: int) -> Callable[[Batch], Place]:
    """`operands` are those that make the address."""
    space = instruction.name.split("_")[0]
    if space == "buffer":
        return _buffer_locator(instruction, operands, size, offset)
    narrow = "i32" if instruction.chip.extended else "u32"
    types = ["i64" if text != "off" and register(text).size == 2 else narrow for text in operands]
    parts = [reader(instruction, text, type) for text, type in zip(operands, types, strict=True) if text != "off"]
    if instruction.flag("scale_offset"):
        index = parts[0]
        parts[0] = lambda batch: index(batch) * np.int64(size)

    def locate(batch: Batch) -> Place:
        addresses = sum((part(batch) for part in parts), np.array([[offset]]))
        if space == "scratch":
            return _private(batch, addresses.astype(np.int32), size)
        return Place(batch.machine.memory, batch.pick(addresses), size)

    return locate


@lru_cache(maxsize=256)
def _check_resources(words: bytes, cdna: bool) -> None:
    for _, high, _, flags in struct.iter_unpack("<4I", words):
        has_format = flags >> 15 & 15 if cdna else flags >> 12 & 63
        checks_bytes = not flags & PRIVATE if cdna else flags >> 28 == 3
        if high or not (has_format and checks_bytes):
            raise Fault(f"its resource is not a range-checked raw buffer: stride {high >> 16}, flags {flags:#x}")


def _window(resource: Array, used: Array, chip: Chip) -> tuple[Array, Array]:
    """Each wave's address and length. On gfx1250 these have 57 and 45 bits, and a raw buffer needs no flags."""
    low = resource[:, :2].view(np.int64)
    if not chip.extended:
        _check_resources((used & _KIND).tobytes(), chip.cdna)
        return low, resource[:, 2:3]
    if (flags := int((used[:, 3] & _NOT_RAW).max(initial=0))) != 0:
        raise Fault(f"its resource is not a range-checked raw buffer: flags {flags:#x}")
    return low & (1 << 57) - 1, low >> 57 & 0x7F | (resource[:, 2:].view(np.int64) & (1 << 38) - 1) << 7


def _buffer_locator(instruction: Instruction, operands: list[str], size: int, offset: int) -> Callable[[Batch], Place]:
    instruction.take("offen")  # Without it the lane's offset is spelt `off`.
    lane_offset, wave_offset = reader(instruction, operands[0], "u32"), reader(instruction, operands[2], "u32")
    first, cdna = source(instruction, operands[1]).first, instruction.chip.cdna

    def locate(batch: Batch) -> Place:
        resource = batch.s[batch.rows, first : first + 4]
        offsets = (lane_offset(batch) + np.uint32(offset)).astype(np.int64)
        if cdna and resource[0, 3] == PRIVATE:
            return _private(batch, offsets + wave_offset(batch) // batch.shape[1], size)
        # A wave with no lane on may hold anything.
        used = resource if batch.active is None else resource[batch.active.any(axis=1)]
        start, length = _window(resource, used, instruction.chip)
        offsets = offsets + wave_offset(batch)
        addresses, room = batch.pick(start + offsets), batch.pick(length - offsets)
        inside = room >= size
        if inside.all():
            return Place(batch.machine.memory, addresses, size)
        if size <= 4 or "atomic" in instruction.name or not (~inside & (room >= 4)).any():
            return Place(batch.machine.memory, addresses, size, inside)
        steps = np.arange(0, size, 4)  # Each word is checked alone.
        if instruction.chip.extended:  # An access that crosses the end also loses the last word before it.
            room = room - 4 * ~inside
        return Place(
            batch.machine.memory, (addresses[:, None] + steps).ravel(), 4, (room[:, None] >= steps + 4).ravel()
        )

    return locate


def _read(batch: Batch, place: Place, size: int) -> Array:
    memory, addresses, piece, inside = place
    if inside is None:
        rows = found = memory.read(addresses, piece)
    else:
        rows = np.zeros((len(addresses), piece), np.uint8)
        rows[inside] = found = memory.read(addresses[inside], piece)
    batch.site.global_read_bytes += found.size * isinstance(memory, Memory)
    if batch.machine.traces is not None:
        waves = np.repeat(batch.waves, batch.exec.sum(axis=1) * (size // piece))
        batch.site.cache_lines += _lines((waves << 48 | addresses)[slice(None) if inside is None else inside], piece)
    return rows.reshape(-1, size)


def _lines(addresses: Array, size: int) -> int:
    """Pieces less than a line apart count as one run."""
    ordered = np.unique(addresses)
    runs = np.split(ordered, np.flatnonzero(np.diff(ordered) >= _LINE) + 1) if len(ordered) else []
    return sum(-(-int(run[-1] + size - run[0]) // _LINE) for run in runs)


def _load(instruction: Instruction) -> Step:
    _cache_policy(instruction)
    format, offset = Format(instruction), instruction.number("offset")
    if instruction.flag("lds") or "_lds_" in instruction.name:
        return _load_to_lds(instruction, format.size, offset)
    load, locate = (
        format.loader(instruction.operands[0]),
        _locator(instruction, instruction.operands[1:], format.size, offset),
    )

    def step(batch: Batch) -> None:
        place = locate(batch)
        load(batch, _read(batch, place, format.size))
        batch.issue("memory", instruction.writes, load=isinstance(place.memory, Memory))

    return step


def _load_to_lds(instruction: Instruction, size: int, offset: int) -> Step:
    """Lanes land side by side from M0 on. The instruction's offset moves both ends, and a masked lane writes zeros."""
    if size not in (4, 16):
        raise Fault(f"the emulator does not know loads of {size} bytes straight to LDS")
    locate, start = _locator(instruction, instruction.operands, size, offset), reader(instruction, "m0", "u32")
    lanes = (np.arange(instruction.chip.lanes) * size + offset).astype(np.uint32)

    def step(batch: Batch) -> None:
        access = reach(batch, instruction.chip, "load", size, start(batch) + lanes, [0])
        batch.machine.lds.write(access.offsets, _read(batch, locate(batch), size))
        batch.issue("memory", access=access, load=True)

    return step


@binds("global_load_async_to_lds_b(8|32|64|128)", "global")
def _copy_to_lds(instruction: Instruction) -> Step:
    """Each lane names its own LDS address. The instruction's offset moves both ends."""
    _cache_policy(instruction)
    size, offset, (target, *operands) = Format(instruction).size, instruction.number("offset"), instruction.operands
    locate, bases = _locator(instruction, operands, size, offset), reader(instruction, target, "u32")
    wrapped = offset % (1 << 32)

    def step(batch: Batch) -> None:
        access = reach(batch, instruction.chip, "copy", size, bases(batch), [wrapped])
        batch.machine.lds.write(access.offsets, _read(batch, locate(batch), size))
        batch.issue("async", access=access, load=True)

    return dropping(bases, wrapped, step)


def _split(instruction: Instruction, operands: list[str]) -> tuple[str, list[str]]:
    """The data of a store or atomic, and the operands that make its address."""
    data = operands.pop(0 if instruction.name.startswith("buffer") else 1)
    return data, operands


def _store(instruction: Instruction) -> Step:
    _cache_policy(instruction)
    format, (data, operands) = Format(instruction), _split(instruction, list(instruction.operands))
    store, locate = format.storer(data), _locator(instruction, operands, format.size, instruction.number("offset"))

    def step(batch: Batch) -> None:
        memory, addresses, piece, inside = locate(batch)
        rows = store(batch).reshape(-1, piece)
        if inside is not None:
            addresses, rows = addresses[inside], rows[inside]
        memory.write(addresses, rows)
        batch.site.global_written_bytes += rows.size * isinstance(memory, Memory)
        if instruction.chip.cdna:
            batch.issue("memory")

    return step


for _spaces, _kind in (("global|flat|buffer", "global"), ("scratch", "scratch")):
    binds(f"({_spaces})_load_(lds_)?{FORMAT}", _kind)(_load)
    binds(f"({_spaces})_store_{FORMAT}", _kind)(_store)


@binds(f"(global|flat|buffer)_atomic_{ATOMIC}", "global")
def _atomic(instruction: Instruction) -> Step:
    atomic, operands, returns = Atomic(instruction.name), list(instruction.operands), _cache_policy(instruction)
    target = destination(instruction, operands[0]).first if returns else 0
    if returns and not instruction.name.startswith("buffer"):
        del operands[0]
    text, operands = _split(instruction, operands)
    data, locate = source(instruction, text), _locator(instruction, operands, atomic.size, instruction.number("offset"))

    def step(batch: Batch) -> None:
        memory, addresses, size, inside = locate(batch)
        lanes = slice(None) if inside is None else inside
        before = np.zeros((len(addresses), size // 4), np.uint32)
        before[lanes] = atomic.apply(memory, addresses[lanes], batch.gather(data.first, data.size)[lanes], returns)
        batch.site.global_written_bytes += size * len(addresses[lanes])
        if returns:
            batch.scatter(target, before)
        if returns or instruction.chip.cdna:
            batch.issue("memory", instruction.writes)

    return step


@binds(f"s_load_{FORMAT}", "scalar_memory")
def _scalar_load(instruction: Instruction) -> Step:
    _cache_policy(instruction)
    size, (target, base_text, offset_text) = Format(instruction).size, instruction.operands
    _, first, count, _ = destination(instruction, target)
    base, fixed = reader(instruction, base_text, "i64"), instruction.number("offset")
    offset = reader(instruction, offset_text, "i32" if offset_text[0] == "-" else "u32")
    scale = np.int64(size if instruction.flag("scale_offset") else 1)
    dtype = np.dtype(f"{'i' if '_i' in instruction.name else 'u'}{min(size, 4)}")

    def step(batch: Batch) -> None:
        addresses = (base(batch) + offset(batch) * scale + fixed)[:, 0] & -dtype.itemsize  # The chip drops these bits.
        batch.s[batch.rows, first : first + count] = batch.machine.memory.read(addresses, size).view(dtype)
        batch.issue("scalar", instruction.writes)

    return step


@binds(r"buffer_(inv|invl2|wbl2|wbinvl1(_vol)?|gl[01]_inv)|global_(inv|wb|prefetch_b8)|s_dcache_(inv|wb)", "hint")
def _cache_control(instruction: Instruction) -> Step:
    """There are no caches here. Some of these count as memory instructions all the same."""
    instruction.modifiers.clear()
    counted = instruction.name in ("global_inv", "buffer_wbl2")
    return lambda batch: batch.issue("memory") if counted else None
