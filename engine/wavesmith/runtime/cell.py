"""One built cell: its manifest and the files beside it, in a folder or a bundle."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from wavesmith.errors import WavesmithError
from wavesmith.interface.manifest import Manifest
from wavesmith.targets import ARCHS


class Files(Protocol):
    @property
    def path(self) -> Path: ...

    def manifests(self, folder: str) -> list[str]:
        """The names of the manifests at any depth under `folder`, sorted."""

    def read(self, name: str) -> bytes: ...


@dataclass(frozen=True)
class Folder:
    path: Path

    def manifests(self, folder: str) -> list[str]:
        return sorted(found.relative_to(self.path).as_posix() for found in (self.path / folder).rglob("*-llvm*.json"))

    def read(self, name: str) -> bytes:
        try:
            return (self.path / name).read_bytes()
        except OSError as error:
            raise WavesmithError(f"{error.strerror}. Run scons to build it.", str(self.path / name)) from None


class BuiltCell:
    def __init__(self, files: Files, name: str) -> None:
        self.files = files
        self.manifest = Manifest.parse(files.read(name), str(files.path / name))
        arch, stem = ARCHS[self.manifest.arch], Path(name)
        self.names = {
            "manifest": name,
            "code": stem.with_suffix(".ptx" if arch.has("nvptx") else ".hsaco").as_posix(),
            "ir": stem.with_name(f"{arch.name}.ir").as_posix(),
            "lines": stem.with_name(f"{arch.name}.lines").as_posix(),
        }

    def read(self, part: str) -> bytes:
        return self.files.read(self.names[part])

    def where(self, part: str) -> str:
        return str(self.files.path / self.names[part])

    def code(self) -> bytes:
        code = self.read("code")
        if hashlib.sha256(code).hexdigest() != self.manifest.sha256:
            raise WavesmithError(
                "this is not the code that its manifest describes. Build it again.", self.where("code")
            )
        return code
