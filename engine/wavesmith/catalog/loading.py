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

    Only the families that the labels name are read. With a folder for `plans`, each family's resolved values are
    kept there, and an unchanged family is loaded without importing its code.
    """
    root = Path(root).resolve()
    matrix = load_matrix(root)
    wanted = [Label.parse(text) for text in labels]
    chosen_archs = matrix.expand(archs) or set(matrix.archs)
    chosen_flavors = {matrix.flavor(major) for major in flavors} or set(matrix.flavors)
    absent = {(arch, flavor): matrix.left_out(arch, flavor) for arch in matrix.archs for flavor in matrix.flavors}
    families, configs, cells = [], [], []
    for name, plan in _plans(root, _family_names(root, wanted), matrix, plans):
        family = Family(root, name, plan["code"], plan["doc"], tuple(plan["sources"]), plan["digest"])
        families.append(family)
        for record in _records(family, plan["configs"], [label for label in wanted if label.covers(name)]):
            config = Config(family, record["name"], record["where"], plan["shared"][record["doc"]])
            configs.append(config)
            for arch in filter(chosen_archs.__contains__, record["archs"]):
                own = record["archs"][arch]
                tune = {parameter: plan["shared"][place] for parameter, place in own["tune"].items()}
                rest = (own["values"], own["places"], own["prefer"], tune, own.get("tuned", ()))
                cells += [
                    Cell(config, arch, flavor, absent[arch, flavor] or own["left_out"], *rest)
                    for flavor in record["flavors"]
                    if flavor in chosen_flavors
                ]
    existing, left_out = (tuple(c for c in cells if bool(c.left_out) == out) for out in (False, True))
    return Catalog(root, matrix, tuple(families), tuple(configs), existing, left_out)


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


def _family_names(root: Path, labels: Sequence[Label]) -> list[str]:
    if not labels:
        for stray in _strays(root):
            place = "catalog/<group>/<family>/family.yaml"
            raise WavesmithError(
                f"this file would be ignored. A family lives at {place}.", str(stray.relative_to(root))
            )
        return family_names(root)
    names: set[str] = set()
    for label in labels:
        if label.family and (root / f"catalog/{label.group}/{label.family}/family.yaml").is_file():
            names.add(f"{label.group}/{label.family}")
        elif covered := [name for name in family_names(root) if label.covers(name)]:
            names.update(covered)
        else:
            known = [f"//{name if label.family else name.split('/')[0] + '/...'}" for name in family_names(root)]
            raise WavesmithError(f"no family matches {label.text}.{suggest(label.text.split(':')[0], known)}")
    return sorted(names)


def _strays(root: Path) -> Iterator[Path]:
    for pattern in ("family.y*ml", "*/family.y*ml", "*/*/family.yml", "*/*/*/family.y*ml"):
        yield from sorted((root / "catalog").glob(pattern))


def _records(family: Family, records: list[dict[str, Any]], labels: list[Label]) -> list[dict[str, Any]]:
    names = {record["name"] for record in records}
    for label in labels:
        if label.config and label.config not in names:
            cause = f"{family.label} has no config {label.config!r}.{suggest(label.config, sorted(names))}"
            raise WavesmithError(cause, f"catalog/{family.name}/family.yaml")
    return [record for record in records if not labels or any(label.includes(record["name"]) for label in labels)]


def _plans(root: Path, names: list[str], matrix: Matrix, folder: Path | None) -> Iterator[tuple[str, Plan]]:
    store = folder and Store(folder)
    engine = store and engine_digest(*STAGES["plan"])
    context = repr((str(root), matrix.archs, matrix.groups, list(matrix.flavors), engine))
    found = {name: store and _current(store.get(name), root, context) for name in names}
    files = {name: FamilyFile(root, name, matrix) for name in names if not found[name]}
    total = sum(plan["cells"] for plan in found.values() if plan)
    for entry in (entry for file in files.values() for entry in (*file.entries, *file.saved)):
        if (total := total + entry.cells) > MOST_CELLS:
            count = f"{entry.cells:,} cell{'s' * (entry.cells != 1)}" if entry.cells < 10**18 else "over 10^18 cells"
            limit = f"which takes the catalog past the limit of {MOST_CELLS:,}. Shorten 'each', or narrow 'matrix'"
            raise entry.node.error(f"config {entry.template!r} expands to {count}, {limit}.")
    for name in names:
        plan = found[name]
        if not plan:
            plan = _plan(files[name], context, watched=bool(store))
            if store:
                store[name] = json.dumps(plan).encode()
        yield name, plan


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
        "doc": family.doc,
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
