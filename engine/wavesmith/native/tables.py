"""Writes the op and target tables as C++, in the shapes that engine/native/tables.hpp declares."""

import dataclasses
from collections.abc import Iterable, Sequence
from contextlib import suppress
from string import Formatter

from wavesmith.dtypes import BITS
from wavesmith.interface.manifest import grid_limits
from wavesmith.ir import OPS, parser, printer, types, verifier
from wavesmith.ir.ops import control, memory, printing, vectors
from wavesmith.ir.program import KERNEL_ATTRIBUTES
from wavesmith.ir.table import GENERIC_OPS, Definition, Domain, Effects, Form, Pattern
from wavesmith.ir.template import Slot, llvm_type
from wavesmith.ir.types import LLVM_ELEMENTS, MAX_LANES, Type
from wavesmith.lower import frames, writer
from wavesmith.lower.printing import CLOSE, OPEN, PRINTERS, Printer
from wavesmith.targets import ARCHS, FEATURES, Arch
from wavesmith.targets.errata import errata_of, why_unsound
from wavesmith.targets.flavors import DIALECTS, Dialect
from wavesmith.targets.generics import GENERICS

TYPES = [
    Type(element, 1 << power)
    for element in LLVM_ELEMENTS
    for power in range(MAX_LANES.bit_length() if element in BITS else 1)
]
# `arg` alone depends on more than the type.
_PROPERTIES = [name for name, member in vars(Slot).items() if isinstance(member, property) and name != "arg"]
_DIALECT_FIELDS = [field.name for field in dataclasses.fields(Dialect)]
_PRINTER_FIELDS = "name string size text flag r value values previous number count last".split()  # noqa: SIM905
"""In the order of `Printer::Field`."""
_RELATIONS = {"==": "equal", "!=": "unequal", "<": "less", "<=": "at_most"}
_ESCAPES = {code: f"\\{code:03o}" for code in (*range(32), *b'"\\?', *range(127, 256))}


def _text(text: object) -> str:
    return f'"{str(text).encode().decode("latin-1").translate(_ESCAPES)}"sv'


def _integer(value: int) -> str:
    # C++ has no literal for the least 64-bit integer.
    return "INT64_MIN" if value == -(2**63) else str(int(value))


def _mask(members: Iterable[str], universe: Iterable[str]) -> int:
    order = list(universe)
    return sum(1 << order.index(member) for member in set(members))


def _record(*fields: object) -> str:
    return "{" + ", ".join(_integer(field) if isinstance(field, int) else str(field) for field in fields) + "}"


def _placeholder(field: str, attributes: Sequence[str]) -> str:
    name, _, property = field.partition(".")
    if property == "arg":
        return f"{_placeholder(f'{name}.type', attributes)} {_placeholder(name, attributes)}"
    if name in attributes:
        source, index, which = "a", attributes.index(name), ["", "count", "highest"].index(property)
    elif name.isdigit() or name == "r":
        source, index = ("r", 0) if name == "r" else ("o", int(name))
        which = ["", *_PROPERTIES].index(property)
    elif name == "llvm":
        source, index, which = "d", _DIALECT_FIELDS.index(property), 0
    else:
        source, index, which = {"lds": "l", "count": "c"}[field], 0, 0
    return f"\1{source}{index:c}{which:c}"


def _template(text: str, attributes: Sequence[str] = ()) -> str:
    parts = []
    for literal, field, specification, conversion in Formatter().parse(text):
        if specification or conversion:
            raise ValueError(f"a placeholder cannot have a format or a conversion, as {{{field}}} has in {text!r}")
        parts += [literal, "" if field is None else _placeholder(field, attributes)]
    return _text("".join(parts))


def _instructions(text: str, attributes: Sequence[str]) -> str:
    return _template(text.replace("\n", "\n  "), attributes)


def _condition(condition: str, attributes: Sequence[str], says: str = "") -> str:
    left, relation, right = condition.split()
    relation = f"Condition::Relation::{_RELATIONS[relation]}"
    return _record(_template(left, attributes), relation, _template(right, attributes), _text(says))


def _pattern(pattern: Pattern) -> str:
    elements = _mask(pattern.elements, LLVM_ELEMENTS)
    return _record(elements, sum(set(pattern.lanes)), pattern.element_of, pattern.lanes_of, _text(pattern))


def _property(type: Type, name: str) -> object:
    with suppress(KeyError):  # A handle has no lowest or highest value.
        return getattr(Slot("", type), name)
    return ""


def _type_at(type: Type) -> str:
    return f"types[{TYPES.index(type)}]"


