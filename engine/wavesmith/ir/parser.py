"""Reads the text form. The whole text is parsed before any of it is verified."""

import re
from collections.abc import Callable
from operator import itemgetter
from typing import TypeVar

from wavesmith.errors import WavesmithError
from wavesmith.ir.printer import FORMAT
from wavesmith.ir.program import Block, Kernel, Module, Op, Value
from wavesmith.ir.table import lookup
from wavesmith.ir.template import Attribute
from wavesmith.ir.types import Type, parse_type
from wavesmith.ir.verifier import MAX_DEPTH, verify

MAX_BYTES = 16 << 20
MAX_LINE_BYTES = 64 << 10
MAX_ITEMS = 1024
"""In one list: of parameters, operands, results or integers."""
MAX_ATTRIBUTES = 32

_TOKEN = re.compile(r'[%@]?[A-Za-z0-9_.-]+|"[^"]*"|;.*|[^ \t\r]', re.ASCII)
_INTEGER = re.compile(r"-?[0-9]{1,19}")
_WORD = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]*")
_TEXT = re.compile(r'"(?:[^"\\]|\\[0-9A-Fa-f]{2})*"')
_VALUE, _SYMBOL = re.compile(r"%.+"), re.compile(r"@.+")
T = TypeVar("T")


def _longer(text: str, limit: int) -> bool:
    return len(text) > limit or len(text.encode(errors="replace")) > limit


def parse_module(text: str, path: str = "<ir>") -> Module:
    """The verified module that `text` spells. Errors name `path` and a line."""
    if _longer(text, MAX_BYTES):
        raise WavesmithError(f"IR text is limited to {MAX_BYTES:,} bytes.", f"{path}:1")
    parser = _Parser(text, path)
    try:
        module = parser.module()
    except WavesmithError as error:
        raise WavesmithError(error.cause, parser.line) from None
    verify(module)
    return module


