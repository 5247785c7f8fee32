"""`scons bench`, and what `scons tune` shares with it."""

import contextlib
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from wavesmith.bench import results
from wavesmith.bench.measure import Result
from wavesmith.bench.worker import Sizes, Worker
from wavesmith.catalog import Cell
from wavesmith.errors import WavesmithError, suggest
from wavesmith.runtime import Gpu, Manifest, find_gpu


def bench(cells: Sequence[Cell], out: Path, shapes: Sequence[str] = (), peers: bool = True) -> int:
    """Prints a table for each problem, and adds its figures to `out`. Returns 1 if one of ours failed."""
    gpu = find_gpu()
    results.read(out)
    with contextlib.closing(Worker()) as worker:
        session = Session(worker, shapes, peers)
        for group in groups(gpu, cells):
            named = {_name(cell, group): cell for cell in group}
            manifests = {name: cell.manifest_path for name, cell in named.items()}
            for shape, sizes, result in session.contests(group, manifests):
                print(results.table(result, result.entries), flush=True)
                shared: results.Record = {"gpu": gpu.model, "arch": gpu.arch, "shape": shape, "sizes": sizes}
                shared |= {"flops": result.flops, "bytes": result.bytes, "limit": result.limit}
                shared["peers"] = [results.figures(result, entry) for entry in result.entries if entry.peer]
                ours = [(named[entry.name], entry) for entry in result.entries if not entry.peer]
                session.failed |= any(entry.status == "failed" for _, entry in ours)
                results.add(
                    out,
                    [{"label": c.label, "flavor": c.flavor, **shared, **results.figures(result, e)} for c, e in ours],
                )
    session.finish()
    if out.exists():
        print(f"\nMeasured on {gpu.model}. The figures are in {out}.")
    return int(session.failed)


def groups(gpu: Gpu, cells: Sequence[Cell]) -> list[list[Cell]]:
    """The cells that this GPU runs, gathered by what they compute."""
    if not (cells := [cell for cell in cells if cell.arch == gpu.arch]):
        raise WavesmithError(f"no chosen cell is for the GPU here, {gpu.model} ({gpu.arch}).")
    lacking = {cell.family.label for cell in cells if not (cell.family.folder / "peers.py").is_file()}
    found: dict[tuple[str, str], list[Cell]] = {}
    for cell in cells:
        if cell.family.label not in lacking:
            meaning = Manifest.parse(cell.manifest_path.read_bytes(), cell.output("json")).meaning
            found.setdefault((cell.family.label, json.dumps(meaning, sort_keys=True)), []).append(cell)
    if not found:
        raise WavesmithError(f"there is no peers.py to take shapes from in {', '.join(sorted(lacking))}.")
    if lacking:
        print(f"Not timed, for want of a peers.py: {', '.join(sorted(lacking))}.")
    return list(found.values())


class Session:
    """Goes on past a problem that fails, and remembers that one did."""

    def __init__(self, worker: Worker, shapes: Sequence[str], peers: bool) -> None:
        self.worker, self.failed = worker, False
        self._wanted, self._peers = shapes, peers
        self._known: set[str] = set()

    def contests(self, cells: Sequence[Cell], manifests: Mapping[str, Path]) -> Iterator[tuple[str, Sizes, Result]]:
        """At every shape that peers.py gives for any of `cells`, which all compute the same."""
        shapes: dict[str, Sizes] = {}
        banned: dict[str, str] = {}
        for cell in cells:
            with self._surviving(cell.label):
                if not (own := self.worker.shapes(cell)):
                    print(f"\n{cell.label}: not timed, since peers.py gives it no shape.")
                shapes |= own
        cell = cells[0]
        self._known |= shapes.keys()
        for shape, sizes in shapes.items():
            if not self._wanted or shape in self._wanted:
                result, described = None, ", ".join(f"{name} {size}" for name, size in sizes.items())
                print(f"\n{cell.family.label} at {shape} ({described})", flush=True)
                with self._surviving(", ".join(manifests)):
                    result = self.worker.contest(cell, sizes, manifests, self._peers, banned)
                if result:
                    yield shape, sizes, result

    def finish(self) -> None:
        for shape in self._wanted:
            if shape not in self._known and not self.failed:
                known = ", ".join(sorted(self._known))
                raise WavesmithError(f"there is no shape '{shape}' among {known}.{suggest(shape, self._known)}")

    @contextlib.contextmanager
    def _surviving(self, what: str) -> Iterator[None]:
        try:
            yield
        except WavesmithError as error:
            self.failed = True
            print(f"  FAILED for {what}: {error}", flush=True)


def _name(cell: Cell, group: Sequence[Cell]) -> str:
    several = len({each.flavor for each in group}) > 1
    return f"{cell.config.name} llvm{cell.flavor}" if several else cell.config.name
