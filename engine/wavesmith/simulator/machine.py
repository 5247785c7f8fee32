"""The state of a workgroup and of its teams, and the table of the ops that act on it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import numpy as np

from wavesmith.dtypes import BITS, numpy_dtype
from wavesmith.errors import WavesmithError
from wavesmith.ir import Op
from wavesmith.ir.ops.common import Array
from wavesmith.simulator.clocks import ORDINARY, Clocks, Source
from wavesmith.simulator.in_place import Actor
from wavesmith.simulator.races import Access, History
from wavesmith.simulator.tensors import UNITS, GlobalMemory

Waiting = Iterator[tuple[Op, str]]
"""What a handler that can block is: it yields its op, and what it waits for, until it may go on.
An empty reason only offers the other workgroups a turn."""
Handler = TypeVar("Handler", bound=Callable[..., Any])

HANDLERS: dict[str, Callable[..., Any]] = {}
"""By op name. Each takes the team, the op, and the operands as arrays of shape (threads or 1, lanes)."""
DTYPES = {name: numpy_dtype(name) for name in BITS}
HANDLE = np.dtype(np.int64)


def handles(*names: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        HANDLERS.update(dict.fromkeys(names, handler))
        return handler

    return register


def number(op: Op, attribute: str) -> int:
    value = op.attributes[attribute]
    assert isinstance(value, int)
    return value


class Buffer(NamedTuple):
    offset: int
    size: int
    history: History


@dataclass
class Meeting:
    """One use of a barrier."""

    threads: int
    arrived: int = 0
    released: list[Array] = field(default_factory=list)


@dataclass
class Mbarrier:
    agent: int
    arrivals: int
    missing: int
    bytes: int = 0
    phase: int = 0
    releasing: list[Array] = field(default_factory=list)
    released: list[Array] = field(default_factory=list)


class Workgroup:
    def __init__(
        self,
        index: tuple[int, ...],
        threads: int,
        wave: int,
        buffers: list[tuple[int, int]],
        memory: GlobalMemory,
        clocks: Clocks,
    ) -> None:
        """`buffers` holds each shared buffer's offset and size. A shared pointer's value is an index into it."""
        self.index, self.threads, self.wave, self.memory, self.clocks = index, threads, wave, memory, clocks
        self.cluster: list[Workgroup] = []
        """By rank. Threads and waves are numbered through it."""
        self.ended = False
        stretches: list[list[int]] = []
        for offset, size in sorted(buffers):
            if not stretches or offset >= stretches[-1][1]:
                stretches.append([offset, offset])
            stretches[-1][1] = max(stretches[-1][1], offset + size)
        histories = [(stop, History(start, stop, self.clocks)) for start, stop in stretches]
        self.buffers = [
            Buffer(offset, size, next(history for stop, history in histories if offset < stop))
            for offset, size in buffers
        ]
        shared = np.zeros(stretches[-1][1] // 16 * 16 + 16 if stretches else 0, np.uint8)
        self.shared = {size: shared.view(unit) for size, unit in UNITS.items()}
        self.meetings: dict[int, Meeting] = {}
        self.mbarriers: dict[int, Mbarrier] = {}
        self.started: dict[int, tuple[int, Op]] = {}
        """The stamp and op of each asynchronous agent's latest work."""
        self.registers_given_up = False
        self.signals = 0
        """Counts all that could end a wait, so a round of the teams that leaves it unchanged is a deadlock."""

    def start(self, agents: Array, op: Op) -> None:
        for agent in agents.tolist():
            self.started[agent] = int(self.clocks.now[agent]), op


