"""Turns a kernel into closures, once for a launch, and runs its control flow under masks."""

import inspect
from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.ir import Block, Kernel, Op, Value
from wavesmith.ir.ops.common import CONVERGES, Array
from wavesmith.ir.ops.control import FOR, IF
from wavesmith.ir.table import Typed
from wavesmith.simulator import copies, memory, printing, waves
from wavesmith.simulator.coverage import Coverage
from wavesmith.simulator.machine import DTYPES, HANDLE, HANDLERS, Team, Waiting, number
from wavesmith.simulator.matrix import WGMMAS, merge

__all__ = ["Program", "copies", "memory", "printing", "waves"]

Step = Callable[[Team], Waiting | None]
Getter = Callable[[list[Any]], Sequence[Any]]
Region = tuple[list[tuple[Step, Op]], Getter, Callable[[int], None]]
"""The steps, what picks out the values that the region yields, and what counts its runs."""

BUILT_IN = ("for", "if", "yield", "thread.id", "shared.buffer", "private.alloc")
"""The ops with neither a NumPy meaning nor a handler."""
_DIVISIONS = ("arith.divs", "arith.divu", "arith.rems", "arith.remu")


class Program:
    def __init__(self, kernel: Kernel, coverage: Coverage) -> None:
        self._coverage = coverage
        values = [*kernel.body.arguments, *kernel.numbering()]
        self._slots = {value: slot for slot, value in enumerate(values)}
        self.size = kernel.attributes["threads"] // kernel.attributes["teams"]
        self.starts: list[list[Any]] = [[None] * len(values) for _ in range(kernel.attributes["teams"])]
        """For each team, the values that depend on the thread's index at most. They are computed once."""
        self.buffers = [(0, 1)]
        """The offset and size of each shared buffer. None is numbered 0, so that zeros never pass for a handle."""
        self._fixed: set[Value] = set()
        self._writers = _register_writers(kernel.body)
        self._timed = {writer for writers in self._writers.values() for writer in writers}
        self.body = self._region(kernel.body)

    def _getter(self, values: Sequence[Value]) -> Getter:
        slots = [self._slots[value] for value in values]
        if len(slots) > 1:
            return itemgetter(*slots)
        return itemgetter(slice(slots[0], slots[0] + 1) if slots else slice(0))

    def _region(self, block: Block) -> Region:
        steps: list[tuple[Step, Op]] = []
        note = partial(self._coverage.note, block)
        for op in block.ops:
            if op.name == "yield":
                return steps, self._getter(op.operands), note
            if op.name in _DIVISIONS and not self._never_zero(op.operands[1]):
                steps.append((partial(_check_divisor, self._slots[op.operands[1]]), op))
            if step := self._step(op):
                steps.append((step, op))
            if op in self._timed:
                steps.append((partial(_note_write, op), op))
        return steps, self._getter(()), note

    def _never_zero(self, value: Value) -> bool:
        return value in self._fixed and all(start[self._slots[value]].all() for start in self.starts)

    def _fix(self, op: Op, values: list[Any]) -> None:
        self._fixed.add(op.results[0])
        for start, value in zip(self.starts, values, strict=True):
            start[self._slots[op.results[0]]] = value

    def _step(self, op: Op) -> Step | None:
        teams, operands = range(len(self.starts)), self._getter(op.operands)
        results = [self._slots[result] for result in op.results]
        if op.definition is FOR:
            arguments = [self._slots[argument] for argument in op.regions[0].arguments]
            return partial(_loop, operands, arguments, self._region(op.regions[0]), results)
        if op.definition is IF:
            return partial(_branch, operands, [self._region(region) for region in op.regions], results)
        if op.name == "thread.id":
            self._fix(op, [np.arange(self.size, dtype=np.int32)[:, None] + team * self.size for team in teams])
        elif op.name == "shared.buffer":
            self._fix(op, [np.array([[len(self.buffers)]])] * len(teams))
            self.buffers.append((number(op, "offset"), number(op, "size")))
        elif op.name == "private.alloc":
            self._fix(op, [np.array([[results[0] << 32 | number(op, "size")]])] * len(teams))
        elif not op.definition.numpy:
            handler = partial(HANDLERS[op.name], writers=self._writers[op]) if op.name in WGMMAS else HANDLERS[op.name]
            return _machine_step(op, handler, operands, results)
        elif self._fixed.issuperset(op.operands):
            function, dtype = _meaning(op)
            self._fix(op, [function(*operands(start)).astype(dtype, copy=False) for start in self.starts])
        else:
            return _pure_step(*_meaning(op), operands, results[0])
        return None


def _meaning(op: Op) -> tuple[Callable[..., Array], np.dtype[Any]]:
    meaning, dtype = op.definition.numpy, DTYPES.get(op.results[0].type.element, HANDLE)
    assert meaning
    function = partial(meaning.function, dtype) if isinstance(meaning, Typed) else meaning
    return partial(function, **op.attributes) if op.attributes else function, dtype


