"""The integer expressions of a manifest: a number, a name, or `[operator, left, right]`."""

import ast
import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, TypeAlias

from wavesmith.errors import WavesmithError, suggest

Expression: TypeAlias = int | str | Sequence["Expression"]

MAX_DEPTH = 48
INT64 = range(-(2**63), 2**63)
UNITS = "device.units"

OPERATORS: dict[Any, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
    "cdiv": lambda a, b: -(-a // b),
    "min": min,
    "max": max,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "and": lambda a, b: bool(a and b),
    "or": lambda a, b: bool(a or b),
}
_CALLS = ("cdiv", "min", "max")
_SYNTAX: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "/", ast.Mod: "%"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.And: "and", ast.Or: "or"},
}


class ArgumentError(WavesmithError):
    """The arguments of a call do not fit the kernel. Nothing was launched."""


def evaluate(expression: Expression, values: Mapping[str, int]) -> int:
    if isinstance(expression, str):
        return values[expression]
    if isinstance(expression, int):
        return expression
    name, left, right = expression
    a = evaluate(left, values)
    # The left side may be what guards the right against dividing by zero.
    if name == ("or" if a else "and"):
        return int(bool(a))
    try:
        result = int(OPERATORS[name](a, evaluate(right, values)))
    except ZeroDivisionError:
        raise ArgumentError(f"the kernel's index arithmetic divides by zero{given_values(right, values)}.") from None
    if result not in INT64:
        raise ArgumentError(f"the kernel's index arithmetic does not fit in 64 bits{given_values(expression, values)}.")
    return result


class Shared(tuple[Any, ...]):
    """A checked expression that is a part of several others, with what would otherwise take a walk to learn."""

    names: list[str]
    depth: int
    nodes: int


def check(
    expression: Any, names: Collection[str] | None = None, shared: Mapping[str, Shared] | None = None, depth: int = 0
) -> Expression:
    """Returns `expression` once it is known to be well formed, and to use only `names` if they are given.

    Each name that is in `shared` is replaced by what it stands for.
    """
    if shared and isinstance(expression, str):
        expression = shared.get(expression, expression)
    if depth + (expression.depth if isinstance(expression, Shared) else 0) > MAX_DEPTH:
        raise WavesmithError(f"an expression is nested more than {MAX_DEPTH} deep.")
    if isinstance(expression, str | Shared):
        for name in () if names is None else names_in(expression):
            if name not in (names or ()):
                raise WavesmithError(f"there is no size or stride '{name}'.{suggest(name, names or ())}")
        return expression
    if type(expression) is int and expression in INT64:
        return expression
    match expression:
        case [str() as name, left, right] if name in OPERATORS:
            return name, check(left, names, shared, depth + 1), check(right, names, shared, depth + 1)
    raise WavesmithError(f"{expression!r:.80} is not an expression.")


def names_in(expression: Expression) -> list[str]:
    if isinstance(expression, int | str):
        return [expression] if isinstance(expression, str) else []
    if isinstance(expression, Shared):
        return expression.names
    return list(dict.fromkeys(names_in(expression[1]) + names_in(expression[2])))


def given_values(expression: Expression, values: Mapping[str, int]) -> str:
    """For a message, in the place of the expression itself: ` (m is 3, k is 9)`."""
    known = [f"{name} is {values[name]:,}" for name in names_in(expression) if name in values]
    return f" ({', '.join(known)})" if known else ""


def show(expression: Expression, nested: bool = False) -> str:
    if isinstance(expression, int | str):
        return str(expression)
    name, left, right = expression
    if name in _CALLS:
        return f"{name}({show(left)}, {show(right)})"
    text = f"{show(left, True)} {name} {show(right, True)}"
    return f"({text})" if nested else text


def parse(text: str) -> Expression:
    """Reads Python's notation, such as `m <= 32 and cdiv(n, 128) < device.units`. Nothing in it is run."""
    if len(text) > 400:
        raise WavesmithError("an expression is longer than 400 characters.")
    try:
        return _convert(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError):
        raise WavesmithError(f"{text!r} is not an expression.") from None


def _convert(node: ast.expr) -> Expression:
    match node:
        case ast.Constant(value=int(value)):
            return int(value)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return ["-", 0, _convert(operand)]
        case ast.Name() | ast.Attribute(value=ast.Name()):
            return ast.unparse(node)
        case ast.Call(func=ast.Name(id=name), args=[left, right], keywords=[]) if name in _CALLS:
            return [name, _convert(left), _convert(right)]
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _SYNTAX:
            return [_SYNTAX[type(op)], _convert(left), _convert(right)]
        case ast.Compare(left=left, ops=[op, *ops], comparators=[right, *rest]) if type(op) in _SYNTAX:
            first: Expression = [_SYNTAX[type(op)], _convert(left), _convert(right)]
            return ["and", first, _convert(ast.Compare(right, ops, rest))] if ops else first
        case ast.BoolOp(op=op, values=[left, *rest]):
            return [_SYNTAX[type(op)], _convert(left), _convert(ast.BoolOp(op, rest) if rest[1:] else rest[0])]
    raise WavesmithError(f"'{ast.unparse(node)}' cannot be used. Use integers, sizes, and {' '.join(OPERATORS)}.")


def preference(value: Any) -> dict[str, Any]:
    """The manifest's `prefer` field, from the YAML's: a rank, or a mapping of `rank`, `when` and `default`."""
    fields, keys = value if isinstance(value, Mapping) else {"rank": value}, ("rank", "when", "default")
    for key in fields:
        if key not in keys:
            raise WavesmithError(f"prefer has no key '{key}'.{suggest(str(key), keys)}")
    rank, when, default = (
        fields.get("rank", int("when" in fields)),
        fields.get("when", "1"),
        fields.get("default", False),
    )
    if type(rank) is not int or abs(rank) > 1000:
        raise WavesmithError(f"prefer's rank is {rank!r}, and must be an integer from -1000 to 1000.")
    if not isinstance(when, str):
        raise WavesmithError(f"prefer's when is {when!r}, and must be a condition such as 'm <= 32'.")
    if not isinstance(default, bool):
        raise WavesmithError(f"prefer's default is {default!r}, and must be true or false.")
    return {"rank": rank, "when": parse(when), "default": default}