class _Tables:
    def __init__(self) -> None:
        self.arrays: dict[tuple[str, str], str] = {}

    def array(self, element: str, items: Iterable[str]) -> str:
        """The name of an array, which is declared once however many records hold it."""
        body = ",\n  ".join(items)
        return self.arrays.setdefault((element, body), f"array{len(self.arrays)}") if body else "{}"

    def texts(self, items: Iterable[object]) -> str:
        return self.array("Text", map(_text, items))

    def type(self, type: Type) -> str:
        properties = self.texts(_property(type, name) for name in _PROPERTIES)
        element, scalar = _mask([type.element], LLVM_ELEMENTS), f"&{_type_at(Type(type.element))}"
        return _record(_text(type), _text(llvm_type(type)), element, type.lanes, scalar, properties)

    def domain(self, name: str, domain: Domain) -> str:
        kind = f"Domain::Kind::{domain.kind}"
        return _record(_text(name), kind, domain.lowest, domain.highest, self.texts(domain.words), _text(domain))

    def form(self, form: Form, attributes: Sequence[str]) -> str:
        when = self.array("Condition", (_condition(condition, attributes) for condition in form.when))
        return _record(_instructions(form.text, attributes), _mask(form.needs.split(), FEATURES), when, form.lanewise)

    def op(self, op: Definition) -> str:
        if op.check and op is not printing.PRINT:
            raise ValueError(f"{op.name} has a check of its own, which the native engine does not repeat")
        attributes = list(op.attributes)
        return _record(
            _text(op.name),
            self.array("Pattern", map(_pattern, op.operands)),
            self.array("Pattern", [_pattern(op.result)]) if op.result else "nullptr",
            self.array("Domain", (self.domain(*item) for item in op.attributes.items())),
            self.array("Condition", (_condition(rule, attributes, says) for rule, says in op.rules.items())),
            self.array("Form", (self.form(form, attributes) for form in op.forms)),
            op.variadic,
            bool(op.effects & Effects.ALLOCATES),
        )

    def arch(self, arch: Arch) -> str:
        parameters = (f"&{_type_at(type)}" for type in TYPES if verifier.is_parameter_type(type, arch))
        fields = [*KERNEL_ATTRIBUTES, "name", "parameters", "blocks"]
        frame = _record(*(_template(text, fields) for text in dataclasses.astuple(frames.frame_of(arch))))
        printer = self.printer(PRINTERS[arch.backend])
        figures = arch.wave, arch.lds_bytes, arch.oldest_llvm, _mask(arch.features, FEATURES)
        launching = _record(*grid_limits(arch)), self.unsound(arch), self.texts(GENERICS.get(arch.name, ()))
        return _record(_text(arch.name), *figures, self.array("const Type*", parameters), frame, printer, *launching)

    def unsound(self, arch: Arch) -> str:
        fixes = sorted({erratum.fixed_in for erratum in errata_of(arch.name) if erratum.fixed_in})
        reasons = {fix: why_unsound(arch.name, fix - 1) for fix in fixes}
        return self.array("Unsound", (_record(fix, _text(reason)) for fix, reason in reasons.items() if reason))

    def printer(self, printer: Printer) -> str:
        texts = printer.string, OPEN, printer.alone, printer.begin, printer.packet, CLOSE
        templates = (_instructions(text, _PRINTER_FIELDS) for text in texts)
        carriers = (
            _record(_text(element), _text(llvm), _instructions(text, _PRINTER_FIELDS))
            for element, (llvm, text) in printer.values.items()
        )
        values = self.array("Printer::Carrier", carriers)
        return _record(_text(printer.declarations), _text(printer.padding), *templates, values, printer.width)

    def dialect(self, major: int) -> str:
        return _record(major, self.texts(dataclasses.astuple(DIALECTS[major])))


def generate() -> str:
    """The text of tables.cpp, for the tables as they stand in this process."""
    tables = _Tables()
    type_records = ",\n  ".join(map(tables.type, TYPES))
    ops = tables.array("Definition", map(tables.op, (OPS | GENERIC_OPS).values()))
    conversions = (_record(_text(name), _mask(each, LLVM_ELEMENTS)) for name, each in printing.CONVERSIONS.items())
    spans = {
        "CONVERSIONS": ("Conversion", conversions),
        "ARCHS": ("Arch", map(tables.arch, ARCHS.values())),
        "DIALECTS": ("Dialect", map(tables.dialect, sorted(DIALECTS))),
        "KERNEL_ATTRIBUTES": ("Domain", (tables.domain(*item) for item in KERNEL_ATTRIBUTES.items())),
        "UNROLL_NODES": ("Named", (_record(*map(_text, item)) for item in frames.UNROLL_NODES.items())),
    }
    special_ops = dict.fromkeys(["FOR", "IF", "YIELD"], control)
    special_ops |= {"PACK": vectors, "PRINT": printing, "SHARED_BUFFER": memory}
    integers = {"FORMAT": printer, "FIRST_LOOP_NODE": frames, "SIMDS": writer}
    sizes = dict.fromkeys(["MAX_BYTES", "MAX_LINE_BYTES", "MAX_ITEMS", "MAX_ATTRIBUTES", "MAX_DEPTH"], parser)
    sizes |= {"MAX_LANES": types, "MAX_LOWERED_BYTES": writer, "MAX_FORMAT_BYTES": printing, "MAX_VALUES": printing}
    exported = [
        "std::span<const Type> TYPES = types",
        f"std::span<const Definition> OPS = {ops}",
        *(f"std::span<const {kind}> {name} = {tables.array(kind, items)}" for name, (kind, items) in spans.items()),
        *(f"Type& {name} = {_type_at(getattr(types, name))}" for name in ("BOOL", "I32", "TENSOR_MAP")),
        *(f"Definition& {n} = {ops}[{list(OPS).index(getattr(home, n).name)}]" for n, home in special_ops.items()),
        f"Pattern CARRIED = {_pattern(control.CARRIED)}",
        f"Template METADATA = {_template(frames.METADATA)}",
        f"Text TENSOR_MAP_PARAMETER = {_text(frames.TENSOR_MAP_PARAMETER)}",
        *(f"std::int64_t {name} = {getattr(home, name)}" for name, home in integers.items()),
        *(f"std::size_t {name} = {getattr(home, name)}" for name, home in sizes.items()),
    ]
    lines = [
        "// Generated from the Python tables by wavesmith/native/tables.py.",
        '#include "tables.hpp"',
        "namespace wavesmith {",
        "using namespace std::string_view_literals;",
        f"extern const Type types[{len(TYPES)}];",
        *(f"constexpr {kind} {name}[] = {{\n  {body}}};" for (kind, body), name in tables.arrays.items()),
        f"constinit const Type types[] = {{\n  {type_records}}};",
        *(f"constinit const {declaration};" for declaration in exported),
        "}",
    ]
    return "\n".join(lines) + "\n"
