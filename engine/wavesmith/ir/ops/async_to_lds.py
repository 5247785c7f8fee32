"""gfx1250's asynchronous copies from global to shared memory, which ASYNCcnt counts.

LLVM 23 could do the counting, from `llvm.amdgcn.asyncmark`. But a kernel with that gets every hidden argument, a
hostcall buffer included.
"""

from wavesmith.ir.ops.common import CONVERGES, GLOBAL, ORDERS, READS, SHARED, SHARED_ADDRESS, WRITES, amd
from wavesmith.ir.table import FLAG, INDEX, integer, op

MOST_PENDING = 62
"""The counter stops at 63, so a wait for that many is none."""
_NOWHERE = f"ptr addrspace(3) inttoptr (i32 {0x7FFFFFF0} to ptr addrspace(3))"
"""The chip drops a write past the end of LDS. It counts a copy there and reads nothing, so a mask needs no branch."""

op(
    "lds.copy", (SHARED, INDEX, GLOBAL, FLAG), None, effects=READS | WRITES | CONVERGES,
    doc="An `async.copy` that a whole wave makes, and that is a group by itself.",
    attributes={"size": integer(4, 16)}, numpy=None,
    llvm=[
        amd(
            SHARED_ADDRESS
            + f"{{r}}.to = select {{3.arg}}, ptr addrspace(3) {{r}}.at, {_NOWHERE}\n"
            + f"{{r}}.rest = select {{3.arg}}, {_NOWHERE}, ptr addrspace(3) {{r}}.at\n"
            + f"call void @llvm.amdgcn.global.load.async.to.lds.b{8 * size}"
            + "({2.arg}, ptr addrspace(3) {r}.to, i32 0, i32 0)\n"
            + f"store <{size // 4} x i32> zeroinitializer, ptr addrspace(3) {{r}}.rest, align {size}",
            f"{{size}} == {size}",
            needs="async_to_lds",
        )
        for size in (4, 8, 16)
    ],
    hip=[
        amd(f"ws::copy_to_lds<{type}>({{0}} + {{1.signed}}, {{2}}, {{3}});", f"{{size}} == {size}")
        for size, type in ((4, "i32"), (8, "i32x2"), (16, "i32x4"))
    ],
)  # fmt: skip
op(
    "lds.wait", (), None, effects=ORDERS,
    doc="Waits for all but this wave's latest `pending` uses of `lds.copy`.",
    attributes={"pending": integer(0, MOST_PENDING)}, numpy=None,
    llvm=[amd("call void @llvm.amdgcn.s.wait.asynccnt(i16 {pending})", needs="async_to_lds")],
    hip="__builtin_amdgcn_s_wait_asynccnt({pending});",
)  # fmt: skip
