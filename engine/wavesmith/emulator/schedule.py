"""Runs a machine's waves to their end. The batch at the lowest address goes first, so that parted waves meet again."""

from collections.abc import Mapping

import numpy as np

from wavesmith.emulator.counts import Site
from wavesmith.emulator.instruction import Fault, Instruction
from wavesmith.emulator.waves import Batch, Machine

Code = Mapping[int, tuple[Instruction, int, Site]]
"""By address: the instruction, the address after it, and its counts."""


class Stopped(Exception):
    def __init__(self, cause: str, site: Site) -> None:
        super().__init__(cause)
        self.site = site


def run(machine: Machine, code: Code, entry: int, limit: int) -> None:
    ready = [Batch(machine, np.arange(len(machine.s)), entry, {"memory": [], "lds": [], "scalar": []}, 0)]
    held: list[Batch] = []
    while ready or held:
        if not ready:  # Every wave that has not ended is at a barrier.
            ready, held = held, []
            machine.lds.pass_barrier(p.access for b in ready for q in b.queues.values() for p in q if p.access)
        batch = _first(ready)
        _advance(batch, code, min((other.pc for other in ready if other.pc > batch.pc), default=1 << 64), limit)
        if batch.targets is not None:
            ready += [batch.part(batch.targets == pc, int(pc)) for pc in np.unique(batch.targets)]
        elif not batch.ended:
            (held if batch.at_barrier else ready).append(batch)
            batch.at_barrier = False


def _first(ready: list[Batch]) -> Batch:
    """Takes out the batch with the lowest address, joined with all that are like it."""
    batch = min(ready, key=lambda batch: batch.pc)
    ready.remove(batch)
    for other in [other for other in ready if other.pc == batch.pc and other.likeness() == batch.likeness()]:
        ready.remove(other)
        batch = batch.join(other)
    return batch


def _advance(batch: Batch, code: Code, stop: int, limit: int) -> None:
    waves = len(batch.waves)
    try:
        while batch.pc < stop:
            instruction, batch.pc, site = code[batch.pc]
            batch.site = site
            batch.age += 1
            site.executed += waves
            if instruction.touches & batch.busy:
                batch.check(instruction)
            if instruction.step(batch) is True:
                break
        if batch.age > limit:
            raise Fault(f"the launch has not ended after {limit:,} instructions of one wave")
    except Fault as fault:
        raise Stopped(str(fault), batch.site) from None
