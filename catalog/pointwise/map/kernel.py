"""y[m, n] = op(a[m, n]), or op(a[m, n], b[m, n]), worked out in f32 and rounded once.

swiglu is silu(a) × b, geglu is gelu(a) × b and glu is sigmoid(a) × b, where a and b may be views of one tensor. GELU is
the tanh form.

m may be given as any leading dimensions that two strides describe. y may be a or b.
A NaN gives NaN, but in max and min it loses to a number. Infinities give what IEEE arithmetic makes of the formula, so
silu and gelu of -inf are NaN. With m or n = 0 nothing is done.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from wavesmith import tile as t

OPS: dict[str, Callable[..., t.Tile]] = {
    "neg": lambda a: -a,
    "abs": lambda a: abs(a),
    "relu": lambda a: t.where(a <= 0, 0.0, a),  # t.relu would drop a NaN whose sign bit is set.
    "gelu": t.gelu,
    "silu": t.silu,
    "sigmoid": t.sigmoid,
    "tanh": t.tanh,
    "exp": t.exp,
    "log": t.log,
    "sqrt": t.sqrt,
    "rsqrt": t.rsqrt,
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "div": lambda a, b: a / b,
    "max": t.maximum,
    "min": t.minimum,
    "swiglu": lambda a, b: t.silu(a) * b,
    "geglu": lambda a, b: t.gelu(a) * b,
    "glu": lambda a, b: t.sigmoid(a) * b,
}
Unary = Literal["neg", "abs", "relu", "gelu", "silu", "sigmoid", "tanh", "exp", "log", "sqrt", "rsqrt"]
Binary = Literal["add", "sub", "mul", "div", "max", "min", "swiglu", "geglu", "glu"]


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    op: Literal[Unary, Binary] = t.param(
        unnamed=(), doc="The function. Those from add on are binary, and take b after a."
    )
    dtype: Literal["bf16", "f16"] = t.param("bf16", doc="Of a, b and y.")
    align: int = t.param(
        1, power_of_two=True, maximum=8, tuning=True, doc="Divides n, and every address and stride, in elements."
    )
    threads: int = t.param(
        128, minimum=32, maximum=1024, power_of_two=True, tuning=True, doc="The threads in a workgroup."
    )
    rows: int = t.param(1, power_of_two=True, maximum=64, tuning=True, doc="Rows that a workgroup takes.")
    columns: int = t.param(1024, power_of_two=True, maximum=16384, tuning=True, doc="Columns that a workgroup takes.")


def kernel(spec: Spec) -> None:
    function, shape = OPS[spec.op], (spec.rows, spec.columns)
    m, n = t.size("m", tile=spec.rows), t.size("n", tile=spec.columns, multiple=spec.align)
    names = "ab"[: len(inspect.signature(function).parameters)]
    operands = [t.reads(name, spec.dtype, m, n, align=spec.align, leading=True) for name in names]
    # In a tile that is smaller than the workgroup, several threads read what one of them writes.
    in_place = operands if spec.rows * spec.columns >= spec.threads else ()
    y = t.writes("y", spec.dtype, m, n, align=spec.align, leading=True, in_place=in_place)
    across = t.cdiv(n, spec.columns)

    @t.launch(t.cdiv(m, spec.rows) * across, threads=spec.threads)
    def apply() -> None:
        origin = t.block_id() // across * spec.rows, t.block_id() % across * spec.columns
        tiles = [operand.window(*origin, shape=shape).load() for operand in operands]
        y.window(*origin, shape=shape).store(function(*(tile.to("f32") for tile in tiles)))
