"""Global, shared and private memory. A global or shared access is at most 16 bytes, and is aligned to its size."""

from wavesmith.ir.ops.common import (
    ALLOCATES,
    CONVERGES,
    GLOBAL,
    ORDERS,
    PURE,
    READS,
    SHARED,
    SHARED_ADDRESS,
    STORED,
    WRITES,
    amd,
    hip_atomic,
    nvidia,
    ptx,
)
from wavesmith.ir.table import INDEX, Form, Pattern, integer, op, scalar, word

PRIVATE, BUFFER = scalar("ptr.private"), scalar("buffer")
HINT = {"hint": word("keep", "stream")}
"""`stream` says that the data will not be used again soon."""
ATOMIC = {"kind": word("add", "min", "max", "umin", "umax", "and", "or", "xchg")}

_ASYNC_WRITES_DO_NOT_ALIAS = ", !alias.scope !5, !noalias !6"
"""LLVM drains every load to LDS before a read that may alias it. The kernel's own waits order them, as the
simulator checks, so reads are put in a scope apart."""


def _fits(slot: str) -> dict[str, str]:
    return {f"{{{slot}.bytes}} <= 16": "an access is at most 16 bytes"}


def _load(pointer: str, tail: str = "") -> str:
    return (
        f"{{r}}.raw = load {{r.words}}, {pointer}, align {{r.bytes}}{tail}\n"
        "{r} = bitcast {r.words} {r}.raw to {r.type}"
    )


def _words(value: int) -> str:
    return f"{{r}}.raw = bitcast {{{value}.arg}} to {{{value}.words}}\n"


def _store(value: int, pointer: str, tail: str = "") -> str:
    return f"{_words(value)}store {{{value}.words}} {{r}}.raw, {pointer}, align {{{value}.bytes}}{tail}"


def _hip_atomics(pointer: str, value: str, scope: str) -> list[Form]:
    def form(kind: str) -> Form:
        name = "exchange" if kind == "xchg" else f"fetch_{kind.removeprefix('u')}"
        type = "i32" if kind in ("min", "max") else "u32"
        call = hip_atomic(name, f"ws::at<{type}>({pointer}), {type}({value})", scope)
        return amd(f"u32({call})", f"{{kind}} == {kind}")

    return [form(kind) for kind in ATOMIC["kind"].words]


op(
    "global.offset", (GLOBAL, scalar("i32", "i64")), GLOBAL, effects=PURE,
    doc="A pointer moved by a signed number of bytes.",
    numpy=lambda pointer, offset: pointer + offset,
    llvm="{r} = getelementptr i8, {0.arg}, {1.arg}",
    hip="{0} + {1.signed}",
)  # fmt: skip
op(
    "global.misalignment", (GLOBAL,), INDEX, effects=PURE,
    doc="The bytes by which a pointer is past a multiple of 64.",
    numpy=lambda pointer: pointer & 63,
    llvm="{r}.low = ptrtoint {0.arg} to i32\n{r} = and i32 {r}.low, 63",
    hip="u32(u64({0})) & 63u",
)  # fmt: skip
op(
    "global.load", (GLOBAL,), STORED, effects=READS,
    doc="Reads global memory. `constant` promises that the kernel does not write it, which allows a scalar load.",
    attributes={"hint": word("keep", "stream", "constant")}, rules=_fits("r"), numpy=None,
    llvm=[
        amd(_load("{0.arg}", ", !nontemporal !0"), "{hint} == stream"),
        Form(_load("{0.arg}", ", !invariant.load !7"), when=("{hint} == constant",)),
        Form(_load("{0.arg}")),
    ],
    hip=[
        amd("ws::load_streaming<{r.type}>({0})", "{hint} == stream"),
        amd("ws::load_constant<{r.type}>({0})", "{hint} == constant"),
        amd("ws::load<{r.type}>({0})"),
    ],
)  # fmt: skip
op(
    "global.prefetch", (GLOBAL,), None, effects=ORDERS,
    doc="Asks for this address's cache line, which a later load will want. It changes no result.",
    numpy=None, llvm=[nvidia(ptx("prefetch.global.L1 [$0];", "l", "{0.arg}"))],
)  # fmt: skip
op(
    "global.store", (GLOBAL, STORED), None, effects=WRITES,
    doc="Writes global memory.",
    attributes=HINT, rules=_fits("1"), numpy=None,
    llvm=[Form(_store(1, "{0.arg}", ", !nontemporal !0"), "amdgcn", ("{hint} == stream",)), Form(_store(1, "{0.arg}"))],
    hip=[amd("ws::store_streaming({0}, {1});", "{hint} == stream"), amd("ws::store({0}, {1});")],
)  # fmt: skip
op(
    "global.atomic", (GLOBAL, INDEX), INDEX, effects=READS | WRITES,
    doc="Updates an integer as one step, and gives its old value. It orders no other access.",
    attributes=ATOMIC, numpy=None,
    llvm=[
        amd('{r} = atomicrmw {kind} {0.arg}, {1.arg} syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !7'),
        nvidia('{r} = atomicrmw {kind} {0.arg}, {1.arg} syncscope("device") monotonic'),
    ],
    hip=_hip_atomics("{0}", "{1}", "AGENT"),
)  # fmt: skip


