"""The engine's Python as it was when a run began. Every process of the run executes these bytes, and signs them.

Python's own importer would break that in two ways: it reads a file whenever it is first needed, which may be after an
edit, and it trusts bytecode for its source's size and time.
"""

import functools
import marshal
import os
import sys
import threading
from contextlib import suppress
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash, spec_from_file_location
from pathlib import Path
from types import CodeType
from typing import IO

ENGINE = Path(__file__).parent
VARIABLE = "WAVESMITH_SNAPSHOT"
"""How a process tells its descendants where its snapshot lies."""
_CHECKED_BY_HASH = MAGIC_NUMBER + (0b11).to_bytes(4, "little")  # PEP 552
_sharing = threading.Lock()


@functools.cache
def sources() -> dict[str, bytes]:
    """By path from `ENGINE`, sorted."""
    if VARIABLE in os.environ:
        with suppress(FileNotFoundError):  # The run is over, and this process has outlived it.
            engine, inherited = marshal.loads(Path(os.environ[VARIABLE]).read_bytes())
            if engine == str(ENGINE):
                return dict(inherited)
    found = {}
    for folder, inner, names in os.walk(ENGINE):
        inner[:] = [name for name in inner if name not in ("stock", "__pycache__")]
        prefix = f"{folder}/".removeprefix(f"{ENGINE}/")
        for name in names:
            if name.endswith(".py") and name[0] != ".":  # An editor's lock, such as .#layout.py, is a link to nowhere.
                with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                    found[prefix + name] = file.read()
    return dict(sorted(found.items()))


def _moved(code: CodeType, path: str) -> CodeType:
    """Bytecode that came along with a copied or moved checkout still names the old place."""
    inner = tuple(_moved(each, path) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_filename=path, co_consts=inner)


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        source, cache = sources()[self.path.removeprefix(f"{ENGINE}/")], cache_from_source(self.path)
        header = _CHECKED_BY_HASH + source_hash(source)
        with suppress(OSError, EOFError, TypeError, ValueError):
            kept = self.get_data(cache)
            code = kept.startswith(header) and marshal.loads(kept[len(header) :])
            if isinstance(code, CodeType):
                return code if code.co_filename == self.path else _moved(code, self.path)
        code = compile(source, self.path, "exec", dont_inherit=True)
        if not sys.dont_write_bytecode:
            self.set_data(cache, header + marshal.dumps(code))
        return code


class _Finder:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, inner = name.partition(".")
        if package == __package__:
            stem = inner.replace(".", "/")
            for file in sources().keys() & {f"{stem}/__init__.py", f"{stem}.py"}:
                return spec_from_file_location(name, ENGINE / file, loader=_Loader(name, str(ENGINE / file)))
        return None


def pin() -> None:
    """From now on, this process imports the engine from the snapshot."""
    sources()
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)


def inherit() -> None:
    """Pins a process that is part of a run. One that only launches kernels keeps Python's importer."""
    if VARIABLE in os.environ:
        pin()


@functools.cache
def _file() -> IO[bytes]:
    import tempfile

    file = tempfile.TemporaryFile()  # noqa: SIM115
    file.write(marshal.dumps((str(ENGINE), sources())))
    file.flush()
    return file


def shared() -> dict[str, str]:
    """What a child's environment needs to run this snapshot. The file has no name, so no kill leaves it behind."""
    with _sharing:
        return {VARIABLE: f"/proc/{os.getpid()}/fd/{_file().fileno()}"}
