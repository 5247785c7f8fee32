"""Gathers what the page shows. It travels as JSON, and the script sets it as text, so none of it is ever markup."""

import base64
import hashlib
import itertools
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from wavesmith.catalog import Catalog, Cell, Config
from wavesmith.catalog.digests import write_atomically
from wavesmith.errors import WavesmithError
from wavesmith.gates import ptxas
from wavesmith.report import measured
from wavesmith.report.texts import LISTING_BYTES, packed_texts
from wavesmith.report.verdicts import Verdicts, described_gates
from wavesmith.targets import ARCHS, Arch
from wavesmith.timing import why_not_timed
from wavesmith.timing.kept import last_printed

MOST_THREADS = 512
"""On one SIMD: 8 waves of 64, or 16 of 32."""
_WEB = Path(__file__).parent / "web"
_SCRIPTS = ("catalog", "address", "filter", "charts", "grid", "detail", "main")
"""In the order in which they run, as one script."""


def occupancy(arch: Arch, vgprs: int, lds_bytes: int, threads: int) -> float:
    """An estimate of the waves that one SIMD holds. Four share a pool of LDS; registers come in 64 portions."""
    waves = -(-threads // arch.wave)
    portions = -(-max(vgprs, 1) * 64 // arch.simd_vgprs)
    groups = min(64 // portions, MOST_THREADS // arch.wave) * 4 // waves
    pool = arch.lds_bytes * (2 if arch.has("paired_units") else 1)
    return min(groups, pool // max(lds_bytes, 1)) * waves / 4


def _cell(cell: Cell, verdicts: Verdicts) -> dict[str, Any]:
    manifest = json.loads(cell.manifest_path.read_bytes())
    figures = {name: value for name, value in (manifest["resources"] or {}).items() if value is not None}
    with suppress(WavesmithError):  # The ptxas gate's verdict says why there are no figures.
        if assembled := ptxas.of_cell(cell):
            figures |= assembled.resources
    figures["lds_bytes"] = figures.get("lds_bytes", 0) + max(launch["dynamic_lds"] for launch in manifest["launches"])
    if "vgprs" in figures:
        threads = max(x * y * z for x, y, z in (launch["block"] for launch in manifest["launches"]))
        figures["waves"] = occupancy(ARCHS[cell.arch], figures["vgprs"], figures["lds_bytes"], threads)
    if not why_not_timed(cell.arch) and (printed := last_printed(cell)) and printed.efficiency:
        figures["efficiency"] = int(f"{printed.efficiency:.0%}"[:-1])
    named = {"arch": cell.arch, "flavor": cell.flavor, "llvm": manifest["llvm"], "code": cell.code_suffix}
    return named | {"figures": figures, "gates": verdicts.of(cell)}


def _by_config(cells: Iterable[Cell]) -> dict[Config, list[Cell]]:
    return {config: list(group) for config, group in itertools.groupby(cells, lambda cell: cell.config)}


def gather(
    catalog: Catalog, listing_bytes: int = LISTING_BYTES, *, compiles: bool = False, jobs: int = 1
) -> dict[str, Any]:
    verdicts, cells, left_out = Verdicts(catalog), _by_config(catalog.cells), _by_config(catalog.left_out)
    families = {family: [c for c in catalog.configs if c.family == family] for family in catalog.families}
    # When there is no room for all listings, failed configs come first and variants last, and families take turns.
    own_first = (sorted(configs, key=lambda config: config.is_variant) for configs in families.values())
    turns = [config for turn in itertools.zip_longest(*own_first) for config in turn if config in cells]
    turns.sort(key=lambda config: (not any(map(verdicts.failed, cells[config])), config.is_variant))
    texts, bare = packed_texts(catalog, {c: cells[c] for c in turns}, listing_bytes, compiles=compiles, jobs=jobs)
    sweeps, notes = measured.sweeps(catalog.root)
    if bare:
        notes.append(f"The listings of {bare:,} configs did not fit; a report on fewer labels has them.")
    chosen = {cell.arch for cell in (*catalog.cells, *catalog.left_out)}
    archs = [arch for arch in catalog.matrix.archs if arch in chosen]
    return {
        "archs": archs,
        "groups": catalog.matrix.groups,
        "untimed": {arch: why_not_timed(arch) for arch in archs},
        "gates": described_gates(),
        "benchmarks": measured.benchmarks(catalog.root),
        "sweeps": sweeps,
        "notes": notes,
        "families": [
            {
                "label": family.label,
                "doc": family.doc,
                "faults": verdicts.faults.get(family.label, []),
                "configs": [
                    {
                        "name": config.name,
                        "doc": config.doc,
                        "where": config.where,
                        "cells": [_cell(cell, verdicts) for cell in cells.get(config, [])],
                        "leftOut": [[cell.arch, cell.flavor, cell.left_out] for cell in left_out.get(config, [])],
                    }
                    for config in configs
                ],
            }
            for family, configs in families.items()
        ],
        "texts": texts,
    }


def _embedded(value: Any) -> str:
    """With no '<' in it, data cannot end its own element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def render(data: dict[str, Any]) -> str:
    def read(name: str) -> str:
        return (_WEB / name).read_text(encoding="utf-8")

    script = "\n".join(['"use strict";', *(read(f"{name}.js") for name in _SCRIPTS)])
    return read("page.html").format(
        allowed=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        style=read("page.css"),
        data=_embedded({key: value for key, value in data.items() if key != "texts"}),
        script=script,
        texts=_embedded(data["texts"]),
    )


def write_report(catalog: Catalog, path: Path, *, compiles: bool = False, jobs: int = 1) -> str:
    """Writes the page, and gives a line about it. `compiles` finds the source lines that are not known yet."""
    data = gather(catalog, compiles=compiles, jobs=jobs)
    write_atomically(path, render(data).encode())
    size = path.stat().st_size / 1e6
    return " ".join(
        [f"Wrote {path.relative_to(catalog.root)}: {len(catalog.cells):,} cells, {size:.1f} MB.", *data["notes"]]
    )
