"""gfx1250's forms of `async.copy`, `async.commit` and `async.wait`. LLVM turns their marks into counts of ASYNCcnt."""

from wavesmith.ir.ops.common import SHARED_ADDRESS, amd

_NEEDS = "amdgcn cp_async"
_NOWHERE = f"ptr addrspace(3) inttoptr (i32 {0x7FFFFFF0} to ptr addrspace(3))"
"""The chip drops a write past the end of LDS, and does not read for a copy there. So a mask needs no branch."""

COPY = [
    amd(
        SHARED_ADDRESS
        + f"{{r}}.to = select {{3.arg}}, ptr addrspace(3) {{r}}.at, {_NOWHERE}\n"
        + f"{{r}}.rest = select {{3.arg}}, {_NOWHERE}, ptr addrspace(3) {{r}}.at\n"
        + f"call void @llvm.amdgcn.global.load.async.to.lds.b{8 * size}"
        + "({2.arg}, ptr addrspace(3) {r}.to, i32 0, i32 0)\n"
        + f"store <{size // 4} x i32> zeroinitializer, ptr addrspace(3) {{r}}.rest, align {size}",
        f"{{size}} == {size}",
        needs=_NEEDS,
    )
    for size in (4, 8, 16)
]
COMMIT = amd("call void @llvm.amdgcn.asyncmark()", needs=_NEEDS)
WAIT = amd("call void @llvm.amdgcn.wait.asyncmark(i16 {pending})", needs=_NEEDS)
