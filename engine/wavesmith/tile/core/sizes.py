"""Integers that the host knows at launch. They make shapes, grids and constraints, and are numbers on the GPU too."""

import math
from typing import cast

from wavesmith.errors import WavesmithError
from wavesmith.interface.expressions import Expression
from wavesmith.interface.records import Constraint, PassedScalar
from wavesmith.ir import Type, Value
from wavesmith.spec import SpecError
from wavesmith.tile.core.context import current, program
from wavesmith.tile.core.kinds import Connective, HostOperator
from wavesmith.tile.core.values import Numeric, Operand, Val, convert, known_multiple

_TESTS = ("==", "!=", "<", "<=", ">", ">=", "and", "or")


def _on_host(symbol: str, method: str, *, reflected: bool = False) -> HostOperator:
    def operator(self: "Size", other: Operand) -> object:
        if not isinstance(other, Size | int) or (symbol in ("and", "or") and not self.is_test):
            return getattr(Numeric, method)(self, other)
        return combine(symbol, other, self) if reflected else combine(symbol, self, other)

    return cast("HostOperator", operator)


def _both_on_host(symbol: str, name: str) -> tuple[HostOperator, HostOperator]:
    return _on_host(symbol, f"__{name}__"), _on_host(symbol, f"__r{name}__", reflected=True)


class Size(Numeric[Val]):
    """An expression that the host works out in 64 bits. A kernel that uses it gets the result as a parameter."""

    def __init__(self, expression: Expression, multiple: int = 1, dtype: str = "i32") -> None:
        self.expression, self.multiple, self._dtype = expression, multiple, dtype

    @property
    def is_test(self) -> bool:
        return isinstance(self.expression, list) and self.expression[0] in _TESTS

    @property
    def value(self) -> Value:
        name = self.expression if isinstance(self.expression, str) else "derived"
        record = PassedScalar(self._dtype, self.expression)
        value = current().parameter(name, Type(self._dtype), record)
        current().multiples[value] = known_multiple(self.multiple)
        return convert(value, "bool") if self.is_test else value

    def __truediv__(self, other: Operand) -> Val:  # type: ignore[override]
        raise WavesmithError('`/` is for floats. Divide a size with // or cdiv(), or convert it with .to("f32").')

    def __neg__(self) -> "Size":  # type: ignore[override]
        return 0 - self

    __add__, __radd__ = _both_on_host("+", "add")
    __sub__, __rsub__ = _both_on_host("-", "sub")
    __mul__, __rmul__ = _both_on_host("*", "mul")
    __floordiv__, __rfloordiv__ = _both_on_host("/", "floordiv")
    __mod__, __rmod__ = _both_on_host("%", "mod")
    __and__, __or__ = cast("Connective", _on_host("and", "__and__")), cast("Connective", _on_host("or", "__or__"))
    __lt__, __le__ = _on_host("<", "__lt__"), _on_host("<=", "__le__")
    __gt__, __ge__ = _on_host(">", "__gt__"), _on_host(">=", "__ge__")
    __eq__, __ne__ = _on_host("==", "__eq__"), _on_host("!=", "__ne__")
    __hash__ = object.__hash__


Extent = Size | int

UNITS = Size("device.units")
"""The number of compute units, or SMs, of the GPU, as a `Size`."""


def expression(extent: Extent) -> Expression:
    if not isinstance(extent, Size | int):
        raise WavesmithError(f"the host needs a size or a Python integer here, not a {type(extent).__name__}.")
    return extent.expression if isinstance(extent, Size) else extent


def multiple_of(extent: Extent) -> int:
    return extent.multiple if isinstance(extent, Size) else extent


def combine(symbol: str, a: Extent, b: Extent) -> Extent:
    if isinstance(b, int) and (symbol, b) in (("+", 0), ("-", 0), ("*", 1), ("/", 1), ("cdiv", 1)):
        return a
    if isinstance(a, int) and (symbol, a) in (("+", 0), ("*", 1)):
        return b
    if isinstance(b, int) and b <= 0 and symbol in ("/", "%", "cdiv"):
        raise WavesmithError(f"a size cannot be divided by {b}.")
    multiple = 1
    if symbol == "*":
        multiple = multiple_of(a) * multiple_of(b)
    elif symbol in ("+", "-", "%", "min", "max"):
        multiple = math.gcd(multiple_of(a), multiple_of(b))
    elif symbol in ("/", "cdiv") and isinstance(b, int) and multiple_of(a) % b == 0:
        multiple = multiple_of(a) // b
    wide = symbol not in _TESTS and any(isinstance(each, Size) and each._dtype == "i64" for each in (a, b))
    return Size([symbol, expression(a), expression(b)], multiple, "i64" if wide else "i32")


def require(holds: Size | bool, says: str) -> None:
    """A constraint that the host checks before any launch. `says` is the message, such as "k must be even"."""
    if holds is False:
        raise SpecError(f"{says.rstrip('.')}.")
    if holds is not True and (record := Constraint(expression(holds), says)) not in program().constraints:
        program().constraints.append(record)
