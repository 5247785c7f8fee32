"""What workgroups cooperate through. No atomic orders another access: a `fence` beside it does that."""

from wavesmith.ir.ops.common import GLOBAL, ORDERS, READS, WRITES, amd, hip_atomic, hip_fence, nvidia, ptx
from wavesmith.ir.table import Form, Pattern, op, scalar, word

WORD = scalar("i32", "f32")
_VALUE = Pattern(element_of=1, lanes_of=1)
ORDERINGS = ("acquire", "release", "acq_rel")

_AGENT = 'syncscope("agent") monotonic'
_NATIVE = ", !amdgpu.no.fine.grained.memory !7, !amdgpu.ignore.denormal.mode !7"
"""Without these promises LLVM uses a loop of compare-and-swap even where there is an instruction."""


def _atom(instruction: str, *when: str) -> Form:
    """Inline, since LLVM would make a loop of compare-and-swap of a packed sum."""
    return nvidia(
        "{r}.in = bitcast {1.arg} to i32\n"
        f'{{r}}.old = call i32 asm sideeffect "{{{{ .reg .b32 new, old; mov.b32 new, $2; '
        f'atom.relaxed.gpu.global.{instruction} old, [$1], new; mov.b32 $0, old; }}}}", '
        '"=r,l,r,~{{memory}}"({0.arg}, i32 {r}.in)\n'
        "{r} = bitcast i32 {r}.old to {r.type}",
        *when,
    )


op(
    "global.atomicf", (GLOBAL, scalar("f32")), _VALUE, effects=READS | WRITES,
    doc="Updates a float as one step, and gives its old value. A sum may flush subnormals to zero, "
    "and in `min` and `max` a NaN loses to a number.",
    attributes={"kind": word("add", "min", "max")}, numpy=None,
    llvm=[
        amd(f"{{r}} = atomicrmw f{{kind}} {{0.arg}}, {{1.arg}} {_AGENT}{_NATIVE}"),
        _atom("add.f32", "{kind} == add"),
        nvidia('{r} = atomicrmw f{kind} {0.arg}, {1.arg} syncscope("device") monotonic'),
    ],
    hip=hip_atomic("fetch_{kind}", "ws::at<f32>({0}), {1}"),
)  # fmt: skip
op(
    "global.atomic_pair", (GLOBAL, Pattern(("f16", "bf16"), (2,))), _VALUE, effects=READS | WRITES,
    doc="Adds to two neighbours, each as one step, and gives their old values.",
    numpy=None,
    llvm=[
        amd(f"{{r}} = atomicrmw fadd {{0.arg}}, {{1.arg}} {_AGENT}{_NATIVE}"),
        *(_atom(f"add.noftz.{element}x2", f"{{1.element}} == {element}") for element in ("f16", "bf16")),
    ],
    hip="ws::atomic_add_pair({0}, {1})",
)  # fmt: skip
op(
    "global.atomic_load", (GLOBAL,), WORD, effects=READS | ORDERS,
    doc="Reads a word that other workgroups may be writing.",
    numpy=None,
    llvm=[
        amd(f"{{r}} = load atomic {{r.type}}, {{0.arg}} {_AGENT}, align 4"),
        nvidia('{r} = load atomic {r.type}, {0.arg} syncscope("device") monotonic, align 4'),
    ],
    hip=hip_atomic("load", "ws::at<{r.type}>({0})"),
)  # fmt: skip
op(
    "global.atomic_store", (GLOBAL, WORD), None, effects=WRITES,
    doc="Writes a word that other workgroups may be reading.",
    numpy=None,
    llvm=[
        amd(f"store atomic {{1.arg}}, {{0.arg}} {_AGENT}, align 4"),
        nvidia('store atomic {1.arg}, {0.arg} syncscope("device") monotonic, align 4'),
    ],
    hip=hip_atomic("store", "ws::at<{1.type}>({0}), {1}") + ";",
)  # fmt: skip
op(
    "fence", (), None, effects=ORDERS,
    doc="Orders this thread's accesses, as the workgroup or the device sees them. A release comes before the atomic or "
    "the barrier that announces them, and an acquire after the one that learns of them.",
    attributes={"scope": word("workgroup", "device"), "order": word(*ORDERINGS)}, numpy=None,
    llvm=[
        amd('fence syncscope("workgroup") {order}', "{scope} == workgroup"),
        amd('fence syncscope("agent") {order}'),
        nvidia(ptx("fence.acq_rel.cta;"), "{scope} == workgroup"),
        nvidia(ptx("fence.acq_rel.gpu;")),
    ],
    hip=[
        amd(hip_fence(order, name), f"{{scope}} == {scope}", f"{{order}} == {order}")
        for scope, name in (("workgroup", "workgroup"), ("device", "agent"))
        for order in ORDERINGS
    ],
)  # fmt: skip
op(
    "sleep", (), None, effects=ORDERS,
    doc="Pauses for some tens of nanoseconds, so that a loop that polls leaves the memory system to others.",
    numpy=None,
    llvm=[amd("call void @llvm.amdgcn.s.sleep(i32 1)"), nvidia(ptx("nanosleep.u32 32;"))],
    hip="__builtin_amdgcn_s_sleep(1);",
)  # fmt: skip
