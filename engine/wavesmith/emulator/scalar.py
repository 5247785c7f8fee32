"""Scalar arithmetic and control: branches, waits and barriers."""

import re

import numpy as np

from wavesmith.emulator.instruction import Array, Fault, Instruction, Step, binds
from wavesmith.emulator.meanings import (
    MEANINGS,
    Function,
    Meaning,
    Table,
    define,
    field,
    pack,
    shift,
    unsigned,
    wide,
    with_carry,
)
from wavesmith.emulator.operands import constant, reader, writer
from wavesmith.emulator.waves import EXEC, SCC, VCC, Batch

_SCALAR: Table = {}
"""Instructions that use SCC, as the type `scc`, or that the vector unit lacks. The rest are in `MEANINGS`."""


def _define(names: str, signature: str, function: Function, types: str = "-") -> None:
    define(names, signature, function, types, _SCALAR)


def _nonzero(names: str, signature: str, function: Function, types: str = "-") -> None:
    """SCC says whether the result is not zero."""
    _define(names, f"{signature} scc", lambda *values: (result := function(*values), result != 0), types)


def _overflow(total: Array) -> tuple[Array, Array]:
    return total, total != total.astype(np.int32)


_LOGIC: dict[str, Function] = {
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "nand": lambda a, b: ~(a & b),
    "nor": lambda a, b: ~(a | b),
    "xnor": lambda a, b: ~(a ^ b),
    **dict.fromkeys(("andn2", "and_not1"), lambda a, b: a & ~b),
    **dict.fromkeys(("orn2", "or_not1"), lambda a, b: a | ~b),
    **dict.fromkeys(("andn1", "and_not0"), lambda a, b: ~a & b),
    **dict.fromkeys(("orn1", "or_not0"), lambda a, b: ~a | b),
}
for _name, _function in _LOGIC.items():
    _nonzero(f"{_name}_T", "T T -> T", _function, "b32 b64")
_nonzero("not_T", "T -> T", np.invert, "b32 b64")
_nonzero("lshl_T", "T u32 -> T", lambda a, n: a << shift(n, a), "b32 b64")
_nonzero("lshr_T ashr_T", "T u32 -> T", lambda a, n: a >> shift(n, a), "b32 b64 i32 i64")
_nonzero("bfe_T", "T u32 -> T", lambda a, b: field(a, b, b >> 16 & 0x7F), "u32 i32 u64 i64")
_nonzero("bcnt1_i32_T", "T -> u32", np.bitwise_count, "b32 b64")
_nonzero("bcnt0_i32_T", "T -> u32", lambda a: np.bitwise_count(~a), "b32 b64")
_nonzero("abs_i32", "i32 -> i32", np.abs)
_nonzero("absdiff_i32", "i32 i32 -> i32", lambda a, b: np.abs(a - b))
_define("add_u32 add_co_u32", "u32 u32 -> u32 scc", lambda a, b: with_carry(wide(a) + b))
_define("sub_u32 sub_co_u32", "u32 u32 -> u32 scc", lambda a, b: with_carry(wide(a) - b))
_define("addc_u32 add_co_ci_u32", "u32 u32 scc -> u32 scc", lambda a, b, c: with_carry(wide(a) + b + c))
_define("subb_u32 sub_co_ci_u32", "u32 u32 scc -> u32 scc", lambda a, b, c: with_carry(wide(a) - b - c))
_define("add_i32 add_co_i32", "i32 i32 -> i32 scc", lambda a, b: _overflow(wide(a) + b))
_define("sub_i32 sub_co_i32", "i32 i32 -> i32 scc", lambda a, b: _overflow(wide(a) - b))
for _count in range(1, 5):
    _define(f"lshl{_count}_add_u32", "u32 u32 -> u32 scc", lambda a, b, n=_count: with_carry((wide(a) << n) + b))
_define("min_T", "T T -> T scc", lambda a, b: (np.minimum(a, b), a < b), "u32 i32")
_define("max_T", "T T -> T scc", lambda a, b: (np.maximum(a, b), a >= b), "u32 i32")
_define("cselect_T", "T T scc -> T", lambda a, b, on: np.where(on, a, b), "b32 b64")
_define("cmov_T", "T T scc -> T", lambda old, a, on: np.where(on, a, old), "b32 b64")
_define("bitcmp0_T", "T u32 -> scc", lambda a, n: a >> shift(n, a) & 1 == 0, "b32 b64")
_define("bitcmp1_T", "T u32 -> scc", lambda a, n: a >> shift(n, a) & 1 == 1, "b32 b64")
_define("bitset0_T", "T u32 -> T", lambda a, n: a & ~(1 << shift(n, a)), "b32 b64")
_define("bitset1_T", "T u32 -> T", lambda a, n: a | 1 << shift(n, a), "b32 b64")
_define("bfm_b64", "u32 u32 -> u64", lambda width, offset: (1 << wide(width & 63)) - 1 << (offset & 63))
_define("sext_i32_i8", "i32 -> i32", lambda a: a.astype(np.int8))
_define("sext_i32_i16", "i32 -> i32", lambda a: a.astype(np.int16))
_define("mov_i32", "i32 -> i32", lambda a: a)
for _name in ("ll", "lh", "hl", "hh"):
    _low, _high = (16 * (half == "h") for half in _name)
    _define(f"pack_{_name}_b32_b16", "u32 u32 -> u32", lambda a, b, m=_low, n=_high: pack(a >> m, b >> n))
