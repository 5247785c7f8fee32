"""Products on every arch's instructions, and the schedules that feed them. Small integers make every result exact."""

import pytest

from tracing import assert_same, build, filled, run, small, trace, whole
from wavesmith import tile as t
from wavesmith.gates.testing import sparse
from wavesmith.targets import ARCHS
from wavesmith.targets.matrix import matrix_instructions

KINDS = ["gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1201", "gfx1250", "sm_90a"]
SCHEDULES = [
    ("gfx942", "prefetch", 1),
    ("gfx1201", "prefetch", 2),
    ("gfx950", "multistage", 2),
    ("gfx950", "multistage", 3),
    *(("sm_90a", name, stages) for name, stages in (("prefetch", 1), ("multistage", 2), ("multistage", 4))),
    *(("sm_90a", name, stages) for name, stages in (("specialized", 1), ("specialized", 3), ("alternating", 2))),
]


def staged(window):
    tile = t.shared_tile(window.dtype, window.shape, inner=window.inner)
    tile.store(window.load())
    t.publish()
    return tile


def exact(a, b):
    return a.astype("f8") @ b.astype("f8").T


def check_product(arch, dtype, m, n, k, *, first=staged, **options):
    products = []

    def body(a, b, c):
        products.append(t.Product(m, n, k, dtype, **options))
        whole(c).store(products[0].multiply(first(whole(a)), staged(whole(b))))

    a, b = small((m, k), dtype, 1), small((n, k), dtype, 2)
    assert_same(run(body, a, b, filled((m, n)), arch=arch, align=4, threads=256), exact(a, b))
    return products[0].instruction


@pytest.mark.parametrize(
    ("arch", "dtype", "side", "k"),
    sorted(
        {
            (arch, dtype, each.m, each.k)
            for arch in KINDS
            for dtype in ("f16", "bf16", "i8", ARCHS[arch].fp8)
            for each in matrix_instructions(ARCHS[arch], dtype)
        }
    ),
)
def test_every_instruction_multiplies(arch, dtype, side, k):
    instruction = check_product(arch, dtype, 128, 32, k, side=side)
    assert (instruction.m, instruction.k) == (side, k)


@pytest.mark.parametrize("arch", ["gfx942", "gfx1100", "sm_90a"])
@pytest.mark.parametrize(("m", "n", "across"), [(16, 128, 0), (16, 64, 1), (64, 16, 0), (64, 32, 4), (64, 64, 64)])
def test_thin_products_and_those_too_small_for_their_threads(arch, m, n, across):
    check_product(arch, "bf16", m, n, 32, across=across)


@pytest.mark.parametrize("arch", KINDS)
def test_an_operand_may_be_in_registers_in_any_layout(arch):
    check_product(arch, "f16", 64, 32, 64, first=lambda window: window.load())


@pytest.mark.parametrize("arch", KINDS)
@pytest.mark.parametrize("across", [1, 2])
def test_a_result_feeds_the_next_product_with_a_resident_and_a_transposed_operand(arch, across):
    def body(q, k, v, y):
        first, second = (t.Product(64, 32, 32, "f16", across=across) for _ in range(2))
        with first.resident(whole(q), 0) as held:
            scores = first.multiply(held, staged(whole(k))).to("f16")
        whole(y).store(second.multiply(scores, staged(whole(v).T)))

    q, k, v = small((64, 32), "f16"), small((32, 32), "f16", 1), small((32, 32), "f16", 2)
    assert_same(run(body, q, k, v, filled((64, 32)), arch=arch, align=8, threads=256), exact(exact(q, k), v.T))


@pytest.mark.parametrize("arch", ["gfx942", "gfx1201", "sm_90a"])
def test_operands_may_be_shallower_than_the_product_and_be_stored_again_after_a_barrier(arch):
    def body(a, c):
        total, tile = t.Product(64, 64, 64, "f16").accumulator(), t.shared_tile("f16", (64, 16))
        for depth in (0, 16):
            tile.store(a.window(0, depth, shape=(64, 16)).load())
            t.publish()
            total.mma(tile, tile)
            t.barrier()
        whole(c).store(total)

    a = small((64, 32), "f16")
    assert_same(run(body, a, filled((64, 64)), arch=arch, threads=256), exact(a, a))


def gemm(step, align=8, transposed=False):
    """Each workgroup takes every tile of its column, so that the pipeline runs inside an outer loop."""

    def kernel():
        m, k = t.size("m"), t.size("k", multiple=align)
        a = t.reads("a", "f16", m, k, align=align)
        b = t.reads("b", "f16", *((k, 64) if transposed else (64, k)), align=align)
        c = t.writes("c", "f32", m, 64, align=4)

        @t.launch(1)
        def body():
            for row in t.loop(0, m, 128):

                def operands(depth, row=row):
                    right = b.window(depth, 0, shape=(32, 64)).T if transposed else b.window(0, depth, shape=(64, 32))
                    return [a.window(row, depth, shape=(128, 32)), right]

                total = t.Product(128, 64, 32, "f16").accumulator()
                for position, tiles in t.pipeline(operands, 0, k, 32):
                    step(total, position, *tiles)
                c.window(row, 0, shape=(128, 64)).store(total)

    return kernel


