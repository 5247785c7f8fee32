"""The lines of `configs`, and the configs that `each` makes of one."""

import itertools
import math
import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from wavesmith.catalog import variants
from wavesmith.catalog.document import Node
from wavesmith.catalog.matrix import IDENTIFIER
from wavesmith.errors import suggest

Scope = tuple[tuple[str, ...], tuple[int, ...]]
"""Archs and LLVM versions."""


@dataclass(frozen=True)
class Choice:
    """One value under `each`."""

    layer: Node
    words: dict[str, str]
    """What it puts into a name, by dotted parameter."""


@dataclass(frozen=True)
class Entry:
    """One line of `configs`, before `each` is expanded, or one variant of tuned.yaml."""

    template: str
    node: Node
    keys: dict[str, Node]
    each: dict[str, list[Node]]
    scope: Scope
    under: tuple[Node, ...] = ()
    """What `like` starts it from: the lines of other configs and their values of `each`, lowest first."""

    @property
    def cells(self) -> int:
        """A config on no arch still costs its expansion, so it counts as one cell."""
        forms = 1 + (variants.most(self.keys[variants.KEY]) if variants.KEY in self.keys else 0)
        return forms * math.prod(len(values) or 1 for values in (*self.each.values(), *self.scope))

    def configs(self) -> Iterator[tuple[str, list[Node]]]:
        """The name of each, and its values of `each`."""
        for choices in itertools.product(*(_choices(name, values) for name, values in self.each.items())):
            words = ChainMap(*(choice.words for choice in reversed(choices)))
            yield _name(self, words), [choice.layer for choice in choices]


def _choices(name: str, values: list[Node]) -> Iterator[Choice]:
    for node in values:
        for key in reversed(name.split(".", 8)):
            node = Node({key: node}, node.where)
        # A name that takes a longer word is refused anyway.
        yield Choice(node, {key: word[:200] for key, word in _words(node)})


def _words(node: Node, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, child in node.value.items():
        if isinstance(child.value, dict):
            yield from _words(child, f"{prefix}{key}.")
        elif isinstance(child.value, bool | None):
            yield prefix + key, str(child.value).lower()
        else:
            yield prefix + key, str(child.plain())


def _name(entry: Entry, words: Mapping[str, str]) -> str:
    def word(match: re.Match[str]) -> str:
        if match[1] not in words:
            near = suggest(match[1], words)
            raise entry.node.error(f"the name {entry.template!r} uses {match[1]!r}, which 'each' does not give.{near}")
        return words[match[1]]

    name = re.sub(r"\{([^{}]*)\}", word, entry.template)
    if not IDENTIFIER.fullmatch(name):
        rule = "at most 100 ASCII letters, digits and underscores, with no digit first"
        raise entry.node.error(f"the config name {name[:120]!r} is not a plain identifier: {rule}.")
    return name
