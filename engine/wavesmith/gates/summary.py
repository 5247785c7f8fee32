"""The table that a run ends on."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from wavesmith.gates.checks import GATES, TIERS, Check, Outcome, Status

MOST_FAILURES = 20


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
    if reasons:
        lines += ["", "Not run:"]
        lines += [f"  {name}, {count:,} cell{'s' * (count != 1)}: {why}" for (name, why), count in reasons.items()]
    if failures := [(check, outcome) for check, outcome in results if outcome.status == "failed"]:
        lines += ["", "Failed:"]
        lines += [f"  {c.gate} {c}: {outcome.detail.splitlines()[0]}" for c, outcome in failures[:MOST_FAILURES]]
        lines += [f"  and {len(failures) - MOST_FAILURES:,} more"] * (len(failures) > MOST_FAILURES)
    if (gpu := rows.get("numerics: GPU")) and gpu["not run"] == gpu.total():
        lines += ["", "GPU numerics did not run: nothing in this table was checked on hardware."]
    return "\n".join(lines)
