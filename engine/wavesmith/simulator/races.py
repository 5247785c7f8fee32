"""Finds races and uninitialised reads in one stretch of shared memory, by happens-before."""

from typing import NamedTuple

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.ir import Op
from wavesmith.ir.ops.common import Array
from wavesmith.simulator.clocks import ENGINE, ORDINARY, Clocks, Source

SEVERAL = -1
"""In place of a thread, when more than one made the access."""
_NEVER = np.iinfo(np.int32).max
_WAITS = {
    Source.TENSOR_STORES: "the tensor.wait that covers it",
    Source.WGMMA: "the wgmma.wait that covers it",
    Source.COPIES: "the wait that covers it",
    Source.MBARRIERS: "an mbarrier.wait for its phase",
}


class Access(NamedTuple):
    """The arrays broadcast against each other, with a row for each thread."""

    op: Op
    addresses: Array
    size: int
    threads: Array
    waves: Array
    agents: Array
    base: int
    """Where the buffer that it names starts."""
    view: int = ORDINARY


class _Marks:
    """The latest access to each cell: of each agent, or in one row for all of them."""

    def __init__(self, rows: int, cells: int) -> None:
        self.stamps, self.threads, self.ops = (np.zeros((rows, cells), np.int32) for _ in range(3))
        self.latest = np.zeros(rows, np.int32)

    def split(self, parts: int) -> "_Marks":
        finer = _Marks(len(self.latest), self.stamps.shape[1] * parts)
        finer.latest, rows = self.latest, self.latest.nonzero()
        for new, old in ((finer.stamps, self.stamps), (finer.threads, self.threads), (finer.ops, self.ops)):
            new[rows] = old[rows].repeat(parts, axis=1)
        return finer


