"""The goldens gate: no IR, LLVM text, interface or resource figure changes unnoticed.

Each family has a line of hashes and figures for each cell. Beside them are the text of its interfaces, and the whole IR
and LLVM text of one small cell, so that a change shows as a diff that can be read.
"""

import difflib
import hashlib
import json
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from wavesmith.catalog import Catalog, Cell
from wavesmith.catalog.digests import write_atomically
from wavesmith.errors import WavesmithError
from wavesmith.gates.checks import Check, Job
from wavesmith.gates.golden_files import ABSENT, COLUMNS, INTERFACES, RESOURCES, TABLE, Goldens, Key, Row
from wavesmith.gates.interface import Interface, changed_parts, describe, difference
from wavesmith.gates.ptxas import assembled
from wavesmith.interface.manifest import Manifest
from wavesmith.targets import ARCHS
from wavesmith.toolchain import ptxas

DIFF_LINES = 40
FROM_PTXAS = ("vgprs", "scratch_bytes")

Selects = Callable[[str, str | None, str | None, int | None], bool]
"""Whether the command was asked about a family's config, arch and flavor. None stands for all of them."""


def _key(cell: Cell) -> Key:
    return cell.config.name, cell.arch, cell.flavor


def _name(family: str, key: Key) -> str:
    return f"//{family}:{key[0]} {key[1]} llvm{key[2]}"


def _unrecorded(flavor: int) -> str:
    """A bare `bless` would not build it, so its goldens could only go stale."""
    return f"LLVM {flavor} is built only on request, and has no goldens."


def _built(cell: Cell) -> list[str]:
    """The IR, the LLVM text and the manifest, and then the PTX of a cell that has one."""
    return [cell.output(suffix) for suffix in ("ir", "ll", "json", "ptx")[: 3 + (cell.code_suffix == "ptx")]]


def _measure(root: Path, built: list[str], ptxas_version: str | None) -> tuple[Row, Interface]:
    ir, llvm_text, described = ((root / name).read_bytes() for name in built[:3])
    manifest = Manifest.parse(described, built[2])
    interface, resources = describe(manifest), manifest.raw["resources"] or {}
    if built[3:] and ptxas_version:
        resources = assembled(root, built[3], manifest.arch, ptxas_version).resources
    hashes = [hashlib.sha256(text).hexdigest()[:12] for text in (ir, llvm_text, json.dumps(interface).encode())]
    figures = [ABSENT if resources.get(name) is None else str(resources[name]) for name in RESOURCES]
    return dict(zip(COLUMNS, hashes + figures, strict=True)), interface


def _changes(old: Row, new: Row, parts: list[str]) -> str:
    """`parts` are those of the interface that differ."""
    said = []
    for column in COLUMNS:
        if column == "interface" and parts:
            said.append(f"interface ({', '.join(parts)})")
        elif old[column] != new[column]:
            said.append(f"{column} {old[column]} -> {new[column]}" if column in RESOURCES else column)
    return ", ".join(said)


def _uncompared(golden: Row, is_ptx: bool, ptxas_version: str | None) -> Iterator[tuple[tuple[str, ...], str]]:
    """The columns that one side lacks, with the reason."""
    if golden["interface"] == ABSENT:
        yield ("interface",), "Interfaces were not checked: goldens from format 1 lack them. 'scons bless' adds them."
    lacking = "The registers and scratch of PTX were not checked"
    if is_ptx and not ptxas_version:
        yield FROM_PTXAS, f"{lacking}: {ptxas.MISSING}"
    elif is_ptx and all(golden[column] == ABSENT for column in FROM_PTXAS):
        yield FROM_PTXAS, f"{lacking}: the goldens lack them. 'scons bless' adds them."


def check_cell(
    root: Path, built: list[str], golden: Row | None, interface: Interface, samples: list[str], version: str | None
) -> str:
    if golden is None:
        raise WavesmithError("has no golden. 'scons bless' records one.")
    (row, described), notes = _measure(root, built, version), []
    for columns, note in _uncompared(golden, bool(built[3:]), version):
        row |= {column: golden[column] for column in columns}
        notes.append(note)
    if golden["interface"] == ABSENT:
        interface = described
    diff = difference(interface, described)[:DIFF_LINES]
    for sample, output in zip(samples, built, strict=False):
        old, new = ((root / name).read_text(errors="replace").splitlines() for name in (sample, output))
        diff += list(islice(difflib.unified_diff(old, new, sample, output, lineterm="", n=1), DIFF_LINES))
    if (changes := _changes(golden, row, changed_parts(interface, described))) or diff:
        advice = "If that is meant, run 'scons bless'."
        raise WavesmithError("\n".join([f"differs from its golden in {changes or 'the sample text'}. {advice}", *diff]))
    return "\n".join(["in part", *notes]) if notes else ""


def check_family(root: Path, faults: list[str]) -> None:
    if faults:
        raise WavesmithError("\n".join([f"{faults[0]}. 'scons bless' mends that.", *faults[1:DIFF_LINES]]))


def _families(catalog: Catalog, selects: Selects) -> dict[str, dict[Key, Cell]]:
    """The chosen cells by family, and the families of which only goldens are left."""
    kept = {"/".join(path.parts[-3:-1]) for path in catalog.root.glob("goldens/*/*/*")}
    families: dict[str, dict[Key, Cell]] = {name: {} for name in sorted(kept) if selects(name, None, None, None)}
    for cell in catalog.cells:
        if cell.flavor not in catalog.matrix.on_request:
            families.setdefault(cell.family.name, {})[_key(cell)] = cell
    return families


