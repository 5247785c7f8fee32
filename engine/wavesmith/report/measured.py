"""What `scons bench` measured in this project, as the page's charts take it."""

import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wavesmith.bench import results, sweep
from wavesmith.bench.measure import COPY
from wavesmith.bench.results import Record
from wavesmith.errors import WavesmithError


def _bar(name: str, entry: Record) -> list[Any]:
    """With the reason, where there is no figure."""
    reason = "does not fit" if entry.get("status") == "unfit" else "failed"
    return [name, entry["rate"] or None, "" if entry["rate"] else f"{reason}: {entry.get('note', '')}".strip(": ")]


def benchmarks(root: Path) -> list[Record]:
    return [
        {key: run.get(key) for key in ("label", "gpu", "arch", "shape", "unit")}
        | {"bars": [_bar(f"ours, LLVM {run['flavor']}", run), *(_bar(peer["name"], peer) for peer in run["peers"])]}
        for run in results.read(root / results.PATH)
    ]


def _times(row: Record) -> Iterator[tuple[str, str, float]]:
    """Each series that has a point at this shape, with who ran and for how long."""
    timed = [entry for entry in row["entries"] if entry["seconds"] and entry["status"] in ("ok", "unchecked")]
    timed.sort(key=lambda entry: entry["seconds"])
    series = {
        "the pick": (entry for entry in timed if not entry["peer"] and entry["name"] == row["pick"]),
        "our best": (entry for entry in timed if not entry["peer"]),
        "the best peer": (entry for entry in timed if entry["peer"]),
    }
    for name, entries in series.items():
        if entry := next(entries, None):
            yield name, entry["name"], entry["seconds"]
    if row["against_copy"] and row["copy_seconds"]:
        yield COPY, "", row["copy_seconds"]


def _chart(record: Record) -> Record:
    rows = record["shapes"]
    # One chart has one unit, which is that of most of its shapes.
    unit = statistics.mode(results.unit_of(row["flops"], row["bytes"]) for row in rows)
    work = "flops" if unit == "TFLOP/s" else "bytes"
    shapes = [
        {
            "sizes": dict(row["sizes"]),
            "work": row[work],
            "points": {series: [who, row[work] / seconds / 1e12] for series, who, seconds in _times(row)},
        }
        for row in rows
    ]
    named = {key: record[key] for key in ("gpu", "arch", "family", "seed")}
    summary = [line.strip() for line in sweep.summary(rows, worst=0)]
    return named | {"computes": dict(record["computes"]), "unit": unit, "shapes": shapes, "summary": summary}


def sweeps(root: Path) -> tuple[list[Record], list[str]]:
    """The charts, and why there are none when their file cannot be read. The rest of the report does not need it."""
    try:
        return [_chart(record) for record in results.read(root / sweep.PATH, "sweeps")], []
    except WavesmithError as error:
        cause = error.cause
    except (KeyError, TypeError, ValueError):
        cause = "a sweep in this file is damaged. Remove the file."
    return [], [f"No sweep is drawn. {sweep.PATH}: {cause}"]
