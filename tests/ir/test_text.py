"""The text form: every op survives a round trip, and bad text is refused at its line."""

import random

import pytest

from programs import module, reports
from wavesmith import ir
from wavesmith.errors import WavesmithError
from wavesmith.gates.samples import sample_module
from wavesmith.ir import parser
from wavesmith.targets import ARCHS


def structure(source):
    numbers = {value: number for kernel in source.kernels for value, number in kernel.numbering().items()}
    return [
        (op.name, [numbers.get(each) for each in op.operands], op.attributes, [each.type for each in op.results])
        for op in source.walk()
    ]


@pytest.mark.parametrize("arch", [*(name for name, arch in ARCHS.items() if not arch.like), "gfx11-generic"])
def test_every_op_survives_a_round_trip(arch):
    built = sample_module(arch)
    parsed = ir.parse_module(ir.format_module(built))
    assert structure(parsed) == structure(built)
    assert ir.format_module(parsed) == ir.format_module(built)


def test_the_round_trips_reach_every_op():
    assert {op.name for arch in ARCHS if not ARCHS[arch].like for op in sample_module(arch).walk()} == set(ir.OPS)


def test_names_comments_and_blank_lines_are_not_kept():
    text = ir.format_module(module("%one = const bits=1065353216 : f32 ; mine\n\nglobal.store %x, %one hint=keep"))
    assert text.splitlines()[4:] == ["  %0 = const bits=1065353216 : f32  ; 1", "  global.store %x, %0 hint=keep", "}"]


def test_source_lines_stay_out_of_the_text_and_can_be_put_back():
    source = module("barrier memory=all\nbarrier memory=shared")
    parsed = ir.parse_module(ir.format_module(source), "a.ir")
    assert ir.source_lines(parsed) == ["a.ir:5", "a.ir:6"]
    ir.attach_lines(parsed, ir.source_lines(source))
    assert ir.source_lines(parsed) == ["k:1", "k:2"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("%a = arith.mull %t, %t : i32", r"no op 'arith.mull'\. Did you mean 'arith.mul"),
        ("%a = arith.add %t, %b : i32", "%b is used before its definition"),
        ("%a = arith.add %a, %a : i32", "%a is used before its definition"),
        ("%t = thread.id : i32", "%t is defined twice"),
        ("%a = thread.id : int32", r"no type 'int32'\. Did you mean 'i32'"),
        ("%a = thread.id : i32x3", "a power of two up to 128"),
        ("%a = thread.id : i32x256", "a power of two up to 128"),
        ("%a = thread.id : bufferx2", "no vectors of buffer"),
        ("%a = thread.id", "names 1 results and gives 0 types"),
        ("%a = thread.id :", "expected a type, not the end of the line"),
        ("%a thread.id : i32", "expected '=', not 'thread.id'"),
        ("%a = thread.id : i32 )", r"expected the end of the line, not '\)'"),
        ("%a = arith.add %t, 1 : i32", "expected a value such as %1, not '1'"),
        ("%a = const bits=9223372036854775808 : i64", "does not fit in 64 bits"),
        ("%a = const bits=1.5 : f32", "expected an integer, not '1.5'"),
        ("barrier memory=all memory=all", "'memory' is given twice"),
        ('print %true format="\\n"', "two hexadecimal digits"),
        ('print %true format="\\FF"', "not UTF-8"),
        ("barrier" + "".join(f" a{index}=1" for index in range(33)), "limited to 32 attributes"),
        (f"%a = vec.integers values={[0] * 1025} : i32x2", "limited to 1024 items"),
    ],
    ids=lambda each: each[:40],
)
def test_a_bad_line_is_refused(line, words):
    reports(1, words, line)


HEADER = "wavesmith-ir 1\narch gfx942\n"
KERNEL = "kernel @k() threads=64 teams=1 shared=0 waves_per_eu=0 {\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "expected 'wavesmith-ir'"),
        ("wavesmith-ir 2", 1, "format 2, and this Wavesmith reads format 1"),
        ("wavesmith-ir 1\narch gfx924", 2, "no arch 'gfx924'. Did you mean"),
        (HEADER + KERNEL, 3, "ends before a '}'"),
        (HEADER + (KERNEL + "}\n") * 2, 5, "two kernels named 'k'"),
        (HEADER + KERNEL.replace("@k", "@9k") + "}", 3, "a kernel's name is a letter"),
        (HEADER + KERNEL.replace("()", "(%0: i32)") + "}", 3, "a parameter's name is an identifier"),
        (HEADER + KERNEL.replace("()", "(%a: f16)") + "}", 3, "'a' cannot be of type f16"),
        (HEADER + KERNEL.replace("()", "(%a: tensormap)") + "}", 3, "cannot be of type tensormap on gfx942"),
        (HEADER + KERNEL.replace("teams=1", "teams=2") + "}", 3, "whole waves of 64 threads"),
        (HEADER + KERNEL.replace("teams=1", "") + "}", 3, "needs the attribute 'teams'"),
        (HEADER + KERNEL.replace("shared=0", "shared=98304") + "}", 3, "98,304 bytes of LDS, and gfx942 has 65,536"),
        (HEADER + KERNEL + "if {\n" * 100, 68, "nested more than 64 deep"),
    ],
    ids=lambda each: str(each)[-30:],
)
def test_a_bad_module_is_refused(text, line, words):
    with pytest.raises(WavesmithError, match=f"^a.ir:{line}: .*{words}"):
        ir.parse_module(text, "a.ir")


def test_text_past_the_limit_is_refused():
    with pytest.raises(WavesmithError, match="limited to 16,777,216 bytes"):
        ir.parse_module(HEADER + " " * parser.MAX_BYTES)


def test_damaged_text_is_read_or_refused_and_never_crashes():
    body = """
        %sum = for %c0, %t, %c1, %c0 unroll=never : i32 (%i: i32, %p: i32) {
          %q = if %below3 : i32 {
            print %true, %i format="%d\\0A"
            yield %i
          } else {
            yield %p
          }
          yield %q
        }
        %v = vec.integers values=[1, 2] : i32x2
        global.store %x, %v hint=keep
    """
    words, rng, refused = ir.format_module(module(body)).split(" "), random.Random(0), 0
    for _ in range(600):
        damaged = words.copy()
        damaged[rng.randrange(len(words))] = rng.choice(words)
        try:
            text = ir.format_module(ir.parse_module(" ".join(damaged)))
            assert ir.format_module(ir.parse_module(text)) == text
        except WavesmithError as error:
            assert error.where.startswith("<ir>:")
            refused += 1
    assert 300 < refused < 600