class Team:
    """Threads that move through the program together. Those that a branch or loop leaves out are masked."""

    def __init__(self, group: Workgroup, first: int, size: int, values: list[Any]) -> None:
        self.group, self.size, self.values = group, size, values
        self.ids = np.arange(first, first + size)
        self.private: dict[int, tuple[Array, Array]] = {}
        self.issuers = np.zeros((len(Source), size), bool)
        """Who has used each asynchronous queue: a commit or a wait by another thread does nothing for them."""
        self.doubts: dict[int, Any] = {}
        """See `signs.py`."""
        self.fences = 0
        self.fences_before: dict[Op, int] = {}
        """For an op that writes wgmma's registers: how many `wgmma.fence` ops came before its last run."""
        self.select(None)

    def select(self, mask: Array | None) -> None:
        """Makes these threads the active ones. None is all, and there is always at least one."""
        self.mask = mask
        self.threads = self.ids if mask is None else self.ids[mask]
        self.thread_waves = (self.threads // self.group.wave)[:, None]
        self.waves = self.thread_waves[:: self.group.wave, 0] if mask is None else np.unique(self.thread_waves)

    def whole(self, value: Array) -> Array:
        return value if len(value) == self.size else value.repeat(self.size, axis=0)

    def active(self, value: Array) -> Array:
        """A row for each active thread."""
        if len(value) == 1:
            return value.repeat(len(self.threads), axis=0)
        return value if self.mask is None else value[self.mask]

    def units(self, value: Array) -> Array:
        """Each active thread's vector as one item."""
        return np.ascontiguousarray(self.active(value)).view(UNITS[value.shape[1] * value.itemsize])[:, 0]

    def result(self, op: Op, data: Array) -> Array:
        """The op's result, from an item for each active thread."""
        rows = data.view(DTYPES[op.results[0].type.element]).reshape(len(data), -1)
        if self.mask is None:
            return rows
        spread = np.zeros((self.size, rows.shape[1]), rows.dtype)
        spread[self.mask] = rows
        return spread

    def common(self, value: Array) -> int | None:
        """The scalar that all active threads hold, if they agree."""
        if len(value) > 1:
            value = self.active(value)
            if (value != value[0]).any():
                return None
        return int(value[0, 0])

    def per_run(self, value: Array, length: int, what: str) -> Array:
        """A scalar for each active wave or warpgroup, whose threads must agree on it."""
        if len(value) == 1:
            return value.repeat(len(self.threads) // length)
        runs = self.active(value).reshape(-1, length)
        if (differs := runs != runs[:, :1]).any():
            at = int(differs.argmax())
            first = at - at % length
            raise WavesmithError(
                f"{what} must be equal across {length} threads, but thread {self.threads[first]} has "
                f"{runs.flat[first]} and thread {self.threads[at]} has {runs.flat[at]}."
            )
        return runs[:, 0]

    def converge(self, op: Op, length: int) -> None:
        """Checks that each run of `length` threads is active as a whole or not at all."""
        if self.mask is None and self.size % length == 0:
            return
        counts = np.bincount(self.threads // length)
        if (partial := counts % length != 0).any():
            run, at = "wave" if length == self.group.wave else "warpgroup", partial.argmax()
            raise WavesmithError(f"only {counts[at]} of the {length} threads of {run} {at} reach this {op.name}.")

    def agents(self, source: Source, waves: Array) -> Array:
        return waves + int(source) * self.group.clocks.waves

    def actor(self, op: Op, queue: Source | None = None, agent: int | None = None) -> Actor:
        """Who makes a global access. A copy ends with its wave's `queue`, or `agent`."""
        group = self.group
        if not group.memory.aliased:
            return Actor(op, group.index, group.clocks, group.wave)
        waves = np.arange(group.clocks.waves)
        queues = self.agents(queue, waves) if queue else None if agent is None else np.full_like(waves, agent)
        return Actor(op, group.index, group.clocks, group.wave, queues)

    def await_loads(self, op: Op, *, every: bool = False, exchanged: bool = False) -> None:
        """Says that the active waves have the global loads behind this op's operands, or `every` one."""
        for aliased in self.group.memory.aliased:
            aliased.arrive(self.actor(op), self.waves, every=every, exchanged=exchanged)

    def buffer(self, pointer: Array) -> Buffer:
        if (index := self.common(pointer)) is None:
            raise WavesmithError(
                "the simulator needs the threads of a wave group to name the same shared buffer in one op."
            )
        return self.group.buffers[index]

    def access(
        self, op: Op, buffer: Buffer, offsets: Array, size: int, source: Source = Source.THREADS, view: int = ORDINARY
    ) -> Access:
        """Checks the bounds and alignment of shared accesses, given a row of byte offsets for each active thread."""
        addresses = offsets + buffer.offset
        outside = (offsets < 0) | (offsets > buffer.size - size)
        if (wrong := outside | (addresses & size - 1 != 0)).any():
            row, column = np.argwhere(wrong)[0]
            why = f"misaligned: the address must be a multiple of {size}"
            if outside[row, column]:
                why = f"out of bounds: it has {buffer.size:,} bytes"
            raise WavesmithError(
                f"the {op.name} of thread {self.threads[row]} touches {size} bytes at byte {offsets[row, column]:,} "
                f"of a shared buffer, which is {why}."
            )
        waves = self.thread_waves
        agents = self.agents(source, waves) if source else waves
        return Access(op, addresses, size, self.threads[:, None], waves, agents, buffer.offset, view)

    def one_by_one(self) -> Iterator[None]:
        """Makes each active thread in turn the only one."""
        mask = self.mask
        if len(self.threads) == 1:
            yield
            return
        for thread in self.threads:
            self.select(self.ids == thread)
            yield
        self.select(mask)
