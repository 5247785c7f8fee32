"""Exchanges inside a wave, barriers, and hints to the instruction scheduler."""

from wavesmith.ir.ops.common import CONVERGES, ORDERS, amd, hip_fence, nvidia, ptx
from wavesmith.ir.table import FLAG, INDEX, SAME, Form, Pattern, integer, op, scalar, word

_DISTANCES = (1, 2, 4, 8, 16, 32)
_DPP = (
    (1, 0xB1, "amdgcn"),  # quad_perm:[1,0,3,2]
    (2, 0x4E, "amdgcn"),  # quad_perm:[2,3,0,1]
    (4, 0x164, "dpp_xmask"),  # row_xmask:4
    (8, 0x128, "amdgcn"),  # row_ror:8
)


def _dpp(distance: int, control: int, needs: str) -> Form:
    text = f"{{r}} = call i32 @llvm.amdgcn.update.dpp(i32 poison, {{0.arg}}, i32 {control}, i32 15, i32 15, i1 true)"
    return amd(text, f"{{distance}} == {distance}", needs=needs, lanewise=True)


def _swizzle(distance: int) -> Form:
    text = f"{{r}} = call i32 @llvm.amdgcn.ds.swizzle({{0.arg}}, i32 {distance << 10 | 31})"
    return amd(text, f"{{distance}} == {distance}", lanewise=True)


op(
    "wave.swap", (Pattern(("i32",)),), SAME, effects=CONVERGES,
    doc="The operand of the lane whose index differs from this one's in the one bit `distance`.",
    attributes={"distance": integer(1, 32)},
    numpy=None,
    llvm=[
        *(_dpp(*each) for each in _DPP),
        _swizzle(4),
        _swizzle(16),
        amd(
            "{r}.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)\n"
            "{r}.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 {r}.low)\n"
            "{r}.own = shl i32 {r}.lane, 2\n"
            "{r}.other = xor i32 {r}.own, 128\n"
            "{r} = call i32 @llvm.amdgcn.ds.bpermute(i32 {r}.other, {0.arg})",
            "{distance} == 32",
            needs="amdgcn wave64", lanewise=True,
        ),
        *(
            nvidia(
                "{r} = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, {0.arg}, i32 {distance}, i32 31)",
                f"{{distance}} == {distance}", lanewise=True,
            )
            for distance in _DISTANCES[:-1]
        ),
    ],
    hip=[
        *(
            amd(f"ws::dpp<{control:#x}>({{0}})", f"{{distance}} == {distance}", needs=needs, lanewise=True)
            for distance, control, needs in _DPP
        ),
        amd("u32(__builtin_amdgcn_ds_swizzle({0}, {distance} << 10 | 31))", "{distance} < 32", lanewise=True),
        amd("u32(__builtin_amdgcn_ds_bpermute((ws::lane() ^ 32) << 2, {0}))", lanewise=True),
    ],
)  # fmt: skip
op(
    "wave.shuffle", (INDEX, INDEX), INDEX, effects=CONVERGES,
    doc="Operand 0 of the lane that operand 1 names, modulo the wave size.",
    numpy=None,
    llvm=[
        amd("{r}.at = shl {1.arg}, 2\n{r} = call i32 @llvm.amdgcn.ds.bpermute(i32 {r}.at, {0.arg})"),
        nvidia("{r} = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, {0.arg}, {1.arg}, i32 31)"),
    ],
    hip="u32(__builtin_amdgcn_ds_bpermute({1} << 2, {0}))",
)  # fmt: skip
op(
    "wave.uniform", (INDEX,), INDEX, effects=CONVERGES,
    doc="The operand, which must be equal in every lane. It tells the compiler that one scalar register can hold it.",
    numpy=None,
    llvm=[
        amd("{r} = call i32 @llvm.amdgcn.readfirstlane({0.arg})"),
        nvidia("{r} = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, {0.arg}, i32 0, i32 31)"),
    ],
    hip="u32(__builtin_amdgcn_readfirstlane({0}))",
)  # fmt: skip
op(
    "wave.ballot", (FLAG,), scalar("i64"), effects=CONVERGES,
    doc="A mask with bit i set where lane i's operand is true.",
    numpy=None,
    llvm=[
        amd("{r} = call i64 @llvm.amdgcn.ballot({0.arg})", needs="amdgcn wave64"),
        amd("{r}.low = call i32 @llvm.amdgcn.ballot({0.arg})\n{r} = zext i32 {r}.low to i64"),
        nvidia("{r}.low = call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, {0.arg})\n{r} = zext i32 {r}.low to i64"),
    ],
    hip=[amd(f"u64(__builtin_amdgcn_ballot_w{size}({{0}}))", needs=f"wave{size}") for size in (32, 64)],
)  # fmt: skip


def _amd_barrier(scope: str, tag: str = "", wait: str = "") -> str:
    fence = f'fence syncscope("{scope}")'
    return f"{fence} release{tag}\n{wait}call void @llvm.amdgcn.s.barrier()\n{fence} acquire{tag}"


def _hip_barrier(*scope: str, wait: str = "") -> str:
    return f"{hip_fence('release', *scope)}\n{wait}__builtin_amdgcn_s_barrier();\n{hip_fence('acquire', *scope)}"


