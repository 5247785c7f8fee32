"""Turns a kernel into closures, once for a launch, and runs its control flow under masks."""

import inspect
import itertools
from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.ir import Block, Kernel, Op, Value
from wavesmith.ir.needs import needs_in, reached
from wavesmith.ir.ops.common import CONVERGES, WRITES, Array
from wavesmith.ir.ops.control import FOR, IF, LOOPS, WHILE
from wavesmith.ir.table import Typed
from wavesmith.simulator import atomics, copies, memory, printing, signs, waves
from wavesmith.simulator.coverage import Coverage
from wavesmith.simulator.machine import DTYPES, HANDLE, HANDLERS, Team, Waiting, number
from wavesmith.simulator.matrix import WGMMAS, InFlight, merge

__all__ = ["Program", "atomics", "copies", "memory", "printing", "waves"]

Step = Callable[[Team], Waiting | None]
Getter = Callable[[list[Any]], Sequence[Any]]
Region = tuple[list[tuple[Step, Op]], Getter, Callable[[int], None]]
"""The steps, what picks out the values that the region yields, and what counts its runs."""

BUILT_IN = ("for", "while", "if", "yield", "thread.id", "shared.buffer", "private.alloc")
"""The ops with neither a NumPy meaning nor a handler."""
POLLING = "a value that nothing changes"
_DIVISIONS = ("arith.divs", "arith.divu", "arith.rems", "arith.remu", "bits.divu", "bits.remu")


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

    def _never_negative(self, op: Op) -> bool:
        operands = self._getter(op.operands)
        return self._fixed.issuperset(op.operands) and not any(signs.any_negative(operands(s)) for s in self.starts)

    def _fix(self, op: Op, values: list[Any]) -> None:
        self._fixed.add(op.results[0])
        for start, value in zip(self.starts, values, strict=True):
            start[self._slots[op.results[0]]] = value

    def _steering(self, loop: Op) -> Callable[[Team, Sequence[Any]], list[bytes]]:
        """What gives the state, outside global memory, that decides whether a `while` goes on and what it writes."""
        body = loop.regions[0]
        acting = [op for op in body.walk() if op.definition.effects & WRITES]
        used = reached(needs_in(Block(ops=[loop])), [loop, *acting])
        carried = [index for index, argument in enumerate(body.arguments) if argument in used]
        spaces = {op.name.partition(".")[0] for op in used if isinstance(op, Op)}

        def state(team: Team, values: Sequence[Any]) -> list[bytes]:
            arrays = [each.data if isinstance(each := values[index], InFlight) else each for index in carried]
            arrays += [team.group.shared[1]] * ("shared" in spaces)
            arrays += [data for data, _ in team.private.values()] * ("private" in spaces)
            return [array.tobytes() for array in arrays]

        return state

    def _step(self, op: Op) -> Step | None:
        teams, operands = range(len(self.starts)), self._getter(op.operands)
        results = [self._slots[result] for result in op.results]
        if op.definition is FOR:
            arguments = [self._slots[argument] for argument in op.regions[0].arguments]
            return partial(_loop, op, operands, arguments, self._region(op.regions[0]), results)
        if op.definition is WHILE:
            arguments = [self._slots[argument] for argument in op.regions[0].arguments]
            return partial(_repeat, op, operands, arguments, self._region(op.regions[0]), results, self._steering(op))
        if op.definition is IF:
            return partial(_branch, op, operands, [self._region(region) for region in op.regions], results)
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
        elif signs.is_operator(op) and not self._never_negative(op):
            return _division_step(op, *_meaning(op), operands, results[0])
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
        if team.doubts:
            signs.pass_on(team, function, operands(values), values[result])

    return step


def _division_step(op: Op, function: Callable[..., Array], dtype: np.dtype[Any], operands: Getter, result: int) -> Step:
    def step(team: Team) -> None:
        given = operands(team.values)
        team.values[result] = function(*given).astype(dtype, copy=False)
        signs.divide(team, op, given, team.values[result])

    return step


def _machine_step(op: Op, handler: Callable[..., Any], operands: Getter, results: list[int]) -> Step:
    converges, waits = bool(op.definition.effects & CONVERGES), inspect.isgeneratorfunction(handler)
    converges &= op.name not in ("barrier", "barrier.cluster", "barrier.cluster_start")

    def step(team: Team) -> Waiting | None:
        if converges and team.mask is not None:
            team.converge(op, team.group.wave)
        if team.doubts and op.name not in signs.PASSED_ON:
            signs.check(team, op, operands(team.values))
        outcome = handler(team, op, *operands(team.values))
        if team.doubts and op.name in signs.PASSED_ON:
            signs.pass_on(team, partial(handler, team, op), operands(team.values), outcome)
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
                sources[result] = [region.ops[-1].operands[index] for region in op.regions]
            elif op.name.startswith("vec.") or op.name in ("cast.bits", "wgmma.tie"):
                sources[result] = op.operands
            if op.definition in LOOPS:
                operand, argument = LOOPS[op.definition]
                sources[result].append(op.operands[operand + index])
                sources[op.regions[0].arguments[argument + index]] = [result]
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


def _merge(team: Team, mask: Array, chosen: Any, other: Any) -> Any:
    merged = merge(mask, chosen, other)
    if team.doubts:
        signs.pass_on(team, partial(merge, mask), (chosen, other), merged)
    return merged


def _branch(op: Op, operands: Getter, regions: list[Region], results: list[int], team: Team) -> Waiting:
    [condition], mask = operands(team.values), team.mask
    if team.doubts:
        signs.check(team, op, [condition])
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
    _assign(team, results, [_merge(team, flags, *pair) for pair in pairs])


def _loop(op: Op, operands: Getter, arguments: list[int], body: Region, results: list[int], team: Team) -> Waiting:
    start, stop, step, *carried = operands(team.values)
    mask = team.mask
    if team.doubts:
        signs.check(team, op, [start, stop, step])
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
            carried = [_merge(team, going, new, old) for new, old in zip(body[1](team.values), carried, strict=True)]
        team.select(mask)
    _assign(team, results, carried)


def _repeat(
    op: Op,
    operands: Getter,
    arguments: list[int],
    body: Region,
    results: list[int],
    steering: Callable[[Team, Sequence[Any]], list[bytes]],
    team: Team,
) -> Waiting:
    """An iteration that changes nothing would only be repeated, so the team then waits until something has changed."""
    carried, mask, memory = list(operands(team.values)), team.mask, team.group.memory
    going, memory.polled = np.ones(team.size, bool) if mask is None else mask, True
    for iteration in itertools.count(1):
        signs.check(team, op, carried[:1])
        if not (going := going & carried[0][:, 0]).any():
            break
        team.select(None if going.all() else going)
        _assign(team, arguments, carried)
        before = memory.changes, steering(team, carried)
        yield from execute(team, body, iteration)
        carried = [
            new if team.mask is None else _merge(team, going, new, old)
            for new, old in zip(body[1](team.values), carried, strict=True)
        ]
        if (going & carried[0][:, 0]).any():
            if before != (memory.changes, steering(team, carried)):
                yield op, ""
            while before == (memory.changes, steering(team, carried)):
                yield op, POLLING
    team.select(mask)
    _assign(team, results, carried)


def _check_index(following: int) -> None:
    if following >= 2**31:
        raise WavesmithError(f"this loop's index overflows: its next value, {following:,}, is not an i32.")
