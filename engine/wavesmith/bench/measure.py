"""Checks and times every contender for one problem. It runs in a worker process, which a bad kernel may cost us."""

import contextlib
import functools
import math
import os
import random
import statistics
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from wavesmith.bench.machine import LostGpuError, Machine, Run
from wavesmith.bench.problem import Problem, Sweep
from wavesmith.errors import WavesmithError
from wavesmith.interface.expressions import UNITS
from wavesmith.runtime import ArgumentError, Family, Kernel, evaluate

COPY = "a device copy"
NEAR = 1.3
"""A kernel within this factor of our fastest, at first sight, may turn out to be the fastest."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    peers: bool = True
    pick: bool = True
    """Whether to call the kernels as a family, and see which one that takes."""
    quick: bool = False
    """Repeats less, and checks only the pick, our fastest and the fastest peer."""
    reserves: Collection[str] = ()
    """The kernels that take part only where they are picked."""


@dataclass
class Entry:
    name: str
    peer: bool = False
    status: str = "ok"
    """ok, unchecked (timed, though its outputs were not compared), unfit, or failed."""
    note: str = ""
    """Why it was not timed, or the options that won a sweep."""
    seconds: float | None = None
    spread: float | None = None
    """The interquartile range over the median."""
    estimate: float | None = None
    """The seconds that its manifest expects."""

    @property
    def timed(self) -> bool:
        return self.status in ("ok", "unchecked")


@dataclass
class Result:
    flops: float
    bytes: float
    limit_seconds: float
    limit: str
    """What sets the limit."""
    entries: list[Entry]
    copy_seconds: float = 0
    against_copy: bool = False
    part: str = ""
    pick: str | None = None
    calls: dict[str, dict[str, int]] = field(default_factory=dict)
    """By kernel, its sizes and the device's units: what a saved measurement is found by."""


Runner = tuple[Entry, Run]


class CulpritError(WavesmithError):
    """The contender named by `where` took the GPU down with it."""


class Field:
    """Our contenders, by name. They compute the same, and go from one problem to the next."""

    def __init__(self, kernels: Mapping[str, Kernel]) -> None:
        self.kernels = kernels

    @functools.cached_property
    def family(self) -> Family:
        first = next(iter(self.kernels.values())).manifest
        return Family(first.label.partition(":")[0], list(self.kernels.values()), first.meaning)


