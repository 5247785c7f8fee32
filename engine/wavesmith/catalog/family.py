"""`family.yaml`: from its text to a plan, which holds every config's values on every arch as plain JSON."""

import dataclasses
import itertools
import math
import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from wavesmith.catalog import modules, tuned, variants
from wavesmith.catalog.document import MOST_TEXT, Node, parse, read_bytes
from wavesmith.catalog.matrix import IDENTIFIER, Matrix, check_format
from wavesmith.catalog.model import Config, Family, locate, spec_class
from wavesmith.catalog.parameters import RESERVED, check, make_spec, parameters
from wavesmith.catalog.select import choose, merge
from wavesmith.errors import WavesmithError, suggest
from wavesmith.spec import SpecError
from wavesmith.targets import ARCHS

T = TypeVar("T")
KEYS = ("format", "doc", "extends", "matrix", "defaults", "configs", "tune")
Scope = tuple[tuple[str, ...], tuple[int, ...]]
"""Archs and flavors."""
_LONGEST_TEMPLATE = 1024


@dataclass(frozen=True)
class Entry:
    """One line of `configs`, before `each` is expanded, or one variant of tuned.yaml."""

    template: str
    node: Node
    keys: dict[str, Node]
    each: dict[str, list[Node]]
    scope: Scope

    @property
    def cells(self) -> int:
        """A config on no arch still costs its expansion, so it counts as one cell."""
        forms = 1 + (variants.most(self.keys[variants.KEY]) if variants.KEY in self.keys else 0)
        return forms * math.prod(len(values) or 1 for values in (*self.each.values(), *self.scope))


@dataclass(frozen=True)
class _Choice:
    """One value under `each`."""

    layer: Node
    words: dict[str, str]
    """What it puts into a name, by dotted parameter."""


def family_names(root: Path) -> list[str]:
    found = (root / "catalog").glob("*/*/family.yaml")
    return sorted(name for path in found if "/." not in f"/{(name := '/'.join(path.parts[-3:-1]))}")


