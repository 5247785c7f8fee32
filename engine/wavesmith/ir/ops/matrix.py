"""One op for each record of a matrix instruction, and the ops that surround wgmma."""

import re

from wavesmith.dtypes import BITS
from wavesmith.ir.ops.common import CONVERGES, ORDERS, PURE, READS, SHARED, SHARED_ADDRESS, nvidia
from wavesmith.ir.table import FLAG, INDEX, SAME, Domain, Form, Pattern, integer, op, scalar
from wavesmith.targets.matrix import BLOCK, MATRIX_INSTRUCTIONS, MatrixInstruction, MatrixOperand

DESCRIPTOR = scalar("i64")
ACCUMULATORS = Pattern(("f32", "i32"))


def _fragment(operand: MatrixOperand) -> Pattern:
    """A vector's length is a power of two. Lanes that the layout lacks are ignored, and come out as zeros."""
    return DESCRIPTOR if operand.shared else Pattern((operand.dtype,), (1 << (operand.layout.count - 1).bit_length(),))


def _scale(name: str, place: int, count: int) -> str:
    # The instruction reads a constant or a scalar register by other rules than a vector register, and LLVM folds both
    # in. A DPP move of each lane to itself keeps the scales in a vector register.
    word = "zext" if count == 1 else "bitcast"
    return (
        f"{{r}}.{name}.word = {word} {{{place}.arg}} to i32\n{{r}}.{name} = call i32 "
        f"@llvm.amdgcn.update.dpp(i32 poison, i32 {{r}}.{name}.word, i32 228, i32 15, i32 15, i1 true)\n"
    )


def _intrinsic_call(record: MatrixInstruction) -> str:
    a, b, count = record.a.carrier, record.b.carrier, record.scales.layout.count if record.scales else 0
    call = record.intrinsic.format(
        a=f"{a} {{r}}.a", b=f"{b} {{r}}.b", c="{2.arg}", a_scale="i32 {r}.x", b_scale="i32 {r}.y"
    )
    return (
        f"{{r}}.a = bitcast {{0.arg}} to {a}\n"
        f"{{r}}.b = bitcast {{1.arg}} to {b}\n"
        f"{_scale('x', 3, count) + _scale('y', 4, count) if count else ''}"
        f"{{r}} = call {{r.type}} @{call}"
    )


_HIP_ELEMENTS = {"half": "f16", "bfloat": "bf16", "float": "f32"}
_BUILTIN_SUFFIXES = {"wmma_replicated": "_w32", "wmma_split": "_w32_gfx12"}


def _builtin_call(record: MatrixInstruction) -> str:
    """clang's builtin is named after the intrinsic, and takes the same arguments."""
    intrinsic, _, arguments = record.intrinsic.removeprefix("llvm.").partition("(")

    def passed(place: int, operand: MatrixOperand) -> str:
        if "f8f6f4" in intrinsic:  # The builtin takes the room that 8-bit elements would.
            return f"ws::padded<i32x{operand.layout.count // 4}>({{{place}}})"
        lanes, _, element = operand.carrier.strip("<>").rpartition(" x ")
        type = _HIP_ELEMENTS.get(element, element) + (lanes and f"x{lanes}")
        return f"{{{place}}}" if element in _HIP_ELEMENTS else f"ws::as<{type}>({{{place}}})"

    whole = record.c.dtype == "i32"
    word = "{%d}" if record.scales and record.scales.layout.count == 1 else "ws::as<u32>({%d})"
    arguments = re.sub(r"\bi\d+ ", "", arguments).format(
        a=passed(0, record.a),
        b=passed(1, record.b),
        c=f"ws::as<i32x{record.c.layout.count}>({{2}})" if whole else "{2}",
        a_scale=f"ws::dpp<0xE4>({word % 3})",
        b_scale=f"ws::dpp<0xE4>({word % 4})",
    )
    call = f"__builtin_{intrinsic.replace('.', '_')}{_BUILTIN_SUFFIXES.get(record.needs, '')}({arguments}"
    return f"__builtin_bit_cast({{r.type}}, {call})" if whole else f"{{r.type}}({call})"


def _inline_ptx(record: MatrixInstruction) -> str:
    count = record.n // 2
    element, letter = ("i32", "r") if record.c.dtype == "i32" else ("float", "f")
    lines = [f"{{r}}.c{lane} = extractelement {{2.arg}}, i32 {lane}" for lane in range(count)]
    if record.a.shared:
        inputs = [("l", "{0.arg}")]
    else:
        lines.append("{r}.a = bitcast {0.arg} to <4 x i32>")
        lines += [f"{{r}}.a{word} = extractelement <4 x i32> {{r}}.a, i32 {word}" for word in range(4)]
        inputs = [("r", f"i32 {{r}}.a{word}") for word in range(4)]
    inputs += [("l", "{1.arg}"), ("b", "{3.arg}")]
    *a, b, accumulate = (f"${2 * count + index}" for index in range(len(inputs)))
    operands = [
        "{{" + ", ".join(f"${lane}" for lane in range(count)) + "}}",
        a[0] if record.a.shared else "{{" + ", ".join(a) + "}}",
        b,
        accumulate,
        *([] if record.c.dtype == "i32" else ["1", "1"]),
        *(f"{{{name}}}" for name in _transposes(record)),
    ]
    constraints = [f"={letter}"] * count + [str(lane) for lane in range(count)] + [kind for kind, _ in inputs]
    arguments = [f"{element} {{r}}.c{lane}" for lane in range(count)] + [argument for _, argument in inputs]
    results = "{{" + ", ".join([element] * count) + "}}"
    lines.append(
        f'{{r}}.d = call {results} asm sideeffect "{record.intrinsic} {", ".join(operands)};", '
        f'"{",".join(constraints)}"({", ".join(arguments)}) convergent'
    )
    names = [
        "zeroinitializer" if count & count - 1 else "poison",
        *(f"{{r}}.v{lane}" for lane in range(count - 1)),
        "{r}",
    ]
    for lane in range(count):
        lines.append(f"{{r}}.d{lane} = extractvalue {results} {{r}}.d, {lane}")
        lines.append(f"{names[lane + 1]} = insertelement {{r.type}} {names[lane]}, {element} {{r}}.d{lane}, i32 {lane}")
    return "\n".join(lines)


