"""Puts instructions in the shadow of MFMAs. A wave can issue several while one runs, and elsewhere each takes a turn.

These functions reorder the ops of a loop's body once it is written.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import takewhile

from wavesmith.ir import Block, Op, Value
from wavesmith.targets.matrix import MATRIX_INSTRUCTIONS
from wavesmith.tile.core.context import current, effect

VECTOR, SCALAR, MATRIX, GLOBAL_READ, LDS_READ = 2, 4, 8, 32, 256
"""Kinds of instruction, as `schedule.group` names them."""
_LOADS = ("buffer.load", "global.load")


@contextmanager
def recorded() -> Iterator[list[Op]]:
    """Gives a list that, at the end, holds the ops that were written inside."""
    block, written = current().builder.block, list[Op]()
    start = len(block.ops)
    yield written
    written += block.ops[start:]


def _is_pure(op: Op) -> bool:
    return not op.regions and not op.definition.effects


def addressing(body: Block, cluster: Sequence[Op], phase: Sequence[Op]) -> list[Op]:
    """The index arithmetic of a later phase that could be done before the cluster."""
    found, late, wanted = [], set[Value](), set(phase)
    for op in body.ops[body.ops.index(cluster[0]) :]:
        indexes = all(each.type.lanes == 1 and each.type.element[0] != "f" for each in (*op.operands, *op.results))
        if op in wanted and _is_pure(op) and indexes and late.isdisjoint(op.operands):
            found.append(op)
        else:
            late.update(op.results)
    return found


def unneeded(body: Block, cluster: Sequence[Op]) -> list[Op]:
    """The global loads that end the phase before the cluster, with their addresses, unless the cluster uses them."""
    found, needed = [], set[Value]()
    for op in reversed(body.ops[: body.ops.index(cluster[-1]) + 1]):
        free = _is_pure(op) or op.name in _LOADS
        if op in cluster or (free and not needed.isdisjoint(op.results)):
            needed.update(op.operands)
        elif free:
            found.append(op)
        elif found or op.name not in ("schedule.barrier", "schedule.priority", "barrier"):
            break
    return found[::-1]


def postpone(body: Block, phase: Sequence[Op]) -> None:
    """Moves the loads that follow a phase's last LDS write to the end of what has been written."""
    ending = list(takewhile(lambda op: _is_pure(op) or op.name == "buffer.load", reversed(phase)))[::-1]
    moved = set[Value]()
    for op in ending:
        if not _is_pure(op) or not moved.isdisjoint(op.operands):
            moved.update(op.results)
    body.ops.sort(key=lambda op: not moved.isdisjoint(op.results))


def spread(body: Block, cluster: Sequence[Op], fillers: Sequence[Op]) -> None:
    """Moves the fillers into the cluster, and has LLVM put as many after each MFMA as fit in its shadow."""
    moved, mfmas = set(fillers), [op for op in cluster if op.name.startswith("mma.")]
    ops = [op for op in body.ops if op not in moved]
    reads = sum(op.name.startswith("shared.load") for op in (*cluster, *fillers))
    # Reads come early, so that they have landed by the cluster's end.
    each = -(-2 * reads // len(mfmas))
    slots = {MATRIX: 1, LDS_READ: each, VECTOR | SCALAR | GLOBAL_READ: max(_shadow(mfmas[0]) - each, 1)}
    with recorded() as pattern:
        interleave(slots, min(len(mfmas), len(fillers)))
    end = ops.index(cluster[-1]) + 1
    body.ops[:] = [*ops[:end], *fillers, *pattern, *ops[end:]]


def _shadow(mfma: Op) -> int:
    """The 4-cycle turns that it leaves for other instructions, less one for a wait. The deepest take twice as long."""
    instruction = MATRIX_INSTRUCTIONS[mfma.name.removeprefix("mma.")]
    return instruction.m * (2 if instruction.m * instruction.k == 2048 else 1) // 4 - 2


def interleave(counts: Mapping[int, int], times: int) -> None:
    """Asks for so many instructions of each kind in turn, among those since the last `pin`."""
    for kinds, size in [*counts.items()] * times:
        if size:
            effect("schedule.group", kinds=kinds, size=size)
