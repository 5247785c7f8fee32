"""Keeps the GPU work in a process of its own, and replaces that process when a kernel faults or hangs."""

import contextlib
import functools
import json
import multiprocessing
import os
import random
import signal
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any, TypeVar

from wavesmith.bench.machine import LostGpuError, machine
from wavesmith.bench.measure import Contest, CulpritError, Field, Result, Rules, explain
from wavesmith.catalog import Cell, load_module
from wavesmith.catalog.modules import located
from wavesmith.errors import WavesmithError
from wavesmith.runtime import open_kernel

T = TypeVar("T")
Sizes = dict[str, Any]

PATIENCE = 300
"""Seconds for one problem, its peers' compilers included."""
_SHARE, _MOST_COMPILERS = 3, 16
"""Starting a process on the GPU costs about as much as compiling so many kernels; and each holds some memory."""


class Worker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._process = 0

    def close(self) -> None:
        if self._pool:
            # A process whose kernel hangs would not leave when asked.
            os.kill(self._process, signal.SIGKILL)
            self._pool.shutdown()
        self._pool = None

    def call(self, function: Callable[..., T], *args: Any) -> T:
        if not self._pool:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
            self._process = self._pool.submit(os.getpid).result()
        try:
            return self._pool.submit(_guarded, function, *args).result(PATIENCE)
        except BrokenProcessPool:
            self._pool = None
            raise WavesmithError("the process that was using the GPU died.") from None
        except TimeoutError:
            self.close()
            raise WavesmithError(f"it did not end within {PATIENCE} s.") from None
        except (LostGpuError, CulpritError):
            self.close()
            raise

    def shapes(self, cell: Cell) -> dict[str, Sizes]:
        return self.call(_shapes, cell)

    def draw(self, cell: Cell, count: int, seed: int) -> list[Sizes]:
        return self.call(_draw, cell, count, seed)

    def contest(
        self, cell: Cell, sizes: Sizes, manifests: Mapping[str, Path], rules: Rules, banned: dict[str, str]
    ) -> Result:
        """Times the kernels of `manifests`, which all compute what `cell` does. What loses the GPU joins `banned`."""
        while True:
            try:
                return self.call(_contest, cell, sizes, manifests, rules, banned)
            except CulpritError as error:
                if error.where in banned:
                    raise
                banned[str(error.where)] = error.cause


def precompile(manifests: Iterable[Path]) -> None:
    """Fills the driver's cache of compiled PTX from several processes, since one compiles a module at a time."""
    paths = [path for path in manifests if path.with_suffix(".ptx").exists()]
    if (count := min(len(paths) // _SHARE, len(os.sched_getaffinity(0)), _MOST_COMPILERS)) > 1:
        pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"))
        # What fails here fails again at its first launch, where it is reported.
        with pool, contextlib.suppress(BrokenProcessPool):
            for path in paths:
                pool.submit(_load, path)


def _load(manifest: Path) -> None:
    open_kernel(manifest).resources()


def _guarded(function: Callable[..., T], *args: Any) -> T:
    try:
        return function(*args)
    except (LostGpuError, CulpritError):
        raise
    except Exception as error:
        if machine.cache_info().currsize:
            machine().wait()
        raise WavesmithError(explain(error), getattr(error, "where", None)) from None


def _peers(cell: Cell) -> Any:
    machine()
    peers = load_module(cell.family, "peers")
    if not (hasattr(peers, "shapes") and hasattr(peers, "problem")):
        where = f"catalog/{cell.family.code}/peers.py:1"
        raise WavesmithError("this module must define shapes(spec) and problem(spec, **sizes).", where)
    return peers


def _shapes(cell: Cell) -> dict[str, Sizes]:
    with located(cell.family.root):
        return dict(_peers(cell).shapes(cell.spec))


def _draw(cell: Cell, count: int, seed: int) -> list[Sizes]:
    if not (draw := getattr(_peers(cell), "draw", None)):
        return []
    spec, rng = cell.spec, random.Random(seed)
    with located(cell.family.root):
        drawn = [dict(sizes) for _ in range(count) if (sizes := draw(spec, rng)) is not None]
    try:
        json.dumps(drawn)
    except TypeError as error:
        cause = f"draw must return numbers, words and lists of them: {error}."
        raise WavesmithError(cause, f"catalog/{cell.family.code}/peers.py:{draw.__code__.co_firstlineno}") from None
    return drawn


@functools.lru_cache(maxsize=1)
def _field(manifests: tuple[tuple[str, Path], ...]) -> Field:
    return Field({name: open_kernel(path) for name, path in manifests})


def _contest(
    cell: Cell, sizes: Sizes, manifests: Mapping[str, Path], rules: Rules, banned: Mapping[str, str]
) -> Result:
    machine().reset()
    with located(cell.family.root):
        problem = _peers(cell).problem(cell.spec, **sizes)
    machine().wait()
    return Contest(machine(), problem, _field(tuple(manifests.items())), rules, banned).hold()
