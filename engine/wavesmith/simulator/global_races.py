"""Finds races in one tensor, by happens-before between waves. The lanes of a wave count as one."""

import enum
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.ir import Op
from wavesmith.ir.ops.common import Array
from wavesmith.simulator.clocks import FLUSHED, ORDINARY, PROXY
from wavesmith.simulator.in_place import Actor

_PAGE_BITS = 12
_SEVERAL, _WAVES = 511, 512
"""In place of a wave, when more than one touched a cell in one op; and the numbers that a wave may have."""
_NEVER = 2**31


class Kind(enum.IntEnum):
    WRITE = 0
    UPDATE = 1
    READ = 2
    POLL = 3


VERBS = ("writes", "updates", "reads", "reads")
_CONFLICTS = (tuple(Kind), (Kind.WRITE, Kind.READ), (Kind.WRITE, Kind.UPDATE), (Kind.WRITE,))


class _Event(NamedTuple):
    """One run of an op."""

    kind: Kind
    op: Op
    workgroup: tuple[int, ...]
    first: int
    """Its cluster's first wave in the launch."""
    stamps: list[int]
    waves: Array


class _Chain(NamedTuple):
    """Accesses of one kind, latest first. Cells share their tails."""

    record: int
    """The number of an event and of a wave."""
    rest: "_Chain | None"


_State = tuple[_Chain | None, ...]
"""By kind, the accesses to a cell since its value was last replaced."""


class Accesses:
    """A cell's mark is 0 if nothing has touched it, minus the record of its one access, or the number of its state.

    Marks are kept only for the pages that are touched. Cells are split when a narrower access comes.
    """

    def __init__(self, name: str, size: int) -> None:
        self._name, self._cell = name, 16
        self._pages = np.zeros((size >> _PAGE_BITS) + 2, np.int32)
        self._marks, self._used = np.zeros(0, np.int64), 1
        self._events: dict[int, _Event] = {}
        self._states: list[_State] = [(None,) * len(Kind)]

    def _cells(self, offsets: Array, size: int) -> Array:
        if size < self._cell:
            self._marks, self._cell = self._marks.repeat(self._cell // size), size
        pages, each = offsets >> _PAGE_BITS, (1 << _PAGE_BITS) // self._cell
        if not (slots := self._pages[pages]).all():
            new = np.unique(pages[slots == 0])
            self._pages[new] = np.arange(self._used, self._used + len(new))
            self._used += len(new)
            if self._used * each > len(self._marks):
                marks, self._marks = self._marks, np.zeros(2 * self._used * each, np.int64)
                self._marks[: len(marks)] = marks
            slots = self._pages[pages]
        first: Array = slots * np.int64(each) + (offsets & (1 << _PAGE_BITS) - 1) // self._cell
        return first if size == self._cell else (first[:, None] + np.arange(size // self._cell)).ravel()

    def note(
        self, kind: Kind, offsets: Array, size: int, threads: Array, actor: Actor, same: Callable[[], Array] | None
    ) -> None:
        """Checks and records accesses. `same` says which of them write what is there already."""
        cells, op, clocks = self._cells(offsets, size), actor.op, actor.clocks
        repeats, waves = size // self._cell, threads // actor.wave
        stamps = clocks.now[: clocks.waves].tolist()
        if op.name == "tensor.store":
            stamps = [_NEVER] * len(stamps)
        elif op.name.startswith("tensor."):
            # It ends with the phase that the wave's last arrival announced it to.
            stamps = [stamp - 1 for stamp in stamps]
        self._events[number := len(self._events) + 1] = _Event(kind, op, actor.workgroup, clocks.first, stamps, waves)
        waves = waves.repeat(repeats) if repeats > 1 else waves
        before, own = self._marks[cells], -number * _WAVES - waves
        self._marks[cells] = own
        if (lost := self._marks[cells] != own).any():
            self._marks[cells[lost]] = -number * _WAVES - _SEVERAL
        if not before.any():
            return
        unchanged = same().repeat(repeats) if same else np.zeros(len(cells), bool)
        records = -self._marks[cells]
        keys = ((before * _WAVES + waves) * 2 + (records != -own)) * 2 + unchanged
        _, examples, which = np.unique(keys, return_index=True, return_inverse=True)
        after = []
        for at in examples.tolist():
            state, record = self._state(int(before[at])), int(records[at])
            repeated = unchanged[at] and state[Kind.WRITE]
            if not repeated and (earlier := self._unordered(state, kind, int(waves[at]), actor)):
                raise self._refusal(kind, int(threads[at // repeats]), int(waves[at]), actor, *earlier)
            if not before[at] or (kind == Kind.WRITE and not repeated):
                after.append(-record)
            else:
                after.append(len(self._states))
                self._states.append((*state[:kind], _Chain(record, state[kind]), *state[kind + 1 :]))
        self._marks[cells] = np.array(after)[which]

    def _state(self, mark: int) -> _State:
        if mark >= 0:
            return self._states[mark]
        kind = self._events[-mark // _WAVES].kind
        return tuple(_Chain(-mark, None) if each == kind else None for each in Kind)

    def _accesses(self, chain: _Chain | None) -> Iterator[tuple[_Event, int]]:
        while chain:
            (number, wave), chain = divmod(chain.record, _WAVES), chain.rest
            event = self._events[number]
            yield from ((event, each) for each in (np.unique(event.waves).tolist() if wave == _SEVERAL else (wave,)))

    def _unordered(self, state: _State, kind: Kind, wave: int, actor: Actor) -> tuple[_Event, int] | None:
        """An earlier access that conflicts with this one, and that nothing orders before it."""
        by_tma, found = actor.op.name.startswith("tensor."), None
        for past in _CONFLICTS[kind]:
            view = ORDINARY if past >= Kind.READ else PROXY if by_tma and kind == Kind.READ else FLUSHED
            # The writers all wrote one value, so a read needs to follow only one of them.
            any_will_do = past == Kind.WRITE and kind >= Kind.READ
            for event, other in self._accesses(state[past]):
                if not actor.clocks.follows(wave, view, event.first + other, event.stamps[other]):
                    found = event, other
                    if not any_will_do:
                        return found
                elif any_will_do:
                    found = None
                    break
            if found:
                break
        return found

    def _refusal(self, kind: Kind, thread: int, wave: int, actor: Actor, event: _Event, other: int) -> WavesmithError:
        whom = f"wave {other}" if event.workgroup == actor.workgroup else f"workgroup {event.workgroup}"
        if event.op.name == "tensor.store":
            lack = "and nothing can wait for a tensor.store to land"
        elif actor.clocks.follows(wave, FLUSHED, event.first + other, event.stamps[other]):
            lack = "with no async.fence_global between"
        elif event.workgroup == actor.workgroup:
            lack = 'with no barrier(memory="all") between'
        else:
            lack = "with no release and acquire between"
        return WavesmithError(
            f"thread {thread} {VERBS[kind]} an element of '{self._name}' that {whom} {VERBS[event.kind]} "
            f"at {event.op.line}, {lack}: a race."
        )
