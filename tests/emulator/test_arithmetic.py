"""LLVM picks the instructions for each operation, and the emulator's result must be NumPy's, bit for bit."""

import re

import ml_dtypes
import numpy as np
import pytest

from emulator.kernels import build, launch

COUNT = 192
ELEMENTS = {"i8": np.int8, "i16": np.int16, "i32": np.int32, "i64": np.int64}
ELEMENTS |= {"half": np.float16, "bfloat": ml_dtypes.bfloat16, "float": np.float32, "double": np.float64}


def u(a):
    return a.view(f"u{a.itemsize}")


def wide(a):
    return a.astype(np.float64)


def exactly(function):
    """Runs on Python's integers, which do not overflow, and wraps the result."""

    def run(*arrays):
        bits = 8 * arrays[0].itemsize
        values = [function(bits, *map(int, row)) % (1 << bits) for row in zip(*arrays, strict=True)]
        return np.array(values, f"u{bits // 8}")

    return run


def clip(bits, value):
    return max(-(1 << bits - 1), min(value, (1 << bits - 1) - 1))


def saturate(a, dtype):
    return np.clip(np.nan_to_num(wide(a)), np.iinfo(dtype).min, np.iinfo(dtype).max).astype(dtype)


# `T` is the type, and `[n]` a constant of it. %n is a valid shift, and %d a valid divisor. Lines define %1, %2...
INTEGER = {
    "add T %a, %b": lambda a, b, **_: a + b,
    "sub T [77], %b": lambda b, **_: 77 - b,
    "mul T %a, %b; add T %1, %c": lambda a, b, c, **_: a * b + c,
    "mul T %a, [-7]": lambda a, **_: a * -7,
    "and T %a, %b; or T %1, %c": lambda a, b, c, **_: a & b | c,
    "xor T %b, %c; and T %1, %a; xor T %2, %c": lambda a, b, c, **_: a & b | ~a & c,
    "xor T %a, %c; add T %1, %b": lambda a, b, c, **_: (a ^ c) + b,
    "xor T %c, [-1]; and T %1, %b": lambda b, c, **_: b & ~c,
    "shl T %a, %n": lambda a, n, **_: a << n,
    "ashr T %a, %n": lambda a, n, **_: a >> n,
    "lshr T %a, %n": lambda a, n, **_: u(a) >> u(n),
    "shl T %a, [2]; add T %1, %b": lambda a, b, **_: (a << 2) + b,
    "lshr T %a, [3]; and T %1, [7]": lambda a, **_: a >> 3 & 7,
    "shl T %a, [3]; ashr T %1, [5]": lambda a, **_: a << 3 >> 5,
    "sdiv T %a, %d": lambda a, d, **_: (a - np.fmod(a, d)) // d,
    "urem T %a, %d": lambda a, d, **_: u(a) % u(d),
    "srem T %a, [7]": lambda a, **_: np.fmod(a, 7),
    "udiv T %a, [100]": lambda a, **_: u(a) // 100,
    "smin(T %a, T %b); smin(T %1, T %c)": lambda a, b, c, **_: np.minimum(np.minimum(a, b), c),
    "umax(T %a, T %b)": lambda a, b, **_: np.maximum(u(a), u(b)),
    "smax(T %a, T [-9]); smin(T %1, T [99])": lambda a, **_: a.clip(-9, 99),
    "abs(T %a, i1 false)": lambda a, **_: np.abs(a),
    "ctpop(T %a)": lambda a, **_: np.bitwise_count(u(a)).astype(a.dtype),
    "ctlz(T %a, i1 false)": lambda a, **_: exactly(lambda bits, a: bits - a.bit_length())(u(a)),
    "cttz(T %a, i1 false)": lambda a, **_: exactly(lambda bits, a: (a & -a or 1 << bits).bit_length() - 1)(a),
    "bitreverse(T %a)": lambda a, **_: exactly(lambda bits, a: int(f"{a:0{bits}b}"[::-1], 2))(u(a)),
    "fshr(T %a, T %b, T %n)": lambda a, b, n, **_: exactly(lambda w, a, b, n: (a << w | b) >> n)(u(a), u(b), n),
    "sadd.sat(T %a, T %b)": lambda a, b, **_: exactly(lambda bits, a, b: clip(bits, a + b))(a, b),
    "usub.sat(T %a, T %b)": lambda a, b, **_: exactly(lambda bits, a, b: max(a - b, 0))(u(a), u(b)),
    "icmp slt T %a, %b; select B %1, T %c, T %n": lambda a, b, c, n, **_: np.where(a < b, c, n),
    "icmp uge T %a, [100]; select B %1, T %c, T %b": lambda a, b, c, **_: np.where(u(a) >= 100, c, b),
    "icmp eq T %a, %b; sext B %1 to T; add T %2, %c": lambda a, b, c, **_: c - (a == b),
    "sitofp T %a to <float>": lambda a, **_: a.astype(np.float32),
    "uitofp T %a to <float>": lambda a, **_: u(a).astype(np.float32),
}
FLOAT = {
    "fadd T %a, %b": lambda a, b, **_: a + b,
    "fabs(T %b); fsub T [1.0], %1": lambda b, **_: 1 - np.abs(b),
    "fneg T %a; fmul T %1, %c": lambda a, c, **_: -a * c,
    "fmul T %b, [3.0]": lambda b, **_: (wide(b) * 3).astype(b.dtype),
    "fdiv T %a, %b": lambda a, b, **_: a / b,
    "fma(T %a, T %b, T %c)": lambda a, b, c, **_: (wide(a) * wide(b) + wide(c)).astype(a.dtype),
    "fma(T %a, T [3.0], T %c)": lambda a, c, **_: (wide(a) * 3 + wide(c)).astype(a.dtype),
    "fma(T %a, T %b, T [5.0])": lambda a, b, **_: (wide(a) * wide(b) + 5).astype(a.dtype),
    "maxnum(T %a, T %b); maxnum(T %1, T %c)": lambda a, b, c, **_: np.fmax(np.fmax(a, b), c),
    "minnum(T %a, T %c); maxnum(T %1, T %b)": lambda a, b, c, **_: np.fmax(np.fmin(a, c), b),
    "maxnum(T %c, T [0.0]); minnum(T %1, T [1.0])": lambda c, **_: np.fmin(np.fmax(c, 0), 1).astype(c.dtype),
    "maxnum(T %b, T [-2.0]); minnum(T %1, T [6.0])": lambda b, **_: np.fmin(np.fmax(b, -2), 6).astype(b.dtype),
    "maximum(T %a, T %b)": lambda a, b, **_: np.maximum(a, b),
    "sqrt(T %a)": lambda a, **_: np.sqrt(a),
    "floor(T %a)": lambda a, **_: np.floor(a),
    "roundeven(T %a)": lambda a, **_: np.rint(a),
    "copysign(T %a, T %b)": lambda a, b, **_: np.copysign(a, b),
    "fcmp olt T %a, %b; fneg T %c; select B %1, T %2, T %a": lambda a, b, c, **_: np.where(a < b, -c, a),
    "fcmp ule T %a, %c; select B %1, T %b, T [2.0]": lambda a, b, c, **_: np.where(a > c, 2, b).astype(a.dtype),
    "is.fpclass(T %a, i32 612); zext B %1 to <i8>": lambda a, **_: (np.isinf(a) | (a == 0)).astype(np.int8),
    "fptosi.sat(T %a) to <i32>": lambda a, **_: saturate(a, np.int32),
}
NARROW = {
    "fpext T %a to <float>; fpext T %b to <float>; fma(<float> %1, <float> %2, <float> %1) to <float>": (
        lambda a, b, **_: (wide(a) * wide(b) + wide(a)).astype(np.float32)
    )
}
SINGLE = {
    "fptrunc T %a to <half>": lambda a, **_: a.astype(np.float16),
    "fptrunc T %a to <bfloat>": lambda a, **_: a.astype(ml_dtypes.bfloat16),
    "fpext T %a to <double>": lambda a, **_: wide(a),
}
CASES = {"half": FLOAT | NARROW, "float": FLOAT | SINGLE}
# LLVM 20 rounds a bf16 fma twice, through f32.
CASES["bfloat"] = {case: function for case, function in CASES["half"].items() if not case.startswith("fma")}


