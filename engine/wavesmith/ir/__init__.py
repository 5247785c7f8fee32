"""The IR: its types, op table, builder, verifier and text form."""

from wavesmith.ir import ops
from wavesmith.ir.builder import Builder, Variable
from wavesmith.ir.parser import parse_module
from wavesmith.ir.printer import format_module
from wavesmith.ir.program import Block, Kernel, Module, Op, Value, attach_lines, source_lines
from wavesmith.ir.table import OPS
from wavesmith.ir.types import Type
from wavesmith.ir.verifier import verify

__all__ = [
    "OPS",
    "Block",
    "Builder",
    "Kernel",
    "Module",
    "Op",
    "Type",
    "Value",
    "Variable",
    "attach_lines",
    "format_module",
    "ops",
    "parse_module",
    "source_lines",
    "verify",
]
