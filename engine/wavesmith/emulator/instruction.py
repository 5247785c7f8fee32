"""One line of LLVM's disassembly, taken apart and bound to a function that runs it."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy.typing as npt

from wavesmith.emulator.chips import Chip

if TYPE_CHECKING:
    from wavesmith.emulator.waves import Batch

Array = npt.NDArray[Any]
Step = Callable[["Batch"], object]
"""Runs an instruction. It returns True when the scheduler must choose again, as after a branch."""

_TOKEN = re.compile(r"(?:[^\s,(\[]|\([^)]*\)|\[[^\]]*\])+")
_DECORATION = re.compile(r"lit\((\w+)\)|/\*.*?\*/")
"""LLVM marks a literal that could have been inline, and remarks on operands that only an older LLVM would pick."""
_WIDE_LITERAL = re.compile(r"lit64\((\w+)\)")
"""One that has 64 bits, though 32 would hold it. It is rewritten in decimal, which stands for a whole value."""
_ENCODING = re.compile(r"(_e32|_e64)?(_dpp|_sdwa)?$")


class Fault(Exception):
    """What an instruction did wrong. The scheduler adds which instruction it was."""


class Instruction:
    """Binding an operand records the registers it touches, and a modifier must be taken or the binding fails."""

    step: Step

    def __init__(self, text: str, chip: Chip) -> None:
        self.text, self.chip = text, chip
        plain = _WIDE_LITERAL.sub(lambda match: str(int(match[1], 0)), _DECORATION.sub(r"\1", text))
        mnemonic, _, rest = plain.partition(" ")
        self.name = _ENCODING.sub("", mnemonic, count=1)
        self.operands: list[str] = []
        self.modifiers: dict[str, str] = {}
        for token in _TOKEN.finditer(rest):
            # Commas part the operands, and only spaces part the modifiers that follow them.
            if token.start() == 0 or rest[token.start() - 2] == ",":
                self.operands.append(token[0])
            else:
                key, _, value = token[0].partition(":")
                self.modifiers[key] = value
        self.kind = ""
        self.reads = self.writes = self.touches = 0
        """Sets of registers, as bits."""

    def take(self, modifier: str) -> str | None:
        return self.modifiers.pop(modifier, None)

    def flag(self, modifier: str) -> bool:
        return self.take(modifier) is not None

    def number(self, modifier: str, default: int = 0) -> int:
        value = self.take(modifier)
        return default if value is None else int(value, 0)

    def numbers(self, modifier: str, default: int = 0) -> list[int]:
        """A list such as `op_sel:[1,0]`, filled up to four entries."""
        value = self.take(modifier)
        given = [int(item) for item in value.strip("[]").split(",")] if value else []
        return given + [default] * (4 - len(given))


Binder = Callable[[Instruction], Step]
_BINDERS: list[tuple[re.Pattern[str], str, Binder]] = []


def binds(pattern: str, kind: str) -> Callable[[Binder], Binder]:
    """Declares the function that binds the mnemonics matching `pattern`, and the class they are counted in."""

    def declare(binder: Binder) -> Binder:
        _BINDERS.append((re.compile(pattern), kind, binder))
        return binder

    return declare


_FOUND: dict[str, tuple[str, Binder]] = {}


def bind(text: str, chip: Chip) -> Instruction:
    instruction = Instruction(text, chip)
    name = instruction.name
    if name not in _FOUND:
        found = [(kind, binder) for pattern, kind, binder in _BINDERS if pattern.fullmatch(name)]
        if not found:
            raise Fault(f"the emulator does not know the instruction {name}")
        (_FOUND[name],) = found
    instruction.kind, binder = _FOUND[name]
    instruction.step = binder(instruction)
    if instruction.modifiers:
        raise Fault(f"the emulator does not know the modifier {', '.join(instruction.modifiers)} on {name}")
    instruction.touches = instruction.reads | instruction.writes
    return instruction
