"""The timing model against thread traces that AMD published, in ROCm/gfx950-gluon-tutorials.

Each loop is our own sketch of the published order of instructions. Run this file with Python to print every error.
"""

import pytest

from wavesmith.emulator import Executed
from wavesmith.timing.rules import RULES
from wavesmith.timing.unit import Loop, Reading, Unit


def op(text, kind="scalar", **figures):
    return [Executed(0, text, kind, **figures)]


def read(conflicts=0):
    return op("ds_read_b128", "lds", lds_conflicts=conflicts)


def wait(**counters):
    return op("s_waitcnt " + " ".join(f"{name}({left})" for name, left in counters.items()), "wait")


def priority(level):
    return op(f"s_setprio {level}", "hint")


MFMA_942, MFMA_950 = op("v_mfma_f32_16x16x16_f16", "matrix"), op("v_mfma_f32_16x16x32_f16", "matrix")
WIDE_942, WIDE_950 = op("v_mfma_f32_32x32x8_f16", "matrix"), op("v_mfma_f32_32x32x16_f16", "matrix")
LOAD = op("buffer_load_dwordx4", "global", read_bytes=1024, cache_lines=8)
COPY = op("s_mov_b32 m0") + op("buffer_load_dwordx4 lds", "global", read_bytes=1024, cache_lines=8)
WRITE, BARRIER = op("ds_write_b128", "lds"), op("s_barrier", "barrier")
PLAIN, EXP, LOOP = op("v_fma_f32", "vector"), op("v_exp_f32", "vector"), op("s_add_i32") * 3
SYNC = wait(lgkmcnt=0) + BARRIER


def alone(body, waves=4):
    return [Loop([], body)] * waves


def ping_pong(phases):
    """Pairs of a memory phase and a run of MFMAs, with the second four waves one phase behind."""
    body = [x for memory, run in phases for x in priority(1) + memory + priority(0) + SYNC + run + BARRIER]
    return alone(LOOP + body) + [Loop(BARRIER, LOOP + body)] * 4


