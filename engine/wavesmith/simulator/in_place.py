"""Checks a launch in which an output is the very memory of an input.

Each element must be read through the input before it is written through the output, in every order that the hardware
allows. So every read is remembered, and the verdict does not depend on the order in which the simulator runs.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.ir import Op
from wavesmith.ir.ops.common import Array
from wavesmith.simulator.clocks import ORDINARY, Clocks

_PAGE = 1 << 14
_NEVER = np.iinfo(np.int32).max


class Actor(NamedTuple):
    """Who makes a global access."""

    op: Op
    workgroup: tuple[int, ...]
    clocks: Clocks
    wave: int
    """Its size."""
    queues: Array | None = None
    """For an asynchronous copy: by wave, the agent whose clock says when it has ended."""


@dataclass
class _Read:
    """One op's reads in a running workgroup. The arrays have an item for each element."""

    op: Op
    name: str
    workgroup: tuple[int, ...]
    elements: Array
    threads: Array
    waves: Array
    agents: Array
    stamps: Array
    """When the value is known to have arrived. A barrier for shared memory does not wait for a global load."""
    exchanged: Array
    """Whether the wave has since passed the value between its lanes, which none can do before all have it."""
    asynchronous: bool


class _Marks:
    """A number for each element, in pages, since a tensor may be huge and sparse."""

    def __init__(self) -> None:
        self._pages: dict[int, Array] = {}

    def _split(self, elements: Array) -> Iterator[tuple[int, Array]]:
        pages = elements // _PAGE
        for page in np.unique(pages).tolist():
            yield page, pages == page

    def set(self, elements: Array, mark: int) -> None:
        for page, chosen in self._split(elements):
            if page not in self._pages:
                self._pages[page] = np.zeros(_PAGE, np.int32)
            self._pages[page][elements[chosen] % _PAGE] = mark

    def first(self, elements: Array) -> tuple[int, int] | None:
        """The place in `elements` of one that is marked, and its mark."""
        for page, chosen in self._split(elements):
            if page in self._pages and (marks := self._pages[page][elements % _PAGE] * chosen).any():
                return int(marks.argmax()), int(marks.max())
        return None


class Aliased:
    """The history of the memory that an output shares with inputs. Elements are counted from its first."""

    def __init__(self, output: str) -> None:
        self.output = output
        self._written, self._read_elsewhere = _Marks(), _Marks()
        self._marked: list[tuple[Op, str, tuple[int, ...]]] = []
        self._reads: dict[Clocks, list[_Read]] = defaultdict(list)
        """Those of each workgroup that is running."""
        self._loads: dict[Op, set[Op] | None] = {}

    def read(self, name: str, elements: Array, threads: Array, actor: Actor) -> None:
        if actor.op.attributes.get("hint") == "constant":
            raise WavesmithError(f"this load promises that '{name}' is constant, and '{self.output}' is its memory.")
        if found := self._written.first(elements):
            op, _, workgroup = self._marked[found[1] - 1]
            who = "this workgroup" if workgroup == actor.workgroup else f"workgroup {workgroup}"
            raise self._refusal(
                f"thread {threads[found[0]]} reads element {elements[found[0]]:,} of '{name}', "
                f"which {who} writes at {op.line}"
            )
        waves = threads // actor.wave
        agents = waves if actor.queues is None else actor.queues[waves]
        stamps = np.full(len(waves), _NEVER) if actor.queues is None else actor.clocks.now[agents]
        exchanged, asynchronous = np.zeros(len(waves), bool), actor.queues is not None
        self._reads[actor.clocks].append(
            _Read(actor.op, name, actor.workgroup, elements, threads, waves, agents, stamps, exchanged, asynchronous)
        )

    def write(self, elements: Array, threads: Array, actor: Actor) -> None:
        for at, op, name, workgroup in self._other_readers(elements, actor):
            raise self._refusal(
                f"thread {threads[at]} writes element {elements[at]:,} of '{name}', "
                f"which workgroup {workgroup} reads at {op.line}"
            )
        order = elements.argsort()
        for read in self._reads[actor.clocks]:
            self._check_order(read, elements[order], threads[order], actor)
        self._written.set(elements, self._mark(actor.op, self.output, actor.workgroup))

    def _other_readers(self, elements: Array, actor: Actor) -> Iterator[tuple[int, Op, str, tuple[int, ...]]]:
        if found := self._read_elsewhere.first(elements):
            yield found[0], *self._marked[found[1] - 1]
        for clocks, reads in self._reads.items():
            for read in () if clocks is actor.clocks else reads:
                if (hit := np.isin(elements, read.elements)).any():
                    yield int(hit.argmax()), read.op, read.name, read.workgroup

    def arrive(self, actor: Actor, waves: Array, *, every: bool = False, exchanged: bool = False) -> None:
        """These waves run an op that waits for the loads behind its operands, or for `every` load."""
        if actor.op not in self._loads:
            self._loads[actor.op] = None if every else _loads_behind(actor.op)
        loads = self._loads[actor.op]
        for read in self._reads[actor.clocks]:
            if not read.asynchronous and (loads is None or read.op in loads):
                chosen = np.isin(read.waves, waves)
                read.stamps[chosen] = np.minimum(read.stamps, actor.clocks.now[read.waves])[chosen]
                read.exchanged |= chosen & exchanged

    def _check_order(self, read: _Read, elements: Array, threads: Array, actor: Actor) -> None:
        """`elements` is sorted. Where several threads write one, the first and the last are checked."""
        low, high = (elements.searchsorted(read.elements, side) for side in ("left", "right"))
        if not (hit := (low < high).nonzero()[0]).size:
            return
        clocks, readers, agents, stamps = actor.clocks, read.threads[hit], read.agents[hit], read.stamps[hit]
        for writers in (threads[low[hit]], threads[high[hit] - 1]):
            waves = writers // actor.wave
            ordered = clocks.seen[ORDINARY][waves, agents] >= stamps
            if read.asynchronous:
                ordered |= (readers == writers) & (clocks.done[ORDINARY][waves, agents] >= stamps)
            else:
                ordered |= (readers == writers) | ((read.waves[hit] == waves) & read.exchanged[hit])
            if not ordered.all():
                at = ordered.argmin()
                raise self._refusal(
                    f"thread {writers[at]} writes element {read.elements[hit][at]:,} of '{read.name}', "
                    f"which thread {readers[at]} may not yet have read at {read.op.line}"
                )

    def leave(self, clocks: Clocks) -> None:
        """The workgroups with these clocks have ended."""
        for read in self._reads.pop(clocks, ()):
            self._read_elsewhere.set(read.elements, self._mark(read.op, read.name, read.workgroup))

    def _mark(self, op: Op, name: str, workgroup: tuple[int, ...]) -> int:
        self._marked.append((op, name, workgroup))
        return len(self._marked)

    def _refusal(self, cause: str) -> WavesmithError:
        return WavesmithError(f"{cause}: the kernel is not safe with '{self.output}' in place.")


def _loads_behind(op: Op) -> set[Op] | None:
    """The ops whose results the operands are made from, or None if they came a way that is not followed."""
    found: set[Op] = set()
    work: list[Any] = list(op.operands)
    carried = set()
    while work:
        value = work.pop()
        if value.op is None:
            # A vector is never a parameter, so an earlier iteration of the enclosing loop made it.
            if value.type.lanes > 1 and value not in carried:
                return None
        elif value.op.name == "private.load":
            return None
        elif value.op not in found:
            found.add(value.op)
            work += value.op.operands
            for region in value.op.regions:
                carried.update(region.arguments)
                work += region.ops[-1].operands
    return found
