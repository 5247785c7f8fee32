"""Kernels made from the op table alone, which use every op in every form that an arch has.

They are what holds the table's claims against the real compilers, and the two engines against each other where no
family happens to reach.
"""

import itertools
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from wavesmith.dtypes import PACKED
from wavesmith.errors import WavesmithError
from wavesmith.ir import OPS, Builder, Kernel, Module, Type, Value
from wavesmith.ir.ops.memory import SHARED_BUFFER
from wavesmith.ir.ops.printing import CONVERSIONS, PRINT
from wavesmith.ir.table import Definition, Domain, Effects, Form, Pattern, resolve
from wavesmith.ir.template import Attribute, Slot, expand
from wavesmith.ir.types import BOOL, F32, GLOBAL, I32, I64, TENSOR_MAP
from wavesmith.targets import ARCHS
from wavesmith.targets.flavors import dialect

_LENGTHS = (1, 2, 4, 8, 16)
_SHARED_BYTES = 1024
_WIDEST_ACCESS = 16
_INTRINSIC = re.compile(r'@(llvm\.[\w.]+)|(!nontemporal)|asm (?:sideeffect )?"(?:@\$\d |{.*?: )?(\w+\.\w+)')


class Use(NamedTuple):
    operands: tuple[Type, ...]
    result: Type | None
    attributes: tuple[tuple[str, Attribute], ...]
    form: Form


def _types(pattern: Pattern, earlier: Sequence[Type]) -> Iterator[Type]:
    pattern = pattern.narrowed(earlier)
    for type in itertools.starmap(Type, itertools.product(pattern.elements, pattern.lanes or _LENGTHS)):
        if type.bits or type.lanes == 1:
            yield type


def _signatures(patterns: Sequence[Pattern], earlier: tuple[Type, ...] = ()) -> Iterator[tuple[Type, ...]]:
    if not patterns:
        yield earlier
        return
    for type in _types(patterns[0], earlier):
        yield from _signatures(patterns[1:], (*earlier, type))


def _values(op: Definition, name: str, domain: Domain) -> list[Attribute]:
    """Every word; or small values, and those that a form singles out."""
    if domain.kind == "word":
        return list(domain.words)
    if domain.kind == "list":
        return [tuple(range(length))[::-1] for length in (2, 4)]
    conditions = " ".join(condition for form in op.forms for condition in form.when)
    named = map(int, re.findall(rf"\{{{name}\}} \S+ (\d+)", conditions))
    least = max(domain.lowest, 0)
    return [value for value in dict.fromkeys((least, least + 1, *named)) if domain.admits(value)]


@cache
def uses(op: Definition, arch: str) -> list[Use]:
    """One use for each form, word and element type; and for each width, where memory is touched."""
    if not any(ARCHS[arch].features.issuperset(form.needs.split()) for form in op.forms):
        return []
    found: dict[object, Use] = {}
    choices = [[(name, value) for value in _values(op, name, domain)] for name, domain in op.attributes.items()]
    for types in _signatures([*op.operands, op.result] if op.result else op.operands):
        operands, result = types[: len(op.operands)], types[-1] if op.result else None
        if op.effects & (Effects.READS | Effects.WRITES):
            shape: object = tuple((type.bits or type.element) for type in types)
        else:
            shape = tuple((type.element, type.lanes > 1) for type in types)
        for attributes in itertools.product(*choices):
            try:
                form = resolve(op, operands, result, attributes, arch)
            except WavesmithError:
                continue
            assert form
            words = tuple(value for _, value in attributes if isinstance(value, str))
            found.setdefault((form, words, shape), Use(operands, result, attributes, form))
    return list(found.values())


