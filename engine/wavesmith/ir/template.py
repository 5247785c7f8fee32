"""The placeholders of op templates and conditions, which are `str.format` strings.

`{0}`, `{1}`, ... name the operands and `{r}` the result; `{r}.x` is a temporary. Each has the properties of `Slot`.
`{name}` is an attribute, `{llvm.name}` a field of the flavor's dialect, and `{lds}` the kernel's shared memory.
In a condition, `{count}` is the number of operands.

An op's HIP text is a C++ expression for its result, or else statements, which declare `{r}` if it has one. There
`type`, `scalar` and `words` are C++ types, in which integers are unsigned. `{0.signed}` is an integer read as signed,
`{operands}` lists them all, and `ws::name` is one of `wavesmith/hip/helpers.py`.
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from wavesmith.dtypes import BITS
from wavesmith.ir.types import LLVM_ELEMENTS, Type

Attribute = int | str | tuple[int, ...]

_ORDERINGS: dict[str, Callable[[int, int], bool]] = {"<": operator.lt, "<=": operator.le}


def llvm_type(type: Type) -> str:
    element = LLVM_ELEMENTS[type.element]
    return element if type.lanes == 1 else f"<{type.lanes} x {element}>"


class Slot:
    """An operand or a result, as a template sees it."""

    __slots__ = ("_name", "_type")

    def __init__(self, name: str, type: Type) -> None:
        self._name, self._type = name, type

    def __format__(self, _: str) -> str:
        return self._name

    @property
    def type(self) -> str:
        """Its LLVM type."""
        return llvm_type(self._type)

    @property
    def arg(self) -> str:
        """Its LLVM type and name."""
        return f"{llvm_type(self._type)} {self._name}"

    @property
    def scalar(self) -> str:
        """The LLVM type of one element."""
        return LLVM_ELEMENTS[self._type.element]

    @property
    def element(self) -> str:
        """The IR's name for its element type."""
        return self._type.element

    @property
    def lanes(self) -> int:
        return self._type.lanes

    @property
    def bits(self) -> int:
        return self._type.bits

    @property
    def bytes(self) -> int:
        return self._type.bytes

    @property
    def words(self) -> str:
        """The integer type that moves it: LLVM repacks narrow elements that it loads under their own type."""
        bits = self._type.bits
        return f"i{bits}" if bits <= 32 else f"<{bits // 32} x i32>"

    @property
    def lowest(self) -> int:
        """The least integer that can spell one element's bits."""
        width = BITS[self.element]
        return 0 if width == 1 else -(1 << (width - 1))

    @property
    def highest(self) -> int:
        return min(1 << BITS[self.element], 1 << 63) - 1


class _Integers:
    """A list attribute, which expands to a constant vector of i32."""

    def __init__(self, values: tuple[int, ...]) -> None:
        self._values, self.count, self.highest = values, len(values), max(values, default=0)

    def __format__(self, _: str) -> str:
        return f"<{self.count} x i32> <{', '.join(f'i32 {value}' for value in self._values)}>"


def expand(
    template: str, operands: Sequence[Slot], result: Slot, attributes: Mapping[str, Attribute], **more: Any
) -> str:
    named = {name: _Integers(value) if isinstance(value, tuple) else value for name, value in attributes.items()}
    return template.format(*operands, r=result, **named, **more)


def holds(condition: str) -> bool:
    """Decides an expanded condition: `a == b` and `a != b` on words, `a < b` and `a <= b` on integers."""
    left, relation, right = condition.split()
    if relation in _ORDERINGS:
        return _ORDERINGS[relation](int(left), int(right))
    return (left == right) == (relation == "==")
