"""Each erratum's form, and its near misses. Instructions are parted by semicolons, and each takes one word."""

import pytest

from wavesmith.targets.errata import ERRATA
from wavesmith.targets.listing import Listing

FORMS = {erratum.name: erratum.form for erratum in ERRATA}
LONG = "v_mfma_f32_32x32x64_f8f6f4 a[0:15], v[0:7], v[8:15], a[0:15]"
SCALED = "v_mfma_scale_f32_32x32x64_f8f6f4 a[0:15], v[0:3], v[8:11], a[0:15], v16, v17 cbsz:4 blgp:4"
BRANCH = "s_and_saveexec_b64 s[0:1], vcc"
DEEP = "v_mfma_f32_16x16x32_f16 v[0:3], v[4:7], v[8:11], v[0:3]"
SHALLOW = "v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[8:9], v[0:3]"
STORE = "buffer_store_dwordx4 v[4:7], v0, s[8:11], s2 offen"
GLOBAL_STORE = "global_store_dwordx4 v[0:1], v[4:7], off"
WMMA = "v_wmma_f32_16x16x32_bf16 v[0:7], v[8:15], v[16:23], v[24:31]"
MODE = "s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1"


def dual(target, source):
    return f"v_dual_mov_b32 v40, 0 :: v_dual_mov_b32 v{target}, v{source}"


