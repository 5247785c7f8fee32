"""Finds, from the op table alone, a use of every form of every op that an arch has."""

import itertools
import re
from functools import cache

from wavesmith import ir
from wavesmith.errors import WavesmithError
from wavesmith.ir.table import resolve
from wavesmith.ir.types import BOOL, GLOBAL, I32, TENSOR_MAP, Type
from wavesmith.targets import ARCHS


def _types(pattern):
    return [Type(element, lanes) for element in pattern.elements[::-1] for lanes in pattern.lanes or (4, 1)]


def _operands(patterns, chosen=()):
    if len(chosen) == len(patterns):
        yield chosen
        return
    for type in _types(patterns[len(chosen)].narrowed(chosen)):
        yield from _operands(patterns, (*chosen, type))


def _values(definition, name, domain):
    if domain.kind == "integer":
        conditions = " ".join(condition for form in definition.forms for condition in form.when)
        named = map(int, re.findall(rf"{{{name}}} == (\d+)", conditions))
        usual = {"size": 16, "offset": 16, "total": 232, "kinds": 8}.get(name, 1)
        return list(dict.fromkeys([max(usual, domain.lowest), *named]))
    return {"word": domain.words, "list": [(1, 0)], "text": ['%c "é" 100%%\\\n']}[domain.kind]


def _candidates(definition):
    domains = definition.attributes.items()
    choices = [[(name, value) for value in _values(definition, name, domain)] for name, domain in domains]
    for operands in _operands(definition.operands):
        for result in _types(definition.result.narrowed(operands)) if definition.result else [None]:
            for attributes in itertools.product(*choices):
                yield operands, result, attributes


@cache
def uses(arch):
    """Each is an op's definition, its operand types, its result type and its attributes."""
    found, features = [], ARCHS[arch].features
    for definition in ir.OPS.values():
        wanted = {form for form in definition.forms or [None] if not form or features >= set(form.needs.split())}
        for use in _candidates(definition) if wanted and definition.name not in ("for", "while", "if", "yield") else ():
            try:
                form = resolve(definition, *use, arch)
            except WavesmithError:
                continue
            if form in wanted:
                wanted.remove(form)
                found.append((definition, *use))
            if not wanted:
                break
    return found


class _Maker:
    def __init__(self, arch):
        self.builder = builder = ir.Builder(arch)
        self.pointer, self.count = builder.parameter("x", GLOBAL), 0

    def place(self):
        self.count += 1
        return self.builder.value("global.offset", self.pointer, self.builder.constant(16 * self.count, I32))

    def make(self, type):
        """A value that the compiler cannot know."""
        builder = self.builder
        handles = {
            "ptr.global": self.place,
            "ptr.shared": lambda: builder.value("shared.buffer", offset=0, size=1024),
            "ptr.private": lambda: builder.value("private.alloc", size=64),
            "buffer": lambda: builder.value("buffer.make", self.pointer, builder.constant(64, I32)),
            "tensormap": lambda: builder.parameter("m", TENSOR_MAP),
        }
        if type.element in handles:
            return handles[type.element]()
        if type.element == "bool":
            return builder.value("arith.cmp", *(self.make(Type("i8", type.lanes)) for _ in "ab"), test="slt")
        if type.bytes > 16:
            return builder.value("vec.splat", self.make(Type(type.element)), type=type, lanes=type.lanes)
        return builder.value("global.load", self.place(), type=type, hint="keep")

    def keep(self, value):
        builder = self.builder
        if value.type.lanes > 1:
            value = builder.value("vec.extract", value, lane=1)
        if value.type == BOOL:
            value = builder.value("cast.extu", value, type=I32)
        if value.type.bits:
            builder.effect("global.store", self.place(), value, hint="keep")


def every_form(arch):
    """A module with all of `uses(arch)`, on unknown operands and with results stored, and a loop and a branch."""
    maker = _Maker(arch)
    builder = maker.builder
    for definition, operands, result, attributes in uses(arch):
        values = map(maker.make, operands)
        if result:
            maker.keep(builder.value(definition.name, *values, type=result, **dict(attributes)))
        else:
            builder.effect(definition.name, *values, **dict(attributes))
    total = builder.variable(maker.make(I32))
    with builder.loop(*(maker.make(I32) for _ in range(3))) as index, builder.when(maker.make(BOOL)):
        builder.assign(total, builder.value("arith.add", total.value, index))
    maker.keep(total.value)
    return ir.Module(arch, [builder.finish("k", threads=128, shared=1024)])