def _transposes(record: MatrixInstruction) -> dict[str, Domain]:
    """wgmma can read a 16-bit operand in shared memory whose contiguous axis is not k."""
    names = ("transpose_a", "transpose_b") if record.a.shared else ("transpose_b",)
    return dict.fromkeys(names, integer(0, 1)) if BITS[record.a.dtype] == 16 else {}


def _declare(record: MatrixInstruction) -> None:
    a, b, c = map(_fragment, (record.a, record.b, record.c))
    doc = f"c + a × bᵀ on a {record.m} × {record.n} × {record.k} tile."
    if not record.b.shared:
        scales = (_fragment(record.scales),) * 2 if record.scales else ()
        doc += f" The last two operands scale each {BLOCK} of k in a row of a, and of b." if scales else ""
        form = Form(_intrinsic_call(record), record.needs)
        op(
            f"mma.{record.name}", (a, b, c, *scales), c, effects=CONVERGES, doc=doc, numpy=None,
            llvm=[form], hip=_builtin_call(record),
        )  # fmt: skip
    else:
        op(
            f"mma.{record.name}", (a, b, c, FLAG), c, effects=READS | ORDERS | CONVERGES,
            doc=f"Starts {doc} With a false flag, c is ignored.",
            attributes=_transposes(record), numpy=None,
            llvm=[Form(_inline_ptx(record), record.needs)],
        )  # fmt: skip


for _record in MATRIX_INSTRUCTIONS.values():
    _declare(_record)

op(
    "wgmma.describe", (SHARED, INDEX), DESCRIPTOR, effects=PURE,
    doc="The descriptor of an operand at a byte offset in a shared buffer: `fields` with the address added. "
    "Adding n to a descriptor moves it by 16 × n bytes.",
    attributes={"fields": integer(-(2**63), 2**63 - 1)}, numpy=None,
    llvm=[
        nvidia(
            SHARED_ADDRESS + "{r}.in = ptrtoint ptr addrspace(3) {r}.at to i32\n"
            "{r}.low = and i32 {r}.in, 262143\n"
            "{r}.units = lshr i32 {r}.low, 4\n"
            "{r}.wide = zext i32 {r}.units to i64\n"
            "{r} = or i64 {r}.wide, {fields}",
            needs="wgmma",
        )
    ],
)  # fmt: skip
op(
    "wgmma.blank", (), ACCUMULATORS, effects=PURE,
    doc="An accumulator with no value, for a wgmma that ignores it.",
    numpy=None, llvm=[nvidia("{r} = bitcast {r.type} undef to {r.type}", needs="wgmma")],
)  # fmt: skip
op(
    "wgmma.tie", (ACCUMULATORS,), SAME, effects=ORDERS,
    doc="The operand, pinned to this point, so that LLVM moves no work on it across a fence or a wait. "
    "A wgmma's result may go only to another wgmma until it is tied after its wait.",
    numpy=None,
    llvm=[
        nvidia(
            f'{{r}} = call {{r.type}} asm sideeffect "", "={letter},0"({{0.arg}})',
            f"{{0.element}} == {element}", needs="wgmma", lanewise=True,
        )
        for element, letter in (("f32", "f"), ("i32", "r"))
    ],
)  # fmt: skip
op(
    "wgmma.fence", (), None, effects=ORDERS | CONVERGES,
    doc="Orders earlier work on registers before the wgmma ops that follow.",
    numpy=None, llvm=[nvidia("call void @llvm.nvvm.wgmma.fence.sync.aligned()", needs="wgmma")],
)  # fmt: skip
op(
    "wgmma.commit", (), None, effects=ORDERS | CONVERGES,
    doc="Closes a group of wgmma ops.",
    numpy=None, llvm=[nvidia("call void @llvm.nvvm.wgmma.commit_group.sync.aligned()", needs="wgmma")],
)  # fmt: skip
op(
    "wgmma.wait", (), None, effects=ORDERS | CONVERGES,
    doc="Waits for all but the latest `pending` groups of wgmma ops.",
    attributes={"pending": integer(0, 7)}, numpy=None,
    llvm=[nvidia("call void @llvm.nvvm.wgmma.wait_group.sync.aligned(i64 {pending})", needs="wgmma")],
)  # fmt: skip
