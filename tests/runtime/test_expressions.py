import random

import pytest

from wavesmith import WavesmithError
from wavesmith.interface.expressions import OPERATORS, ArgumentError, check, compiled, evaluate, parse, preference, show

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


def test_compiled_expressions_give_the_same_values_and_refusals():
    # No name may become code, so one of them would not parse.
    rng, values = random.Random(0), VALUES | {"'\n)": -(2**63)}

    def tree(depth):
        if not depth or rng.random() < 0.2:
            return rng.choice([*values, -1, 0, 1, 64])
        return rng.choice(list(OPERATORS)), tree(depth - 1), tree(depth - 1)

    def outcome(function, *args):
        try:
            return repr(function(*args))
        except ArgumentError as error:
            return error.cause

    for _ in range(1000):
        trees = [tree(3), tree(1)]
        want = outcome(lambda trees: [evaluate(each, values) for each in trees], trees)
        assert outcome(compiled(trees), values) == want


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
