"""Each mistake of a kernel's author gets a message that says what is wrong, at the line that made it."""

import inspect

import pytest

from tracing import trace, whole
from wavesmith import tile as t
from wavesmith.errors import WavesmithError


class Given:
    """Arguments, and a few values to misuse."""

    def __init__(self):
        self.n = t.size("n")
        self.x, self.y = t.reads("x", "f32", 64, 64), t.writes("y", "f16", 64, 64, align=8)

    def start(self):
        self.i, self.tile, self.half = t.thread_id(), whole(self.x).load(), whole(self.y).load()
        self.shared, self.vector = t.shared_tile("f16", (64, 64)), t.constant(0.0, lanes=8)
        return self


def in_body(mistake, arch="gfx942", **plan):
    def kernel():
        given = Given()
        t.launch(1)(lambda: mistake(given.start()))

    return trace(kernel, arch, **plan)


def column_and_row(g):
    return g.x.window(0, 0, shape=(64, 1)).load(), g.x.window(0, 0, shape=(1, 64)).load()


def product():
    return t.Product(64, 64, 64, "f16")


def ended(make):
    with t.when(t.thread_id() == 0):
        return make()


def increment(variable):
    for _ in t.loop(0, 4):
        variable += 1


IN_BODY = [
    (lambda g: g.i * 0.5, "0.5 does not fit i32"),
    (lambda g: g.i * 1.0, "1.0 does not fit i32"),
    (lambda g: g.n * 0.5, "0.5 does not fit i32"),
    (lambda g: g.i < 2**31, "2147483648 does not fit i32"),
    (lambda g: t.minimum(g.i.to("i8"), 200), "200 does not fit i8"),
    (lambda g: g.half * 1e6, "does not fit f16"),
    (lambda g: t.where(g.i > 0, g.i > 1, 2), "2 does not fit bool"),
    (lambda g: 1 - (g.i > 0), "does not apply to bool"),
    (lambda g: (g.i > 0) * 1, "does not apply to bool"),
    (lambda g: g.i / 2, "does not apply to i32"),
    (lambda g: g.tile // 2, "does not apply to f32"),
    (lambda g: g.tile + g.i, "f32 and i32 do not mix"),
    (lambda g: g.tile.to("i64"), "at most 32 bits"),
    (lambda g: g.tile.to("float"), "there is no type 'float'"),
    (lambda g: (g.tile > 0).bits("i8"), "operand 0 of cast.bits must be"),
    (lambda g: max(g.i, 1), "only known on the GPU"),
    (lambda g: g.tile + whole(g.x), "must be loaded first"),
    (lambda g: whole(g.y).store(whole(g.x)), "must be loaded first"),
    (lambda g: g.vector[8], "a vector of 8 is indexed"),
    (lambda g: g.vector[g.i], "a vector of 8 is indexed"),
    (lambda g: g.tile + g.vector, "not a vector of 8"),
    (lambda g: whole(g.y).store(g.vector), "not a vector of 8"),
    (lambda g: g.tile + g.half.to("f32"), "laid out differently"),
    (lambda g: t.maximum(*column_and_row(g)), "laid out differently"),
    (lambda g: g.tile + g.tile.part(0, 0, 32), "does not broadcast"),
    (lambda g: g.tile.item(), "holds 16 elements"),
    (lambda g: g.tile.part(0, 8, 16), "a multiple of 16"),
    (lambda g: g.tile.part(0, 64, 16), "ends by 64"),
    (lambda g: g.tile.part(1, 0, 16), "spread over threads"),
    (lambda g: g.shared.part(1, 8, 16), "a multiple of 16"),
    (lambda g: t.indices(g.tile, -1), "axis must be from 0 to 1"),
    (lambda g: t.full(g.shared, 0), "not a SharedTile"),
    (lambda g: t.block_id(3), "axis must be from 0 to 2"),
    (lambda g: g.x[0], "x has 2 dimensions, not 1"),
    (lambda g: g.x[0, g.x[0, 0]], "an index is one integer, not f32"),
    (lambda g: g.x.load(0, 0, lanes=4), "declared with align=4"),
    (lambda g: t.shared_array("f32", 4).atomic("add", 0, 1), "atomics are for shared i32"),
    (lambda g: t.shared_array("f32", 4).store(0, g.i), "cannot hold i32"),
    (lambda g: t.shared_array("bool", 4), "memory cannot hold bool"),
    (lambda g: whole(g.x).store(0), "cannot be written"),
    (lambda g: whole(g.x).until(-1, 3), "axis must be from 0 to 1"),
    (lambda g: whole(g.x).padded(2), "axis must be from 0 to 1"),
    (lambda g: whole(g.x).moved(0), "x has 2 dimensions"),
    (lambda g: whole(g.x).moved(-1, 0).load(), r"needs .padded\(0\)"),
    (lambda g: whole(g.x).moved(g.tile, 0), "not a Tile"),
    (lambda g: whole(g.y).store(column_and_row(g)[0]), "does not fit a window"),
    (lambda g: g.shared.store(g.tile), "does not fit"),
    (lambda g: t.shared_tile("f32", (4,)), "has 2 sides, not 1"),
    (lambda g: t.reduce(g.tile, "mean"), "one of sum, max, min"),
    (lambda g: t.fold(g.vector, "mean"), "one of sum, max, min"),
    (lambda g: t.reduce(g.vector, "sum"), "fold takes a vector"),
    (lambda g: t.reduce(g.tile, "sum", group=3), "does not divide"),
    (lambda g: t.reduce(g.shared.load(g.shared.storage_order()), "sum"), "swizzled order"),
    (lambda g: t.reduce(g.half, "sum", partial=True) + g.half, "partial reduction"),
    (lambda g: whole(g.y).store(t.reduce(g.half, "sum", partial=True)), "partial reduction"),
    (lambda g: t.bitmask(t.full(t.blocked((1, 1024), 4), True)), "takes a striped row"),
    (lambda g: t.Product(64, 64, 64, "i32"), "cannot multiply i32"),
    (lambda g: t.Product(64, 64, 64, "f16").multiply(whole(g.y), g.shared), "must be loaded first"),
    (lambda g: t.Product(64, 32, 64, "f16").multiply(g.shared, g.shared), "cannot take"),
    (lambda g: next(t.pipeline(lambda _: whole(g.x), 0, 4, 1)), "a list of windows"),
    (lambda g: next(t.loop(0, 4, 0)), "step must be positive"),
    (lambda g: ended(lambda: g.i + 1) * 2, "loop or branch that has ended"),
    (lambda g: ended(lambda: t.variable(0)).assign(1), "loop or branch that has ended"),
    (lambda g: t.variable(0).assign(g.x[0, 0]), "cannot be given a f32"),
    (lambda g: t.otherwise().__enter__(), "straight after a when"),
    (lambda g: next(t.pipeline([whole(g.x)], 0, 4, 1)), "takes a function"),
    (lambda g: g.tile * g.shared, "not a SharedTile. A shared tile must be loaded"),
    (lambda g: g.tile * g.x, r"not a Tensor. Take a .window"),
    (lambda g: g.x[0:4, 0], "not a slice. Take a box"),
    (lambda g: g.shared.to("f32"), "no attribute 'to'. A shared tile must be loaded"),
    (lambda g: g.half @ g.shared.T, "Multiply with Product"),
    (lambda g: t.dot(g.half, g.half), "no attribute 'dot'. Multiply with Product"),
    (lambda g: product().mma(g.half, g.half), r"no attribute 'mma'. .* accumulator\(\)"),
    (lambda g: g.tile.sum(1), r"Use reduce\("),
    (lambda g: g.tile[None, :], "a side of 1 broadcasts"),
    (lambda g: t.sigmod(g.tile), "Did you mean 'sigmoid'"),
    (lambda g: product().multiply(product().resident(whole(g.y), 0), g.shared), "to a with statement"),
    (lambda g: product().multiply(g.tile, g.shared), r'for a, convert it with .to\("f16"\)'),
    (lambda g: product().multiply(g.half, t.shared_tile("u4", (64, 64))), r"for b, .load\(\) it and convert"),
    (lambda g: product().multiply(g.half, g.shared.part(0, 0, 32)), r"b \(64, k\). Pass .T"),
    (lambda g: product().multiply(*[g.shared.part(1, 0, 4)] * 2), "k must be 8 or more"),
    (lambda g: t.dequantize(g.half.to("u4"), whole(g.y)), "the scales are .* must be loaded first"),
    (lambda g: t.dequantize(g.half.to("u4"), g.half, 8.0), "zero points are an integer, .* not a float"),
    (lambda g: t.uniform(3), "uniform cannot take these arguments"),
]
OUTSIDE = [
    (lambda g: t.thread_id(), "inside a function that @launch decorates"),
    (lambda g: t.size("n"), "that no other has"),
    (lambda g: t.size("m", multiple=0), "positive tile and multiple"),
    (lambda g: t.scalar("s", "f16"), "an i32, an i64 or an f32"),
    (lambda g: t.reads("z", "bf61", 4), "Did you mean 'bf16'"),
    (lambda g: t.reads("z", "f32", 4, dense=0), "are dense"),
    (lambda g: t.reads("z", "f32", 64 / 2), "a size or a Python integer here, not a float"),
    (lambda g: g.n / 128, "Divide a size with //"),
    (lambda g: t.reads("z", "f32", 4).window(0, shape=(1, 4)), r"1 dimension, not 2. .* shape=\(n,\)"),
    (lambda g: g.n // 0, "cannot be divided by 0"),
    (lambda g: t.launch((1, 1, 1, 1))(lambda: None), "up to 3 extents"),
    (lambda g: (t.launch(1)(lambda: None), t.size("late")), "before the first launch"),
]


def line(function, offset=0):
    return f"tile/test_errors.py:{inspect.getsourcelines(function)[1] + offset}"


@pytest.mark.parametrize(("mistake", "says"), IN_BODY + OUTSIDE, ids=[says for _, says in IN_BODY + OUTSIDE])
def test_a_mistake_is_named_at_its_line(mistake, says):
    with pytest.raises(WavesmithError, match=says) as caught:
        in_body(mistake) if (mistake, says) in IN_BODY else trace(lambda: mistake(Given()))
    assert caught.value.where == f"tile/test_errors.py:{mistake.__code__.co_firstlineno}"


@pytest.mark.parametrize("initial", [lambda g: 0, lambda g: g.tile])
def test_adding_in_place_to_a_carried_variable_is_refused(initial):
    with pytest.raises(WavesmithError, match=r"Use .assign") as caught:
        in_body(lambda g: increment(t.variable(initial(g))))
    assert caught.value.where == line(increment, 2)


def test_assigning_the_result_of_mma_is_not_blamed_on_the_accumulator():
    def body(g):
        total = product().accumulator()
        for _ in t.loop(0, 4):
            total = total.mma(g.half, g.half)

    with pytest.raises(WavesmithError, match=r"return None. Leave out the `total =`") as caught:
        in_body(body)
    assert caught.value.where == line(body, 3)


def test_leaving_a_loop_early_is_refused():
    def body(g):
        for _ in t.loop(0, 4):
            break

    with pytest.raises(WavesmithError, match="cannot use break or return"):
        in_body(body)


def test_a_producer_cannot_depend_on_shared_memory():
    def body(g):
        stop = t.shared_array("i32", 1)[0]
        for _ in t.pipeline(lambda row: [whole(g.y).moved(row, 0)], 0, stop, 64):
            pass

    with pytest.raises(WavesmithError, match="cannot depend on shared memory") as caught:
        in_body(body, "sm_90a", schedule="specialized")
    assert caught.value.where == line(body, 1)


def load(window):
    return list(t.pipeline(lambda _: [window], 0, 4, 1))


@pytest.mark.parametrize(
    ("mistake", "plan", "says"),
    [
        (lambda g: g.x.window(0, 0, shape=(0, 4)), {}, "0 × 4 is not"),
        (lambda g: g.x.window(0, 0, shape=(4, g.n)), {}, "4 × n is not. It is only known at run time"),
        (lambda g: g.x.window(0, 0, shape=(33, 65)), {}, "over 255 pieces"),
        (lambda g: t.striped(300), {}, "power of two"),
        (lambda g: t.require(False, "k must be even"), {}, "k must be even"),
        (lambda g: t.shared_array("f32", 2**14 + 1), {}, "bytes of LDS, and gfx942 has 65,536"),
        (lambda g: t.Product(8, 8, 16, "f16"), {}, "Use a larger tile"),
        (lambda g: t.Product(64, 64, 16, "f16"), {"arch": "sm_90a", "threads": 64}, "Use more threads"),
        (lambda g: t.Product(64, 64, 16, "f16", across=3), {}, "`across` to be a power of two"),
        (lambda g: None, {"threads": 32}, "from 64 to 1024"),
        (lambda g: None, {"schedule": "specialized"}, "Wavesmith has no specialized schedule for"),
        (lambda g: None, {"arch": "gfx950", "schedule": "multistage", "stages": 1}, "2 stages or more"),
        (lambda g: load(whole(g.x)), {"arch": "gfx950", "schedule": "multistage"}, "aligned to 16 bytes"),
        (
            lambda g: load(whole(g.y)),
            {"arch": "gfx1250", "schedule": "multistage", "threads": 1024},
            "for every thread",
        ),
        (lambda g: load(whole(g.x)), {"arch": "sm_90a", "schedule": "specialized"}, "aligned to 16 bytes"),
        (lambda g: load(whole(g.y).staged_as("bf16")), {"arch": "sm_90a", "schedule": "multistage"}, "convert"),
    ],
)
def test_what_a_config_can_cause_is_left_for_its_yaml_line(mistake, plan, says):
    with pytest.raises(t.SpecError, match=says):
        in_body(mistake, **plan)