def _pure_step(function: Callable[..., Array], dtype: np.dtype[Any], operands: Getter, result: int) -> Step:
    """Masked threads compute too: nothing ever uses what they get."""

    def step(team: Team) -> None:
        values = team.values
        values[result] = function(*operands(values)).astype(dtype, copy=False)

    return step


def _machine_step(op: Op, handler: Callable[..., Any], operands: Getter, results: list[int]) -> Step:
    converges, waits = bool(op.definition.effects & CONVERGES), inspect.isgeneratorfunction(handler)
    converges &= op.name != "barrier"

    def step(team: Team) -> Waiting | None:
        if converges and team.mask is not None:
            team.converge(op, team.group.wave)
        outcome = handler(team, op, *operands(team.values))
        if results:
            team.values[results[0]] = outcome
        return outcome if waits else None

    return step


def _check_divisor(slot: int, team: Team) -> None:
    if not (nonzero := team.active(team.values[slot]).all(axis=1)).all():
        raise WavesmithError(f"thread {team.threads[nonzero.argmin()]} divides an integer by zero.")


def _note_write(op: Op, team: Team) -> None:
    team.fences_before[op] = team.fences


def _register_writers(body: Block) -> dict[Op, list[Op]]:
    """For each wgmma, the ops that compute its register operands. Ops that only rename registers are seen through."""
    wgmmas = [op for op in body.walk() if op.name in WGMMAS]
    sources: dict[Value, list[Value]] = {}
    for op in body.walk() if wgmmas else ():
        for index, result in enumerate(op.results):
            if op.regions:
                sources[result] = [region.ops[-1].operands[index] for region in op.regions] + op.operands[3:][index:][
                    :1
                ]
            elif op.name.startswith("vec.") or op.name in ("cast.bits", "wgmma.tie"):
                sources[result] = op.operands
            if op.definition is FOR:
                sources[op.regions[0].arguments[1 + index]] = [result]
    writers = {}
    for op in wgmmas:
        work = [operand for operand in op.operands if operand.type.lanes > 1]
        reached: dict[Value, None] = {}
        while work:
            if (value := work.pop()) not in reached:
                reached[value] = None
                work += sources.get(value, ())
        ends = [value.op for value in reached if value not in sources]
        writers[op] = [end for end in ends if end and end.name not in WGMMAS]
    return writers


def execute(team: Team, region: Region, iteration: int = 1) -> Waiting:
    region[2](iteration)
    try:
        for step, op in region[0]:  # noqa: B007  (the handler below uses op)
            if waiting := step(team):
                yield from waiting
    except WavesmithError as error:
        error.where = error.where or op.line or None
        raise


def _assign(team: Team, slots: Sequence[int], values: Sequence[Any]) -> None:
    for slot, value in zip(slots, values, strict=True):
        team.values[slot] = value


def _branch(operands: Getter, regions: list[Region], results: list[int], team: Team) -> Waiting:
    [condition], mask = operands(team.values), team.mask
    if (taken := team.common(condition)) is not None:
        yield from execute(team, regions[not taken])
        _assign(team, results, regions[not taken][1](team.values))
        return
    flags = condition[:, 0]
    for region, chosen in zip(regions, (flags, ~flags), strict=True):
        if region[0]:
            team.select(chosen if mask is None else chosen & mask)
            yield from execute(team, region)
    team.select(mask)
    pairs = zip(*(region[1](team.values) for region in regions), strict=True)
    _assign(team, results, [merge(flags, *pair) for pair in pairs])


def _loop(operands: Getter, arguments: list[int], body: Region, results: list[int], team: Team) -> Waiting:
    start, stop, step, *carried = operands(team.values)
    mask = team.mask
    first, last, stride = (team.common(bound) for bound in (start, stop, step))
    if (least := team.active(step).min() if stride is None else stride) <= 0:
        raise WavesmithError(f"a loop's step must be positive, not {least}.")
    if first is not None and last is not None and stride is not None:
        for iteration, count in enumerate(range(first, last, stride), 1):
            _check_index(count + stride)
            _assign(team, arguments, [np.array([[count]], np.int32), *carried])
            yield from execute(team, body, iteration)
            carried = list(body[1](team.values))
    else:
        index, going = start.astype(np.int64), np.ones(team.size, bool) if mask is None else mask
        iteration = 0
        while (going := going & (index < stop)[:, 0]).any():
            iteration += 1
            team.select(None if going.all() else going)
            _assign(team, arguments, [index.astype(np.int32), *carried])
            index = index + step
            _check_index(team.active(index).max())
            yield from execute(team, body, iteration)
            carried = [merge(going, new, old) for new, old in zip(body[1](team.values), carried, strict=True)]
        team.select(mask)
    _assign(team, results, carried)


def _check_index(following: int) -> None:
    if following >= 2**31:
        raise WavesmithError(f"this loop's index overflows: its next value, {following:,}, is not an i32.")
