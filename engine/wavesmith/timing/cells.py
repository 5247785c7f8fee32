"""From a built cell to its estimate: finds a call that keeps the main loop going, traces it, and times the trace."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from wavesmith.catalog import Cell
from wavesmith.emulator import Counts, Program, Workgroup
from wavesmith.errors import WavesmithError, suggest
from wavesmith.gates.cases import Case, adjusted, describe, legal
from wavesmith.gates.subject import Subject
from wavesmith.runtime import Kernel
from wavesmith.runtime.cell import BuiltCell
from wavesmith.runtime.devices.host import Emulator
from wavesmith.targets import ARCHS
from wavesmith.timing.rules import MOST_WAVES, RULES, SIMDS, why_not_timed, work_of
from wavesmith.timing.unit import Loop, Reading, Timing, Unit
from wavesmith.toolchain import read_code_object

TILES = (20, 56)
"""How long a size is made, in search of a main loop."""
FEWEST, SAMPLED = 6, 4
"""The iterations that a call must make, and those from its middle that are timed."""
MOST_ELEMENTS = 1 << 24
READINGS = {
    "packed_waits": ("packed f32 passes other waves' MFMAs", "packed f32 waits for other waves' MFMAs"),
    "staggered": ("workgroups in step", "workgroups staggered"),
    "narrow_hits": ("narrow loads come from L2", "narrow loads hit L1"),
}
"""For each field of `Reading`, what False and True mean."""


@dataclass(frozen=True)
class Stall:
    cause: str
    address: int
    """Of the instruction, or -1."""
    cycles: float


@dataclass(frozen=True)
class Estimate:
    """One iteration of a workgroup's main loop, in its compute unit's time, under the slowest reading of the rules."""

    symbol: str
    call: str
    """The sizes that were traced."""
    workgroups: int
    """That share the compute unit."""
    waves: int
    """In each."""
    cycles: float
    matrix_cycles: float
    loaded_bytes: float
    stalls: tuple[Stall, ...]
    """Longest first. They add up to the cycles in which a matrix unit is idle."""
    readings: dict[str, float]
    """The cycles under each reading of the unpublished rules that this loop meets. With none, the one key is ""."""

    @property
    def efficiency(self) -> float:
        """The share of the cycles in which a SIMD's matrix unit is busy."""
        return self.matrix_cycles / self.cycles

    @property
    def best_efficiency(self) -> float:
        return self.matrix_cycles / min(self.readings.values())

    @property
    def load_rate(self) -> float:
        """The bytes that the compute unit loads in a cycle."""
        return self.loaded_bytes / self.cycles

    @property
    def rate(self) -> float:
        """What ranks loops whose iterations differ: the efficiency, or with no MFMAs, the load rate."""
        return self.efficiency if self.matrix_cycles else self.load_rate

    def by_cause(self) -> dict[str, float]:
        return self.grouped({}).get("", {})

    def grouped(self, places: Mapping[int, str]) -> dict[str, dict[str, float]]:
        """Stalled cycles by the place of their address, such as its source line, and then by cause. Longest first."""
        sums: dict[str, dict[str, float]] = {}
        for stall in self.stalls:
            causes = sums.setdefault(places.get(stall.address, ""), {})
            causes[stall.cause] = causes.get(stall.cause, 0) + stall.cycles
        ordered = sorted(sums.items(), key=lambda item: -sum(item[1].values()))
        return {place: dict(sorted(causes.items(), key=lambda item: -item[1])) for place, causes in ordered}


class _Tracer(Emulator):
    units = 1

    def decode(self, cell: BuiltCell) -> Any:
        return Program(cell.code(), traced=True)


def estimate_cell(cell: Cell, sizes: Mapping[str, Any] | None = None) -> Estimate | None:
    """The estimate of a built cell, or None if the model does not know its arch or no call gives it a main loop."""
    if why_not_timed(cell.arch):
        return None
    return estimate(cell.family.root, cell.manifest_path, cell.family.code, sizes)


