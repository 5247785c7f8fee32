"""Hands out shared memory, and takes it back once nothing will use it again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wavesmith.ir import Block, Op, Type, Value
from wavesmith.ir.types import SHARED
from wavesmith.spec import SpecError
from wavesmith.tile.core.form import Rename, Stated, Statement


@dataclass(frozen=True, eq=False)
class Allocate(Statement):
    size: int
    align: int
    fresh: bool
    """Asks for bytes that nothing has used before."""

    def results(self) -> Sequence[Type]:
        return (SHARED,)


@dataclass(frozen=True, eq=False)
class Use(Statement):
    """These buffers were read up to here, by work that ran behind the threads."""

    buffers: Sequence[Value]

    def renamed(self, rename: Rename) -> "Use":
        return replace(self, buffers=list(map(rename, self.buffers)))


class Free(Use):
    """Every thread has done with these buffers."""


def deaths(block: Block) -> dict[Op, list[Value]]:
    """The buffers that a block allocates, by the last of its ops to use each. A loop counts as one op."""
    stated = (op for op in block.ops if isinstance(op, Stated))
    last: dict[Value, Op] = {op.results[0]: op for op in stated if isinstance(op.statement, Allocate)}
    for op in block.ops if last else ():
        for inner in Block(ops=[op]).walk() if op.regions else (op,):
            last.update((value, op) for value in inner.operands if value in last)
    found: dict[Op, list[Value]] = {}
    for buffer, op in last.items():
        found.setdefault(op, []).append(buffer)
    return found


class OutOfLds(SpecError):
    """A launch needs more shared memory than its arch has."""


@dataclass
class Arena:
    """First fit."""

    taken: dict[Value, range] = field(default_factory=dict)
    freed: list[range] = field(default_factory=list)
    peak: int = 0
    at_peak: Counter[str] = field(default_factory=Counter)
    """The bytes that were live then, by the source line that allocated them."""
    _lines: dict[Value, str] = field(default_factory=dict)

    def place(self, wanted: Allocate) -> int:
        def aligned(offset: int) -> int:
            return -(-offset // wanted.align) * wanted.align

        start = aligned(self.peak) if wanted.fresh else 0
        for run in sorted(self.taken.values(), key=lambda run: run.start):
            if run.start < start + wanted.size and start < run.stop:
                start = aligned(run.stop)
        return start

    def take(self, buffer: Value, run: range, line: str) -> None:
        self.taken[buffer], self._lines[buffer] = run, line
        if run.stop > self.peak:
            self.peak, self.at_peak = run.stop, Counter()
            for each, own in self.taken.items():
                self.at_peak[self._lines[each]] += len(own)

    def give_back(self, buffers: Sequence[Value]) -> None:
        self.freed += [self.taken.pop(buffer) for buffer in buffers if buffer in self.taken]

    def reuses(self, since: int) -> bool:
        """Whether a live buffer has bytes of one that was freed after the first `since`."""
        return any(a.start < b.stop and b.start < a.stop for a in self.taken.values() for b in self.freed[since:])
