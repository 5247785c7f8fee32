"""Copies between global and shared memory that run behind the thread, and the ops that wait for them."""

from wavesmith.ir.ops.common import (
    CONVERGES,
    GLOBAL,
    ORDERS,
    READS,
    SHARED,
    SHARED_ADDRESS,
    WRITES,
    amd,
    nvidia,
    ptx,
)
from wavesmith.ir.ops.memory import HINT
from wavesmith.ir.table import FLAG, INDEX, Form, Pattern, integer, op, scalar

TENSOR_MAP = scalar("tensormap")
PENDING = {"pending": integer(0, 63)}

_WINDOW = SHARED_ADDRESS + "{r}.in = ptrtoint ptr addrspace(3) {r}.at to i32\n"

for name, scopes, doc in (
    (
        "buffer.copy",
        "!alias.scope !6, !noalias !5",
        "Starts to copy 16 bytes a lane, as `buffer.load` would read them, into a shared buffer. "
        "Operand 1 is equal across the wave, and lane i writes 16 × i bytes past it.",
    ),
    (
        "buffer.copy_first",
        "!alias.scope !5",
        "A `buffer.copy` that the compiler also waits for before any shared read. LLVM 20 waits for all copies "
        "before a read that it can tie to none, so a pipeline starts with this one.",
    ),
):
    op(
        name, (SHARED, INDEX, scalar("buffer"), INDEX), None, effects=READS | WRITES | CONVERGES, doc=doc, numpy=None,
        llvm=[
            amd(
                SHARED_ADDRESS + "call void @llvm.amdgcn.raw.ptr.buffer.load.lds"
                f"({{2.arg}}, ptr addrspace(3) {{r}}.at, i32 16, {{3.arg}}, i32 0, i32 0, i32 0), {scopes}",
                needs="buffer_to_lds",
            )
        ],
        hip="ws::buffer_load_lds({2}, {0} + {1.signed}, 16, {3}, 0, 0, 0);",
    )  # fmt: skip
op(
    "buffer.wait", (), None, effects=ORDERS,
    doc="Waits for all but this wave's latest `pending` uses of `buffer.copy`.",
    attributes=PENDING, numpy=None,
    # vmcnt is bits 0-3 and 14-15. The other counters are left at their largest values.
    llvm=[
        amd(
            f"call void @llvm.amdgcn.s.waitcnt(i32 {0x0F70 | pending & 15 | pending >> 4 << 14})",
            f"{{pending}} == {pending}",
            needs="buffer_to_lds",
        )
        for pending in range(64)
    ],
    hip="__builtin_amdgcn_s_waitcnt(0x0F70 | ({pending} & 15) | ({pending} >> 4 << 14));  // vmcnt({pending})",
)  # fmt: skip

op(
    "async.copy", (SHARED, INDEX, GLOBAL, FLAG), None, effects=READS | WRITES,
    doc="Starts to copy `size` bytes (4, 8 or 16) into a shared buffer. "
    "With a false flag it reads nothing and writes zeros.",
    attributes={"size": integer(4, 16)}, numpy=None,
    llvm=[
        nvidia(
            _WINDOW + "{r}.size = select {3.arg}, i32 {size}, i32 0\n"
            + ptx(
                f"cp.async.{cache}.shared.global [$0], [$1], {size}, $2;",
                "r,l,r", "i32 {r}.in, {2.arg}, i32 {r}.size",
            ),
            f"{{size}} == {size}",
            needs="cp_async",
        )
        for size, cache in ((4, "ca"), (8, "ca"), (16, "cg"))
    ],
)  # fmt: skip
op(
    "async.commit", (), None, effects=ORDERS,
    doc="Closes a group of this thread's `async.copy` ops.",
    numpy=None, llvm=[nvidia(ptx("cp.async.commit_group;"), needs="cp_async")],
)  # fmt: skip
op(
    "async.wait", (), None, effects=ORDERS,
    doc="Waits for all but this thread's latest `pending` groups of `async.copy`.",
    attributes=PENDING, numpy=None, llvm=[nvidia(ptx("cp.async.wait_group {pending};"), needs="cp_async")],
)  # fmt: skip
op(
    "async.fence", (), None, effects=ORDERS,
    doc="Lets wgmma and TMA see what this thread wrote to shared memory, mbarriers included.",
    numpy=None, llvm=[nvidia(ptx("fence.proxy.async.shared::cta;"), needs="tma")],
)  # fmt: skip
op(
    "async.fence_global", (), None, effects=ORDERS,
    doc="Lets later TMA loads see what this thread wrote to global memory.",
    numpy=None, llvm=[nvidia(ptx("fence.proxy.async.global;"), needs="tma")],
)  # fmt: skip

