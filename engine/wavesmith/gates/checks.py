"""The unit of a gate's work, and what can come of it."""

import functools
import importlib
import importlib.metadata
import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from wavesmith.build.steps import Workers
from wavesmith.catalog import Catalog, Cell
from wavesmith.catalog.digests import ENGINE, digest, write_atomically
from wavesmith.catalog.modules import source_path
from wavesmith.errors import WavesmithError

FORMAT = 1
STATE = Path(".wavesmith/gates")
"""Where results are kept, from the project's root."""
TIERS = ("simulator", "emulator", "gpu")
GATES = ("goldens", "parity", "errata", "ptxas", *TIERS)
Status = Literal["passed", "failed", "cached", "not run"]


def title(gate: str) -> str:
    return f"numerics: {gate.replace('gpu', 'GPU')}" if gate in TIERS else gate


@functools.cache
def _engine_digest() -> str:
    sources = sorted(file for file in ENGINE.rglob("*.py") if not file.is_relative_to(ENGINE / "stock"))
    versions = [importlib.metadata.version(package) for package in ("numpy", "ml_dtypes")]
    return digest(*versions, *(part for file in sources for part in (str(file.relative_to(ENGINE)), file.read_bytes())))


@dataclass(frozen=True)
class Job:
    """A function of files and settings, so that its verdict can be cached, and reached on another machine.

    The function is called as `function(root, **settings)`, reads nothing but `files` and the engine, and raises
    `WavesmithError` to fail. It may return a few words on what it did, and after them a line for each note.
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

    @property
    def notes(self) -> list[str]:
        """What a check that passed wants the user to see."""
        return list(filter(None, self.detail.splitlines()[1:])) if self.status in ("passed", "cached") else []


def _record(root: Path, check: Check) -> Path:
    """One file for each question, so that the cache does not grow with every edit."""
    name = "-".join(map(str, [check.arch, *check.flavors, check.shapes or "all"]))
    return root / STATE / check.gate / check.label[2:].replace(":", "/") / f"{name}.result"


def _read(path: Path) -> dict[str, Any]:
    try:
        record: dict[str, Any] = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return record if record.get("format") == FORMAT else {}


def settle(check: Check, root: Path, cluster: Workers | None = None) -> Outcome:
    """Runs a check, unless it has passed before on the same inputs. A failure is run again."""
    if isinstance(job := check.work, str):
        return Outcome("not run", job)
    key, path = job.key(root), _record(root, check)
    if (record := _read(path)).get("key") == key and record["outcome"]["status"] == "passed":
        return Outcome("cached", record["outcome"]["detail"])
    try:
        # A GPU's verdict is about the GPU here.
        outcome = Outcome(
            "passed", cluster.run_in(root, job.files, job.run) if cluster and check.gate != "gpu" else job.run(root)
        )
    except WavesmithError as error:
        outcome = Outcome("failed", str(error))
    if job.key(root) == key:  # A file that was edited meanwhile may not be the one that was checked.
        record = {"format": FORMAT, "key": key, "check": asdict(check), "outcome": asdict(outcome)}
        write_atomically(path, json.dumps(record).encode())
    return outcome


def standing_results(root: Path, gate: str, family: str) -> Iterator[tuple[Check, Outcome]]:
    """The verdicts of earlier runs on a family whose inputs are still as they were."""
    for record in filter(None, map(_read, sorted((root / STATE / gate / family).rglob("*.result")))):
        job = Job(**record["check"]["work"])
        if all(source_path(root, name).is_file() for name in job.files) and job.key(root) == record["key"]:
            yield Check(**record["check"] | {"work": job}), Outcome(**record["outcome"])


def by_arch(catalog: Catalog) -> dict[tuple[str, str], list[Cell]]:
    """The cells of each label and arch, which share their IR."""
    groups: dict[tuple[str, str], list[Cell]] = {}
    for cell in catalog.cells:
        groups.setdefault((cell.label, cell.arch), []).append(cell)
    return groups
