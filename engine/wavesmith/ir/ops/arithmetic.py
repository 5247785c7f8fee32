"""Integer and floating-point arithmetic, lane by lane. Integers have no sign; the ops that care name one."""

from collections.abc import Callable
from typing import Any

import numpy as np

from wavesmith.dtypes import FLOATS, INTEGERS
from wavesmith.ir.ops.common import NUMBERS, PURE, Array, amd, nvidia, unsigned
from wavesmith.ir.table import SAME, Pattern, op, word

INTEGER, BITWISE, FLOAT = Pattern(INTEGERS), Pattern(("bool", *INTEGERS)), Pattern(FLOATS)
FLAGS = Pattern(("bool",), lanes_of=0)


def _unsigned(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *arrays: function(*map(unsigned, arrays))


def _divide(a: Array, b: Array) -> Any:
    return (a - np.fmod(a, b)) // b


def _leading_zeros(a: Array) -> Any:
    a = unsigned(a)
    for shift in (1, 2, 4, 8, 16, 32):
        a = a | a >> shift
    return np.bitwise_count(~a)


def _fma(a: Array, b: Array, c: Array) -> Any:
    return a.astype(np.float64) * b.astype(np.float64) + c.astype(np.float64)


_INSTRUCTIONS: tuple[tuple[str, Pattern, str, Callable[..., Any], str], ...] = (
    ("add", INTEGER, "add", np.add, "The sum, which wraps."),
    ("advance", INTEGER, "add nsw", np.add, "The sum, which must not overflow as a signed number."),
    ("sub", INTEGER, "sub", np.subtract, "The difference, which wraps."),
    ("mul", INTEGER, "mul", np.multiply, "The product, which wraps."),
    ("divs", INTEGER, "sdiv", _divide, "The signed quotient, rounded toward zero."),
    ("divu", INTEGER, "udiv", _unsigned(np.floor_divide), "The unsigned quotient."),
    ("rems", INTEGER, "srem", np.fmod, "The signed remainder, with the dividend's sign."),
    ("remu", INTEGER, "urem", _unsigned(np.remainder), "The unsigned remainder."),
    ("and", BITWISE, "and", np.bitwise_and, "Bitwise and."),
    ("or", BITWISE, "or", np.bitwise_or, "Bitwise or."),
    ("xor", BITWISE, "xor", np.bitwise_xor, "Bitwise exclusive or."),
    ("shl", INTEGER, "shl", np.left_shift, "Shifts left, by less than the width."),
    ("shrs", INTEGER, "ashr", np.right_shift, "Shifts right, by less than the width, copying the sign."),
    ("shru", INTEGER, "lshr", _unsigned(np.right_shift), "Shifts right, by less than the width, filling with zeros."),
    ("addf", FLOAT, "fadd", np.add, "The sum."),
    ("subf", FLOAT, "fsub", np.subtract, "The difference."),
    ("mulf", FLOAT, "fmul", np.multiply, "The product. It is never fused with a sum: `arith.fma` does that."),
    ("divf", FLOAT, "fdiv", np.divide, "The quotient, correctly rounded."),
)
for name, pattern, instruction, function, doc in _INSTRUCTIONS:
    text = f"{{r}} = {instruction} {{0.arg}}, {{1}}"
    op(f"arith.{name}", (pattern, SAME), SAME, effects=PURE, doc=doc, numpy=function, llvm=text)

_INTRINSICS: tuple[tuple[str, Pattern, int, str, Callable[..., Any], str], ...] = (
    ("mins", INTEGER, 2, "smin", np.minimum, "The signed minimum."),
    ("maxs", INTEGER, 2, "smax", np.maximum, "The signed maximum."),
    ("minu", INTEGER, 2, "umin", _unsigned(np.minimum), "The unsigned minimum."),
    ("maxu", INTEGER, 2, "umax", _unsigned(np.maximum), "The unsigned maximum."),
    ("popcount", INTEGER, 1, "ctpop", _unsigned(np.bitwise_count), "The number of bits that are set."),
    ("minf", FLOAT, 2, "minnum", np.fmin, "The smaller operand; a NaN loses to a number."),
    ("maxf", FLOAT, 2, "maxnum", np.fmax, "The larger operand; a NaN loses to a number."),
    ("absf", FLOAT, 1, "fabs", np.abs, "The magnitude."),
    ("sqrt", FLOAT, 1, "sqrt", np.sqrt, "The square root, correctly rounded."),
    ("floor", FLOAT, 1, "floor", np.floor, "The largest whole number that is not greater."),
    ("round", FLOAT, 1, "roundeven", np.rint, "The nearest whole number, with ties to even."),
    ("fma", FLOAT, 3, "fma", _fma, "a × b + c, rounded once."),
)
for name, pattern, arity, intrinsic, function, doc in _INTRINSICS:
    text = f"{{r}} = call {{r.type}} @llvm.{intrinsic}({', '.join(f'{{{index}.arg}}' for index in range(arity))})"
    op(f"arith.{name}", (pattern, *[SAME] * (arity - 1)), SAME, effects=PURE, doc=doc, numpy=function, llvm=text)

_APPROXIMATIONS: tuple[tuple[str, str, str, Callable[..., Any], str], ...] = (
    ("exp2", "exp2", "ex2", np.exp2, "2 to this power"),
    ("log2", "log", "lg2", np.log2, "The logarithm to base 2"),
    ("rcp", "rcp", "rcp", np.reciprocal, "1 / x"),
    ("rsqrt", "rsq", "rsqrt", lambda x: 1 / np.sqrt(x), "1 / √x"),
)
_TINY = np.finfo(np.float32).tiny


def _flushing(function: Callable[..., Any]) -> Callable[..., Any]:
    def flush(x: Array) -> Array:
        return np.where(np.abs(x) < _TINY, x * np.float32(0), x)

    return lambda x: flush(function(flush(x)))


for name, intrinsic, mnemonic, function, doc in _APPROXIMATIONS:
    op(
        f"approx.{name}", (Pattern(("f32",)),), SAME, effects=PURE,
        doc=f"{doc}, in one hardware instruction: good to about 2 ulp, with subnormals flushed to zero.",
        numpy=_flushing(function),
        llvm=[
            amd(f"{{r}} = call float @llvm.amdgcn.{intrinsic}({{0.arg}})", lanewise=True),
            nvidia(f'{{r}} = call float asm "{mnemonic}.approx.ftz.f32 $0, $1;", "=f,f"({{0.arg}}) '
                   "nounwind willreturn memory(none)", lanewise=True),
        ],
    )  # fmt: skip

op(
    "arith.negf", (FLOAT,), SAME, effects=PURE,
    doc="The same magnitude with the other sign.",
    numpy=np.negative,
    llvm="{r} = fneg {0.arg}",
)  # fmt: skip
op(
    "arith.leading_zeros", (INTEGER,), SAME, effects=PURE,
    doc="The number of zero bits above the highest that is set.",
    numpy=_leading_zeros,
    llvm="{r} = call {r.type} @llvm.ctlz({0.arg}, i1 false)",
)  # fmt: skip

_ORDERINGS = {"lt": np.less, "le": np.less_equal, "gt": np.greater, "ge": np.greater_equal}
_INTEGER_TESTS: dict[str, Callable[..., Any]] = {
    "eq": np.equal,
    "ne": np.not_equal,
    **{f"s{name}": test for name, test in _ORDERINGS.items()},
    **{f"u{name}": _unsigned(test) for name, test in _ORDERINGS.items()},
}
_FLOAT_TESTS: dict[str, Callable[..., Any]] = {
    "oeq": np.equal,
    "une": np.not_equal,
    **{f"o{name}": test for name, test in _ORDERINGS.items()},
}
op(
    "arith.cmp", (INTEGER, SAME), FLAGS, effects=PURE,
    doc="Compares integers, as signed (`s`) or unsigned (`u`).",
    attributes={"test": word(*_INTEGER_TESTS)},
    numpy=lambda a, b, test: _INTEGER_TESTS[test](a, b),
    llvm="{r} = icmp {test} {0.arg}, {1}",
)  # fmt: skip
op(
    "arith.cmpf", (FLOAT, SAME), FLAGS, effects=PURE,
    doc="Compares floats. Only `une` is true of a NaN.",
    attributes={"test": word(*_FLOAT_TESTS)},
    numpy=lambda a, b, test: _FLOAT_TESTS[test](a, b),
    llvm="{r} = fcmp {test} {0.arg}, {1}",
)  # fmt: skip
_CHOICE = Pattern(element_of=1, lanes_of=1)
op(
    "arith.select", (Pattern(("bool",)), Pattern((*NUMBERS, "ptr.global", "ptr.private"), lanes_of=0), _CHOICE),
    _CHOICE, effects=PURE,
    doc="Operand 1 where operand 0 is true, and operand 2 elsewhere.",
    numpy=np.where,
    llvm="{r} = select {0.arg}, {1.arg}, {2.arg}",
)  # fmt: skip
