"""A cell's interface as named lines of text: all that its manifest tells a caller, a launcher and dispatch."""

import json
import zlib
from collections.abc import Iterator
from typing import Any

from wavesmith.interface.expressions import show
from wavesmith.interface.records import BuiltInterface, Passed, PassedScalar, ScalarArgument
from wavesmith.interface.stored import shape_of, write, written_fields

Interface = dict[str, str]
"""By part, such as `grid of launch 2`. No name has a colon, and no text a line break."""


def _value(annotation: Any, value: Any) -> str:
    shape = shape_of(annotation)
    if shape.form == "expression":
        return show(value)
    if shape.form == "tuple" and shape_of(shape.parts[0]).form == "expression":
        return f"[{', '.join(map(show, value))}]"
    return value if isinstance(value, str) and value.isidentifier() else json.dumps(write(value))


def _fields(record: object, *without: str) -> str:
    """Every field, so that one which the manifest gains is covered too."""
    kept = ((each, value) for each, value in written_fields(record) if each.name not in without)
    return ", ".join(f"{each.name} {_value(each.type, value)}" for each, value in kept)


def _passed(arg: Passed) -> str:
    main = f"{arg.dtype} {show(arg.value)}" if isinstance(arg, PassedScalar) else arg.name
    rest = _fields(arg, "kind", "name", "dtype", "value")
    return f"{arg.kind} {main} ({rest})" if rest else main


def _parts(manifest: BuiltInterface) -> Iterator[tuple[str, str]]:
    yield "order of arguments", ", ".join(arg.name for arg in manifest.args)
    for arg in manifest.args:
        yield f"argument {arg.name}", f"{arg.kind}, {_fields(arg, 'name', 'kind', 'default')}"
        if isinstance(arg, ScalarArgument) and arg.default is not None:
            yield f"default of {arg.name}", json.dumps(arg.default)
    for number, constraint in enumerate(manifest.constraints, 1):
        yield f"constraint {number}", _fields(constraint)
    for temporary in manifest.workspace:
        yield f"workspace {temporary.name}", _fields(temporary, "name")
    for number, launch in enumerate(manifest.launches, 1):
        yield f"launch {number}", _fields(launch, "grid", "args")
        yield f"grid of launch {number}", f"[{', '.join(map(show, launch.grid))}]"
        yield f"arguments of launch {number}", "; ".join(map(_passed, launch.args)) or "none"
    if manifest.estimate:
        yield "estimate", f"{zlib.crc32(show(manifest.estimate).encode()):08x}"
    if manifest.tuned:
        yield "measured calls", f"{len(manifest.tuned)}, {zlib.crc32(json.dumps(manifest.tuned).encode()):08x}"
    if manifest.prefer:
        yield "prefer", _fields(manifest.prefer)
    if manifest.backward:
        yield "backward", json.dumps(write(manifest.backward))
    if manifest.must_name:
        yield "parameters that dispatch must be told", ", ".join(manifest.must_name)


def describe(manifest: BuiltInterface) -> Interface:
    return dict(sorted(_parts(manifest)))


def changed_parts(old: Interface, new: Interface) -> list[str]:
    return sorted(part for part in old.keys() | new.keys() if old.get(part) != new.get(part))


def difference(old: Interface, new: Interface) -> list[str]:
    sides = ("-", old), ("+", new)
    return [f"{sign} {part}: {side[part]}" for part in changed_parts(old, new) for sign, side in sides if part in side]
