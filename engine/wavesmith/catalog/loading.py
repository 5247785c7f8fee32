"""From a project's folder to the cells that a command asks for."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from wavesmith.catalog import imports, modules
from wavesmith.catalog.digests import STAGES, Store, digest, engine_digest
from wavesmith.catalog.document import parse, read_bytes
from wavesmith.catalog.family import FamilyFile, family_names
from wavesmith.catalog.labels import Label
from wavesmith.catalog.matrix import Matrix, read_matrix
from wavesmith.catalog.model import Catalog, Cell, Config, Family
from wavesmith.errors import WavesmithError, suggest

MOST_CELLS = 100_000
MATRIX = "catalog/matrix.yaml"
Plan = dict[str, Any]


def load(
    root: Path | str,
    labels: Iterable[str] = (),
    archs: Iterable[str] = (),
    flavors: Iterable[int | str] = (),
    *,
    plans: Path | None = None,
) -> Catalog:
    """The catalog under `root`, narrowed by whichever of labels, archs (or groups) and flavors are given.

    Only the families that the labels name are read. A label that matches nothing of the project's own is looked up
    in the stock catalog. With a folder for `plans`, each family's resolved values are
    kept there, and an unchanged family is loaded without importing its code.
    """
    root = Path(root).resolve()
    matrix = load_matrix(root)
    wanted = _family_names(root, [Label.parse(text) for text in labels])
    chosen_archs = matrix.expand(archs) or set(matrix.archs)
    named = {matrix.flavor(major) for major in flavors}
    chosen_flavors, resting = (named, ()) if named else (set(matrix.flavors), matrix.on_request)
    absent = {(arch, flavor): matrix.left_out(arch, flavor) for arch in matrix.archs for flavor in matrix.flavors}
    families, configs, cells = [], [], []
    for name, plan in _plans(root, sorted(wanted), matrix, plans):
        family = Family(root, name, plan["code"], plan["doc"], tuple(plan["sources"]), plan["digest"], plan["backward"])
        families.append(family)
        for source, record in _records(family, plan, wanted[name], matrix, plans):
            doc, note = source["shared"][record["doc"]], record.get("note", "")
            config = Config(family, record["name"], record["where"], doc, note, source["stock"])
            configs.append(config)
            for arch in filter(chosen_archs.__contains__, record["archs"]):
                own = record["archs"][arch]
                tune = {parameter: source["shared"][place] for parameter, place in own["tune"].items()}
                rest = (own["values"], own["places"], own["prefer"], tune, own.get("tuned", ()))
                cells += [
                    Cell(config, arch, flavor, absent[arch, flavor] or own["left_out"], *rest)
                    for flavor in record["flavors"]
                    if flavor in chosen_flavors
                ]
    unasked = tuple(cell for cell in cells if cell.flavor in resting and not cell.left_out)
    cells = [cell for cell in cells if cell.flavor not in resting]
    existing, left_out = (tuple(c for c in cells if bool(c.left_out) == out) for out in (False, True))
    return Catalog(root, matrix, tuple(families), tuple(configs), existing, left_out, unasked)


def load_matrix(root: Path) -> Matrix:
    """The stock matrix, with the project's own laid over it."""
    if not (root / "catalog").is_dir():
        raise WavesmithError(f"{root} has no folder 'catalog'. 'wavesmith init DIR' makes a project.")
    matrix = None
    for base in reversed(modules.search_path(root)):
        if base == modules.STOCK_ROOT or (base / MATRIX).exists():
            name = MATRIX if base == root else str(base / MATRIX)
            matrix = read_matrix(parse(read_bytes(base / MATRIX, name), name), matrix)
    assert matrix
    return matrix


def _family_names(root: Path, labels: Sequence[Label]) -> dict[str, list[Label]]:
    """Each with the labels that ask for it."""
    if not labels:
        for stray in _strays(root):
            place = "catalog/<group>/<family>/family.yaml"
            raise WavesmithError(
                f"this file would be ignored. A family lives at {place}.", str(stray.relative_to(root))
            )
        return {name: [] for name in family_names(root)}
    names: dict[str, list[Label]] = {}
    for label in labels:
        if label.family and (root / f"catalog/{label.group}/{label.family}/family.yaml").is_file():
            covered = [f"{label.group}/{label.family}"]
        else:
            covered = list(filter(label.covers, family_names(root)))
        if label.group and not covered:
            covered = list(filter(label.covers, _stock_names(root)))
        if not covered:
            every = [*family_names(root), *_stock_names(root)]
            known = [f"//{name if label.family else name.split('/')[0] + '/...'}" for name in every]
            raise WavesmithError(f"no family matches {label.text}.{suggest(label.text.split(':')[0], known)}")
        for name in covered:
            names.setdefault(name, []).append(label)
    return names


def _stock_names(root: Path) -> list[str]:
    """But for those in whose place the project has begun a family of its own."""
    own = ("family.yaml", "family.yml", "kernel.py")
    names = family_names(modules.STOCK_ROOT)
    return [name for name in names if not any((root / "catalog" / name / file).exists() for file in own)]