def _stray_files(folder: Path, goldens: Goldens) -> list[Path]:
    own = [TABLE, INTERFACES, *goldens.sample_files()]
    return sorted(path for path in folder.glob("*") if path.is_file() and path.name not in own)


def plan(catalog: Catalog, selects: Selects) -> Iterator[Check]:
    root, version = catalog.root, ptxas.installed()
    for cell in catalog.cells:
        if cell.flavor in catalog.matrix.on_request:
            yield Check("goldens", cell.label, cell.arch, (cell.flavor,), _unrecorded(cell.flavor))
    for family, cells in _families(catalog, selects).items():
        goldens, folder = Goldens.read(root, family), f"goldens/{family}"
        samples = [f"{folder}/{name}" for name in goldens.sample_files()]
        leftover = [_name(family, key) for key in goldens.rows if key not in cells and selects(family, *key)]
        leftover += [f"interface of //{family}:{config} {arch}" for config, arch in goldens.unused_interfaces()]
        leftover += [f"{folder}/{path.name}" for path in _stray_files(root / folder, goldens)]
        faults = [f"the golden {name} is left over" for name in leftover]
        if goldens.rows and not (goldens.sample in goldens.rows and all((root / name).is_file() for name in samples)):
            faults.append(f"{folder} lacks its sample of IR and LLVM text")
            samples = []
        yield Check("goldens", f"//{family}", "", (), Job(f"{__name__}:check_family", (), {"faults": faults}))
        for key, cell in cells.items():
            built, own = _built(cell), samples if key == goldens.sample else []
            kept = {"golden": goldens.rows.get(key), "interface": goldens.interfaces.get(key[:2], {})}
            settings = kept | {"built": built, "samples": own, "version": version if built[3:] else None}
            job = Job(f"{__name__}:check_cell", (*built, *own), settings)
            yield Check("goldens", cell.label, cell.arch, (cell.flavor,), job)


def _record(goldens: Goldens, family: str, cells: dict[Key, Cell], selects: Selects) -> Iterator[str]:
    """Brings the goldens up to date in memory, and gives a line for each change."""
    version, before = ptxas.installed(), dict(goldens.interfaces)
    for key in [key for key in goldens.rows if key not in cells and selects(family, *key)]:
        del goldens.rows[key]
        yield f"removed {_name(family, key)}"
    for key, cell in cells.items():
        old, (new, interface) = goldens.rows.get(key), _measure(cell.family.root, _built(cell), version)
        goldens.rows[key], goldens.interfaces[key[:2]] = new, interface
        if not old:
            yield f"added {cell}"
            continue
        if cell.code_suffix == "ptx" and not version and old["llvm_text"] == new["llvm_text"]:
            new |= {column: old[column] for column in FROM_PTXAS}
        parts = [] if old["interface"] == ABSENT else changed_parts(before.get(key[:2], {}), interface)
        if changes := _changes(old, new, parts):
            yield f"changed {cell}: {changes}"
    for unused in goldens.unused_interfaces():
        del goldens.interfaces[unused]
    if goldens.sample not in goldens.rows:
        goldens.sample = min(cells, key=lambda key: _sample_rank(cells[key]), default=None)


def _write(root: Path, family: str, goldens: Goldens, cells: dict[Key, Cell]) -> Iterator[str]:
    folder, texts = root / "goldens" / family, goldens.texts()
    wanted = {name: text.encode() for name, text in texts.items()}
    if goldens.sample in cells:
        sample = cells[goldens.sample]
        copies = [path.read_bytes() for path in (sample.ir_path, sample.llvm_path)]
        wanted = dict(zip(goldens.sample_files(), copies, strict=True)) | wanted
    for name, data in wanted.items():
        if not (folder / name).is_file() or (folder / name).read_bytes() != data:
            write_atomically(folder / name, data)
            if name not in texts:
                yield f"wrote goldens/{family}/{name}"
    for path in _stray_files(folder, goldens):
        path.unlink()
        yield f"removed goldens/{family}/{path.name}"
    for name in {TABLE, INTERFACES} - texts.keys():
        (folder / name).unlink(missing_ok=True)


def bless(catalog: Catalog, selects: Selects) -> list[str]:
    """Rewrites the goldens of the chosen cells, and gives a line for each change. An error leaves all as they were."""
    families = _families(catalog, selects)
    kept = {family: Goldens.read(catalog.root, family) for family in families}
    said = [line for family, cells in families.items() for line in _record(kept[family], family, cells, selects)]
    said += [line for family, cells in families.items() for line in _write(catalog.root, family, kept[family], cells)]
    if not ptxas.installed() and any(cell.code_suffix == "ptx" for cell in catalog.cells):
        said.append(f"The registers and scratch of new or changed PTX were not recorded: {ptxas.MISSING}")
    return said + [_unrecorded(f) for f in catalog.matrix.on_request if any(c.flavor == f for c in catalog.cells)]


def _sample_rank(cell: Cell) -> tuple[bool, int]:
    """The shortest text for the main back end."""
    return ARCHS[cell.arch].backend != "amdgcn", cell.llvm_path.stat().st_size
