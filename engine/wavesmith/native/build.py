"""The steps that build the library. SCons decides which of them to run."""

import platform
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from wavesmith.catalog.modules import STOCK_ROOT
from wavesmith.errors import WavesmithError
from wavesmith.toolchain.compiler import zig
from wavesmith.toolchain.packages import JSON, fetch

SOURCES = (STOCK_ROOT / "engine/native").resolve()
HEADERS = sorted([*SOURCES.glob("*.h"), *SOURCES.rglob("*.hpp")])
LAUNCHER = sorted([*SOURCES.glob("launching/*.cpp"), *SOURCES.glob("launching/*.zig")])
"""The sources that the whole library adds to those of lowering."""

# Left to itself, zig would make a library for this machine's CPU and C library alone.
_TARGET = ("-target", f"{platform.machine()}-linux-gnu.2.28")
_FLAGS = ("-std=c++20", "-O2", "-g0", "-fPIC", "-fvisibility=hidden", "-Wall", "-Wextra")


@dataclass(frozen=True)
class Compiler:
    compiles: tuple[str, ...]
    links: tuple[str, ...]
    runtime: tuple[Path, ...] = ()
    """Sources that stand in for the C++ runtime library."""

    @classmethod
    def named(cls, cxx: str | None) -> "Compiler":
        """The command in `CXX=`, or else the clang in the ziglang wheel."""
        if cxx:
            return cls(tuple(cxx.split()), tuple(cxx.split()))
        program = zig()
        folders = (f"-idirafter{program.parent / folder}" for folder in ("lib", "lib/libcxx/src"))
        compiles, links = (str(program), "c++", *_TARGET, *folders), (str(program), "cc", *_TARGET, "-lunwind")
        return cls(compiles, links, (SOURCES / "zig_runtime.cc",))

    @property
    def sources(self) -> list[Path]:
        """Those of lowering."""
        return [*sorted([*SOURCES.glob("*.cpp"), *SOURCES.glob("lowering/*.cpp")]), *self.runtime]

    @property
    def identity(self) -> str:
        """Changes with the program and its flags. Asking the program for its version would cost every run a start."""
        found = shutil.which(self.links[0])
        return f"{Path(self.links[0]).name} {self.links[1:]} {_FLAGS} {found and Path(found).stat().st_size}"

    def compile(self, source: Path, target: Path, generated: Path | None = None) -> None:
        """The launcher's sources need `generated`, the header of its records."""
        if source.suffix == ".zig":
            options = "-O", "ReleaseFast", "-fPIC", "-fstrip", f"-femit-bin={target}"
            _run([str(zig()), "build-obj", *_TARGET, *options, str(source)], target)
            return
        folders = [f"-I{SOURCES}", *([f"-I{generated.parent}"] if generated else [])]
        if source == SOURCES / "launching/json.cpp":
            folders += ["-isystem", str(fetch(JSON) / "include")]
        _run([*self.compiles, *_FLAGS, *folders, "-c", str(source), "-o", str(target)], target)

    def link(self, objects: Sequence[Path], target: Path) -> None:
        options = f"-Wl,-z,defs,-soname,{target.name}", f"-Wl,--version-script={SOURCES / 'exports.map'}"
        _run([*self.links, "-O2", "-shared", "-s", *options, *map(str, objects), "-ldl", "-o", str(target)], target)


def launcher_identity() -> str:
    """Changes with the libraries that the launcher is built from."""
    zig()  # Refuses in plain words where there is none.
    return f"{JSON.sha256} {version('ziglang')}"


def object_name(source: Path) -> str:
    return "-".join(source.relative_to(SOURCES).with_suffix(".o").parts)


def _run(command: list[str], target: Path) -> None:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise WavesmithError(f"The native engine did not build: {command[0]}: {error.strerror}.") from None
    if done.returncode or not target.is_file():
        raise WavesmithError(
            f"The native engine did not build: its compiler, {command[0]}, ended with status {done.returncode} "
            f"and made no output.\n{done.stderr[:4000]}".strip()
        )