class _Parser:
    def __init__(self, text: str, path: str) -> None:
        self.lines = filter(itemgetter(1), enumerate(text.split("\n"), 1))
        self.path, self.line = path, f"{path}:1"
        self.tokens: list[str] = []
        """What is left of the current line, last token first."""
        self.visible: dict[str, Value] = {}
        self.defined: set[str] = set()

    def next_line(self) -> bool:
        """Moves to the next line that is not blank or a comment. At the end, errors stay on the last such line."""
        if self.tokens:
            raise WavesmithError(f"expected the end of the line, not '{self.tokens[-1]}'.")
        for number, line in self.lines:
            if _longer(line, MAX_LINE_BYTES):
                self.line = f"{self.path}:{number}"
                raise WavesmithError(f"a line is limited to {MAX_LINE_BYTES:,} bytes.")
            if tokens := [token for token in reversed(_TOKEN.findall(line)) if token[0] != ";"]:
                self.tokens, self.line = tokens, f"{self.path}:{number}"
                return True
        return False

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def accept(self, token: str) -> bool:
        return self.peek() == token and bool(self.tokens.pop())

    def unexpected(self, wanted: str) -> WavesmithError:
        return WavesmithError(
            f"expected {wanted}, not {repr(self.peek()[:40]) if self.tokens else 'the end of the line'}."
        )

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.unexpected(f"'{token}'")

    def take(self, pattern: re.Pattern[str], wanted: str) -> str:
        if not pattern.fullmatch(self.peek()):
            raise self.unexpected(wanted)
        return self.tokens.pop()

    def several(self, item: Callable[[], T], closer: str = "") -> list[T]:
        """One or more items with commas between; or, when they end in `closer`, any number."""
        if closer and self.accept(closer):
            return []
        items = [item()]
        while self.accept(","):
            if len(items) == MAX_ITEMS:
                raise WavesmithError(f"a list is limited to {MAX_ITEMS} items.")
            items.append(item())
        if closer:
            self.expect(closer)
        return items

    def integer(self) -> int:
        value = int(self.take(_INTEGER, "an integer"))
        if not -(2**63) <= value < 2**63:
            raise WavesmithError(f"{value} does not fit in 64 bits.")
        return value

    def type(self) -> Type:
        return parse_type(self.take(_WORD, "a type"))

    def name(self) -> str:
        return self.take(_VALUE, "a value such as %1")

    def new_name(self) -> str:
        name = self.name()
        if name in self.defined:
            raise WavesmithError(f"{name} is defined twice.")
        self.defined.add(name)
        return name

    def argument(self) -> tuple[str, Value]:
        name = self.new_name()
        self.expect(":")
        return name, Value(self.type())

    def operand(self) -> Value:
        name = self.name()
        if name not in self.visible:
            raise WavesmithError(f"{name} is used before its definition, or outside the region that made it.")
        return self.visible[name]

    def text(self) -> str:
        quoted = self.take(_TEXT, "text in which each \\ has two hexadecimal digits after it")
        try:
            return re.sub(rb"\\(..)", lambda match: bytes([int(match[1], 16)]), quoted[1:-1].encode()).decode()
        except UnicodeError:
            raise WavesmithError("this text is not UTF-8.") from None

    def attributes(self) -> dict[str, Attribute]:
        attributes: dict[str, Attribute] = {}
        while _WORD.fullmatch(self.peek()):
            name = self.tokens.pop()
            if name in attributes:
                raise WavesmithError(f"attribute '{name}' is given twice.")
            if len(attributes) == MAX_ATTRIBUTES:
                raise WavesmithError(f"a line is limited to {MAX_ATTRIBUTES} attributes.")
            self.expect("=")
            if self.accept("["):
                attributes[name] = tuple(self.several(self.integer, "]"))
            elif self.peek().startswith('"'):
                attributes[name] = self.text()
            else:
                attributes[name] = self.tokens.pop() if _WORD.fullmatch(self.peek()) else self.integer()
        return attributes

    def module(self) -> Module:
        self.next_line()
        self.expect("wavesmith-ir")
        if (version := self.integer()) != FORMAT:
            raise WavesmithError(f"this is IR format {version}, and this Wavesmith reads format {FORMAT}.")
        self.next_line()
        self.expect("arch")
        module = Module(self.take(_WORD, "an arch"), [], self.line)
        while self.next_line():
            module.kernels.append(self.kernel())
        return module

    def kernel(self) -> Kernel:
        self.defined.clear()
        self.expect("kernel")
        name, line = self.take(_SYMBOL, "a name such as @gemm")[1:], self.line
        self.expect("(")
        parameters = dict(self.several(self.argument, ")"))
        attributes = self.attributes()
        self.expect("{")
        body = self.block(parameters, 0)
        return Kernel(name, [parameter[1:] for parameter in parameters], body, attributes, line)  # type: ignore[arg-type]

    def block(self, arguments: dict[str, Value], depth: int) -> Block:
        """The lines after a `{`, up to and with its `}`."""
        if depth > MAX_DEPTH:
            raise WavesmithError(f"regions are nested more than {MAX_DEPTH} deep.")
        outside = len(self.visible)
        self.visible.update(arguments)
        block = Block(list(arguments.values()))
        while self.next_line():
            if self.accept("}"):
                while len(self.visible) > outside:
                    self.visible.popitem()
                return block
            block.ops.append(self.op(depth))
        raise WavesmithError("the text ends before a '}'.")

    def op(self, depth: int) -> Op:
        names = self.several(self.new_name) if self.peek().startswith("%") else []
        if names:
            self.expect("=")
        definition = lookup(self.take(_WORD, "an op"))
        operands = self.several(self.operand) if self.peek().startswith("%") else []
        op = Op(definition, operands, self.attributes(), line=self.line)
        op.results = [Value(type, op) for type in (self.several(self.type) if self.accept(":") else [])]
        if len(op.results) != len(names):
            raise WavesmithError(f"this line names {len(names)} results and gives {len(op.results)} types.")
        if self.peek() in ("(", "{"):
            arguments = dict(self.several(self.argument, ")")) if self.accept("(") else {}
            self.expect("{")
            op.regions = [self.block(arguments, depth + 1)]
            if self.accept("else"):
                self.expect("{")
                op.regions = [*op.regions, self.block({}, depth + 1)]
        self.visible.update(zip(names, op.results, strict=True))
        return op
