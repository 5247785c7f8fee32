"""Dead-code removal follows declared effects, and never changes a result."""

import random

import numpy as np
import pytest

from programs import module
from wavesmith import ir, simulator
from wavesmith.ir.types import GLOBAL, I32
from wavesmith.passes.dead_code import remove_dead_code


def left(body, **settings):
    source = module(body, **settings)
    remove_dead_code(source.kernels[0])
    ir.verify(source)
    return [op.name for op in source.walk() if op.name not in ("const", "yield")]


def test_unused_arithmetic_loads_and_shuffles_go():
    assert (
        left("%v = global.load %x hint=keep : i32\n%w = wave.swap %v distance=1 : i32\n%y = arith.add %v, %w : i32")
        == []
    )


@pytest.mark.parametrize(
    "line",
    [
        "global.store %x, %c1 hint=keep",
        "%old = global.atomic %x, %c1 kind=add : i32",
        "barrier memory=shared",
        'print %true format="hello"',
    ],
)
def test_an_effect_keeps_its_op_and_the_regions_around_it(line):
    body = f"for %c0, %c4, %c1 unroll=never (%i: i32) {{\nif %true {{\n{line}\nyield\n}} else {{\nyield\n}}\nyield\n}}"
    assert left(body) == ["for", "if", line.split(" = ")[-1].split()[0]]


def test_a_carried_value_that_feeds_only_itself_goes():
    body = """
        %a, %b = for %c0, %c4, %c1, %c1, %c1 unroll=never : i32, i32 (%i: i32, %p: i32, %q: i32) {
          %dead = arith.mul %p, %i : i32
          %live = arith.add %q, %i : i32
          yield %dead, %live
        }
        global.store %x, %b hint=keep
    """
    assert left(body) == ["for", "arith.add", "global.store"]


def random_program(seed):
    rng, builder = random.Random(seed), ir.Builder("gfx1201")
    thread, out = builder.value("thread.id"), builder.parameter("x", GLOBAL)
    variables = [builder.variable(builder.value("arith.add", thread, builder.constant(n, I32))) for n in range(5)]

    def some():
        return rng.choice(variables).value

    def low_bits():
        return builder.value("arith.and", some(), builder.constant(3, I32))

    def statements(depth):
        for kind in rng.choices(range(8 if depth else 6), k=4):
            if kind < 5:
                name = rng.choice(["arith.add", "arith.mul", "arith.xor", "arith.sub"])
                builder.assign(rng.choice(variables), builder.value(name, some(), some()))
            elif kind == 5:
                pointer = builder.value("global.offset", out, builder.constant(4 * rng.randrange(8), I32))
                builder.effect("global.atomic", pointer, some(), kind="add")
            elif kind == 6:
                with builder.loop(builder.constant(0, I32), low_bits(), builder.constant(1, I32)):
                    statements(depth - 1)
            else:
                with builder.when(builder.value("arith.cmp", low_bits(), low_bits(), test="slt")):
                    statements(depth - 1)
                with builder.otherwise():
                    statements(depth - 1)

    statements(3)
    builder.effect("global.atomic", out, some(), kind="add")
    return ir.Module("gfx1201", [builder.finish("k", threads=32)])


def test_random_programs_keep_their_results_and_a_second_pass_finds_nothing():
    removed = 0
    for seed in range(60):
        program, before, after = random_program(seed), np.zeros(8, np.int32), np.zeros(8, np.int32)
        simulator.run(program, "k", (1, 1, 1), [before])
        removed += len(list(program.walk()))
        remove_dead_code(program.kernels[0])
        removed -= len(list(program.walk()))
        text = ir.format_module(program)
        simulator.run(ir.parse_module(text), "k", (1, 1, 1), [after])
        remove_dead_code(program.kernels[0])
        assert before.tolist() == after.tolist(), seed
        assert ir.format_module(program) == text, seed
    assert removed > 200