def operands(dtype, count, rng):
    """Edge values, random bits and ordinary values, in every pairing."""
    size = np.dtype(dtype).itemsize
    if np.issubdtype(dtype, np.integer):
        edges = [0, 1, -1, 100, np.iinfo(dtype).min, np.iinfo(dtype).max]
    else:
        edges = [0, -0.0, np.inf, -np.inf, np.nan, 0.5, 2.5, 1.00390625, 1.01171875, 1e-40, 3e38]

    def draw():
        bits = np.frombuffer(rng.bytes(count * size), dtype)
        bits = np.where(bits == bits, bits, 1).astype(dtype)  # LLVM leaves a signalling NaN's effect open.
        pool = [np.array(edges).astype(dtype)[rng.integers(len(edges), size=count)], bits]
        return np.choose(
            rng.integers(4, size=count), [*map(u, pool), u(bits), u((rng.normal(size=count) * 40).astype(dtype))]
        )

    a, b, c = (draw().view(dtype) for _ in range(3))
    shifts, divisors = (u(b) % (8 * size)).view(dtype), np.where((c == 0) | (c == -1), 3, c).astype(dtype)
    return {"a": a, "b": b, "c": c, "n": shifts, "d": divisors}


def source(element, width, cases, index):
    def of(name):
        return name if width == 1 else f"<{width} x {name}>"

    lines = []
    for place, name in enumerate("abcnd"):
        lines.append(f"%i{name} = add i32 {index}, {place * COUNT}\n%{name} = load T, AT(T, %constant, %i{name})")
    for number, case in enumerate(cases):
        for step, line in enumerate(case.split("; "), 1):
            result = line.partition(" to ")[2] or "T"
            if re.match(r"[\w.]+\(", line):
                line = f"call {'B' if 'fpclass' in line else result} @llvm.{line.partition(' to ')[0]}"
            lines.append(re.sub(r"%(\d)", rf"%c{number}.\1", f"%{step} = {line}"))
        lines.append(f"%o{number} = add i32 {index}, {number * COUNT}")
        lines.append(f"store {result} %c{number}.{step}, AT([4 x i32], %out, %o{number})")
    text = re.sub(r"\[(-?[\d.]+)\]", r"\1" if width == 1 else rf"splat ({element} \1)", "\n".join(lines))
    text = re.sub(r"<(\w+)>", lambda match: of(match[1]), text)
    return re.sub(r"\bB\b", of("i1"), re.sub(r"\bT\b", of(element), text))


