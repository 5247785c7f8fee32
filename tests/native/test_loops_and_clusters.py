"""Both engines read and lower `while`, and a kernel's `cluster`, alike."""

import pytest

from native.building import library
from wavesmith.gates.parity import compare
from wavesmith.ir import format_module, parse_module
from wavesmith.lower import lower
from wavesmith.native.engine import NativeEngine

TEXT = """wavesmith-ir 1
arch sm_90a

kernel @k(%x: ptr.global, %n: i32) threads=128 teams=1 shared=0 waves_per_eu=0 cluster=2 {
  %0 = const bits=1 : bool
  %1, %2 = while %0, %n : bool, i32 (%3: bool, %4: i32) {
    %5 = global.atomic_load %x : i32
    %6 = arith.cmp %5, %4 test=slt : bool
    yield %6, %5
  }
  global.store %x, %2 hint=keep
}
"""


@pytest.fixture(scope="module")
def engine():
    return NativeEngine(library())


@pytest.mark.parametrize("text", [TEXT, TEXT.replace(" cluster=2", "").replace("sm_90a", "gfx942")])
def test_the_text_round_trips_and_lowers_alike(engine, text):
    assert format_module(parse_module(text)) == text
    assert engine.lower(text.encode(), 22).decode() == lower(parse_module(text), 22)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("sm_90a", "gfx942", "has no clusters"),
        ("cluster=2", "cluster=9", "from 1 to 8"),
        ("while %0, %n", "while %n, %n", "operand 0 of while"),
        ("while %0, %n", "while %0", "the results of while"),
        ("(%3: bool,", "(%3: i32,", "the arguments of this"),
        ("yield %6, %5", "yield %5", "what this region yields"),
    ],
)
def test_both_refuse_the_same(engine, old, new, words):
    assert [words in error.cause for error in compare(engine, TEXT.replace(old, new), 22)] == [True, True]