op(
    "mbarrier.init", (SHARED, INDEX), None, effects=WRITES,
    doc="Makes 8 bytes of a shared buffer an mbarrier in phase 0. A phase ends after `arrivals` arrivals, "
    "once the bytes that they announced have come.",
    attributes={"arrivals": integer(1, 1024)}, numpy=None,
    llvm=[nvidia(_WINDOW + ptx("mbarrier.init.shared::cta.b64 [$0], {arrivals};", "r", "i32 {r}.in"), needs="tma")],
)  # fmt: skip
op(
    "mbarrier.arrive", (SHARED, INDEX, FLAG), None, effects=ORDERS,
    doc="Each thread whose flag is true arrives, and announces `expect` bytes that tensor copies will bring.",
    attributes={"expect": integer(0, 2**20 - 1)}, numpy=None,
    llvm=[
        nvidia(_WINDOW + ptx(f"@$1 mbarrier.arrive{form};", "r,b", "i32 {r}.in, {2.arg}"), condition, needs="tma")
        for form, condition in (
            (".shared::cta.b64 _, [$0]", "{expect} == 0"),
            (".expect_tx.shared::cta.b64 _, [$0], {expect}", "{expect} != 0"),
        )
    ],
)  # fmt: skip
op(
    "mbarrier.arrive_at", (SHARED, INDEX, INDEX, FLAG), None, effects=ORDERS,
    doc="Each thread whose flag is true arrives at this mbarrier of the workgroup whose rank in the cluster is "
    "operand 2. That workgroup must not end before it has waited for the phase.",
    numpy=None,
    llvm=[
        nvidia(
            _WINDOW + ptx(
                "{{ .reg .b32 far; @$2 mapa.shared::cluster.u32 far, $0, $1; "
                "@$2 mbarrier.arrive.shared::cluster.b64 _, [far]; }}",
                "r,r,b", "i32 {r}.in, {2.arg}, {3.arg}",
            ),
            needs="tma",
        )
    ],
)  # fmt: skip
op(
    "mbarrier.send", (SHARED, INDEX, scalar("f32"), SHARED, INDEX, INDEX), None, effects=WRITES | ORDERS,
    doc="Starts to write a number to a shared buffer of the workgroup whose rank in the cluster is operand 5. Its four "
    "bytes count toward an mbarrier there, whose phase that workgroup must wait for before it ends.",
    numpy=None,
    llvm=[
        nvidia(
            _WINDOW + "{r}.signal = getelementptr inbounds i8, {3.arg}, {4.arg}\n"
            "{r}.mbarrier = ptrtoint ptr addrspace(3) {r}.signal to i32\n" + ptx(
                "{{ .reg .b32 far, signal; mapa.shared::cluster.u32 far, $0, $3; "
                "mapa.shared::cluster.u32 signal, $2, $3; "
                "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.b32 [far], $1, [signal]; }}",
                "r,f,r,r", "i32 {r}.in, {2.arg}, i32 {r}.mbarrier, {5.arg}",
            ),
            needs="tma",
        )
    ],
)  # fmt: skip
op(
    "mbarrier.wait", (SHARED, INDEX, INDEX), None, effects=ORDERS,
    doc="Waits until the parity of the mbarrier's current phase is not operand 2.",
    numpy=None,
    llvm=[
        nvidia(
            _WINDOW + ptx(
                "{{ .reg .pred done; again: mbarrier.try_wait.parity.shared::cta.b64 done, [$0], $1; "
                "@!done bra again; }}",
                "r,r", "i32 {r}.in, {2.arg}",
            ),
            needs="tma",
        )
    ],
)  # fmt: skip

_RANKS = {2: 2, 3: 4, 4: 4}
"""The length of the coordinate vector at each rank."""
_IM2COL = 8
"""That of a map in im2col mode, whose rank is 4."""
_COORDINATES, _RANK = Pattern(("i32",), (2, 4, _IM2COL)), {"rank": integer(2, 4)}


def _tensor_copy(rank: int, instruction: str, setup: str, constraints: str, arguments: str) -> str:
    # PTX takes the innermost coordinate first.
    axes = range(rank - 1, -1, -1)
    first = len(constraints.split(","))
    box = "[$1, {{" + ", ".join(f"${first + index}" for index in range(rank)) + "}}]"
    return (
        _WINDOW
        + setup
        + "".join(f"{{r}}.{axis} = extractelement {{3.arg}}, i32 {axis}\n" for axis in axes)
        + ptx(
            f"cp.async.bulk.tensor.{rank}d.{instruction.replace('BOX', box)};",
            constraints + ",r" * rank,
            arguments + "".join(f", i32 {{r}}.{axis}" for axis in axes),
        )
    )


def _im2col(instruction: str, setup: str, constraints: str, arguments: str) -> str:
    if "BOX, [$2]" not in instruction:
        return _tensor_copy(
            4, instruction.replace(".bulk_group", ".im2col_no_offs.bulk_group"), setup, constraints, arguments
        )
    setup += "".join(
        f"{{r}}.tap{lane} = extractelement {{3.arg}}, i32 {lane}\n"
        f"{{r}}.short{lane} = trunc i32 {{r}}.tap{lane} to i16\n"
        for lane in (5, 4)
    )
    instruction = instruction.replace(".mbarrier", ".im2col.mbarrier").replace("[$2]", "[$2], {{$4, $5}}")
    return _tensor_copy(4, instruction, setup, f"{constraints},h,h", f"{arguments}, i16 {{r}}.short5, i16 {{r}}.short4")


