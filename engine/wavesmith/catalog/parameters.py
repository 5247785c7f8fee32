"""Checks YAML values against a family's `Spec`, and makes a `Spec` from them."""

import dataclasses
import functools
import sys
import types
import typing
from dataclasses import dataclass
from typing import Any, Literal

from wavesmith.catalog.document import Node
from wavesmith.errors import WavesmithError, choices, did_you_mean
from wavesmith.spec import SpecError

RESERVED = ("matrix", "each", "doc", "prefer", "tune")
"""Keys of a config that are not parameters."""
LATER = ("variants", "like")
"""Those that came after the first release. A family that has a parameter of such a name keeps it."""
_KINDS = {int: "an integer", float: "a number", bool: "true or false", str: "text"}


@dataclass(frozen=True)
class Parameter:
    kind: Any
    """int, float, bool, str, a `Literal`, or a nested dataclass."""
    optional: bool
    field: "dataclasses.Field[Any]"

    @property
    def nested(self) -> bool:
        return dataclasses.is_dataclass(self.kind)

    @property
    def default(self) -> Any:
        make = self.field.default_factory
        return self.field.default if make is dataclasses.MISSING else make()


@functools.lru_cache(maxsize=256)
def parameters(spec_class: type) -> dict[str, Parameter]:
    hints, found = typing.get_type_hints(spec_class), {}
    for field in dataclasses.fields(spec_class):
        hint = hints[field.name]
        options = typing.get_args(hint) if typing.get_origin(hint) in (typing.Union, types.UnionType) else (hint,)
        kind, *others = [option for option in options if option is not types.NoneType]
        if others or not (kind in _KINDS or typing.get_origin(kind) is Literal or dataclasses.is_dataclass(kind)):
            allowed = "int, float, bool, str, a Literal or a dataclass, alone or with None"
            raise WavesmithError(f"parameter {field.name!r} has type {hint}. Use {allowed}.")
        if field.name in (*RESERVED, "select"):
            raise WavesmithError(f"a parameter cannot be named {field.name!r}, which is a key of the YAML format.")
        found[field.name] = Parameter(kind, len(options) > 1, field)
    return found


def check(spec_class: type, node: Node, owner: str, prefix: str = "") -> None:
    """Checks a mapping of parameters, in every branch of every `select`, chosen or not."""
    known = parameters(spec_class)
    for name, child in node.mapping(f"{owner}: {prefix[:-1]!r}" if prefix else owner).items():
        if name == "select":
            for branch in child.mapping("'select'").values():
                check(spec_class, branch, owner, prefix)
        elif name in known:
            _check_value(known[name], child, owner, prefix + name)
        else:
            near = did_you_mean(name, [*known, "select", *(() if prefix else (*RESERVED, *LATER))])
            if name in (*RESERVED, *LATER):
                near = " That key belongs directly in a config."
            elif ":" in name:
                near = " Put a space after the colon."
            raise child.error(f"{owner} has no parameter {prefix + name!r}.{near or choices(known)}")


def _check_value(parameter: Parameter, node: Node, owner: str, name: str) -> None:
    value = node.value
    if isinstance(value, dict) and list(value) == ["select"]:
        for branch in value["select"].mapping("'select'").values():
            _check_value(parameter, branch, owner, name)
    elif value is None and parameter.optional:
        return
    elif parameter.nested and isinstance(value, dict):
        check(parameter.kind, node, owner, f"{name}.")
    elif wanted := _wanted(parameter, value):
        raise node.error(f"{owner}: {name!r} must be {wanted}, not {node.shown()}.{_hint(parameter, value)}")


def _wanted(parameter: Parameter, value: Any) -> str | None:
    """What the value should have been, or None when it is right."""
    kind, limits = parameter.kind, parameter.field.metadata
    if parameter.nested:
        return f"a mapping of {', '.join(parameters(kind))}"
    if options := typing.get_args(kind):
        fits = any(type(option) is type(value) and option == value for option in options)
        return None if fits else f"one of {', '.join(map(str, options))}"
    if type(value) is not kind and not (kind is float and type(value) is int):
        return _KINDS[kind]
    if kind is float and not abs(value) <= sys.float_info.max:
        return "a finite number"
    if kind is int and not -(2**63) <= value < 2**63:
        return "an integer that fits 64 bits"
    if limits.get("minimum") is not None and value < limits["minimum"]:
        return f"at least {limits['minimum']:,}"
    if limits.get("maximum") is not None and value > limits["maximum"]:
        return f"at most {limits['maximum']:,}"
    if limits.get("power_of_two") and (value < 1 or value & (value - 1)):
        return "a power of two"
    if limits.get("multiple", 1) > 1 and value % limits["multiple"]:
        return f"a multiple of {limits['multiple']}"
    return None


def _hint(parameter: Parameter, value: Any) -> str:
    options = [str(option) for option in typing.get_args(parameter.kind)]
    if isinstance(value, list):
        return " To make one config for each value, use 'each'."
    if isinstance(value, dict):
        return "".join(did_you_mean(key, ["select"]) for key in value) or " To choose by arch, use {select: {...}}."
    if not isinstance(value, str):
        return " Quote it." if parameter.kind is str and value is not None else ""
    number = parameter.kind in (int, float) and value.lstrip("-").replace(".", "", 1).isdigit()
    if number or value in options or (parameter.kind is bool and value in ("true", "false")):
        return " Remove the quotes."
    return did_you_mean(value, options)


def make_spec(spec_class: type, values: dict[str, Any], base: Any = None, prefix: str = "") -> Any:
    """A nested mapping is laid over the parameter's default, key by key."""
    arguments = {}
    for name, parameter in parameters(spec_class).items():
        default = getattr(base, name) if base else parameter.default
        value = values.get(name, default)
        if parameter.nested and (isinstance(value, dict) or value is dataclasses.MISSING):
            under = None if default is dataclasses.MISSING else default
            value = make_spec(parameter.kind, values.get(name, {}), under, f"{prefix}{name}.")
        elif value is dataclasses.MISSING:
            raise SpecError(f"must set {prefix + name!r}, which has no default.")
        arguments[name] = float(value) if parameter.kind is float and value is not None else value
    return spec_class(**arguments)
