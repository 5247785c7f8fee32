"""Printing from a kernel. The format is the part of C's that OCKL, CUDA and the simulator all print alike."""

import re
from collections.abc import Mapping, Sequence

from wavesmith.errors import WavesmithError
from wavesmith.ir.ops.common import WRITES
from wavesmith.ir.table import FLAG, Domain, op, scalar
from wavesmith.ir.template import Attribute
from wavesmith.ir.types import Type

MAX_VALUES = 32
"""CUDA's printf ignores any more."""
MAX_FORMAT_BYTES = 4096

CONVERSIONS = {
    "c": ("bool",),
    **dict.fromkeys(("d", "u", "x"), ("i32",)),
    **dict.fromkeys(("lld", "llu"), ("i64",)),
    "llx": ("i64", "ptr.global", "ptr.shared"),
    **dict.fromkeys(("e", "f", "g"), ("f32",)),
}
"""The types that each prints."""
DIRECTIVE = re.compile(r"%(%|c|0?[0-9]{0,2}(?:ll)?[dux]|(?:\.[0-9]{1,2})?[efg]|)")
"""What follows a `%`, or nothing if that is not allowed. An integer may have a width, and a float a precision."""


def _check(operands: Sequence[Type], attributes: Mapping[str, Attribute]) -> None:
    text, values = str(attributes["format"]), operands[1:]
    if re.search("[\ud800-\udfff]", text):
        raise WavesmithError("print: this text is not UTF-8.")
    if "\0" in text:
        raise WavesmithError("print: text may not hold a NUL.")
    if (size := len(text.encode())) > MAX_FORMAT_BYTES:
        raise WavesmithError(f"print: a format is limited to {MAX_FORMAT_BYTES} bytes, and this has {size}.")
    if len(values) > MAX_VALUES:
        raise WavesmithError(f"print: a record is limited to {MAX_VALUES} values, and this has {len(values)}.")
    directives = [directive for directive in DIRECTIVE.findall(text) if directive != "%"]
    if "" in directives:
        raise WavesmithError("print: a % must start %%, %c, %d, %u, %x, %lld, %llu, %llx, %e, %f or %g.")
    if len(directives) != len(values):
        raise WavesmithError(f"print: the format takes {len(directives)} values, not {len(values)}.")
    for directive, value in zip(directives, values, strict=True):
        if value.element not in CONVERSIONS[directive.lstrip(".0123456789")]:
            raise WavesmithError(f"print: %{directive} cannot print a value of type {value}.")


PRINT = op(
    "print", (FLAG, scalar("bool", "i32", "i64", "f32", "ptr.global", "ptr.shared")), None,
    variadic=True, effects=WRITES,
    doc="Each thread whose flag is true prints the other operands, as one record, by a C format. "
    "`%c` prints a bool as `t` or `f`, and every NaN prints as `nan`.",
    attributes={"format": Domain("text")}, check=_check, numpy=None, llvm=[],
)  # fmt: skip
