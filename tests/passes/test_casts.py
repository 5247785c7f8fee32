"""The pass that keeps f32 beside a narrow private buffer: text in, text out."""

import random

import numpy as np
import pytest

from programs import module
from wavesmith import ir, simulator
from wavesmith.errors import WavesmithError
from wavesmith.passes import casts
from wavesmith.passes.dead_code import remove_dead_code

PARAMETERS = "%x: ptr.global, %n: i32"


class Text:
    """Writes programs that round values from `%x` into the buffer `%b` of eight elements, and read them back."""

    def __init__(self, element="f16"):
        """With f32 elements it writes what the pass should make of the same program."""
        self.element, self.count = element, 0
        self.alloc = f"%b = private.alloc size={32 if element == 'f32' else 16} : ptr.private"

    def name(self):
        self.count += 1
        return f"%v{self.count}"

    def fetch(self, index, lanes):
        offset, pointer, value = self.name(), self.name(), self.name()
        return value, [
            f"{offset} = arith.mul {index}, %c16 : i32",
            f"{pointer} = global.offset %x, {offset} : ptr.global",
            f"{value} = global.load {pointer} hint=keep : {ir.Type('f32', lanes)}",
        ]

    def store(self, index, lanes=1, *, element=None, also=None):
        value, lines = self.fetch(index, lanes)
        if also:
            lines.append(f"private.store %w, {also}, {value}")
        if (element := element or self.element) != "f32":
            lines.append(f"{value}.narrow = cast.truncf {value} : {ir.Type(element, lanes)}")
            value += ".narrow"
        return "\n".join([*lines, f"private.store %b, {index}, {value}"])

    def put(self, index, value):
        offset, base, pointer = self.name(), self.name(), self.name()
        return [
            f"{offset} = arith.mul {index}, %c16 : i32",
            f"{base} = global.offset %x, %c{128 * self.count} : ptr.global",
            f"{pointer} = global.offset {base}, {offset} : ptr.global",
            f"global.store {pointer}, {value} hint=keep",
        ]

    def load(self, index, lanes=1, *, element=None):
        value, element = self.name(), element or self.element
        lines = [f"{value} = private.load %b, {index} : {ir.Type(element, lanes)}"]
        if element != "f32":
            lines.append(f"{value}.wide = cast.extf {value} : {ir.Type('f32', lanes)}")
            value += ".wide"
        return "\n".join([*lines, *self.put(index, value)])

    def loop(self, body, start="%c0", stop="%c8", step="%c1"):
        index = self.name()
        return f"for {start}, {stop}, {step} unroll=full ({index}: i32) {{\n{body(index)}\nyield\n}}"

    def when(self, body, other=""):
        flag = self.name()
        return (
            f"{flag} = arith.cmp %n, %c4 test=sgt : bool\nif {flag} {{\n{body}\nyield\n}} else {{\n{other}\nyield\n}}"
        )

    def fill(self, lanes=1):
        return self.loop(lambda index: self.store(index, lanes), step=f"%c{lanes}")

    def drain(self, lanes=1):
        return self.loop(lambda index: self.load(index, lanes), step=f"%c{lanes}")


def build(shape, element="f16"):
    text = Text(element)
    return module("\n".join([text.alloc, *shape(text)]), parameters=PARAMETERS)


def transformed(source):
    casts.remove_redundant_casts(source.kernels[0])
    ir.verify(source)
    return ir.format_module(source)


def tidy(source):
    remove_dead_code(source.kernels[0])
    return ir.format_module(source)


