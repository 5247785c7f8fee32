"""The steps that build the library. SCons decides which of them to run."""

import platform
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from wavesmith.catalog.modules import STOCK_ROOT
from wavesmith.errors import WavesmithError
from wavesmith.toolchain.compiler import zig

SOURCES = STOCK_ROOT / "engine/native"
HEADERS = sorted([*SOURCES.glob("*.h"), *SOURCES.rglob("*.hpp")])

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
        # Left to itself, zig would make a library for this machine's CPU and C library alone.
        program, target = zig(), ("-target", f"{platform.machine()}-linux-gnu.2.28")
        folders = (f"-idirafter{program.parent / folder}" for folder in ("lib", "lib/libcxx/src"))
        compiles, links = (str(program), "c++", *target, *folders), (str(program), "cc", *target, "-lunwind")
        return cls(compiles, links, (SOURCES / "zig_runtime.cc",))

    @property
    def sources(self) -> list[Path]:
        return [*sorted(SOURCES.rglob("*.cpp")), *self.runtime]

    @property
    def identity(self) -> str:
        """Changes with the program and its flags. Asking the program for its version would cost every run a start."""
        found = shutil.which(self.links[0])
        return f"{Path(self.links[0]).name} {self.links[1:]} {_FLAGS} {found and Path(found).stat().st_size}"

    def compile(self, source: Path, target: Path) -> None:
        _run([*self.compiles, *_FLAGS, f"-I{SOURCES}", "-c", str(source)], target)

    def link(self, objects: Sequence[Path], target: Path) -> None:
        options = f"-Wl,-z,defs,-soname,{target.name}", f"-Wl,--version-script={SOURCES / 'exports.map'}"
        _run([*self.links, "-O2", "-shared", "-s", *options, *map(str, objects), "-ldl"], target)


def object_name(source: Path) -> str:
    return "-".join(source.relative_to(SOURCES).with_suffix(".o").parts)


def _run(command: list[str], target: Path) -> None:
    try:
        done = subprocess.run([*command, "-o", str(target)], capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise WavesmithError(f"The native engine did not build: {command[0]}: {error.strerror}.") from None
    if done.returncode or not target.is_file():
        raise WavesmithError(
            f"The native engine did not build: its compiler, {command[0]}, ended with status {done.returncode} "
            f"and made no output.\n{done.stderr[:4000]}".strip()
        )
