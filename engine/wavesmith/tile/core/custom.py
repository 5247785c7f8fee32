"""Ops that a project declares for itself."""

import os
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from wavesmith.errors import WavesmithError, suggest
from wavesmith.ir import Type, Value
from wavesmith.ir.ops.custom import HIP_FORMS, MAX_OPERANDS, MEANINGS
from wavesmith.ir.printer import escape
from wavesmith.ir.table import Form, lookup
from wavesmith.ir.types import parse_type
from wavesmith.targets import FEATURES
from wavesmith.tile.core.context import emit, target
from wavesmith.tile.core.kinds import Elementwise
from wavesmith.tile.core.lanes import assemble, chunks, lanes_of
from wavesmith.tile.core.values import Numeric, Operand, Val, apply, broadcast, literal

_CALL = re.compile(r"llvm\.([\w.]+)(?:\((.*)\))?", re.DOTALL)
_ASM = re.compile(r'asm "([^"]*)", *"([^"]*)"')


def _form(needs: str, template: str, count: int) -> tuple[str, dict[str, str]]:
    """The generic op that writes it, and that op's attributes."""
    slots = [f"{{{index}}}" for index in range(count)]
    if call := _CALL.fullmatch(template):
        pieces = re.split(r"(\{\d\})", ", ".join(slots) if call[2] is None else call[2])
        if pieces[1::2] != slots:
            raise WavesmithError(f"{template!r} must name each operand once, in order: {', '.join(slots)}.")
        kind, attributes = "call", {"intrinsic": call[1], **{f"gap{at}": gap for at, gap in enumerate(pieces[::2])}}
    elif asm := _ASM.fullmatch(template):
        if "nvptx" not in needs.split():
            raise WavesmithError("inline assembly is for PTX, so its features must include nvptx. Use an intrinsic.")
        kind, attributes = "asm", {"text": escape(asm[1]), "constraints": escape(asm[2])}
    else:
        raise WavesmithError(
            f'a form is llvm.NAME, llvm.NAME({{0}}, {{1}}, i1 false) or asm "TEXT", "CONSTRAINTS", not {template!r}.'
        )
    definition = lookup(f"custom.{kind}{count}")
    for name, text in attributes.items():
        if not (domain := definition.attributes[name]).admits(text):
            raise WavesmithError(f"{text!r}, in {template!r}, must be {domain}.")
    return definition.name, attributes


def _hip_form(needs: str, text: str, count: int, result: Type) -> Form:
    """Only an operand's number in braces is a placeholder. The cast gives the result the type that was declared."""
    pieces = re.split(r"(\{\d+\})", text)
    if not (text.strip() and text.isprintable()) or any(int(slot[1:-1]) >= count for slot in pieces[1::2]):
        raise WavesmithError(f"a HIP text is a C++ expression of {{0}} to {{{count - 1}}} on one line, not {text!r}.")
    pieces[::2] = [piece.replace("{", "{{").replace("}", "}}") for piece in pieces[::2]]
    return Form(("{r.type}(%s)" if result.lanes == 1 else "__builtin_bit_cast({r.type}, %s)") % "".join(pieces), needs)


def _number_type(name: str) -> Type:
    if not (type := parse_type(name)).bits:
        raise WavesmithError(f"an op takes and gives numbers, not {type}.")
    return type


