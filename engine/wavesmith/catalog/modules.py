"""Imports a catalog's Python modules, as the package `catalog`, and finds which of them a module needs."""

import ast
import importlib
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from wavesmith.catalog.digests import ENGINE, digest
from wavesmith.errors import WavesmithError

PACKAGE = "catalog"
# A wheel carries the stock catalog inside the package; a checkout keeps it at the top.
STOCK_ROOT = ENGINE / "stock" if (ENGINE / "stock").is_dir() else ENGINE.parents[1]


def search_path(root: Path) -> tuple[Path, ...]:
    """A project's modules come first, and may import the stock ones."""
    return tuple(dict.fromkeys((root, STOCK_ROOT)))


def find_source(roots: Sequence[Path], module: str) -> Path | None:
    stem = module.replace(".", "/")
    return next((p for root in roots for p in (root / f"{stem}.py", root / stem / "__init__.py") if p.is_file()), None)


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        # Bytecode caches go by size and whole seconds, so they miss a quick edit of one digit.
        source = FINDER.read[Path(self.path)] = Path(self.path).read_bytes()
        return compile(source, self.path, "exec", dont_inherit=True)


class _Finder:
    def __init__(self) -> None:
        self.roots: tuple[Path, ...] = ()
        self.read: dict[Path, bytes] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] != PACKAGE:
            return None
        if source := find_source(self.roots, name):
            spec = ModuleSpec(
                name, _Loader(name, str(source)), origin=str(source), is_package=source.stem == "__init__"
            )
            spec.has_location = True
            return spec
        if any((root / name.replace(".", "/")).is_dir() for root in self.roots):
            return ModuleSpec(name, None, is_package=True)
        return None

    def point_at(self, roots: tuple[Path, ...]) -> None:
        """Forgets what was imported when the catalog is another one, or a file of it has changed."""
        if self not in sys.meta_path:
            sys.meta_path.insert(0, self)
        if roots != self.roots or any(not p.is_file() or p.read_bytes() != old for p, old in self.read.items()):
            self.roots, self.read = roots, {}
            for name in [name for name in sys.modules if name.partition(".")[0] == PACKAGE]:
                del sys.modules[name]

    @contextmanager
    def afresh(self) -> Iterator[None]:
        """For a caller that has put the catalog's modules aside, and will bring them back."""
        before, self.roots, self.read = (self.roots, self.read), (), {}
        try:
            yield
        finally:
            self.roots, self.read = before


FINDER = _Finder()


def import_module(root: Path, module: str) -> ModuleType:
    FINDER.point_at(search_path(root))
    with located(root):
        return importlib.import_module(module)


@contextmanager
def located(root: Path) -> Iterator[None]:
    """Turns an exception that passed through catalog code into an error at that code's line."""
    try:
        yield
    except WavesmithError:
        raise
    except (Exception, SystemExit) as error:
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        cause = f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
            cause = f"SyntaxError: {error.msg}"
        for file, line in reversed(places):
            for base in search_path(root):
                if Path(file).is_relative_to(base / PACKAGE):
                    raise WavesmithError(cause, f"{Path(file).relative_to(base)}:{line}") from error
        raise


def imported_names(source: Path, module: str) -> set[str]:
    """Every dotted name that a module's import statements, at any depth, may load."""
    package = module.split(".") if source.stem == "__init__" else module.split(".")[:-1]
    names = set()
    for node in ast.walk(ast.parse(source.read_bytes(), str(source))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else []
            names |= {".".join(filter(None, [*base, node.module, alias.name])) for alias in node.names}
    return names


def source_name(root: Path, module: str) -> str | None:
    """The module's file as `catalog/...`, or None when the name is a plain folder or no module at all."""
    if (source := find_source(search_path(root), module)) is None:
        return None
    return module.replace(".", "/") + ("/__init__.py" if source.stem == "__init__" else ".py")


def closure(root: Path, module: str) -> dict[str, str | None]:
    """The `source_name` of every name in the catalog that importing `module` may look up."""
    found: dict[str, str | None] = {}
    waiting = [module]
    with located(root):
        while waiting:
            name = waiting.pop()
            if name not in found and name.partition(".")[0] == PACKAGE:
                source = found[name] = source_name(root, name)
                waiting += [
                    name.rpartition(".")[0],
                    *(imported_names(source_path(root, source), name) if source else ()),
                ]
    return dict(sorted(found.items()))


def sources(root: Path, module: str) -> list[str]:
    """The files of a catalog module and of those it imports, each as `catalog/...`, sorted."""
    return sorted(filter(None, closure(root, module).values()))


def source_path(root: Path, name: str) -> Path:
    """Where one of `sources` lies: in the project, or else in the stock catalog."""
    return root / name if (root / name).is_file() else STOCK_ROOT / name


def sources_digest(root: Path, names: Sequence[str]) -> str:
    return digest(*(part for name in names for part in (name, source_path(root, name).read_bytes())))
