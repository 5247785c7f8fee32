"""gfx1250's XCNT. A memory instruction is replayed after a page fault, so its sources must stay as they are until its
addresses are translated. The rules are those of LLVM's SIInsertWaitcnts, which leave out asynchronous copies.
"""

import re

from wavesmith.emulator.instruction import Fault, Instruction, Step
from wavesmith.emulator.scalar import limits_of
from wavesmith.emulator.waves import EXEC, Batch, Untranslated

_DRAINS = re.compile(r"s_(c?branch|\w+_pc_i64|barrier|[sg]etreg|sendmsg|set_vgpr_msb)")
"""These wait for every translation by themselves."""


def guarded(instruction: Instruction) -> Step:
    """The instruction's step, after its part in these rules."""
    step = instruction.step
    if instruction.kind in ("global", "scratch", "scalar_memory") and "_async_" not in instruction.name:
        before = _access(instruction)
    elif instruction.kind == "wait":
        before = _wait(limits_of(instruction))
    elif _DRAINS.match(instruction.name):
        before = _wait({"xcnt": 0})
    else:
        writes = instruction.writes
        return lambda batch: _refuse(batch, writes) if writes & batch.held else step(batch)

    def both(batch: Batch) -> object:
        before(batch)
        return step(batch)

    return both


def _refuse(batch: Batch, writes: int) -> None:
    site = next(each.site for each in reversed(batch.untranslated) if each.reads & writes)
    raise Fault(
        f"it overwrites a register that `{site.text}` at {site.address:#x} may read again, before a wait on XCNT"
    )


def _access(instruction: Instruction) -> Step:
    scalar, writes = instruction.kind == "scalar_memory", instruction.writes
    counter = "kmcnt" if scalar else "loadcnt" if writes else "storecnt"
    reads = instruction.reads | (not scalar) << EXEC

    def before(batch: Batch) -> None:
        if batch.untranslated and (batch.untranslated[0].counter == "kmcnt") != scalar:
            batch.hold(())  # The chip waits between scalar and vector accesses.
        if scalar and writes & batch.held:
            _refuse(batch, writes)
        while writes & batch.held:  # Vector accesses are translated in order.
            batch.hold(batch.untranslated[1:])
        batch.untranslated += (Untranslated(batch.site, reads, counter),)
        batch.held |= reads

    return before


def _wait(limits: dict[str, int]) -> Step:
    """An access that has finished was translated, and so were those before it. Scalar ones keep no order."""

    def before(batch: Batch) -> None:
        for counter, left in limits.items() if batch.untranslated else ():
            places = [place for place, each in enumerate(batch.untranslated) if counter in ("xcnt", each.counter)]
            if len(places) > left and not (left and batch.untranslated[0].counter == "kmcnt"):
                batch.hold(batch.untranslated[places[-left - 1] + 1 :])

    return before
