"""What only gfx1250 has: VGPR banks, XCNT, signed offsets, asynchronous copies, and its transposing reads."""

import re

import numpy as np
import pytest

from emulator.kernels import BARRIER, build, find, launch, without
from wavesmith.emulator import EmulatorError
from wavesmith.emulator.vgpr_banks import with_banks

ARCH = "gfx1250"
LDS = "@lds = addrspace(3) global [2048 x i32] poison"
VALUES = np.arange(1024, dtype=np.int32)


@pytest.mark.parametrize(
    "meant",
    [
        "v_fma_f32 v775, -v1, |v258|, v515",
        "v_add_co_ci_u32_e64 v775, s4, v1, v258, s5",
        "v_cmpx_gt_i32_e32 v1, v258",
        "v_mov_b16_e64 v775.h, v1.l op_sel:[0,1]",
        "v_dual_fmamk_f32 v775, v1, 0x40400000, v515 :: v_dual_mul_f32 v776, v2, v258",
        "v_wmma_scale_f32_16x16x128_f8f6f4 v[768:775], v[0:15], v[256:271], v[512:519], v8, v9",
        "ds_store_2addr_b32 v1, v258, v515 offset1:2",
        "ds_add_rtn_u32 v775, v1, v258",
        "global_store_b64 v[0:1], v[258:259], off",
        "global_atomic_add_u32 v1, v258, s[0:1]",
        "global_atomic_add_u32 v775, v1, v258, s[0:1] th:TH_ATOMIC_RETURN",
        "global_load_async_to_lds_b128 v775, v[0:1], off",
        "buffer_store_b32 v775, v1, s[0:3], null offen",
    ],
)
def test_each_operand_takes_the_bank_of_its_field(meant):
    """The result is in bank 3, and the sources are in banks 0, 1 and 2."""
    written = re.sub(r"(?<=[v\[:])\d{3}\b", lambda number: str(int(number[0]) % 256), meant)
    assert with_banks(written, 0b11_10_01_00) == meant


def test_registers_of_four_banks_share_a_name_and_not_a_value():
    """800 values are loaded, and then used from the last to the first."""
    lines = ["%own = getelementptr [200 x <4 x i32>], GLOBAL %in, i32 %thread"]
    lines += [f"%x{n} = load volatile <4 x i32>, AT(<4 x i32>, %own, {n})" for n in range(200)]
    lines.append("%y199 = load volatile <4 x i32>, AT(<4 x i32>, %out, %thread)")
    lines += [f"%y{n - 1} = {('add', 'xor')[n % 2]} <4 x i32> %y{n}, %x{n}" for n in range(199, 0, -1)]
    lines.append("store <4 x i32> %y0, AT(<4 x i32>, %out, %thread)")
    code = build("\n".join(lines), ARCH, attributes='"amdgpu-flat-work-group-size"="1,32"')
    x, want = np.random.default_rng(0).integers(2**20, size=(32, 200, 4), dtype=np.int32), 0
    for n in range(199, 0, -1):
        want = want ^ x[:, n] if n % 2 else want + x[:, n]

    def run(code):
        counts = launch(code, x, out := np.zeros((32, 4), np.int32), threads=32)
        return out, counts.listing()

    out, listing = run(code)
    assert (out == want).all()
    assert re.search(r"global_load_b128 v\[78\d:", listing)
    # The first setting moves the loads' results to bank 1. Without it they overwrite those in bank 0.
    with pytest.raises(EmulatorError, match="outside the launch's buffers"):
        run(without(code, find(code, "s_set_vgpr_msb")[0][0]))


@pytest.mark.parametrize(
    ("access", "source"),
    [("global_store_b32 v1, v2, $0", "v_mov_b32 v2, 0"), ("global_load_b32 v2, v1, $0", "v_mov_b32 v1, 4")],
)
@pytest.mark.parametrize("overwrite", ["source", "s_mov_b32 exec_lo, -1"])
def test_what_an_access_reads_is_held_until_xcnt_covers_it(access, source, overwrite):
    def run(between):
        text = "\\0A".join(["v_mov_b32 v1, 0", access, *between, overwrite.replace("source", source)])
        body = f'call void asm sideeffect "{text}", "s,~{{v1}},~{{v2}},~{{v3}}"(GLOBAL %out)'
        launch(build(body, ARCH), VALUES, np.zeros(1, np.int32))

    run(["s_wait_xcnt 0"])
    run(["s_wait_storecnt 0" if "store" in access else "s_wait_loadcnt 0"])
    for between in [], ["s_wait_xcnt 1"], ["s_wait_loadcnt 0" if "store" in access else "s_wait_storecnt 0"]:
        with pytest.raises(EmulatorError, match=r"overwrites a register that `global_.* before a wait on XCNT"):
            run(between)


