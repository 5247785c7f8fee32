"""The state of running waves. Those at the same address run as one batch, so NumPy's cost a call is shared."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wavesmith.emulator.counts import Executed, Site
from wavesmith.emulator.instruction import Array, Fault, Instruction
from wavesmith.emulator.lds import Access, Lds
from wavesmith.emulator.memory import Memory

VCC, TTMP, M0, EXEC, SCC, FLAT_SCRATCH, SCALARS = 106, 108, 124, 126, 128, 130, 132
"""Columns of `Machine.s`, after the numbered registers."""
AGPR = 256
"""The row of `Machine.v` that holds a0, on the chips that have it."""
QUEUES = {"memory": ("global", "scratch"), "lds": ("lds",), "scalar": (), "async": ()}
"""What waits count, each with the classes of instruction that write their registers in its order."""
_DEEPEST = 64
"""No counter is wider than six bits, so a wave stalls until anything older has finished."""


@dataclass
class Machine:
    """The workgroups that are resident together."""

    v: Array
    """Vector registers, by register, wave and lane."""
    s: Array
    """Scalar registers, by wave and register."""
    lds: Lds
    scratch: Array
    """Private bytes, by wave and lane."""
    memory: Memory
    base: int
    """Where the code object is loaded."""
    on_sleep: Callable[[], None]
    traces: list[list[Executed]] | None = None
    """By wave, if they are kept."""


class Pending(NamedTuple):
    """A memory instruction that no wait has covered yet."""

    site: Site
    writes: int
    access: Access | None
    load: bool


class Untranslated(NamedTuple):
    """A memory instruction that may yet be replayed."""

    site: Site
    reads: int
    counter: str


class Batch:
    """Waves with the same program counter and the same instructions in flight."""

    site: Site
    """The instruction that is running."""

    def __init__(self, machine: Machine, waves: Array, pc: int, queues: dict[str, list[Pending]], age: int) -> None:
        self.machine, self.v, self.s = machine, machine.v, machine.s
        self.waves, self.pc, self.queues, self.age = waves, pc, queues, age
        self.shape = (len(waves), machine.v.shape[2])
        first, last = int(waves[0]), int(waves[-1])
        self.rows: slice | Array = slice(first, last + 1) if last - first + 1 == len(waves) else waves
        self.targets: Array | None = None
        """Set by a branch on which the waves disagree: where each goes."""
        self.at_barrier = self.asleep = self.signalled = self.ended = False
        self.banks = 0
        """What `s_set_vgpr_msb` last set."""
        self.hold(())
        self.refresh_exec()
        self._refresh_pending()

    def hold(self, untranslated: tuple[Untranslated, ...]) -> None:
        """`held` is the registers that these read."""
        self.untranslated, self.held = untranslated, 0
        for each in untranslated:
            self.held |= each.reads

    def mask(self, register: int) -> Array:
        """Scalar registers as one bool a lane."""
        words = self.s[self.rows, register : register + self.shape[1] // 32]
        return np.unpackbits(words.view(np.uint8), axis=1, bitorder="little").view(np.bool_)

    def refresh_exec(self) -> None:
        self.exec = self.mask(EXEC)
        self.active: Array | None = None if self.exec.all() else self.exec
        """As `exec`, but None in the common case that every lane is on."""

    def pick(self, values: Array) -> Array:
        """The active lanes' values, as one list."""
        if values.shape != self.shape:
            values = np.broadcast_to(values, self.shape)
        return values.reshape(-1) if self.active is None else values[self.active]

    def gather(self, register: int, count: int) -> Array:
        """A row of `count` registers for each active lane."""
        block = self.v[register : register + count, self.rows]
        return (block.reshape(count, -1) if self.active is None else block[:, self.active]).T.copy()

    def scatter(self, register: int, rows: Array) -> None:
        """The reverse of `gather`."""
        where = slice(register, register + rows.shape[1]), self.rows
        if self.active is None:
            self.v[where] = rows.T.reshape(-1, *self.shape)
        else:
            block = self.v[where]
            block[:, self.active] = rows.T
            self.v[where] = block

    def issue(self, counter: str, writes: int = 0, access: Access | None = None, load: bool = False) -> None:
        """Results are written at once. Until a wait covers them, `check` refuses their use."""
        queue = self.queues[counter]
        if queue or writes or access or load:  # A plain store matters only as something younger than a load.
            queue.append(Pending(self.site, writes, access, load))
            self.busy |= writes
            self.loads += load
            if len(queue) > _DEEPEST:
                self.wait(counter, _DEEPEST)

    def wait(self, counter: str, left: int) -> None:
        queue = self.queues[counter]
        if len(queue) <= left or (counter == "scalar" and left):  # Scalar loads return in any order.
            return
        while queue and (len(queue) > left or not (queue[0].writes or queue[0].access or queue[0].load)):
            done = queue.pop(0)
            if done.access and done.load:
                self.machine.lds.land(done.access)
        had_loads = self.loads
        self._refresh_pending()
        if had_loads and not self.loads:
            self.site.drains += len(self.waves)

    def _refresh_pending(self) -> None:
        self.busy = self.loads = 0
        for queue in self.queues.values():
            for pending in queue:
                self.busy |= pending.writes
                self.loads += pending.load

    def check(self, instruction: Instruction) -> None:
        """Refuses an instruction that touches a register still being loaded."""
        for counter, queue in self.queues.items():
            follows = instruction.kind in QUEUES[counter]
            for pending in queue:
                if pending.writes & (instruction.reads if follows else instruction.touches):
                    load = f"`{pending.site.text}` at {pending.site.address:#x}"
                    raise Fault(f"it uses a register that {load} is loading, before a wait covers that load")

    def part(self, chosen: Array, pc: int) -> Batch:
        """The chosen waves, as a batch of their own."""
        waves = self.waves[chosen]
        member = np.zeros(len(self.s), np.bool_)
        member[waves] = True
        queues = {
            counter: [pending._replace(access=pending.access and pending.access.only(member)) for pending in queue]
            for counter, queue in self.queues.items()
        }
        return self._like(waves, pc, queues, self.age)

    def _like(self, waves: Array, pc: int, queues: dict[str, list[Pending]], age: int) -> Batch:
        batch = Batch(self.machine, waves, pc, queues, age)
        batch.signalled, batch.banks = self.signalled, self.banks
        batch.hold(self.untranslated)
        return batch

    def likeness(self) -> tuple[object, ...]:
        """Equal for batches that can be joined."""
        in_flight = (tuple(p.site.address for p in queue) for queue in self.queues.values())
        return self.pc, self.signalled, self.banks, [each.site.address for each in self.untranslated], *in_flight

    def join(self, other: Batch) -> Batch:
        queues = {
            counter: [
                ours._replace(access=ours.access and theirs.access and ours.access.join(theirs.access))
                for ours, theirs in zip(queue, other.queues[counter], strict=True)
            ]
            for counter, queue in self.queues.items()
        }
        waves = np.sort(np.concatenate((self.waves, other.waves)))
        return self._like(waves, self.pc, queues, max(self.age, other.age))