SAFE = {
    "one element": lambda t: [t.store("%c3"), t.load("%c3")],
    "a vector": lambda t: [t.store("%c4", 4), t.load("%c4", 4)],
    "a vector from scalars": lambda t: [t.store("%c0"), t.store("%c1"), t.load("%c0", 2)],
    "a scalar from a vector": lambda t: [t.store("%c0", 4), t.load("%c2")],
    "a vector across two stores": lambda t: [t.store("%c0", 4), t.store("%c4", 4), t.load("%c3", 2)],
    "an element written twice": lambda t: [t.store("%c0"), t.load("%c0"), t.store("%c0"), t.load("%c0")],
    "a load under an if": lambda t: [t.store("%c0"), t.when(t.load("%c0"))],
    "a store and its load under one if": lambda t: [t.when(t.store("%c0") + "\n" + t.load("%c0"))],
    "static stores that cover, and a reader loop": lambda t: [t.store("%c0", 4), t.store("%c4", 4), t.drain()],
    "two loops": lambda t: [t.fill(), t.drain()],
    "two loops of vectors": lambda t: [t.fill(4), t.drain(4)],
    "two loops of different widths": lambda t: [t.fill(2), t.drain(4)],
    "a writer loop and static loads": lambda t: [t.fill(), t.load("%c0"), t.load("%c6", 2)],
    "a writer loop and two readers": lambda t: [t.fill(), t.drain(), t.drain(2)],
    "a reader with run-time bounds": lambda t: [t.fill(), t.loop(t.load, stop="%n")],
    "a reader loop under an if": lambda t: [t.fill(), t.when(t.drain())],
    "both loops on one branch": lambda t: [t.when(t.fill() + "\n" + t.drain())],
    "both loops in an outer loop": lambda t: [t.loop(lambda _: t.fill() + "\n" + t.drain(), stop="%n")],
}
PLAIN_STORE = "%half = const bits=15360 : f16\nprivate.store %b, %c7, %half"
UNSAFE = {
    "an element that was not written": lambda t: [t.store("%c0"), t.load("%c1")],
    "a vector that was partly written": lambda t: [t.store("%c0", 2), t.load("%c0", 4)],
    "a static load before its store": lambda t: [t.load("%c0"), t.store("%c0")],
    "a static store under an if": lambda t: [t.when(t.store("%c0")), t.load("%c0")],
    "a static store on each branch": lambda t: [t.when(t.store("%c0"), t.store("%c0")), t.load("%c0")],
    "a static store on the other branch": lambda t: [t.when(t.store("%c0"), t.load("%c0"))],
    "a static store that may be overwritten": lambda t: [t.store("%c0"), t.when(t.store("%c0")), t.load("%c0")],
    "a static store in a loop": lambda t: [t.loop(lambda _: t.store("%c0"), stop="%n"), t.load("%c0")],
    "static stores that do not cover a reader loop": lambda t: [t.store("%c0", 4), t.drain()],
    "a store at a run-time index": lambda t: [t.store("%n"), t.load("%n")],
    "partial cover": lambda t: [t.loop(t.store, stop="%c7"), t.drain()],
    "a loop that runs past the end": lambda t: [t.loop(t.store, stop="%c9"), t.drain()],
    "gaps": lambda t: [t.loop(t.store, step="%c2"), t.drain()],
    "overlapping steps": lambda t: [t.loop(lambda index: t.store(index, 2)), t.drain()],
    "a nonzero start": lambda t: [t.loop(t.store, start="%c1"), t.drain()],
    "a run-time start": lambda t: [t.loop(t.store, start="%n"), t.drain()],
    "a run-time stop": lambda t: [t.loop(t.store, stop="%n"), t.drain()],
    "a run-time step": lambda t: [t.loop(t.store, step="%n"), t.drain()],
    "an index that is not the loop's": lambda t: [t.loop(lambda _: t.store("%n")), t.drain()],
    "the index of an outer loop": lambda t: [t.loop(lambda i: t.loop(lambda _: t.store(i), stop="%n")), t.drain()],
    "a store under an if in the loop": lambda t: [t.loop(lambda index: t.when(t.store(index))), t.drain()],
    "a load in the writer loop": lambda t: [t.loop(lambda index: t.store(index) + "\n" + t.load(index))],
    "a load before the loop": lambda t: [t.drain(), t.fill()],
    "a writer loop on one branch": lambda t: [t.when(t.fill()), t.drain()],
    "a writer loop in a loop that may not run": lambda t: [t.loop(lambda _: t.fill(), stop="%n"), t.drain()],
    "another store that does not truncate": lambda t: [t.fill(), PLAIN_STORE, t.drain()],
    "another store that truncates": lambda t: [t.fill(), t.store("%c0"), t.drain()],
    "a plain store among static ones": lambda t: [t.store("%c0"), PLAIN_STORE, t.load("%c0")],
    "a buffer that escapes by select": lambda t: [t.fill(), "%e = arith.select %true, %b, %b : ptr.private", t.drain()],
    "a buffer that escapes into a loop": lambda t: [
        t.fill(),
        "%e = for %c0, %n, %c1, %b unroll=never : ptr.private (%i: i32, %p: ptr.private) {\nyield %p\n}",
        t.drain(),
    ],
    "a load of another type": lambda t: [t.store("%c0"), t.load("%c0", element="bf16")],
    "stores of two types": lambda t: [t.store("%c0"), t.store("%c1", element="bf16"), t.load("%c0", 2)],
    "a load that is not widened": lambda t: [t.fill(), "%h = private.load %b, %c0 : f16", *t.put("%c0", "%h")],
}


@pytest.mark.parametrize("element", ["f16", "bf16"])
@pytest.mark.parametrize("shape", SAFE)
def test_a_safe_shape_becomes_the_same_program_with_a_wide_buffer(shape, element):
    assert transformed(build(SAFE[shape], element)) == tidy(build(SAFE[shape], "f32"))


@pytest.mark.parametrize("shape", UNSAFE)
def test_an_unsafe_shape_is_left_alone(shape):
    assert transformed(build(UNSAFE[shape])) == ir.format_module(build(UNSAFE[shape]))