class FamilyFile:
    """A parsed family.yaml. Its cells can be counted before any is made, and before its kernel is imported."""

    def __init__(self, root: Path, name: str, matrix: Matrix) -> None:
        self.matrix = matrix
        self.read: dict[str, bytes] = {}
        self.shared: list[Any] = []
        """Docs and `tune` lists. Any number of configs may have one, so the plan holds it once and they its place."""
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
        self.tuned = tuned.Tuned(root, name)
        self.read |= {} if self.tuned.data is None else {str(self.tuned.path): self.tuned.data}
        self.saved = [self._entry(variant, node, scope) for variant, node in self.tuned.variants.items()]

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
        if len(template) > _LONGEST_TEMPLATE:
            raise node.error(f"this config's name is longer than the limit of {_LONGEST_TEMPLATE:,} characters.")
        keys = node.mapping(f"config {template!r}")
        lists = keys["each"].mapping("'each'") if "each" in keys else {}
        each = {name: values.items(f"{name!r} under 'each'") for name, values in lists.items()}
        archs, flavors = self._narrow(scope, keys.get("matrix"))
        return Entry(template, node, keys, each, (tuple(arch for arch in self.matrix.archs if arch in archs), flavors))

    def plan(self) -> list[dict[str, Any]]:
        """One record a config, and one a variant."""
        self.spec_class = spec_class(self.family)
        try:
            with modules.located(self.family.root):
                parameters(self.spec_class)
        except (WavesmithError, NameError) as error:
            raise WavesmithError(str(error), f"catalog/{self.family.code}/kernel.py") from None
        for defaults in self._layered("defaults"):
            check(self.spec_class, _without(defaults, ("prefer",), "'defaults'"), self.family.label)
        self._chosen: dict[tuple[int, str], tuple[Node, Node]] = {}
        self._lists: dict[tuple[str, int], tuple[Node, int]] = {}
        self._text = 0
        self._saved: dict[str, list[tuple[Entry, Node]]] = {}
        for saved in self.saved:
            owner, _, name = saved.template.partition(".")
            values = _without(saved.node, ("matrix",), saved.template)
            variants.check_variant(self.spec_class, name, values, f"{self.family.label}:{owner}")
            self._saved.setdefault(owner, []).append((saved, values))
        records: dict[str, dict[str, Any]] = {}
        for entry in self.entries:
            for record in self._records(entry):
                if (first := records.setdefault(record["name"], record)) is not record:
                    same = first["where"] == record["where"]
                    hint = "Put every key of 'each' in the name" if same else f"See {first['where']}"
                    raise WavesmithError(f"two configs are named {record['name']!r}. {hint}.", record["where"])
        self._add_measurements(records)
        return list(records.values())

    def _add_measurements(self, records: dict[str, dict[str, Any]]) -> None:
        label = self.family.label
        for saved in self.saved:
            if saved.template not in records:
                owner, archs = saved.template.partition(".")[0], ", ".join(saved.scope[0])
                raise saved.node.error(f"{label} has no config {owner!r} on {archs} to vary. {tuned.AGAIN}")
        for arch, winners in self.tuned.calls.items():
            for name, calls in winners.items():
                if name not in records or arch not in records[name]["archs"]:
                    raise calls.error(f"{label} has no config or variant {name!r} on {arch}. {tuned.AGAIN}")
                records[name]["archs"][arch]["tuned"] = tuned.calls_in(calls)

    def _share(self, value: object) -> int:
        self.shared.append(value)
        return len(self.shared) - 1

    def _records(self, entry: Entry) -> Iterator[dict[str, Any]]:
        """What the configs of an entry have in common is worked out once, however large it is."""
        # A family that is older than variants may have a parameter of that name.
        keyword = () if variants.KEY in parameters(self.spec_class) else (variants.KEY,)
        own, (archs, flavors) = _without(entry.node, (*RESERVED, *keyword), entry.template), entry.scope
        listed = entry.keys.get(variants.KEY) if keyword else None
        if listed:
            variants.check_variants(self.spec_class, listed, f"{self.family.label}:{entry.template}")
        for name in entry.each.keys() & dict(_places(own)).keys():
            raise entry.node.error(f"config {entry.template!r} sets {name!r} both under 'each' and beside it.")
        doc = self._share(entry.keys["doc"].text("'doc'") if "doc" in entry.keys else "")
        prefer = Node({key: node for key, node in entry.keys.items() if key == "prefer"}, entry.node.where)
        checked: set[int] = set()
        common: dict[str, dict[str, Any]] = {}
        for choices in itertools.product(*(_choices(name, values) for name, values in entry.each.items())):
            words = ChainMap(*(choice.words for choice in reversed(choices)))
            config = Config(self.family, _name(entry, words), entry.node.where)
            layers = [own, *(choice.layer for choice in choices)]
            for layer in layers:
                if id(layer) not in checked:
                    check(self.spec_class, layer, config.label)
                    checked.add(id(layer))
            layers = [*self._layered("defaults"), *layers, prefer]
            # A saved variant has its own flavors. One that shares a listed variant's name stays apart, and is refused.
            found: dict[tuple[Config, tuple[int, ...] | None], dict[str, Any]] = {(config, None): {}}
            for arch in archs:
                forms: list[tuple[Config, tuple[int, ...] | None, list[Node]]] = [(config, None, [])]
                for name, node in self._lay([listed], arch).mapping("'variants'").items() if listed else ():
                    forms.append((Config(self.family, f"{config.name}.{name}", node.where), None, [node]))
                for saved, node in self._saved.get(config.name, ()):
                    if arch in saved.scope[0]:
                        forms.append((Config(self.family, saved.template, node.where), saved.scope[1], [node]))
                for form, only, over in forms:
                    places = dict(_places(values := self._lay([*layers, *over], arch)))
                    try:
                        if arch not in common:
                            common[arch] = {"prefer": _preference(values), "tune": self._tune(entry, arch)}
                        resolved = self._resolved(values, arch) | {"places": places} | common[arch]
                    except SpecError as error:
                        raise locate(error, form, places) from None
                    found.setdefault((form, only), {})[arch] = resolved
            for (form, only), by_arch in found.items():
                built = [flavor for flavor in flavors if flavor in (only or flavors)]
                yield {"name": form.name, "where": form.where, "doc": doc, "flavors": built, "archs": by_arch}

    def _lay(self, layers: list[Node], arch: str) -> Node:
        laid = Node({}, "")
        for layer in layers:
            if (id(layer), arch) not in self._chosen:  # The layer is kept too, or another could take its id.
                self._chosen[id(layer), arch] = layer, choose(layer, arch, self.matrix)
            if (chosen := self._chosen[id(layer), arch][1]).value is not None:
                laid = merge(laid, chosen)
        return laid

    def _resolved(self, values: Node, arch: str) -> dict[str, Any]:
        with modules.located(self.family.root):
            spec = make_spec(self.spec_class, values.plain())
            left_out = spec.unsupported(ARCHS[arch])
        return {"left_out": left_out, "values": self._counted(_plain(spec))}

    def _counted(self, values: T) -> T:
        self._text += _characters(values)
        if self._text > MOST_TEXT:
            raise SpecError(f"takes its family's text parameters past the limit of {MOST_TEXT:,} characters in all.")
        return values

    def _tune(self, entry: Entry, arch: str) -> dict[str, int]:
        layers = self._layered("tune") + ([entry.keys["tune"]] if "tune" in entry.keys else [])
        space = {}
        for name, values in self._lay(layers, arch).mapping("'tune'").items():
            if (key := (name, id(values.value))) not in self._lists:
                items = values.items(f"{name!r} under 'tune'")
                plain = self._counted([value.plain() for value in items])
                for value in dict(zip(map(repr, plain), items, strict=True)).values():
                    check(self.spec_class, Node({name: value}, values.where), self.family.label)
                self._lists[key] = values, self._share(plain)
            space[name] = self._lists[key][1]
        return space


