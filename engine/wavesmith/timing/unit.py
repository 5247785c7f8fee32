"""One compute unit running a loop: issue ports, matrix units, LDS, loads in flight, waits, barriers and priority.

Dependences between registers are not tracked, since the compiler's waits and `s_nop`s already stand for them.
"""

from __future__ import annotations

import heapq
import itertools
from bisect import bisect_right
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wavesmith.emulator import Executed
from wavesmith.timing.rules import NO_LIMIT, SIMDS, Rules, Work, work_of

WARM_UP, TIMED = 4, 8
"""Iterations."""
NO_WAVE = "a SIMD with no MFMAs"


class Loop(NamedTuple):
    """What one wave runs: its prologue, and then its body for ever."""

    prologue: Sequence[Executed]
    body: Sequence[Executed]


class Reading(NamedTuple):
    """A choice for each rule that AMD has not published."""

    packed_waits: bool = True
    """Whether packed f32 waits for another wave's MFMA, as it does for its own wave's."""
    staggered: bool = False
    """Whether workgroups start apart and the oldest wave issues first, or they start together and waves take turns."""
    narrow_hits: bool = False
    """Whether a load of up to 4 bytes a lane, such as a scale or an index, comes back as soon as a scalar load does."""


@dataclass(frozen=True)
class Timing:
    """For one iteration of one workgroup, in the compute unit's time."""

    cycles: float
    matrix: float
    """The cycles in which a SIMD's matrix unit is busy."""
    stalls: dict[tuple[str, int], float]
    """The other cycles, by cause and address."""
    loaded: float
    """Bytes."""


class _Span(NamedTuple):
    """What a wave did, up to `end`. At a barrier it waited for the wave `behind`."""

    end: int
    cause: str
    address: int
    behind: _Wave | None = None


@dataclass(eq=False)
class _Wave:
    number: int
    simd: _Simd
    pair: _Pair
    workgroup: list[_Wave]
    stream: Iterator[Work]
    work: Work
    issued: int = 0
    priority: int = 0
    since: int = 0
    matrix_free: int = -NO_LIMIT
    at_barrier: bool = False
    loads: deque[int] = field(default_factory=lambda: deque(maxlen=64))
    lds: deque[int] = field(default_factory=lambda: deque(maxlen=16))
    """When its latest memory and LDS instructions end."""
    scalar_loads: int = 0
    spans: list[_Span] = field(default_factory=list)


@dataclass
class _Simd:
    """When each port is next free."""

    vector: int = 0
    scalar: int = 0
    memory: int = 0
    matrix: int = -NO_LIMIT
    multiplies: list[tuple[int, int, _Wave]] = field(default_factory=list)


@dataclass
class _Pair:
    """Two SIMDs share one path to LDS."""

    queue: deque[int]
    free: int = 0


Blocked = tuple[int, str] | None
"""Until when an instruction cannot issue, and why. None once it has issued."""


