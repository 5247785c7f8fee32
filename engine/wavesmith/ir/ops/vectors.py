"""Making vectors and taking them apart."""

import numpy as np

from wavesmith.ir.ops.common import NUMBERS, PURE, Array
from wavesmith.ir.table import SAME, Domain, Form, Pattern, integer, op, scalar

_LENGTHS = (2, 4, 8, 16, 32, 64, 128)
VECTOR, OF_SAME = Pattern(NUMBERS, _LENGTHS), Pattern(lanes=_LENGTHS, element_of=0)
ELEMENT = Pattern(lanes=(1,), element_of=0)


def _join(*arrays: Array) -> Array:
    return np.concatenate(np.broadcast_arrays(*arrays), axis=1)


PACK = op(
    "vec.pack", (scalar(*NUMBERS), ELEMENT), OF_SAME, variadic=True, effects=PURE,
    doc="A vector of its operands.",
    rules={"{count} == {r.lanes}": "it takes one operand for each lane of the result"},
    numpy=_join,
    llvm=[],
    hip="{r.type}{{{operands}}}",
)  # fmt: skip
op(
    "vec.splat", (scalar(*NUMBERS),), OF_SAME, effects=PURE,
    doc="A vector with the operand in every lane.",
    attributes={"lanes": integer(2, 128)},
    rules={"{lanes} == {r.lanes}": "`lanes` must be the result's length"},
    numpy=lambda a, lanes: np.repeat(a, lanes, axis=1),
    llvm="{r}.one = insertelement {r.type} poison, {0.arg}, i32 0\n"
    "{r} = shufflevector {r.type} {r}.one, {r.type} poison, <{r.lanes} x i32> zeroinitializer",
    hip=[Form("{r.type}(u8({0}))", when=("{0.element} == bool",)), Form("{r.type}({0})")],
)  # fmt: skip
op(
    "vec.integers", (), Pattern(("i32",), _LENGTHS), effects=PURE,
    doc="A constant vector.",
    attributes={"values": Domain("list")},
    rules={"{values.count} == {r.lanes}": "it takes one value for each lane of the result"},
    numpy=lambda values: np.array([values]),
    llvm="{r} = bitcast {values} to {r.type}",
    hip="{r.type}{{{values}}}",
)  # fmt: skip
op(
    "vec.extract", (VECTOR,), ELEMENT, effects=PURE,
    doc="One lane.",
    attributes={"lane": integer()},
    rules={"{lane} < {0.lanes}": "the lane is past the end of the vector"},
    numpy=lambda a, lane: a[:, lane : lane + 1],
    llvm="{r} = extractelement {0.arg}, i32 {lane}",
    hip=[Form("bool({0}[{lane}])", when=("{0.element} == bool",)), Form("{0}[{lane}]")],
)  # fmt: skip
op(
    "vec.pick", (VECTOR,), OF_SAME, effects=PURE,
    doc="A vector of chosen lanes.",
    attributes={"lanes": Domain("list")},
    rules={
        "{lanes.count} == {r.lanes}": "it takes one index for each lane of the result",
        "{lanes.highest} < {0.lanes}": "a lane is past the end of the vector",
    },
    numpy=lambda a, lanes: a.take(lanes, axis=1),
    llvm="{r} = shufflevector {0.arg}, {0.type} poison, {lanes}",
    hip="{r.type}(__builtin_shufflevector({0}, {0}, {lanes}))",  # clang 20 gives another kind of vector.
)  # fmt: skip

op(
    "vec.join", (VECTOR, SAME), OF_SAME, effects=PURE,
    doc="The lanes of operand 0, then those of operand 1.",
    numpy=_join,
    llvm=[
        Form(
            f"{{r}} = shufflevector {{0.arg}}, {{1.arg}}, <{length} x i32> "
            f"<{', '.join(f'i32 {lane}' for lane in range(length))}>",
            when=(f"{{0.lanes}} == {length // 2}", f"{{r.lanes}} == {length}"),
        )
        for length in _LENGTHS[1:]
    ],
    hip="ws::join({0}, {1})",
)  # fmt: skip
