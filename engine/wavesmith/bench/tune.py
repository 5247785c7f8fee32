"""`scons tune`: builds each point of a family's `tune:` space, times those that are right, and prints the winners."""

import contextlib
import itertools
import json
import math
import statistics
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from wavesmith.bench import results
from wavesmith.bench.measure import Rules
from wavesmith.bench.session import Session, Shapes, groups
from wavesmith.bench.worker import Worker
from wavesmith.build import build_cells
from wavesmith.catalog import Catalog, Cell
from wavesmith.catalog.model import BUILD
from wavesmith.errors import WavesmithError
from wavesmith.gates.gpu import check_resources
from wavesmith.gates.numerics import run_cases
from wavesmith.gates.subject import Subject
from wavesmith.runtime import find_gpu

MAX_POINTS = 1024
SHOWN = 12


def tune(catalog: Catalog, jobs: int, shapes: Shapes) -> int:
    gpu = find_gpu()
    bases = [cell for group in groups(gpu, catalog.cells) for cell in group if cell.tune and not cell.config.is_variant]
    if not bases:
        raise WavesmithError(f"nothing chosen has a space to sweep on {gpu.arch}. Add `tune:` to its family.yaml.")
    with contextlib.closing(Worker()) as worker:
        session, lines = Session(worker, shapes), []
        for base in bases:
            with tempfile.TemporaryDirectory(prefix="wavesmith-tune-") as folder:
                lines += _tune(session, catalog, base, Path(folder), jobs)
    session.finish()
    print(f"\nThe fastest on {gpu.model} that pass numerics, to paste under `configs:`", *lines, sep="\n")
    return int(session.failed)


def variants(base: Cell) -> dict[str, Cell]:
    """The config as it is, and each point of its space that the spec accepts, named for what it changes."""
    if (count := math.prod(map(len, base.tune.values()))) > MAX_POINTS:
        raise WavesmithError(
            f"the tune space of {base.label} has {count:,} points; the limit is {MAX_POINTS:,}.", base.where
        )
    found = {"as it is": base}
    for point in itertools.product(*base.tune.values()):
        overrides = dict(zip(base.tune, point, strict=True))
        try:
            cell = base.vary(overrides, f"{base.config.name}_{len(found)}")
            if cell.left_out:
                raise WavesmithError(cell.left_out)
        except WavesmithError as error:
            print(f"  dropped {_flow(overrides)}: {error.cause}")
            continue
        if all(cell.values != other.values for other in found.values()):
            found[_flow(overrides)] = cell
    return found


def winners(times: Mapping[str, Mapping[str, float]]) -> dict[str, list[str]]:
    """Names in order of speed, for each shape and, under "", for all of them together by geometric mean."""
    ranked = {shape: sorted(timed, key=timed.__getitem__) for shape, timed in times.items() if timed}
    everywhere = [name for name in next(iter(ranked.values()), []) if all(name in names for names in ranked.values())]
    means = {name: statistics.geometric_mean(times[shape][name] for shape in ranked) for name in everywhere}
    return {"": sorted(means, key=means.__getitem__)} | ranked


def config_line(name: str, base: Cell, cell: Cell) -> str:
    """A whole config for this arch alone, so that pasting it disturbs no other."""
    stated = {place.partition(".")[0] for place in base.places} | base.tune.keys()
    values = {key: value for key, value in cell.values.items() if key in stated}
    return f"  {name}: {_flow({'matrix': {'arch': [cell.arch]}, **values})}"


def _tune(session: Session, catalog: Catalog, base: Cell, folder: Path, jobs: int) -> list[str]:
    print(f"\nBuilding the space of {base}", flush=True)
    cells = variants(base)
    errors = build_cells(list(cells.values()), catalog.matrix, folder, jobs)
    manifests = {
        name: folder / cell.manifest_path.relative_to(catalog.root / BUILD)
        for name, cell in cells.items()
        if cell not in errors
    }
    for name, cell in cells.items():
        if cell in errors:
            print(f"  dropped {name}: {errors[cell].cause}")

    times: dict[str, dict[str, float]] = {}
    wrong: set[str] = set()
    for shape, _, result in session.contests([base], manifests, Rules(peers=False, pick=False)):
        times[shape] = {entry.name: entry.seconds for entry in result.entries if entry.status == "ok" and entry.seconds}
        wrong |= {entry.name for entry in result.entries if entry.status == "failed"}
        shown = {"as it is", *sorted(times[shape], key=times[shape].__getitem__)[:SHOWN]}
        print(results.table(result, [e for e in result.entries if e.name in shown or e.status != "ok"]), flush=True)

    right: set[str] = set()

    def sound(name: str) -> bool:
        """The benchmark's shapes have few tails, so a winner also takes the numerics gate's."""
        if name not in wrong | right:
            try:
                session.worker.call(_numerics, catalog.root, str(manifests[name]), base.family.code)
                right.add(name)
            except WavesmithError as error:
                print(f"  dropped {name}: {error}", flush=True)
                wrong.add(name)
        return name in right

    best: dict[str, list[str]] = {}
    for shape, names in winners(times).items():
        if winner := next(filter(sound, names), None):
            best.setdefault(winner, []).append(shape or "all shapes together")
    session.failed |= not best
    lines = []
    for place, (winner, shapes) in enumerate(best.items()):
        lines.append(f"  # {base.label}, at {', '.join(shapes)}{': nothing beats it' * (cells[winner] is base)}")
        if cells[winner] is not base:
            lines.append(config_line(f"{base.config.name}_tuned{place or ''}", base, cells[winner]))
    return lines or [f"  # {base.label}: no point was timed and right"]


def _numerics(root: Path, manifest: str, code: str) -> None:
    subject = Subject.open(root, manifest, code, "gpu")
    run_cases(subject, None, 0)
    check_resources(subject.kernel.resources(), subject.spec.register_budget)


def _flow(values: Mapping[str, Any]) -> str:
    return yaml.safe_dump(
        json.loads(json.dumps(values)), default_flow_style=True, sort_keys=False, width=math.inf
    ).strip()
