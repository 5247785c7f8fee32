"""How an op is declared, and what it means for a use of it to be well formed.

Apart from its NumPy meaning, a declaration is plain data, so that the native engine's tables can be made from it.
"""

import enum
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from wavesmith.errors import WavesmithError, suggest
from wavesmith.ir.template import Attribute, Slot, expand, holds
from wavesmith.ir.types import MAX_LANES, Type
from wavesmith.targets import ARCHS


class Effects(enum.Flag):
    PURE = 0
    READS = enum.auto()
    WRITES = enum.auto()
    ALLOCATES = enum.auto()
    CONVERGES = enum.auto()
    """Every lane of a wave must take part."""
    ORDERS = enum.auto()
    """Waits, signals or steers the scheduler."""


@dataclass(frozen=True)
class Pattern:
    """The types that an operand or result may have. `element_of` and `lanes_of` tie it to an earlier operand."""

    elements: tuple[str, ...] = ()
    lanes: tuple[int, ...] = ()
    """Empty allows any length."""
    element_of: int = -1
    lanes_of: int = -1

    def narrowed(self, operands: Sequence[Type]) -> "Pattern":
        return Pattern(
            self.elements if self.element_of < 0 else (operands[self.element_of].element,),
            self.lanes if self.lanes_of < 0 else (operands[self.lanes_of].lanes,),
        )

    def admits(self, type: Type) -> bool:
        return type.element in self.elements and (not self.lanes or type.lanes in self.lanes)

    def __str__(self) -> str:
        if self.element_of >= 0 and self.element_of == self.lanes_of:
            return f"as operand {self.element_of}"
        if self.element_of < 0 and len(self.lanes) == 1:
            return " or ".join(str(Type(element, self.lanes[0])) for element in self.elements)
        elements = " or ".join(self.elements) or f"the element of operand {self.element_of}"
        if self.lanes_of >= 0:
            return f"{elements}, as long as operand {self.lanes_of}"
        return f"{elements}, of {'length ' + ' or '.join(map(str, self.lanes)) if self.lanes else 'any length'}"


def scalar(*elements: str) -> Pattern:
    return Pattern(elements, (1,))


SAME = Pattern(element_of=0, lanes_of=0)
INDEX, FLAG = scalar("i32"), scalar("bool")


@dataclass(frozen=True)
class Domain:
    """The values of an attribute: an integer in a range, one of some words, a list of integers in a range, or text."""

    kind: str
    lowest: int = 0
    highest: int = 2**31 - 1
    words: tuple[str, ...] = ()
    """For text that is limited, its alphabet and then how to describe that."""

    def admits(self, value: Attribute) -> bool:
        if isinstance(value, tuple):
            return self.kind == "list" and len(value) <= MAX_LANES and all(map(self._in_range, value))
        if isinstance(value, str) and self.kind == "text":
            return not self.words or set(value).issubset(self.words[0])
        if isinstance(value, str):
            return value in self.words
        return self.kind == "integer" and self._in_range(value)

    def _in_range(self, value: int) -> bool:
        return type(value) is int and self.lowest <= value <= self.highest

    def __str__(self) -> str:
        bounds = f"from {self.lowest} to {self.highest}"
        if self.kind == "text":
            return self.words[1] if self.words else "text"
        options = {"integer": f"an integer {bounds}", "list": f"a list of integers {bounds}"}
        return options.get(self.kind) or f"one of {', '.join(self.words)}"


def integer(lowest: int = 0, highest: int = 2**31 - 1) -> Domain:
    return Domain("integer", lowest, highest)


def word(*words: str) -> Domain:
    return Domain("word", words=words)


def text(alphabet: str, says: str) -> Domain:
    return Domain("text", words=(alphabet, says))


@dataclass(frozen=True)
class Form:
    """One way to write an op, as LLVM text or as HIP C++. The first form whose features and conditions hold is used."""

    text: str
    needs: str = ""
    """Features, separated by spaces."""
    when: tuple[str, ...] = ()
    lanewise: bool = False
    """The text is for scalars, and is repeated for each lane of a vector."""


@dataclass(frozen=True)
class Typed:
    """A NumPy meaning that takes the result's NumPy dtype before the operands."""

    function: Callable[..., Any]


Check = Callable[[Sequence[Type], Mapping[str, Attribute]], None]


@dataclass(frozen=True, eq=False)
class Definition:
    name: str
    operands: tuple[Pattern, ...]
    result: Pattern | None
    effects: Effects
    doc: str
    numpy: Callable[..., Any] | Typed | None
    """Maps arrays of shape (threads or 1, lanes), and attributes by keyword, to the result, which the simulator then
    converts to the result's dtype. None for an op that acts on the machine, which the simulator has a method for."""
    forms: tuple[Form, ...]
    """Empty for the few ops that the lowerers write themselves."""
    attributes: Mapping[str, Domain] = field(default_factory=dict)
    rules: Mapping[str, str] = field(default_factory=dict)
    """Further conditions, each with what to say when it fails."""
    variadic: bool = False
    """The last operand pattern stands for any number of operands."""
    check: Check | None = None
    """What no condition can say, which the native engine has to repeat by hand. Only `print` has one."""
    hip: tuple[Form, ...] = ()
    """Empty for an op that no AMD arch has, and for the few that the HIP writer writes itself."""

    @property
    def removable(self) -> bool:
        return not self.effects & (Effects.WRITES | Effects.ORDERS)


