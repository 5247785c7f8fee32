"""What a launch sets up, what it refuses, and printing."""

import numpy as np
import pytest

from emulator.kernels import GENERATIONS, build, find, launch, patch
from wavesmith.emulator import EmulatorError, Program, why_not_run
from wavesmith.emulator.chips import CHIPS

FILL = "store i32 1, AT(i32, %out, %thread)"


def fill(arch="gfx942"):
    return build(FILL, arch, parameters="GLOBAL %out")


@pytest.mark.parametrize("arch", ["gfx90a", *GENERATIONS])
def test_every_thread_knows_its_place_in_three_dimensions(arch):
    lines = ["%constant = call CONSTANT @llvm.amdgcn.implicitarg.ptr()", "%i0 = add i32 0, 0"]
    lines += [f"%count.{axis} = load i32, AT(i32, %constant, {index})" for index, axis in enumerate("xyz")]
    steps = [("workgroup", axis, f"%count.{axis}") for axis in "zyx"] + [
        *zip(["workitem"] * 3, "zyx", (2, 5, 7), strict=True)
    ]
    for index, (kind, axis, extent) in enumerate(steps):
        lines += [f"%id{index} = call i32 @llvm.amdgcn.{kind}.id.{axis}()", f"%m{index} = mul i32 %i{index}, {extent}"]
        lines.append(f"%i{index + 1} = add i32 %m{index}, %id{index}")
    program = Program(build("\n".join([*lines, "store i32 %i6, AT(i32, %out, %i6)"]), arch, parameters="GLOBAL %out"))
    out, want = np.full((3, 4, 20, 70), -1, np.int32), np.arange(3 * 4 * 20 * 70).reshape(3, 4, 20, 70)
    arguments = "kernel", (20, 4, 3), (7, 5, 2), 0, out.ctypes.data.to_bytes(8, "little"), [out]
    program.launch(*arguments, blocks=[(19, 1, 2)])
    assert (out[2, 1, 19] == want[2, 1, 19]).all()
    assert (out >= 0).sum() == 70
    program.launch(*arguments)
    assert (out == want).all()


COLLATZ = """
  %start = load i32, AT(i32, %in, %thread)
  br label %loop
loop:
  %x = phi i32 [%start, %entry], [%next, %loop]
  %steps = phi i32 [1, %entry], [%more, %loop]
  %odd = trunc i32 %x to i1
  %triple = mul i32 %x, 3
  %up = add i32 %triple, 1
  %down = lshr i32 %x, 1
  %next = select i1 %odd, i32 %up, i32 %down
  %more = add i32 %steps, 1
  %ends = icmp eq i32 %next, 1
  br i1 %ends, label %done, label %loop
done:
  store i32 %steps, AT(i32, %out, %thread)"""


@pytest.mark.parametrize("arch", GENERATIONS)
def test_lanes_and_waves_leave_a_loop_at_their_own_times(arch):
    def steps(x):
        return 0 if x == 1 else 1 + steps(3 * x + 1 if x % 2 else x // 2)

    out = np.zeros(300, np.int32)
    launch(build(COLLATZ, arch), np.arange(2, 302, dtype=np.int32), out, threads=300)
    assert out.tolist() == [steps(x) for x in range(2, 302)]


def test_a_launch_that_does_not_end_is_reported_at_its_branch():
    with pytest.raises(EmulatorError, match=r"kernel at 0x\w+: `s_cbranch.*has not ended after 5,000 instructions"):
        launch(build(COLLATZ, "gfx942"), np.zeros(64, np.int32), np.zeros(64, np.int32), limit=5000)


def test_an_unknown_instruction_is_refused_by_name():
    code = build("%x = call i32 @llvm.amdgcn.lerp(i32 %thread, i32 1, i32 2)\nstore i32 %x, GLOBAL %out", "gfx942")
    assert Program(code).unknown() == ["the emulator does not know the instruction v_lerp_u8"]
    with pytest.raises(EmulatorError, match="does not know the instruction v_lerp_u8"):
        launch(code, np.zeros(1), np.zeros(1))


def test_an_unknown_modifier_is_refused_by_name():
    body = """%a = load <4 x half>, AT(<4 x half>, %in, %thread)
      %d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a,
        <4 x float> zeroinitializer, i32 0, i32 0, i32 2)
      store <4 x float> %d, GLOBAL %out"""
    with pytest.raises(EmulatorError, match="does not know the modifier blgp on v_mfma"):
        launch(build(body, "gfx942"), np.zeros(64), np.zeros(2))


def test_a_register_that_the_descriptor_does_not_ask_for_is_refused():
    ((address, _, _),) = find(fill(), "v_mov_b32")
    with pytest.raises(EmulatorError, match=r"v129.*beyond those that the kernel descriptor asks for"):
        launch(patch(fill(), address, lambda word: word | 128 << 17), np.zeros(64, np.int32))


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"symbol": "kernal"}, "no kernel 'kernal'. Did you mean 'kernel'"),
        ({"kernarg": bytes(4)}, "takes 8 bytes of arguments, and was given 4"),
        ({"kernarg": bytes(12)}, "takes 8 bytes of arguments, and was given 12"),
        ({"block": (1025, 1, 1)}, "more than the 1024 threads"),
        ({"block": (0, 1, 1)}, "make no launch"),
        ({"grid": (1 << 26, 1, 1)}, r"2\*\*32 threads or more"),
        ({"dynamic_lds": 65_537}, "needs 65,537 bytes of LDS, and the chip has 65,536"),
        ({"blocks": [(1, 0, 0)]}, "outside grid"),
        ({}, "outside the launch's buffers, at 0x0"),
    ],
)
def test_a_bad_launch_is_refused(change, says):
    good = {"symbol": "kernel", "grid": (1, 1, 1), "block": (64, 1, 1), "dynamic_lds": 0, "kernarg": bytes(8)}
    with pytest.raises(EmulatorError, match=says):
        Program(fill()).launch(buffers=[], **good | change)