def _plain(spec: Any) -> dict[str, Any]:
    """`dataclasses.asdict`, without the deep copies that would be most of a plan's cost."""
    values = {field.name: getattr(spec, field.name) for field in dataclasses.fields(spec)}
    return {name: _plain(value) if hasattr(value, "__dataclass_fields__") else value for name, value in values.items()}


def _characters(value: object) -> int:
    if isinstance(value, dict | list):
        return sum(map(_characters, value.values() if isinstance(value, dict) else value))
    return len(value) if isinstance(value, str) else 0


def _preference(values: Node) -> Any:
    """The names in its condition are the kernel's sizes, so those are checked only after the trace."""
    if "prefer" not in values.value or (prefer := values.value["prefer"].plain()) is None:
        return None
    from wavesmith.interface.expressions import preference

    try:
        preference(prefer)
    except WavesmithError as error:
        raise SpecError(error.cause, "prefer") from None
    return prefer


def _without(node: Node, keys: tuple[str, ...], what: str) -> Node:
    return Node({key: child for key, child in node.mapping(what).items() if key not in keys}, node.where)


def _places(node: Node, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, child in node.value.items():
        yield prefix + key, child.where
        if isinstance(child.value, dict):
            yield from _places(child, f"{prefix}{key}.")


def _choices(name: str, values: list[Node]) -> Iterator[_Choice]:
    for node in values:
        for key in reversed(name.split(".", 8)):
            node = Node({key: node}, node.where)
        # A name that takes a longer word is refused anyway.
        yield _Choice(node, {key: word[:200] for key, word in _words(node)})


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
