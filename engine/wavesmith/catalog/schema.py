"""A JSON Schema for a family's YAML, made from its `Spec`, so that editors complete and check it."""

import dataclasses
import json
import typing
from pathlib import Path
from typing import Any

from wavesmith.catalog.matrix import FORMAT, Matrix
from wavesmith.catalog.model import Catalog, Family, spec_class
from wavesmith.catalog.parameters import Parameter, parameters

FOLDER = "docs/schemas"
Schema = dict[str, Any]
_TYPES = {int: "integer", float: "number", bool: "boolean", str: "string"}


def _refer(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _mapping(properties: Schema, **more: Any) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False, **more}


def _one_or_more(item: Schema) -> Schema:
    return {"anyOf": [item, {"type": "array", "items": item, "minItems": 1}]}


def _select(branch: Schema) -> Schema:
    return {"type": "object", "propertyNames": _refer("Branch"), "additionalProperties": branch}


def _selectable(value: Schema, itself: Schema) -> Schema:
    return {"anyOf": [value, _mapping({"select": _select(itself)}, required=["select"])]}


def _value(parameter: Parameter, name: str, definitions: Schema) -> Schema:
    limits = parameter.field.metadata
    if parameter.nested:
        value = _mapping(_define(parameter.kind, definitions, f"{name}.") | {"select": _select(_refer(name))})
    elif options := typing.get_args(parameter.kind):
        value = {"enum": list(options)}
    elif limits.get("power_of_two"):
        least, most = limits["minimum"] or 1, limits["maximum"] or 2**31
        value = {"enum": [2**power for power in range(63) if least <= 2**power <= most]}
    else:
        bounds = {key: limits[key] for key in ("minimum", "maximum") if limits.get(key) is not None}
        bounds |= {"multipleOf": limits["multiple"]} if limits.get("multiple", 1) > 1 else {}
        value = {"type": _TYPES[parameter.kind], **bounds}
    return {"anyOf": [value, {"type": "null"}]} if parameter.optional else value


def _define(spec: type, definitions: Schema, prefix: str = "") -> Schema:
    """Adds a definition for each parameter, by dotted name, and returns the properties that refer to them."""
    for key, parameter in parameters(spec).items():
        name, default = prefix + key, parameter.default
        shown = {} if default is dataclasses.MISSING or parameter.nested else {"default": default}
        value = _selectable(_value(parameter, name, definitions), _refer(name))
        definitions[name] = {"description": parameter.field.metadata.get("doc", ""), **shown, **value}
    return {key: _refer(prefix + key) for key in parameters(spec)}


def schema(family: Family, matrix: Matrix) -> Schema:
    definitions: Schema = {}
    values = _define(spec_class(family), definitions)
    each = _mapping({name: _one_or_more(_refer(name)) for name in definitions})
    sweep = {name: {"anyOf": [_one_or_more(_refer(name)), _mapping({"select": {}})]} for name in values}
    names = [*matrix.archs, *matrix.groups]
    text = {"type": "string"}
    preference = _mapping({"rank": {}, "when": {}, "default": {}, "select": _select(_refer("Prefer"))})
    layer = values | {"select": _select(_refer("Values"))}
    own = {"doc": text, "matrix": _refer("Matrix"), "each": each, "prefer": _refer("Prefer"), "tune": _refer("Tune")}
    own |= {} if "variants" in values else {"variants": _refer("Variants")}
    like = {"description": "The config to start from, with its tuning and variants.", "type": ["string", "null"]}
    own |= {} if "like" in values else {"like": like}
    variants = {"properties": {"select": _select(_refer("Variants"))}, "additionalProperties": _refer("Variant")}
    definitions |= {
        "Branch": {"enum": [*names, "default"]},
        "Matrix": _mapping({"arch": _one_or_more({"enum": names}), "llvm": _one_or_more({"enum": [*matrix.flavors]})}),
        "Values": _mapping(layer, type=["object", "null"]),
        "Prefer": {"anyOf": [{"type": "integer"}, preference]},
        "Tune": _mapping(sweep | {"select": _select(_refer("Tune"))}),
        "Variant": _mapping(layer | {"matrix": _refer("Matrix")}, type=["object", "null"]),
        "Variants": {"type": ["object", "null"], **variants},
        "Config": _mapping(layer | own, type=["object", "null"]),
    }
    tensors = {"type": "object", "additionalProperties": text, "minProperties": 1}
    call = _mapping({"family": text, "spec": {"type": "object"}, "tensors": tensors}, required=["family", "tensors"])
    calls = {"type": "array", "items": call, "minItems": 1}
    backward = {"same": _one_or_more({"enum": list(values)}), "needs": _mapping(values), "calls": calls}
    top = {
        "format": {"const": FORMAT},
        "doc": text,
        "extends": text,
        "matrix": _refer("Matrix"),
        "defaults": _mapping(layer | {"prefer": _refer("Prefer")}, type=["object", "null"]),
        "tune": _refer("Tune"),
        "backward": _mapping(backward, type=["object", "null"], required=["calls"]),
        "configs": {"type": "object", "additionalProperties": _refer("Config"), "minProperties": 1},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Written by `scons schema`.",
        "title": family.label,
        **_mapping(top, required=["configs"]),
        "definitions": definitions,
    }


def _format(value: Any, levels: int = 2) -> str:
    """One line a definition, so that a change to a parameter is a change to a line."""
    if not levels or not isinstance(value, dict):
        return json.dumps(value)
    pad = "  " * (2 - levels)
    rows = ",\n".join(f"{pad}  {json.dumps(key)}: {_format(item, levels - 1)}" for key, item in value.items())
    return f"{{\n{rows}\n{pad}}}"


def stale_schemas(catalog: Catalog) -> dict[Path, bytes | None]:
    """The files under `docs/schemas/` that should change, each with its new bytes, or None when its family is gone."""
    folder, changes = catalog.root / FOLDER, dict[Path, bytes | None]()
    for family in catalog.families:
        path, data = folder / f"{family.name}.json", f"{_format(schema(family, catalog.matrix))}\n".encode()
        if not path.is_file() or path.read_bytes() != data:
            changes[path] = data
    for path in folder.glob("*/*.json"):
        gone = not (catalog.root / "catalog" / path.parent.name / path.stem / "family.yaml").exists()
        if gone and b"`scons schema`" in path.read_bytes():
            changes[path] = None
    return changes
