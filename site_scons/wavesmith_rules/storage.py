"""SCons' signatures and shared cache, made to cover what shapes an output and to notice damage."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import SCons.Action
import SCons.CacheDir

from wavesmith.catalog.digests import Store, seal, unseal, write_atomically
from wavesmith.errors import WavesmithError


class UnsignedAction(SCons.Action.FunctionAction):  # type: ignore[misc]
    def __init__(self, function: Callable[..., None]) -> None:
        super().__init__(function, {"cmdstr": None})

    def get_presig(self, *arguments: object, **keywords: object) -> bytes:
        """A step's own signature is complete. SCons would add the function and its closure, which shape no output."""
        return b""


def distrust(target: Any) -> str | None:
    """SCons checks what a target was made from, but not that it still holds what was made. Gives its digest."""
    found: str | None = target.get_csig() if target.exists() else None
    if found:
        target.set_always_build(found != getattr(target.get_stored_info().ninfo, "csig", None))
    return found


class Signatures(Store):
    """A dbm of one file a config, so that a build reads the signatures of only what it builds."""

    @classmethod
    def open(cls, name: str, mode: str) -> "Signatures":
        return cls(Path(name))

    def __getitem__(self, key: str) -> bytes:
        if (data := self.get(key)) is None:
            raise KeyError(key)
        return data


class SealedCache(SCons.CacheDir.CacheDir):  # type: ignore[misc]
    """Each entry carries a digest of its key and its bytes, which SCons' plain copies lack."""

    def _readconfig(self, path: str) -> None:
        """SCons locks the file even to read it, which fails on a read-only mount, and for good after a kill."""
        folder = Path(path)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = "it is a file" if folder.is_file() else error.strerror
            raise WavesmithError(f"this folder cannot be used as a cache: {cause}.", path) from None
        with suppress(OSError, ValueError, RecursionError):
            match json.loads((folder / "config").read_bytes()):
                case {"prefix_len": int(length)}:
                    self.config = {"prefix_len": length}
                    return
        self.config = {"prefix_len": SCons.CacheDir.CACHE_PREFIX_LEN}
        if not self.is_readonly():
            with suppress(OSError):
                write_atomically(folder / "config", json.dumps(self.config).encode())
                write_atomically(folder / "CACHEDIR.TAG", SCons.CacheDir.CACHE_TAG)

    def retrieve(self, node: Any) -> bool:
        if not self.is_enabled():
            return False
        entry = Path(self.cachepath(node)[1])
        try:
            data = unseal(entry.name, entry.read_bytes())
        except OSError:
            return False
        if data is None:
            node.get_build_env()["WARN"](f"{entry}: this cache entry is damaged, so {node} is built again.")
            return False
        write_atomically(Path(node.abspath), data)
        return True

    def push(self, node: Any) -> None:
        if self.is_enabled() and not self.is_readonly():
            entry = Path(self.cachepath(node)[1])
            try:
                write_atomically(entry, seal(entry.name, Path(node.abspath).read_bytes()))
            except OSError as error:
                node.get_build_env()["WARN"](f"{self.path}: the cache cannot be written: {error.strerror}.")