def add(total, position, a, b):
    total.mma(a, b)


@pytest.mark.parametrize(("arch", "schedule", "stages"), SCHEDULES)
def test_each_schedule_runs_no_step_one_and_many_inside_an_outer_loop(arch, schedule, stages):
    transposed = stages % 2 == 0
    call = build(gemm(add, transposed=transposed), arch, schedule=schedule, stages=stages)
    for k in (0, 8, 136):
        a, b, c = small((130, k), "f16"), small((64, k), "f16"), filled((130, 64))
        call(a, b.T.copy() if transposed else b, c)
        assert_same(c, exact(a, b))


@pytest.mark.parametrize(
    ("arch", "schedule", "stages"),
    [
        *(each for each in SCHEDULES if each[0] != "gfx950"),
        *(("gfx950", name, 2) for name in ("fastest", "pingpong")),
        ("gfx942", "pingpong", 1),
    ],
)
def test_with_wide_offsets_each_schedule_takes_tiles_that_span_4_gib(arch, schedule, stages):
    a, b, c = (sparse((rows, 2**26), dtype)[:, :72] for rows, dtype in ((40, "f16"), (64, "f16"), (40, "f32")))
    a[:], b[:] = small(a.shape), small(b.shape, seed=1)
    plan = {"schedule": schedule, "stages": stages, "threads": 512 if schedule == "pingpong" else 256}
    build(gemm(add), arch, wide_offsets=True, **plan)(a, b, c[:, :64])
    assert_same(c[:, :64], exact(a, b))


def test_loads_straight_to_lds_refuse_wide_offsets():
    with pytest.raises(t.SpecError, match=r"no wide_offsets.*Use the prefetch schedule"):
        trace(gemm(add), "gfx950", schedule="multistage", wide_offsets=True)


def doubling(total, position, a, b):
    total.assign(total * 2.0)
    total.mma(a, b)


def skipping(total, position, a, b):
    with t.when(position != 32):
        total.mma(a, b)


def restaging(total, position, a, b):
    tile = t.shared_tile("f16", b.shape)
    t.barrier()
    tile.store(b.load(t.blocked(b.shape, 8)))
    t.publish()
    total.mma(a, tile)


@pytest.mark.parametrize("schedule", ["prefetch", "multistage", "specialized"])
@pytest.mark.parametrize(("step", "weights"), [(doubling, [4, 2, 1]), (skipping, [1, 0, 1]), (restaging, [1, 1, 1])])
def test_an_asynchronous_multiply_is_waited_for_before_the_next_step_disturbs_it(schedule, step, weights):
    a, b, c = small((128, 96), "f16"), small((64, 96), "f16"), filled((128, 64))
    build(gemm(step), "sm_90a", schedule=schedule, stages=3)(a, b, c)
    assert_same(c, exact(a * [weights[k // 32] for k in range(96)], b))


def names(traced):
    return [(op.name, op.attributes.get("pending")) for op in traced.module.kernels[0].body.walk()]


def test_a_step_that_only_multiplies_leaves_the_multiply_running():
    assert ("wgmma.wait", 1) in names(trace(gemm(add), "sm_90a", schedule="specialized"))


@pytest.mark.parametrize(
    ("arch", "align", "schedule"),
    [("sm_90a", 8, "specialized"), ("sm_90a", 2, "multistage"), ("sm_90a", 1, "prefetch"), ("gfx950", 8, "multistage")],
)
def test_the_fastest_schedule_is_the_first_that_can_load_the_windows(arch, align, schedule):
    assert names(trace(gemm(add, align), arch, schedule="fastest")) == names(
        trace(gemm(add, align), arch, schedule=schedule)
    )


def test_the_fastest_schedule_keeps_as_many_stages_as_fit():
    with pytest.raises(
        t.SpecError,
        match=r"has 65,536: [\d,]+ at \S+\.py:\d+\. The prefetch schedule has 8 stages\. .* or fewer stages",
    ):
        trace(gemm(add), "gfx942", schedule="prefetch", stages=8)
    (note,) = trace(gemm(add), "gfx942", schedule="fastest", stages=8).notes
    assert note.startswith("8 stages do not fit in LDS, so it has ")


@pytest.mark.parametrize(("arch", "schedule", "stages"), SCHEDULES)
def test_each_schedule_masks_a_cut_window_and_a_gather(arch, schedule, stages):
    def body(x, y):
        def place(row, column):
            return (63 - row, column), row != 3

        total = t.variable(t.full(t.blocked((64, 32), 8), 0.0))
        for sources in (
            lambda row: [x.window(row, 0, shape=(64, 32)).until(0, t.constant(70))],
            lambda row: [x.gather((64, 32), place, small=True)],
        ):
            for _, (tile,) in t.pipeline(sources, 0, 70, 64):
                total.assign(total + tile.load(total).to("f32"))
        whole(y).store(total)

    x = small((128, 32), "f16")
    want = x[:64] + 2 * x[63::-1]
    want[3] = x[3]
    want[:6] += x[64:70]
    plan = {"arch": arch, "schedule": schedule.replace("alternating", "specialized"), "stages": stages}
    assert_same(run(body, x, filled((64, 32)), align=8, threads=256, **plan), want)
