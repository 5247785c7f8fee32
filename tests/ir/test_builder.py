"""The builder cannot make a use before a definition."""

import numpy as np
import pytest

from wavesmith import ir, simulator
from wavesmith.errors import WavesmithError
from wavesmith.ir.types import BOOL, F32, GLOBAL, I32, Type


@pytest.fixture
def builder():
    return ir.Builder("gfx942")


def loop(builder, trips=4):
    return builder.loop(*(builder.constant(bound, I32) for bound in (0, trips, 1)))


def result(builder, value):
    """What each thread holds in `value`, once the kernel has been written, read back and run."""
    offset = builder.value("arith.mul", builder.value("thread.id"), builder.constant(4, I32))
    builder.effect(
        "global.store", builder.value("global.offset", builder.parameter("x", GLOBAL), offset), value, hint="keep"
    )
    text, x = ir.format_module(ir.Module("gfx942", [builder.finish("k", threads=64)])), np.zeros(64, np.int32)
    simulator.run(ir.parse_module(text), "k", (1, 1, 1), [x])
    return x.tolist()


def test_a_constant_that_is_made_inside_a_loop_is_hoisted_and_shared(builder):
    total = builder.variable(builder.constant(0, I32))
    with loop(builder):
        seven = builder.constant(7, I32)
        builder.assign(total, builder.value("arith.add", total.value, seven))
    assert builder.constant(7, I32) is seven
    assert result(builder, builder.value("arith.add", total.value, seven)) == [35] * 64


def test_equal_pure_ops_are_shared_only_where_the_first_is_in_scope(builder):
    thread = builder.value("thread.id")
    with loop(builder):
        inside = builder.value("arith.add", thread, thread)
        assert builder.value("arith.add", thread, thread) is inside
    assert result(builder, builder.value("arith.add", thread, thread)) == [*range(0, 128, 2)]


def test_loads_are_never_shared(builder):
    first, second = (builder.value("global.load", builder.parameter("x", GLOBAL), type=I32, hint="keep") for _ in "ab")
    assert first is not second


def test_a_loop_carries_only_the_variables_that_it_assigns(builder):
    kept, total = builder.variable(builder.constant(3, I32)), builder.variable(builder.constant(0, I32))
    with loop(builder):
        builder.assign(total, builder.value("arith.add", total.value, kept.value))
    assert len(builder.block.ops[-1].results) == 1
    assert result(builder, total.value) == [12] * 64


def test_each_branch_starts_from_the_values_before_it(builder):
    thread = builder.value("thread.id")
    a, b = builder.variable(thread), builder.variable(thread)
    with builder.when(builder.value("arith.cmp", thread, builder.constant(2, I32), test="slt")):
        builder.assign(a, builder.constant(100, I32))
    with builder.otherwise():
        builder.assign(b, builder.value("arith.mul", a.value, a.value))
    assert result(builder, builder.value("arith.add", a.value, b.value))[:4] == [100, 101, 6, 12]


def test_what_was_made_in_a_region_that_has_ended_is_refused(builder):
    with loop(builder) as index:
        variable = builder.variable(index)
    with pytest.raises(WavesmithError, match="this value was made inside a loop or branch that has ended"):
        builder.value("arith.add", index, index)
    with pytest.raises(WavesmithError, match="this variable was made inside a loop or branch that has ended"):
        builder.assign(variable, builder.constant(1, I32))


def test_a_loop_that_is_left_open_is_refused(builder):
    opened = loop(builder)
    opened.__enter__()
    with pytest.raises(WavesmithError, match="a loop was left early"):
        builder.finish("k", threads=64)


def test_otherwise_must_follow_its_when(builder):
    with builder.when(builder.constant(True, BOOL)):
        pass
    builder.effect("barrier", memory="all")
    with pytest.raises(WavesmithError, match="straight after a when"), builder.otherwise():
        pass


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda b: b.value("barrier", memory="all"), "barrier has no result"),
        (lambda b: b.value("const", bits=0), "needs to be told its result's type"),
        (lambda b: b.constant(1.5, I32), "1.5 is not an i32"),
        (lambda b: b.constant(2**32, I32), "4294967296 is not an i32"),
        (lambda b: b.constant(0, GLOBAL), "no constants of type ptr.global"),
        (lambda b: b.assign(b.variable(b.constant(0, I32)), b.constant(0, F32)), "type i32 cannot be given a f32"),
    ],
)
def test_a_mistake_is_refused_as_it_is_made(builder, mistake, words):
    with pytest.raises(WavesmithError, match=words):
        mistake(builder)


@pytest.mark.parametrize(
    ("number", "element", "bits"),
    [(2**32 - 1, "i32", -1), (-0.0, "f32", 2**31), (1.00390625, "bf16", 0x3F80), (1.01171875, "bf16", 0x3F82)],
)
def test_a_constant_is_kept_as_its_bits(builder, number, element, bits):
    assert builder.constant(number, Type(element)).op.attributes == {"bits": bits}