def _strays(root: Path) -> Iterator[Path]:
    for pattern in ("family.y*ml", "*/family.y*ml", "*/*/family.yml", "*/*/*/family.y*ml"):
        yield from sorted((root / "catalog").glob(pattern))


def _records(
    family: Family, plan: Plan, labels: list[Label], matrix: Matrix, folder: Path | None
) -> Iterator[tuple[Plan, dict[str, Any]]]:
    """The records that the labels ask for, each with its plan.

    A family that extends the stock one of its own name leaves that one's configs within reach of their labels.
    """
    names = {record["name"] for record in plan["configs"]}
    for record in plan["configs"]:
        if not labels or any(label.includes(record["name"]) for label in labels):
            yield plan, record
    foreign = [label for label in labels if label.config and label.config not in names]
    if foreign and plan["extends"] and family.code == family.name:
        ((_, stock),) = _plans(family.root, [family.name], matrix, folder, stock=True)
        records = [record for record in stock["configs"] if record["name"].partition(".")[0] not in names]
        names |= {record["name"] for record in records}
        yield from ((stock, each) for each in records if any(label.includes(each["name"]) for label in foreign))
    for config in (label.config for label in foreign if label.config and label.config not in names):
        owner = config.partition(".")[0]
        known = [name for name in names if name.startswith(f"{owner}.")] if owner in names else []
        near = suggest(config, sorted(known or (name for name in names if "." not in name)))
        raise WavesmithError(f"{family.label} has no config {config!r}.{near}", f"catalog/{family.name}/family.yaml")


def _plans(
    root: Path, names: list[str], matrix: Matrix, folder: Path | None, stock: bool = False
) -> Iterator[tuple[str, Plan]]:
    store = folder and Store(folder)
    engine = store and engine_digest(*STAGES["plan"])
    context = repr((str(root), matrix.archs, matrix.groups, matrix.no_variants, list(matrix.flavors), engine))
    borrowed = {name for name in names if stock or not (root / f"catalog/{name}/family.yaml").exists()}
    keys = {name: name + ".stock" * (name in borrowed) for name in names}
    found = {name: store and _current(store.get(keys[name]), root, context) for name in names}
    files = {name: FamilyFile(root, name, matrix, name in borrowed) for name in names if not found[name]}
    kept = sum(plan["cells"] for plan in found.values() if plan)
    _count(kept, files.values())
    for file in files.values():
        file.inherit()
    _count(kept, files.values())
    for name in names:
        plan = found[name]
        if not plan:
            plan = _plan(files[name], context, watched=bool(store))
            if store:
                store[keys[name]] = json.dumps(plan).encode()
        yield name, plan


def _count(total: int, files: Iterable[FamilyFile]) -> None:
    for entry in (entry for file in files for entry in (*file.entries, *file.saved)):
        if (total := total + entry.cells) > MOST_CELLS:
            count = f"{entry.cells:,} cell{'s' * (entry.cells != 1)}" if entry.cells < 10**18 else "over 10^18 cells"
            limit = f"which takes the catalog past the limit of {MOST_CELLS:,}. Shorten 'each', or narrow 'matrix'"
            raise entry.node.error(f"config {entry.template!r} expands to {count}, {limit}.")


def _plan(file: FamilyFile, context: str, watched: bool) -> Plan:
    family = file.family
    looked_up = modules.closure(family.root, family.module_name("kernel"))
    sources = sorted(filter(None, looked_up.values()))
    sources_digest = modules.sources_digest(family.root, sources)
    with imports.watch(family.root, sources) if watched else nullcontext(imports.Uses()) as uses:
        configs = file.plan()
    return {
        "context": context,
        "key": digest(*file.read.values()),
        "files": list(file.read),
        "absent": [str(file.tuned.path)] * (file.tuned.data is None),
        "looked_up": looked_up,
        "sources": sources,
        "digest": sources_digest,
        "uses": uses,
        "code": family.code,
        "stock": file.stock,
        "extends": len(file.layers) > 1,
        "doc": family.doc,
        "backward": file.backward(),
        "cells": sum(entry.cells for entry in (*file.entries, *file.saved)),
        "configs": configs,
        "shared": file.shared,
    }


def _current(kept: bytes | None, root: Path, context: str) -> Plan | None:
    """The kept plan, if all that it was made from is unchanged."""
    if kept is None:
        return None
    plan: Plan = json.loads(kept)
    if plan.get("context") != context or any(
        modules.source_name(root, module) != name for module, name in plan["looked_up"].items()
    ):
        return None
    try:
        same_yaml = plan["key"] == digest(*(Path(file).read_bytes() for file in plan["files"]))
        same_yaml &= not any(Path(file).exists() for file in plan["absent"])
        same_code = plan["digest"] == modules.sources_digest(root, plan["sources"])
        return plan if same_yaml and same_code and imports.unchanged(root, plan["uses"]) else None
    except OSError:
        return None
