"""The table that a run ends on."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from wavesmith.gates.checks import GATES, Check, Outcome, Status, title

MOST_LINES = 20
"""Of each list that can grow with the catalog."""
UNBUILT = "they did not build."


def _cells(count: int) -> str:
    return f"{count:,} cell{'s' * (count != 1)}"


def _section(heading: str, entries: Sequence[str], most: int | None = MOST_LINES) -> list[str]:
    shown = [f"  {entry}" for entry in entries[:most]]
    more = [f"  and {len(entries) - len(shown):,} more"] * (len(entries) > len(shown))
    return ["", heading, *shown, *more] if entries else []


def _notes(results: Sequence[tuple[Check, Outcome]]) -> list[str]:
    """A cell that gives one note in several gates counts once."""
    givers: dict[str, set[tuple[str, str, int]]] = {}
    for check, outcome in results:
        for note in outcome.notes:
            givers.setdefault(note, set()).update((check.label, check.arch, flavor) for flavor in check.flavors)
    return [f"{note} ({_cells(len(cells))})" if cells else note for note, cells in givers.items()]


def summarise(results: Sequence[tuple[Check, Outcome]], unit: Counter[str], unmet: Sequence[str] = ()) -> str:
    """Gates are counted in cells, so that their rows can be compared. `unmet` is what was asked for and not done."""
    rows = {"unit tests": unit} if unit else {}
    reasons: Counter[tuple[str, str]] = Counter()
    for check, outcome in sorted(results, key=lambda result: GATES.index(result[0].gate)):
        name = title(check.gate)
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
    unbuilt = dict.fromkeys(str(check) for check, _ in results if check.work == UNBUILT)
    lines += _section("Not checked, because they did not build:", list(unbuilt))
    lines += _section("Failed, because nothing was checked:", unmet)
    if (gpu := rows.get("numerics: GPU")) and gpu["not run"] == gpu.total():
        lines += ["", "GPU numerics did not run: nothing in this table was checked on hardware."]
    return "\n".join(lines)
