"""One flavor of `matrix.yaml`: which LLVM it is, and where that comes from."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Self

from wavesmith.errors import WavesmithError, suggest
from wavesmith.toolchain.packages import Package

SOURCES = ("wheel", "packages", "library", "generator")


@dataclass(frozen=True)
class Toolchain:
    """With neither `packages` nor `library`, the LLVM inside llvmlite."""

    major: int
    packages: tuple[Package, ...] = ()
    library: Path | None = None
    generator: Package | None = None
    """A wheel whose LLVM generates the code. The libLLVM, an earlier one, then only optimises."""

    @classmethod
    def from_entry(cls, major: int, entry: Mapping[str, Any]) -> Self:
        """Reads `{wheel: llvmlite}`, `{packages: {file: sha256}}` or `{library: path}`, and any `generator`."""
        for key in entry:
            if key not in SOURCES:
                raise WavesmithError(f"LLVM {major} has no setting '{key}'.{suggest(str(key), SOURCES)}")
        match dict(entry):
            case {"generator": pin, **rest}:
                if not ({"packages", "library"} & rest.keys()):
                    raise WavesmithError(f"LLVM {major} needs 'packages:' or 'library:' to optimise for its generator.")
                return replace(cls.from_entry(major, rest), generator=_generator(major, pin))
            case {"wheel": "llvmlite", **rest} if not rest:
                return cls(major)
            case {"packages": Mapping() as pins, **rest} if pins and not rest:
                return cls(major, packages=tuple(_package(major, file, sha256) for file, sha256 in pins.items()))
            case {"library": str(path), **rest} if not rest and Path(path).expanduser().is_absolute():
                return cls(major, library=Path(path).expanduser())
        raise WavesmithError(
            f"LLVM {major} needs exactly one of 'wheel: llvmlite', 'packages:' with conda-forge files and their "
            "hashes, or 'library:' with the absolute path of a libLLVM."
        )

    @property
    def identity(self) -> str:
        """Changes when the compiler or the linker does, and with nothing else."""
        if self.library:
            compiler = _digest(self.library) if self.library.is_file() else "missing"
        else:
            compiler = ",".join(sorted(package.sha256 for package in self.packages)) or _wheel("llvmlite")
        compiler += f"+{self.generator.sha256}" if self.generator else ""
        return f"llvm{self.major} {compiler} {_wheel('ziglang')}"


def _package(major: int, file: object, sha256: object) -> Package:
    if not (isinstance(file, str) and re.fullmatch(r"[\w-]+/[\w.+-]+-[\w.+]+-[\w.+]+\.conda", file, re.ASCII)):
        raise WavesmithError(f"LLVM {major} pins '{file}', which is not like 'linux-64/name-version-build.conda'.")
    return _pinned(major, file, sha256)


def _generator(major: int, pin: object) -> Package:
    file = str(next(iter(pin))) if isinstance(pin, Mapping) and len(pin) == 1 else ""
    if not (isinstance(pin, Mapping) and re.fullmatch(r"\w+-\d[\w.+]*-cp\d+-\w+-[\w.]+\.whl", file, re.ASCII)):
        raise WavesmithError(f"LLVM {major} needs a 'generator:' like {{name-version-cp311-abi-platform.whl: sha256}}.")
    return _pinned(major, file, pin[file])


def _pinned(major: int, file: str, sha256: object) -> Package:
    if not (isinstance(sha256, str) and re.fullmatch(r"[0-9a-f]{64}", sha256)):
        raise WavesmithError(f"LLVM {major} pins {file} to '{sha256}', which is not a SHA-256 in lower-case hex.")
    return Package(file, sha256)


@cache
def _wheel(name: str) -> str:
    from importlib.metadata import distributions

    # A machine that builds only PTX has no linker, so the wheel may be absent.
    return f"{name}={next((found.version for found in distributions(name=name)), 'absent')}"


@cache
def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
