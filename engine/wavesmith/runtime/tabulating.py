"""Orders estimates for a run of calls at once, on NumPy arrays."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from wavesmith.interface.expressions import INT64, OPERATORS, Expression
from wavesmith.runtime.binding import Values

Estimates = Callable[[Callable[[Expression, Values], Any], Sequence[Any]], list[Callable[[], Any]]]
"""Takes a way to evaluate, and a call's numbers."""

_ON_ARRAYS = OPERATORS | {"min": np.minimum, "max": np.maximum, "and": np.logical_and, "or": np.logical_or}


def tabulate(estimates: Estimates, run: range, rest: Sequence[int]) -> Any:
    """A row for each first number in `run`. None where an estimate may overflow or divides by zero."""
    firsts = np.arange(run.start, run.stop, dtype=np.int64)
    try:
        columns = [estimate() for estimate in estimates(_Arrays().evaluate, (firsts, *rest))]
    except ArithmeticError:
        return None
    times = np.stack(np.broadcast_arrays(firsts, *columns)[1:], axis=1)
    return np.lexsort((times, times == 0)).astype(np.min_scalar_type(len(columns)))


class _Arrays:
    """Evaluates expressions whose names may stand for arrays, and works out each of their common parts once."""

    def __init__(self) -> None:
        self._made: dict[object, tuple[Any, int]] = {}

    def evaluate(self, expression: Expression, values: Values) -> Any:
        known: dict[int, tuple[Any, int]] = {}

        def visit(node: Any) -> tuple[Any, int]:
            if isinstance(node, int | str):
                return _bounded(values[node] if isinstance(node, str) else node)
            if id(node) not in known:
                known[id(node)] = self._apply(node[0], visit(node[1]), visit(node[2]))
            return known[id(node)]

        return visit(expression)[0]

    def _apply(self, name: str, *operands: tuple[Any, int]) -> tuple[Any, int]:
        (a, a_most), (b, b_most) = operands
        key = (name, *[each if type(each) is int else (id(each),) for each in (a, b)])
        if key not in self._made:
            if (a_most * b_most if name == "*" else a_most + b_most) >= INT64.stop:
                raise OverflowError
            if type(a) is type(b) is int:
                result: Any = int(OPERATORS[name](a, b))
            else:
                with np.errstate(divide="raise"):
                    result = np.asarray(_ON_ARRAYS[name](a, b), np.int64)
            self._made[key] = _bounded(result)
        return self._made[key]


def _bounded(value: Any) -> tuple[Any, int]:
    """With its largest magnitude."""
    return value, abs(value) if type(value) is int else int(np.abs(value).max())
