"""A config's `variants`: other tuning values for the same computation, each built for the archs that list it."""

import re
from collections.abc import Iterator

from wavesmith.catalog.document import Node
from wavesmith.catalog.parameters import check, parameters

KEY = "variants"
_NAME = re.compile(r"[A-Za-z0-9_]{1,50}")


def listed(variants: Node) -> Iterator[tuple[str, Node]]:
    """Each name and its values, in every branch of every `select`."""
    for name, node in variants.mapping(repr(KEY)).items():
        if name == "select":
            for branch in node.mapping("'select'").values():
                yield from listed(branch)
        else:
            yield name, node


def values_of(variant: Node) -> Node:
    """All but its `matrix`."""
    return Node({key: node for key, node in variant.mapping("a variant").items() if key != "matrix"}, variant.where)


def most(variants: Node) -> int:
    """How many one arch can have. It is counted before anything is checked, so it takes any YAML."""
    if not isinstance(variants.value, dict):
        return 0
    select = variants.value.get("select")
    branches = select.value.values() if select and isinstance(select.value, dict) else ()
    return len(variants.value) - bool(select) + max(map(most, branches), default=0)


def check_variants(spec_class: type, variants: Node, owner: str) -> None:
    for name, node in listed(variants):
        check_variant(spec_class, name, node, owner)


def check_variant(spec_class: type, name: str, values: Node, owner: str) -> None:
    if not _NAME.fullmatch(name):
        raise values.error(f"the variant's name {name[:60]!r} must be 1 to 50 ASCII letters, digits and underscores.")
    values = values_of(values)
    check(spec_class, values, f"{owner}.{name}")
    _check_tuning(spec_class, values, f"{owner}.{name}")


def _check_tuning(spec_class: type, values: Node, owner: str) -> None:
    for name, node in values.mapping(owner).items():
        if name == "select":
            for branch in node.value.values():
                _check_tuning(spec_class, branch, owner)
        elif not parameters(spec_class)[name].field.metadata.get("tuning"):
            raise node.error(f"{owner} sets {name!r}, which is no tuning parameter. Make it a config of its own.")