def spread(run, others):
    """`others` are lists of instructions, which go evenly between those of `run`."""
    places = [index * len(run) // len(others) for index in range(len(others))]
    return [
        x
        for at, one in enumerate(run)
        for x in [one, *(y for p, each in zip(places, others, strict=True) if p == at for y in each)]
    ]


def eight_waves_942(conflicts=0):
    reads, writes = read(conflicts) * 4, wait(vmcnt=4) + WRITE * 4
    phases = LOAD * 4 + reads * 2, LOAD * 4 + reads, reads * 2 + writes, reads + wait(vmcnt=0) + WRITE * 4
    return ping_pong([(memory, MFMA_942 * 32) for memory in phases])


def four_waves_942(conflicts=0, writes=True):
    stores = wait(vmcnt=12) + (WRITE + MFMA_942 * 2) * 4 if writes else MFMA_942 * 8
    region = SYNC + (read(conflicts) + MFMA_942 * 2) * 8 + stores + (LOAD + MFMA_942 * 4) * 4 + MFMA_942 * 24
    return alone(LOOP + region * 4)


def eight_waves_950():
    return ping_pong([(read() * reads + COPY * 2 + wait(vmcnt=10), MFMA_950 * 16) for reads in (8, 4, 4, 8) * 2])


def attention(*vector_cycles):
    """Two tiles an iteration. Each run of MFMAs carries 16 exponentials, and plain work for the rest of its cycles."""
    runs = [spread(WIDE_950 * 16, [EXP] * 16 + [PLAIN] * (cycles // 4 - 32)) for cycles in vector_cycles]
    memory = read() * 16 + COPY * 2 + wait(vmcnt=4), op("ds_read_b64_tr_b16", "lds") * 32 + COPY * 2 + wait(vmcnt=4)
    return ping_pong(list(zip(memory, runs, strict=True)) * 2)


def tile(m, n):
    """Four waves, with the copies and reads of a 64-deep step spread evenly among its MFMAs."""
    copies = (m + n) // 32
    return alone(LOOP + wait(vmcnt=copies) + SYNC + spread(MFMA_950 * (m * n // 512), [read(), COPY + read()] * copies))


def clumped_942():
    """The order that kernels/gemm/gfx942/intra_wave/note.md gives for the loop as LLVM scheduled it."""
    parts = {"M": MFMA_942, "R": read(conflicts=8), "W": WRITE, "G": LOAD, "B": SYNC, "w": wait(vmcnt=8)}
    order = "B R4 M R4 M3 B M R3 M w W4 G2 M G2 W4 M G4 M23 R M R M46 R M R M R B W4 G3 W4 G5 M72 R3 M7 R3 M65 R3 M12"
    return alone([x for run in f"{order} R3 M10 R3 M2 R M8".split() for x in parts[run[0]] * int(run[1:] or 1)])


def interleaved_950():
    """Four waves with one stage in registers: the copies, then the reads, and then moves between registers."""
    copies, reads = (COPY + PLAIN + MFMA_950 * 4) * 15 + COPY + MFMA_950, (read() + MFMA_950) * 32
    moves = [x for left in range(14, -1, -1) for x in wait(lgkmcnt=left) + PLAIN * (24 if left == 14 else 4)]
    first = wait(lgkmcnt=0) + MFMA_950 * 33 + wait(vmcnt=0) + BARRIER
    return alone(first + LOOP * 3 + copies + LOOP * 2 + BARRIER + reads + MFMA_950 * 2 + LOOP * 2 + moves)


def bare(m, n, efficiency):
    return m * n / 32 / efficiency


# Name: arch, waves, and the published cycles of one iteration.
FITTED = {
    **{f"LDS reads, 4 waves, {n}-way": ("gfx950", alone(read(4 * n - 4) * 32), 32 * 16 * n) for n in (1, 2, 4, 8)},
    "8-wave ping-pong, gfx942": ("gfx942", eight_waves_942(), 4107.6),
    "4-wave interleaved, gfx942": ("gfx942", four_waves_942(), 4507.2),
    "4-wave interleaved, no LDS writes": ("gfx942", four_waves_942(writes=False), 4173.5),
    "8-wave ping-pong, gfx950": ("gfx950", eight_waves_950(), 4103),
    "attention, lazy rescale": ("gfx950", attention(304, 336), 4373),
    "attention, eager rescale": ("gfx950", attention(448, 448), 4752),
    **{
        f"4 waves, {m} x {n}": ("gfx950", tile(m, n), bare(m, n, efficiency))
        for m, n, efficiency in ((256, 256, 0.96), (256, 128, 0.83), (128, 128, 0.69), (256, 64, 0.55), (128, 64, 0.47))
    },
}
HELD_OUT = {
    **{
        f"LDS reads, 1 wave, {n}-way": ("gfx950", alone(read(4 * n - 4) * 32, 1), 32 * max(8, 4 * n))
        for n in (1, 2, 4, 8)
    },
    "8-wave ping-pong, with conflicts": ("gfx942", eight_waves_942(conflicts=8), 4605),
    "4-wave interleaved, with conflicts": ("gfx942", four_waves_942(conflicts=8), 5379),
    "4-wave clumped, with conflicts": ("gfx942", clumped_942(), 5877),
    "4-wave interleaved, gfx950": ("gfx950", interleaved_950(), 2563),
}
POINTS = FITTED | HELD_OUT
MISSES = {"4 waves, 256 x 128": -0.115, "4 waves, 128 x 64": 0.07}
"""The errors beyond 5%, which docs/amd.md reports."""


def error(name):
    arch, loops, published = POINTS[name]
    return Unit(RULES[arch], Reading()).run(loops).cycles / published - 1


@pytest.mark.parametrize("name", POINTS)
def test_the_estimate_is_near_the_published_trace(name):
    assert error(name) == pytest.approx(MISSES.get(name, 0), abs=0.01 if name in MISSES else 0.05)


def test_the_stalls_account_for_every_idle_cycle_and_name_the_cause():
    timing = Unit(RULES["gfx950"], Reading()).run(tile(128, 128))
    assert sum(timing.stalls.values()) == pytest.approx(timing.cycles - timing.matrix)
    assert max(timing.stalls, key=timing.stalls.get)[0] in ("load queue full", "waiting for global loads")


def test_packed_f32_beside_another_waves_mfma_has_two_readings():
    phases = ping_pong([(priority(0) + op("v_pk_fma_f32", "vector") * 32, priority(1) + WIDE_942 * 16)])
    waits, passes = (Unit(RULES["gfx942"], Reading(packed_waits=each)).run(phases) for each in (True, False))
    assert passes.cycles == pytest.approx(passes.matrix, rel=0.02)
    assert waits.cycles > waits.matrix + 2 * 32 * 4


if __name__ == "__main__":
    for name, (arch, _, published) in POINTS.items():
        use = "held out" if name in HELD_OUT else "fitted"
        print(f"| {name} | {arch} | {published:,.0f} | {error(name):+.1%} | {use} |")