@dataclass(frozen=True, eq=False)
class CustomOp:
    name: str
    operands: Sequence[Type]
    result: Type
    forms: Mapping[str, tuple[str, dict[str, str]]]
    fallback: Callable[..., Val] | None
    rivals: Mapping[str, "CustomOp"] = field(repr=False)
    """The latest op of each name in its module."""

    def __call__(self, *operands: Operand) -> Operand:
        if self.rivals[self.name] is not self:
            raise WavesmithError(f"{self.name} is declared twice, and the simulator knows an op by its name.")
        if len(operands) != len(self.operands):
            raise WavesmithError(f"{self.name} takes {len(self.operands)} operands, not {len(operands)}.")
        return apply(self._in_pieces, *operands)

    def _in_pieces(self, *given: Value | float) -> Value:
        """Once for each piece of operands that are some times longer than the declared ones."""
        values = [
            each if isinstance(each, Value) else literal(each, *type)
            for each, type in zip(given, self.operands, strict=True)
        ]
        times = max(1, *(value.type.lanes // type.lanes for value, type in zip(values, self.operands, strict=True)))
        columns = []
        for index, (value, type) in enumerate(zip(values, self.operands, strict=True)):
            whole = broadcast(value, type.lanes)
            if whole.type not in (type, Type(type.element, type.lanes * times)):
                raise WavesmithError(f"operand {index} of {self.name} must be {type}, not {value.type}.")
            columns.append([whole] * times if whole.type == type else chunks(lanes_of(whole), type.lanes))
        return assemble(lanes_of(*map(self._once, zip(*columns, strict=True))))

    def _once(self, values: Sequence[Value]) -> Value:
        arch = target()
        for needs, (op, attributes) in self.forms.items():
            if arch.features.issuperset(needs.split()):
                return emit(op, *values, type=self.result, meaning=self.name, lanes=self.result.lanes, **attributes)
        if not self.fallback:
            raise WavesmithError(
                f"{self.name} has no form for {arch.name}, only for {', '.join(map(repr, self.forms))}. "
                "Give it one, or a fallback, or leave this cell out in the Spec's unsupported()."
            )
        result = self.fallback(*map(Val, values))
        if not isinstance(result, Numeric) or result.value.type != self.result:
            found = result.value.type if isinstance(result, Numeric) else f"a {type(result).__name__}"
            raise WavesmithError(f"the fallback of {self.name} must give {self.result}, not {found}.")
        return result.value


def custom_op(
    name: str,
    operands: Sequence[str],
    result: str,
    *,
    llvm: Mapping[str, str],
    numpy: Callable[..., Any],
    fallback: Callable[..., Val] | None = None,
    hip: Mapping[str, str] | None = None,
) -> Elementwise:
    """Declares a pure function of one thread's values, at the top level of a module. Kernels call the result.

    `llvm` gives an intrinsic or inline PTX for each set of features, and the first that the arch has is used.
    With none, `fallback` is traced in its place. `numpy` is its meaning, on arrays of shape (threads, lanes).
    `hip` gives a C++ expression for each set of features, which only `scons hip` and its gate need.
    """
    caller = sys._getframe(1)
    try:
        if not (name.isascii() and name.isidentifier()):
            raise WavesmithError(f"an op's name is an ASCII identifier, not {name!r}.")
        if isinstance(operands, str) or not 1 <= len(operands) <= MAX_OPERANDS:
            raise WavesmithError(f"an op's operands are a list of 1 to {MAX_OPERANDS} types.")
        if not isinstance(llvm, Mapping) or not all(isinstance(each, str) for pair in llvm.items() for each in pair):
            raise WavesmithError('`llvm` maps features to forms, as {"amdgcn": "llvm.amdgcn.fmed3"} does.')
        hip = {} if hip is None else hip
        if not isinstance(hip, Mapping) or not all(isinstance(each, str) for pair in hip.items() for each in pair):
            raise WavesmithError('`hip` maps features to C++, as {"amdgcn": "__builtin_amdgcn_fractf({0})"} does.')
        if not callable(numpy):
            raise WavesmithError("`numpy` is a function of one array for each operand.")
        for feature in (feature for needs in (*llvm, *hip) for feature in needs.split() if feature not in FEATURES):
            raise WavesmithError(f"there is no feature '{feature}'.{suggest(feature, FEATURES)}")
        *types, returned = map(_number_type, (*operands, result))
        forms = {needs: _form(needs, template, len(types)) for needs, template in llvm.items()}
        texts = tuple(_hip_form(needs, text, len(types), returned) for needs, text in hip.items())
    except WavesmithError as error:
        raise WavesmithError(error.cause, f"{os.path.relpath(caller.f_code.co_filename)}:{caller.f_lineno}") from None
    name = f"{caller.f_globals['__name__']}.{name}"
    rivals = caller.f_globals.setdefault("__custom_ops__", {})
    rivals[name] = declared = CustomOp(name, types, returned, forms, fallback, rivals)
    MEANINGS[name], HIP_FORMS[name] = numpy, texts
    return cast("Elementwise", declared)
