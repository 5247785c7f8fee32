"""Shows what kernels printed while their numerics were checked."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from wavesmith.gates.checks import STATE, Check, Outcome

FOLDER = STATE / "printed"
MOST_TEXTS = 3
MOST_LINES = 40


def show(root: Path, results: Sequence[tuple[Check, Outcome]], chosen: bool) -> str:
    """Saves each text whole, and gives the start of those that failed, or whose cells were `chosen` by label."""
    shutil.rmtree(root / FOLDER, ignore_errors=True)
    texts: dict[str, str] = {}
    printers = [(check, outcome) for check, outcome in results if outcome.printed]
    for check, outcome in sorted(printers, key=lambda result: result[1].status != "failed"):
        name = f"{check.arch}-llvm{check.flavors[0]}-{check.gate}.txt"
        path = root / FOLDER / check.label[2:].replace(":", "/") / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(outcome.printed, encoding="utf-8", newline="")
        if chosen or outcome.status == "failed":
            case, *lines = outcome.printed.removesuffix("\n").split("\n")
            more = [f"and {len(lines) - MOST_LINES:,} more lines"] * (len(lines) > MOST_LINES)
            heading = f"Printed by {check} on the {check.gate.replace('gpu', 'GPU')}, {case}:"
            texts.setdefault(outcome.printed, "\n  ".join([heading, *lines[:MOST_LINES], *more]))
    where = [f"What kernels printed is in {FOLDER}/, in a file for each cell and tier."] * bool(printers)
    return "".join(f"\n{text}\n" for text in [*list(texts.values())[:MOST_TEXTS], *where])