def estimate(root: Path, manifest: Path, code: str, sizes: Mapping[str, Any] | None = None) -> Estimate | None:
    """`code` is the family whose reference makes the inputs. Sizes that are not given are chosen."""
    subject = Subject.open(root, str(manifest), code, "emulator")
    subject = replace(subject, kernel=Kernel(subject.kernel.cell, _Tracer()))
    built = subject.kernel.cell.code()
    multiplies, arch = Program(built).multiplies, ARCHS[subject.kernel.manifest.arch]
    for case in _calls(subject, sizes or {}):
        buffers, args = subject.prepare(case)
        scalars = {name: args[name] for name in subject.signature.scalars}
        launches: list[Counts] = subject.kernel.run([buffer.array for buffer in buffers.values()], scalars)
        kind = "matrix" if multiplies else "instructions"
        counts = max(launches, key=lambda each: each.summary()[kind], default=Counts())
        if counts.summary()[kind] and (found := steady_loops(counts)):
            symbol = next(iter(counts.sites))[0]
            used = read_code_object(built).kernels[symbol].metadata
            registers, shared = used[".vgpr_count"], used[".group_segment_fixed_size"]
            room = arch.resident(len(found) * arch.wave, registers, shared, MOST_WAVES)
            return time_loops(arch.name, found, min(room, getattr(subject.spec, "resident", 0) or room), symbol, case)
    return None


def _calls(subject: Subject, given: Mapping[str, Any]) -> Iterator[Case]:
    """One tile of everything, and many of one size. The size that a loop runs along is usually declared last."""
    signature = subject.signature
    for name in given.keys() - (known := {*signature.sizes, *signature.scalars}):
        raise WavesmithError(f"it has no size or scalar '{name}'.{suggest(name, known)}", subject.kernel.manifest.label)
    one = {name: legal(size, size.tile) for name, size in signature.sizes.items()}
    if given and (refusal := signature.refusal(one | dict(given))):
        raise WavesmithError(f"it does not take {describe(dict(given))}: {refusal}.", subject.kernel.manifest.label)
    free = sorted((size for size in signature.sizes.values() if size.name not in given), key=lambda s: s.tile > 1)
    grown = [{size.name: legal(size, tiles * size.tile)} for size in reversed(free) for tiles in TILES]
    for change in [{}, *grown] if given else grown:
        for case in adjusted(signature, subject.reference, subject.spec, one | change | dict(given))[-1:]:
            if given or signature.elements(case) <= MOST_ELEMENTS:
                yield case | dict(given)


def steady_loops(counts: Counts) -> list[Loop] | None:
    """Of the busiest workgroup of a traced launch, each wave's prologue and a few iterations from its loop's middle."""
    sites = sorted(counts.main_loop().sites.values(), key=lambda site: (site.kind != "matrix", -site.executed))
    workgroup: Workgroup = max(counts.traces, key=lambda waves: sum(map(len, waves)))
    tallies = [Counter(each.address for each in trace) for trace in workgroup]
    # An iteration starts at an instruction that all waves run equally often, so that their barriers still match.
    for site in sites:
        if (count := tallies[0][site.address]) >= FEWEST and all(each[site.address] == count for each in tallies):
            first, loops = (count - 1 - SAMPLED) // 2, []
            for trace in workgroup:
                marks = [index for index, each in enumerate(trace) if each.address == site.address]
                loops.append(Loop(trace[: marks[0]], trace[marks[first] : marks[first + SAMPLED]]))
            if len({sum(each.kind == "barrier" for each in loop.body) for loop in loops}) == 1:
                return loops
    return None


def time_loops(arch: str, loops: Sequence[Loop], workgroups: int, symbol: str, case: Case) -> Estimate:
    rules, timings = RULES[arch], dict[str, Timing]()
    works = {work_of(each, rules) for loop in loops for each in loop.body}
    applies = {
        "packed_waits": {"packed", "multiply"} <= {work.action for work in works} and workgroups * len(loops) > SIMDS,
        "staggered": workgroups > 1,
        "narrow_hits": any(work.action == "load_narrow" for work in works),
    }
    unknown = [rule for rule in READINGS if applies[rule]]
    for choices in itertools.product((False, True), repeat=len(unknown)):
        chosen = dict(zip(unknown, choices, strict=True))
        name = "; ".join(READINGS[rule][choice] for rule, choice in chosen.items())
        timings[name] = Unit(rules, Reading(**chosen)).run(loops, SAMPLED, workgroups)
    slowest = max(timings.values(), key=lambda timing: timing.cycles)
    stalls = sorted((Stall(*key, cycles) for key, cycles in slowest.stalls.items()), key=lambda stall: -stall.cycles)
    return Estimate(
        symbol=symbol,
        call=describe({name: value for name, value in case.items() if isinstance(value, int)}),
        workgroups=workgroups,
        waves=len(loops),
        cycles=slowest.cycles,
        matrix_cycles=slowest.matrix,
        loaded_bytes=slowest.loaded,
        stalls=tuple(stalls),
        readings={name: timing.cycles for name, timing in timings.items()},
    )
