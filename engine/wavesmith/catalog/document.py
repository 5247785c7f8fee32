"""YAML as a tree whose every node knows its line. No tag is honoured, so loading runs no code."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from wavesmith.errors import WavesmithError, suggest

MOST_BYTES = 4 << 20
MOST_NODES = 500_000
MOST_DEPTH = 32

# YAML 1.2's core schema, as editors read it: `no` is a word, `010` is ten, and `1e-6` is a number.
_WORDS = {
    spelling: value
    for word, value in (("true", True), ("false", False), ("null", None), ("~", None), ("", None))
    for spelling in (word, word.title(), word.upper())
}
_INTEGER = re.compile(r"[-+]?[0-9](_?[0-9]){0,30}")
_HEXADECIMAL = re.compile(r"0x[0-9a-fA-F]{1,30}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")


@dataclass(frozen=True, slots=True)
class Node:
    """A scalar, a list of nodes or a mapping from text to nodes."""

    value: Any
    where: str
    """`file:line`. A mapping's value has the line of its key."""
    size: int = 1
    depth: int = 1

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
        return repr(self.value) if len(repr(self.value)) < 60 else f"{repr(self.value)[:57]}..."

    def mapping(self, what: str, keys: Collection[str] | None = None) -> dict[str, "Node"]:
        """The entries, all of them among `keys` when that is given. An empty value has no entries."""
        if not isinstance(self.value, dict | None):
            raise self.error(f"{what} must be a mapping, not {self.shown()}.")
        entries: dict[str, Node] = self.value or {}
        for key, node in entries.items():
            if keys is not None and key not in keys:
                raise node.error(f"{what} has no key {key!r}.{suggest(key, keys) or choices(keys)}")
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


def choices(known: Collection[object]) -> str:
    return f" Choose from: {', '.join(map(str, known))}." if known else ""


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


def _broken(error: yaml.MarkedYAMLError, data: bytes, name: str) -> WavesmithError:
    assert error.problem_mark
    line, hint = error.problem_mark.line, ""
    # An unclosed bracket or quote is noticed lines later; the mistake is where it opened.
    if error.context_mark and re.search("flow|quoted|simple key", error.context or ""):
        line = error.context_mark.line
    text = b"".join(data.splitlines()[line : line + 1])
    if re.match(rb" *\t", text):
        hint = " Indent with spaces, not tabs."
    elif "\N{NO-BREAK SPACE}".encode() in text:
        hint = " The line has a no-break space; retype its spaces."
    elif text.startswith(b"```"):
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

    def node(self, event: Any, level: int, where: str | None = None) -> Node:
        where = where or _where(event, self.name)
        too_deep = WavesmithError(f"this is nested deeper than the limit of {MOST_DEPTH} levels.", where)
        if level > MOST_DEPTH:
            raise too_deep
        if isinstance(event, yaml.AliasEvent):
            if (target := self.anchors.get(event.anchor or "")) is None:
                near = suggest(event.anchor or "", self.anchors)
                raise WavesmithError(f"no anchor &{event.anchor} is complete before this alias.{near}", where)
            if level + target.depth > MOST_DEPTH:
                raise too_deep
            return Node(target.value, where, target.size, target.depth)
        if event.tag:
            raise WavesmithError(f"YAML tags are not allowed. Remove {event.tag!r}.", where)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value if event.style else _scalar(event.value), where)
        else:
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = [self.node(item, level + 1) for item in self.children()] if is_list else self.entries(level + 1)
            parts = value if isinstance(value, list) else list(value.values())
            node = Node(value, where, 1 + sum(p.size for p in parts), 1 + max((p.depth for p in parts), default=0))
            if node.size > MOST_NODES:
                raise node.error(f"this expands to more than the limit of {MOST_NODES:,} YAML nodes.")
        if event.anchor:
            self.anchors[event.anchor] = node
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
            if key.value in own:
                first = own[key.value].where.rpartition(":")[2]
                raise WavesmithError(f"duplicate key {key.value!r}; it is already set at line {first}.", where)
            own[key.value] = self.node(next(self.events), level, where)
        if merge := own.pop("<<", None):
            if merge.size > MOST_NODES:
                raise merge.error(f"this expands to more than the limit of {MOST_NODES:,} YAML nodes.")
            for source in merge.value if isinstance(merge.value, list) else [merge]:
                own = source.mapping("what '<<' merges") | own
        return own
