"""The four steps of a cell, and how one is run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, TypeVar

from wavesmith.build import jobs
from wavesmith.build.manifest import manifest, stored_backward
from wavesmith.catalog import Cell
from wavesmith.catalog.digests import write_atomically
from wavesmith.catalog.imports import Uses
from wavesmith.catalog.model import locate
from wavesmith.errors import WavesmithError
from wavesmith.spec import SpecError
from wavesmith.targets import ARCHS
from wavesmith.toolchain import Toolchain

T = TypeVar("T")
STAGES = ("trace", "lower", "compile", "manifest")


class Workers(Protocol):
    """Processes here, or a cluster. Both calls block, and any thread may make them."""

    def run(self, function: Callable[..., T], *arguments: Any) -> T: ...

    def run_in(self, root: Path, files: Sequence[str], function: Callable[..., T], *arguments: Any) -> T:
        """Calls `function(folder, *arguments)` for a folder that holds at least these files of the project."""

    def close(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Step:
    stage: str
    cell: Cell
    toolchain: Toolchain
    sources: tuple[str, ...]
    targets: tuple[str, ...]
    """Both as paths from the project's root."""

    @property
    def settings(self) -> tuple[object, ...]:
        """All that shapes the targets, beside the sources, the engine and the toolchain."""
        cell = self.cell
        match self.stage:
            case "trace":
                return cell.family.digest, cell.values, ARCHS[cell.arch], cell.config.symbol
            case "lower":
                return (cell.flavor,)
            case "compile":
                return (ARCHS[cell.arch],)
        calls = [call for _, call in cell.tuned]
        return cell.label, cell.arch, cell.flavor, cell.values, cell.prefer, calls, stored_backward(cell)

    def run(self, workers: Workers, place: Callable[[str], Path]) -> Uses:
        """Makes the targets, and gives what a trace used beyond `settings`. `place` says where a file lies."""
        outputs, uses = self._outputs(workers, [place(source).read_bytes() for source in self.sources])
        for target, data in zip(self.targets, outputs, strict=True):
            write_atomically(place(target), data)
        return uses

    def _outputs(self, workers: Workers, sources: list[bytes]) -> tuple[tuple[bytes, ...], Uses]:
        cell, family = self.cell, self.cell.family
        match self.stage:
            case "trace":
                settings = (family, cell.values, cell.arch, cell.config.symbol)
                return workers.run_in(family.root, family.sources, jobs.watched_trace, *settings)
            case "lower":
                return workers.run(jobs.lower, *self.sources, cell.flavor, *sources), {}
            case "compile":
                return workers.run(jobs.compile_text, cell.arch, self.toolchain, *sources), {}
        return manifest(cell, *sources), {}

    def explain(self, error: Exception) -> WavesmithError:
        """The error as a user sees it: with a line, and with the cell that met it."""
        cell = self.cell
        name = f"{cell.label} on {cell.arch}" + ("" if self.stage == "trace" else f" with LLVM {cell.flavor}")
        if isinstance(error, SpecError):
            arch = "" if cell.arch in error.cause else f" (on {cell.arch})"
            return locate(SpecError(error.cause + arch, error.parameter), cell.config, cell.places)
        if isinstance(error, OSError):
            return WavesmithError(f"cannot be made: {error.strerror}.", self.targets[0])
        if isinstance(error, WavesmithError) and error.where:
            return WavesmithError(f"{error.cause} (building {name})", error.where)
        return WavesmithError(f"{name}: {error}", cell.where)


def steps(cell: Cell, toolchain: Toolchain) -> tuple[Step, ...]:
    """One for each of `STAGES`. All flavors of a config and an arch share the first."""
    suffixes = ("ir", "lines", "interface", "ll", cell.code_suffix, "facts", "json")
    ir, lines, interface, text, code, facts, described = map(cell.output, suffixes)
    return (
        Step("trace", cell, toolchain, (), (ir, lines, interface)),
        Step("lower", cell, toolchain, (ir,), (text,)),
        Step("compile", cell, toolchain, (text,), (code, facts)),
        Step("manifest", cell, toolchain, (interface, code, facts), (described,)),
    )
