"""`family.yaml`: from its text to a plan, which holds every config's values on every arch as plain JSON."""

import contextlib
import dataclasses
import functools
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from wavesmith.catalog import backward, like, modules, tuned, variants
from wavesmith.catalog.document import MOST_TEXT, Node, parse, read_bytes
from wavesmith.catalog.entries import Entry, Scope
from wavesmith.catalog.matrix import IDENTIFIER, Matrix, check_format
from wavesmith.catalog.model import Config, Family, locate, spec_class
from wavesmith.catalog.parameters import LATER, RESERVED, Parameter, check, make_spec, parameters
from wavesmith.catalog.select import choose, merge
from wavesmith.errors import WavesmithError, suggest
from wavesmith.spec import SpecError
from wavesmith.targets import ARCHS

T = TypeVar("T")
KEYS = ("format", "doc", "extends", "matrix", "defaults", "configs", "tune", "backward")
_LONGEST_TEMPLATE = 1024


def family_names(root: Path) -> list[str]:
    found = (root / "catalog").glob("*/*/family.yaml")
    return sorted(name for path in found if "/." not in f"/{(name := '/'.join(path.parts[-3:-1]))}")


class FamilyFile:
    """A parsed family.yaml. Its cells can be counted before any is made, and before its kernel is imported."""

    def __init__(self, root: Path, name: str, matrix: Matrix, stock: bool = False) -> None:
        """With `stock`, it is the stock family of that name, as the project at `root` would build it."""
        self.matrix, self.stock = matrix, stock
        self.read: dict[str, bytes] = {}
        self.shared: list[Any] = []
        """Docs and `tune` lists. Any number of configs may have one, so the plan holds it once and they its place."""
        file = f"catalog/{name}/family.yaml"
        if not all(IDENTIFIER.fullmatch(part) for part in name.split("/")):
            raise WavesmithError("the folders of a group and a family must be named by plain identifiers.", file)
        home = modules.STOCK_ROOT if stock else root
        top = self._top(home / file, str(home / file) if stock else file)
        self.layers = [top]
        code = name
        if extends := top.get("extends"):
            code = extends.text("'extends'").removeprefix("//")
            if code not in (names := family_names(modules.STOCK_ROOT)):
                near = suggest(extends.value, [f"//{known}" for known in names])
                raise extends.error(f"there is no stock family {extends.value!r} to extend.{near}")
            path = modules.STOCK_ROOT / f"catalog/{code}/family.yaml"
            self.layers.insert(0, self._top(path, str(path)))
        elif not (home / f"catalog/{name}/kernel.py").is_file():
            hint = f" To add configs to the stock family, write 'extends: //{name}'."
            hint *= root != modules.STOCK_ROOT and name in family_names(modules.STOCK_ROOT)
            raise WavesmithError(f"//{name} has no kernel.py beside this file.{hint}", f"{file}:1")
        docs = [node.text("'doc'") for node in self._layered("doc")]
        self.family = Family(root, name, code, docs[-1] if docs else "")
        scope: Scope = (tuple(ARCHS), tuple(matrix.flavors))
        for layer in self.layers:
            scope = self._narrow(scope, layer.get("matrix"), strict=layer is top and not stock)
        if "configs" not in top or not top["configs"].mapping("'configs'"):
            where = top["configs"].where if "configs" in top else f"{file}:1"
            raise WavesmithError(f"//{name} needs 'configs', with at least one entry.", where)
        self._scope = scope
        self.entries = [self._entry(template, node, not stock) for template, node in top["configs"].value.items()]
        self.tuned = tuned.Tuned(home, name)
        self.read |= {} if self.tuned.data is None else {str(self.tuned.path): self.tuned.data}
        self.saved = [self._entry(variant, node, not stock) for variant, node in self.tuned.variants.items()]

    def inherit(self) -> None:
        """Gives each entry what its `like` names. It expands `each`, so count the cells before, as well as after."""
        if any(like.KEY in entry.keys for entry in self.entries) and like.KEY not in self._parameters():
            origins = like.Origins(self.family.label, self.entries, self._extended)
            self.entries = [origins.inherit(entry) for entry in self.entries]

    @functools.cached_property
    def _extended(self) -> like.Origins | None:
        """The configs of the stock family that this one extends."""
        if len(self.layers) == 1:
            return None
        entries = [self._entry(template, node, False) for template, node in self.layers[0]["configs"].value.items()]
        return like.Origins(f"//{self.family.code}", entries)

    def _parameters(self) -> dict[str, Parameter]:
        self.spec_class = spec_class(self.family)
        try:
            with modules.located(self.family.root):
                return parameters(self.spec_class)
        except (WavesmithError, NameError) as error:
            raise WavesmithError(str(error), f"catalog/{self.family.code}/kernel.py") from None

    def _top(self, path: Path, file: str) -> dict[str, Node]:
        self.read[str(path)] = read_bytes(path, file)
        document = parse(self.read[str(path)], file)
        check_format(document)
        return document.mapping("a family", KEYS)

    def _layered(self, key: str) -> list[Node]:
        return [layer[key] for layer in self.layers if key in layer and layer[key].value is not None]

    def _narrow(self, scope: Scope, node: Node | None, strict: bool = True) -> Scope:
        """A stock family is not `strict`: it may name LLVM versions that the project's own matrix lacks."""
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

    def _entry(self, template: str, node: Node, strict: bool) -> Entry:
        if len(template) > _LONGEST_TEMPLATE:
            raise node.error(f"this config's name is longer than the limit of {_LONGEST_TEMPLATE:,} characters.")
        keys = node.mapping(f"config {template!r}")
        lists = keys["each"].mapping("'each'") if "each" in keys else {}
        each = {name: values.items(f"{name!r} under 'each'") for name, values in lists.items()}
        archs, flavors = self._narrow(self._scope, keys.get("matrix"), strict)
        return Entry(template, node, keys, each, (tuple(arch for arch in self.matrix.archs if arch in archs), flavors))

    def plan(self) -> list[dict[str, Any]]:
        """One record a config, and one a variant."""
        known = self._parameters()
        self._keywords = (*RESERVED, *(key for key in LATER if key not in known))
        self._tuning = {name for name, parameter in known.items() if parameter.field.metadata.get("tuning")}
        for defaults in self._layered("defaults"):
            check(self.spec_class, _without(defaults, ("prefer",), "'defaults'"), self.family.label)
        self._chosen: dict[tuple[int, str], tuple[Node, Node]] = {}
        self._lists: dict[tuple[str, int], tuple[Node, int]] = {}
        self._text = 0
        self._saved: dict[str, list[tuple[Entry, Node]]] = {}
        for saved in self.saved:
            owner, _, name = saved.template.partition(".")
            variants.check_variant(self.spec_class, name, saved.node, f"{self.family.label}:{owner}")
            self._saved.setdefault(owner, []).append((saved, variants.values_of(saved.node)))
        records: dict[str, dict[str, Any]] = {}
        for entry in self.entries:
            for record in self._records(entry):
                if (first := records.setdefault(record["name"], record)) is not record:
                    same = first["where"] == record["where"]
                    hint = "Put every key of 'each' in the name" if same else f"See {first['where']}"
                    raise WavesmithError(f"two configs are named {record['name']!r}. {hint}.", record["where"])
        self._add_measurements(records)
        return list(records.values())

    def backward(self) -> dict[str, Any] | None:
        """The family's own, or else that of the family that it extends."""
        nodes = [layer["backward"] for layer in self.layers if "backward" in layer]
        if not nodes or nodes[-1].value is None:
            return None
        families = {f"//{name}" for root in (self.family.root, modules.STOCK_ROOT) for name in family_names(root)}
        return backward.read(nodes[-1], self.spec_class, self.family.label, sorted(families))

    def _add_measurements(self, records: dict[str, dict[str, Any]]) -> None:
        label = self.family.label
        for saved in self.saved:
            if saved.template not in records and not self.stock:
                owner, archs = saved.template.partition(".")[0], ", ".join(saved.scope[0])
                raise saved.node.error(f"{label} has no config {owner!r} on {archs} to vary. {tuned.AGAIN}")
        for arch, winners in self.tuned.calls.items():
            for name, calls in winners.items() if arch in self.matrix.archs or not self.stock else ():
                if name not in records or arch not in records[name]["archs"]:
                    raise calls.error(f"{label} has no config or variant {name!r} on {arch}. {tuned.AGAIN}")
                records[name]["archs"][arch]["tuned"] = tuned.calls_in(calls)

    def _share(self, value: object) -> int:
        self.shared.append(value)
        return len(self.shared) - 1

    def _records(self, entry: Entry) -> Iterator[dict[str, Any]]:
        """What the configs of an entry have in common is worked out once, however large it is."""
        *under, own = (_without(node, self._keywords, entry.template) for node in (*entry.under, entry.node))
        archs, flavors = entry.scope
        usual = tuple(flavor for flavor in flavors if str(flavor) not in self.matrix.no_variants) or flavors
        listed = entry.keys.get(variants.KEY) if variants.KEY in self._keywords else None
        if listed:
            variants.check_variants(self.spec_class, listed, f"{self.family.label}:{entry.template}")
        for name in entry.each.keys() & dict(_places(own)).keys():
            raise entry.node.error(f"config {entry.template!r} sets {name!r} both under 'each' and beside it.")
        doc = self._share(entry.keys["doc"].text("'doc'") if "doc" in entry.keys else "")
        prefer = Node({key: node for key, node in entry.keys.items() if key == "prefer"}, entry.node.where)
        untuned = like.KEY not in entry.keys
        checked: set[int] = set()
        common: dict[str, dict[str, Any]] = {}
        for config_name, chosen in entry.configs():
            config = Config(self.family, config_name, entry.node.where)
            layers = [*under, own, *chosen]
            for layer in layers:
                if id(layer) not in checked:
                    check(self.spec_class, layer, config.label)
                    checked.add(id(layer))
            layers = [*self._layered("defaults"), *layers, prefer]
            # A variant may have its own LLVM versions. A saved one with a listed one's name is refused.
            found: dict[tuple[Config, tuple[int, ...] | None], dict[str, Any]] = {(config, None): {}}
            for arch in archs:
                forms: list[tuple[Config, tuple[int, ...] | None, list[Node]]] = [(config, None, [])]
                varied = [listed] if listed and arch not in self.matrix.no_variants else []
                for name, node in self._lay(varied, arch).mapping("'variants'").items():
                    form = Config(self.family, f"{config.name}.{name}", node.where)
                    matrix = node.mapping(name).get("matrix")
                    if arch in (scope := self._narrow(entry.scope, matrix, strict=False))[0]:
                        named = matrix and "llvm" in matrix.value
                        forms.append((form, scope[1] if named else usual, [variants.values_of(node)]))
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
            note = self._untuned(config, found[config, None]) if untuned else ""
            untuned = False
            for (form, only), by_arch in found.items():
                built = [flavor for flavor in flavors if only is None or flavor in only]
                record = {"name": form.name, "where": form.where, "doc": doc, "flavors": built, "archs": by_arch}
                yield record | ({"note": note} if note and form == config else {})

    @functools.cached_property
    def _tuned_origins(self) -> dict[str, dict[str, dict[str, Any]]]:
        """By arch and name, the values of the extended family's configs that have tuning of their own."""
        found: dict[str, dict[str, dict[str, Any]]] = {}
        defaults = [layer["defaults"] for layer in self.layers[:1] if "defaults" in layer]
        if not (origins := self._extended):
            return found
        for name, (written, chosen) in origins.named.items():
            entry = origins.inherit(written)
            layers = [_without(node, self._keywords, name) for node in (*entry.under, entry.node, *chosen)]
            for arch in entry.scope[0]:
                if variants.KEY in entry.keys or self._tuning & self._lay(layers, arch).value.keys():
                    # A project's own kernel.py may refuse what the stock one takes.
                    with contextlib.suppress(WavesmithError):
                        spec = make_spec(self.spec_class, self._lay([*defaults, *layers], arch).plain())
                        found.setdefault(arch, {})[name] = _plain(spec) | {variants.KEY: variants.KEY in entry.keys}
        return found

    def _untuned(self, config: Config, by_arch: dict[str, dict[str, Any]]) -> str:
        """What to tell of a config that extends a stock family and starts from none of its configs."""
        for arch in filter(self._tuned_origins.__contains__, by_arch):
            own, distances = by_arch[arch]["values"], {}
            for name, values in self._tuned_origins[arch].items():
                differing = [key for key in own if key not in self._tuning and own[key] != values[key]]
                apart = sum(
                    abs(own[key] - values[key]) for key in differing if type(own[key]) is type(values[key]) is int
                )
                distances[name] = len(differing), apart, not values[variants.KEY]
            nearest = min(distances, key=distances.__getitem__)
            label = f"//{self.family.code}:" * any(nearest == entry.template != config.name for entry in self.entries)
            return (
                f"{config.label} starts from the family's defaults, which are not tuned. Add 'like: {label}{nearest}' "
                "for that stock config's tuning and variants, or 'like: null' to keep the defaults."
            )
        return ""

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
