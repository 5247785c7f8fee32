"""Watches a family's code run, to learn what it really uses beyond the catalog modules that its imports name.

A module at the project's root, one that `importlib` or a changed `sys.path` finds, and a file of data all show as
they are opened. What was learnt is kept beside the result, which stands only while `unchanged` says so.
"""

import functools
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from importlib.machinery import EXTENSION_SUFFIXES, PathFinder
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, TypeVar

from wavesmith import snapshot
from wavesmith.catalog import modules
from wavesmith.catalog.digests import ENGINE, STAGES, digest, engine_digest

T = TypeVar("T")
Uses = dict[str, str]
"""The fingerprint of each file, by its path from the project's root, and of each lookup, as `import NAME`."""
_LOOKUP = "import "
_ENGINES_OWN = {*sys.stdlib_module_names, "numpy", "ml_dtypes", modules.PACKAGE}
_NO_FILES = ("/proc/", "/sys/", "/dev/")


@functools.cache
def _libraries() -> tuple[str, ...]:
    """The folders of the standard library, and those that an installer has filled."""
    filled = [entry for entry in sys.path if entry.endswith("-packages") or any(Path(entry).glob("*.dist-info"))]
    return tuple(f"{os.path.abspath(folder)}/" for folder in (str(Path(os.__file__).parent), *filled))  # noqa: PTH100


def _in_engine(path: str) -> bool:
    return path.startswith(f"{ENGINE}/") and not path.startswith(f"{ENGINE}/stock/")


def _installed(path: str) -> bool:
    return path.startswith(_libraries()) and not path.startswith(f"{modules.STOCK_ROOT}/{modules.PACKAGE}/")


def _users(path: str) -> bool:
    return not (path.startswith(("<", *_NO_FILES)) or _in_engine(path) or _installed(path))


def _asked_by_user(frame: FrameType | None) -> bool:
    """Whether the nearest caller that is not a library is the user's code, and not the engine."""
    while frame and not _in_engine(frame.f_code.co_filename):
        if _users(frame.f_code.co_filename):
            return True
        frame = frame.f_back
    return False


def _imported_by_user(frame: FrameType) -> bool:
    """What a library imports is its own affair."""
    while frame.f_back and "importlib" in str(frame.f_globals.get("__name__")):
        frame = frame.f_back
    return _users(frame.f_code.co_filename)


def _found(root: Path, module: str, path: Sequence[str]) -> str:
    """Where an import would lead, which a new file or another PYTHONPATH can change."""
    if module == snapshot.__package__:
        return engine_digest("")
    if module.partition(".")[0] == modules.PACKAGE:
        return modules.source_name(root, module) or "absent"
    for part in module.split("."):
        if not (spec := PathFinder.find_spec(part, path)):
            return "absent"
        path = list(spec.submodule_search_locations or ())
    if spec and spec.origin and _installed(spec.origin) and Path(spec.origin).is_file():
        return f"installed at {Path(spec.origin).stat().st_ctime_ns}"  # An upgrade writes every file anew.
    return os.path.relpath(spec.origin, root) if spec and spec.origin else "a folder"


def fingerprint(root: Path, name: str) -> str:
    if name.startswith(_LOOKUP):
        return _found(root, name.removeprefix(_LOOKUP), sys.path)
    path = modules.source_path(root, name) if name.startswith(f"{modules.PACKAGE}/") else root / name
    with suppress(OSError):
        if path.is_file():
            return digest(path.read_bytes())
    return "absent"


def fingerprints(root: Path, names: Sequence[str]) -> Uses:
    return {name: fingerprint(root, name) for name in names}


def unchanged(root: Path, uses: Mapping[str, str]) -> bool:
    return all(fingerprint(root, name) == found for name, found in uses.items())


@dataclass
class _Scope:
    """One family's modules. A module runs once, so each family has its own, or the next would use it unseen."""

    root: Path
    declared: tuple[str, ...]
    path: list[str] = field(default_factory=lambda: list(sys.path))
    """`sys.path` as the family's code left it."""
    plain_path: list[str] = field(default_factory=lambda: list(sys.path))
    loaded: dict[str, ModuleType] = field(default_factory=dict)
    uses: Uses = field(default_factory=dict)
    scanned: set[str] = field(default_factory=set)

    def opened(self, path: str, by_user: bool) -> None:
        bases = [base for base in modules.search_path(self.root) if path.startswith(f"{base}/{modules.PACKAGE}/")]
        if by_user or (bases and path.endswith(".py")):
            name = os.path.relpath(path, bases[0] if bases else self.root)
            if bases and modules.source_path(self.root, name) != Path(path):  # The project shadows this stock file.
                name = os.path.relpath(path, self.root)
            if self.uses.setdefault(name, found := fingerprint(self.root, name)) != found:
                self.uses[name] = "changed while in use"

    def looked_up(self, module: str) -> None:
        self.uses.setdefault(_LOOKUP + module, _found(self.root, module, self.plain_path))

    def scan(self) -> None:
        """Reads the import statements, since no event tells of a library that is loaded already."""
        for name in self.loaded.keys() - self.scanned:
            self.scanned.add(name)
            with suppress(OSError, SyntaxError, ValueError):
                for imported in modules.imported_names(Path(_file_of(self.loaded[name])), name):
                    top, *inner = imported.split(".")
                    if _outside_tracing(inner) if top == snapshot.__package__ else top not in _ENGINES_OWN:
                        self.looked_up(top)


