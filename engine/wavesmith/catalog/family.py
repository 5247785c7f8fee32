"""`family.yaml`: from its text to a plan, which holds every config's values on every arch as plain JSON."""

import dataclasses
import itertools
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wavesmith.catalog import modules
from wavesmith.catalog.document import Node, parse, read_bytes
from wavesmith.catalog.matrix import IDENTIFIER, Matrix, check_format
from wavesmith.catalog.model import Config, Family, locate, spec_class
from wavesmith.catalog.parameters import RESERVED, check, make_spec, parameters
from wavesmith.catalog.select import choose, merge
from wavesmith.errors import WavesmithError, suggest
from wavesmith.spec import SpecError
from wavesmith.targets import ARCHS

KEYS = ("format", "doc", "extends", "matrix", "defaults", "configs", "tune")
Scope = tuple[tuple[str, ...], tuple[int, ...]]
"""Archs and flavors."""


@dataclass(frozen=True)
class Entry:
    """One line of `configs`, before `each` is expanded."""

    template: str
    node: Node
    keys: dict[str, Node]
    each: dict[str, list[Node]]
    scope: Scope

    @property
    def cells(self) -> int:
        """A config on no arch still costs its expansion, so it counts as one cell."""
        return math.prod(len(values) or 1 for values in (*self.each.values(), *self.scope))


def family_names(root: Path) -> list[str]:
    found = (root / "catalog").glob("*/*/family.yaml")
    return sorted(name for path in found if "/." not in f"/{(name := '/'.join(path.parts[-3:-1]))}")