class _Sample:
    """Reads each operand from memory and writes each result back, so that LLVM can fold nothing away."""

    def __init__(self, arch: str) -> None:
        self.builder = Builder(arch)
        self.base = self.builder.parameter("data", GLOBAL)
        self.slots = itertools.count(1)

    def integer(self, number: int) -> Value:
        return self.builder.constant(number, I32)

    def address(self) -> Value:
        value = self.builder.value
        own = value("global.offset", self.base, value("arith.mul", value("thread.id"), self.integer(_WIDEST_ACCESS)))
        return value("global.offset", own, self.integer(next(self.slots) * _WIDEST_ACCESS))

    def make(self, type: Type) -> Value:
        value = self.builder.value
        match type.element:
            case "ptr.global":
                return self.address()
            case "ptr.shared":
                return value(SHARED_BUFFER.name, offset=0, size=_SHARED_BYTES)
            case "ptr.private":
                return value("private.alloc", size=256)
            case "buffer":
                return value("buffer.make", self.base, self.integer(4096))
            case "tensormap":
                return self.builder.parameter("map", TENSOR_MAP)
            case "bool":
                return value("arith.cmp", *(self.make(Type("i8", type.lanes)) for _ in range(2)), test="slt")
        if type.element in PACKED and type.lanes == 1:
            return value("vec.extract", self.make(Type(type.element, 2)), lane=1)
        if type.element in PACKED:
            return value("cast.bits", self.make(Type("i8", type.bytes)), type=type)
        if type.bytes <= _WIDEST_ACCESS:
            return value("global.load", self.address(), type=type, hint="keep")
        if type.lanes == 2:
            return value("vec.pack", self.make(Type(type.element)), self.make(Type(type.element)), type=type)
        half = self.make(Type(type.element, type.lanes // 2))
        return value("vec.join", half, half, type=type)

    def keep(self, result: Value) -> None:
        value, (element, lanes) = self.builder.value, result.type
        if element == "bool":
            self.keep(value("cast.extu", result, type=Type("i8", lanes)))
        elif element in PACKED and lanes == 1:
            self.keep(value("vec.splat", result, type=Type(element, 2), lanes=2))
        elif element in PACKED:
            self.keep(value("cast.bits", result, type=Type("i8", lanes // 2)))
        elif element == "ptr.global":
            self.keep(value("global.load", result, type=I32, hint="keep"))
        elif element == "buffer":
            self.keep(value("buffer.load", result, self.make(I32), type=I32, hint="keep"))
        elif element.startswith("ptr."):
            self.builder.effect(f"{element[4:]}.store", result, self.make(I32), self.make(I32))
            self.keep(value(f"{element[4:]}.load", result, self.make(I32), type=I32))
        elif result.type.bytes <= _WIDEST_ACCESS:
            self.builder.effect("global.store", self.address(), result, hint="keep")
        else:
            self.keep(value("vec.pick", result, type=Type(element, 2), lanes=(0, lanes - 1)))

    def use(self, op: Definition) -> None:
        for use in uses(op, self.builder.arch):
            operands = [self.make(type) for type in use.operands]
            if use.result:
                self.keep(self.builder.value(op.name, *operands, type=use.result, **dict(use.attributes)))
            else:
                self.builder.effect(op.name, *operands, **dict(use.attributes))

    def control(self) -> None:
        builder = self.builder
        total, pair = builder.variable(self.make(I32)), builder.variable(self.make(Type("i64", 2)))
        for unroll in OPS["for"].attributes["unroll"].words:
            with builder.loop(self.integer(0), self.integer(4), self.integer(1), unroll) as index:
                with builder.when(self.make(BOOL)):
                    builder.assign(total, builder.value("arith.add", total.value, index))
                with builder.otherwise():
                    builder.assign(
                        pair, builder.value("vec.pack", self.make(I64), self.make(I64), type=pair.value.type)
                    )
        going = builder.variable(self.make(BOOL))
        with builder.repeat(going):
            builder.assign(total, builder.value("arith.add", total.value, self.make(I32)))
            builder.assign(going, self.make(BOOL))
        self.keep(total.value)
        self.keep(pair.value)

    def printing(self) -> None:
        """Every conversion, in records of no packet, of full ones, and of one with a value left over."""
        values = [(f"%{name}", self.make(Type(element))) for name, each in CONVERSIONS.items() for element in each]
        values += [("%12d", self.make(I32)), ("%.3f", self.make(F32)), ("%4llx", self.make(I64))]
        for count in (0, 14, len(values)):
            text = 'é "100%%" \\ ' + " ".join(directive for directive, _ in values[:count]) + "\n"
            self.builder.effect(PRINT.name, self.make(BOOL), *(value for _, value in values[:count]), format=text)

    def finish(self, name: str, waves_per_eu: int = 0) -> Kernel:
        name = f"sample_{name.replace('.', '_')}"
        return self.builder.finish(name, threads=128, shared=_SHARED_BYTES, waves_per_eu=waves_per_eu)


def sample_module(arch: str, names: Sequence[str] | None = None) -> Module:
    """A kernel for each of these ops that the arch has. By default, for all ops, those without a template too."""
    kernels = []
    for name in OPS if names is None else names:
        if uses(OPS[name], arch):
            sample = _Sample(arch)
            sample.use(OPS[name])
            kernels.append(sample.finish(name))
    if names is None:
        for write in (_Sample.control, _Sample.printing):
            write(sample := _Sample(arch))
            kernels.append(sample.finish(write.__name__, waves_per_eu=2))
    return Module(arch, kernels)


def intrinsics(arch: str) -> set[str]:
    """The intrinsics, hints and inline PTX mnemonics in the forms that the arch has."""
    texts = (
        expand(use.form.text, [Slot("%x", type) for type in use.operands], Slot("%r", use.result or BOOL),
               dict(use.attributes), llvm=dialect(ARCHS[arch].oldest_llvm), lds="")
        for op in OPS.values()
        for use in uses(op, arch)
    )  # fmt: skip
    return {"".join(found) for text in texts for found in _INTRINSIC.findall(text)}
