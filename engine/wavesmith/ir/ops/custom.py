"""The ops that stand for a project's own: a call of an intrinsic, or of inline PTX, that the attributes spell out.

So IR text holds all that lowering needs. No attribute's alphabet has a character that could end its place in LLVM text.
"""

import string
from collections.abc import Callable
from typing import Any

import numpy as np

from wavesmith.errors import WavesmithError
from wavesmith.ir.ops.common import NUMBERS, PURE, Array
from wavesmith.ir.table import GENERIC_OPS, Definition, Domain, Form, Pattern, Typed, integer, text
from wavesmith.ir.types import MAX_LANES

MAX_OPERANDS = 6

_WORD = string.ascii_letters + string.digits + "_."
NAME = text(_WORD, "letters, digits, _ and .")
LITERALS = text(_WORD + " ,+-<>", "constant arguments, such as i1 false")
QUOTED = text("".join(map(chr, range(32, 127))).replace('"', ""), "printable ASCII with no double quote")

MEANINGS: dict[str, Callable[..., Any]] = {}
"""By `module.name`. Importing the module that declares an op adds its own."""
HIP_FORMS: dict[str, tuple[Form, ...]] = {}
"""Likewise. They stay out of the IR, so that giving an op its HIP text changes no golden."""


def _meaning(dtype: np.dtype[Any], *operands: Array, meaning: str, lanes: int, **_: str) -> Array:
    if meaning not in MEANINGS:
        raise WavesmithError(
            f"the simulator needs the NumPy meaning of {meaning}. Import {meaning.rpartition('.')[0]}, which must "
            "declare it at its top level, before the launch: opening a kernel runs none of its project's code."
        )
    # Copies, since a meaning may well write to its arguments.
    threads = max(map(len, operands))
    arrays = [np.broadcast_to(each, (threads, each.shape[1])).copy() for each in operands]
    try:
        result = np.asarray(MEANINGS[meaning](*arrays))
    except Exception as error:
        raise WavesmithError(f"the NumPy meaning of {meaning} failed: {type(error).__name__}: {error}") from error
    if result.shape != (threads, lanes):
        raise WavesmithError(f"the meaning of {meaning} must have the shape {(threads, lanes)}, not {result.shape}.")
    return result.astype(dtype)


def _declare(kind: str, count: int, attributes: dict[str, Domain], call: str, needs: str = "") -> None:
    name, number = f"custom.{kind}{count}", Pattern(NUMBERS)
    GENERIC_OPS[name] = Definition(
        name, (number,) * count, number, PURE, "An op that a project declares.", Typed(_meaning),
        (Form(f"{{r}} = call {{r.type}} {call}", needs),),
        {"meaning": NAME, "lanes": integer(1, MAX_LANES), **attributes},
        {"{lanes} == {r.lanes}": "lanes must be the length of the result"},
    )  # fmt: skip


for _count in range(1, MAX_OPERANDS + 1):
    _arguments = [f"{{{index}.arg}}" for index in range(_count)]
    _gaps = [f"gap{index}" for index in range(_count + 1)]
    _between = "".join(f"{{{gap}}}{argument}" for gap, argument in zip(_gaps, [*_arguments, ""], strict=True))
    _declare("call", _count, {"intrinsic": NAME, **dict.fromkeys(_gaps, LITERALS)}, f"@llvm.{{intrinsic}}({_between})")
    # The LLVM in llvmlite has no parser for AMD's assembly. PTX needs none.
    _declare(
        "asm", _count, {"text": QUOTED, "constraints": QUOTED},
        f'asm "{{text}}", "{{constraints}}"({", ".join(_arguments)}) nounwind willreturn memory(none)', "nvptx",
    )  # fmt: skip
