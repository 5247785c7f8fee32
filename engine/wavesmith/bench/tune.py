"""`scons tune`: builds each point of a family's `tune:` space, times those that are right, and keeps the winners."""

import contextlib
import itertools
import json
import math
import statistics
import tempfile
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from wavesmith.bench import results
from wavesmith.bench.measure import Rules
from wavesmith.bench.session import Session, Shapes, as_opened, configs_of, groups
from wavesmith.bench.worker import Worker, precompile
from wavesmith.build import build_cells
from wavesmith.catalog import Catalog, Cell, tuned
from wavesmith.catalog.digests import digest
from wavesmith.catalog.labels import Label
from wavesmith.catalog.model import BUILD
from wavesmith.errors import WavesmithError
from wavesmith.gates.gpu import check_resources
from wavesmith.gates.numerics import run_cases
from wavesmith.gates.subject import Subject
from wavesmith.runtime import find_gpu

MAX_POINTS = 1024
SHOWN = 12
MARGIN = 1.02


def tune(catalog: Catalog, labels: Sequence[str], jobs: int, shapes: Shapes, save: bool = False) -> int:
    """The spaces are those of the configs that `labels` name. To be saved, a point must beat its whole group."""
    gpu, wanted = find_gpu(), [Label.parse(text) for text in labels]
    found = [as_opened(gpu, group) if save else group for group in groups(gpu, catalog.cells)]
    trials: list[tuple[list[Cell], list[Cell]]] = []
    for group in found:
        own = [label for label in wanted if label.covers(group[0].family.name)]
        named = configs_of([cell for cell in group if any(label.includes(cell.config.name) for label in own)])
        bases = [cell for cell in named if cell.tune]
        trials += [(bases, group)] if save else [([base], [base]) for base in bases]
    if not trials:
        raise WavesmithError(f"nothing chosen has a space to sweep on {gpu.arch}. Add `tune:` to its family.yaml.")
    with contextlib.closing(Worker()) as worker:
        session, lines = Session(worker, shapes, found), []
        for bases, rivals in trials:
            if session.shapes_of(rivals):
                with tempfile.TemporaryDirectory(prefix="wavesmith-tune-") as folder:
                    trial = _Trial(session, rivals)
                    trial.build(catalog, bases, Path(folder), jobs, same_meaning=save)
                    trial.time()
                    lines += trial.save() if save else trial.to_paste()
    session.finish()
    use = ". The next build takes them in, and 'scons bless' records them" if save else ", to paste under `configs:`"
    print(f"\nThe fastest on {gpu.model} that pass numerics{use}", *lines, sep="\n")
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