class Contest:
    def __init__(self, machine: Machine, problem: Problem, ours: Field, rules: Rules, banned: Mapping[str, str]):
        """`banned` holds the contenders that lost the GPU in an earlier try, with what they did."""
        self._machine, self._problem, self._ours, self._rules, self._banned = machine, problem, ours, rules, banned
        tensors = {tensor.name: tensor for kernel in ours.kernels.values() for tensor in kernel.manifest.tensors}
        if missing := [name for name in tensors if name not in problem.args]:
            raise WavesmithError(f"the problem's args lack {', '.join(missing)}.")
        self._outputs = {name: problem.args[name] for name, tensor in tensors.items() if tensor.access != "in"}
        self._initial = {name: problem.args[name].clone() for name, each in tensors.items() if each.access == "inout"}
        self._calls: dict[str, dict[str, int]] = {}
        self._pick = self._choose() if rules.pick else None

    def hold(self) -> Result:
        problem, rules = self._problem, self._rules
        names = [name for name in self._ours.kernels if name == self._pick or name not in rules.reserves]
        ours, peers = [self._enter(name) for name in names], []
        for name, peer in problem.peers.items() if rules.peers else ():
            peers.append(self._sweep(name, peer) if isinstance(peer, Sweep) else self._admit(Entry(name, True), peer))
        copy, run = Entry(COPY, True), self._machine.copy(problem.bytes)
        copy.seconds = self._machine.glance(run)
        self._race([*ours, *peers, (copy, run)], *((5, 0.004) if rules.quick else (30, 0.05)))
        for runners in ([each for each in ours if each[0].name == self._pick], ours, peers) if rules.quick else ():
            self._fastest_right(runners)
        limits = [(copy.seconds or 0.0, COPY)]
        if problem.flops:
            limits.append(
                (problem.flops / self._machine.matmul_rate(problem.precision), f"a large {problem.precision} matmul")
            )
        (seconds, limit), entries = max(limits), [entry for entry, _ in (*ours, *peers)]
        about = (limits[0][0], problem.against_copy, problem.part, self._pick, self._calls)
        return Result(problem.flops, problem.bytes, seconds, limit, entries, *about)

    def _arguments(self, kernel: Kernel) -> tuple[list[Any], dict[str, Any]]:
        args, manifest = self._problem.args, kernel.manifest
        scalars = {scalar.name: args[scalar.name] for scalar in manifest.scalars if scalar.name in args}
        return [args[tensor.name] for tensor in manifest.tensors], scalars

    def _choose(self) -> str | None:
        tensors, scalars = self._arguments(next(iter(self._ours.kernels.values())))
        try:
            chosen = self._ours.family.choose(*tensors, **scalars)
        except ArgumentError:  # Each kernel gives its own reason.
            return None
        return next(name for name, kernel in self._ours.kernels.items() if kernel is chosen)

    def _enter(self, name: str) -> Runner:
        kernel, entry = self._ours.kernels[name], Entry(name)
        tensors, scalars = self._arguments(kernel)
        call = self._ours.family if name == self._pick else kernel

        def run() -> Mapping[str, Any]:
            call(*tensors, **scalars)
            return self._outputs

        try:
            values = kernel.plan(*tensors, **scalars).values
        except ArgumentError as error:
            return Entry(name, status="unfit", note=error.cause), run
        with self._failing(entry):
            kernel.device.load(kernel.cell)
        self._calls[name] = {key: values[key] for key in (UNITS, *(size.name for size in kernel.manifest.sizes))}
        with contextlib.suppress(ArgumentError):
            entry.estimate = evaluate(kernel.manifest.estimate, values) / 1e12 or None
        return self._admit(entry, run) if entry.timed else (entry, run)

    def _sweep(self, name: str, sweep: Sweep) -> Runner:
        runs = {
            ", ".join(f"{key}={value}" for key, value in options.items()): functools.partial(sweep.run, **options)
            for options in sweep.options
        }
        if name not in self._banned:
            # An option that raises here raises again below, where that is recorded.
            with self._blaming(name), ThreadPoolExecutor(os.cpu_count()) as threads:
                for run in runs.values():
                    threads.submit(run)
        runners = [self._admit(Entry(name, True, note=note), run) for note, run in runs.items()]
        self._race(runners, 7, 0.05)
        return self._fastest_right(runners) or runners[0]

    def _admit(self, entry: Entry, run: Run) -> Runner:
        """Runs it alone, so that a fault is known to be its own."""
        entry.status = "unchecked"
        if entry.name in self._banned:
            entry.status, entry.note = "failed", self._banned[entry.name]
        elif not self._rules.quick:
            self._check(entry, run)
        if entry.timed:
            with self._failing(entry), self._blaming(entry.name):
                entry.seconds = self._machine.glance(run)
        return entry, run

    def _check(self, entry: Entry, run: Run) -> None:
        for name, output in self._outputs.items():
            if name in self._initial:
                output.copy_(self._initial[name])
            else:
                self._machine.poison(output)
        with self._failing(entry):
            with self._blaming(entry.name):
                got = run()
            if got is not None:
                self._problem.check(got if isinstance(got, Mapping) else {next(iter(self._outputs)): got})
                entry.status = "ok"

    def _fastest_right(self, runners: Sequence[Runner]) -> Runner | None:
        for entry, run in sorted(runners, key=lambda runner: runner[0].seconds or math.inf):
            if entry.status == "unchecked":
                self._check(entry, run)
            if entry.timed:
                return entry, run
        return None

    @contextlib.contextmanager
    def _failing(self, entry: Entry) -> Iterator[None]:
        try:
            yield
        except CulpritError:
            raise
        except Exception as error:  # A peer is anyone's code, and must not cost the others their results.
            entry.status, entry.note, entry.seconds = "failed", explain(error), None

    @contextlib.contextmanager
    def _blaming(self, name: str) -> Iterator[None]:
        try:
            try:
                yield
            finally:
                self._machine.wait()
        except LostGpuError as error:
            raise CulpritError(error.cause, name) from None

    def _race(self, runners: Sequence[Runner], repeats: int, budget: float) -> None:
        """Shuffles everyone's repeats together, so that drift in clock and power falls on all alike.

        One that takes more than `budget` seconds for its repeats has fewer, though three if its time matters.
        """
        rough = {index: entry.seconds or 1e-9 for index, (entry, _) in enumerate(runners) if entry.timed}
        near = NEAR * min((seconds for index, seconds in rough.items() if not runners[index][0].peer), default=0)
        order = []
        for index, seconds in rough.items():
            entry = runners[index][0]
            matters = not self._rules.quick or entry.peer or entry.name == self._pick or seconds <= near
            order += [index] * max(3 if matters else 1, min(repeats, int(budget / seconds)))
        random.Random(0).shuffle(order)
        samples: dict[int, list[float]] = {}
        for index, seconds in zip(order, self._machine.time([runners[index][1] for index in order]), strict=True):
            samples.setdefault(index, []).append(seconds)
        for index, times in samples.items():
            entry = runners[index][0]
            low, median, high = statistics.quantiles(times, n=4, method="inclusive") if times[1:] else times * 3
            if median:
                entry.seconds, entry.spread = median, (high - low) / median
            else:
                entry.status, entry.note, entry.seconds = "unfit", "it launched nothing.", None


def explain(error: Exception) -> str:
    if isinstance(error, WavesmithError):
        return error.cause
    return f"{type(error).__name__}: {' '.join(str(error).split())[:300]}"
