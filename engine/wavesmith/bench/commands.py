"""`scons bench`, at chosen shapes."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from wavesmith.bench import results
from wavesmith.bench.measure import Rules
from wavesmith.bench.session import Session, Shapes, configs_of, groups
from wavesmith.bench.worker import Worker
from wavesmith.catalog import Cell
from wavesmith.runtime import find_gpu


def bench(cells: Sequence[Cell], out: Path, shapes: Shapes, peers: bool = True) -> int:
    """Prints a table for each problem, and adds its figures to `out`. Returns 1 if one of ours failed."""
    gpu = find_gpu()
    results.read(out)
    with contextlib.closing(Worker()) as worker:
        session = Session(worker, shapes)
        for group in groups(gpu, cells):
            named, shown = {_name(cell, group): cell for cell in group}, configs_of(group)
            manifests = {name: cell.manifest_path for name, cell in named.items()}
            reserves = [name for name, cell in named.items() if cell not in shown]
            rules = Rules(peers=peers, pick=len(group) > 1, reserves=reserves)
            for shape, sizes, result in session.contests(group, manifests, rules):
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


def _name(cell: Cell, group: Sequence[Cell]) -> str:
    several = len({each.flavor for each in group}) > 1
    return f"{cell.config.name} llvm{cell.flavor}" if several else cell.config.name
