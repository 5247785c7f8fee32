"""Checks and times every contender for one problem. It runs in a worker process, which a bad kernel may cost us."""

import contextlib
import functools
import os
import random
import statistics
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from wavesmith.bench.machine import LostGpuError, Machine, Run
from wavesmith.bench.problem import Problem, Sweep
from wavesmith.errors import WavesmithError
from wavesmith.runtime import ArgumentError, Kernel

REPEATS = 30
BUDGET = 0.05
"""Seconds of GPU time after which a contender has been repeated enough, though never fewer than three times."""
COPY = "a device copy"


@dataclass
class Entry:
    name: str
    peer: bool = False
    status: str = "ok"
    """ok, unchecked (a peer whose outputs cannot be compared), unfit, or failed."""
    note: str = ""
    """Why it was not timed, or the options that won a sweep."""
    seconds: float | None = None
    spread: float | None = None
    """The interquartile range over the median."""


@dataclass
class Result:
    flops: float
    bytes: float
    limit_seconds: float
    limit: str
    """What sets the limit."""
    entries: list[Entry]


class CulpritError(WavesmithError):
    """The contender named by `where` took the GPU down with it."""


class Contest:
    def __init__(self, machine: Machine, problem: Problem, kernels: Mapping[str, Kernel], banned: Mapping[str, str]):
        """`banned` holds the contenders that lost the GPU in an earlier try, with what they did."""
        self._machine, self._problem, self._kernels, self._banned = machine, problem, kernels, banned
        tensors = {tensor.name: tensor for kernel in kernels.values() for tensor in kernel.manifest.tensors}
        if missing := [name for name in tensors if name not in problem.args]:
            raise WavesmithError(f"the problem's args lack {', '.join(missing)}.")
        self._outputs = {name: problem.args[name] for name, tensor in tensors.items() if tensor.access != "in"}
        self._initial = {name: problem.args[name].clone() for name, each in tensors.items() if each.access == "inout"}

    def hold(self, peers: bool) -> Result:
        problem = self._problem
        field = [self._ours(name, kernel) for name, kernel in self._kernels.items()]
        for name, peer in problem.peers.items() if peers else ():
            field.append(self._sweep(name, peer) if isinstance(peer, Sweep) else self._admit(Entry(name, True), peer))
        copy = Entry(COPY)
        self._race([*field, (copy, self._machine.copy(problem.bytes))])
        limits = [(copy.seconds or 0.0, COPY)]
        if problem.flops:
            limits.append(
                (problem.flops / self._machine.matmul_rate(problem.precision), f"a large {problem.precision} matmul")
            )
        return Result(problem.flops, problem.bytes, *max(limits), [entry for entry, _ in field])

    def _ours(self, name: str, kernel: Kernel) -> tuple[Entry, Run]:
        args, manifest = self._problem.args, kernel.manifest
        tensors = [args[tensor.name] for tensor in manifest.tensors]
        scalars = {scalar.name: args[scalar.name] for scalar in manifest.scalars if scalar.name in args}

        def run() -> Mapping[str, Any]:
            kernel(*tensors, **scalars)
            return self._outputs

        try:
            kernel.plan(*tensors, **scalars)
        except ArgumentError as error:
            return Entry(name, status="unfit", note=error.cause), run
        return self._admit(Entry(name), run)

    def _sweep(self, name: str, sweep: Sweep) -> tuple[Entry, Run]:
        runs = {
            ", ".join(f"{key}={value}" for key, value in options.items()): functools.partial(sweep.run, **options)
            for options in sweep.options
        }
        if name not in self._banned:
            # An option that raises here raises again below, where that is recorded.
            with self._blaming(name), ThreadPoolExecutor(os.cpu_count()) as threads:
                for run in runs.values():
                    threads.submit(run)
        field = [self._admit(Entry(name, True, note=note), run) for note, run in runs.items()]
        self._race(field, repeats=7)
        return min(field, key=lambda pair: pair[0].seconds or float("inf"))

    def _admit(self, entry: Entry, run: Run) -> tuple[Entry, Run]:
        """Runs it once on poisoned outputs. Only what is right gets timed."""
        if entry.name in self._banned:
            entry.status, entry.note = "failed", self._banned[entry.name]
            return entry, run
        for name, output in self._outputs.items():
            if name in self._initial:
                output.copy_(self._initial[name])
            else:
                self._machine.poison(output)
        try:
            with self._blaming(entry.name):
                got = run()
            if got is None:
                entry.status = "unchecked"
            else:
                self._problem.check(got if isinstance(got, Mapping) else {next(iter(self._outputs)): got})
            with self._blaming(entry.name):
                (entry.seconds,) = self._machine.time([run])
        except CulpritError:
            raise
        except Exception as error:  # A peer is anyone's code, and must not cost the others their results.
            entry.status, entry.note = "failed", explain(error)
        return entry, run

    @contextlib.contextmanager
    def _blaming(self, name: str) -> Iterator[None]:
        try:
            try:
                yield
            finally:
                self._machine.wait()
        except LostGpuError as error:
            raise CulpritError(error.cause, name) from None

    def _race(self, field: Sequence[tuple[Entry, Run]], repeats: int = REPEATS) -> None:
        """Shuffles everyone's repeats together, so that drift in clock and power falls on all alike."""
        order = [
            index
            for index, (entry, _) in enumerate(field)
            if entry.status in ("ok", "unchecked")
            for _ in range(max(3, min(repeats, int(BUDGET / (entry.seconds or 1e-9)))))
        ]
        random.Random(0).shuffle(order)
        samples: dict[int, list[float]] = {}
        for index, seconds in zip(order, self._machine.time([field[index][1] for index in order]), strict=True):
            samples.setdefault(index, []).append(seconds)
        for index, times in samples.items():
            low, median, high = statistics.quantiles(times, n=4, method="inclusive")
            field[index][0].seconds, field[index][0].spread = median, (high - low) / median


def explain(error: Exception) -> str:
    if isinstance(error, WavesmithError):
        return error.cause
    return f"{type(error).__name__}: {' '.join(str(error).split())[:300]}"
