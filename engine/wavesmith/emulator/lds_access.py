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
_NOWHERE = 0x7FFFFFFF
"""The chip drops a write past the end of LDS, so code masks a lane with this address, or it aligned. Others fault."""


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


def dropping(bases: Reader, offset: int, write: Step) -> Step:
    """The write, without the lanes that their address masks."""

    def step(batch: Batch) -> None:
        if (kept := (bases(batch) + offset) | 15 != _NOWHERE).all():
            write(batch)
        else:
            batch.exec = batch.active = batch.exec & kept
            write(batch)
            batch.refresh_exec()

    return step


def _address(instruction: Instruction, text: str, size: int) -> tuple[Reader, list[int]]:
    if two := re.search(f"(?:read|write|load|store){_TWO}", instruction.name):
        unit = size * (64 if two[2] else 1)
        offsets = [unit * instruction.number("offset0"), unit * instruction.number("offset1")]
    else:
        offsets = [instruction.number("offset")]
    return reader(instruction, text, "u32"), offsets


_TRANSPOSES = {
    "ds_read_b64_tr_b8": (1, np.arange(128).reshape(8, 16).T),
    "ds_read_b64_tr_b16": (2, np.arange(64).reshape(4, 16).T),
    "ds_load_tr8_b64": (1, np.arange(128).reshape(2, 2, 4, 8).transpose(1, 3, 0, 2)),
    "ds_load_tr16_b128": (2, np.arange(64).reshape(8, 8).T),
}
"""The bytes of an element, and the order in which a group of lanes gets the elements that it read. What it read is a
matrix, of which each lane gets a column. For `ds_load_tr8_b64`, lanes 0 to 3 and 8 to 11 read the first 8 columns."""


@binds(rf"ds_(read|load)({_TWO})?_{FORMAT}|{'|'.join(_TRANSPOSES)}", "lds")
def _read(instruction: Instruction) -> Step:
    format = Format(instruction)
    load = format.loader(instruction.operands[0])
    bases, offsets = _address(instruction, instruction.operands[1], format.size)
    element, order = _TRANSPOSES.get(instruction.name, (0, np.arange(0)))

    def step(batch: Batch) -> None:
        access = reach(batch, instruction.chip, "read", format.size, bases(batch), offsets)
        rows = batch.machine.lds.read(access.offsets, format.size)
        if element:
            if (batch.exec.any(axis=1) != batch.exec.all(axis=1)).any():
                raise Fault("a transposing read needs every lane on")
            rows = rows.view(f"u{element}").reshape(-1, order.size).take(order.ravel(), axis=1).view(np.uint8)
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

    return dropping(bases, offsets[0], step) if instruction.chip.extended and len(offsets) == 1 else step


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
