"""Reads and writes records as JSON data, by their annotations.

A field is a `bool`, `int`, `float` or `str`, a dict, a tuple, a record, one of several records that differ in their
`kind`, or optional. `Annotated` gives the values that it may have, or marks it as an expression.
"""

import dataclasses
import functools
from collections.abc import Callable, Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, cast, get_args, get_origin

from wavesmith.interface.expressions import INT64, check

T = TypeVar("T")
AN_EXPRESSION = "an expression"
Reader = Callable[[Any, str, Callable[[Any], Any]], Any]
"""A function of a value, the key that it is under, and what reads the expressions in it."""


def optional(default: T) -> T:
    """A field that is written only when it has another value."""
    return dataclasses.field(default=default, metadata={"optional": True})


def derived(default: T) -> T:
    """A field that is never stored."""
    return dataclasses.field(default=default, compare=False, metadata={"derived": True})


class Shape(NamedTuple):
    """An annotation, taken apart."""

    form: Literal["plain", "expression", "tuple", "mapping", "record", "choice", "optional"]
    parts: tuple[Any, ...]
    """The annotations inside it, or else its own class."""
    allowed: Any = None


@functools.cache
def shape_of(annotation: Any) -> Shape:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return Shape("expression", ()) if parts[1] == AN_EXPRESSION else Shape("plain", parts[:1], parts[1])
    if origin is Literal:
        return Shape("plain", (str,), parts)
    if origin is tuple:
        return Shape("tuple", parts[:1])
    if origin in (UnionType, Union):
        return Shape("optional", parts[:1]) if NoneType in parts else Shape("choice", parts)
    if origin is dict and parts[1] is not Any:
        return Shape("mapping", parts[1:])
    if dataclasses.is_dataclass(annotation):
        return Shape("record", (annotation,))
    return Shape("plain", (origin or annotation,), INT64 if annotation is int else None)


@functools.cache
def stored_fields(record: Any) -> tuple[dataclasses.Field[Any], ...]:
    return tuple(each for each in dataclasses.fields(record) if "derived" not in each.metadata)


def written_fields(record: Any) -> Iterator[tuple[dataclasses.Field[Any], Any]]:
    for each in stored_fields(record.__class__):
        value = getattr(record, each.name)
        if "optional" not in each.metadata or value != each.default:
            yield each, value


def write(value: Any) -> Any:
    if isinstance(value, int | str):
        return value
    if isinstance(value, tuple | list):
        return [write(item) for item in value]
    if dataclasses.is_dataclass(value):
        return {each.name: write(item) for each, item in written_fields(value)}
    return value


def read(record: type[T], data: object, expression: Callable[[Any], Any] = check) -> T:
    """Raises ValueError at what does not fit, and leaves expressions to `expression`. Unknown keys are passed over."""
    return cast(T, _reader(cast(Any, record))(data, "", expression))


def _object(data: Any) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise ValueError(f"{data!r:.60} is not an object")
    return data


def _plain(kind: type, allowed: Any, value: Any, key: str, expression: object = None) -> Any:
    if type(value) is not kind and not (kind is float and isinstance(value, int | float)):
        raise ValueError(f"'{key}' cannot be {value!r:.60}")
    if allowed is not None and value not in allowed:
        if isinstance(allowed, range):
            raise ValueError(f"'{key}' cannot be {value!r:.60}")
        raise ValueError(f"'{key}' is {value!r:.60}, and must be one of {', '.join(map(str, allowed))}")
    return value


@functools.cache
def _reader(annotation: Any) -> Reader:
    form, parts, allowed = shape_of(annotation)
    if form == "plain":
        return functools.partial(_plain, parts[0], allowed)
    if form == "expression":
        return lambda value, key, hook: hook(value)
    if form == "choice":
        kinds = {part.kind: _reader(part) for part in parts}
        return lambda value, key, hook: kinds[_plain(str, kinds, _object(value).get("kind"), "kind")](value, key, hook)
    if form == "record":
        return _record_reader(parts[0])
    inner = _reader(parts[0])
    if form == "optional":
        return lambda value, key, hook: None if value is None else inner(value, key, hook)
    if form == "mapping":
        return lambda value, key, hook: {
            k: inner(item, key, hook) for k, item in _plain(dict, None, value, key).items()
        }
    return lambda value, key, hook: tuple([inner(item, key, hook) for item in _plain(list, None, value, key)])


def _record_reader(record: Any) -> Reader:
    readers = {each.name: _reader(cast(Any, each.type)) for each in stored_fields(record) if each.init}
    required = [each.name for each in stored_fields(record) if each.default is dataclasses.MISSING]

    def read_record(data: Any, key: str, hook: Callable[[Any], Any]) -> Any:
        given = {name: readers[name](value, name, hook) for name, value in _object(data).items() if name in readers}
        for name in required:
            if name not in given:
                raise ValueError(f"'{name}' is missing")
        return record(**given)

    return read_record
