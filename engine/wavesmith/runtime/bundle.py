"""Bundles: an uncompressed ZIP file of built cells, with an index that holds each file's SHA-256."""

import hashlib
import json
import os
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from wavesmith.errors import WavesmithError
from wavesmith.runtime.cell import BuiltCell, Folder

FORMAT = 1
INDEX = "bundle.json"
_END, _END_BYTES = b"PK\5\6", 22
"""The record that closes a ZIP file, when it has no comment."""


def write_bundle(build: Path, manifests: Iterable[Path], path: Path) -> None:
    """The same cells give the same bytes. `path` holds either its old contents or the whole bundle."""
    folder = Folder(build)
    digests: dict[str, str] = {}
    for manifest in manifests:
        cell = BuiltCell(folder, manifest.relative_to(build).as_posix())
        digests |= {
            name: _digest(cell.code() if part == "code" else cell.read(part)) for part, name in cell.names.items()
        }
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".bundle-") as scratch:
            draft = Path(scratch, path.name)
            with zipfile.ZipFile(draft, "w") as archive:
                # A bare ZipInfo has a fixed date. Nothing is compressed, so that neither the bytes nor the C
                # reader depend on a zlib.
                index = json.dumps({"format": FORMAT, "files": digests}, indent=1, sort_keys=True)
                archive.writestr(zipfile.ZipInfo(INDEX), index + "\n")
                for name in sorted(digests):
                    if _digest(data := folder.read(name)) != digests[name]:
                        raise WavesmithError("it changed while it was being bundled.", str(build / name))
                    archive.writestr(zipfile.ZipInfo(name), data)
            with draft.open("rb") as written:
                os.fsync(written.fileno())
            draft.replace(path)
    except OSError as error:
        raise WavesmithError(f"the bundle cannot be written: {error.strerror}.", str(path)) from None


class Bundle:
    """Every file is checked when the bundle is opened, and again when it is read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._archive = zipfile.ZipFile(path)
            self._check_ends()
        except OSError as error:
            raise self._refuse(f"it cannot be read: {error.strerror}") from None
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise self._refuse("it is truncated, or is not a bundle, or has bytes added") from None
        names = self._archive.namelist()
        self._digests = self._index(names)
        if len(set(names)) != len(names):
            raise self._refuse("it was altered: it holds two files of one name")
        for name in sorted({*names, *self._digests} - {INDEX}):
            if name not in self._digests:
                raise self._refuse(f"it was altered: {name} is not in its index")
            self.read(name)

    def manifests(self, folder: str) -> list[str]:
        prefix = f"{folder}/" if folder else ""
        return sorted(name for name in self._digests if name.startswith(prefix) and name.endswith(".json"))

    def read(self, name: str) -> bytes:
        data = self._member(name)
        if _digest(data) != self._digests.get(name):
            raise self._refuse(f"it was altered: {name} does not match its checksum")
        return data

    def _check_ends(self) -> None:
        """`zipfile` passes over bytes before and after an archive. No checksum covers them, so both readers refuse."""
        with self.path.open("rb") as file:
            file.seek(-_END_BYTES, os.SEEK_END)
            end = file.read(len(_END))
        if end != _END or min((info.header_offset for info in self._archive.infolist()), default=1):
            raise zipfile.BadZipFile

    def _index(self, names: list[str]) -> dict[str, str]:
        if INDEX not in names:
            raise self._refuse(f"it is not a bundle, or was altered: it has no {INDEX}")
        try:
            index = json.loads(self._member(INDEX))
        except (ValueError, RecursionError):
            index = None
        match index:
            case {"format": int(version)} if version > FORMAT:
                raise self._refuse(
                    f"this bundle has format {version}, and this Wavesmith reads up to {FORMAT}. Upgrade it"
                )
            case {"format": 1, "files": dict(digests)}:
                return digests
        raise self._refuse(f"it was altered: {INDEX} is not a bundle's index")

    def _member(self, name: str) -> bytes:
        try:
            # Refusing what is compressed also bounds a read by the size of the file.
            if (info := self._archive.getinfo(name)).compress_type != zipfile.ZIP_STORED:
                raise self._refuse(f"it was altered: {name} is compressed")
            return self._archive.read(info)
        except KeyError:
            raise self._refuse(f"it was altered: {name} is missing") from None
        except (zipfile.BadZipFile, EOFError, OSError, RuntimeError, ValueError, OverflowError):
            raise self._refuse(f"it was altered or truncated: {name} is damaged") from None

    def _refuse(self, cause: str) -> WavesmithError:
        return WavesmithError(f"{cause}.", str(self.path))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
