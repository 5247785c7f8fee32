"""`scons tune` with no GPU: ranks a config's `tune:` space, under each schedule, by the timing model's estimates."""

import dataclasses
import json
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wavesmith.bench.session import configs_of
from wavesmith.bench.tune import SHOWN, config_line, variants
from wavesmith.build import build_cells
from wavesmith.catalog import Catalog, Cell
from wavesmith.catalog.model import BUILD
from wavesmith.errors import WavesmithError
from wavesmith.gates import errata, numerics
from wavesmith.targets import ARCHS
from wavesmith.tile.schedules import SCHEDULES
from wavesmith.timing import Estimate, estimate, why_not_timed
from wavesmith.timing.text import summary

UNSEEN = ("band",)
"""Parameters that act through the caches, which the model does not have."""
SHAPES = 3
"""Of the numerics gate's, for a winner to pass on the emulator."""


def rank(catalog: Catalog, jobs: int, sizes: Mapping[str, Any] | None = None) -> int:
    """Ranks with the newest LLVM among those chosen."""
    newest = {(cell.label, cell.arch): cell for cell in sorted(catalog.cells, key=lambda cell: cell.flavor)}
    bases = [cell for cell in configs_of(list(newest.values())) if not why_not_timed(cell.arch) and _space(cell)]
    if not bases:
        raise WavesmithError("nothing chosen has a schedule or a `tune:` space to rank.")
    lines = []
    for base in bases:
        with tempfile.TemporaryDirectory(prefix="wavesmith-tune-") as folder:
            lines.append(_best(catalog, base, Path(folder), jobs, sizes))
    print("\nThe best by estimate that pass numerics on the emulator, to paste under `configs:`. Nothing was timed.")
    print(
        *(
            line or f"  # {base}: no point has an estimate and is right"
            for line, base in zip(lines, bases, strict=True)
        ),
        sep="\n",
    )
    return int(not all(lines))


def _space(base: Cell) -> dict[str, list[Any]]:
    space = {name: values for name, values in base.tune.items() if name not in UNSEEN}
    if "schedule" in base.values and "schedule" not in space:
        space["schedule"] = [name for name, schedule in SCHEDULES.items() if schedule.runs_on(ARCHS[base.arch])]
        space.setdefault("threads", sorted({base.values["threads"], 512}))  # Ping-pong takes eight waves.
    return space


def _best(catalog: Catalog, base: Cell, folder: Path, jobs: int, sizes: Mapping[str, Any] | None) -> str | None:
    print(f"\nBuilding the space of {base}", flush=True)
    points, family = variants(dataclasses.replace(base, tune=_space(base))), base.family
    errors = build_cells(points.values(), catalog.matrix, folder, jobs)

    def built(path: Path) -> Path:
        return folder / path.relative_to(catalog.root / BUILD)

    estimates: dict[str, Estimate] = {}
    for name, cell in points.items():
        try:
            if cell in errors:
                raise errors[cell]
            if json.loads(built(cell.manifest_path).read_bytes())["resources"]["scratch_bytes"]:
                raise WavesmithError("it uses scratch memory.")
            if not (found := estimate(family.root, built(cell.manifest_path), family.code, sizes)):
                raise WavesmithError("no call gave it a main loop.")
            estimates[name] = found
        except WavesmithError as error:
            print(f"  dropped {name}: {error.cause}", flush=True)
    # Tiles differ in the work of an iteration, so it is rates that are compared. A tie goes to the earlier point.
    ranked = sorted(estimates, key=lambda name: -round(estimates[name].rate, 2))
    for place, name in enumerate(ranked, 1):
        if place <= SHOWN or points[name] is base:
            print(f"  {place:3}  {name}: {summary(estimates[name])}")
    for name in ranked:
        cell = points[name]
        try:
            for finding in errata.scan(built(cell.code_path).read_bytes(), cell.flavor):
                raise WavesmithError(str(finding))
            numerics.check(family.root, str(built(cell.manifest_path)), family.code, "emulator", SHAPES, 0)
        except WavesmithError as error:
            print(f"  dropped {name}: {error}", flush=True)
            continue
        if cell is base:
            return f"  # {base.label}: nothing beats it"
        return config_line(
            f"{base.config.name.replace('.', '_')}_tuned", dataclasses.replace(base, tune=_space(base)), cell
        )
    return None
