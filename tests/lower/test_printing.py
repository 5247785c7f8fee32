"""The print op: what is refused, what OCKL and vprintf are given, and that the text is the same everywhere."""

import re
import struct
from pathlib import Path

import numpy as np
import pytest
import yaml

from programs import module, reports, simulate
from wavesmith import emulator, ir
from wavesmith.errors import WavesmithError
from wavesmith.ir.ops.printing import MAX_FORMAT_BYTES, MAX_VALUES
from wavesmith.ir.printer import escape
from wavesmith.lower import lower
from wavesmith.toolchain import Toolchain, compile_llvm

TOOLCHAIN = Toolchain.from_entry(
    22, yaml.safe_load((Path(__file__).parents[2] / "catalog/matrix.yaml").read_text())["llvm"][22]
)


def counting(count):
    return "print %below1" + "".join(f", %c{100 + index}" for index in range(count)) + f' format="<{"%d " * count}>"'


@pytest.mark.parametrize(
    ("count", "packets"), [(0, []), (1, [1]), (7, [7]), (8, [7, 1]), (14, [7, 7]), (15, [7, 7, 1])]
)
def test_ockl_gets_chained_packets_of_seven_and_only_the_last_is_marked(count, packets):
    calls = re.findall(r"(%\S+) = call i64 @__ockl_printf_(\w+)\((.*)\)", lower(module(counting(count)), 22))
    arguments = [[each.split()[-1] for each in listed.split(", ")] for _, _, listed in calls]
    assert [name for _, name, _ in calls] == ["begin", "append_string_n"] + ["append_args"] * len(packets)
    assert [each[0] for each in arguments[1:]] == [result for result, _, _ in calls[:-1]]
    assert [each[-1] for each in arguments[1:]] == ["0"] * len(packets) + ["1"]
    assert [(int(each[1]), len(each)) for each in arguments[2:]] == [(size, 10) for size in packets]
    assert arguments[1][2] == str(len("<>\0") + 3 * count)


def emulate(body, arch):
    code = compile_llvm(lower(module(body, arch=arch, parameters="%f: f32"), 22), arch, TOOLCHAIN).code
    emulator.Program(code).launch("k", (1, 1, 1), (64, 1, 1), 0, struct.pack("f", -0.1), [])


@pytest.mark.parametrize("arch", ["gfx942", "gfx1201"])
def test_the_code_object_and_the_simulator_print_the_same_text(arch, capsys):
    counts = (0, 1, 7, 8, 14, 15, MAX_VALUES)
    body = "\n".join(map(counting, counts))
    body += """
%nan = const bits=4290772992 : f32
%wide = const bits=-2 : i64
print %below1, %true, %false, %c-2, %c-2, %c10, %wide, %wide, %f, %f, %nan format="%c%c %d %u %04x %lld %llx %.9g %e %f"
print %false format="never"
print %below1 format=" 5%% \\22é\\5Cn %%d" """
    want = "".join("<" + "".join(f"{100 + index} " for index in range(count)) + ">" for count in counts)
    want += 'tf -2 4294967294 000a -2 fffffffffffffffe -0.100000001 -1.000000e-01 nan 5% "é\\n %d'
    simulate(body, -0.1, arch=arch, parameters="%f: f32")
    assert capsys.readouterr().out == want
    emulate(body, arch)
    assert capsys.readouterr().out == want


def test_vprintf_gets_one_buffer_with_each_value_at_its_own_alignment():
    body = '%f = cast.float %t : f32\nprint %true, %below1, %t, %t, %f, %t, %x format="%c %d %d %f %d %llx"'
    ptx = compile_llvm(lower(module(body, arch="sm_90a"), 22), "sm_90a", TOOLCHAIN).code.decode()
    stores = {int(offset or 0): int(bits) for bits, offset in re.findall(r"st\.\D*(\d+)\s+\[%SP\+?(\d*)\]", ptx)}
    assert stores == {0: 32, 4: 32, 8: 32, 16: 64, 24: 32, 32: 64}
    assert "vprintf, (param0, param1)" in ptx


def test_the_device_library_is_linked_only_for_a_kernel_that_prints_at_any_depth():
    def code(line):
        branch = f"if %below3 {{\n{line}\nyield\n}} else {{\nyield\n}}"
        body = f"for %t, %c9, %c1 unroll=never (%i: i32) {{\n{branch}\nyield\n}}"
        return compile_llvm(lower(module(body), 22), "gfx942", TOOLCHAIN).code

    assert b"hidden_hostcall_buffer" in code(counting(1))
    assert not re.search(b"hostcall|ockl|oclc", code("global.store %x, %i hint=keep"))


@pytest.mark.parametrize(
    ("text", "types", "words"),
    [
        ("a\0b", [], "may not hold a NUL"),
        ("é" * (MAX_FORMAT_BYTES // 2 + 1), [], "limited to 4096 bytes, and this has 4098"),
        ("%d" * (MAX_VALUES + 1), ["i32"] * (MAX_VALUES + 1), "limited to 32 values, and this has 33"),
        ("%f", ["f16"], "operand 1 of print must be bool or i32"),
        ("%d", ["i32x2"], "not i32x2"),
        ("%d", ["f32"], "%d cannot print a value of type f32"),
        ("%x", ["i64"], "%x cannot print a value of type i64"),
        ("%d %d", ["i32"], "takes 2 values, not 1"),
        *((text, ["i32"], "a % must start") for text in ("%5s", "%n", "%d%", "%*d", "%999d", "%.3d")),
    ],
    ids=lambda each: ascii(each)[:20],
)
def test_a_bad_record_is_refused_by_builder_and_verifier_alike(text, types, words):
    builder = ir.Builder("gfx942")
    values = [builder.constant(0, ir.types.parse_type(type)) for type in ("bool", *types)]
    with pytest.raises(WavesmithError, match=words):
        builder.effect("print", *values, format=text)
    lines = [f"%v{index} = global.load %x hint=keep : {type}" for index, type in enumerate(types)]
    operands = "".join(f", %v{index}" for index in range(len(types)))
    reports(len(types) + 1, words, "\n".join([*lines, f'print %true{operands} format="{escape(text)}"']))


def test_a_record_at_both_limits_is_printed(capsys):
    text = "%d" * MAX_VALUES + "." * (MAX_FORMAT_BYTES - 2 * MAX_VALUES)
    simulate(f'print %below1{", %c7" * MAX_VALUES} format="{text}"', np.zeros(1))
    assert capsys.readouterr().out == text.replace("%d", "7")