_RESOURCE_FLAGS = {"buffer_oob_select": 0x31027000, "buffer": 0x00027000}


def _resource(flags: int, needs: str) -> Form:
    return amd(
        "{r}.wide = zext {1.arg} to i128\n"
        "{r}.size = trunc i128 {r}.wide to {llvm.buffer_size_type}\n"
        "{r} = call {r.type} @llvm.amdgcn.make.buffer.rsrc"
        f"({{0.arg}}, i16 0, {{llvm.buffer_size_type}} {{r}}.size, i32 {flags})",
        needs=needs,
    )


def _by_hint(text: str) -> list[Form]:
    # Bit 1 of the cache policy is `slc`, or `nt` from CDNA3 on. RDNA4 numbers its policies, and 1 is non-temporal.
    policies = {"buffer wmma_split": "1", "buffer": "2"}
    stream = [amd(text.replace("POLICY", each), "{hint} == stream", needs=needs) for needs, each in policies.items()]
    return [*stream, amd(text.replace("POLICY", "0"), needs="buffer")]


op(
    "buffer.make", (GLOBAL, INDEX), BUFFER, effects=PURE,
    doc="A window of so many bytes (unsigned) from a pointer. Both operands should be equal across the wave.",
    numpy=None,
    llvm=[_resource(flags, needs) for needs, flags in _RESOURCE_FLAGS.items()],
    hip=[
        amd(f"__builtin_amdgcn_make_buffer_rsrc({{0}}, 0, {{1}}, {flags:#x})", needs=needs)
        for needs, flags in _RESOURCE_FLAGS.items()
    ],
)  # fmt: skip
op(
    "buffer.load", (BUFFER, INDEX), STORED, effects=READS,
    doc="Reads at an unsigned byte offset. An access wholly outside the window gives zeros.",
    attributes=HINT, rules=_fits("r"), numpy=None,
    llvm=_by_hint(
        "{r}.raw = call {r.words} @llvm.amdgcn.raw.ptr.buffer.load({0.arg}, {1.arg}, i32 0, i32 POLICY)\n"
        "{r} = bitcast {r.words} {r}.raw to {r.type}"
    ),
    hip=_by_hint("__builtin_bit_cast({r.type}, __builtin_amdgcn_raw_buffer_load_b{r.bits}({0}, {1}, 0, POLICY))"),
)  # fmt: skip
op(
    "buffer.store", (BUFFER, INDEX, STORED), None, effects=WRITES,
    doc="Writes at an unsigned byte offset. An access wholly outside the window is dropped.",
    attributes=HINT, rules=_fits("2"), numpy=None,
    llvm=_by_hint(
        _words(2)
        + "call void @llvm.amdgcn.raw.ptr.buffer.store({2.words} {r}.raw, {0.arg}, {1.arg}, i32 0, i32 POLICY)"
    ),
    hip=_by_hint("__builtin_amdgcn_raw_buffer_store_b{2.bits}(ws::as<{2.words}>({2}), {0}, {1}, 0, POLICY);"),
)  # fmt: skip

