"""Reports a `//` or `%` whose negative operand makes it differ from Python's, once that difference has an effect.

Masked threads and steps past an end compute such values harmlessly. So beside a result that differs, the team keeps the
one that Python would give, works both through the arithmetic that follows, and compares them where they are used.
"""

import weakref
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.ir import Op
from wavesmith.ir.ops.common import Array, unsigned
from wavesmith.simulator.machine import Team

_PYTHON = {"arith.divu": ("//", np.floor_divide), "arith.remu": ("%", np.remainder)}
PASSED_ON = ("buffer.make", "wave.swap", "wave.shuffle", "wave.uniform", "wave.ballot")
"""The ops that have a handler, and only compute."""
_FLAGS = {"async.copy": 3, "lds.copy": 3, "mbarrier.arrive": 2, "mbarrier.arrive_at": 3, "print": 0}
"""The operand that masks each of these."""
_WINDOWS = {"buffer.load": 0, "buffer.store": 0, "buffer.copy": 2, "buffer.copy_first": 2}


class Doubt(NamedTuple):
    meant: Array
    op: Op
    operands: Sequence[Array]


def is_operator(op: Op) -> bool:
    """In IR that was written as text, these ops mean what the table says."""
    return op.name in _PYTHON and ".py:" in op.line


def any_negative(operands: Sequence[Array]) -> bool:
    return bool((operands[0] | operands[1]).min() < 0)


def _keep(team: Team, result: Array, doubt: Doubt) -> None:
    if id(result) not in team.doubts and result.tobytes() != doubt.meant.tobytes():
        team.doubts[id(result)] = doubt
        weakref.finalize(result, team.doubts.pop, id(result), None)


def _meant(team: Team, operands: Sequence[Any]) -> list[Any]:
    return [doubt.meant if (doubt := team.doubts.get(id(each))) else each for each in operands]


def _first(team: Team, operands: Sequence[Any]) -> Doubt | None:
    return next((team.doubts[id(each)] for each in operands if id(each) in team.doubts), None)


def divide(team: Team, op: Op, operands: Sequence[Array], result: Array) -> None:
    if (earlier := team.doubts and _first(team, operands)) or any_negative(operands):
        meant = _PYTHON[op.name][1](*_meant(team, operands))
        _keep(team, result, earlier._replace(meant=meant) if earlier else Doubt(meant, op, operands))


def pass_on(team: Team, function: Callable[..., Array], operands: Sequence[Any], result: Any) -> None:
    """`result` is what `function` gave for these operands."""
    if (doubt := _first(team, operands)) and isinstance(result, np.ndarray):
        _keep(team, result, doubt._replace(meant=function(*_meant(team, operands)).astype(result.dtype, copy=False)))


def _acting(op: Op, operands: Sequence[Array]) -> Array | bool:
    """The threads in which an op is not masked."""
    if op.name in _FLAGS:
        return operands[_FLAGS[op.name]]
    if op.name in _WINDOWS:
        window, offset = operands[_WINDOWS[op.name] :][:2]
        inside: Array = unsigned(offset) < window[:, 1:]
        return inside
    return True


def check(team: Team, op: Op, operands: Sequence[Any]) -> None:
    """These operands of an op have an effect."""
    if not _first(team, operands):
        return
    meant = _meant(team, operands)
    acting = _acting(op, operands) | _acting(op, meant)
    for value, other in zip(operands, meant, strict=True):
        if value is other:
            continue
        wrong = team.active((unsigned(value) != unsigned(other)).any(axis=1, keepdims=True) & acting)[:, 0]
        if wrong.any():
            raise _refusal(team, op, team.doubts[id(value)], int(team.threads[wrong.argmax()]))


def _refusal(team: Team, user: Op, doubt: Doubt, thread: int) -> WavesmithError:
    a, b = (team.whole(each) for each in np.broadcast_arrays(*doubt.operands))
    rows, lanes = ((a | b) < 0).nonzero()
    at = int(np.abs(rows - (thread - team.ids[0])).argmin())
    symbol, place = _PYTHON[doubt.op.name][0], (rows[at], lanes[at])
    return WavesmithError(
        f"thread {team.ids[rows[at]]} computes {a[place]} {symbol} {b[place]}, and the {user.name} at {user.line} uses "
        f"the result. `{symbol}` is for integers that are not negative: for a sign, use `>>` or "
        'operation("arith.divs"), and for unsigned bits, operation("arith.divu").',
        doubt.op.line,
    )
