"""Integer and floating-point arithmetic, lane by lane. Integers have no sign; the ops that care name one."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from wavesmith.dtypes import FLOATS, INTEGERS
from wavesmith.ir.ops.common import NUMBERS, PURE, Array, amd, by_lane, nvidia, unsigned
from wavesmith.ir.table import SAME, Form, Pattern, op, word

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


def _infix(sign: str) -> list[Form]:
    return [Form(f"{{0}} {sign} {{1}}")]


def _signed(sign: str) -> list[Form]:
    return by_lane(f"{{r.type}}({{0.signed}} {sign} {{1.signed}})")


def _bitwise(sign: str) -> list[Form]:
    return [Form(f"bool({{0}} {sign} {{1}})", when=("{0.bits} == 1",)), *_infix(sign)]


def _builtin(name: str) -> str:
    return f"__builtin_elementwise_{name}({{operands}})"


# C++ would multiply two u16 as ints, which may overflow.
_PRODUCT = [Form("u32({0}) * {1}", when=("{0.element} == i16", "{0.lanes} == 1")), *_infix("*")]
_Hip = str | list[Form]

_INSTRUCTIONS: tuple[tuple[str, Pattern, str, _Hip, Callable[..., Any], str], ...] = (
    ("add", INTEGER, "add", _infix("+"), np.add, "The sum, which wraps."),
    ("advance", INTEGER, "add nsw", _signed("+"), np.add, "The sum, which must not overflow as a signed number."),
    ("sub", INTEGER, "sub", _infix("-"), np.subtract, "The difference, which wraps."),
    ("mul", INTEGER, "mul", _PRODUCT, np.multiply, "The product, which wraps."),
    ("divs", INTEGER, "sdiv", _signed("/"), _divide, "The signed quotient, rounded toward zero."),
    ("divu", INTEGER, "udiv", _infix("/"), _unsigned(np.floor_divide), "The unsigned quotient."),
    ("rems", INTEGER, "srem", _signed("%"), np.fmod, "The signed remainder, with the dividend's sign."),
    ("remu", INTEGER, "urem", _infix("%"), _unsigned(np.remainder), "The unsigned remainder."),
    ("and", BITWISE, "and", _bitwise("&"), np.bitwise_and, "Bitwise and."),
    ("or", BITWISE, "or", _bitwise("|"), np.bitwise_or, "Bitwise or."),
    ("xor", BITWISE, "xor", _bitwise("^"), np.bitwise_xor, "Bitwise exclusive or."),
    ("shl", INTEGER, "shl", _infix("<<"), np.left_shift, "Shifts left, by less than the width."),
    ("shrs", INTEGER, "ashr", _signed(">>"), np.right_shift, "Shifts right, by less than the width, copying the sign."),
    ("shru", INTEGER, "lshr", _infix(">>"), _unsigned(np.right_shift),
     "Shifts right, by less than the width, filling with zeros."),
    ("addf", FLOAT, "fadd", _infix("+"), np.add, "The sum."),
    ("subf", FLOAT, "fsub", _infix("-"), np.subtract, "The difference."),
    ("mulf", FLOAT, "fmul", _infix("*"), np.multiply,
     "The product. It is never fused with a sum: `arith.fma` does that."),
    ("divf", FLOAT, "fdiv", _infix("/"), np.divide, "The quotient, correctly rounded."),
)  # fmt: skip
for name, pattern, instruction, hip, function, doc in _INSTRUCTIONS:
    text = f"{{r}} = {instruction} {{0.arg}}, {{1}}"
    op(f"arith.{name}", (pattern, SAME), SAME, effects=PURE, doc=doc, numpy=function, llvm=text, hip=hip)

_INTRINSICS: tuple[tuple[str, Pattern, int, str, _Hip, Callable[..., Any], str], ...] = (
    ("mins", INTEGER, 2, "smin", by_lane("{r.type}(ws::min({0.signed}, {1.signed}))"), np.minimum,
     "The signed minimum."),
    ("maxs", INTEGER, 2, "smax", by_lane("{r.type}(ws::max({0.signed}, {1.signed}))"), np.maximum,
     "The signed maximum."),
    ("minu", INTEGER, 2, "umin", by_lane("ws::min({0}, {1})"), _unsigned(np.minimum), "The unsigned minimum."),
    ("maxu", INTEGER, 2, "umax", by_lane("ws::max({0}, {1})"), _unsigned(np.maximum), "The unsigned maximum."),
    ("popcount", INTEGER, 1, "ctpop", by_lane("{r.type}(__builtin_popcountg({0}))"), _unsigned(np.bitwise_count),
     "The number of bits that are set."),
    ("minf", FLOAT, 2, "minnum", by_lane("{r.type}(__builtin_fminf({0}, {1}))"), np.fmin,
     "The smaller operand; a NaN loses to a number."),
    ("maxf", FLOAT, 2, "maxnum", by_lane("{r.type}(__builtin_fmaxf({0}, {1}))"), np.fmax,
     "The larger operand; a NaN loses to a number."),
    ("absf", FLOAT, 1, "fabs", _builtin("abs"), np.abs, "The magnitude."),
    ("sqrt", FLOAT, 1, "sqrt", _builtin("sqrt"), np.sqrt, "The square root, correctly rounded."),
    ("floor", FLOAT, 1, "floor", _builtin("floor"), np.floor, "The largest whole number that is not greater."),
    ("round", FLOAT, 1, "roundeven", _builtin("roundeven"), np.rint, "The nearest whole number, with ties to even."),
    ("fma", FLOAT, 3, "fma", _builtin("fma"), _fma, "a × b + c, rounded once."),
)  # fmt: skip
for name, pattern, arity, intrinsic, hip, function, doc in _INTRINSICS:
    text = f"{{r}} = call {{r.type}} @llvm.{intrinsic}({', '.join(f'{{{index}.arg}}' for index in range(arity))})"
    operands = (pattern, *[SAME] * (arity - 1))
    op(f"arith.{name}", operands, SAME, effects=PURE, doc=doc, numpy=function, llvm=text, hip=hip)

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
        hip=by_lane(f"__builtin_amdgcn_{intrinsic}f({{0}})"),
    )  # fmt: skip

op(
    "arith.negf", (FLOAT,), SAME, effects=PURE,
    doc="The same magnitude with the other sign.",
    numpy=np.negative,
    llvm="{r} = fneg {0.arg}",
    hip="-{0}",
)  # fmt: skip
op(
    "arith.leading_zeros", (INTEGER,), SAME, effects=PURE,
    doc="The number of zero bits above the highest that is set.",
    numpy=_leading_zeros,
    llvm="{r} = call {r.type} @llvm.ctlz({0.arg}, i1 false)",
    hip=by_lane("{r.type}(__builtin_clzg({0}, {r.bits}))"),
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
_SIGNS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}


def _comparisons(tests: Iterable[str]) -> Iterator[Form]:
    for test in tests:
        view, chosen = ".signed" * test.startswith("s"), f"{{test}} == {test}"
        text = f"{{0{view}}} {_SIGNS[test[-2:]]} {{1{view}}}"
        yield Form(text, when=(chosen, "{0.lanes} == 1"))
        yield Form(f"-__builtin_convertvector({text}, {{r.type}})", when=(chosen,))  # C++ gives -1 for true.


op(
    "arith.cmp", (INTEGER, SAME), FLAGS, effects=PURE,
    doc="Compares integers, as signed (`s`) or unsigned (`u`).",
    attributes={"test": word(*_INTEGER_TESTS)},
    numpy=lambda a, b, test: _INTEGER_TESTS[test](a, b),
    llvm="{r} = icmp {test} {0.arg}, {1}",
    hip=list(_comparisons(_INTEGER_TESTS)),
)  # fmt: skip
op(
    "arith.cmpf", (FLOAT, SAME), FLAGS, effects=PURE,
    doc="Compares floats. Only `une` is true of a NaN.",
    attributes={"test": word(*_FLOAT_TESTS)},
    numpy=lambda a, b, test: _FLOAT_TESTS[test](a, b),
    llvm="{r} = fcmp {test} {0.arg}, {1}",
    hip=list(_comparisons(_FLOAT_TESTS)),
)  # fmt: skip
_CHOICE = Pattern(element_of=1, lanes_of=1)
op(
    "arith.select", (Pattern(("bool",)), Pattern((*NUMBERS, "ptr.global", "ptr.private"), lanes_of=0), _CHOICE),
    _CHOICE, effects=PURE,
    doc="Operand 1 where operand 0 is true, and operand 2 elsewhere.",
    numpy=np.where,
    llvm="{r} = select {0.arg}, {1.arg}, {2.arg}",
    hip=[Form("ws::select({0}, {1}, {2})", when=("{0.lanes} == 1",)), Form("ws::blend({0}, {1}, {2})")],
)  # fmt: skip