SHARED_BUFFER = op(
    "shared.buffer", (), SHARED, effects=PURE,
    doc="Names `size` bytes of the kernel's shared memory, from `offset`. Buffers may overlap.",
    attributes={"offset": integer(), "size": integer(1)},
    numpy=None,
    llvm="{r} = getelementptr inbounds i8, ptr addrspace(3) {lds}, i32 {offset}",
    hip="{lds} + {offset}",
)  # fmt: skip
op(
    "shared.load", (SHARED, INDEX), STORED, effects=READS,
    doc="Reads a shared buffer at a byte offset.",
    rules=_fits("r"), numpy=None,
    llvm=[
        Form(SHARED_ADDRESS + _load("ptr addrspace(3) {r}.at", _ASYNC_WRITES_DO_NOT_ALIAS), "buffer_to_lds"),
        Form(SHARED_ADDRESS + _load("ptr addrspace(3) {r}.at")),
    ],
    hip="ws::load<{r.type}>({0} + {1.signed})",
)  # fmt: skip
op(
    "shared.load_transposed", (SHARED, INDEX), Pattern(("f16", "bf16", "i16"), (4,)), effects=READS | CONVERGES,
    doc="Each lane reads four elements. Of each 16 lanes, lane i then gets, as its element e, "
    "element i % 4 of what lane 4 × e + i // 4 read.",
    numpy=None,
    llvm=[
        amd(
            SHARED_ADDRESS
            + "{r}.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) {r}.at)"
            + _ASYNC_WRITES_DO_NOT_ALIAS
            + "\n{r} = bitcast <4 x i16> {r}.raw to {r.type}",
            needs="lds_transpose",
        )
    ],
    hip="__builtin_bit_cast({r.type}, __builtin_amdgcn_ds_read_tr16_b64_v4i16(ws::at<i16x4>({0} + {1.signed})))",
)  # fmt: skip
op(
    "shared.store", (SHARED, INDEX, STORED), None, effects=WRITES,
    doc="Writes a shared buffer at a byte offset.",
    rules=_fits("2"), numpy=None,
    llvm=SHARED_ADDRESS + _store(2, "ptr addrspace(3) {r}.at"),
    hip="ws::store({0} + {1.signed}, {2});",
)  # fmt: skip
op(
    "shared.atomic", (SHARED, INDEX, INDEX), INDEX, effects=READS | WRITES,
    doc="Updates an integer in a shared buffer as one step, and gives its old value.",
    attributes=ATOMIC, numpy=None,
    llvm=[
        backend(
            SHARED_ADDRESS + "{r} = atomicrmw {kind} ptr addrspace(3) {r}.at, {2.arg} "
            f'syncscope("{scope}") monotonic'
        )
        for backend, scope in ((amd, "workgroup"), (nvidia, "block"))
    ],
    hip=_hip_atomics("{0} + {1.signed}", "{2}", "WORKGROUP"),
)  # fmt: skip

op(
    "private.alloc", (), PRIVATE, effects=ALLOCATES,
    doc="So many bytes that belong to one thread. They stay in registers if every offset is constant after unrolling.",
    attributes={"size": integer(1, 65536)},
    numpy=None,
    llvm=[
        amd(
            "{r}.own = alloca [{size} x i8], align 16, addrspace(5)\n"
            "{r} = addrspacecast ptr addrspace(5) {r}.own to ptr"
        ),
        nvidia("{r} = alloca [{size} x i8], align 16"),
    ],
    hip="alignas(16) char {r}[{size}];",
)  # fmt: skip
_PRIVATE_ADDRESS = "{{r}}.at = getelementptr inbounds {{{0}.scalar}}, {{0.arg}}, {{1.arg}}\n"
op(
    "private.load", (PRIVATE, INDEX), STORED, effects=READS,
    doc="Reads a private buffer, at an index that counts the result's elements.",
    numpy=None,
    llvm=_PRIVATE_ADDRESS.format("r") + "{r} = load {r.type}, ptr {r}.at, align 1",
    hip="ws::load_unaligned<{r.type}>({0} + {1} * sizeof({r.scalar}))",
)  # fmt: skip
op(
    "private.store", (PRIVATE, INDEX, STORED), None, effects=WRITES,
    doc="Writes a private buffer, at an index that counts the value's elements.",
    numpy=None,
    llvm=_PRIVATE_ADDRESS.format(2) + "store {2.arg}, ptr {r}.at, align 1",
    hip="ws::store_unaligned({0} + {1} * sizeof({2.scalar}), {2});",
)  # fmt: skip
