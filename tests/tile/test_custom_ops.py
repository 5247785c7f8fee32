"""A project's own ops: what they mean, what they lower to, and what is refused."""

import numpy as np
import pytest

from anywhere import EVERYWHERE
from tracing import assert_same, build, counted, filled, run, small, trace, whole
from wavesmith import tile as t
from wavesmith.errors import WavesmithError
from wavesmith.ir import format_module, parse_module
from wavesmith.ir.ops.custom import MEANINGS
from wavesmith.lower import lower
from wavesmith.toolchain import Toolchain, assembly, compile_llvm

median = t.custom_op(
    "median",
    ["f32"] * 3,
    "f32",
    llvm={
        "amdgcn wave64": "llvm.amdgcn.fmed3",
        "nvptx": 'asm "{ .reg .f32 %low, %high;\nmin.f32 %low, $1, $2; max.f32 %high, $1, $2;\n'
        'min.f32 %high, %high, $3; max.f32 $0, %low, %high; }", "=f,f,f,f"',
    },
    numpy=lambda *values: np.sort(values, axis=0)[1],
    fallback=lambda a, b, c: t.clamp(a, t.minimum(b, c), t.maximum(b, c)),
)
dot2 = t.custom_op(
    "dot2",
    ["f16x2", "f16x2", "f32"],
    "f32",
    llvm={"amdgcn": "llvm.amdgcn.fdot2({0}, {1}, {2}, i1 false)"},
    numpy=lambda a, b, c: c + (a.astype("f4") * b).sum(axis=1, keepdims=True),
)


def limited():
    x = t.updates("x", "f32", 16, 48)
    t.launch(1)(lambda: whole(x).store(median(whole(x).load(), -2.0, t.block_id().to("f32") + 1.0)))


@EVERYWHERE
def test_an_op_or_its_fallback_applies_to_each_element_of_a_tile(at):
    assert_same(at.run(limited, small((16, 48))), small((16, 48)).clip(-2, 1))


def test_longer_vectors_take_one_call_for_each_piece():
    def body(x, y):
        row = x.load(t.thread_id(), 0, lanes=8)
        y.store((t.thread_id(), 0), dot2(row, row[:2], 1.0))

    x = small((128, 8), "f16")
    want = (x.reshape(-1, 4, 2) * x[:, None, :2]).sum(2) + 1
    assert_same(run(body, x, filled((128, 4)), align=8), want)


@pytest.mark.parametrize(("arch", "wanted"), [("gfx942", "v_med3_f32"), ("sm_90a", "%high;\nmin.f32 %low, %")])
def test_ir_text_alone_is_lowered_to_the_instruction(arch, wanted, monkeypatch):
    text = format_module(trace(limited, arch).module)
    monkeypatch.delitem(MEANINGS, median.name)
    assert format_module(parse_module(text)) == text
    code = compile_llvm(lower(parse_module(text), 22), arch, Toolchain(22)).code
    assert wanted in (code.decode() if arch == "sm_90a" else assembly(code, arch))


UNQUOTED = [
    ("gfx942", 'intrinsic="amdgcn.fmed3"', 'intrinsic="trap() }"'),
    ("gfx942", 'gap0=""', 'gap0=")\\0Aret void"'),
    ("gfx942", 'gap3=""', 'gap3=", ptr @other"'),
    ("sm_90a", 'text="', 'text="\\22'),
    ("sm_90a", 'constraints="', 'constraints="\\0A'),
]


@pytest.mark.parametrize(("arch", "old", "new"), UNQUOTED)
def test_ir_text_that_would_leave_its_call_is_refused(arch, old, new):
    with pytest.raises(WavesmithError, match=f"attribute '{old.partition('=')[0]}' of custom"):
        lower(parse_module(format_module(trace(limited, arch).module).replace(old, new)), 22)


def test_the_simulator_names_the_module_that_it_needs(monkeypatch):
    kernel = build(limited)
    monkeypatch.delitem(MEANINGS, median.name)
    with pytest.raises(WavesmithError, match=f"Import {__name__}, which must declare it"):
        kernel(small((16, 48)))


def declared(name="f", operands=("i32",), result="i32", llvm=None, numpy=np.abs, **more):
    return t.custom_op(name, operands, result, llvm=llvm or {"": "llvm.bitreverse"}, numpy=numpy, **more)


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        ({"name": 'a"b'}, "ASCII identifier"),
        ({"operands": "i32"}, "a list of 1 to 6 types"),
        ({"operands": ["i32"] * 7}, "a list of 1 to 6 types"),
        ({"result": "f31"}, "there is no type"),
        ({"result": "ptr.global"}, "takes and gives numbers"),
        ({"numpy": None}, "a function of one array"),
        ({"llvm": "llvm.abs"}, "maps features to forms"),
        ({"llvm": {"amdgnc": "llvm.abs"}}, "Did you mean 'amdgcn'"),
        ({"llvm": {"": "add i32 {0}, 1"}}, "a form is llvm.NAME"),
        ({"llvm": {"": "llvm.smax({0}, {0})"}}, "each operand once, in order"),
        ({"llvm": {"": "llvm.abs({0})\ncall void @llvm.trap()"}}, "must be constant arguments"),
        ({"llvm": {"amdgcn": 'asm "v_mov_b32 $0, $1", "=v,v"'}}, "must include nvptx"),
        ({"llvm": {"": 'asm "a" "b", "=v,v"'}}, "a form is llvm.NAME"),
    ],
)
def test_a_bad_declaration_is_refused_at_its_line(mistake, says):
    with pytest.raises(WavesmithError, match=says) as caught:
        declared(**mistake)
    assert caught.value.where.endswith(f"test_custom_ops.py:{declared.__code__.co_firstlineno + 1}")


@pytest.mark.parametrize(
    ("use", "says"),
    [
        (lambda x: declared()(x, x), "takes 1 operands, not 2"),
        (lambda x: declared()(x.to("f32")), "must be i32, not f32"),
        (lambda x: [declared(), declared()][0](x), "declared twice"),
        (lambda x: declared(llvm={"nvptx": "llvm.bitreverse"})(x), "has no form for gfx942, only for 'nvptx'"),
        (lambda x: declared(llvm={"nvptx": "llvm.bitreverse"}, fallback=lambda a: a > 0)(x), "must give i32, not bool"),
        (lambda x: declared(numpy=np.ravel)(x), r"must have the shape \(128, 1\)"),
        (lambda x: declared(numpy=lambda: 0)(x), "failed: TypeError"),
    ],
)
def test_a_bad_use_is_refused_at_its_line(use, says):
    with pytest.raises(WavesmithError, match=says) as caught:
        run(lambda x: x.store(t.thread_id(), use(x[t.thread_id()])), counted(128))
    assert caught.value.where == f"tile/test_custom_ops.py:{use.__code__.co_firstlineno}"
