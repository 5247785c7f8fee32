"""SCons' signature database and shared cache, each made to notice damage."""

from pathlib import Path
from typing import Any

import SCons.CacheDir

from wavesmith.catalog.digests import Store, seal, unseal, write_atomically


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
