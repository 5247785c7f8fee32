"""Digests of data and of the engine's own sources, and files that are whole or absent."""

import contextlib
import functools
import hashlib
import os
import shutil
import threading
from pathlib import Path

from wavesmith import snapshot

ENGINE = snapshot.ENGINE
_BASE = ("errors.py", "dtypes.py", "targets")
_IR = (*_BASE, "ir")
_TRACING = (*_IR, "spec.py", "passes", "interface", "tile")
STAGES = {
    "plan": (*_TRACING, "catalog"),
    "trace": (*_TRACING, "catalog/modules.py", "catalog/parameters.py", "build/jobs.py"),
    "lower": (*_IR, "lower", "build/jobs.py"),
    "compile": (*_BASE, "toolchain", "build/jobs.py"),
    "manifest": (*_BASE, "interface", "build/manifest.py"),
}
"""The parts of the engine that shape each stage's output."""


def digest(*parts: bytes | str) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        hasher.update(b"%d:%b" % (len(data), data))
    return hasher.hexdigest()


@functools.cache
def engine_files(part: str) -> dict[str, bytes]:
    """The Python of one file or folder of the engine, by relative path. An empty `part` is the whole engine."""
    folder = f"{part}/".lstrip("/")
    return {name: source for name, source in snapshot.sources().items() if name == part or name.startswith(folder)}


@functools.cache
def engine_digest(*parts: str) -> str:
    return digest(*(item for part in parts for pair in engine_files(part).items() for item in pair))


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_native_id()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise


def make_way(path: Path) -> None:
    """For the build's own state: removes a folder that stands where this file goes, and a file where its folders go."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    for folder in path.parents:
        if folder.is_dir():
            break
        if os.path.lexists(folder):
            folder.unlink(missing_ok=True)


def keep(path: Path, data: bytes) -> None:
    """Writes what can be worked out again, over any damage. Where it cannot be written, it is just not kept."""
    with contextlib.suppress(OSError):
        make_way(path)
        write_atomically(path, data)


def seal(key: str, data: bytes) -> bytes:
    return f"1 {digest(key, data)}\n".encode() + data


def unseal(key: str, sealed: bytes) -> bytes | None:
    """The data, unless it is damaged, of another format, or was sealed under another key."""
    data = sealed.partition(b"\n")[2]
    return data if seal(key, data) == sealed else None


class Store:
    """A folder of things that can be worked out again, so one that is damaged or cannot be written is just absent."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def _path(self, key: str) -> Path:
        # SCons names a folder outside the project by its absolute path, which would lead out of this one.
        return self.folder / f"{key.lstrip('/')}.kept"

    def get(self, key: str) -> bytes | None:
        try:
            return unseal(key, self._path(key).read_bytes())
        except OSError:
            return None

    def __setitem__(self, key: str, data: bytes) -> None:
        keep(self._path(key), seal(key, data))
