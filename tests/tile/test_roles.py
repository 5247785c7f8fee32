"""Roles of warpgroups, and the channels between them."""

import numpy as np
import pytest

from anywhere import place
from tracing import assert_same, filled, small, trace
from wavesmith import tile as t
from wavesmith.errors import WavesmithError

PLACES = pytest.mark.parametrize("at", [place(device, "sm_90a") for device in ("simulator", "gpu")])


def product(*, received=True):
    """Two parts copy `a`, TMA brings `b`, and a third role sums the product's columns behind a barrier of its own."""

    def kernel():
        k = t.size("k", multiple=64)
        a, b = (t.reads(name, "f16", 64, k, align=8) for name in "ab")
        sums = t.writes("sums", "f32", 1, 64)

        @t.launch(1)
        def body():
            left, right = (t.shared_tile("f16", (64, 64), stages=2) for _ in range(2))
            lefts, rights = (t.Channel(2, senders=count, receivers=128) for count in (64, 1))

            def multiply():
                total = t.Product(64, 64, 64, "f16").accumulator()
                for step in t.loop(0, k // 64):
                    with lefts.receiving(step) as first, rights.receiving(step) as second:
                        total.mma(left.stage(first if received else first ^ 1), right.stage(second))
                sums.window(0, 0, shape=(1, 64)).store(t.reduce(total, "sum", 0))

            def copy():
                for step in t.loop(t.thread_id() // 64 % 2, k // 64, 2):
                    a.window(0, step * 64 + 128, shape=(64, 64)).prefetch()
                    with lefts.sending(step) as stage:
                        lefts.copy(a.window(0, step * 64, shape=(64, 64)).streamed(), left.stage(stage))

            def send():
                with t.when(t.thread_id() == 256):
                    for step in t.loop(0, k // 64):
                        rights.send(step, [b.window(0, step * 64, shape=(64, 64))], [right])

            t.roles(t.Role(multiply, 128, 232), t.Role(copy, 128, 168, parts=2), t.Role(send, 128, 56))

    return kernel


@PLACES
@pytest.mark.parametrize("k", [64, 448])
def test_roles_pass_tiles_through_channels(at, k):
    a, b = small((64, k), "f16"), small((64, k), "f16", 1)
    assert_same(at.run(product(), a, b, filled((1, 64))), (a.astype("f4") @ b.astype("f4").T).sum(0, keepdims=True))


def test_the_simulator_reports_a_stage_that_was_not_received():
    a = small((64, 448), "f16")
    with pytest.raises(WavesmithError, match=r"race|still be writing|never written|nothing has written"):
        place("simulator", "sm_90a").values[0].run(product(received=False), a, a, np.zeros((1, 64), "f4"))


def test_the_roles_are_the_workgroup():
    assert trace(product(), "sm_90a").interface["launches"][0]["block"] == [384, 1, 1]


def idle():
    pass


def piped():
    for _ in t.pipeline(lambda at: [t.workspace("x", "f16", 64, 64).window(0, at, shape=(64, 64))], 0, 64, 64):
        pass


@pytest.mark.parametrize(
    ("arch", "every", "says"),
    [
        ("gfx942", [t.Role(idle, 128, 64)] * 2, "has no warpgroups"),
        ("sm_90a", [t.Role(idle, 128, 64)], "two roles or more"),
        ("sm_90a", [t.Role(idle, 128, 176)] * 3, "168 registers each"),
        ("sm_90a", [t.Role(idle, 64, 64)] * 2, "whole warpgroups"),
        ("sm_90a", [t.Role(idle, 128, 64), t.Role(idle, 256, 64)], "a multiple of their size"),
        ("sm_90a", [t.Role(idle, 128, 64), t.Role(t.barrier, 128, 64, parts=2)], "cannot use a barrier"),
        ("sm_90a", [t.Role(idle, 128, 64), t.Role(piped, 128, 64)], "has no pipeline"),
    ],
)
def test_roles_that_cannot_run_are_refused(arch, every, says):
    with pytest.raises(WavesmithError, match=says):
        trace(lambda: t.launch(1)(lambda: t.roles(*every)), arch)
