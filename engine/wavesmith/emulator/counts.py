"""What a launch did, by instruction address. Every figure is simulated, and counts one wave's instruction as one."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

KINDS = ("scalar", "vector", "matrix", "lds", "global", "scalar_memory", "scratch", "branch", "wait", "barrier", "hint")
_FIGURES = ("global_read_bytes", "global_written_bytes", "lds_bytes", "lds_conflicts", "loads_in_flight", "drains")


@dataclass(slots=True)
class Site:
    """One instruction of one kernel."""

    symbol: str
    address: int
    text: str
    kind: str
    executed: int = 0
    global_read_bytes: int = 0
    global_written_bytes: int = 0
    lds_bytes: int = 0
    lds_conflicts: int = 0
    """Cycles beyond the one that each phase of an LDS access needs."""
    loads_in_flight: int = 0
    """At a matrix instruction: the global loads not yet waited for, summed over its executions."""
    drains: int = 0
    """At a wait: how often it left no global load in flight, where there had been some."""
    loops_to: int | None = None
    """At a branch that was taken backwards: its target."""
    cache_lines: int = 0
    """The 128-byte lines that it read, if every run of neighbouring bytes starts one. Counted only when tracing."""


class Executed(NamedTuple):
    """One instruction in a wave's trace. Its figures are means over the waves that ran it together."""

    address: int
    text: str
    kind: str
    lds_conflicts: int = 0
    read_bytes: int = 0
    cache_lines: int = 0


Workgroup = list[list[Executed]]
"""The trace of each wave."""


@dataclass(frozen=True)
class Counts:
    waves: int = 0
    sites: dict[tuple[str, int], Site] = field(default_factory=dict)
    traces: list[Workgroup] = field(default_factory=list)
    """Kept only by a `Program` that is `traced`."""

    def __add__(self, other: Counts) -> Counts:
        sites = self.sites | other.sites
        for key in self.sites.keys() & other.sites.keys():
            ours, theirs = self.sites[key], other.sites[key]
            sums = {name: getattr(ours, name) + getattr(theirs, name) for name in ("executed", *_FIGURES)}
            sites[key] = replace(ours, **sums, loops_to=ours.loops_to or theirs.loops_to)
        return Counts(self.waves + other.waves, sites, self.traces + other.traces)

    def summary(self) -> dict[str, int]:
        totals = Counter(dict.fromkeys(("instructions", *KINDS, *_FIGURES), 0))
        for site in self.sites.values():
            totals["instructions"] += site.executed
            totals[site.kind] += site.executed
            for name in _FIGURES:
                totals[name] += getattr(site, name)
        return {"waves": self.waves, **totals}

    def main_loop(self) -> Counts:
        """The innermost loop with most of the matrix work (or, with none, of all work); empty when nothing looped."""
        loops = [
            {key: site for key, site in self.sites.items() if key[0] == end.symbol and start <= key[1] <= end.address}
            for end in self.sites.values()
            if (start := end.loops_to) is not None
        ]
        for kinds in (("matrix",), KINDS):
            work = [sum(site.executed for site in loop.values() if site.kind in kinds) for loop in loops]
            if any(work):
                heavy = [loop for loop, amount in zip(loops, work, strict=True) if 2 * amount > max(work)]
                return Counts(self.waves, min(heavy, key=len))
        return Counts(self.waves)

    def listing(self) -> str:
        """Each instruction that ran, with how often, and its other figures."""
        lines = []
        for _, site in sorted(self.sites.items()):
            notes = " ".join(f"{name}={getattr(site, name)}" for name in _FIGURES if getattr(site, name))
            lines.append(f"{site.address:#8x} {site.executed:>8}  {site.text}{'  ; ' if notes else ''}{notes}")
        return "\n".join(lines)
