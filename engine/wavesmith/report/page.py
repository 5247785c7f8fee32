"""Gathers what the page shows. It travels as JSON, and the script sets it as text, so none of it is ever markup."""

import base64
import functools
import gzip
import hashlib
import itertools
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from wavesmith.bench import results
from wavesmith.catalog import Catalog, Cell
from wavesmith.catalog.digests import write_atomically
from wavesmith.errors import WavesmithError
from wavesmith.gates import goldens, ptxas
from wavesmith.gates.checks import GATES, Check, Outcome, settle, standing_results
from wavesmith.targets import ARCHS, Arch
from wavesmith.toolchain import assembly

LISTING_BYTES = 24 << 20
"""The most that packed IR, LLVM text and assembly may add to the page."""
MOST_THREADS = 512
"""On one SIMD: 8 waves of 64, or 16 of 32."""
_HERE = Path(__file__).parent


def occupancy(arch: Arch, vgprs: int, lds_bytes: int, threads: int) -> float:
    """An estimate of the waves that one SIMD holds. Four share a pool of LDS; registers come in 64 portions."""
    waves = -(-threads // arch.wave)
    portions = -(-max(vgprs, 1) * 64 // arch.simd_vgprs)
    groups = min(64 // portions, MOST_THREADS // arch.wave) * 4 // waves
    pool = arch.lds_bytes * (2 if arch.has("paired_units") else 1)
    return min(groups, pool // max(lds_bytes, 1)) * waves / 4


def pack(texts: list[str]) -> str:
    """Each distinct line once, and each text as steps between lines: flavors and archs have most lines in common."""
    numbers: dict[str, int] = {}
    steps = []
    for text in texts:
        places = [numbers.setdefault(line, len(numbers)) for line in text.split("\n")]
        steps.append([place - before for before, place in itertools.pairwise([0, *places])])
    data = json.dumps([list(numbers), steps], separators=(",", ":")).encode()
    return base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()


def _listings(cells: list[Cell]) -> list[str]:
    """Three texts for each cell. Addresses are dropped, or no two listings would share a line."""
    listing = functools.cache(assembly)
    texts = []
    for cell in cells:
        machine = listing(cell.code_path.read_bytes(), cell.arch)
        if cell.code_suffix == "hsaco":
            machine = "\n".join(
                f"  {line.split(None, 1)[1]}" if line[0] == " " else line for line in machine.splitlines()
            )
        texts += [cell.ir_path.read_text(), cell.llvm_path.read_text(), machine]
    return texts


def _verdicts(catalog: Catalog) -> Iterator[tuple[Check, Outcome]]:
    """Goldens and ptxas are cheap to ask again, and the other gates' results count only while their inputs stand."""
    for check in (*goldens.plan(catalog, lambda *_: False), *ptxas.plan(catalog)):
        if (outcome := settle(check, catalog.root)).status != "not run":
            yield check, outcome
    for gate, family in itertools.product(GATES, catalog.families):
        if gate not in ("goldens", "ptxas"):
            yield from standing_results(catalog.root, gate, family.name)


def _cell(cell: Cell, verdicts: dict[tuple[str, str, int], dict[str, Outcome]]) -> dict[str, Any]:
    manifest = json.loads(cell.manifest_path.read_bytes())
    figures = {name: value for name, value in (manifest["resources"] or {}).items() if value is not None}
    with suppress(WavesmithError):  # The ptxas gate's verdict says why there are no figures.
        if assembled := ptxas.of_cell(cell):
            figures |= assembled.resources
    figures["lds_bytes"] = figures.get("lds_bytes", 0) + max(launch["dynamic_lds"] for launch in manifest["launches"])
    if "vgprs" in figures:
        threads = max(x * y * z for x, y, z in (launch["block"] for launch in manifest["launches"]))
        figures["waves"] = occupancy(ARCHS[cell.arch], figures["vgprs"], figures["lds_bytes"], threads)
    found = verdicts.get((cell.label, cell.arch, cell.flavor), {})
    gates = {gate: [outcome.status == "failed", outcome.detail[:2000]] for gate, outcome in found.items()}
    named = {"arch": cell.arch, "flavor": cell.flavor, "llvm": manifest["llvm"], "code": cell.code_suffix}
    return named | {"figures": figures, "gates": gates}


def gather(catalog: Catalog, listing_bytes: int = LISTING_BYTES) -> dict[str, Any]:
    verdicts: dict[tuple[str, str, int], dict[str, Outcome]] = {}
    # Sorted so that a failure outranks a pass, and a run of every shape outranks a sample.
    for check, outcome in sorted(_verdicts(catalog), key=lambda v: (v[1].status == "failed", not v[0].shapes)):
        for flavor in check.flavors:
            verdicts.setdefault((check.label, check.arch, flavor), {})[check.gate] = outcome

    cells = {config: list(group) for config, group in itertools.groupby(catalog.cells, lambda cell: cell.config)}
    left_out = {config: list(group) for config, group in itertools.groupby(catalog.left_out, lambda cell: cell.config)}
    families = {family: [c for c in catalog.configs if c.family == family] for family in catalog.families}
    listings = {}
    # Families take turns, so that each has listings when there is no room for all.
    for config in itertools.chain.from_iterable(itertools.zip_longest(*families.values())):
        if config in cells and listing_bytes > 0:
            packed = pack(_listings(cells[config]))
            if (listing_bytes := listing_bytes - len(packed)) >= 0:
                listings[config] = packed

    chosen = (*catalog.cells, *catalog.left_out)
    return {
        "archs": [arch for arch in catalog.matrix.archs if any(cell.arch == arch for cell in chosen)],
        "gates": GATES,
        "benchmarks": _benchmarks(catalog),
        "families": [
            {
                "label": family.label,
                "doc": family.doc,
                "configs": [
                    {
                        "name": config.name,
                        "doc": config.doc,
                        "specs": {cell.arch: cell.values for cell in cells.get(config, [])},
                        "cells": [_cell(cell, verdicts) for cell in cells.get(config, [])],
                        "leftOut": [[cell.arch, cell.flavor, cell.left_out] for cell in left_out.get(config, [])],
                        "listings": listings.get(config),
                    }
                    for config in configs
                ],
            }
            for family, configs in families.items()
        ],
    }


def _benchmarks(catalog: Catalog) -> list[dict[str, Any]]:
    runs = []
    for run in results.read(catalog.root / results.PATH):
        ours = (f"ours, LLVM {run['flavor']}", run["rate"])
        peers = [(peer["name"], peer["rate"]) for peer in run["peers"] if peer["rate"]]
        if run["rate"]:
            runs.append({key: run[key] for key in ("label", "gpu", "shape", "unit")} | {"bars": [ours, *peers]})
    return runs


def render(data: dict[str, Any]) -> str:
    script, style = ((_HERE / name).read_text(encoding="utf-8") for name in ("page.js", "page.css"))
    allowed = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    # With no '<' in it, the data cannot end its own element.
    payload = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return (
        (_HERE / "page.html")
        .read_text(encoding="utf-8")
        .format(allowed=allowed, style=style, data=payload, script=script)
    )


def write_report(catalog: Catalog, path: Path) -> str:
    """Writes the page, and gives a line about it."""
    data = gather(catalog)
    write_atomically(path, render(data).encode())
    bare = sum(1 for f in data["families"] for config in f["configs"] if config["cells"] and not config["listings"])
    note = f" The listings of {bare:,} configs did not fit; a report on fewer labels has them." if bare else ""
    size = path.stat().st_size / 1e6
    return f"Wrote {path.relative_to(catalog.root)}: {len(catalog.cells):,} cells, {size:.1f} MB.{note}"