def test_a_lanes_offset_is_signed_and_may_count_elements():
    body = """
      %middle = getelementptr i32, GLOBAL %in, i32 %count
      %index = load i32, AT(i32, %out, %thread)
      %x = load i32, AT(i32, %middle, %index)
      store i32 %x, AT(i32, %out, %thread)"""
    code, out = build(body, ARCH, parameters="GLOBAL %in, GLOBAL %out, i32 %count"), VALUES[:64] - 40
    assert len(find(code, r"global_load_b32 .*s\[.* scale_offset")) == 2
    launch(code, VALUES, out, 100)
    assert (out == VALUES[60:124]).all()


def copies(left, stage, barrier=BARRIER, nowhere=0x7FFFFFFF, apart=2048):
    """Two copies, a wait for all but `left`, and a read of another wave's share of a stage. Lane 5 is masked."""
    copy = "call void @llvm.amdgcn.global.load.async.to.lds.b128(AT(i8, %in, {}), SHARED {}, i32 {}, i32 0)"
    body = f"""
      %near = mul i32 %thread, 16
      %far = add i32 %near, {2048 - apart}
      %own = getelementptr i8, SHARED @lds, i32 %near
      %masked = icmp eq i32 %thread, 5
      %to = select i1 %masked, SHARED inttoptr (i32 {nowhere} to SHARED), SHARED %own
      {copy.format("%near", "%to", 0)}
      {copy.format("%far", "%own", apart)}
      call void @llvm.amdgcn.s.wait.asynccnt(i16 {left})
      {barrier}
      %other = xor i32 %thread, {64 + 128 * stage}
      %y = load <4 x i32>, AT(<4 x i32>, @lds, %other)
      store <4 x i32> %y, AT(<4 x i32>, %out, %thread)"""
    launch(build(body, ARCH, before=LDS), VALUES, out := np.zeros(512, np.int32), threads=128)
    return out


def test_a_counted_wait_covers_the_older_copy_and_a_masked_lane_copies_nothing():
    want = VALUES[:512] ^ 256
    assert (copies(left=1, stage=0) == np.where(want // 4 == 5, -1, want)).all()
    assert (copies(left=0, stage=1) == want + 512).all()


@pytest.mark.parametrize(
    ("fault", "says"),
    [
        ({"left": 1, "stage": 1}, "is loading, before a wait covers that load"),
        ({"barrier": 'fence syncscope("wavefront") acquire'}, "wrote, with no wait and barrier between"),
        ({"apart": 0}, "wave 0 writes LDS address 0, which wave 0 is loading"),
        ({"nowhere": 8192}, "16 bytes at LDS address 8,192, and the launch has 8,192 bytes"),
    ],
)
def test_a_copy_that_is_used_too_soon_or_goes_astray_is_reported(fault, says):
    with pytest.raises(EmulatorError, match=says):
        copies(**{"left": 0, "stage": 0} | fault)


@pytest.mark.parametrize(
    ("read", "type", "dtype", "lane_of"),
    [
        ("tr16.b128", "<8 x i16>", np.int16, lambda lane, e: lane // 8 * 8 + e),
        ("tr8.b64", "<2 x i32>", np.uint8, lambda lane, e: lane // 16 * 16 + e // 4 * 8 + lane // 8 % 2 * 4 + e % 4),
    ],
)
def test_a_transposing_read_gives_each_lane_one_element_of_eight_others(read, type, dtype, lane_of):
    body = f"""
      %row = load {type}, AT({type}, %in, %thread)
      store {type} %row, AT({type}, @lds, %thread)
      %column = call {type} @llvm.amdgcn.ds.load.{read}(AT({type}, @lds, %thread))
      store {type} %column, AT({type}, %out, %thread)"""
    rows, out, lane = VALUES[:256].astype(dtype).reshape(32, 8), np.zeros((32, 8), dtype), np.arange(32)[:, None]
    launch(build(body, ARCH, before=LDS), rows, out, threads=32)
    assert (out == rows[lane_of(lane, np.arange(8)), lane % 8]).all()
