"""Finds the Python state that a loop's or a branch's body changed, and whether the change is read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from sys import stdlib_module_names
from types import CodeType, FrameType, FunctionType, MethodType
from typing import Any

from wavesmith.tile.core.bytecode import ANY_KEY, Access, Flow, flow_of
from wavesmith.tile.core.context import current
from wavesmith.tile.core.sizes import Size
from wavesmith.tile.core.values import Numeric, Val

Line = tuple[CodeType, int]

_LIBRARIES = frozenset({*stdlib_module_names, "numpy", "wavesmith"})


@cache
def is_library(module: str | None) -> bool:
    return str(module).partition(".")[0] in _LIBRARIES


@cache
def _is_record(kind: type) -> bool:
    return not is_library(kind.__module__) or kind.__name__ == "SimpleNamespace"


def _attributes(owner: Any) -> dict[str, Any]:
    slots = {name: getattr(owner, name) for name in getattr(type(owner), "__slots__", ()) if hasattr(owner, name)}
    return {**getattr(owner, "__dict__", {}), **slots}


@dataclass(frozen=True)
class Slot:
    """A name, or an attribute of `owner`; or, with a `key`, an element of what that holds."""

    name: str
    owner: Any = None
    owner_name: str = ""
    key: tuple[object, ...] = ()

    def __str__(self) -> str:
        keys = "".join(f"[{key!r}]" for key in self.key if key is not ANY_KEY)
        return f"{self.owner_name}.{self.name}{keys}".removeprefix(".")


class Snapshot:
    """A frame's names, the attributes of the kernel's own objects among them, and the elements of lists and dicts."""

    def __init__(self, frame: FrameType) -> None:
        self.frame, self.offset = frame, frame.f_lasti
        self._names = self.names()
        self._owners: list[tuple[str, Any, dict[str, Any]]] = []
        self._containers: list[tuple[Slot, Any, Any]] = []
        self._note(self._names, None, "", set())

    def names(self) -> dict[str, Any]:
        frame = self.frame
        names = dict(frame.f_locals)
        for function in [each for each in names.values() if type(each) is FunctionType and each.__closure__]:
            for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
                if name not in names:
                    try:
                        names[name] = cell.cell_contents
                    except ValueError:
                        continue
        return names | {
            name: frame.f_globals[name] for name in flow_of(frame.f_code).globals if name in frame.f_globals
        }

    def _note(self, held: Mapping[str, Any], owner: Any, path: str, seen: set[int]) -> None:
        for name, value in held.items():
            if type(value) is list or type(value) is dict:
                self._containers.append((Slot(name, owner, path), value, value.copy()))
            elif _is_record(value.__class__) and id(value) not in seen and path.count(".") < 2:
                seen.add(id(value))
                self._owners.append((f"{path}.{name}".removeprefix("."), value, _attributes(value)))
                self._note(self._owners[-1][2], value, self._owners[-1][0], seen)

    def changes(self) -> Iterator[tuple[Slot, Any, Any]]:
        """Each slot that held something before and holds something else now, with both."""
        for path, owner, before in [("", None, self._names), *self._owners]:
            now = self.names() if owner is None else _attributes(owner)
            for name, old in before.items():
                if (new := now.get(name, old)) is not old:
                    yield Slot(name, owner, path), old, new
        for slot, container, before in self._containers:
            if len(container) != len(before) and type(container) is list:
                yield Slot(slot.name, slot.owner, slot.owner_name, (ANY_KEY,)), before, container
                continue
            for key, old in enumerate(before) if type(container) is list else before.items():
                if (type(container) is list or key in container) and container[key] is not old:
                    yield Slot(slot.name, slot.owner, slot.owner_name, (key,)), old, container[key]


def differences(old: Any, new: Any) -> list[Any]:
    """The parts of `new` that are not as they were."""
    if old is new:
        return []
    if type(old) is type(new):
        if isinstance(new, tuple | list) and len(old) <= len(new):
            return [part for pair in zip(old, new, strict=False) for part in differences(*pair)] + [*new[len(old) :]]
        if (
            (isinstance(new, int | float | str | range) and old == new)
            or (type(new) is Val and old.value is new.value)
            or (type(new) is Size and old.expression == new.expression)
        ):
            return []
    return [new]


def has_ended(value: Any) -> bool:
    """Whether it was made in a region that has ended, so that the builder refuses any use of it."""
    if isinstance(value, tuple | list):
        return bool(value) and all(map(has_ended, value))
    if not isinstance(value, Numeric) or isinstance(value, Size):
        return False
    held = [value.value] if isinstance(value, Val) else [each for each, _ in getattr(value, "registers", ())]
    return not all(map(current().builder.sees, held))


class Uses:
    """Where one function reads and writes a slot. To name a helper that does so counts as doing so."""

    def __init__(self, slot: Slot, flow: Flow, names: Mapping[str, Any], callers: tuple[CodeType, ...] = ()) -> None:
        self.slot, self.flow, self._names, self._callers = slot, flow, names, (*callers, flow.code)
        self.reads: set[int] = set()
        self.kills: set[int] = set()
        self.writes: dict[int, Line] = {}
        self.helpers: dict[int, Uses] = {}
        for place, access in flow.accesses.items():
            self._note(place, access)
        for place, step in enumerate(flow.steps if slot.name in flow.code.co_cellvars + flow.code.co_freevars else ()):
            # The cells of a new closure are loaded as names are. What counts is what the closure does with them.
            if isinstance(step.argval, CodeType) and slot.name in step.argval.co_freevars:
                self.reads -= set(range(place - 1 - len(step.argval.co_freevars), place))
                self._note_helper(place, step.argval)

    def _note(self, place: int, access: Access) -> None:
        slot, flow = self.slot, self.flow
        if not self._concerns(access):
            if not access.writes and (code := self._helper(access)):
                self._note_helper(place, code)
        elif access.writes and (slot.key or not access.key):
            self.kills.add(place)
            self.writes[place] = flow.code, flow.line(place)
        elif place not in self.kills and not (slot.key and flow.steps[place - 1].argval == "len"):
            self.reads.add(place)

    def _concerns(self, access: Access) -> bool:
        slot = self.slot
        if access.name != slot.name or (access.kind == "name") != (slot.owner is None):
            return False
        if access.of and len(self._callers) == 1 and self._names.get(access.of, slot.owner) is not slot.owner:
            return False
        if slot.key and access.key:
            (used,), (changed,) = access.key, slot.key
            from_the_end = isinstance(used, int) and used < 0
            return used is not None and (ANY_KEY in (used, changed) or used == changed or from_the_end)
        return True

    def _helper(self, access: Access) -> CodeType | None:
        slot, name = self.slot, access.name
        found = self._names.get(name) if access.kind == "name" else getattr(type(slot.owner), name, None)
        found = found.fget if isinstance(found, property) else found.__func__ if type(found) is MethodType else found
        if type(found) is not FunctionType or is_library(found.__module__):
            return None
        code = found.__code__
        if slot.owner is None and slot.name in (*code.co_varnames, *code.co_cellvars):
            return None
        return code if slot.owner is not None or code.co_freevars or slot.name in code.co_names else None

    def _note_helper(self, place: int, code: CodeType) -> None:
        if code not in self._callers and len(self._callers) < 4:
            helper = self.helpers[place] = Uses(self.slot, flow_of(code), self._names, self._callers)
            if helper.first_reads([0]):
                self.reads.add(place)
            elif helper.kills:
                self.kills.add(place)
            if helper.writes:
                self.writes[place] = next(iter(helper.writes.values()))

    def first_reads(self, starts: list[int], stop: int = -1, *, eager: bool = False) -> list[int]:
        """The reads that may see what the slot holds at `starts`."""
        reached = self.flow.reached(starts, lambda place: place == stop or place in self.kills, eager=eager)
        return sorted(self.reads.intersection(reached))

    def carried(self, head: int) -> Line | None:
        """The write whose value the next iteration of the `for` at `head` would read.

        The slot has changed, so a write has run. A read that no write can follow therefore came after it.
        """
        reads = self.first_reads([head + 1], head, eager=True)
        if any(place in self.helpers and place in self.reads for place in self.flow.header(head)):
            reads.append(head + 1)
        later = sorted(self.writes.keys() & self.flow.reached(reads, lambda place: place == head))
        return self.writes[later[0]] if later else None

    def updated(self) -> Line | None:
        """The write of a helper that reads the slot first."""
        return next((self.writes[at] for at in self.helpers if at in self.reads and at in self.writes), None)
