"""What each gate last said of each cell. Only a run that passed on the present inputs counts as a pass."""

import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from wavesmith.catalog import Catalog, Cell
from wavesmith.emulator import why_not_run
from wavesmith.gates import goldens, ptxas
from wavesmith.gates.checks import GATES, Check, Outcome, settle, standing_results

MOST_DETAIL = 2000
_STATES = {"passed": "passed", "cached": "passed", "failed": "failed"}
_RANKS = ("not run", "passed", "failed")
_TITLES = {"ptxas": "ptxas", "hip": "HIP", "gpu": "GPU"}
_ONLY = {"errata": "hsaco", "ptxas": "ptx", "emulator": "hsaco", "hip": "hsaco"}
"""The gates that apply to one kind of code."""


class Verdict(NamedTuple):
    state: str
    """One of `_RANKS`."""
    detail: str

    @staticmethod
    def of(outcome: Outcome) -> "Verdict":
        return Verdict(_STATES.get(outcome.status, "not run"), outcome.detail[:MOST_DETAIL])


def described_gates() -> dict[str, dict[str, Any]]:
    return {
        gate: {
            "title": _TITLES.get(gate, gate.capitalize()),
            "only": _ONLY.get(gate),
            "command": Check(gate, "", "", (), "").rerun.strip(),
        }
        for gate in GATES
    }


def _outcomes(catalog: Catalog) -> Iterator[tuple[Check, Outcome]]:
    """Goldens and ptxas are cheap to ask again, and the other gates' results count only while their inputs stand."""
    for check in (*goldens.plan(catalog, lambda *_: False), *ptxas.plan(catalog)):
        yield check, settle(check, catalog.root)
    for gate, family in itertools.product(GATES, catalog.families):
        if gate not in ("goldens", "ptxas"):
            yield from standing_results(catalog.root, gate, family.name)


class Verdicts:
    def __init__(self, catalog: Catalog) -> None:
        self.faults: dict[str, list[str]] = {}
        """By label, the failures of checks that are about a whole family."""
        self._found: dict[tuple[str, str, int], dict[str, Verdict]] = {}
        pairs = [(check, Verdict.of(outcome)) for check, outcome in _outcomes(catalog)]
        # Sorted so that a failure outranks a pass, and a run of every shape outranks a sample.
        for check, verdict in sorted(pairs, key=lambda pair: (_RANKS.index(pair[1].state), not pair[0].shapes)):
            if not check.flavors and verdict.state == "failed":
                self.faults.setdefault(check.label, []).append(f"{check.gate}: {verdict.detail}")
            for flavor in check.flavors:
                self._found.setdefault((check.label, check.arch, flavor), {})[check.gate] = verdict

    def of(self, cell: Cell) -> dict[str, Verdict]:
        """A gate that is absent has no result for the cell's present inputs."""
        found = self._found.get((cell.label, cell.arch, cell.flavor), {})
        reason = cell.code_suffix == "hsaco" and why_not_run(cell.arch)
        return {"emulator": Verdict("not run", reason), **found} if reason else found

    def failed(self, cell: Cell) -> bool:
        return any(verdict.state == "failed" for verdict in self.of(cell).values())
