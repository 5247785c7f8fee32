"""The figures that kernels are tuned with."""

import numpy as np
import pytest

from emulator.kernels import build, lanes, launch

LANE = np.arange(64)
SPLIT_QUADS = np.where(LANE < 4, LANE, np.where((LANE >= 20) & (LANE < 24), LANE + 12, -1))
"""Lanes 0-3 and 20-23 alone, on the same banks: one phase of a wide read holds both."""


@pytest.mark.parametrize(
    ("arch", "type", "writing", "elements", "extra"),
    [
        ("gfx942", "i32", False, LANE, 0),
        ("gfx942", "i32", False, LANE * 0, 0),
        ("gfx942", "i32", False, LANE * 2, 2),
        ("gfx942", "i32", True, LANE * 32, 62),
        ("gfx942", "i16", False, LANE, 0),
        ("gfx942", "<2 x i32>", False, LANE, 0),
        ("gfx942", "<4 x i32>", False, LANE, 0),
        ("gfx942", "<4 x i32>", False, LANE * 8, 56),
        ("gfx942", "<4 x i32>", False, SPLIT_QUADS, 1),
        ("gfx942", "<4 x i32>", True, SPLIT_QUADS, 0),
        ("gfx950", "<4 x i32>", False, LANE, 0),
        ("gfx950", "<4 x i32>", False, LANE * 8, 28),
        ("gfx950", "<2 x i32>", False, LANE * 16, 30),
        ("gfx950", "<2 x i32>", True, LANE * 16, 60),
        ("gfx1201", "i32", False, LANE * 32, 31),
    ],
)
def test_bank_conflicts_are_counted_within_each_phase(arch, type, writing, elements, extra):
    place = f"AT({type}, @lds, %element)"
    body = f"""
      %element = load i32, AT(i32, %in, %thread)
      %on = icmp sge i32 %element, 0
      br i1 %on, label %then, label %done
    then:
      {f"store volatile {type} zeroinitializer, {place}" if writing else f"%x = load volatile {type}, {place}"}
      br label %done
    done:"""
    code = build(body, arch, parameters="GLOBAL %in", before="@lds = addrspace(3) global [4096 x i32] poison, align 16")
    counts = launch(code, elements.astype(np.int32), threads=lanes(arch)).summary()
    assert (counts["lds"], counts["lds_conflicts"]) == (1, extra)


def loop(operand):
    """Multiplies what this trip loaded, or what the last one did."""
    body = f"""
      br label %loop
    loop:
      %trip = phi i32 [0, %entry], [%next, %loop]
      %c = phi <4 x float> [zeroinitializer, %entry], [%d, %loop]
      %last = phi <4 x half> [zeroinitializer, %entry], [%this, %loop]
      %index = add i32 %trip, %thread
      %this = load <4 x half>, AT(<4 x half>, %in, %index)
      call void @llvm.amdgcn.sched.barrier(i32 0)
      %d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> {operand}, <4 x half> {operand},
        <4 x float> %c, i32 0, i32 0, i32 0)
      call void @llvm.amdgcn.sched.barrier(i32 0)
      %next = add i32 %trip, 1
      %more = icmp ult i32 %next, %trips
      br i1 %more, label %loop, label %done, !llvm.loop !0
    done:
      store <4 x float> %d, AT(<4 x float>, %out, %thread)"""
    hint = '!0 = distinct !{!0, !{!"llvm.loop.unroll.disable"}}'
    code = build(body, "gfx942", parameters="GLOBAL %in, GLOBAL %out, i32 %trips", before=hint)
    return launch(code, np.ones((80, 4), np.float16), np.zeros((64, 4), np.float32), 10, grid=3)


def test_the_main_loop_is_singled_out():
    counts = loop("%this")
    whole, inner = counts.summary(), counts.main_loop().summary()
    assert (whole["waves"], whole["matrix"], whole["global"], whole["global_written_bytes"]) == (3, 30, 33, 3 * 1024)
    assert (inner["matrix"], inner["global"], inner["global_read_bytes"]) == (30, 30, 30 * 512)
    assert inner["global_written_bytes"] == inner["scalar_memory"] == 0
    assert "30  v_mfma_f32_16x16x16_f16" in counts.main_loop().listing()


def test_loads_in_flight_tell_a_prefetch_from_a_stall():
    stalled, prefetching = (loop(operand).main_loop().summary() for operand in ("%this", "%last"))
    assert (stalled["loads_in_flight"], stalled["drains"]) == (0, 30)
    assert prefetching["loads_in_flight"] == prefetching["matrix"]


def test_counts_add():
    counts = loop("%this")
    assert (counts + counts).summary() == {name: 2 * value for name, value in counts.summary().items()}