def test_the_narrow_buffer_stays_for_a_load_that_needs_it():
    source = """
        %b = private.alloc size=2 : ptr.private
        %f = global.load %x hint=keep : f32
        %h = cast.truncf %f : bf16
        private.store %b, %c0, %h
        %back = private.load %b, %c0 : bf16
        %wide = cast.extf %back : f32
        global.store %x, %wide hint=keep
        global.store %x, %back hint=keep
    """
    assert transformed(module(source)).splitlines()[4:-1] == [
        "  %0 = const bits=0 : i32",
        "  %1 = private.alloc size=2 : ptr.private",
        "  %2 = private.alloc size=4 : ptr.private",
        "  %3 = global.load %x hint=keep : f32",
        "  %4 = cast.truncf %3 : bf16",
        "  private.store %1, %0, %4",
        "  private.store %2, %0, %3",
        "  %5 = private.load %1, %0 : bf16",
        "  %6 = private.load %2, %0 : f32",
        "  global.store %x, %6 hint=keep",
        "  global.store %x, %5 hint=keep",
    ]


def sizes(text):
    return sorted(int(line.split("size=")[1].split()[0]) for line in text.splitlines() if "private.alloc" in line)


WIDE = "%w = private.alloc size=32 : ptr.private"
USE_WIDE = "%kept = private.load %w, %c0 : f32\nglobal.store %x, %kept hint=keep"


@pytest.mark.parametrize(
    "stores",
    [
        lambda t: [t.loop(lambda index: t.store(index, also=index))],
        lambda t: [t.store("%c0", 4, also="%c0"), t.store("%c4", 4, also="%c4")],
    ],
)
def test_a_wide_buffer_that_is_already_there_is_reused(stores):
    assert sizes(transformed(build(lambda t: [WIDE, *stores(t), t.drain(), USE_WIDE]))) == [32]


@pytest.mark.parametrize(
    "stores",
    [
        lambda t: [t.loop(lambda index: t.store(index, also="%c0"))],
        lambda t: [t.loop(lambda index: t.store(index, also=index)), "private.store %w, %c0, %c1"],
        lambda t: [t.loop(lambda index: t.store(index, also=index)), "%e = arith.select %true, %w, %w : ptr.private"],
        lambda t: [t.store("%c0", 4, also="%c0"), t.store("%c4", 4)],
    ],
    ids=["other indices", "a store of another type", "it escapes", "only some stores"],
)
def test_a_wide_buffer_that_may_hold_something_else_is_not_reused(stores):
    assert sizes(transformed(build(lambda t: [WIDE, *stores(t), t.drain(), USE_WIDE]))) == [32, 32]


def test_a_buffer_whose_wide_twin_would_pass_the_limit_is_left_alone():
    text = Text()
    body = "\n".join(["%b = private.alloc size=65536 : ptr.private", text.store("%c0"), text.load("%c0")])
    assert transformed(module(body)) == ir.format_module(module(body))


def test_a_loop_is_proved_once_however_many_loads_follow(monkeypatch):
    proofs, prove = [], casts._Program.write
    monkeypatch.setattr(casts._Program, "write", lambda *args: proofs.append(args) or prove(*args))
    assert "cast." not in transformed(build(lambda t: [t.fill(), *(t.load(f"%c{index}") for index in range(8))]))
    assert len(proofs) == 1


def random_shape(seed):
    """Writers, most of them nearly right, and then one load, so that the pass changes all or nothing."""

    def shape(t):
        rng = random.Random(seed)

        def mostly(usual, *others):
            return usual if rng.random() < 0.85 else rng.choice(others)

        def writer():
            lanes = rng.choice([1, 2, 4])
            if rng.random() < 0.3:
                return "\n".join(t.store(f"%c{at}", lanes) for at in range(0, 8, lanes) if mostly(True, False))
            bounds = mostly("%c0", "%c4"), mostly("%c8", "%c4", "%n"), mostly(f"%c{lanes}", "%c4")
            return t.loop(lambda index: mostly(str, t.when)(t.store(index, lanes)), *bounds)

        writers = [mostly(str, t.when)(writer()) for _ in range(mostly(1, 2))]
        lanes = rng.choice([1, 2, 4])
        return [*writers, t.drain(lanes) if rng.random() < 0.5 else t.load(f"%c{rng.randrange(9 - lanes)}", lanes)]

    return shape


def outcome(program, n):
    x = np.random.default_rng(0).standard_normal(8192).astype(np.float32)
    try:
        simulator.run(program, "k", (1, 1, 1), [x, n])
    except WavesmithError as error:
        assert "uninitialised" in error.cause
        return None
    return x.tobytes()


def test_a_result_is_unchanged_or_that_of_the_same_program_with_a_wide_buffer():
    changed = 0
    for seed in range(100):
        narrow, wide, result = (build(random_shape(seed), element) for element in ("bf16", "f32", "bf16"))
        if transformed(result) != ir.format_module(narrow):
            changed += 1
            for n in (4, 8):
                assert outcome(result, n) == outcome(wide, n) != outcome(narrow, n), seed
    assert 25 < changed < 85
