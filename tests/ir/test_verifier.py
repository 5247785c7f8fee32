"""What the verifier refuses, each at its line."""

import pytest

from programs import module, reports
from wavesmith import ir
from wavesmith.errors import WavesmithError
from wavesmith.ir import table
from wavesmith.lower import lower

LOOP = "for %c0, %c4, %c1 unroll=never (%i: i32) {\n"


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("%a = arith.add %t : i32", 1, "takes 2 operands, not 1"),
        ("%a = vec.pack : i32x2", 1, "takes 1 or more operands, not 0"),
        (
            "%a = arith.addf %t, %t : i32",
            1,
            "operand 0 of arith.addf must be f16 or bf16 or f32, of any length, not i32",
        ),
        ("%a = arith.add %t, %true : i32", 1, "operand 1 of arith.add must be i32, not bool"),
        ("%a = arith.add %t, %t : i64", 1, "the result of arith.add must be i32, not i64"),
        ("arith.add %t, %t", 1, "has one result"),
        ("%a = barrier memory=all : i32", 1, "has no result"),
        ("%a, %b = thread.id : i32, i32", 1, "at most one result"),
        ("barrier memory=all {\n}", 1, "has no regions"),
        ("barrier", 1, "needs the attribute 'memory': one of shared, all"),
        ("barrier memry=all", 1, "no attribute 'memry'. Did you mean 'memory'"),
        ("barrier memory=global", 1, "must be one of shared, all, not 'global'"),
        ("%a = wave.swap %t distance=64 : i32", 1, "must be an integer from 1 to 32, not 64"),
        ("%a = wave.swap %t distance=3 : i32", 1, "Wavesmith has no wave.swap for gfx942"),
        ("async.commit", 1, "Wavesmith has no async.commit for gfx942"),
        ("%a = const bits=256 : i8", 1, "do not fit the type"),
        ("%a = const bits=-129 : i8", 1, "do not fit the type"),
        ("%a = cast.exts %t : i16", 1, "must be wider"),
        ("%a = cast.trunc %t : i64", 1, "must be narrower"),
        ("%a = cast.bits %t : f16", 1, "as many bits"),
        ("%a = global.load %x hint=keep : f32x8", 1, "at most 16 bytes"),
        ("%a = vec.pack %t, %t : i32x4", 1, "one operand for each lane"),
        ("%a = vec.splat %t lanes=2 : i32x4", 1, "must be the result's length"),
        ("%a = vec.integers values=[1] : i32x2", 1, "one value for each lane"),
        ("%a = vec.pack %t, %t : i32x2\n%b = vec.extract %a lane=2 : i32", 2, "past the end"),
        ("%a = vec.pack %t, %t : i32x2\n%b = vec.pick %a lanes=[0, 2] : i32x2", 2, "past the end"),
        ("%a = vec.pack %t, %t : i32x2\n%b = vec.pick %a lanes=[0] : i32x2", 2, "one index for each lane"),
        (
            "%a = global.load %x hint=keep : f8e4m3x2\n%b = cast.from_fp8 %a : f32x2",
            2,
            "Wavesmith has no cast.from_fp8 for gfx942",
        ),
        ("%a = shared.buffer offset=0 size=1 : ptr.shared", 1, "ends past the kernel's 0 bytes"),
        ("yield", 1, "may only end a region"),
        (LOOP + "yield\nyield\n}", 2, "may only end a region"),
        (LOOP + "}", 1, "must end with yield"),
        (LOOP + "yield %i\n}", 2, r"yields must be \(\), not \(i32\)"),
        (LOOP + "%b = private.alloc size=4 : ptr.private\nyield\n}", 2, "outside every for and if"),
        (LOOP.replace("i32", "i64") + "yield\n}", 1, r"arguments of this for must be \(i32\), not \(i64\)"),
        (LOOP.replace("%c1", "%c1, %t") + "yield\n}", 1, r"results of for must be \(i32\), not \(\)"),
        ("if %true {\nyield\n}", 1, "has 2 regions, not 1"),
        ("if %t {\nyield\n} else {\nyield\n}", 1, "operand 0 of if must be bool"),
        ("%a = if %true : buffer {\nyield\n} else {\nyield\n}", 1, "the results of if must be"),
        (LOOP + "yield\n}\nglobal.store %x, %i hint=keep", 4, "outside the region that made it"),
    ],
    ids=lambda each: str(each)[:40],
)
def test_an_ill_formed_op_is_refused(body, line, words):
    reports(line, words, body)


USE = LOOP + "global.store %x, %late hint=keep\nyield\n}\n"
LATE = "%late = const bits=7 : i32\n"


def test_a_constant_that_follows_the_loop_that_uses_it_is_refused_when_parsed():
    reports(2, "%late is used before its definition", USE + LATE)


def test_nothing_is_lowered_before_it_is_verified():
    source = module(LATE + USE)
    source.kernels[0].body.ops[-2:] = source.kernels[0].body.ops[:-3:-1]
    with pytest.raises(WavesmithError, match=r"^k:3: global\.store uses a value before its definition"):
        lower(source, 22)


def test_regions_that_were_not_parsed_are_limited_in_depth_too():
    builder = ir.Builder("gfx942")

    def nest(depth):
        with builder.when(builder.constant(True, ir.Type("bool"))):
            return depth and nest(depth - 1)

    nest(64)
    with pytest.raises(WavesmithError, match="nested more than 64 deep"):
        ir.verify(ir.Module("gfx942", [builder.finish("k", threads=64)]))


def test_an_op_cannot_be_declared_twice_or_without_its_effects():
    with pytest.raises(ValueError, match="declared twice"):
        table.op("barrier", (), None, effects=table.Effects.PURE, doc="", numpy=None, llvm="")
    with pytest.raises(TypeError, match="effects"):
        table.op("new", (), None, doc="", numpy=None, llvm="")