for _name, _meaning in MEANINGS.items():
    if _name.startswith("cmp_"):
        _SCALAR[_name] = Meaning(["scc"], _meaning.sources, _meaning.function)
_SCALAR = MEANINGS | _SCALAR

_SHORT = [name.replace("_", "k_", 1) for name in _SCALAR if re.match("(cmp|add|mul|mov)_", name)]
"""Forms with a 16-bit constant, such as `s_addk_i32`."""


@binds(f"s_({'|'.join([*_SCALAR, *_SHORT])})", "scalar")
def _arithmetic(instruction: Instruction) -> Step:
    name, operands = instruction.name[2:], list(instruction.operands)
    if name not in _SCALAR:
        name, short = name.replace("k_", "_", 1), int(operands[-1], 0) & 0xFFFF
        operands[-1] = str(short - (short >> 15 << 16) if name.endswith("i32") else short)
    results, sources, function = _SCALAR[name]
    if sum(type != "scc" for type in results + sources) > len(operands):  # The destination is a source too.
        operands.insert(3 if name.startswith("fmac") else 1, operands[0])
    texts = iter(operands)
    writes = [writer(instruction, *(("src_scc", "u32") if t == "scc" else (next(texts), t))) for t in results]
    reads = [reader(instruction, *(("src_scc", "u32") if t == "scc" else (next(texts), t))) for t in sources]

    def step(batch: Batch) -> None:
        values = function(*[read(batch) for read in reads])
        for write, value in zip(writes, values if len(writes) > 1 else (values,), strict=True):
            write(batch, value)

    return step


@binds(rf"s_({'|'.join(_LOGIC)})_(save|wr)exec_b(32|64)", "scalar")
def _save_exec(instruction: Instruction) -> Step:
    logic, form, type = instruction.name[2:].rsplit("_", 2)
    function, mask = _LOGIC[logic], "exec" if type == "b64" else "exec_lo"
    read, read_exec = reader(instruction, instruction.operands[1], type), reader(instruction, mask, type)
    write, write_exec = writer(instruction, instruction.operands[0], type), writer(instruction, mask, type)

    def step(batch: Batch) -> None:
        old = read_exec(batch).copy()
        new = function(read(batch), old)
        write_exec(batch, new)
        write(batch, old if form == "saveexec" else new)
        batch.s[batch.rows, SCC] = new[:, 0] != 0

    return step


def _jump(batch: Batch, targets: Array) -> bool:
    if (targets == targets[0]).all():
        batch.pc = int(targets[0])
    else:
        batch.targets = targets
    return True