class FamilyFile:
    """A parsed family.yaml. Its cells can be counted before any is made, and before its kernel is imported."""

    def __init__(self, root: Path, name: str, matrix: Matrix) -> None:
        self.matrix = matrix
        self.read: dict[str, bytes] = {}
        file = f"catalog/{name}/family.yaml"
        if not all(IDENTIFIER.fullmatch(part) for part in name.split("/")):
            raise WavesmithError("the folders of a group and a family must be named by plain identifiers.", file)
        top = self._top(root / file, file)
        self.layers = [top]
        code = name
        if extends := top.get("extends"):
            code = extends.text("'extends'").removeprefix("//")
            if code not in (stock := family_names(modules.STOCK_ROOT)):
                near = suggest(extends.value, [f"//{known}" for known in stock])
                raise extends.error(f"there is no stock family {extends.value!r} to extend.{near}")
            path = modules.STOCK_ROOT / f"catalog/{code}/family.yaml"
            self.layers.insert(0, self._top(path, str(path)))
        elif not (root / f"catalog/{name}/kernel.py").is_file():
            hint = f" To add configs to the stock family, write 'extends: //{name}'."
            hint *= root != modules.STOCK_ROOT and name in family_names(modules.STOCK_ROOT)
            raise WavesmithError(f"//{name} has no kernel.py beside this file.{hint}", f"{file}:1")
        docs = [node.text("'doc'") for node in self._layered("doc")]
        self.family = Family(root, name, code, docs[-1] if docs else "")
        scope: Scope = (tuple(ARCHS), tuple(matrix.flavors))
        for layer in self.layers:
            scope = self._narrow(scope, layer.get("matrix"), strict=layer is top)
        if "configs" not in top or not top["configs"].mapping("'configs'"):
            where = top["configs"].where if "configs" in top else f"{file}:1"
            raise WavesmithError(f"//{name} needs 'configs', with at least one entry.", where)
        self.entries = [self._entry(template, node, scope) for template, node in top["configs"].value.items()]

    def _top(self, path: Path, file: str) -> dict[str, Node]:
        self.read[str(path)] = read_bytes(path, file)
        document = parse(self.read[str(path)], file)
        check_format(document)
        return document.mapping("a family", KEYS)

    def _layered(self, key: str) -> list[Node]:
        return [layer[key] for layer in self.layers if key in layer and layer[key].value is not None]

    def _narrow(self, scope: Scope, node: Node | None, strict: bool = True) -> Scope:
        """A stock family is not `strict`: it may name flavors that the project's own matrix lacks."""
        keys = node.mapping("'matrix'", ("arch", "llvm")) if node else {}
        narrowed: list[Any] = list(scope)
        for axis, key in enumerate(("arch", "llvm")):
            if key not in keys:
                continue
            wanted: set[Any] = set()
            for item in keys[key].items(repr(key)):
                name = item.plain()
                if not strict and axis and name not in self.matrix.flavors:
                    continue
                named = [self.matrix.flavor(name, item.where)] if axis else self.matrix.members(name, item.where)
                if strict and not any(one in scope[axis] for one in named):
                    has = ", ".join(map(str, scope[axis]))
                    raise item.error(f"{name} is outside the family's matrix, which can only be narrowed: {has}.")
                wanted.update(named)
            narrowed[axis] = tuple(one for one in scope[axis] if one in wanted)
        return narrowed[0], narrowed[1]

    def _entry(self, template: str, node: Node, scope: Scope) -> Entry:
        keys = node.mapping(f"config {template!r}")
        lists = keys["each"].mapping("'each'") if "each" in keys else {}
        each = {name: values.items(f"{name!r} under 'each'") for name, values in lists.items()}
        archs, flavors = self._narrow(scope, keys.get("matrix"))
        return Entry(template, node, keys, each, (tuple(arch for arch in self.matrix.archs if arch in archs), flavors))

    def plan(self) -> list[dict[str, Any]]:
        """One record a config."""
        self.spec_class = spec_class(self.family)
        try:
            with modules.located(self.family.root):
                parameters(self.spec_class)
        except (WavesmithError, NameError) as error:
            raise WavesmithError(str(error), f"catalog/{self.family.code}/kernel.py") from None
        for defaults in self._layered("defaults"):
            check(self.spec_class, _without(defaults, ("prefer",), "'defaults'"), self.family.label)
        self.defaults: dict[str, Node] = {}
        records: dict[str, dict[str, Any]] = {}
        for entry in self.entries:
            for name, own in _expand(entry):
                if name in records:
                    first = records[name]["where"]
                    hint = "Put every key of 'each' in the name" if first == entry.node.where else f"See {first}"
                    raise entry.node.error(f"two configs are named {name!r}. {hint}.")
                records[name] = self._record(Config(self.family, name, entry.node.where), entry, own)
        return list(records.values())

    def _record(self, config: Config, entry: Entry, own: list[Node]) -> dict[str, Any]:
        for layer in own:
            check(self.spec_class, layer, config.label)
        archs, flavors = entry.scope
        doc = entry.keys["doc"].text("'doc'") if "doc" in entry.keys else ""
        variants = {arch: self._variant(config, entry, own, arch) for arch in archs}
        return {"name": config.name, "where": config.where, "doc": doc, "flavors": flavors, "archs": variants}

    def _lay(self, layers: list[Node], arch: str, under: Node | None = None) -> Node:
        laid = under or Node({}, "")
        for layer in layers:
            if (chosen := choose(layer, arch, self.matrix)).value is not None:
                laid = merge(laid, chosen)
        return laid

    def _variant(self, config: Config, entry: Entry, own: list[Node], arch: str) -> dict[str, Any]:
        if arch not in self.defaults:
            self.defaults[arch] = self._lay(self._layered("defaults"), arch)
        prefer = Node({key: node for key, node in entry.keys.items() if key == "prefer"}, config.where)
        values = self._lay([*own, prefer], arch, self.defaults[arch])
        places = dict(_places(values))
        try:
            with modules.located(self.family.root):
                spec = make_spec(self.spec_class, values.plain())
                left_out = spec.unsupported(ARCHS[arch])
        except SpecError as error:
            raise locate(error, config, places) from None
        return {
            "left_out": left_out,
            "values": dataclasses.asdict(spec),
            "places": places,
            "prefer": values.plain().get("prefer"),
            "tune": self._tune(config, entry, arch),
        }

    def _tune(self, config: Config, entry: Entry, arch: str) -> dict[str, list[Any]]:
        layers = self._layered("tune") + ([entry.keys["tune"]] if "tune" in entry.keys else [])
        space = {}
        for name, values in self._lay(layers, arch).mapping("'tune'").items():
            for value in values.items(f"{name!r} under 'tune'"):
                check(self.spec_class, Node({name: value}, values.where), config.family.label)
            space[name] = [value.plain() for value in values.items(name)]
        return space


def _without(node: Node, keys: tuple[str, ...], what: str) -> Node:
    return Node({key: child for key, child in node.mapping(what).items() if key not in keys}, node.where)


def _places(node: Node, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, child in node.value.items():
        yield prefix + key, child.where
        if isinstance(child.value, dict):
            yield from _places(child, f"{prefix}{key}.")


def _expand(entry: Entry) -> Iterator[tuple[str, list[Node]]]:
    """Each config's name, and its layers of parameters."""
    own = _without(entry.node, RESERVED, entry.template)
    for name in entry.each.keys() & dict(_places(own)).keys():
        raise entry.node.error(f"config {entry.template!r} sets {name!r} both under 'each' and beside it.")
    for combination in itertools.product(*entry.each.values()):
        layers, words = [own], dict[str, str]()
        for name, node in zip(entry.each, combination, strict=True):
            for key in reversed(name.split(".", 8)):
                node = Node({key: node}, node.where)
            layers.append(node)
            words |= dict(_words(node))
        yield _name(entry, words), layers


def _words(node: Node, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, child in node.value.items():
        if isinstance(child.value, dict):
            yield from _words(child, f"{prefix}{key}.")
        elif isinstance(child.value, bool | None):
            yield prefix + key, str(child.value).lower()
        else:
            yield prefix + key, str(child.plain())


def _name(entry: Entry, words: dict[str, str]) -> str:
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
