"""The `ds_` instructions that reach LDS memory."""

import re

import numpy as np

from wavesmith.emulator.banks import conflicts
from wavesmith.emulator.chips import Chip
from wavesmith.emulator.instruction import Array, Fault, Instruction, Step, binds
from wavesmith.emulator.lds import Access, Mode
from wavesmith.emulator.operands import Reader, destination, reader, source
from wavesmith.emulator.transfers import ATOMIC, FORMAT, Atomic, Format
from wavesmith.emulator.waves import Batch

_TWO = r"(2|_2addr)(st64|_stride64)?"


def reach(batch: Batch, chip: Chip, mode: Mode, size: int, bases: Array, offsets: list[int]) -> Access:
    """Checks and counts an access at each of `offsets` from each lane's base. A lane's accesses lie together."""
    if batch.signalled:
        raise Fault("it touches LDS between a barrier's signal and its wait")
    addresses = (batch.pick(bases)[:, None] + np.array(offsets, np.uint32)).reshape(-1)
    waves = np.repeat(batch.waves, batch.exec.sum(axis=1) * len(offsets))
    access = batch.machine.lds.access(mode, size, waves, addresses)
    batch.site.lds_bytes += size * len(addresses)
    for offset in offsets:  # Whole words of offset move every lane alike, and so change no conflict.
        key = (bases + offset % 4).tobytes()
        batch.site.lds_conflicts += conflicts(chip, size, mode == "read", key, batch.exec.tobytes())
    return access


def _address(instruction: Instruction, text: str, size: int) -> tuple[Reader, list[int]]:
    if two := re.search(f"(?:read|write|load|store){_TWO}", instruction.name):
        unit = size * (64 if two[2] else 1)
        offsets = [unit * instruction.number("offset0"), unit * instruction.number("offset1")]
    else:
        offsets = [instruction.number("offset")]
    return reader(instruction, text, "u32"), offsets


@binds(rf"ds_(read|load)({_TWO})?_{FORMAT}|ds_read_b64_tr_b(8|16)", "lds")
def _read(instruction: Instruction) -> Step:
    format = Format(instruction)
    load = format.loader(instruction.operands[0])
    bases, offsets = _address(instruction, instruction.operands[1], format.size)
    element = int(instruction.name.partition("_tr_b")[2] or 0) // 8

    def step(batch: Batch) -> None:
        access = reach(batch, instruction.chip, "read", format.size, bases(batch), offsets)
        rows = batch.machine.lds.read(access.offsets, format.size)
        if element:  # What 16 lanes read is a matrix 16 elements wide, and each lane gets one column of it.
            if (batch.exec.any(axis=1) != batch.exec.all(axis=1)).any():
                raise Fault("a transposing read needs every lane on")
            rows = rows.view(f"u{element}").reshape(-1, 8 // element, 16).transpose(0, 2, 1).copy().view(np.uint8)
        load(batch, rows.reshape(-1, format.size * len(offsets)))
        batch.issue("lds", instruction.writes, access)

    return step


@binds(rf"ds_(write|store)({_TWO})?_{FORMAT}", "lds")
def _write(instruction: Instruction) -> Step:
    format = Format(instruction)
    bases, offsets = _address(instruction, instruction.operands[0], format.size)
    stores = [format.storer(text) for text in instruction.operands[1:]]

    def step(batch: Batch) -> None:
        access = reach(batch, instruction.chip, "write", format.size, bases(batch), offsets)
        rows = np.concatenate([store(batch) for store in stores], axis=1)
        batch.machine.lds.write(access.offsets, rows.reshape(-1, format.size))
        batch.issue("lds", access=access)

    return step


@binds(f"ds_{ATOMIC}", "lds")
def _atomic(instruction: Instruction) -> Step:
    atomic, operands, returns = Atomic(instruction.name), list(instruction.operands), "_rtn" in instruction.name
    target = destination(instruction, operands.pop(0)).first if returns else 0
    bases, offsets = _address(instruction, operands[0], atomic.size)
    data = [source(instruction, text) for text in operands[1:]]

    def step(batch: Batch) -> None:
        access = reach(batch, instruction.chip, "atomic", atomic.size, bases(batch), offsets)
        words = np.concatenate([batch.gather(found.first, found.size) for found in data], axis=1)
        before = atomic.apply(batch.machine.lds, access.offsets, words, returns)
        if returns:
            batch.scatter(target, before)
        batch.issue("lds", instruction.writes, access)

    return step
