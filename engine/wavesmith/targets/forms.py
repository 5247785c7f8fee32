"""The machine code that errata ban. Each form gives the places in a listing where it stands."""

import re
from collections.abc import Callable, Iterator

from wavesmith.targets.listing import Listing, Registers

Places = Iterator[tuple[int, ...]]
"""Each is the index of an instruction, or of two that are too close."""
Form = Callable[[Listing], Places]

_VECTOR = "v_(?!mfma|wmma)"
_ENTRY = re.compile(r"global_(wb|prefetch_b8) v_nop|(s_setreg_imm32_b32 )?s_mov_b64 v_nop global_prefetch_b8")


def _wait_states(text: str) -> int:
    return int(text.split()[1], 0) + 1 if text.startswith("s_nop") else 1


def _vector_slots(text: str) -> int:
    return text.startswith("v_")


def _written(code: Listing, index: int) -> Registers:
    """By a vector ALU instruction."""
    return frozenset().union(*(half[0] for half in code.operands(index)))


def _touched(code: Listing, index: int) -> Registers:
    return frozenset().union(*(operand for half in code.operands(index) for operand in half))


def _passes(mfma: str) -> int:
    """How long it runs on gfx942 and gfx950, from its text. gfx90a takes twice as long, but for f32."""
    name = mfma.partition(" ")[0]
    slow = name.endswith("f32") or (name.endswith("f8f6f4") and "cbsz:4 blgp:4" not in mfma)
    return (8 if "_32x32x" in name else 4) * (2 if slow else 1)


def packed_high_half(code: Listing) -> Places:
    # LLVM prints `op_sel` only when some bit of it is set.
    return ((index,) for index in code.find(r"v_pk_(fma|add|mul)_f32 .* op_sel:"))


def bf16_constant_low_half(code: Listing) -> Places:
    for index in code.find(r"v_pk_\w+_bf16 .* -?\d\.\d"):
        text = code.texts[index]
        low, high = (re.search(rf" {name}:\[(\S+)\]", text) for name in ("op_sel", "op_sel_hi"))
        halves = zip((low[1] if low else "0,0,0").split(","), (high[1] if high else "1,1,1").split(","), strict=False)
        if any(
            re.match(r"-?\d\.", source) and "0" in own
            for source, own in zip(text.split(", ")[1:], halves, strict=False)
        ):
            yield (index,)


def dual_of_one_parity(code: Listing) -> Places:
    for index in code.find("v_dual_"):
        x, y = code.operands(index)
        if any(a % 2 == b % 2 for left, right in zip(x[1:3], y[1:3], strict=False) for a in left for b in right):
            yield (index,)


def dual_f64_at_granule_end(code: Listing) -> Places:
    for index in code.find(r"v_dual_\w+_f64 "):
        if any(register % 16 == 15 for source in code.operands(index)[1][1:] for register in source):
            yield (index,)


def no_entry_sequence(code: Listing) -> Places:
    if code.kernel and not _ENTRY.match(" ".join(text.partition(" ")[0] for text in code.texts[:4])):
        yield (0,)


def msb_one_before_barrier(code: Listing) -> Places:
    for index in code.find("s_barrier_"):
        if index > 1 and code.name(index - 2) == "s_set_vgpr_msb" and _touched(code, index - 1):
            yield index - 2, index - 1


def msb_after_mode(code: Listing) -> Places:
    for index in code.find(r"s_setreg_imm32_b32 hwreg\(HW_REG_WAVE_MODE\b"):
        yield from ((index, at) for at in code.after(index, 1, _wait_states) if code.name(at) == "s_set_vgpr_msb")


def _in_wmma_shadow(code: Listing, pattern: str) -> Iterator[tuple[int, int, list[Registers]]]:
    """Each WMMA, an instruction like `pattern` that can issue while it runs, and the WMMA's D, A, B and C."""
    for index in code.find("v_wmma_(?!f32_16x16x4_f32)"):  # LLVM's hazards are for XDL instructions, which that is not.
        slots = 8 if "_iu8" in code.name(index) else 1 if re.search("x64_[fb][pf]8", code.name(index)) else 4
        (operands,) = code.operands(index)
        for at in code.after(index, slots, _vector_slots):
            if re.match(pattern, code.texts[at]):
                yield index, at, operands


def _too_soon_after_wmma(code: Listing, pattern: str) -> Places:
    for index, at, (d, a, b, _) in _in_wmma_shadow(code, pattern):
        if _touched(code, at) & d or _written(code, at) & (a | b):
            yield index, at


def dual_too_soon_after_wmma(code: Listing) -> Places:
    return _too_soon_after_wmma(code, "v_dual_")


def single_too_soon_after_wmma(code: Listing) -> Places:
    return _too_soon_after_wmma(code, "v_(?!wmma|dual_)")


def wmma_addend_overwritten(code: Listing) -> Places:
    for index, at, (d, _, _, c) in _in_wmma_shadow(code, _VECTOR):
        if _written(code, at) & (c - d):
            yield index, at


def store_data_overwritten(code: Listing) -> Places:
    for index in code.find(r"(buffer|global|flat|scratch)_store_dwordx[34] "):
        buffer = code.name(index).startswith("buffer")
        data = code.operands(index)[0][0 if buffer else 1]
        gap = 1 if buffer and re.search(r"\], s\d+\b", code.texts[index]) else 2
        for at in code.after(index, gap, _wait_states):
            if code.texts[at].startswith("v_") and _written(code, at) & data:
                yield index, at


def long_mfma_used_too_soon(code: Listing) -> Places:
    for index in code.find(r"v_mfma\w*_32x32x64_f8f6f4 "):
        d = _written(code, index)
        for at in code.after(index, _passes(code.texts[index]) + 4, _wait_states):
            (operands,) = code.operands(at)
            # Another MFMA may take the result as its addend, and a load may overwrite it, under other rules.
            if code.name(at).startswith("v_mfma"):
                operands = operands[1:3]
            elif re.match(r"ds_read|\w+_load", code.name(at)):
                operands = operands[1:]
            if any(d & operand for operand in operands):
                yield index, at


def scaled_mfma_in_a_branch(code: Listing) -> Places:
    branches = code.find(r"s_\w+_saveexec_b64 ") if code.find("v_mfma_scale_") else []
    for index in branches:
        inside = code.after(index, 1, lambda text: text.startswith(("s_or_b64 exec", "s_mov_b64 exec")))
        yield from ((index, at) for at in inside if code.name(at).startswith("v_mfma_scale_"))


def accumulator_shared_by_unlike_mfmas(code: Listing) -> Places:
    mfmas = {index: code.name(index) for index in code.find("v_mfma_")}
    for index, name in mfmas.items() if len(set(mfmas.values())) > 1 else ():
        for at in code.after(index, _passes(code.texts[index]) + 1, _wait_states):
            if mfmas.get(at, name) != name and code.operands(at)[0][3] & _written(code, index):
                yield index, at