BANNED = {
    "packed-f32-high-half": [
        "v_pk_fma_f32 v[0:1], v[2:3], v[4:5], v[0:1] op_sel:[0,1,0]",
        "v_pk_add_f32 v[2:3], v[2:3], v[2:3] op_sel:[0,1] op_sel_hi:[1,0]",
        "v_pk_mul_f32 v[2:3], s[2:3], v[2:3] op_sel:[1,0]",
    ],
    "long-mfma-gap": [
        f"{LONG}; s_nop 15; s_nop 2; v_accvgpr_read_b32 v20, a15",
        f"{LONG}; {'s_mov_b32 s0, 0; ' * 19} ds_write_b32 v20, a0",
        f"{LONG}; s_nop 15; v_mfma_f32_16x16x16_f16 v[0:3], a[0:1], v[8:9], 0",
        f"{LONG}; s_cbranch_scc1 2; s_nop 15; s_nop 15; v_accvgpr_write_b32 a3, 0",
        f"v_accvgpr_read_b32 v20, a15; {LONG}; s_cbranch_scc1 65533; s_endpgm",
        f"{SCALED}; s_nop 10; v_accvgpr_read_b32 v20, a15",
    ],
    "sunk-scaled-mfma": [f"{BRANCH}; v_mov_b32_e32 v0, 0; {SCALED}; s_or_b64 exec, exec, s[0:1]"],
    "unlike-mfma-gap": [f"{DEEP}; {SHALLOW}", f"{DEEP}; s_nop 3; {SHALLOW}"],
    "store-data-gap": [
        f"{STORE}; v_pk_mul_f32 v[4:5], v[8:9], v[8:9]",
        f"{STORE.replace('s2', '0')}; s_nop 0; v_mov_b32_e32 v7, 0",
        f"{GLOBAL_STORE}; s_or_b64 exec, exec, s[0:1]; v_add_co_u32_e32 v6, vcc, v1, v2",
    ],
    "vopd-interlock": [
        "v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v1, v6",
        "v_dual_mul_f32 v0, s0, v3 :: v_dual_add_nc_u32 v1, 1, v5",
        "v_dual_fmaak_f32 v0, v2, v3, 0x3f000000 :: v_dual_mul_f32 v1, v5, v9",
    ],
    "packed-bf16-constant": [
        "v_pk_add_bf16 v0, v1, 1.0 op_sel_hi:[1,0]",
        "v_pk_fma_bf16 v0, -2.0, v1, v2 op_sel:[0,1,0]",
        "v_pk_mul_bf16 v0, v1, 0.5",
    ],
    "early-vgpr-msb": ["s_set_vgpr_msb 1; v_mul_f32_e32 v0, v1, v2; s_barrier_signal -1"],
    "wmma-vopd-gap": [
        f"{WMMA}; {dual(9, 50)}",
        f"{WMMA}; v_nop; v_nop; v_nop; s_nop 7; {dual(51, 7)}",
        f"{WMMA.replace('f32_16x16x32_bf16', 'i32_16x16x64_iu8')}; {'v_nop; ' * 7} {dual(1, 50)}",
        f"s_set_vgpr_msb 1; {WMMA}; s_set_vgpr_msb 0x140; {dual(9, 50)}",
    ],
    "entry-sequence": [f"{MODE}; s_endpgm", "global_wb; s_endpgm", "v_nop; s_nop 0; global_wb"],
    "wmma-valu-gap": [
        f"{WMMA}; v_nop; v_nop; v_nop; v_mov_b32_e32 v16, 0",
        f"{WMMA}; s_cbranch_scc0 4; {'v_nop; ' * 4} v_add_f32_e32 v40, v7, v41",
    ],
    "wmma-addend-gap": [f"{WMMA}; v_nop; v_mov_b32_e32 v31, 0", f"{WMMA}; {dual(25, 50)}"],
    "dropped-vgpr-msb": [f"{MODE}; s_set_vgpr_msb 64"],
    "vopd-f64-last-vgpr": ["v_dual_add_f64 v[0:1], v[2:3], v[4:5] :: v_dual_add_f32 v7, v8, -v31"],
}
ALLOWED = {
    "packed-f32-high-half": [
        "v_pk_fma_f32 v[0:1], v[2:3], v[4:5], v[0:1] op_sel_hi:[1,0,1]",
        "v_pk_fma_f16 v0, v1, v2, v0 op_sel:[0,1,0]",
        "v_pk_mov_b32 v[0:1], v[2:3], v[4:5] op_sel:[1,0]",
    ],
    "long-mfma-gap": [
        f"{LONG}; s_nop 15; s_nop 3; v_accvgpr_read_b32 v20, a15",
        f"{LONG}; {LONG}; v_accvgpr_read_b32 v0, a16",
        f"{LONG}; s_branch 1; v_accvgpr_read_b32 v20, a15; s_endpgm",
        f"{SCALED}; s_nop 11; v_accvgpr_read_b32 v20, a15",
    ],
    "sunk-scaled-mfma": [
        f"{SCALED}; {BRANCH}; s_or_b64 exec, exec, s[0:1]; {SCALED}",
        f"{BRANCH}; s_xor_b64 exec, exec, s[0:1]; s_mov_b64 exec, s[2:3]; {SCALED}",
    ],
    "unlike-mfma-gap": [
        f"{DEEP}; {DEEP}; s_nop 4; {SHALLOW}",
        f"{DEEP}; {SHALLOW.replace('v[0:3]', 'a[0:3]')}",
    ],
    "store-data-gap": [
        f"{STORE}; s_nop 0; v_mov_b32_e32 v4, 0",
        f"{STORE}; v_mov_b32_e32 v0, v4",
        f"{GLOBAL_STORE}; v_mov_b32_e32 v0, 0; s_nop 0; v_mov_b32_e32 v4, 0",
        "buffer_store_dwordx2 v[4:5], v0, s[8:11], s2 offen; v_mov_b32_e32 v4, 0",
    ],
    "vopd-interlock": [
        "v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v1, v7",
        "v_dual_mul_f32 v0, v2, v3 :: v_dual_add_f32 v1, v5, v4",
        "v_dual_mov_b32 v0, s2 :: v_dual_mov_b32 v1, v2",
        "v_dual_mul_f32 v0, 0x3fb8aa2a, v1 :: v_dual_mov_b32 v1, v2",
    ],
    "packed-bf16-constant": [
        "v_pk_add_bf16 v0, v1, 1.0 op_sel:[0,1]",
        "v_pk_add_bf16 v0, 0x4040, v1 op_sel_hi:[0,1]",
        "v_pk_add_f16 v0, v1, 1.0 op_sel_hi:[1,0]",
    ],
    "early-vgpr-msb": [
        "v_mul_f32_e32 v0, v1, v2; s_set_vgpr_msb 1; s_barrier_signal -1",
        "s_set_vgpr_msb 1; s_wait_dscnt 0x0; s_barrier_signal -1",
    ],
    "wmma-vopd-gap": [
        f"{WMMA}; {'v_nop; ' * 4} {dual(9, 7)}",
        f"{WMMA}; {dual(51, 9)}",
        f"{WMMA}; s_set_vgpr_msb 64; {dual(9, 50)}",
        f"{WMMA.replace('x32_bf16', 'x64_fp8_fp8')}; v_nop; {dual(9, 50)}",
    ],
    "entry-sequence": [
        f"global_wb; v_nop; {MODE}",
        "global_prefetch_b8 v0, s[0:1] scope:SCOPE_SE; v_nop; s_endpgm",
        "s_mov_b64 s[64:65], 0; v_nop; global_prefetch_b8 v0, s[64:65] scope:SCOPE_SE",
        f"{MODE}; s_mov_b64 s[64:65], 0; v_nop; global_prefetch_b8 v0, s[64:65] scope:SCOPE_SE",
    ],
    "wmma-valu-gap": [f"{WMMA}; {'v_nop; ' * 4} v_mov_b32_e32 v16, 0", f"{WMMA}; v_mov_b32_e32 v40, v16"],
    "wmma-addend-gap": [
        f"{WMMA}; {'v_nop; ' * 4} v_mov_b32_e32 v31, 0",
        f"{WMMA}; v_mov_b32_e32 v32, v31",
        f"{WMMA}; v_cmpx_eq_u32_e32 v31, v40",
    ],
    "dropped-vgpr-msb": [f"{MODE}; s_nop 0; s_set_vgpr_msb 64", f"s_set_vgpr_msb 64; {MODE}"],
    "vopd-f64-last-vgpr": [
        "v_dual_add_f64 v[0:1], v[2:3], v[14:15] :: v_dual_add_f32 v15, v8, v30",
        "v_dual_add_f32 v0, v2, v4 :: v_dual_add_f32 v7, v9, v31",
    ],
}


def places(name, text, kernel=True):
    instructions = [(0x100 + 4 * index, 4, line.strip()) for index, line in enumerate(text.split(";"))]
    return list(FORMS[name](Listing(instructions, kernel)))


@pytest.mark.parametrize(("name", "text"), [(name, text) for name in FORMS for text in BANNED[name]])
def test_a_banned_form_is_found_once(name, text):
    assert len(places(name, text)) == 1


@pytest.mark.parametrize(("name", "text"), [(name, text) for name in FORMS for text in ALLOWED[name]])
def test_a_near_miss_is_allowed(name, text):
    assert places(name, text) == []


def test_only_a_kernel_needs_the_entry_sequence():
    assert places("entry-sequence", "s_wait_kmcnt 0x0; s_set_pc_i64 s[30:31]", kernel=False) == []