def wrong_cases(arch, llvm, element, width, uniform):
    """Where operands are the same across a wave, LLVM uses the scalar unit."""
    cases = CASES.get(element, INTEGER)
    body = source(element, width, cases, "%block" if uniform else "%thread")
    code = build(body, arch, llvm, "CONSTANT %constant, GLOBAL %out")
    with np.errstate(all="ignore"):
        values = operands(ELEMENTS[element], COUNT * width, np.random.default_rng(llvm))
        wanted = [function(**values) for function in cases.values()]
    out = np.zeros((len(cases), COUNT, 16), np.uint8)
    launch(code, np.stack(list(values.values())), out, threads=1 if uniform else COUNT, grid=COUNT if uniform else 1)
    wrong = {}
    for case, rows, want in zip(cases, out, wanted, strict=True):
        got = rows[:, : width * want.itemsize].copy().view(want.dtype).ravel()
        same = (u(got) == u(want)) | ((got != got) & (want != want))
        if re.search("(max|min)(num|imum)", case):  # Either zero may win in NumPy.
            same |= got == want
        if not same.all():
            lane = same.argmin()
            wrong[case] = got[lane], want[lane], [value[lane] for value in values.values()]
    return wrong


TYPES = [("i32", 1), ("i64", 1), ("i16", 1), ("i16", 2), ("i8", 4)]
TYPES += [("float", 1), ("float", 2), ("half", 1), ("half", 2), ("bfloat", 2)]
CELLS = [
    ("gfx90a", 20),
    ("gfx942", 22),
    ("gfx950", 23),
    ("gfx1100", 23),
    ("gfx1151", 20),
    ("gfx1201", 22),
    ("gfx1250", 23),
]


@pytest.mark.parametrize(("element", "width"), TYPES)
@pytest.mark.parametrize(("arch", "llvm"), CELLS)
def test_vector_instructions_compute_what_llvm_asked_for(arch, llvm, element, width):
    assert wrong_cases(arch, llvm, element, width, uniform=False) == {}


@pytest.mark.parametrize("element", ["i32", "i64", "float", "half"])
@pytest.mark.parametrize(("arch", "llvm"), [("gfx942", 20), ("gfx1201", 23), ("gfx1250", 23)])
def test_scalar_instructions_compute_what_llvm_asked_for(arch, llvm, element):
    assert wrong_cases(arch, llvm, element, 1, uniform=True) == {}
