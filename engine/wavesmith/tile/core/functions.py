"""Functions of numbers. Each takes sizes, values and tiles alike."""

import math
from collections.abc import Callable
from typing import Protocol

from wavesmith.ir import Value
from wavesmith.tile.core.context import emit
from wavesmith.tile.core.kinds import Binary, Clamp, Fused, Kind, Signature, Where
from wavesmith.tile.core.sizes import Size, combine
from wavesmith.tile.core.values import (
    Condition,
    Index,
    Numeric,
    Operand,
    apply,
    binary,
    broadcast,
    operation,
    present,
    unify,
)

LOG2_E = math.log2(math.e)
"""log₂ e. Fold it into a scale, to use `exp2` in place of `exp`."""


def _extreme(name: str, python: Callable[..., float], a: Operand, b: Operand) -> Operand:
    if not isinstance(a, Numeric) and not isinstance(b, Numeric):
        return python(a, b)
    if isinstance(a, Size | int) and isinstance(b, Size | int):
        return combine(name, a, b)
    return binary(f"{name}s", f"{name}f", a, b)


@Signature[Binary]()
def minimum(a: Operand, b: Operand) -> Operand:
    """The smaller; a NaN loses to a number."""
    return _extreme("min", min, a, b)


@Signature[Binary]()
def maximum(a: Operand, b: Operand) -> Operand:
    """The larger; a NaN loses to a number."""
    return _extreme("max", max, a, b)


@Signature[Clamp]()
def clamp(x: Operand, low: Operand, high: Operand) -> Operand:
    """x, brought into the range from `low` to `high`."""
    return minimum(maximum(x, low), high)


@Signature[Binary]()
def cdiv(a: Index, b: Index) -> Index:
    """a / b rounded up, for integers that are not negative."""
    if isinstance(a, Size | int) and isinstance(b, Size | int) and (isinstance(a, Size) or isinstance(b, Size)):
        return combine("cdiv", a, b)
    return (a + (b - 1)) // b


@Signature[Where]()
def where(condition: Operand, a: Operand, b: Operand) -> Operand:
    """`a` where the condition holds, and `b` elsewhere."""

    def select(flag: Value, *choices: Value | float) -> Value:
        lanes = max(value.type.lanes for value in (flag, *choices) if isinstance(value, Value))
        return emit("arith.select", *(broadcast(value, lanes) for value in (flag, *unify(*choices))))

    if isinstance(condition, int):
        return present(a if condition else b)
    return apply(select, condition, a, b)


def both(*conditions: Condition) -> Condition:
    """Whether all hold. Those that Python already knows cost nothing."""
    result: Condition = True
    for condition in conditions:
        if condition is False:
            return False
        if condition is not True:
            result = condition if result is True else result & condition
    return result


@Signature[Fused]()
def fma(a: Operand, b: Operand, c: Operand) -> Operand:
    """a × b + c, rounded once. Nothing is fused unless it is written so."""
    return operation("arith.fma", a, b, c)


def sqrt(x: Kind) -> Kind:
    """The square root, correctly rounded."""
    return operation("arith.sqrt", x)


def rint(x: Kind) -> Kind:
    """The nearest whole number, with ties to even."""
    return operation("arith.round", x)


def exp2(x: Kind) -> Kind:
    """2 to the x, in one instruction."""
    return operation("approx.exp2", x)


def log2(x: Kind) -> Kind:
    """The logarithm to base 2, in one instruction."""
    return operation("approx.log2", x)


def rcp(x: Kind) -> Kind:
    """1 / x, in one instruction. `/` is correctly rounded, and takes about ten."""
    return operation("approx.rcp", x)


def rsqrt(x: Kind) -> Kind:
    """1 / √x, in one instruction."""
    return operation("approx.rsqrt", x)


def exp(x: Kind) -> Kind:
    """e to the x."""
    return exp2(x * LOG2_E)


def log(x: Kind) -> Kind:
    """The natural logarithm."""
    return log2(x) * (1 / LOG2_E)


def relu(x: Kind) -> Kind:
    """max(x, 0)."""
    if x.dtype != "f32":
        return maximum(x, 0)
    # As an integer maximum: a float one costs AMD a second instruction, to quiet a signalling NaN.
    return maximum(x.bits("i32"), 0).bits("f32")


def sigmoid(x: Kind) -> Kind:
    """1 / (1 + e to the -x)."""
    return rcp(exp2(x * -LOG2_E) + 1.0)


def tanh(x: Kind) -> Kind:
    """The hyperbolic tangent, to about 2⁻¹⁸ of its value."""
    # Near 0 the exponential form cancels, and two terms of the series do better.
    return where(abs(x) < 1 / 16, fma(x * x, x * (-1 / 3), x), fma(rcp(exp2(x * (2 * LOG2_E)) + 1.0), -2.0, 1.0))


def silu(x: Kind) -> Kind:
    """x × sigmoid(x)."""
    return x * sigmoid(x)


def gelu(x: Kind) -> Kind:
    """The tanh form of GELU, as x × sigmoid(2 √(2/π) (x + 0.044715 x³))."""
    scale = -2 * math.sqrt(2 / math.pi) * LOG2_E
    return x * rcp(exp2(x * fma(x * x, 0.044715 * scale, scale)) + 1.0)


class Activation(Protocol):
    def __call__(self, x: Kind, /) -> Kind: ...


ACTIVATIONS: dict[str, Activation] = {"none": lambda x: x, "relu": relu, "gelu": gelu, "silu": silu}
"""The activation functions by name: none, relu, gelu and silu."""
