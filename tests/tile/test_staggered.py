"""The staggered schedule runs a step's second product under the next step, and changes no result."""

import numpy as np
import pytest

from tracing import assert_same, build, filled, small, trace
from wavesmith import tile as t
from wavesmith.catalog import load
from wavesmith.catalog.modules import STOCK_ROOT
from wavesmith.errors import WavesmithError
from wavesmith.lower import lower
from wavesmith.toolchain import compile_llvm, ptxas

ROWS, STEP, WIDTH = 128, 32, 64


def chained(product, total, a, b, c, position):
    weights = t.clamp(product.multiply(a, b), -2.0, 2.0) + (position // STEP).to("f32")
    total.assign(-total)
    total.mma(weights.to("f16"), c)


def added_apart(product, total, a, b, c, position):
    weights = t.clamp(product.multiply(a, b), -2.0, 2.0) + (position // STEP).to("f32")
    term = total.product.multiply(weights.to("f16"), c)
    total.assign(term - total)


def family(step=chained):
    def kernel():
        count, n = t.size("count"), t.size("n")
        a = t.reads("a", "f16", count, ROWS, WIDTH, align=8)
        b, c = (t.reads(name, "f16", n, WIDTH, align=8) for name in "bc")
        stops, y = t.reads("stops", "i32", count), t.writes("y", "f32", count, ROWS, WIDTH, align=4)

        @t.launch(1)
        def body():
            for item in t.loop(0, count):
                product, stop = t.Product(ROWS, STEP, WIDTH, "f16", across=1), t.uniform(stops[item])
                total = t.Product(ROWS, WIDTH, STEP, "f16", across=1).accumulator()

                def sources(at, stop=stop):
                    return [b.window(at, 0, shape=(STEP, WIDTH)), c.window(at, 0, shape=(STEP, WIDTH)).until(0, stop).T]

                with product.resident(a.window(item, 0, 0, shape=(1, ROWS, WIDTH)), 0) as held:
                    for position, tiles in t.pipeline(sources, 0, stop, STEP):
                        step(product, total, held, *tiles, position)
                y.window(item, 0, 0, shape=(1, ROWS, WIDTH)).store(total)

    return kernel


@pytest.mark.parametrize(
    ("step", "threads", "stages"), [(chained, 128, 2), (chained, 256, 2), (chained, 256, 3), (added_apart, 256, 2)]
)
def test_pipelines_of_any_length_follow_each_other(step, threads, stages):
    stops = np.int32([5 * STEP, 0, 3, STEP + 1, 0, 2 * STEP])
    a, (b, c) = small((len(stops), ROWS, WIDTH), "f16"), (small((5 * STEP, WIDTH), "f16", seed) for seed in (1, 2))
    y, want = filled(a.shape), np.zeros(a.shape)
    build(family(step), "sm_90a", schedule="staggered", threads=threads, stages=stages)(a, b, c, stops, y)
    for item, stop in enumerate(stops):
        for at in range(0, stop, STEP):
            keys = slice(at, min(at + STEP, stop))
            want[item] = ((a[item].astype("f8") @ b[keys].T).clip(-2, 2) + at // STEP) @ c[keys] - want[item]
    assert_same(y, want)


def test_the_second_product_runs_on_under_the_work_and_is_not_serialised():
    text = lower(trace(family(), "sm_90a", schedule="staggered").module, 22)
    code = compile_llvm(text, "sm_90a", load(STOCK_ROOT, ["//gemm/dense:bf16"]).matrix.toolchain(22)).code
    assert b"wgmma.wait_group.sync.aligned 1;" in b" ".join(code.split())
    assert ptxas.Assembled.read("", code, ptxas.assemble(code, "sm_90a")).remarks == []


def one_product(product, total, a, b, c, position):
    total.assign(total + t.reduce(product.multiply(a, b), "sum"))


def one_tile_twice(product, total, a, b, c, position):
    total.mma(product.multiply(a, b).to("f16"), b.T)


def three_products(product, total, a, b, c, position):
    added_apart(product, total, a, b, c, position)
    total.mma(t.full(product, 1.0, "f16"), c)


def with_a_barrier(product, total, a, b, c, position):
    t.barrier()
    chained(product, total, a, b, c, position)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (one_product, "a second product"),
        (three_products, "no more than two products"),
        (one_tile_twice, "one product alone"),
        (with_a_barrier, "no store or barrier"),
    ],
)
def test_a_step_that_cannot_be_staggered_is_refused_with_the_cause(step, cause):
    with pytest.raises(WavesmithError, match=f"the staggered schedule needs .*{cause}"):
        trace(family(step), "sm_90a", schedule="staggered")
