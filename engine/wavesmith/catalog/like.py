"""`like`: a config that starts from another of its file, or of the stock family that the file extends."""

import dataclasses
from collections.abc import Sequence

from wavesmith.catalog.document import Node
from wavesmith.catalog.entries import Entry
from wavesmith.errors import suggest

KEY = "like"
MOST_LINKS = 16
Named = dict[str, tuple[Entry, list[Node]]]
"""By a config's name, its entry and its values of `each`."""


def by_name(entries: Sequence[Entry]) -> Named:
    return {name: (entry, layers) for entry in entries for name, layers in entry.configs()}


class Origins:
    """The configs that `like` may name in one file. The file's own come before those of `stock`."""

    def __init__(self, label: str, entries: Sequence[Entry], stock: "Origins | None" = None) -> None:
        self.label, self.named, self.stock = label, by_name(entries), stock

    def inherit(self, entry: Entry, waiting: tuple[Entry, ...] = ()) -> Entry:
        """The entry with what it takes from its origin. `waiting` are those that start from it in turn."""
        if KEY not in entry.keys or (like := entry.keys[KEY]).value is None:
            return entry
        chain = (*waiting, entry)
        home, (origin, layers) = self._find(like, entry)
        if any(origin is each for each in chain):
            circle = " -> ".join(each.template for each in (*chain, origin))
            raise like.error(f"'like' goes round in a circle: {circle}.")
        if len(chain) > MOST_LINKS:
            raise chain[0].keys[KEY].error(f"this chain of 'like' is longer than the limit of {MOST_LINKS} configs.")
        origin = home.inherit(origin, chain)
        given = entry.keys["matrix"].mapping("'matrix'") if "matrix" in entry.keys else {}
        scope = (entry if "arch" in given else origin).scope[0], (entry if "llvm" in given else origin).scope[1]
        keys = {key: origin.keys[key] for key in ("variants", "tune") if key in origin.keys} | entry.keys
        return dataclasses.replace(entry, keys=keys, scope=scope, under=(*origin.under, origin.node, *layers))

    def _find(self, like: Node, asking: Entry) -> tuple["Origins", tuple[Entry, list[Node]]]:
        label, _, name = like.text("'like'").rpartition(":")
        homes = [self, *filter(None, [self.stock])]
        # A project's family may have the very label of the stock one, which a full label then means.
        if not (homes := [home for home in homes if home.label == label][-1:] if label else homes):
            hint = f" To start from {label[:100]}, write 'extends: {label[:100]}' at the top." * (not self.stock)
            raise like.error(f"'like' names a config of this family, or of the stock one that it extends.{hint}")
        found = [(home, home.named[name]) for home in homes if name in home.named]
        if found:
            return next((each for each in found if each[1][0] is not asking), found[0])
        known = [each for home in homes for each, (entry, _) in home.named.items() if entry is not asking]
        if (config := name.partition(".")[0]) in known:
            raise like.error(f"'like' takes a config, and {like.shown()} is a variant. Write 'like: {config}'.")
        raise like.error(f"{homes[-1].label} has no config {like.shown()} to start from.{suggest(name, known)}")