class History:
    """Cells start at 16 bytes, and are split when a narrower access comes, which keeps the checks exact and cheap."""

    def __init__(self, start: int, stop: int, clocks: Clocks) -> None:
        self.start, self.clocks, self.cell = start - start % 16, clocks, 16
        cells = -((self.start - stop) // 16)
        self.ops: dict[Op, int] = {}
        self.writers = np.zeros(cells, np.intp)
        self.writes, self.reads = _Marks(1, cells), _Marks(Source.COPIES * clocks.waves, cells)
        self.writes.stamps[:], self.writes.latest[:] = _NEVER, 1
        self.atomics: _Marks | None = None

    def _cells(self, access: Access) -> Array:
        if (parts := self.cell // access.size) > 1:
            self.cell, self.writers = access.size, self.writers.repeat(parts)
            self.writes, self.reads = self.writes.split(parts), self.reads.split(parts)
            self.atomics = self.atomics and self.atomics.split(parts)
        first = (access.addresses.astype(np.intp) - self.start) // self.cell
        if access.size == self.cell:
            return first
        return (first[:, :, None] + np.arange(access.size // self.cell)).reshape(len(first), -1)

    def last_writer(self, address: int) -> Op:
        return list(self.ops)[int(self.writes.ops[0, (address - self.start) // self.cell])]

    def read(self, access: Access, *, remember: bool = True) -> None:
        cells = self._cells(access)
        self._after_write(access, cells, "reads")
        if self.atomics:
            self._after_all(self.atomics, access, cells, "reads", "updated")
        if remember:
            self._mark(self.reads, access, cells)

    def update(self, access: Access) -> None:
        """An atomic, which commutes with other atomics and with nothing else."""
        cells = self._cells(access)
        self._after_write(access, cells, "updates")
        self._after_all(self.reads, access, cells, "updates", "read")
        self.atomics = self.atomics or _Marks(self.clocks.waves, len(self.writers))
        self._mark(self.atomics, access, cells)

    def write(self, access: Access, unchanged: Array | None = None) -> None:
        """One op may store a value from several threads, as a replicated layout does: `unchanged` marks the repeats."""
        cells, writes = self._cells(access), self.writes
        number = self.ops.setdefault(access.op, len(self.ops))
        harmless = writes.stamps[0][cells] == _NEVER
        if unchanged is not None:
            harmless |= unchanged & (writes.ops[0][cells] == number)
        self._after_write(access, cells, "writes", harmless)
        self._after_all(self.reads, access, cells, "writes", "read")
        if self.atomics:
            self._after_all(self.atomics, access, cells, "writes", "updated")
        self.writers[cells], writes.stamps[0][cells] = access.agents, self.clocks.now[access.agents]
        writes.threads[0][cells], writes.ops[0][cells] = access.threads, number

    def _mark(self, marks: _Marks, access: Access, cells: Array) -> None:
        agents, places = access.agents, access.agents * len(self.writers) + cells
        stamps, threads = marks.stamps.ravel(), marks.threads.ravel()
        if len(agents) < len(access.threads):
            threads[places] = SEVERAL
        else:
            recent = stamps[places] > self.clocks.seen[ORDINARY][access.waves, agents]
            others = recent & (threads[places] != access.threads)
            threads[places] = access.threads
            threads[places[others | (threads[places] != access.threads)]] = SEVERAL
        stamps[places] = marks.latest[agents] = self.clocks.now[agents]
        marks.ops.ravel()[places] = self.ops.setdefault(access.op, len(self.ops))

    def _after_write(self, access: Access, cells: Array, verb: str, harmless: Array | None = None) -> None:
        agents, stamps = self.writers[cells], self.writes.stamps[0][cells]
        early = self.clocks.seen[access.view][access.waves, agents] < stamps
        if harmless is not None:
            early &= ~harmless
        if early.any():
            self._refuse(early, self.writes, 0, agents, access, cells, verb, "wrote")

    def _after_all(self, marks: _Marks, access: Access, cells: Array, verb: str, past: str) -> None:
        seen = self.clocks.seen[ORDINARY, :, : len(marks.latest)]
        for agent in (marks.latest > seen.min(axis=0)).nonzero()[0].tolist():
            early = seen[:, agent][access.waves] < marks.stamps[agent][cells]
            if early.any():
                self._refuse(early, marks, agent, np.array(agent), access, cells, verb, past)

    def _refuse(
        self, early: Array, marks: _Marks, row: int, agents: Array, access: Access, cells: Array, verb: str, past: str
    ) -> None:
        """Raises, unless each early access follows one that the same thread made and has waited for."""
        clocks, stamps, others = self.clocks, marks.stamps[row][cells], marks.threads[row][cells]
        view = access.view if past == "wrote" else ORDINARY
        early = early & ((others != access.threads) | (clocks.done[view][access.waves, agents] < stamps))
        if not early.any():
            return
        thread, wave, cell, agent, stamp, other = (
            int(np.broadcast_to(each, early.shape)[early][0])
            for each in (access.threads, access.waves, cells, agents, stamps, others)
        )
        who = "wgmma" if access.op.name.startswith("mma.") else f"thread {thread}"
        subject = f"{who} {verb} byte {self.start + cell * self.cell - access.base:,} of a shared buffer"
        if stamp == _NEVER:
            raise WavesmithError(f"{subject}, which is uninitialised: nothing has written it.")
        op, source = list(self.ops)[marks.ops[row, cell]], clocks.source(agent)
        mine = other == thread and clocks.done[ORDINARY, wave, agent] >= stamp
        if view == ENGINE and (mine or clocks.seen[ORDINARY, wave, agent] >= stamp):
            raise WavesmithError(f"{subject}, written at {op.line}, with no async.fence in the writer since.")
        if source != Source.THREADS and np.maximum(clocks.seen, clocks.done)[ORDINARY, :, agent].max() < stamp:
            doing = "writing" if past == "wrote" else "reading"
            raise WavesmithError(
                f"{subject}, which the {op.name} at {op.line} may still be {doing}. It must follow {_WAITS[source]}."
            )
        whom = f"thread {other}" if other != SEVERAL else f"wave {agent % clocks.waves}"
        raise WavesmithError(f"{subject}, which {whom} {past} at {op.line}, with no barrier between: a race.")
