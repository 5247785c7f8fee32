"""Small seeded changes to IR text. Most make it invalid, and some make another valid program."""

import random
import re
from collections.abc import Iterator

from wavesmith.ir import OPS
from wavesmith.ir.types import LLVM_ELEMENTS
from wavesmith.targets import ARCHS

_TOKEN = re.compile(r'[%@]?[\w.-]+|"[^"\n]*"|\S')
_INTEGERS = [
    str(sign * 2**power + step) for power in (0, 1, 4, 7, 10, 31, 32, 63) for sign in (1, -1) for step in (-1, 0)
]
_ODD = [
    *'{}()[],:=%@;"\\-\n\r\t\0\x0b\x85é\u2028',
    "else",
    "kernel",
    "007",
    "-0",
    '"x"',
    r'"\00"',
    r'"\C3"',
    r'"\4"',
    "[]",
]


def _replacement(token: str, tokens: list[str], rng: random.Random) -> str:
    """Another token of the same kind, which gets past the parser to the verifier."""
    if token in OPS or token in ARCHS:
        return rng.choice(list(OPS if token in OPS else ARCHS))
    if token.lstrip("-").isdigit():
        return rng.choice(_INTEGERS)
    if re.sub(r"x\d+$", "", token) in LLVM_ELEMENTS:
        return rng.choice(list(LLVM_ELEMENTS)) + rng.choice(["", "", "", "x1", "x2", "x3", "x4", "x8", "x128", "x256"])
    if token.startswith('"'):
        at = rng.randrange(len(token))
        return token[:at] + rng.choice(rng.choice((_ODD, "%.07lcdxfs"))) + token[at + rng.randrange(2) :]
    return rng.choice([other for other in tokens if other[0] == token[0] or (other[0] + token[0]).isalpha()])


def _mutate(lines: list[str], rng: random.Random) -> None:
    at, other = rng.randrange(len(lines)), rng.randrange(len(lines))
    line, kind = lines[at], rng.randrange(20)
    matches = list(_TOKEN.finditer(line))
    if kind == 0 or not matches:
        lines[at] = ""
    elif kind == 1:
        lines[at], lines[other] = lines[other], line
    elif kind == 2:
        lines.insert(other, line)
    elif kind == 3:
        lines[at:] = [line[: rng.randrange(len(line))]]
    else:
        words = [match for match in matches if len(match[0]) > 1 or match[0].isalnum()]
        match = rng.choice(words if words and kind > 6 else matches)
        nearby = _TOKEN.findall(" ".join(lines[max(at - 8, 0) : at + 2]))
        odd = rng.choice(_ODD)
        new = {4: "", 5: odd, 6: match[0] + odd}[kind] if kind <= 6 else _replacement(match[0], nearby, rng)
        lines[at] = line[: match.start()] + new + line[match.end() :]


def mutations(text: str, seed: int | str) -> Iterator[str]:
    """Endless variants of `text`. Some have two faults, so that the order in which faults are found is compared too."""
    rng, original = random.Random(seed), text.split("\n")
    while True:
        lines = original.copy()
        for _ in range(rng.choice((1, 1, 1, 2, 3))):
            _mutate(lines, rng)
        yield "\n".join(lines)
