"""A negative operand of `//` or `%` is reported where its result is used, and only there."""

import numpy as np
import pytest

from tracing import BOTH_WAVES, assert_same, counted, filled, run
from wavesmith import tile as t
from wavesmith.errors import WavesmithError


def quotient(x):
    return x[t.thread_id()] // 16


def stored(y, q):
    y[t.thread_id()] = q.to("f32") + 1


def address(y, q):
    y[t.thread_id()] = y[128 + (q >> 27 & 2)]


def branch(y, q):
    with t.when(q < 0):
        y[t.thread_id()] = 1


def bound(y, q):
    for _ in t.loop(0, t.minimum(q, 2)):
        y[t.thread_id()] = 1


def carried(y, q):
    kept = t.variable(0)
    for _ in t.loop(0, t.thread_id() % 2 + 1):
        with t.when(t.thread_id() < 64):
            kept.assign(q)
    y[t.thread_id()] = t.swap(kept, 1)


@BOTH_WAVES
@pytest.mark.parametrize("use", [stored, address, branch, bound, carried])
def test_a_used_quotient_of_a_negative_number_is_reported_at_its_line(arch, use):
    line = quotient.__code__.co_firstlineno + 1
    with pytest.raises(WavesmithError, match=rf"test_signs.py:{line}: .*thread 0 computes -1 // 16, and the "):
        run(lambda x, y: use(y, quotient(x)), counted(128) - 1, filled(132), arch=arch)
    run(lambda x, y: use(y, quotient(x)), counted(128), filled(132), arch=arch)


@pytest.mark.parametrize(("words", "function"), [("-1 % 3", lambda i: (i - 1) % 3), ("1 // -2", lambda i: i // -2)])
def test_so_is_a_remainder_or_a_negative_divisor_that_depends_on_the_thread_alone(words, function):
    with pytest.raises(WavesmithError, match=f"computes ({words}|0 // -2)"):
        run(lambda y: y.store(t.thread_id(), function(t.thread_id())), filled(128, "i32"))


@BOTH_WAVES
def test_a_result_that_is_masked_or_passed_over_is_harmless(arch):
    def body(x, y):
        before = t.thread_id() - 1
        y[0, t.thread_id()] = t.where(before >= 0, before // 3, 0)
        with t.when(before >= 0):
            y[1, t.thread_id()] = before // 3
        gathered = x.gather((1, 128), lambda _, column: (((column - 1) // 3,), column >= 1), run=1, small=True)
        y.window(2, 0, shape=(1, 128)).store(gathered.load())

    want = np.maximum(np.arange(128) - 1, 0) // 3
    assert_same(run(body, counted(128), filled((3, 128), "i32", 0), arch=arch), [want] * 3)


def test_unsigned_division_can_be_asked_for():
    def body(x, y):
        y[0], y[1] = (t.operation(name, x[0], 10) for name in ("arith.divu", "arith.remu"))

    assert_same(run(body, filled(1, "i32", -1), filled(2, "i32")), divmod(2**32 - 1, 10))
