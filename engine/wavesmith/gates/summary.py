"""The table that a run ends on."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from wavesmith.gates.checks import GATES, TIERS, Check, Outcome, Status

MOST_LINES = 20
"""Of the failures, and of the notes."""


def _cells(count: int) -> str:
    return f"{count:,} cell{'s' * (count != 1)}"


def _section(title: str, entries: Sequence[str], most: int | None = MOST_LINES) -> list[str]:
    shown = [f"  {entry}" for entry in entries[:most]]
    more = [f"  and {len(entries) - len(shown):,} more"] * (len(entries) > len(shown))
    return ["", title, *shown, *more] if entries else []


def _notes(results: Sequence[tuple[Check, Outcome]]) -> list[str]:
    """A cell that gives one note in several gates counts once."""
    givers: dict[str, set[tuple[str, str, int]]] = {}
    for check, outcome in results:
        for note in outcome.notes:
            givers.setdefault(note, set()).update((check.label, check.arch, flavor) for flavor in check.flavors)
    return [f"{note} ({_cells(len(cells))})" if cells else note for note, cells in givers.items()]


def summarise(results: Sequence[tuple[Check, Outcome]], unit: Counter[str]) -> str:
    """Gates are counted in cells, so that their rows can be compared."""
    rows = {"unit tests": unit} if unit else {}
    reasons: Counter[tuple[str, str]] = Counter()
    for check, outcome in sorted(results, key=lambda result: GATES.index(result[0].gate)):
        name = f"numerics: {check.gate.replace('gpu', 'GPU')}" if check.gate in TIERS else check.gate
        cells = len(check.flavors) or (outcome.status == "failed")
        rows.setdefault(name, Counter())[outcome.status] += cells
        if outcome.status == "not run":
            reasons[name, outcome.detail] += cells

    lines = [f"{'':<20}" + "".join(f"{status:>9}" for status in get_args(Status))]
    for name, counts in rows.items():
        lines.append(f"{name:<20}" + "".join(f"{counts[status]:>9,}" for status in get_args(Status)))
    lines += _section("Not run:", [f"{name}, {_cells(count)}: {why}" for (name, why), count in reasons.items()], None)
    lines += _section("Notes:", _notes(results))
    failures = [(check, outcome) for check, outcome in results if outcome.status == "failed"]
    lines += _section("Failed:", [f"{c.gate} {c}: {outcome.detail.splitlines()[0]}" for c, outcome in failures])
    if (gpu := rows.get("numerics: GPU")) and gpu["not run"] == gpu.total():
        lines += ["", "GPU numerics did not run: nothing in this table was checked on hardware."]
    return "\n".join(lines)
