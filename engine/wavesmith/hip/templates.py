"""Finds an op's HIP text, and fills it in."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from string import Formatter

from wavesmith.dtypes import BITS, PACKED
from wavesmith.errors import WavesmithError
from wavesmith.hip.spelling import type_name
from wavesmith.ir import Op, Type
from wavesmith.ir.ops.custom import HIP_FORMS
from wavesmith.ir.table import GENERIC_OPS, Form
from wavesmith.ir.template import Attribute, Slot, expand, holds
from wavesmith.targets import ARCHS


class NoHipTextError(WavesmithError):
    """An op's declaration does not say how to write it."""


class Expression(Slot):
    """C++ text of exactly one type, as a template sees it."""

    __slots__ = ("_signed",)

    def __init__(self, text: str, type: Type, signed: str = "") -> None:
        super().__init__(text, type)
        self._signed = signed

    @property
    def type(self) -> str:
        return type_name(self._type)

    @property
    def scalar(self) -> str:
        return type_name(Type(self.element))

    @property
    def words(self) -> str:
        return f"u{self.bits}" if self.bits <= 32 else f"u32x{self.bits // 32}"

    @property
    def signed(self) -> str:
        if self.lanes > 1:
            return f"ws::as<{self.element}x{self.lanes}>({self})"
        return self._signed or f"i{self.bits}({self})"

    def lane(self, index: str) -> "Expression":
        return Expression(f"{self}[{index}]", Type(self.element))

    def unpacked(self) -> "Expression":
        """With a byte for each 4-bit lane, which is how C++ can pick them."""
        if self.element not in PACKED or self.lanes == 1:
            return self
        return Expression(f"ws::unpacked({self})", Type("u8", self.lanes))


def is_compound(text: str) -> bool:
    """Whether it needs parentheses to be an operand."""
    depth = 0
    for character in text:
        depth += (character in "([{") - (character in ")]}")
        if not depth and character in " -":
            return True
    return False


def fill(text: str, operands: Sequence[Expression], result: Expression, attributes: Mapping[str, Attribute]) -> str:
    named = {name: ", ".join(map(str, each)) if isinstance(each, tuple) else each for name, each in attributes.items()}
    named |= {"lds": "lds", "operands": ", ".join(map(format, operands))}
    pieces, written = list(Formatter().parse(text)), ""
    for (before, field, _, _), after in zip(pieces, [*(piece[0] for piece in pieces[1:]), ""], strict=True):
        written += before
        if field is not None:
            value = f"{{{field}}}".format(*operands, r=result, **named)
            alone = written.endswith(("(", ", ")) and after.startswith((")", ","))
            written += f"({value})" if field[0].isdigit() and not alone and is_compound(value) else value
    return written


def mentions(form: Form, place: int) -> int:
    """How often a text evaluates an operand."""
    return len(re.findall(rf"\{{({place}|{place}\.signed|operands)\}}", form.text))


def width(type: Type) -> int:
    return BITS.get(type.element, 64)


@lru_cache(maxsize=1 << 14)
def _first(
    forms: tuple[Form, ...], types: tuple[Type, ...], attributes: tuple[tuple[str, Attribute], ...], arch: str
) -> Form | None:
    *operands, result = (Slot("", type) for type in types)
    for form in forms:
        conditions = (expand(each, operands, result, dict(attributes), count=len(operands)) for each in form.when)
        if ARCHS[arch].features.issuperset(form.needs.split()) and all(map(holds, conditions)):
            return form
    return None


def form_of(op: Op, arch: str) -> Form:
    own = op.name in GENERIC_OPS
    name = str(op.attributes["meaning"]) if own else op.name
    types = (*(each.type for each in op.operands), op.results[0].type if op.results else Type("bool"))
    if form := _first(HIP_FORMS.get(name, ()) if own else op.definition.hip, types, (*op.attributes.items(),), arch):
        return form
    if own:
        operands = ", ".join(f"{{{place}}}" for place in range(len(op.operands)))
        call = f"__builtin_{str(op.attributes['intrinsic']).replace('.', '_')}({operands})"
        advice = f'Give its custom_op a C++ expression, such as hip={{"amdgcn": "{call}"}}.'
    else:
        advice = "Add hip= to its declaration, with a C++ text for these types and attributes."
    raise NoHipTextError(f"{name} has no HIP text for {arch}. {advice}", op.line or None)
