"""A cell's interface as named lines of text: all that its manifest tells a caller, a launcher and dispatch."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from wavesmith.runtime.expressions import show

Interface = dict[str, str]
"""By part, such as `grid of launch 2`. No name has a colon, and no text a line break."""

_EXPRESSIONS = ("shape", "grid")


def _value(key: str, value: Any) -> str:
    if key in _EXPRESSIONS:
        return f"[{', '.join(map(show, value))}]"
    if key in ("holds", "when", "bytes", "value"):
        return show(value)
    return value if isinstance(value, str) and value.isidentifier() else json.dumps(value)


def _fields(record: Mapping[str, Any], *without: str) -> str:
    """Every field, so that one which the manifest gains is covered too."""
    return ", ".join(f"{key} {_value(key, value)}" for key, value in record.items() if key not in without)


def _passed(arg: Mapping[str, Any]) -> str:
    main = arg["name"] if "name" in arg else f"{arg['dtype']} {show(arg['value'])}"
    rest = _fields(arg, "kind", "name", "dtype", "value")
    return main if arg["kind"] in ("tensor", "scalar") and not rest else f"{arg['kind']} {main} ({rest})"


def _parts(manifest: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    yield "order of arguments", ", ".join(arg["name"] for arg in manifest["args"])
    for arg in manifest["args"]:
        yield f"argument {arg['name']}", f"{arg['kind']}, {_fields(arg, 'name', 'kind', 'default')}"
        if "default" in arg:
            yield f"default of {arg['name']}", json.dumps(arg["default"])
    for number, constraint in enumerate(manifest["constraints"], 1):
        yield f"constraint {number}", _fields(constraint)
    for temporary in manifest["workspace"]:
        yield f"workspace {temporary['name']}", _fields(temporary, "name")
    for number, launch in enumerate(manifest["launches"], 1):
        yield f"launch {number}", _fields(launch, "grid", "args")
        yield f"grid of launch {number}", _value("grid", launch["grid"])
        yield f"arguments of launch {number}", "; ".join(map(_passed, launch["args"])) or "none"
    if "prefer" in manifest:
        yield "prefer", _fields(manifest["prefer"])
    if manifest["must_name"]:
        yield "parameters that dispatch must be told", ", ".join(manifest["must_name"])


def describe(manifest: Mapping[str, Any]) -> Interface:
    return dict(sorted(_parts(manifest)))


def changed_parts(old: Interface, new: Interface) -> list[str]:
    return sorted(part for part in old.keys() | new.keys() if old.get(part) != new.get(part))


def difference(old: Interface, new: Interface) -> list[str]:
    sides = ("-", old), ("+", new)
    return [f"{sign} {part}: {side[part]}" for part in changed_parts(old, new) for sign, side in sides if part in side]
