"""One op for each record of a matrix instruction, and the ops that surround wgmma."""

from wavesmith.dtypes import BITS
from wavesmith.ir.ops.common import CONVERGES, ORDERS, PURE, READS, SHARED, SHARED_ADDRESS, nvidia
from wavesmith.ir.table import FLAG, INDEX, SAME, Domain, Form, Pattern, integer, op, scalar
from wavesmith.targets.layout import Layout
from wavesmith.targets.matrix import MATRIX_INSTRUCTIONS, MatrixInstruction

DESCRIPTOR = scalar("i64")
ACCUMULATORS = Pattern(("f32", "i32"))


def _fragment(dtype: str, layout: Layout | None) -> Pattern:
    """A vector's length is a power of two. Lanes that the layout lacks are ignored, and come out as zeros."""
    return DESCRIPTOR if layout is None else Pattern((dtype,), (1 << (layout.count - 1).bit_length(),))


def _intrinsic_call(record: MatrixInstruction) -> str:
    call = record.intrinsic.format(a=f"{record.carrier} {{r}}.a", b=f"{record.carrier} {{r}}.b", c="{2.arg}")
    return (
        f"{{r}}.a = bitcast {{0.arg}} to {record.carrier}\n"
        f"{{r}}.b = bitcast {{1.arg}} to {record.carrier}\n"
        f"{{r}} = call {{r.type}} @{call}"
    )


def _inline_ptx(record: MatrixInstruction) -> str:
    count = record.n // 2
    element, letter = ("i32", "r") if record.dtype == "i8" else ("float", "f")
    lines = [f"{{r}}.c{lane} = extractelement {{2.arg}}, i32 {lane}" for lane in range(count)]
    if record.a is None:
        inputs = [("l", "{0.arg}")]
    else:
        lines.append("{r}.a = bitcast {0.arg} to <4 x i32>")
        lines += [f"{{r}}.a{word} = extractelement <4 x i32> {{r}}.a, i32 {word}" for word in range(4)]
        inputs = [("r", f"i32 {{r}}.a{word}") for word in range(4)]
    inputs += [("l", "{1.arg}"), ("b", "{3.arg}")]
    *a, b, accumulate = (f"${2 * count + index}" for index in range(len(inputs)))
    operands = [
        "{{" + ", ".join(f"${lane}" for lane in range(count)) + "}}",
        a[0] if record.a is None else "{{" + ", ".join(a) + "}}",
        b,
        accumulate,
        *([] if record.dtype == "i8" else ["1", "1"]),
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
    names = ("transpose_b",) if record.a else ("transpose_a", "transpose_b")
    return dict.fromkeys(names, integer(0, 1)) if BITS[record.dtype] == 16 else {}


def _declare(record: MatrixInstruction) -> None:
    a, b = _fragment(record.dtype, record.a), _fragment(record.dtype, record.b)
    c = _fragment(record.accumulator, record.c)
    doc = f"c + a × bᵀ on a {record.m} × {record.n} × {record.k} tile."
    if record.b is not None:
        form = Form(_intrinsic_call(record), record.needs)
        op(f"mma.{record.name}", (a, b, c), c, effects=CONVERGES, doc=doc, numpy=None, llvm=[form])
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
