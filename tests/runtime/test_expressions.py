import functools
import json
import random

import pytest

from runtime.made import gemm
from wavesmith import WavesmithError
from wavesmith.interface.expressions import OPERATORS, ArgumentError, check, evaluate, parse, preference, show
from wavesmith.interface.manifest import Manifest
from wavesmith.interface.sharing import share
from wavesmith.runtime.specialising import specialised

VALUES = {"m": 7, "n": -7, "zero": 0, "a.stride0": 2**62}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("m / 2", 3),
        ("n / 2", -4),
        ("n % 4", 1),
        ("cdiv(m, 2)", 4),
        ("cdiv(n, 2)", -3),
        ("min(m, n) + max(m, -1) * 2", 7),
        ("1 < m <= 7", 1),
        ("1 < m <= 6", 0),
        ("m and n and 5", 1),
        ("zero or m != 7", 0),
        ("zero == 0 or m / zero", 1),
        ("a.stride0 - 1 + a.stride0", 2**63 - 1),
    ],
)
def test_arithmetic_is_64_bit_and_floors(text, value):
    tree = check(parse(text), VALUES)
    assert evaluate(tree, VALUES) == value
    assert evaluate(parse(show(tree)), VALUES) == value


@pytest.mark.parametrize(("text", "cause"), [("a.stride0 * 2", "64 bits"), ("m / zero", "divides by zero")])
def test_a_value_that_does_not_exist_is_refused(text, cause):
    with pytest.raises(ArgumentError, match=cause):
        evaluate(parse(text), VALUES)


@pytest.mark.parametrize("text", ["__import__('os').getpid()", "m ** 2", "1.5", "m <", "m[0]", "(" * 500, "m\0"])
def test_anything_but_arithmetic_is_refused(text):
    with pytest.raises(WavesmithError):
        parse(text)


def tree(rng, leaves, depth):
    if not depth or rng.random() < 0.2:
        return rng.choice(leaves)
    return rng.choice([*OPERATORS, *"+*+*", "max"]), tree(rng, leaves, depth - 1), tree(rng, leaves, depth - 1)


def test_traced_expressions_give_the_same_values_and_refusals():
    # No name may become code, so one of them would not parse.
    rng, names, calls, untraced = random.Random(0), ("m", "n", "'\n)"), 0, []

    def work_out(expression, evaluate, numbers):
        untraced.append(numbers)
        values = dict(zip(names, numbers, strict=True))
        signs = [1 if number > 0 else 0 for number in numbers[:2]]
        try:
            return signs, evaluate(expression, values)
        except ArgumentError:
            return signs, "refused"

    for _ in range(300):
        function = functools.partial(work_out, tree(rng, [*names, *names, -1, 0, 1, 64, 2**40], 3))
        quick = specialised(function)
        for _ in range(60):
            numbers = tuple(rng.choice([1, 2, 7, 64, 65] * 3 + [0, -7, 2**30, 2**62, -(2**63)]) for _ in names)
            assert repr(quick(numbers)) == repr(function(evaluate, numbers)), (function.args, numbers)
            calls += 1
    assert len(untraced) - calls < calls / 2, "most calls are served by a trace"


def test_shared_parts_are_stored_once_and_read_back_whole():
    part = "m"
    for _ in range(12):
        part = ["max", ["cdiv", part, 2], ["+", part, "n"]]
    whole = gemm(format=2, sha256="", estimate=part, constraints=[{"holds": part[1], "says": ""}])
    stored = json.dumps(share(whole))
    assert len(stored) < len(json.dumps(whole)) / 50
    first, second = Manifest(whole), Manifest.parse(stored, "x")
    assert (first.estimate, first.constraints) == (second.estimate, second.constraints)


@pytest.mark.parametrize(
    ("shared", "cause"),
    [
        ([["+", "$0", 1]], "no size or stride '.0'"),
        ([["+", "a.stride0", 1]], "no size or stride 'a.stride0'"),
        (["m"], "has no operator"),
        ([["+", "m", 1], *(["+", f"${place}", 1] for place in range(60))], "nested"),
        ([["+", "m", 1], *(["+", f"${place}", f"${place}"] for place in range(40))], "more than 1,000,000 parts"),
    ],
)
def test_shared_parts_are_held_to_the_limits_of_any_expression(shared, cause):
    with pytest.raises(WavesmithError, match=cause):
        Manifest(gemm(sha256="", shared=shared, estimate=f"${len(shared) - 1}"))


def test_nesting_is_limited():
    tree = 1
    for _ in range(100):
        tree = ["+", tree, 1]
    with pytest.raises(WavesmithError, match="nested"):
        check(tree, ())


def test_a_preference_is_a_rank_or_a_mapping():
    assert preference(3) == {"rank": 3, "when": 1, "default": False}
    assert preference({"when": "m <= 32"}) == {"rank": 1, "when": ["<=", "m", 32], "default": False}
    assert preference({"default": True}) == {"rank": 0, "when": 1, "default": True}
    for bad, cause in (({"wen": "m"}, "Did you mean 'when'"), ("first", "integer"), ({"when": 3}, "condition")):
        with pytest.raises(WavesmithError, match=cause):
            preference(bad)