OPS: dict[str, Definition] = {}
GENERIC_OPS: dict[str, Definition] = {}
"""Those that mean nothing until a project's declaration fills in their attributes, so that no sample can use them."""


def op(
    name: str,
    operands: tuple[Pattern, ...],
    result: Pattern | None,
    *,
    effects: Effects,
    doc: str,
    numpy: Callable[..., Any] | Typed | None,
    llvm: str | Sequence[Form],
    hip: str | Sequence[Form] = (),
    attributes: Mapping[str, Domain] | None = None,
    rules: Mapping[str, str] | None = None,
    variadic: bool = False,
    check: Check | None = None,
) -> Definition:
    """Declares an op, for the builder, verifier, text form, passes, simulator, lowerers, HIP writer and docs."""
    if name in OPS:
        raise ValueError(f"{name} is declared twice")
    forms, texts = ((Form(each),) if isinstance(each, str) else tuple(each) for each in (llvm, hip))
    OPS[name] = Definition(
        name, operands, result, effects, doc, numpy, forms, attributes or {}, rules or {}, variadic, check, texts
    )
    return OPS[name]


def lookup(name: str) -> Definition:
    if not (found := OPS.get(name) or GENERIC_OPS.get(name)):
        raise WavesmithError(f"there is no op '{name}'.{suggest(name, [*OPS, *GENERIC_OPS])}")
    return found


def check_attributes(owner: str, domains: Mapping[str, Domain], attributes: Mapping[str, Attribute]) -> None:
    for name, value in attributes.items():
        if name not in domains:
            raise WavesmithError(f"{owner} has no attribute '{name}'.{suggest(name, domains)}")
        if not domains[name].admits(value):
            raise WavesmithError(f"attribute '{name}' of {owner} must be {domains[name]}, not {value!r}.")
    for name in domains:
        if name not in attributes:
            raise WavesmithError(f"{owner} needs the attribute '{name}': {domains[name]}.")


def _check_operands(definition: Definition, operands: tuple[Type, ...]) -> None:
    patterns = definition.operands
    fewest = len(patterns) - definition.variadic
    if len(operands) < fewest or (len(operands) > fewest and not definition.variadic):
        count = f"{fewest} or more" if definition.variadic else fewest
        raise WavesmithError(f"{definition.name} takes {count} operands, not {len(operands)}.")
    for index, given in enumerate(operands):
        pattern = patterns[min(index, len(patterns) - 1)].narrowed(operands)
        if not pattern.admits(given):
            raise WavesmithError(f"operand {index} of {definition.name} must be {pattern}, not {given}.")


@cache
def implied_result(definition: Definition, operands: tuple[Type, ...]) -> Type | None:
    """The result's type, for an op whose operands leave no choice."""
    _check_operands(definition, operands)
    if definition.result is None:
        return None
    pattern = definition.result.narrowed(operands)
    if len(pattern.elements) != 1 or len(pattern.lanes) != 1:
        raise WavesmithError(f"{definition.name} needs to be told its result's type: {pattern}.")
    return Type(pattern.elements[0], pattern.lanes[0])


@lru_cache(maxsize=1 << 16)
def resolve(
    definition: Definition,
    operands: tuple[Type, ...],
    result: Type | None,
    attributes: tuple[tuple[str, Attribute], ...],
    arch: str,
) -> Form | None:
    """Checks one use of an op, and gives the form that lowers it on `arch`."""
    name, named = definition.name, dict(attributes)
    _check_operands(definition, operands)
    if (result is None) != (definition.result is None):
        raise WavesmithError(f"{name} has {'one result' if definition.result else 'no result'}.")
    if result and definition.result:
        result.check()
        if not (pattern := definition.result.narrowed(operands)).admits(result):
            raise WavesmithError(f"the result of {name} must be {pattern}, not {result}.")
    check_attributes(name, definition.attributes, named)
    if definition.check:
        definition.check(operands, named)
    slots, result_slot = [Slot("", type) for type in operands], Slot("", result or Type("bool"))

    def true(condition: str) -> bool:
        return holds(expand(condition, slots, result_slot, named, count=len(operands)))

    for condition, message in definition.rules.items():
        if not true(condition):
            raise WavesmithError(f"{name}: {message}.")
    for form in definition.forms:
        if ARCHS[arch].features.issuperset(form.needs.split()) and all(map(true, form.when)):
            return form
    if definition.forms:
        raise WavesmithError(f"Wavesmith has no {name} for {arch}, with these types and attributes.")
    return None
