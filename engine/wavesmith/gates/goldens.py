"""The goldens gate: no IR, LLVM text or resource figure changes unnoticed.

Each family has `goldens/<group>/<family>/cells.txt`, with a line for each cell, and beside it the whole IR and LLVM
text of one small cell, so that a change to the compiler shows as a diff that can be read.
"""

import difflib
import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from wavesmith.catalog import Catalog, Cell
from wavesmith.catalog.digests import write_atomically
from wavesmith.errors import WavesmithError
from wavesmith.gates.checks import Check, Job
from wavesmith.targets import ARCHS

FORMAT = 1
RESOURCES = ("vgprs", "sgprs", "lds_bytes", "scratch_bytes")
COLUMNS = ("ir", "llvm_text", *RESOURCES)
TABLE = "cells.txt"
DIFF_LINES = 40

Key = tuple[str, str, int]
"""A cell within its family: config, arch and flavor."""
Selects = Callable[[str, str | None, str | None, int | None], bool]
"""Whether the command was asked about a family's config, arch and flavor. None stands for all of them."""


@dataclass
class Table:
    rows: dict[Key, list[str]] = field(default_factory=dict)
    sample: Key | None = None

    @staticmethod
    def read(root: Path, family: str) -> "Table":
        name, table = f"goldens/{family}/{TABLE}", Table()
        lines = (root / name).read_text(errors="replace").splitlines() if (root / name).is_file() else []
        for number, line in enumerate(lines, 1):
            match line.split():
                case ["format", version] if number == 1 and version == str(FORMAT):
                    pass
                case _ if number == 1:
                    raise WavesmithError(f"expected 'format {FORMAT}', the one this Wavesmith reads.", f"{name}:1")
                case [] | ["#", *_]:
                    pass
                case ["sample", config, arch, flavor] if flavor.isdecimal():
                    table.sample = (config, arch, int(flavor))
                case [config, arch, flavor, *row] if flavor.isdecimal() and len(row) == len(COLUMNS):
                    if table.rows.setdefault((config, arch, int(flavor)), row) is not row:
                        raise WavesmithError("a second line for this cell. Delete one.", f"{name}:{number}")
                case _:
                    cause = "this line is not a golden. Delete it, and run 'scons bless'."
                    raise WavesmithError(cause, f"{name}:{number}")
        return table

    def __str__(self) -> str:
        lines: list[list[object]] = [
            ["format", FORMAT],
            ["# Written by 'scons bless'."],
            *([["sample", *self.sample]] if self.sample else []),
        ]
        lines += [["#", "config", "arch", "llvm", *COLUMNS], *([*key, *row] for key, row in sorted(self.rows.items()))]
        return "".join(" ".join(map(str, line)) + "\n" for line in lines)

    def sample_files(self) -> list[str]:
        if not self.sample:
            return []
        config, arch, flavor = self.sample
        return [f"{config}.{arch}.ir", f"{config}.{arch}-llvm{flavor}.ll"]


def _key(cell: Cell) -> Key:
    return cell.config.name, cell.arch, cell.flavor


def _name(family: str, key: Key) -> str:
    return f"//{family}:{key[0]} {key[1]} llvm{key[2]}"


def _built(cell: Cell) -> list[str]:
    return [cell.output(suffix) for suffix in ("ir", "ll", "json")]


def _measure(root: Path, built: list[str]) -> list[str]:
    hashes = [hashlib.sha256((root / name).read_bytes()).hexdigest()[:12] for name in built[:2]]
    resources = json.loads((root / built[2]).read_bytes())["resources"] or {}
    return hashes + ["-" if resources.get(name) is None else str(resources[name]) for name in RESOURCES]


def _changes(old: list[str], new: list[str]) -> str:
    changed = [(column, was, now) for column, was, now in zip(COLUMNS, old, new, strict=True) if was != now]
    return ", ".join(f"{column} {was} -> {now}" if column in RESOURCES else column for column, was, now in changed)


def check_cell(root: Path, built: list[str], golden: list[str] | None, samples: list[str]) -> None:
    if golden is None:
        raise WavesmithError("has no golden. 'scons bless' records one.")
    diff = []
    for sample, output in zip(samples, built, strict=False):
        old, new = ((root / name).read_text(errors="replace").splitlines() for name in (sample, output))
        diff += list(islice(difflib.unified_diff(old, new, sample, output, lineterm="", n=1), DIFF_LINES))
    if (changes := _changes(golden, _measure(root, built))) or diff:
        advice = "If that is meant, run 'scons bless'."
        raise WavesmithError("\n".join([f"differs from its golden in {changes or 'the sample text'}. {advice}", *diff]))