def test_an_arch_without_a_model_is_refused_with_the_reason(monkeypatch):
    assert why_not_run("gfx942") is None
    monkeypatch.delitem(CHIPS, "gfx942")
    with pytest.raises(EmulatorError, match="no confirmed model of gfx942's instructions; it runs gfx90a, "):
        Program(fill())


@pytest.mark.parametrize(("arch", "llvm"), [("gfx90a", 20), ("gfx950", 23), ("gfx1100", 22), ("gfx1201", 23)])
def test_printing_goes_through_the_hostcall(arch, llvm, capsys):
    format = "a format that is too long for one packet of seven words: %d%% %lld %5.2f %x"
    before = f"""@format = private addrspace(4) constant [{len(format) + 2} x i8] c"{format}\\0A\\00"
      declare i64 @__ockl_printf_begin(i64)
      declare i64 @__ockl_printf_append_string_n(i64, ptr, i64, i32)
      declare i64 @__ockl_printf_append_args(i64, i32, i64, i64, i64, i64, i64, i64, i64, i32)"""
    body = f"""
      %low = and i32 %thread, 62
      %prints = icmp eq i32 %low, 2
      br i1 %prints, label %then, label %done
    then:
      %less = sub i32 %block, %thread
      %word = zext i32 %less to i64
      %real = uitofp i32 %thread to double
      %bits = bitcast double %real to i64
      %text = addrspacecast CONSTANT @format to ptr
      %a = call i64 @__ockl_printf_begin(i64 0)
      %b = call i64 @__ockl_printf_append_string_n(i64 %a, ptr %text, i64 {len(format) + 2}, i32 0)
      %c = call i64 @__ockl_printf_append_args(i64 %b, i32 4, i64 %word, i64 -5000000000, i64 %bits, i64 255,
        i64 0, i64 0, i64 0, i32 1)
      br label %done
    done:"""
    code = build(body, arch, llvm, "", before)
    assert Program(code).unknown() == []
    launch(code, threads=128, grid=2)
    want = [format.replace("ll", "") % (b - t, -5_000_000_000, t, 255) for b in range(2) for t in (2, 3, 66, 67)]
    assert sorted(capsys.readouterr().out.splitlines()) == sorted(want)


@pytest.mark.parametrize(("arch", "ids"), [("gfx1201", [3, 5]), ("gfx1100", [65_539, 65_541])])
def test_rdna4_keeps_16_bits_of_workgroup_ids_y_and_z(arch, ids):
    body = """
      %y = call i32 @llvm.amdgcn.workgroup.id.y()
      %z = call i32 @llvm.amdgcn.workgroup.id.z()
      store i32 %y, AT(i32, %out, 0)
      store i32 %z, AT(i32, %out, 1)"""
    program, out = Program(build(body, arch, parameters="GLOBAL %out")), np.zeros(2, np.int32)
    kernarg = out.ctypes.data.to_bytes(8, "little")
    program.launch("kernel", (1, 70_000, 70_000), (1, 1, 1), 0, kernarg, [out], blocks=[(0, 65_539, 65_541)])
    assert out.tolist() == ids
