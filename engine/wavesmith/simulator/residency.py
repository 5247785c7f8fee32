"""Runs the workgroups that are resident together, with each team as a coroutine.

A cluster runs until it ends, waits for another or starts a `while` again. Only then does the next one get a turn.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.ir import Kernel, Op
from wavesmith.simulator.clocks import ORDINARY, Clocks
from wavesmith.simulator.machine import Team, Workgroup
from wavesmith.simulator.program import POLLING, Program, execute
from wavesmith.simulator.tensors import GlobalMemory
from wavesmith.targets import Arch

UNIT_THREADS, UNIT_WORKGROUPS, SIMDS = 2048, 32, 4
"""What a compute unit or an SM holds."""


def occupancy(kernel: Kernel, arch: Arch) -> int:
    """The workgroups that fit a compute unit. IR has no registers, so only `waves_per_eu` can stand for those."""
    threads, shared, waves = (kernel.attributes[name] for name in ("threads", "shared", "waves_per_eu"))
    room = waves * SIMDS * arch.wave or UNIT_THREADS
    return max(1, min(UNIT_WORKGROUPS, min(room, UNIT_THREADS) // threads, arch.lds_bytes // max(shared, 1)))


class _Cluster:
    def __init__(
        self,
        kernel: Kernel,
        arch: Arch,
        program: Program,
        memory: GlobalMemory,
        members: Sequence[tuple[int, ...]],
        number: int,
    ) -> None:
        threads, self._teams = kernel.attributes["threads"], range(kernel.attributes["teams"])
        waves = len(members) * threads // arch.wave
        clocks = Clocks(waves, number * waves, coherent=arch.has("nvptx"))
        self._groups = [Workgroup(index, threads, arch.wave, program.buffers, memory, clocks) for index in members]
        self._running = {}
        for rank, group in enumerate(self._groups):
            group.cluster = self._groups
            for team, start in enumerate(program.starts):
                first = rank * threads + team * program.size
                self._running[group, team] = execute(Team(group, first, program.size, start.copy()), program.body)
        self._waits: dict[tuple[Workgroup, int], tuple[Op, str]] = {}

    def _signals(self) -> int:
        return sum(group.signals for group in self._groups) - len(self._running)

    @property
    def ended(self) -> bool:
        return not self._running

    def advance(self) -> bool:
        """Takes a turn, and says whether anything happened in it."""
        start = self._signals()
        while True:
            before, self._waits = self._signals(), {}
            for key in list(self._running):
                try:
                    self._step(*key)
                except WavesmithError as error:
                    raise WavesmithError(f"in workgroup {key[0].index}, {error.cause}", error.where) from None
            if not all(reason for _, reason in self._waits.values()) or self.ended:
                return True
            if self._signals() == before:
                return before != start

    def _step(self, group: Workgroup, team: int) -> None:
        if wait := next(self._running[group, team], None):
            self._waits[group, team] = wait
            return
        del self._running[group, team]
        if not any((group, other) in self._running for other in self._teams):
            self._end(group)

    def _end(self, group: Workgroup) -> None:
        group.ended, clocks, waves = True, group.clocks, group.threads // group.wave
        own = slice(first := self._groups.index(group) * waves, first + waves)
        waited = np.maximum(clocks.seen[ORDINARY, own], clocks.done[ORDINARY, own]).max(axis=0)
        for agent, (stamp, op) in group.started.items():
            if waited[agent] < stamp:
                raise WavesmithError(
                    f"this {op.name} is still in flight when the kernel ends: no wait covers it.", op.line
                )
        if self.ended:
            for aliased in group.memory.aliased:
                aliased.leave(clocks)
            self._groups.clear()  # They refer to each other, and hold much memory.

    def stuck(self, outlook: str) -> WavesmithError:
        polls = [key for key, (_, reason) in self._waits.items() if reason == POLLING]
        group, first = (polls or list(self._waits))[0]
        states = [
            f"wave group {team} waits at {wait[0].line} for {wait[1]}"
            if (wait := self._waits.get((group, team)))
            else f"wave group {team} has ended"
            for team in self._teams
        ]
        cause = f"this wait cannot end: {outlook}" if polls else f"there is a deadlock: {'; '.join(states)}"
        return WavesmithError(f"in workgroup {group.index}, {cause}.", self._waits[group, first][0].line or None)

    @property
    def polls(self) -> bool:
        return any(reason == POLLING for _, reason in self._waits.values())


def run_resident(
    kernel: Kernel,
    arch: Arch,
    program: Program,
    memory: GlobalMemory,
    clusters: Iterable[list[tuple[int, ...]]],
    units: int,
) -> None:
    each, size = occupancy(kernel, arch), kernel.settings["cluster"]
    limit, resident = max(1, units * each // size), list[_Cluster]()

    def take_turns(outlook: str) -> None:
        changes, moved = memory.changes, [cluster.advance() for cluster in resident]
        if not any(moved) and memory.changes == changes:
            # One that is stuck by itself is the cause, and those that poll are waiting for it.
            raise min(resident, key=lambda cluster: cluster.polls).stuck(outlook)
        resident[:] = [cluster for cluster in resident if not cluster.ended]

    for number, members in enumerate(clusters):
        while len(resident) == limit:
            take_turns(
                f"every resident workgroup waits, and workgroup {members[0]} cannot start before one of them ends. "
                f"The device holds {limit * size} at once, {each} to each of its {units} compute units"
            )
        cluster = _Cluster(kernel, arch, program, memory, members, number)
        cluster.advance()
        if not cluster.ended:
            resident.append(cluster)
    while resident:
        take_turns("every workgroup has ended or waits, and none will change what it reads")