class _Trial:
    """Points of some spaces, against the built cells that they hope to beat."""

    def __init__(self, session: Session, rivals: Sequence[Cell]) -> None:
        self._session, self._rivals = session, rivals
        self._cells = {cell.config.name: cell for cell in rivals}
        self._manifests = {name: cell.manifest_path for name, cell in self._cells.items()}
        self._bases: dict[str, Cell] = {}
        """Of the points."""
        self._times: dict[str, dict[str, float]] = {}
        self._calls: dict[str, dict[str, tuned.Call]] = {}
        self._right: dict[str, bool] = {}

    def build(self, catalog: Catalog, bases: Sequence[Cell], folder: Path, jobs: int, same_meaning: bool) -> None:
        for base in bases:
            print(f"\nBuilding the space of {base}", flush=True)
            for change, cell in variants(base).items():
                if same_meaning and cell.meaning != base.meaning:
                    print(f"  dropped {change}: it computes something else, so it cannot be saved as a variant.")
                elif all(cell.values != other.values for other in self._cells.values()):
                    name = f"{base.config.name} {change}"
                    self._cells[name], self._bases[name] = cell, base
        errors = build_cells([self._cells[name] for name in self._bases], catalog.matrix, folder, jobs)
        for name in self._bases:
            if (cell := self._cells[name]) in errors:
                print(f"  dropped {name}: {errors[cell].cause}")
            else:
                self._manifests[name] = folder / cell.manifest_path.relative_to(catalog.root / BUILD)

    def time(self) -> None:
        precompile(self._manifests.values())
        rules = Rules(peers=False, pick=False, quick=bool(self._session.shapes.drawn))
        configs = {cell.config.name for cell in configs_of(self._rivals)}
        for shape, _, result in self._session.contests(self._rivals, self._manifests, rules):
            times = self._times[shape] = {entry.name: entry.seconds for entry in result.entries if entry.seconds}
            self._calls[shape] = result.calls
            self._right |= {entry.name: False for entry in result.entries if entry.status == "failed"}
            fastest = sorted(times, key=times.__getitem__)
            if rules.quick:
                print(f"\n{self._rivals[0].family.label} at {shape}")
            shown = fastest[:1] if rules.quick else {*configs, *fastest[:SHOWN]}
            entries = [entry for entry in result.entries if entry.name in shown or entry.status == "failed"]
            print(results.table(result, entries), flush=True)

    def to_paste(self) -> list[str]:
        (base,), lines = self._rivals, []
        best: dict[str, list[str]] = {}
        for shape, names in winners(self._times).items():
            if winner := next(filter(self._sound, names), None):
                best.setdefault(winner, []).append(shape or "all shapes together")
        self._session.failed |= not best
        for place, (winner, shapes) in enumerate(best.items()):
            lines.append(
                f"  # {base.label}, at {'; '.join(shapes)}{': nothing beats it' * (winner not in self._bases)}"
            )
            if winner in self._bases:
                name = f"{base.config.name.replace('.', '_')}_tuned{place or ''}"
                lines.append(config_line(name, base, self._cells[winner]))
        return lines or [f"  # {base.label}: no point was timed and right"]

    def save(self) -> list[str]:
        first, wins = self._rivals[0], []
        new: dict[str, tuple[str, dict[str, Any]]] = {}
        for shape, times in self._times.items():
            # Each new variant is more to build and to load, so it must win by more than noise.
            handicapped = {n: t * (MARGIN if n in self._bases and n not in new else 1) for n, t in times.items()}
            if winner := next(filter(self._sound, sorted(times, key=handicapped.__getitem__)), None):
                if winner in self._bases:
                    new[winner] = self._variant(winner)
                wins.append((new[winner][0] if winner in new else winner, self._calls[shape][winner]))
        if not wins:
            self._session.failed = True
            return [f"  {first.label}: no point was timed and right"]
        rivals = [cell.config.name for cell in self._rivals]
        file = tuned.save(first.family.root, first.family.name, first.arch, wins, dict(new.values()), rivals)
        counts = Counter(name for name, _ in wins).most_common()
        return [f"  {first.family.label}:{name} at {n} call{'s' * (n > 1)}, saved in {file}" for name, n in counts]

    def _variant(self, point: str) -> tuple[str, dict[str, Any]]:
        """Its name and its entry. It was seen to build and to be right with one flavor, so it gets no other."""
        cell, owner = self._cells[point], self._bases[point].config.name.partition(".")[0]
        under = self._cells[owner].values if owner in self._cells else cell.meaning  # The config may be left out here.
        changes = {key: value for key, value in cell.values.items() if (key, value) not in under.items()}
        entry = {"matrix": {"arch": [cell.arch], "llvm": [cell.flavor]}, **changes}
        return f"{owner}.tuned_{digest(json.dumps(entry))[:8]}", entry

    def _sound(self, name: str) -> bool:
        """The benchmark's shapes have few tails, so a winner also takes the numerics gate's."""
        if name not in self._right:
            family, self._right[name] = self._cells[name].family, True
            try:
                self._session.worker.call(_numerics, family.root, str(self._manifests[name]), family.code)
            except WavesmithError as error:
                print(f"  dropped {name}: {error}", flush=True)
                self._right[name] = False
        return self._right[name]


def _numerics(root: Path, manifest: str, code: str) -> None:
    subject = Subject.open(root, manifest, code, "gpu")
    run_cases(subject, None, 0)
    check_resources(subject.kernel.resources(), subject.spec.register_budget)


def _flow(values: Mapping[str, Any]) -> str:
    return yaml.safe_dump(
        json.loads(json.dumps(values)), default_flow_style=True, sort_keys=False, width=math.inf
    ).strip()
