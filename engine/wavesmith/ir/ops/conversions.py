"""Conversions between element types."""

from typing import Any

import numpy as np

from wavesmith.dtypes import FP8, FP8_MAX, INTEGERS, PACKED, numpy_dtype, pack, unpack
from wavesmith.ir.ops.common import PURE, STORED, Array, amd, nvidia, unsigned
from wavesmith.ir.table import SAME, Form, Pattern, Typed, op

WIDER = {"{0.bits} < {r.bits}": "the result must be wider than the operand"}
NARROWER = {"{r.bits} < {0.bits}": "the result must be narrower than the operand"}
HALVES, F32 = ("f16", "bf16"), ("f32",)
ANY_BITS = Pattern((*PACKED, *STORED.elements))
Dtype = np.dtype[Any]


def _same(a: Array) -> Array:
    return a


def _saturate(dtype: Dtype, a: Array) -> Array:
    limits = np.iinfo(dtype)
    return np.clip(np.nan_to_num(a.astype(np.float64)), limits.min, limits.max)


_PACKED = {numpy_dtype(name): name for name in PACKED}


def _bits(dtype: Dtype, a: Array) -> Array:
    if (a.dtype in _PACKED) == (dtype in _PACKED):
        return np.ascontiguousarray(a).view(dtype)
    if dtype in _PACKED:
        return unpack(np.ascontiguousarray(a).view(np.uint8), _PACKED[dtype])
    return np.ascontiguousarray(pack(a)).view(dtype)


def _to_fp8(dtype: Dtype, a: Array) -> Array:
    largest = next(largest for name, largest in FP8_MAX.items() if numpy_dtype(name) == dtype)
    return np.clip(a, -largest, largest)


for name, source, target, instruction, function, rules, doc in (
    ("exts", INTEGERS, INTEGERS, "sext", _same, WIDER, "Widens an integer, copying its sign."),
    ("extu", ("bool", *INTEGERS), INTEGERS, "zext", unsigned, WIDER, "Widens an integer, filling with zeros."),
    ("trunc", INTEGERS, INTEGERS, "trunc", _same, NARROWER, "Keeps an integer's low bits."),
    ("extf", HALVES, F32, "fpext", _same, {}, "Widens a float, exactly."),
    ("truncf", F32, HALVES, "fptrunc", _same, {}, "Narrows a float, rounding to nearest with ties to even."),
    ("float", INTEGERS, F32, "sitofp", _same, {}, "The float nearest to a signed integer."),
):
    op(
        f"cast.{name}", (Pattern(source),), Pattern(target, lanes_of=0), effects=PURE,
        doc=doc, rules=rules, numpy=function,
        llvm=f"{{r}} = {instruction} {{0.arg}} to {{r.type}}",
    )  # fmt: skip

op(
    "cast.integer", (Pattern(F32),), Pattern(("i32",), lanes_of=0), effects=PURE,
    doc="Rounds toward zero to a signed integer. It saturates, and a NaN gives 0.",
    numpy=Typed(_saturate),
    llvm="{r} = call {r.type} @llvm.fptosi.sat({0.arg})",
)  # fmt: skip
op(
    "cast.bits", (ANY_BITS,), ANY_BITS, effects=PURE,
    doc="The same bits as another type. Lane 0 is the least significant.",
    rules={"{0.bits} == {r.bits}": "the operand and the result must have as many bits"},
    numpy=Typed(_bits),
    llvm="{r} = bitcast {0.arg} to {r.type}",
)  # fmt: skip
op(
    "cast.opaque", (Pattern(("i16", "i32")),), SAME, effects=PURE,
    doc="The operand, hidden from LLVM, so that work on it stays out of the branch that loaded it.",
    numpy=_same,
    llvm=[
        nvidia(
            f'{{r}} = call {element} asm "", "={letter},0"({{0.arg}}) nounwind willreturn memory(none)',
            f"{{0.element}} == {element}", lanewise=True,
        )
        for element, letter in (("i16", "h"), ("i32", "r"))
    ],
)  # fmt: skip


def _amd_pack(dtype: str, needs: str) -> Form:
    # The instruction gives NaN on overflow, so clamp first, with comparisons that let a NaN through.
    largest = FP8_MAX[dtype]
    return amd(
        f"{{r}}.over = fcmp ogt {{0.arg}}, splat (float {largest})\n"
        f"{{r}}.below = select <2 x i1> {{r}}.over, <2 x float> splat (float {largest}), {{0.arg}}\n"
        f"{{r}}.under = fcmp olt {{0.arg}}, splat (float {-largest})\n"
        f"{{r}}.in = select <2 x i1> {{r}}.under, <2 x float> splat (float {-largest}), <2 x float> {{r}}.below\n"
        "{r}.0 = extractelement <2 x float> {r}.in, i32 0\n"
        "{r}.1 = extractelement <2 x float> {r}.in, i32 1\n"
        "{r}.word = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float {r}.0, float {r}.1, i32 0, i1 false)\n"
        "{r}.pair = trunc i32 {r}.word to i16\n"
        "{r} = bitcast i16 {r}.pair to <2 x i8>",
        f"{{r.element}} == {dtype}",
        needs=f"amdgcn {needs}",
    )


def _amd_unpack(dtype: str, needs: str) -> Form:
    return amd(
        "{r}.pair = bitcast {0.arg} to i16\n"
        "{r}.word = zext i16 {r}.pair to i32\n"
        "{r} = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 {r}.word, i1 false)",
        f"{{0.element}} == {dtype}",
        needs=f"amdgcn {needs}",
    )


op(
    "cast.to_fp8", (Pattern(F32, (2,)),), Pattern(FP8, (2,)), effects=PURE,
    doc="Rounds a pair to the arch's own fp8, to nearest with ties to even. It saturates, and a NaN stays one.",
    numpy=Typed(_to_fp8),
    llvm=[
        _amd_pack("f8e4m3", "fp8_ocp"),
        _amd_pack("f8e4m3fnuz", "fp8_fnuz"),
        nvidia(
            "{r}.0 = extractelement {0.arg}, i32 0\n"
            "{r}.1 = extractelement {0.arg}, i32 1\n"
            "{r}.pair = call i16 @llvm.nvvm.ff.to.e4m3x2.rn(float {r}.1, float {r}.0)\n"
            "{r} = bitcast i16 {r}.pair to <2 x i8>",
            "{r.element} == f8e4m3",
        ),
    ],
)  # fmt: skip
op(
    "cast.from_fp8", (Pattern(FP8, (2,)),), Pattern(F32, (2,)), effects=PURE,
    doc="Widens a pair of the arch's own fp8, exactly.",
    numpy=_same,
    llvm=[
        _amd_unpack("f8e4m3", "fp8_ocp"),
        _amd_unpack("f8e4m3fnuz", "fp8_fnuz"),
        nvidia(
            "{r}.pair = bitcast {0.arg} to i16\n"
            "{r}.halves = call <2 x half> @llvm.nvvm.e4m3x2.to.f16x2.rn(i16 {r}.pair)\n"
            "{r} = fpext <2 x half> {r}.halves to <2 x float>",
            "{0.element} == f8e4m3",
        ),
    ],
)  # fmt: skip
