"""The unit of a gate's work, and what can come of it."""

import functools
import importlib
import importlib.metadata
import json
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from wavesmith.build.steps import Workers
from wavesmith.catalog import Catalog, Cell, imports
from wavesmith.catalog.digests import digest, engine_digest, keep
from wavesmith.catalog.modules import source_path
from wavesmith.errors import WavesmithError

FORMAT = 1
STATE = Path(".wavesmith/gates")
"""Where results are kept, from the project's root."""
TIERS = ("simulator", "emulator", "hip", "gpu")
GATES = ("goldens", "parity", "errata", "ptxas", *TIERS)
PRINTED = "\0"
"""What follows it in a job's answer, or in its error, is text that the kernel printed. No kernel can print a NUL."""
Status = Literal["passed", "failed", "cached", "not run"]


def title(gate: str) -> str:
    return f"numerics: {gate.upper() if gate in ('hip', 'gpu') else gate}" if gate in TIERS else gate


@functools.cache
def _engine_digest() -> str:
    packages = ("numpy", "ml_dtypes", "llvmlite", "pyelftools")
    # A machine that runs only PTX has no pyelftools.
    found = (each.version for name in packages for each in importlib.metadata.distributions(name=name))
    return digest(engine_digest(""), *found)


@dataclass(frozen=True)
class Job:
    """A function of files and settings, so that its verdict can be cached, and reached on another machine.

    The function is called as `function(root, **settings)`, reads nothing but `files` and the engine, and raises
    `WavesmithError` to fail. It may return a few words on what it did, and after them a line for each note. What
    catalog code among `files` uses in its turn is learnt as it runs.
    """

    function: str
    """`module:name`, so that a job can be planned without importing what it needs."""
    files: tuple[str, ...]
    """Paths from the project's root."""
    settings: dict[str, Any]
    """JSON values."""

    def read(self, root: Path) -> dict[str, bytes]:
        return {name: source_path(root, name).read_bytes() for name in self.files}

    def key(self, root: Path) -> str:
        contents = (part for name, data in self.read(root).items() for part in (name, data))
        return digest(_engine_digest(), self.function, json.dumps(self.settings, sort_keys=True), *contents)

    def run(self, root: Path) -> str:
        module, _, name = self.function.partition(":")
        return getattr(importlib.import_module(module), name)(root, **self.settings) or ""

    def verdict(self, root: Path) -> tuple["Outcome", imports.Uses]:
        """What comes of running it, and what it used beyond `files`."""
        code = [name for name in self.files if name.endswith(".py")]
        with imports.watch(root, code) if code else nullcontext(imports.Uses()) as uses:
            try:
                return Outcome("passed", *self.run(root).split(PRINTED, 1)), uses
            except WavesmithError as error:
                return Outcome("failed", *str(error).split(PRINTED, 1)), uses

    def touched(self, root: Path) -> list[tuple[int, int]]:
        """Changes with any edit of `files`, even one that is undone."""
        return [(found.st_ino, found.st_ctime_ns) for found in (source_path(root, name).stat() for name in self.files)]


@dataclass(frozen=True)
class Check:
    """One gate's question about one config and arch, and the flavors that the answer holds for."""

    gate: str
    label: str
    arch: str
    flavors: tuple[int, ...]
    work: Job | str
    """The job, or the reason that there is none."""

    def __str__(self) -> str:
        return " ".join(filter(None, [self.label, self.arch, *(f"llvm{flavor}" for flavor in self.flavors)]))

    @property
    def test(self) -> str:
        """The pytest test that runs it. Quick checks share one, since a test costs more than they do."""
        return f"{self.gate}[{self.label}-{self.arch}]" if self.gate in TIERS else f"{self.gate}[{self.label}]"

    @property
    def shapes(self) -> int | None:
        """How many shapes a sample takes, or None when nothing is left out."""
        return self.work.settings.get("shapes") if isinstance(self.work, Job) else None

    @property
    def rerun(self) -> str:
        command = f"numerics tier={self.gate}" if self.gate in TIERS else self.gate
        narrowing = f" arch={self.arch}" * bool(self.arch) + "".join(f" llvm={first}" for first in self.flavors[:1])
        return f"scons {command} {self.label}{narrowing}"


@dataclass(frozen=True)
class Outcome:
    status: Status
    detail: str = ""
    printed: str = ""
    """A line that names one case, and then what the kernel printed in it."""

    @property
    def notes(self) -> list[str]:
        """What a check that passed wants the user to see."""
        return list(filter(None, self.detail.splitlines()[1:])) if self.status in ("passed", "cached") else []


def _record(root: Path, check: Check) -> Path:
    """One file for each question, so that the cache does not grow with every edit."""
    name = "-".join(map(str, [check.arch, *check.flavors, check.shapes or "all"]))
    return root / STATE / check.gate / check.label[2:].replace(":", "/") / f"{name}.result"


def _seal(record: dict[str, Any]) -> dict[str, Any]:
    return record | {"seal": digest(json.dumps(record))}


def _read(path: Path) -> dict[str, Any]:
    """The record, unless it is absent, of another format, or not as it was written."""
    with suppress(OSError, ValueError, RecursionError):
        whole = json.loads(path.read_bytes())
        if isinstance(whole, dict) and whole.get("format") == FORMAT:
            record = {key: value for key, value in whole.items() if key != "seal"}
            return record if _seal(record) == whole else {}
    return {}


def settle(check: Check, root: Path, cluster: Workers | None = None) -> Outcome:
    """Runs a check, unless it has passed before on the same inputs. A failure is run again."""
    if isinstance(job := check.work, str):
        return Outcome("not run", job)
    touched, key, path = job.touched(root), job.key(root), _record(root, check)
    record = _read(path)
    if record.get("key") == key and record["outcome"]["status"] == "passed" and imports.unchanged(root, record["uses"]):
        return Outcome(**record["outcome"] | {"status": "cached"})
    try:
        # A GPU's verdict is about the GPU here.
        away = cluster if check.gate != "gpu" else None
        outcome, uses = away.run_in(root, job.files, job.verdict) if away else job.verdict(root)
    except WavesmithError as error:
        return Outcome("failed", str(error))
    if job.touched(root) == touched:  # A file that was edited meanwhile may not be the one that was checked.
        record = {"format": FORMAT, "key": key, "uses": uses, "check": asdict(check), "outcome": asdict(outcome)}
        keep(path, json.dumps(_seal(record)).encode())
    return outcome


def standing_results(root: Path, gate: str, family: str) -> Iterator[tuple[Check, Outcome]]:
    """The verdicts of earlier runs on a family whose inputs are still as they were."""
    for record in filter(None, map(_read, sorted((root / STATE / gate / family).rglob("*.result")))):
        job = Job(**record["check"]["work"])
        present = all(source_path(root, name).is_file() for name in job.files)
        if present and job.key(root) == record["key"] and imports.unchanged(root, record["uses"]):
            yield Check(**record["check"] | {"work": job}), Outcome(**record["outcome"])


def by_arch(catalog: Catalog) -> dict[tuple[str, str], list[Cell]]:
    """The cells of each label and arch, which share their IR."""
    groups: dict[tuple[str, str], list[Cell]] = {}
    for cell in catalog.cells:
        groups.setdefault((cell.label, cell.arch), []).append(cell)
    return groups