class Unit:
    def __init__(self, rules: Rules, reading: Reading) -> None:
        self._rules, self._reading, self._latency = rules, reading, rules.load_latency
        self._simds = [_Simd() for _ in range(SIMDS)]
        self._pairs = [_Pair(deque([0] * rules.lds_queue, rules.lds_queue)) for _ in range(SIMDS // 2)]
        self._banks = self._l1 = self._bytes = 0
        self._queue = deque([0] * rules.load_queue, rules.load_queue)
        self._in_flight: deque[tuple[int, int]] = deque()
        self._ready: list[tuple[int, int, int, int]] = []
        self._waves: list[_Wave] = []

    def run(self, loops: Sequence[Loop], iterations: int = 1, workgroups: int = 1) -> Timing:
        """Times so many copies of a workgroup. Each wave's body holds so many iterations."""
        works = [[[work_of(each, self._rules) for each in part] for part in loop] for loop in loops]
        body = [work for _, each in works for work in each]
        matrix = sum(work.busy for work in body if work.action == "multiply") / SIMDS / iterations
        for index in range(workgroups):
            group: list[_Wave] = []
            for prologue, repeated in works:
                number, stream = len(self._waves), itertools.chain(prologue, itertools.cycle(repeated))
                simd = number % SIMDS
                group.append(_Wave(number, self._simds[simd], self._pairs[simd // 2], group, stream, next(stream)))
                self._waves.append(group[-1])
                self._resume(group[-1], int(matrix * index) * self._reading.staggered)
        prologue, repeated = works[0]
        warm, timed = (-(-count // iterations) * len(repeated) for count in (WARM_UP, TIMED * min(workgroups, 2)))
        start, before = self._until(len(prologue) + warm)
        end, after = self._until(len(prologue) + warm + timed)
        if matrix:
            self._until(len(prologue) + warm + timed + len(repeated) // iterations)  # So that the last gaps are closed.
            stalls = self._gaps(start, end)
            cycles = matrix / (1 - stalls.total() / SIMDS / (end - start))
        else:
            stalls = Counter()
            _blame(self._waves[0], start, end, stalls)
            cycles = (end - start) * len(body) / iterations / (after - before)
        loaded = sum(work.numbers[0] for work in body if work.action in ("access_memory", "load_narrow")) / iterations
        shares = {key: value * (cycles - matrix) / stalls.total() for key, value in stalls.items() if value}
        return Timing(cycles, matrix, shares, loaded)

    def _until(self, issued: int) -> tuple[int, int]:
        """Runs until the first wave has issued so many instructions. Gives the time, and the count of all waves."""
        now, first = 0, self._waves[0]
        while first.issued < issued:
            now, _, _, number = heapq.heappop(self._ready)
            wave = self._waves[number]
            work = wave.work
            if blocked := getattr(self, work.action)(wave, work, now):
                until, cause = blocked
                wave.spans.append(_Span(until, cause, work.address))
                self._resume(wave, until)
        return now, sum(wave.issued for wave in self._waves)

    def _resume(self, wave: _Wave, at: int) -> None:
        seniority = 0 if self._reading.staggered else wave.since
        heapq.heappush(self._ready, (at + -at % self._rules.turn, -wave.priority, seniority, wave.number))

    def _issue(self, wave: _Wave, until: int) -> None:
        wave.spans.append(_Span(until, wave.work.cause, wave.work.address))
        wave.work, wave.issued, wave.since = next(wave.stream), wave.issued + 1, until
        self._resume(wave, until)

    def _gaps(self, start: int, end: int) -> Counter[tuple[str, int]]:
        """Each idle cycle of a matrix unit is blamed on what held up the wave that used it next."""
        stalls: Counter[tuple[str, int]] = Counter()
        for simd in self._simds:
            free = start
            for began, ended, wave in simd.multiplies:
                if free < min(began, end):
                    _blame(wave, free, min(began, end), stalls)
                free = max(free, ended)
            stalls[NO_WAVE, -1] += max(end - free, 0)
        return stalls

    def multiply(self, wave: _Wave, work: Work, now: int) -> Blocked:
        simd = wave.simd
        if simd.matrix > now or simd.vector > now:
            return max(simd.matrix, simd.vector), "vector instructions"
        simd.vector, simd.matrix = now + work.hold, now + work.busy
        wave.matrix_free = simd.matrix
        simd.multiplies.append((now, simd.matrix, wave))
        self._issue(wave, now + self._rules.turn)
        return None

    def vector(self, wave: _Wave, work: Work, now: int) -> Blocked:
        if wave.simd.vector > now:
            return wave.simd.vector, work.cause
        wave.simd.vector = now + work.hold
        self._issue(wave, now + work.hold)
        return None

    def packed(self, wave: _Wave, work: Work, now: int) -> Blocked:
        free = (wave.simd.matrix if self._reading.packed_waits else wave.matrix_free) + self._rules.packed_gap
        return (free, "packed f32 behind an MFMA") if free > now else self.vector(wave, work, now)

    def scalar(self, wave: _Wave, work: Work, now: int) -> Blocked:
        if wave.simd.scalar > now:
            return wave.simd.scalar, work.cause
        wave.simd.scalar = now + work.hold
        return self.idle(wave, work, now)

    def idle(self, wave: _Wave, work: Work, now: int) -> Blocked:
        self._issue(wave, now + work.hold)
        return None

    def prioritise(self, wave: _Wave, work: Work, now: int) -> Blocked:
        (wave.priority,) = work.numbers
        return self.idle(wave, work, now)

    def load_scalar(self, wave: _Wave, work: Work, now: int) -> Blocked:
        wave.scalar_loads = now + self._rules.scalar_latency
        return self.scalar(wave, work, now)

    def access_lds(self, wave: _Wave, work: Work, now: int) -> Blocked:
        (bus, writes, conflicts), pair = work.numbers, wave.pair
        if wave.simd.memory > now:
            return wave.simd.memory, work.cause
        if pair.queue[0] > now:
            return pair.queue[0], "LDS bank conflicts" if conflicts else "LDS bandwidth"
        began = max(now, pair.free)
        self._banks, pair.free = max(began, self._banks) + work.busy, began + bus
        pair.queue.append(ended := max(self._banks, pair.free))
        wave.lds.append(ended + self._rules.lds_latency)
        wave.simd.memory = now + work.hold
        self._issue(wave, ended if writes else now + work.hold)
        return None

    def load_narrow(self, wave: _Wave, work: Work, now: int) -> Blocked:
        return self.access_memory(wave, work, now, hits=self._reading.narrow_hits)

    def access_memory(self, wave: _Wave, work: Work, now: int, hits: bool = False) -> Blocked:
        size, banks = work.numbers
        if wave.simd.memory > now:
            return wave.simd.memory, work.cause
        if self._queue[0] > now:
            return self._queue[0], "load queue full"
        began = max(now, self._l1)
        self._bytes += size
        while self._in_flight and (self._bytes > self._rules.l1_bytes or self._in_flight[0][0] <= began):
            landed, freed = self._in_flight.popleft()
            began, self._bytes = max(began, landed), self._bytes - freed
        self._l1 = began + work.busy
        self._queue.append(began)
        self._in_flight.append((began + self._latency, size))
        landed = began + (self._rules.scalar_latency if hits else self._latency)
        wave.loads.append(max(landed, wave.loads[-1]) if wave.loads else landed)  # A wave's loads land in order.
        if banks:  # A direct-to-LDS load is charged for the banks now, and not when it lands.
            self._banks = max(now, self._banks) + banks
        wave.simd.memory = now + work.hold
        return self.idle(wave, work, now)

    def wait(self, wave: _Wave, work: Work, now: int) -> Blocked:
        loads, lds = work.numbers
        if len(wave.loads) > loads and wave.loads[-1 - loads] > now:
            return wave.loads[-1 - loads], "waiting for global loads"
        if len(wave.lds) > lds and wave.lds[-1 - lds] > now:
            return wave.lds[-1 - lds], "waiting for LDS"
        if not lds and wave.scalar_loads > now:
            return wave.scalar_loads, "waiting for scalar loads"
        return self.idle(wave, work, now)

    def barrier(self, wave: _Wave, work: Work, now: int) -> Blocked:
        wave.at_barrier = True
        if all(other.at_barrier for other in wave.workgroup):
            for other in wave.workgroup:
                if other is not wave:
                    other.spans.append(_Span(now, "barrier", other.work.address, wave))
                other.at_barrier = False
                self.idle(other, other.work, now)
        return None


def _blame(wave: _Wave, start: int, end: int, stalls: Counter[tuple[str, int]]) -> None:
    """Time at a barrier goes to what the last wave to reach it was doing."""
    index = bisect_right(wave.spans, start, key=lambda span: span.end)
    while start < end and index < len(wave.spans):
        span = wave.spans[index]
        stop, index = max(min(span.end, end), start), index + 1
        if span.behind:
            _blame(span.behind, start, stop, stalls)
        else:
            stalls[span.cause, span.address] += stop - start
        start = stop
