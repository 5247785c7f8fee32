"""What a Python function may do next, from any of its instructions.

Bytecode is read, and not source, because a running frame says which instruction it is at: so it shows by which way a
`with` is being left.
"""

import dis
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from types import CodeType
from typing import Literal

_JUMPS = ("JUMP_FORWARD", "JUMP_BACKWARD", "JUMP_BACKWARD_NO_INTERRUPT")
_ENDS = ("RETURN_VALUE", "RETURN_CONST", "RAISE_VARARGS", "RERAISE")
_CONSTANTS = ("LOAD_CONST", "LOAD_SMALL_INT", "RETURN_CONST")
# No statement starts with a call, so one that is reached through these alone leaves an enclosing `with`.
_IDLE = (*_JUMPS, *_CONSTANTS, "PRECALL", "CALL", "SWAP", "NOP", "NOT_TAKEN", "EXTENDED_ARG")
_POPS = ("POP_TOP", "POP_EXCEPT", "POP_ITER")
_SCOPES = ("FAST", "DEREF", "GLOBAL", "NAME", "CLOSURE")

ANY_KEY = object()


@dataclass(frozen=True)
class Access:
    """A read or a write of a name, or of an attribute; or, with a `key`, of an element of what that holds."""

    writes: bool
    kind: Literal["name", "attribute"]
    name: str
    of: str | None = None
    """The name whose attribute it is, if it is written `name.attribute`."""
    key: tuple[object, ...] = ()
    """The constant subscript, or ANY_KEY. It is None on the load of a container whose subscript is still to come."""


