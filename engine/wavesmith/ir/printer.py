"""Writes a module as text, one op to a line."""

import re
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from wavesmith.dtypes import FLOATS, FP8, numpy_dtype
from wavesmith.ir.program import KERNEL_ATTRIBUTES, Block, Kernel, Module, Op, Value
from wavesmith.ir.table import Domain
from wavesmith.ir.template import Attribute

FORMAT = 1


def escape(text: str) -> str:
    """Text for between double quotes: a byte of UTF-8 that is not plain ASCII is `\\XX`, as in LLVM."""
    return re.sub(rb'[^ -~]|["\\]', lambda match: b"\\%02X" % match[0][0], text.encode()).decode()


def format_module(module: Module) -> str:
    lines = [f"wavesmith-ir {FORMAT}", f"arch {module.arch}"]
    for kernel in module.kernels:
        lines += ["", *_Printer(kernel).kernel()]
    return "\n".join(lines) + "\n"


def _attributes(domains: Mapping[str, Domain], attributes: Mapping[str, Attribute]) -> str:
    def written(name: str) -> str:
        value = attributes[name]
        if isinstance(value, tuple):
            return f"[{', '.join(map(str, value))}]"
        return f'"{escape(str(value))}"' if domains[name].kind == "text" else str(value)

    return "".join(f" {name}={written(name)}" for name in domains if name in attributes)


def _float_comment(op: Op) -> str:
    if op.name != "const" or op.results[0].type.element not in FLOATS + FP8:
        return ""
    dtype = numpy_dtype(op.results[0].type.element)
    return f"  ; {float(np.array(op.attributes['bits']).astype(f'u{dtype.itemsize}').view(dtype)):.9g}"


class _Printer:
    def __init__(self, kernel: Kernel) -> None:
        self.source = kernel
        self.names = {value: f"%{number}" for value, number in kernel.numbering().items()}
        self.names.update(zip(kernel.body.arguments, (f"%{name}" for name in kernel.parameters), strict=True))

    def listed(self, values: Sequence[Value]) -> str:
        return ", ".join([self.names[value] for value in values])

    def declared(self, block: Block) -> str:
        return f"({', '.join(f'{self.names[value]}: {value.type}' for value in block.arguments)})"

    def kernel(self) -> Iterator[str]:
        kernel = self.source
        yield f"kernel @{kernel.name}{self.declared(kernel.body)}{_attributes(KERNEL_ATTRIBUTES, kernel.attributes)} {{"
        yield from self.block(kernel.body, "  ")
        yield "}"

    def block(self, block: Block, indent: str) -> Iterator[str]:
        for op in block.ops:
            text = f"{op.name} {self.listed(op.operands)}" if op.operands else op.name
            if op.attributes:
                text += _attributes(op.definition.attributes, op.attributes)
            if op.results:
                text = f"{self.listed(op.results)} = {text} : {', '.join([str(value.type) for value in op.results])}"
            if not op.regions:
                yield indent + text + _float_comment(op)
                continue
            first, *others = op.regions
            yield f"{indent}{text} {self.declared(first) + ' ' if first.arguments else ''}{{"
            yield from self.block(first, indent + "  ")
            for region in others:
                yield indent + "} else {"
                yield from self.block(region, indent + "  ")
            yield indent + "}"
