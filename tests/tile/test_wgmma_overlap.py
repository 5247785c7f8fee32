"""ptxas leaves a pipeline's wgmma asynchronous, whatever surrounds the pipeline."""

import pytest

from tracing import trace
from wavesmith import tile as t
from wavesmith.catalog import load
from wavesmith.catalog.modules import STOCK_ROOT
from wavesmith.lower import lower
from wavesmith.toolchain import compile_llvm, ptxas


def once(accumulate, total, other, k):
    accumulate(0, k, total)


def from_the_device(accumulate, total, other, k):
    accumulate(t.block_id(0) * 64, k, total)


def in_a_branch(accumulate, total, other, k):
    with t.when(t.block_id(0) < k):
        accumulate(0, k, total)


def from_a_value(accumulate, total, other, k):
    total.assign(total + t.block_id(0).to("f32"))
    accumulate(0, k, total)


def twice(accumulate, total, other, k):
    accumulate(0, k, total)
    total.assign(total * 2.0)
    accumulate(64, k, total)


def in_a_loop(accumulate, total, other, k):
    for start in t.loop(0, k, 256):
        accumulate(start, k, total)


def into_two(accumulate, total, other, k):
    accumulate(0, k, total, other)


@pytest.mark.parametrize("around", [once, from_the_device, in_a_branch, from_a_value, twice, in_a_loop, into_two])
@pytest.mark.parametrize("schedule", ["prefetch", "multistage", "specialized", "alternating"])
def test_a_pipeline_that_may_take_no_step_is_not_serialised(schedule, around):
    def kernel():
        k = t.size("k", multiple=8)
        a, c = t.reads("a", "f16", 128, k, align=8), t.writes("c", "f32", 128, 32, align=4)

        def accumulate(start, stop, *totals):
            def operands(depth):
                return [a.window(0, depth, shape=(rows, 64)) for rows in (128, 32)]

            for _, tiles in t.pipeline(operands, start, stop, 64):
                for total in totals:
                    total.mma(*tiles)

        @t.launch(4)
        def body():
            total, other = (t.Product(128, 32, 64, "f16").accumulator() for _ in range(2))
            around(accumulate, total, other, k)
            c.window(0, 0, shape=(128, 32)).store(total + other)

    text = lower(trace(kernel, "sm_90a", schedule=schedule, stages=3).module, 22)
    code = compile_llvm(text, "sm_90a", load(STOCK_ROOT, ["//gemm/dense:bf16"]).matrix.toolchain(22)).code
    assert b"wgmma.mma_async" in code
    assert ptxas.Assembled.read("", code, ptxas.assemble(code, "sm_90a")).remarks == []
