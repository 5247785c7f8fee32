"""Runs a machine's waves to their end. The batch at the lowest address goes first, so that parted waves meet again."""

from collections.abc import Mapping

import numpy as np

from wavesmith.emulator.counts import Executed, Site
from wavesmith.emulator.instruction import Fault, Instruction
from wavesmith.emulator.waves import QUEUES, Batch, Machine

Code = Mapping[tuple[int, int], tuple[Instruction, int, Site]]
"""By address and VGPR banks: the instruction, the address after it, and its counts."""
_PATIENCE = 1000
"""How often sleeping waves are woken to find memory as it was, before their wait is taken to be endless."""


class Stopped(Exception):
    def __init__(self, cause: str, site: Site) -> None:
        super().__init__(cause)
        self.site = site


def run(machine: Machine, code: Code, entry: int, limit: int) -> None:
    ready = [Batch(machine, np.arange(len(machine.s)), entry, {counter: [] for counter in QUEUES}, 0)]
    held: list[Batch] = []
    asleep: list[Batch] = []
    idle = 0
    while ready or held or asleep:
        if not ready:  # Every wave that has not ended is at a barrier, or asleep.
            ready, held = _pass_barriers(machine, held, asleep)
        if not ready:
            idle, machine.memory.changed = 0 if machine.memory.changed else idle + 1, False
            if idle > _PATIENCE:
                raise Stopped("this wait cannot end: no resident wave changes global memory", asleep[0].site)
            ready, asleep = asleep, []
        batch = _first(ready)
        _advance(batch, code, min((other.pc for other in ready if other.pc > batch.pc), default=1 << 64), limit)
        if batch.targets is not None:
            ready += [batch.part(batch.targets == pc, int(pc)) for pc in np.unique(batch.targets)]
        elif not batch.ended:
            (held if batch.at_barrier else asleep if batch.asleep else ready).append(batch)
            batch.at_barrier = batch.asleep = False


def _pass_barriers(machine: Machine, held: list[Batch], asleep: list[Batch]) -> tuple[list[Batch], list[Batch]]:
    """Those that pass, and those that stay because a wave of their workgroup is asleep."""
    passing, staying, workgroups = held, list[Batch](), None
    if asleep:
        of = machine.lds.workgroup
        passing, blocked = [], np.concatenate([of[batch.waves] for batch in asleep])
        workgroups = np.setdiff1d(of, blocked)
        for batch in held:
            stays = np.isin(of[batch.waves], blocked)
            for batches, chosen in ((staying, stays), (passing, ~stays)):
                if chosen.any():
                    batches.append(batch if chosen.all() else batch.part(chosen, batch.pc))
    machine.lds.pass_barrier((p.access for b in passing for q in b.queues.values() for p in q if p.access), workgroups)
    return passing, staying


def _first(ready: list[Batch]) -> Batch:
    """Takes out the batch with the lowest address, joined with all that are like it."""
    batch = min(ready, key=lambda batch: batch.pc)
    ready.remove(batch)
    for other in [other for other in ready if other.pc == batch.pc and other.likeness() == batch.likeness()]:
        ready.remove(other)
        batch = batch.join(other)
    return batch


def _advance(batch: Batch, code: Code, stop: int, limit: int) -> None:
    waves, traces = len(batch.waves), batch.machine.traces
    try:
        while batch.pc < stop:
            instruction, batch.pc, site = code[batch.pc, batch.banks]
            batch.site = site
            batch.age += 1
            site.executed += waves
            if instruction.touches & batch.busy:
                batch.check(instruction)
            if (instruction.step(batch) if traces is None else _traced(batch, instruction, traces)) is True:
                break
        if batch.age > limit:
            raise Fault(f"the launch has not ended after {limit:,} instructions of one wave")
    except Fault as fault:
        raise Stopped(str(fault), batch.site) from None


def _traced(batch: Batch, instruction: Instruction, traces: list[list[Executed]]) -> object:
    site, waves = batch.site, batch.waves.tolist()
    before = site.lds_conflicts, site.global_read_bytes, site.cache_lines
    result = instruction.step(batch)
    after = site.lds_conflicts, site.global_read_bytes, site.cache_lines
    means = (round((new - old) / len(waves)) for old, new in zip(before, after, strict=True))
    executed = Executed(site.address, site.text, site.kind, *means)
    for wave in waves:
        traces[wave].append(executed)
    return result
