"""The ops' NumPy meanings, against known values and against what LLVM makes of their templates on this CPU."""

import ctypes
import math
import re

import llvmlite.binding as llvm
import numpy as np
import pytest

from programs import simulate
from wavesmith import ir
from wavesmith.dtypes import BITS, INTEGERS, PACKED, numpy_dtype
from wavesmith.errors import WavesmithError
from wavesmith.ir.table import Typed, resolve
from wavesmith.ir.template import Slot, expand

LANES, ROWS = 4, 256


def convert(line, values, result, lanes=1, **settings):
    """Applies `line`, which makes `%r` from `%v`, to `values` on the simulator."""
    element = next(name for name in BITS if numpy_dtype(name) == values.dtype)
    out = np.zeros(values.shape, numpy_dtype(result))
    body = f"""
        %v = global.load %x{lanes * values.itemsize} hint=keep : {ir.Type(element, lanes)}
        %r = {line} %v : {ir.Type(result, lanes)}
        %p = global.offset %y, %t{lanes * out.itemsize} : ptr.global
        global.store %p, %r hint=keep
    """
    simulate(body, values, out, parameters="%x: ptr.global, %y: ptr.global", threads=values.size // lanes, **settings)
    return out


def padded(*values):
    return np.resize(np.array(values, np.float32), 128)


def test_bf16_ties_round_to_even():
    rounded = convert("cast.truncf", padded(1.00390625, 1.01171875), "bf16")
    assert rounded[:2].view(np.uint16).tolist() == [0x3F80, 0x3F82]
    assert rounded[:2].tolist() == [1.0, 1.015625]


def decoded(code, element):
    """By the formats' definitions: four bits of exponent and three of fraction, with no infinity."""
    exponent, fraction, bias = code >> 3 & 15, code & 7, 7 if element == "f8e4m3" else 8
    if code & 0x7F == 0x7F if element == "f8e4m3" else code == 0x80:
        return math.nan
    return (-1.0) ** (code >> 7) * (fraction / 8 + (exponent > 0)) * 2.0 ** (max(exponent, 1) - bias)


@pytest.mark.parametrize(("element", "arch", "largest"), [("f8e4m3", "gfx950", 448), ("f8e4m3fnuz", "gfx942", 240)])
def test_all_256_fp8_codes_are_exact_both_ways(element, arch, largest):
    codes, want = np.arange(256, dtype=np.uint8), np.float32([decoded(code, element) for code in range(256)])
    number = ~np.isnan(want)

    def narrow(values):
        return convert("cast.to_fp8", values, element, 2, arch=arch).view(np.uint8)

    wide = convert("cast.from_fp8", codes.view(numpy_dtype(element)), "f32", 2, arch=arch)
    assert wide[number].tobytes() == want[number].tobytes() and np.isnan(wide[~number]).all()
    assert (narrow(want)[number] == codes[number]).all() and np.isnan(want[narrow(want)[~number]]).all()
    assert want[narrow(padded(1e9, -math.inf, largest + 1))[:3]].tolist() == [largest, -largest, largest]
    ties = narrow((want[:128] + want[1:129]) / 2)[:126]
    assert ties.tolist() == [code + code % 2 for code in range(126)]


@pytest.mark.parametrize(
    ("name", "given", "want"),
    [
        ("exp2", [3, -130, -math.inf], [8, 0, 0]),
        ("log2", [8, 1e-40, 1], [3, -math.inf, 0]),
        ("rcp", [4, -1e-40, 2.0**127], [0.25, -math.inf, 0]),
        ("rsqrt", [4, 1e-40, math.inf], [0.5, math.inf, 0]),
    ],
)
def test_an_approximation_flushes_subnormals(name, given, want):
    assert convert(f"approx.{name}", padded(*given), "f32")[:3].tolist() == want


def neutral_uses(definition):
    """Each way to use an op whose template is for no one back end. The host needs a library for 16-bit floats."""
    elements = [element for element in BITS if element not in ("f16", "bf16")]
    attributes = [()]
    if "test" in definition.attributes:
        attributes = [(("test", word),) for word in definition.attributes["test"].words]
    elif definition.attributes:
        attributes = [(("lane", 2),), (("lanes", LANES),), (("lanes", (3, 0, 0, 2)),)]
    for element in elements:
        operands = []
        for pattern in definition.operands:
            pattern = pattern.narrowed(operands)
            operands.append(ir.Type(element if element in pattern.elements else pattern.elements[0], 1))
            if pattern.admits(ir.Type(operands[-1].element, LANES)):
                operands[-1] = ir.Type(operands[-1].element, LANES)
        pattern = definition.result.narrowed(operands)
        results = [ir.Type(each, lanes) for each in elements for lanes in (1, LANES, 2 * LANES)]
        for use in (
            (tuple(operands), result, each) for result in filter(pattern.admits, results) for each in attributes
        ):
            try:
                if all(type.element in elements for type in operands):
                    yield resolve(definition, *use, "gfx942"), *use
            except WavesmithError:
                continue


def function(name, form, operands, result, attributes):
    """Applies the template to each row of its operands. A bool or a 4-bit element is a byte in memory."""
    slots = [Slot(f"%o{index}", type) for index, type in enumerate((*operands, result))]
    stored = [re.sub(r"\bi[14]\b", "i8", slot.type) for slot in slots]
    lines = [f"define void @{name}({', '.join(f'ptr {slot}.base' for slot in slots)}) {{", "start:", "br label %row"]
    lines += ["row:", "%i = phi i64 [0, %start], [%next, %row]"]
    for slot, type in zip(slots, stored, strict=True):
        lines.append(f"{slot}.address = getelementptr {type}, ptr {slot}.base, i64 %i")
        if slot is slots[-1]:
            lines.append(expand(form.text, slots[:-1], slot, dict(attributes)))
            lines.append(f"%out = {'bitcast' if type == slot.type else 'zext'} {slot.arg} to {type}")
            lines.append(f"store {type} %out, ptr {slot}.address, align 1")
        else:
            lines.append(f"{slot}.stored = load {type}, ptr {slot}.address, align 1")
            lines.append(f"{slot} = {'bitcast' if type == slot.type else 'trunc'} {type} {slot}.stored to {slot.type}")
    lines += ["%next = add i64 %i, 1", f"%more = icmp ult i64 %next, {ROWS}", "br i1 %more, label %row, label %end"]
    return "\n".join([*lines, "end:", "ret void", "}"])


def draw(rng, type):
    """Any bits, ordinary numbers and edges, mixed."""
    dtype, shape = numpy_dtype(type.element), (ROWS, type.lanes)
    if type.element == "bool":
        return rng.random(shape) < 0.5
    if type.element in PACKED:
        return rng.integers(0, 16, shape, np.uint8).view(dtype)
    anything = rng.integers(0, 256, (ROWS, type.bytes), np.uint8).view(dtype)
    if type.element == "f32":
        edges = np.float32([0, -0.0, 0.5, 1.5, 2.5, -1, math.inf, -math.inf, math.nan, 2**31, -(2**31), 1e-40])
        anything, usual = np.where(np.isnan(anything), edges[0], anything), rng.standard_normal(shape).astype(dtype)
    elif type.element in INTEGERS:
        edges, usual = np.array([0, 1, -1, np.iinfo(dtype).min, np.iinfo(dtype).max], dtype), rng.integers(-9, 9, shape)
    else:
        return anything
    return np.choose(rng.integers(0, 3, shape), [anything, usual.astype(dtype), rng.choice(edges, shape)])


NEUTRAL = [
    name
    for name, each in ir.OPS.items()
    if each.numpy and each.operands and each.forms and not each.forms[0].needs
    if name not in ("global.offset", "global.misalignment", "cast.extf", "cast.truncf")
]


@pytest.mark.parametrize("name", NEUTRAL)
def test_a_meaning_gives_the_bits_that_llvm_gives(name):
    definition, rng = ir.OPS[name], np.random.default_rng(0)
    uses = list(dict.fromkeys(neutral_uses(definition)))
    assert uses
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    text = "\n".join(function(f"f{index}", *use) for index, use in enumerate(uses))
    machine = llvm.Target.from_default_triple().create_target_machine(opt=1)
    with llvm.create_mcjit_compiler(llvm.parse_assembly(text), machine) as engine, np.errstate(all="ignore"):
        engine.finalize_object()
        for index, (_, operands, result, attributes) in enumerate(uses):
            arrays, dtype = [draw(rng, type) for type in operands], numpy_dtype(result.element)
            if name.startswith("arith.sh"):
                arrays[1] %= BITS[result.element]
            elif name.partition(".")[2] in ("divs", "divu", "rems", "remu"):
                arrays[1][(arrays[1] == 0) | ((arrays[1] == -1) & (arrays[0] == np.iinfo(dtype).min))] = 3
            want = np.zeros((ROWS, result.lanes), dtype)
            call = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * (len(arrays) + 1))(
                engine.get_function_address(f"f{index}")
            )
            call(*(array.ctypes.data for array in (*arrays, want)))
            meaning = definition.numpy
            given = (dtype, *arrays) if isinstance(meaning, Typed) else arrays
            got = getattr(meaning, "function", meaning)(*given, **dict(attributes)).astype(dtype)
            same = got.view(f"u{dtype.itemsize}") == want.view(f"u{dtype.itemsize}")
            # LLVM leaves open a NaN's bits, and which zero is the smaller.
            same |= ((got != got) & (want != want)) | ((got == want) & (name in ("arith.minf", "arith.maxf")))
            assert same.all(), (operands, result, attributes, got[~same][:3], want[~same][:3])
