"""Exchanges between lanes, against the lane that AMD's manuals say each one reads."""

import numpy as np
import pytest

from emulator.kernels import build, lanes, launch

OLD = -1


def dpp(control, rows=15, banks=15, zeroes="false"):
    return f"update.dpp(i32 {OLD}, i32 %x, i32 {control}, i32 {rows}, i32 {banks}, i1 {zeroes})"


def ids(size):
    """`%x` in each lane. A lane that reads nothing keeps OLD, or gets 0."""
    return [lane + 100 for lane in range(size)]


EVERYWHERE = {
    dpp(0x1B): lambda x, i: x[i ^ 3],
    dpp(0x102): lambda x, i: x[i + 2] if i % 16 < 14 else OLD,
    dpp(0x113, zeroes="true"): lambda x, i: x[i - 3] if i % 16 >= 3 else 0,
    dpp(0x121): lambda x, i: x[i - 1] if i % 16 else x[i + 15],
    dpp(0x140, rows=0b1010): lambda x, i: x[i // 16 * 16 + 15 - i % 16] if i // 16 % 2 else OLD,
    dpp(0x141, banks=0b0001): lambda x, i: x[i // 8 * 8 + 7 - i % 8] if i % 16 < 4 else OLD,
    f"ds.swizzle(i32 %x, i32 {16 << 10 | 31})": lambda x, i: x[i ^ 16],
    f"ds.swizzle(i32 %x, i32 {7 << 10 | 31})": lambda x, i: x[i ^ 7],
    f"ds.swizzle(i32 %x, i32 {3 << 5 | 24})": lambda x, i: x[i // 8 * 8 + 3],
    f"ds.swizzle(i32 %x, i32 {9 << 10 | 2 << 5 | 29})": lambda x, i: x[(i | 2) ^ 9],
    f"ds.swizzle(i32 %x, i32 {0x8000 | 0x39})": lambda x, i: x[i // 4 * 4 + (i + 1) % 4],
    "ds.bpermute(i32 %address, i32 %x)": lambda x, i: x[(i + 100) % len(x)],
    "ds.permute(i32 %address, i32 %x)": lambda x, i: x[(i - 100) % len(x)],
    "readlane(i32 %x, i32 19)": lambda x, i: x[19],
    "readfirstlane(i32 %x)": lambda x, i: x[0],
    "writelane(i32 7, i32 5, i32 %x)": lambda x, i: 7 if i == 5 else x[i],
    "mbcnt.lo(i32 -86, i32 1)": lambda x, i: 1 + (0xFFFFFFAA % 2**i).bit_count(),
    "mbcnt.hi(i32 -86, i32 0)": lambda x, i: (0xFFFFFFAA % 2 ** max(i - 32, 0)).bit_count(),
}
CDNA = {
    dpp(0x142, rows=0b1010): lambda x, i: x[i // 16 * 16 - 1] if i // 16 % 2 else OLD,
    dpp(0x143, rows=0b1100): lambda x, i: x[31] if i >= 32 else OLD,
    dpp(0x138): lambda x, i: x[i - 1] if i else OLD,
}
RDNA = {
    dpp(0x164): lambda x, i: x[i ^ 4],
    dpp(0x153): lambda x, i: x[i // 16 * 16 + 3],
    "permlanex16(i32 0, i32 %x, i32 u0x76543210, i32 u0xfedcba98, i1 false, i1 false)": lambda x, i: x[i ^ 16],
    "permlane16(i32 0, i32 %x, i32 u0x89abcdef, i32 u0x01234567, i1 false, i1 false)": lambda x, i: x[i ^ 15],
}


@pytest.mark.parametrize(("arch", "own"), [("gfx942", CDNA), ("gfx1100", RDNA), ("gfx1201", RDNA), ("gfx1250", RDNA)])
def test_each_exchange_reads_the_right_lane(arch, own):
    cases, size = EVERYWHERE | own, lanes(arch)
    lines = ["%x = load i32, AT(i32, %in, %thread)", "%address = shl i32 %x, 2"]
    for index, call in enumerate(cases):
        lines += [f"%y{index} = call i32 @llvm.amdgcn.{call}", f"%o{index} = add i32 %thread, {index * size}"]
        lines.append(f"store i32 %y{index}, AT(i32, %out, %o{index})")
    out = np.zeros((len(cases), size), np.int32)
    launch(build("\n".join(lines), arch), np.array(ids(size), np.int32), out, threads=size)
    want = {call: [function(ids(size), lane) for lane in range(size)] for call, function in cases.items()}
    assert dict(zip(cases, out.tolist(), strict=True)) == want


@pytest.mark.parametrize("arch", ["gfx942", "gfx1201"])
def test_lanes_that_are_off_neither_vote_nor_give_values(arch):
    body = f"""
      %x = load i32, AT(i32, %in, %thread)
      %on = icmp ugt i32 %x, 102
      br i1 %on, label %then, label %done
    then:
      %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
      %votes = call i{lanes(arch)} @llvm.amdgcn.ballot(i1 true)
      %low = trunc i{lanes(arch)} %votes to i8
      %voters = zext i8 %low to i32
      %second_or_first = and i32 %x, 4
      %pulled = call i32 @llvm.amdgcn.ds.bpermute(i32 %second_or_first, i32 %x)
      %moved = call i32 @llvm.amdgcn.{dpp(0x111)}
      %a = insertelement <4 x i32> poison, i32 %first, i32 0
      %b = insertelement <4 x i32> %a, i32 %voters, i32 1
      %c = insertelement <4 x i32> %b, i32 %pulled, i32 2
      %d = insertelement <4 x i32> %c, i32 %moved, i32 3
      store <4 x i32> %d, AT(<4 x i32>, %out, %thread)
      br label %done
    done:"""
    out = np.zeros((5, 4), np.int32)
    launch(build(body, arch), np.array(ids(5), np.int32), out, threads=5)
    assert out.tolist() == [[0] * 4] * 3 + [[103, 0b11000, 0, OLD], [103, 0b11000, 0, 103]]


def test_a_transposing_read_gives_each_of_16_lanes_a_column():
    body = """
      %row = load <4 x i16>, AT(<4 x i16>, %in, %thread)
      store <4 x i16> %row, AT(<4 x i16>, @lds, %thread)
      %column = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(AT(<4 x i16>, @lds, %thread))
      store <4 x i16> %column, AT(<4 x i16>, %out, %thread)"""
    matrices, out = np.arange(256, dtype=np.int16).reshape(4, 4, 16), np.zeros((4, 16, 4), np.int16)
    launch(build(body, "gfx950", before="@lds = addrspace(3) global [256 x i16] poison"), matrices, out)
    assert (out == matrices.transpose(0, 2, 1)).all()
