"""YAML as a tree whose every node knows its line. No tag is honoured, so loading runs no code."""

import math
import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from wavesmith.errors import WavesmithError, suggest

MOST_BYTES = 4 << 20
MOST_NODES = 500_000
MOST_DEPTH = 32
MOST_TEXT = 32 << 20
"""Characters, once aliases or `each` have repeated them."""

# YAML 1.2's core schema, as editors read it: `no` is a word, `010` is ten, and `1e-6` is a number.
_WORDS = {
    spelling: value
    for word, value in (("true", True), ("false", False), ("null", None), ("~", None), ("", None))
    for spelling in (word, word.title(), word.upper())
}
_INTEGER = re.compile(r"[-+]?[0-9](_?[0-9]){0,30}")
_HEXADECIMAL = re.compile(r"0x[0-9a-fA-F]{1,30}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
# What looks like a space and is none to YAML. Text that is pasted from a web page or a document brings them.
_ODD = "\t\xa0\u1680\u2000-\u200b\u202f\u205f\u3000\ufeff"
_ODD_SPACE = re.compile(f"[{_ODD}]")
_AS_INDENTATION = re.compile(f"(?: |- )*+-?([{_ODD}])")
_AS_SEPARATOR = re.compile(f"[^#]*?[:,] *(?!\t)([{_ODD}])")


@dataclass(frozen=True, slots=True)
class Node:
    """A scalar, a list of nodes or a mapping from text to nodes."""

    value: Any
    where: str
    """`file:line`. A mapping's value has the line of its key."""
    size: int = 1
    depth: int = 1
    selects: bool = True
    """False when it is known to hold no `select`."""

    @staticmethod
    def of(data: Any, where: str) -> "Node":
        """Plain data, as if all of it were written at `where`."""
        if isinstance(data, dict):
            return Node({key: Node.of(item, where) for key, item in data.items()}, where)
        return Node([Node.of(item, where) for item in data] if isinstance(data, list) else data, where)

    def error(self, cause: str) -> WavesmithError:
        return WavesmithError(cause, self.where)

    def shown(self) -> str:
        """The value, as a message names it."""
        if isinstance(self.value, dict | list):
            return "a mapping" if isinstance(self.value, dict) else "a list"
        if self.value is None or isinstance(self.value, bool):
            return "nothing" if self.value is None else str(self.value).lower()
        if isinstance(self.value, int) and self.value.bit_length() > 190:  # Python refuses to write a very long one.
            return f"an integer of {self.value.bit_length():,} bits"
        if isinstance(self.value, float) and math.isinf(self.value):
            return "a number too large to hold"
        shown = repr(self.value) if len(repr(self.value)) < 60 else f"{repr(self.value)[:57]}..."
        odd = isinstance(self.value, str) and _ODD_SPACE.search(self.value)
        return f"{shown}, which holds {_named(odd[0])}" if odd else shown

    def mapping(self, what: str, keys: Collection[str] | None = None) -> dict[str, "Node"]:
        """The entries, all of them among `keys` when that is given. An empty value has no entries."""
        if not isinstance(self.value, dict | None):
            raise self.error(f"{what} must be a mapping, not {self.shown()}.")
        entries: dict[str, Node] = self.value or {}
        for key, node in entries.items():
            if keys is not None and key not in keys:
                raise node.error(f"{what} has no key {key!r}.{suggest(key, keys)}")
        return entries

    def items(self, what: str) -> list["Node"]:
        """The items of a list that is not empty. A lone scalar counts as a list of one."""
        if isinstance(self.value, dict) or self.value in (None, []):
            raise self.error(f"{what} must be a list of at least one item.")
        return self.value if isinstance(self.value, list) else [self]

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{what} must be text, not {self.shown()}.")
        return self.value

    def plain(self) -> Any:
        """The same data without lines."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [node.plain() for node in self.value] if isinstance(self.value, list) else self.value


def _named(space: str) -> str:
    name = unicodedata.name(space, "tab").lower()
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}" + f" (U+{ord(space):04X})" * (space != "\t")


def read_bytes(path: Path, name: str) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise WavesmithError(f"cannot be read: {error.strerror}.", name) from None
    if len(data) > MOST_BYTES:
        raise WavesmithError(f"is larger than the limit of {MOST_BYTES:,} bytes.", name)
    return data


def parse(data: bytes, name: str) -> Node:
    """The one document in `data`. Messages call the file `name`."""
    events = yaml.parse(data, Loader=yaml.CSafeLoader)
    document: Node | None = None
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                if document is not None:
                    raise WavesmithError("a second YAML document starts here. Remove the '---'.", _where(event, name))
                document = _Composer(events, name).node(next(events), 1)
    except yaml.MarkedYAMLError as error:
        raise _broken(error, data, name) from None
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise WavesmithError(f"this is not UTF-8 text: {error.reason}.", f"{name}:{line}") from None
    return document or Node(None, f"{name}:1")


def _where(event: Any, name: str) -> str:
    return f"{name}:{event.start_mark.line + 1}"


def _misplaced_space(error: yaml.MarkedYAMLError, data: bytes, name: str) -> WavesmithError | None:
    """YAML takes such a space for text, and often stumbles only at the next line that has something on it."""
    assert error.problem_mark
    lines = [line.decode("utf-8-sig", "replace") for line in data.splitlines()[: error.problem_mark.line + 1]]
    filled = [number for number, text in enumerate(lines) if text.strip(" ")[:1] not in ("", "#")]
    opened = [error.context_mark.line] if error.context_mark and "simple key" in (error.context or "") else []
    for number in sorted({*filled[-2:], *opened}):
        if found := _AS_INDENTATION.match(lines[number]):
            cause = f"this line is indented with {_named(found[1])}. Indent with spaces."
        elif found := _AS_SEPARATOR.match(lines[number]):
            cause = f"this line has {_named(found[1])} where YAML needs a plain space. Retype it."
        # Inside the text of an earlier line, it may be meant.
        if found and (number == error.problem_mark.line or ": " not in lines[number][: found.start(1) - 1]):
            return WavesmithError(f"broken YAML: {cause}", f"{name}:{number + 1}")
    return None


def _broken(error: yaml.MarkedYAMLError, data: bytes, name: str) -> WavesmithError:
    assert error.problem_mark
    line, hint = error.problem_mark.line, ""
    if odd := _misplaced_space(error, data, name):
        return odd
    # An unclosed bracket or quote is noticed lines later; the mistake is where it opened.
    if error.context_mark and re.search("flow|quoted|simple key", error.context or ""):
        line = error.context_mark.line
    text = b"".join(data.splitlines()[line : line + 1])
    if text.startswith(b"```"):
        hint = " Remove the Markdown fence."
    elif re.match(rb"\s*\{[\w.]+\}", text):
        hint = " Quote a name that starts with '{'."
    return WavesmithError(
        f"broken YAML: {error.problem} {error.context or ''}".strip() + f".{hint}", f"{name}:{line + 1}"
    )


def _scalar(text: str) -> object:
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _HEXADECIMAL.fullmatch(text):
        return int(text, 16)
    return float(text) if _FLOAT.fullmatch(text) else text


class _Composer:
    """Aliases share their nodes but count at full size, so a bomb is refused before anything walks it."""

    def __init__(self, events: Iterator[Any], name: str) -> None:
        self.events = events
        self.name = name
        self.anchors: dict[str, Node] = {}
        self.lengths: dict[str, int] = {}
        """The characters under each anchor."""
        self.count = self.length = 0

    def _grow(self, nodes: int, length: int, depth: int, where: str) -> None:
        if depth > MOST_DEPTH:
            raise WavesmithError(f"this is nested deeper than the limit of {MOST_DEPTH} levels.", where)
        self.count, self.length = self.count + nodes, self.length + length
        if self.length > MOST_TEXT:
            raise WavesmithError(f"the file expands to more than the limit of {MOST_TEXT:,} characters here.", where)
        if self.count > MOST_NODES:
            raise WavesmithError(f"the file expands to more than the limit of {MOST_NODES:,} YAML nodes here.", where)

    def node(self, event: Any, level: int, where: str | None = None) -> Node:
        where = where or _where(event, self.name)
        if isinstance(event, yaml.AliasEvent):
            if (target := self.anchors.get(event.anchor or "")) is None:
                near = suggest((event.anchor or "")[:100], self.anchors)
                raise WavesmithError(f"no anchor &{event.anchor} is complete before this alias.{near}", where)
            self._grow(target.size, self.lengths[event.anchor or ""], level + target.depth, where)
            return Node(target.value, where, target.size, target.depth, target.selects)
        before = self.length
        self._grow(1, len(getattr(event, "value", "")), level, where)
        if event.tag:
            raise WavesmithError(f"YAML tags are not allowed. Remove {event.tag!r}.", where)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value if event.style else _scalar(event.value), where, selects=False)
        else:
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = [self.node(item, level + 1) for item in self.children()] if is_list else self.entries(level + 1)
            parts = value if isinstance(value, list) else list(value.values())
            size, depth = 1 + sum(p.size for p in parts), 1 + max((p.depth for p in parts), default=0)
            selects = (isinstance(value, dict) and "select" in value) or any(p.selects for p in parts)
            node = Node(value, where, size, depth, selects)
        if event.anchor:
            self.anchors[event.anchor], self.lengths[event.anchor] = node, self.length - before
        return node

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def entries(self, level: int) -> dict[str, Node]:
        own: dict[str, Node] = {}
        for key in self.children():
            where = _where(key, self.name)
            if not isinstance(key, yaml.ScalarEvent) or key.tag:
                raise WavesmithError("a key must be plain text. Quote a name that starts with '{'.", where)
            self.length += len(key.value)
            if odd := _ODD_SPACE.search(key.value):
                raise WavesmithError(f"the key {key.value[:60]!r} holds {_named(odd[0])}. Use plain spaces.", where)
            if key.value in own:
                first = own[key.value].where.rpartition(":")[2]
                raise WavesmithError(f"duplicate key {key.value!r}; it is already set at line {first}.", where)
            own[key.value] = self.node(next(self.events), level, where)
        if merge := own.pop("<<", None):
            sources = merge.value if isinstance(merge.value, list) else [merge]
            layers = [*(source.mapping("what '<<' merges") for source in reversed(sources)), own]
            return {key: node for layer in layers for key, node in layer.items()}
        return own