@binds(r"s_branch|s_cbranch_(scc[01]|(vcc|exec)n?z)", "branch")
def _branch(instruction: Instruction) -> Step:
    name, words = instruction.name, int(instruction.operands[0], 0) & 0xFFFF
    distance = 4 * (words - (words >> 15 << 16))
    first, count = (SCC, 1) if "scc" in name else (VCC if "vcc" in name else EXEC, instruction.chip.lanes // 32)
    instruction.reads |= (1 << count) - 1 << first
    when = name.endswith(("1", "nz"))

    def step(batch: Batch) -> bool:
        taken = (batch.s[batch.rows, first : first + count].any(axis=1) == when) | (name == "s_branch")
        if distance < 0 and taken.any():
            batch.site.loops_to = batch.pc + distance
        return _jump(batch, batch.pc + distance * taken)

    return step


@binds("s_add_pc_i64", "branch")
def _long_branch(instruction: Instruction) -> Step:
    distance = reader(instruction, instruction.operands[0], "i64")
    return lambda batch: _jump(batch, batch.pc + distance(batch)[:, 0])


@binds(r"s_(get|set|swap)(pc_b64|_pc_i64)", "branch")
def _call(instruction: Instruction) -> Step:
    write = None if "set" in instruction.name else writer(instruction, instruction.operands[0], "u64")
    read = None if "get" in instruction.name else reader(instruction, instruction.operands[-1], "u64")

    def step(batch: Batch) -> bool:
        base = batch.machine.base
        targets = read(batch)[:, 0].astype(np.int64) - base if read else np.array([batch.pc])
        if write:
            write(batch, unsigned(np.array([[base + batch.pc]])))
        return _jump(batch, targets)

    return step


# Stores have a counter of their own from RDNA3 on. They are done at once here, so nothing waits on it.
# XCNT's rules are in replays.py.
_COUNTERS = {
    **dict.fromkeys(("vmcnt", "loadcnt"), ("memory",)),
    "lgkmcnt": ("lds", "scalar"),
    "dscnt": ("lds",),
    "kmcnt": ("scalar",),
    "asynccnt": ("async",),
    **dict.fromkeys(("expcnt", "vscnt", "storecnt", "samplecnt", "bvhcnt", "xcnt"), ()),
}


def limits_of(wait: Instruction) -> dict[str, int]:
    """How many instructions a wait leaves in flight, by counter."""
    if not (names := wait.name.split("_")[2:]):
        return {name: int(left) for name, left in re.findall(r"(\w+)\((\d+)\)", wait.text)}
    both = int(wait.operands[-1], 0)
    return dict(zip(names, divmod(both, 256) if len(names) == 2 else (both,), strict=True))


@binds(rf"s_waitcnt|s_wait(cnt)?_({'|'.join(_COUNTERS)})|s_wait_(load|store)cnt_dscnt", "wait")
def _wait(instruction: Instruction) -> Step:
    limits = limits_of(instruction)
    for name, left in limits.items():
        instruction.take(f"{name}({left})")
    # LLVM spells out a counter's largest value when it means no wait at all.
    widest = {"lgkmcnt": 15 if instruction.chip.cdna else 63, "kmcnt": 31}
    waits = [(queue, n) for name, n in limits.items() for queue in _COUNTERS[name] if n < widest.get(name, 63)]

    def step(batch: Batch) -> None:
        for queue, left in waits:
            batch.wait(queue, left)

    return step


@binds(r"s_barrier(_signal|_wait)?", "barrier")
def _barrier(instruction: Instruction) -> Step:
    """RDNA4 splits a barrier in two. The signal stands for both, and LDS may not be touched between them."""
    if instruction.operands not in ([], ["-1"], ["0xffff"]):
        raise Fault("the emulator does not know named barriers")

    def step(batch: Batch) -> bool:
        batch.at_barrier = instruction.name != "s_barrier_wait"
        if not batch.at_barrier and not batch.signalled:
            raise Fault("the launch cannot end: this wave waits at a barrier that it has not signalled")
        batch.signalled = instruction.name == "s_barrier_signal"
        return True

    return step


def _setting_banks(banks: int) -> Step:
    def step(batch: Batch) -> None:
        batch.banks = banks

    return step


@binds("s_set_vgpr_msb", "scalar")
def _set_banks(instruction: Instruction) -> Step:
    return _setting_banks(int(instruction.operands[0], 0) & 0xFF)  # The upper byte only records the banks before.


@binds("s_getreg_b32", "scalar")
def _get_state(instruction: Instruction) -> Step:
    """gfx1250 asks whether the launch has clusters, and none here does."""
    target, state = instruction.operands
    if not re.fullmatch(r"hwreg\(HW_REG_(WAVE_)?IB_STS2, 6, 4\)", state):
        raise Fault(f"the emulator does not know {state}")
    write, none = writer(instruction, target, "u32"), np.zeros((1, 1), np.uint32)
    return lambda batch: write(batch, none)


_MODES = {"hwreg(HW_REG_WAVE_MODE, 25, 1)": 1, "hwreg(HW_REG_WAVE_MODE, 2, 2)": 0}
"""What gfx1250's code sets: that several accesses may await a replay, and that f16 and f64 round to nearest."""


@binds("s_setreg_imm32_b32", "hint")
def _set_state(instruction: Instruction) -> Step:
    state, value = instruction.operands[0], constant(instruction.operands[1], "u32") or 0
    if "HW_REG_WAVE_SCHED_MODE" in state:  # It leaves some interlocks to `s_wait_alu`.
        return lambda batch: None
    if not instruction.chip.extended or _MODES.get(state) != value & 0xFFF:
        raise Fault(f"the emulator does not know {value} in {state}")
    # Whatever field it names, it also sets the banks, from bits 12 to 19. The result's come first there.
    return _setting_banks(value >> 14 & 0x3F | (value >> 12 & 3) << 6)


@binds("s_endpgm", "branch")
def _end(instruction: Instruction) -> Step:
    def step(batch: Batch) -> bool:
        batch.ended = True
        return True

    return step


@binds("s_trap|s_code_end|s_sethalt", "branch")
def _trap(instruction: Instruction) -> Step:
    def step(batch: Batch) -> None:
        raise Fault("the kernel trapped")

    return step


@binds("s_sleep", "hint")
def _sleep(instruction: Instruction) -> Step:
    def step(batch: Batch) -> bool:
        batch.machine.on_sleep()
        batch.asleep = True
        return True

    return step


@binds(
    "[sv]_nop|s_(setprio|clause|delay_alu|wait_alu|waitcnt_depctr|inst_prefetch|set_inst_prefetch_distance|sendmsg)",
    "hint",
)
def _hint(instruction: Instruction) -> Step:
    """These change when things happen, and never what happens."""
    if instruction.name == "s_sendmsg" and not re.search("MSG_(DEALLOC_VGPRS|INTERRUPT)", instruction.text):
        raise Fault(f"the emulator does not know the message {instruction.operands[0]}")
    instruction.modifiers.clear()
    return lambda batch: None