def _outside_tracing(inner: Sequence[str]) -> bool:
    parts = {part for name in inner[:1] for part in (name, f"{name}.py") if (ENGINE / part).exists()}
    return bool(parts.difference(STAGES["trace"]))


def _file_of(module: object) -> str:
    return str(getattr(module, "__dict__", {}).get("__file__") or "")


class _Watcher:
    def __init__(self) -> None:
        self.scope: _Scope | None = None
        self._foreign = {"__main__", "__mp_main__"}
        self._hooked = False

    def start(self, scope: _Scope) -> None:
        if not self._hooked:
            _libraries()
            sys.addaudithook(self._audit)
            self._hooked = True
        modules.FINDER.point_at(modules.search_path(scope.root))
        sys.meta_path.insert(0, self)
        self.scope = scope

    def stop(self) -> None:
        self.scope = None
        sys.meta_path.remove(self)

    @contextmanager
    def _unwatched(self) -> Iterator[None]:
        scope, self.scope = self.scope, None
        try:
            yield
        finally:
            self.scope = scope

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or not (scope := self.scope) or isinstance(arguments[0], int):
            return
        path = os.path.abspath(os.fsdecode(arguments[0]))  # noqa: PTH100
        if arguments[2] & os.O_ACCMODE == os.O_RDONLY and _users(path):
            by_user = _asked_by_user(sys._getframe(1))
            if by_user and path.endswith(".pyc") and ".cpython-" in Path(path).name:
                raise FileNotFoundError(path)  # Bytecode may be stale. Without it, any loader reads the source.
            with self._unwatched():
                scope.opened(path, by_user)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Finds nothing, and notes where the lookup leads."""
        if not (scope := self.scope) or not _imported_by_user(sys._getframe(1)):
            return
        with self._unwatched():
            top = name.partition(".")[0]
            if top == modules.PACKAGE:
                if not modules.FINDER.find_spec(name):
                    scope.looked_up(name)
            elif top not in (*_ENGINES_OWN, snapshot.__package__):
                scope.looked_up(name)

    def take_modules(self) -> dict[str, ModuleType]:
        """Removes the user's modules from `sys.modules`, but for packages with native code, which cannot load twice."""
        files = {name: _file_of(sys.modules[name]) for name in sys.modules.keys() - self._foreign}
        native = {name.partition(".")[0] for name, file in files.items() if file.endswith(tuple(EXTENSION_SUFFIXES))}
        own = {
            name
            for name, file in files.items()
            if (top := name.partition(".")[0]) == modules.PACKAGE or (file and _users(file) and top not in native)
        }
        own |= {name for name in files if not files[name] and any(each.startswith(f"{name}.") for each in own)}
        self._foreign |= {name for name in files.keys() - own if files[name] or name.partition(".")[0] in _ENGINES_OWN}
        return {name: sys.modules.pop(name) for name in own}


_watcher = _Watcher()


@functools.lru_cache(maxsize=64)
def _slot(root: Path, declared: tuple[str, ...]) -> list[_Scope]:
    return [_Scope(root, declared)]


@contextmanager
def watch(root: Path, declared: Sequence[str]) -> Iterator[Uses]:
    """Gives a dict that, on leaving, holds all that the catalog's code used, but for the `declared` files as they were.

    Calls that declare the same files share their modules, until something that those used changes.
    """
    before, slot, uses = fingerprints(root, declared), _slot(root, tuple(declared)), Uses()
    if slot[0].plain_path != sys.path or not unchanged(root, slot[0].uses):
        PathFinder.invalidate_caches()
        slot[0] = _Scope(root, tuple(declared))
    scope, others = slot[0], _watcher.take_modules()
    with modules.FINDER.afresh():
        _watcher.start(scope)
        sys.modules.update(scope.loaded)
        sys.path[:] = scope.path
        try:
            yield uses
        finally:
            _watcher.stop()
            scope.path, sys.path[:] = list(sys.path), scope.plain_path
            scope.loaded = _watcher.take_modules()
            sys.modules.update(others)
            scope.scan()
            uses |= {name: found for name, found in sorted(scope.uses.items()) if before.get(name) != found}


def elsewhere(call: Callable[[Callable[[], tuple[T, Uses]]], tuple[T, Uses]], function: Callable[[], T]) -> T:
    """Has `call` run `function` in another process, under the watch that is open here."""
    scope = _watcher.scope
    result, uses = call(functools.partial(_watched, (scope.root, scope.declared) if scope else None, function))
    if scope:
        scope.uses |= uses
    return result


def _watched(place: tuple[Path, Sequence[str]] | None, function: Callable[[], T]) -> tuple[T, Uses]:
    with watch(*place) if place else nullcontext(Uses()) as uses:
        return function(), uses
