"""What `scons cycles` last printed for each cell, which the report shows while the cell is unchanged."""

import json
from typing import NamedTuple

from wavesmith.catalog import Cell
from wavesmith.catalog.digests import Store, digest, engine_digest

KEPT = ".wavesmith/cycles"
"""From the project's root."""


class Printed(NamedTuple):
    text: str
    efficiency: float | None
    """None with no main loop, or with no MFMA in it."""


def _key(cell: Cell) -> str:
    files = (cell.manifest_path, cell.lines_path, *cell.family.source_paths("reference"))
    return digest(engine_digest("timing", "emulator", "gates"), *(path.read_bytes() for path in files))


def keep_printed(cell: Cell, printed: Printed) -> None:
    Store(cell.family.root / KEPT)[cell.output("cycles")] = f"{_key(cell)} {json.dumps(printed)}".encode()


def last_printed(cell: Cell) -> Printed | None:
    key, _, kept = (Store(cell.family.root / KEPT).get(cell.output("cycles")) or b"").partition(b" ")
    return Printed(*json.loads(kept)) if kept and key.decode() == _key(cell) else None