def _tensor_forms(instruction: str, setup: str, constraints: str, arguments: str, *when: str) -> list[Form]:
    im2col = _im2col(instruction, setup, constraints, arguments)
    return [nvidia(im2col, "{rank} == 4", f"{{3.lanes}} == {_IM2COL}", *when, needs="tma")] + [
        nvidia(
            _tensor_copy(rank, instruction, setup, constraints, arguments),
            f"{{rank}} == {rank}",
            f"{{3.lanes}} == {lanes}",
            *when,
            needs="tma",
        )
        for rank, lanes in _RANKS.items()
    ]


_CACHE_POLICIES = {"keep": 0x1000000000000000, "stream": 0x12F0000000000000}
"""What `createpolicy` gives for evict_normal and evict_first."""


def _load_forms(*, multicast: bool) -> list[Form]:
    suffix, mask = (".multicast::cluster", "{ranks}, ") if multicast else ("", "")
    return [
        form
        for hint, policy in _CACHE_POLICIES.items()
        for form in _tensor_forms(
            f"shared::cluster.global.mbarrier::complete_tx::bytes{suffix}.L2::cache_hint [$0], BOX, [$2], {mask}$3",
            "{r}.bar = getelementptr inbounds i8, {4.arg}, {5.arg}\n"
            "{r}.signal = ptrtoint ptr addrspace(3) {r}.bar to i32\n",
            "r,l,r,l", f"i32 {{r}}.in, {{2.arg}}, i32 {{r}}.signal, i64 {policy}", f"{{hint}} == {hint}",
        )
    ]  # fmt: skip


op(
    "tensor.load", (SHARED, INDEX, TENSOR_MAP, _COORDINATES, SHARED, INDEX), None, effects=READS | WRITES,
    doc="Starts to copy a tensor map's box into a shared buffer. Operand 3 holds the box's origin, outermost first, "
    "in its first `rank` lanes. Elements outside the tensor are zeros. "
    "With 8 lanes the map is in im2col mode: the box's rows are its stops from that origin on, each moved by the rows "
    "and columns in lanes 4 and 5. "
    "The bytes count toward the mbarrier in operands 4 and 5.",
    attributes=_RANK | HINT, numpy=None, llvm=_load_forms(multicast=False),
)  # fmt: skip
op(
    "tensor.multicast", (SHARED, INDEX, TENSOR_MAP, _COORDINATES, SHARED, INDEX), None, effects=READS | WRITES,
    doc="A `tensor.load` into the same bytes, and toward the same mbarrier, of each workgroup of the cluster whose "
    "rank is a bit of `ranks`.",
    attributes=_RANK | HINT | {"ranks": integer(1, 255)}, numpy=None, llvm=_load_forms(multicast=True),
)  # fmt: skip
op(
    "tensor.skip", (SHARED, INDEX, SHARED, INDEX), None, effects=WRITES,
    doc="Stands for a `tensor.load` of `size` bytes, which then hold anything. They count toward the mbarrier in "
    "operands 2 and 3.",
    attributes={"size": integer(16, 2**20 - 1)}, numpy=None,
    llvm=[
        nvidia(
            "{r}.bar = getelementptr inbounds i8, {2.arg}, {3.arg}\n"
            "{r}.signal = ptrtoint ptr addrspace(3) {r}.bar to i32\n"
            + ptx("mbarrier.complete_tx.relaxed.cta.shared::cta.b64 [$0], {size};", "r", "i32 {r}.signal"),
            needs="tma",
        )
    ],
)  # fmt: skip
op(
    "tensor.store", (SHARED, INDEX, TENSOR_MAP, _COORDINATES), None, effects=READS | WRITES,
    doc="Starts to copy a box from a shared buffer to its tensor. Elements outside the tensor are dropped. "
    "With 8 coordinates the map is in im2col mode.",
    attributes=_RANK, numpy=None,
    llvm=_tensor_forms("global.shared::cta.bulk_group BOX, [$0]", "", "r,l", "i32 {r}.in, {2.arg}"),
)  # fmt: skip
op(
    "tensor.prefetch", (TENSOR_MAP,), None, effects=ORDERS,
    doc="Fetches a tensor map ahead of its first use. It changes no result.",
    numpy=None, llvm=[nvidia(ptx("prefetch.tensormap [$0];", "l", "{0.arg}"), needs="tma")],
)  # fmt: skip
op(
    "tensor.commit", (), None, effects=ORDERS,
    doc="Closes a group of this thread's `tensor.store` ops.",
    numpy=None, llvm=[nvidia(ptx("cp.async.bulk.commit_group;"), needs="tma")],
)  # fmt: skip
op(
    "tensor.wait", (), None, effects=ORDERS,
    doc="Waits until all but this thread's latest `pending` groups of `tensor.store` have read their shared memory.",
    attributes=PENDING, numpy=None, llvm=[nvidia(ptx("cp.async.bulk.wait_group.read {pending};"), needs="tma")],
)  # fmt: skip
