"""Benchmark results, as a table to read and as a JSON file."""

import dataclasses
import json
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from wavesmith.bench.measure import Entry, Result
from wavesmith.catalog.digests import make_way
from wavesmith.errors import WavesmithError

FORMAT = 1
PATH = ".wavesmith/bench.json"
_KEYS = {"results": ("gpu", "label", "flavor", "shape"), "sweeps": ("gpu", "family", "computes", "seed")}
"""The lists that a file may hold, with the fields by which a new record replaces an old one."""

Record = dict[str, Any]


def unit_of(flops: float, moved: float) -> str:
    """It follows from the problem alone, so it is the same on every GPU."""
    # Every GPU that we build for does more than 100 FLOP in the time that it moves a byte.
    return "TFLOP/s" if flops > 100 * moved else "TB/s"


def figures(result: Result, entry: Entry) -> Record:
    unit = unit_of(result.flops, result.bytes)
    work = result.flops if unit == "TFLOP/s" else result.bytes
    seconds = entry.seconds if entry.timed else None
    best = min((e.seconds for e in result.entries if e.peer and e.seconds and e.status != "failed"), default=None)
    return dataclasses.asdict(entry) | {
        "seconds": seconds,
        "unit": unit,
        "rate": seconds and work / seconds / 1e12,
        "to_best_peer": seconds and best and best / seconds,
        "of_limit": seconds and result.limit_seconds / seconds,
    }


def table(result: Result, entries: Sequence[Entry]) -> str:
    def shown(name: str, peer: bool) -> str:
        return f"{name} (peer)" if peer else f"{name} (picked)" if name == result.pick else name

    width = max((len(shown(entry.name, entry.peer)) for entry in entries), default=0)
    lines = []
    for row in sorted((figures(result, entry) for entry in entries), key=lambda row: -(row["rate"] or 0)):
        name = f"  {shown(row['name'], row['peer']):<{width}}"
        if not row["seconds"]:
            lines.append(f"{name}  {'does not fit' if row['status'] == 'unfit' else 'FAILED'}: {row['note']}")
            continue
        rate = f"{row['rate']:7.{1 if row['unit'] == 'TFLOP/s' else 3}f} {row['unit']}"
        ratio = f"  {row['to_best_peer']:5.2f}x best peer" if row["to_best_peer"] else ""
        note = f"  {row['note']}{' (outputs not checked)' * (row['status'] == 'unchecked')}"
        time = f"{row['seconds'] * 1e6:10.1f} us +-{50 * row['spread']:4.1f}%"
        lines.append(f"{name} {time} {rate}{ratio}  {row['of_limit']:4.0%} of {result.limit}{note}".rstrip())
    return "\n".join(lines)


def read(path: Path, kind: str = "results") -> list[Record]:
    """A record for each config and shape, with its peers' under `peers`, or one for each sweep. No file means none."""
    try:
        stored = json.loads(path.read_bytes())
    except FileNotFoundError:
        return []
    except (OSError, ValueError, RecursionError):
        stored = None
    match stored:
        case {"format": int(version)} if version > FORMAT:
            raise WavesmithError(f"these results have format {version}, and this Wavesmith reads {FORMAT}.", str(path))
        case {"format": 1} if isinstance(records := stored.get(kind), list):
            if all(isinstance(each, dict) and each.keys() >= {*_KEYS[kind]} for each in records):
                return records
    raise WavesmithError(f"this is not a file of benchmark {kind}. Remove it, or name another with out=.", str(path))


def _whole(record: object) -> bool:
    match record:
        case {"gpu": str(), "label": str(), "flavor": int(), "shape": str(), "unit": str(), "peers": list(peers)}:
            rates = [each.get("rate", "") if isinstance(each, dict) else "" for each in (record, *peers)]
            return all(isinstance(rate, int | float | None) for rate in rates) and all("name" in p for p in peers)
    return False


def heal(root: Path) -> None:
    """Moves the project's own file aside when it is damaged. Measurements cannot be worked out again, so it stays."""
    path = root / PATH
    if not path.exists():
        make_way(path)
        return
    with suppress(OSError, ValueError, RecursionError):
        match json.loads(path.read_bytes()):
            case {"format": int(version)} if version > FORMAT:
                return
            case {"format": 1, "results": list(records)} if all(map(_whole, records)):
                return
    aside = path.rename(f"{path}.damaged-{time.time_ns()}")
    print(f"{PATH}: this file is damaged, so it was moved to {aside.name}.", file=sys.stderr)


def add(path: Path, records: Sequence[Record], kind: str = "results") -> None:
    """Keeps what the file holds for other GPUs, cells and shapes."""
    from filelock import FileLock

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f".{path.name}.lock")):
            merged = {repr([each[key] for key in _KEYS[kind]]): each for each in [*read(path, kind), *records]}
            draft = path.with_name(f".{path.name}.draft")
            draft.write_text(json.dumps({"format": FORMAT, kind: list(merged.values())}, indent=1) + "\n")
            draft.replace(path)
    except OSError as error:
        raise WavesmithError(f"the results cannot be written: {error.strerror}.", str(path)) from None
