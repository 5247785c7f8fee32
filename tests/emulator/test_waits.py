"""A use before the wait that covers it gives right answers here and wrong ones on a GPU, so it must be reported."""

import numpy as np
import pytest

from emulator.kernels import BARRIER, GENERATIONS, build, find, launch, without
from wavesmith.emulator import EmulatorError

LDS = "@lds = addrspace(3) global [2048 x i32] poison"
VALUES = np.arange(1024, dtype=np.int32)
EXCHANGE = """
  %x = load i32, AT(i32, %in, %thread)
  store i32 %x, AT(i32, @lds, %thread)
  FIRST
  %other = xor i32 %thread, 64
  %y = load volatile i32, AT(i32, @lds, %other)
  SECOND
  store volatile i32 0, AT(i32, @lds, %thread)
  store i32 %y, AT(i32, %out, %thread)"""


def exchange(arch, first=BARRIER, second=BARRIER):
    return build(EXCHANGE.replace("FIRST", first).replace("SECOND", second), arch, before=LDS)


def run(code, threads=128):
    out = np.zeros(1024, np.int32)
    return launch(code, VALUES, out, threads=threads, grid=2), out


@pytest.mark.parametrize("arch", GENERATIONS)
def test_removing_any_one_wait_is_reported(arch):
    code = exchange(arch)
    assert (run(code)[1][:128] == VALUES[:128] ^ 64).all()
    waits = find(code, r"^s_waitcnt |^s_wait_(load|ds|km|storecnt_ds)cnt")
    assert len(waits) >= 4
    for address, _, _ in waits:
        with pytest.raises(EmulatorError, match=r"before a wait covers|with no wait and barrier between"):
            run(without(code, address))


def test_a_missing_barrier_is_reported_though_waves_run_in_step():
    with pytest.raises(EmulatorError, match="wave 0 reads LDS address 256, which wave 1 wrote"):
        run(exchange("gfx942", first=""))
    with pytest.raises(EmulatorError, match="wave 0 writes LDS address 0, which wave 1 read"):
        run(exchange("gfx942", second=""))


def straight_to_lds(left, stage, barrier=True):
    """Two loads to LDS, a wait for all but `left`, and a read of the other wave's share of one stage."""
    copy = (
        "call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %from, AT(i8, @lds, %to{0}), i32 16, "
        "i32 %near, i32 {1}, i32 0, i32 0), !alias.scope !{{!1}}, !noalias !{{!2}}"
    )
    body = f"""
      %from = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(GLOBAL %in, i16 0, i64 4000, i32 159744)
      %near = mul i32 %thread, 16
      %to0 = call i32 @llvm.amdgcn.readfirstlane(i32 %near)
      %to1 = add i32 %to0, 2048
      {copy.format(0, 0)}
      {copy.format(1, 2048)}
      call void @llvm.amdgcn.s.waitcnt(i32 {0x0F70 | left})
      fence syncscope("wavefront") release
      {"call void @llvm.amdgcn.s.barrier()" * barrier}
      fence syncscope("wavefront") acquire
      %other = xor i32 %thread, {64 + 128 * stage}
      %y = load <4 x i32>, AT(<4 x i32>, @lds, %other), !alias.scope !{{!2}}, !noalias !{{!1}}
      store <4 x i32> %y, AT(<4 x i32>, %out, %thread)"""
    return build(body, "gfx950", before=LDS + '\n!0 = !{!"lds"}\n!1 = !{!"loads", !0}\n!2 = !{!"reads", !0}')


def test_a_counted_wait_covers_the_older_load_to_lds_and_not_the_younger():
    assert (run(straight_to_lds(left=1, stage=0))[1][:512] == VALUES[:512] ^ 256).all()
    with pytest.raises(EmulatorError, match="is loading, before a wait covers that load"):
        run(straight_to_lds(left=1, stage=1))


def test_a_load_to_lds_writes_zeros_for_masked_lanes():
    want = np.where(VALUES < 1000, VALUES, 0)[VALUES[:512] ^ 768]
    assert (run(straight_to_lds(left=0, stage=1))[1][:512] == want).all()


def test_another_wave_needs_a_barrier_as_well_as_the_wait():
    with pytest.raises(EmulatorError, match="wrote, with no wait and barrier between"):
        run(straight_to_lds(left=0, stage=0, barrier=False))


@pytest.mark.parametrize("arch", GENERATIONS)
def test_waves_one_barrier_apart_take_turns(arch):
    """As in a ping-pong loop: each half adds to a word while the other waits."""
    body = f"""
      %slot = and i32 %thread, 63
      %wave = call i32 @llvm.amdgcn.readfirstlane(i32 %thread)
      %late = icmp uge i32 %wave, 64
      br i1 %late, label %lag, label %lead
    lead:
      store i32 0, AT(i32, @lds, %slot)
      br label %loop
    lag:
      {BARRIER}
      br label %loop
    loop:
      %trip = phi i32 [0, %lead], [0, %lag], [%next, %loop]
      %x = load i32, AT(i32, @lds, %slot)
      %tens = mul i32 %x, 10
      %digit = select i1 %late, i32 2, i32 1
      %y = add i32 %tens, %digit
      store i32 %y, AT(i32, @lds, %slot)
      {BARRIER}{BARRIER}
      %next = add i32 %trip, 1
      %more = icmp ult i32 %next, 3
      br i1 %more, label %loop, label %done
    done:
      store i32 %y, AT(i32, %out, %thread)"""
    assert run(build(body, arch, before=LDS))[1][:128].tolist() == [12121] * 64 + [121212] * 64