class Flow:
    """Places are indices into `steps`."""

    def __init__(self, code: CodeType) -> None:
        self.code = code
        self.steps: list[dis.Instruction] = [half for step in dis.get_instructions(code) for half in _halves(step)]
        self._places: dict[int, int] = {step.offset: place for place, step in reversed(list(enumerate(self.steps)))}
        self.accesses: dict[int, Access] = {}
        self._past_with: dict[object, list[int]] = defaultdict(list)
        self._live: dict[tuple[int, str], bool] = {}
        for place, step in enumerate(self.steps):
            self._note(place, step)
        self.globals = [step.argval for step in self.steps if step.opname == "STORE_GLOBAL"]

    def _note(self, place: int, step: dis.Instruction) -> None:
        words = step.opname.split("_")
        if step.opname == "WITH_EXCEPT_START":
            # The way on from a swallowed exception is there even if the body always returns.
            jump = next(each for each in self.steps[place:] if each.opname.startswith("POP_JUMP"))
            self._past_with[step.positions].append(self._places[jump.argval])
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD", "STORE_ATTR"):
            base = self.accesses.get(self._operand(place, 0))
            of = base.name if base and base.kind == "name" and not base.key else None
            self.accesses[place] = Access(words[0] == "STORE", "attribute", step.argval, of)
        elif step.opname in ("BINARY_SUBSCR", "STORE_SUBSCR") or (step.opname, step.argrepr) == ("BINARY_OP", "[]"):
            self._note_element(place, words[0] == "STORE")
        elif words[0] in ("LOAD", "STORE", "DELETE") and words[1] in _SCOPES and words[-1] != "CLEAR":
            self.accesses[place] = Access(words[0] != "LOAD", "name", step.argval)

    def _note_element(self, place: int, writes: bool) -> None:
        whole = self.accesses.get(at := self._operand(place, 1))
        if whole and whole.key in ((), (None,)):
            key = self.steps[self._operand(place, 0)]
            self.accesses[at] = replace(whole, key=(None,))
            self.accesses[place] = replace(
                whole, writes=writes, key=(key.argval if key.opname in _CONSTANTS else ANY_KEY,)
            )

    def _operand(self, place: int, depth: int) -> int:
        """The step that pushed what lies so deep in the stack here, or -1 if that depends on a jump."""
        for at in range(place - 1, -1, -1):
            step = self.steps[at]
            if step.opcode in dis.hasjrel:
                break
            if step.opname == "SWAP":
                depth = {0: step.argval - 1, step.argval - 1: 0}.get(depth, depth)
            elif step.opname == "COPY":
                depth = (depth or step.argval) - 1
            elif depth:
                depth -= dis.stack_effect(step.opcode, step.arg)
            elif step.opname != "EXTENDED_ARG":
                return at
        return -1

    def _within(self, place: int) -> list[int]:
        """The steps that work out the operands of this one, last first."""
        span, found = _span(self.steps[place]), []
        while (place := place - 1) >= 0 and span[0] <= (inner := _span(self.steps[place]))[0] and inner[1] <= span[1]:
            found.append(place)
        return found

    def place(self, offset: int) -> int:
        while offset not in self._places:
            offset -= 2
        return self._places[offset]

    def line(self, place: int) -> int:
        return _span(self.steps[place])[0][0] or self.code.co_firstlineno

    def iterates(self, place: int) -> bool:
        return self.steps[place].opname == "FOR_ITER"

    def following(self, place: int) -> list[int]:
        """For a `for`, its body and then what follows it."""
        step = self.steps[place]
        onward = [] if step.opname in _JUMPS + _ENDS else [place + 1]
        return [*onward, self._places[step.argval]] if step.opcode in dis.hasjrel else onward

    def header(self, place: int) -> list[int]:
        """The steps of what the `for` at this place iterates over, in order."""
        last = next(at for at in range(place - 1, -1, -1) if self.steps[at].opname not in ("GET_ITER", "EXTENDED_ARG"))
        return [*reversed(self._within(last)), last]

    def reached(self, starts: Iterable[int], stops: Callable[[int], bool], *, eager: bool = False) -> Iterator[int]:
        """The places that may run from `starts` on, up to and with the first that `stops`.

        If `eager`, each `for` is taken to run at least once.
        """
        waiting, seen = list(starts), set()
        while waiting:
            if (place := waiting.pop()) not in seen:
                seen.add(place)
                yield place
                if eager and self.steps[place].opname == "GET_ITER" and self.iterates(place + 1):
                    waiting.append(place + 2)
                elif not stops(place):
                    waiting += self.following(place)

    def may_read(self, place: int, name: str) -> bool:
        """Whether a local name is live here."""
        if (place, name) not in self._live:
            firsts = {at: each for at, each in self.accesses.items() if each.name == name}
            kills = {at for at, each in firsts.items() if each.writes and each.kind == "name" and not each.key}
            reached = self.reached([place], kills.__contains__)
            self._live[place, name] = any(at in firsts and at not in kills for at in reached)
        return self._live[place, name]

    def skips(self, place: int) -> int | None:
        """If this step leaves a `with` by a `return`, `continue` or `break` that passes over code: the line of that."""
        step = self.steps[place]
        usual = [self._next_work(each) for each in self._past_with.get(step.positions, ())]
        if not usual or step.opname not in ("CALL", "PRECALL"):
            return None
        taken = self._next_work(place)
        if taken in usual or (taken[0] == "return" and ("return", None) in usual):
            return None
        while self.steps[place].positions == step.positions:
            place -= 1
        return self.line(place)

    def _next_work(self, place: int) -> tuple[str, object]:
        """The compiler copies short blocks, so work is known by its source and not by its place."""
        constant = None
        for _ in self.steps:
            step = self.steps[place]
            constant = step.argval if step.opname in _CONSTANTS else constant
            if step.opname.startswith("RETURN"):
                return "return", constant
            if step.opname not in _IDLE + _POPS:
                break
            place = self.following(place)[0]
        return "work", step.positions


def _halves(step: dis.Instruction) -> list[dis.Instruction]:
    """From 3.13, Python fuses two accesses to locals into one instruction."""
    names = re.findall(r"(?:LOAD|STORE)_FAST", step.opname)
    if len(names) < 2:
        return [step]
    pairs = zip(names, step.argval, strict=True)
    return [step._replace(opname=name, opcode=dis.opmap[name], argval=local) for name, local in pairs]


def _span(step: dis.Instruction) -> tuple[tuple[int, int], tuple[int, int]]:
    line, last_line, column, last_column = step.positions or (0, 0, 0, 0)
    return (line or 0, column or 0), (last_line or 0, last_column or 0)


@lru_cache(maxsize=4096)
def flow_of(code: CodeType) -> Flow:
    return Flow(code)