def check_family(root: Path, faults: list[str]) -> None:
    if faults:
        raise WavesmithError("\n".join([f"{faults[0]}. 'scons bless' mends that.", *faults[1:DIFF_LINES]]))


def _families(catalog: Catalog, selects: Selects) -> dict[str, dict[Key, Cell]]:
    """The chosen cells by family, and the families of which only goldens are left."""
    kept = {"/".join(path.parts[-3:-1]) for path in catalog.root.glob("goldens/*/*/*")}
    families: dict[str, dict[Key, Cell]] = {name: {} for name in sorted(kept) if selects(name, None, None, None)}
    for cell in catalog.cells:
        families.setdefault(cell.family.name, {})[_key(cell)] = cell
    return families


def _stray_files(folder: Path, table: Table) -> list[Path]:
    return sorted(
        path for path in folder.glob("*") if path.is_file() and path.name not in [TABLE, *table.sample_files()]
    )


def plan(catalog: Catalog, selects: Selects) -> Iterator[Check]:
    for family, cells in _families(catalog, selects).items():
        table = Table.read(catalog.root, family)
        samples = [f"goldens/{family}/{name}" for name in table.sample_files()]
        leftover = [_name(family, key) for key in table.rows if key not in cells and selects(family, *key)]
        leftover += [f"goldens/{family}/{path.name}" for path in _stray_files(catalog.root / "goldens" / family, table)]
        faults = [f"the golden {name} is left over" for name in leftover]
        if table.rows and not (table.sample in table.rows and all((catalog.root / name).is_file() for name in samples)):
            faults.append(f"goldens/{family} lacks its sample of IR and LLVM text")
            samples = []
        yield Check("goldens", f"//{family}", "", (), Job(f"{__name__}:check_family", (), {"faults": faults}))
        for key, cell in cells.items():
            own = samples if key == table.sample else []
            settings = {"built": _built(cell), "golden": table.rows.get(key), "samples": own}
            job = Job(f"{__name__}:check_cell", (*_built(cell), *own), settings)
            yield Check("goldens", cell.label, cell.arch, (cell.flavor,), job)


def bless(catalog: Catalog, selects: Selects) -> list[str]:
    """Rewrites the goldens of the chosen cells, and gives a line for each change."""
    said = []
    families = _families(catalog, selects)
    tables = {family: Table.read(catalog.root, family) for family in families}
    for family, cells in families.items():
        folder, table = catalog.root / "goldens" / family, tables[family]
        for key in [key for key in table.rows if key not in cells and selects(family, *key)]:
            del table.rows[key]
            said.append(f"removed {_name(family, key)}")
        for key, cell in cells.items():
            old, table.rows[key] = table.rows.get(key), _measure(catalog.root, _built(cell))
            if old != table.rows[key]:
                said.append(f"changed {cell}: {_changes(old, table.rows[key])}" if old else f"added {cell}")
        if table.sample not in table.rows:
            table.sample = min(cells, key=lambda key: _sample_rank(cells[key]), default=None)

        wanted = {TABLE: str(table).encode()} if table.rows else {}
        if table.sample in cells:
            texts = [path.read_bytes() for path in (cells[table.sample].ir_path, cells[table.sample].llvm_path)]
            wanted = dict(zip(table.sample_files(), texts, strict=True)) | wanted
        for name, data in wanted.items():
            if not (folder / name).is_file() or (folder / name).read_bytes() != data:
                write_atomically(folder / name, data)
                said += [f"wrote goldens/{family}/{name}"] * (name != TABLE)
        for path in _stray_files(folder, table):
            path.unlink()
            said.append(f"removed goldens/{family}/{path.name}")
        if not table.rows:
            (folder / TABLE).unlink(missing_ok=True)
    return said


def _sample_rank(cell: Cell) -> tuple[bool, int]:
    """The shortest text for the main back end."""
    return ARCHS[cell.arch].backend != "amdgcn", cell.llvm_path.stat().st_size