op(
    "barrier", (), None, effects=ORDERS | CONVERGES,
    doc="Waits for the whole workgroup, and orders its accesses to shared memory, or to all memory. "
    "It does not wait for asynchronous copies.",
    attributes={"memory": word("shared", "all")},
    numpy=None,
    llvm=[
        # A workgroup fence would drain the loads to LDS that are in flight, so wait for lgkmcnt(0) alone.
        amd(
            _amd_barrier("wavefront", wait="call void @llvm.amdgcn.s.waitcnt(i32 49279)\n"),
            "{memory} == shared",
            needs="waitcnt",
        ),
        amd(_amd_barrier("workgroup", tag=", !mmra !1"), "{memory} == shared"),
        amd(_amd_barrier("workgroup")),
        nvidia("call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)"),
    ],
    hip=[
        amd(
            _hip_barrier("wavefront", wait="__builtin_amdgcn_s_waitcnt(0xC07F);  // lgkmcnt(0)\n"),
            "{memory} == shared",
            needs="waitcnt",
        ),
        amd(_hip_barrier("workgroup", "local"), "{memory} == shared"),
        amd(_hip_barrier("workgroup")),
    ],
)  # fmt: skip
op(
    "barrier.follow", (), None, effects=ORDERS | CONVERGES,
    doc="A `barrier` that does not wait for this wave's own accesses, so the others may not rely on them. "
    "It does see the shared memory of waves that meet it with a `barrier`.",
    numpy=None,
    llvm=[amd('call void @llvm.amdgcn.s.barrier()\nfence syncscope("wavefront") acquire', needs="waitcnt")],
    hip="__builtin_amdgcn_s_barrier();\n" + hip_fence("acquire", "wavefront"),
)  # fmt: skip
op(
    "barrier.cluster", (), None, effects=ORDERS | CONVERGES,
    doc="Waits for every thread of the cluster, and orders their memory accesses.",
    numpy=None,
    llvm=[nvidia(ptx("barrier.cluster.arrive; barrier.cluster.wait;"), needs="tma")],
)  # fmt: skip
op(
    "barrier.cluster_start", (), None, effects=ORDERS | CONVERGES,
    doc="A quicker `barrier.cluster` for a kernel's start. Between workgroups it orders only `mbarrier.init`.",
    numpy=None,
    llvm=[
        nvidia(
            ptx(
                "fence.mbarrier_init.release.cluster; barrier.cluster.arrive.relaxed; bar.sync 0; barrier.cluster.wait;"
            ),
            needs="tma",
        )
    ],
)  # fmt: skip
op(
    "barrier.launch", (), None, effects=ORDERS,
    doc="Waits until the launch before this one has ended and its writes can be seen. "
    "A kernel that begins with it may be started before then (programmatic dependent launch).",
    numpy=None,
    llvm=[nvidia(ptx("griddepcontrol.wait;"), needs="tma")],
)  # fmt: skip
op(
    "barrier.named", (INDEX,), None, effects=ORDERS | CONVERGES,
    doc="Waits until `threads` threads have reached the barrier that the operand numbers (1 to 15), "
    "by this op or by `barrier.arrive`, and orders their memory accesses.",
    attributes={"threads": integer(32, 1024)},
    numpy=None,
    llvm=[nvidia(ptx("bar.sync $0, {threads};", "r", "{0.arg}"))],
)  # fmt: skip
op(
    "barrier.arrive", (INDEX,), None, effects=ORDERS | CONVERGES,
    doc="Counts toward a `barrier.named`, without waiting.",
    attributes={"threads": integer(32, 1024)},
    numpy=None,
    llvm=[nvidia(ptx("bar.arrive $0, {threads};", "r", "{0.arg}"))],
)  # fmt: skip
op(
    "registers.set", (), None, effects=ORDERS | CONVERGES,
    doc="Gives registers up, or takes those that another warpgroup gave up, until each thread has `total`.",
    attributes={"direction": word("inc", "dec"), "total": integer(24, 256)},
    numpy=None,
    llvm=[nvidia(ptx("setmaxnreg.{direction}.sync.aligned.u32 {total};"), needs="tma")],
)  # fmt: skip
op(
    "schedule.barrier", (), None, effects=ORDERS,
    doc="The compiler moves no instruction across this point, except of the kinds in `allow`.",
    attributes={"allow": integer(0, 2047)},
    numpy=None,
    llvm=[amd("call void @llvm.amdgcn.sched.barrier(i32 {allow})")],
    hip="__builtin_amdgcn_sched_barrier({allow});",
)  # fmt: skip
op(
    "schedule.group", (), None, effects=ORDERS,
    doc="Asks for `size` instructions of the kinds in `kinds` next: 2 is vector ALU, 8 matrix, 32 a global read, "
    "256 an LDS read and 512 an LDS write.",
    attributes={"kinds": integer(1, 2047), "size": integer(1, 1024)},
    numpy=None,
    llvm=[amd("call void @llvm.amdgcn.sched.group.barrier(i32 {kinds}, i32 {size}, i32 0)")],
    hip="__builtin_amdgcn_sched_group_barrier({kinds}, {size}, 0);",
)  # fmt: skip
op(
    "schedule.priority", (), None, effects=ORDERS,
    doc="Sets the wave's priority among those of its SIMD.",
    attributes={"level": integer(0, 3)},
    numpy=None,
    llvm=[amd("call void @llvm.amdgcn.s.setprio(i16 {level})")],
    hip="__builtin_amdgcn_s_setprio({level});",
)  # fmt: skip
