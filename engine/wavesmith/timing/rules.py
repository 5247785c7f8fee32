"""What each instruction costs, in cycles.

Paths are in AMD's repository ROCm/gfx950-gluon-tutorials. A figure with no published source is marked as assumed.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from wavesmith.emulator import Executed
from wavesmith.targets.speeds import SPEEDS

SIMDS, LANES, MOST_WAVES = 4, 64, 8


@dataclass(frozen=True, eq=False)
class Rules:
    arch: str
    mfma_hold: int
    """No vector instruction starts in an MFMA's first cycles (the calculator; kernels/attention/README.md §2)."""
    transcendental: int
    """LLVM 22's scheduling model for gfx942, and kernels/attention/README.md §2 for gfx950."""
    lds_read_rate: int
    """Bytes a cycle (docs/lds_throughput.md)."""
    turn: int = 4
    """A wave issues one instruction in each (kernels/attention/README.md §1)."""
    scale_load: int = 4
    """More, for a scaled MFMA (kernels/gemm/inter_wave/a4w4/v2_mfma32x32x64/README.md)."""
    packed_gap: int = 12
    """Packed f32 waits for an MFMA to end, and then this long (kernels/attention/note.md §3.2.2)."""
    lds_pair_rate: int = 128
    """Bytes a cycle for each pair of SIMDs (docs/lds_throughput.md). Writes are assumed to fill the banks as fast."""
    lds_queue: int = 8
    """Places for each pair of SIMDs (docs/lds_throughput.md §1.6)."""
    lds_latency: int = 52
    """With a 16-byte read's own 8 cycles, the middle of the 50 to 70 in the same section."""
    lds_write_word: int = 4
    """For the address and for each word: `ds_write_b128` holds its wave for 20 (kernels/gemm/gfx942/intra_wave)."""
    load_queue: int = 12
    """Places for the whole compute unit (kernels/gemm/intra_wave/a16w16/v8_sliceMN/README.md §4)."""
    l1_narrow: int = 4
    l1_wide: int = 16
    """What L1 takes for up to 4 bytes a lane, and for more (the same section)."""
    l1_line: int = 2
    """For each cache line: rows of 64 bytes cost twice what rows of 128 do (kernels/gemm/gfx942/README.md §4.2)."""
    l1_bytes: int = 32_768
    """In flight at one time (docs/tcp_bound_tile_model.md). Over the load rate, it gives a load's latency."""
    scalar_latency: int = 200
    """Assumed."""

    @property
    def load_latency(self) -> int:
        return round(self.l1_bytes / SPEEDS[self.arch].loads)


RULES = {
    rules.arch: rules
    for rules in (
        Rules("gfx942", mfma_hold=4, transcendental=16, lds_read_rate=128),
        Rules("gfx950", mfma_hold=8, transcendental=8, lds_read_rate=256),
    )
}


def why_not_timed(arch: str) -> str | None:
    """The reason that the model cannot estimate this arch's cycles, or None when it can."""
    return None if arch in RULES else f"the timing model is calibrated only for {' and '.join(RULES)}"


class Work(NamedTuple):
    """What an instruction asks of the compute unit."""

    action: str
    """The name of the method of `Unit` that issues it."""
    address: int
    cause: str
    """What the stall report calls the time that it holds its wave."""
    hold: int
    """The cycles for which it holds its issue port."""
    busy: int = 0
    """Those for which it then holds the matrix unit, the LDS banks or L1."""
    numbers: tuple[int, ...] = ()
    """What else its action takes."""


_WORDS = {"dwordx2": 2, "dwordx3": 3, "dwordx4": 4, "b64": 2, "b96": 3, "b128": 4, "u64": 2, "x2": 2}
_TRANSCENDENTAL = re.compile(r"v_(exp|log|rcp|rsq|sqrt|sin|cos)_")
_PACKED = re.compile(r"v_pk_(mul|add|fma)_f32")
NO_LIMIT = 1 << 20


@lru_cache(maxsize=50_000)
def work_of(executed: Executed, rules: Rules) -> Work:
    address, text, kind, turn = executed.address, executed.text, executed.kind, rules.turn
    name, _, operands = text.partition(" ")
    words = max(_WORDS.get(part, 1) for part in name.split("_")) * (2 if re.search("(read|write)2", name) else 1)
    if kind == "matrix":
        hold = rules.mfma_hold + rules.scale_load * ("_scale_" in name)
        return Work("multiply", address, "MFMA issue", hold, _mfma_cycles(name, operands))
    if name.startswith("ds_"):
        size, writes = 4 * words * LANES, not re.match("ds_(read|b?permute|swizzle)", name)
        banks = size // (rules.lds_pair_rate if writes else rules.lds_read_rate) + executed.lds_conflicts
        bus = rules.lds_write_word * (1 + words) if writes else size // rules.lds_pair_rate
        cause = "LDS writes" if writes else "LDS reads"
        return Work("access_lds", address, cause, turn, banks, (bus, writes, executed.lds_conflicts))
    if kind in ("global", "scratch"):
        busy = max(rules.l1_wide if words > 1 else rules.l1_narrow, min(rules.l1_line * executed.cache_lines, LANES))
        banks = 4 * words * LANES // rules.lds_pair_rate if re.search(r"\blds\b|_lds_", text) else 0
        action = "load_narrow" if words == 1 and "_load_" in name else "access_memory"
        return Work(action, address, "memory instructions", turn, busy, (executed.read_bytes, banks))
    if name == "s_waitcnt":
        limits = dict(re.findall(r"(\w+)\((\d+)\)", operands))
        left = tuple(int(limits.get(counter, NO_LIMIT)) for counter in ("vmcnt", "lgkmcnt"))
        return Work("wait", address, "scalar instructions", turn, numbers=left)
    if _PACKED.match(name):
        return Work("packed", address, "vector instructions", turn)
    if _TRANSCENDENTAL.match(name):
        return Work("vector", address, "transcendentals", rules.transcendental)
    if name == "s_setprio":
        return Work("prioritise", address, "scalar instructions", turn, numbers=(int(operands, 0),))
    if name == "s_nop":
        return Work("idle", address, "wait states (s_nop)", turn * (1 + int(operands, 0)))
    if name.startswith("v_"):
        return Work("vector", address, "vector instructions", turn)
    action = {"barrier": "barrier", "scalar_memory": "load_scalar"}.get(kind, "scalar")
    return Work(action, address, "scalar instructions", turn)


def _mfma_cycles(name: str, operands: str) -> int:
    """An MFMA of M × M takes M cycles at any depth, or twice that for f32 and for the deepest fp8 instructions.

    The sources are AMD's matrix instruction calculator, docs/mfma_efficiency.md, and gfx950's peak rates.
    """
    ((side, inputs),) = re.findall(r"(\d+)x\d+x\d+_?(\w+)", name)
    fp4 = "cbsz:4" in operands and "blgp:4" in operands
    return int(side) * (2 if inputs == "f32" or (inputs == "f8f6f4" and not fp4) else 1)
