"""Keeps the GPU work in a process of its own, and replaces that process when a kernel faults or hangs."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any, TypeVar

from wavesmith.bench.machine import LostGpuError, machine
from wavesmith.bench.measure import Contest, CulpritError, Result, explain
from wavesmith.catalog import Cell, load_module
from wavesmith.catalog.modules import located
from wavesmith.errors import WavesmithError
from wavesmith.runtime import open_kernel

T = TypeVar("T")
Sizes = dict[str, Any]

PATIENCE = 300
"""Seconds for one problem, its peers' compilers included."""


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

    def contest(
        self, cell: Cell, sizes: Sizes, manifests: Mapping[str, Path], peers: bool, banned: dict[str, str]
    ) -> Result:
        """Times the kernels of `manifests`, which all compute what `cell` does. What loses the GPU joins `banned`."""
        while True:
            try:
                return self.call(_contest, cell, sizes, manifests, peers, banned)
            except CulpritError as error:
                if error.where in banned:
                    raise
                banned[str(error.where)] = error.cause


def _guarded(function: Callable[..., T], *args: Any) -> T:
    try:
        return function(*args)
    except (LostGpuError, CulpritError):
        raise
    except Exception as error:
        if machine.cache_info().currsize:
            machine().wait()
        raise WavesmithError(explain(error), getattr(error, "where", None)) from None


def _shapes(cell: Cell) -> dict[str, Sizes]:
    machine()
    peers = load_module(cell.family, "peers")
    if not (hasattr(peers, "shapes") and hasattr(peers, "problem")):
        where = f"catalog/{cell.family.code}/peers.py:1"
        raise WavesmithError("this module must define shapes(spec) and problem(spec, **sizes).", where)
    with located(cell.family.root):
        return dict(peers.shapes(cell.spec))


def _contest(cell: Cell, sizes: Sizes, manifests: Mapping[str, Path], peers: bool, banned: Mapping[str, str]) -> Result:
    machine().seed()
    with located(cell.family.root):
        problem = load_module(cell.family, "peers").problem(cell.spec, **sizes)
    machine().wait()
    kernels = {name: open_kernel(path) for name, path in manifests.items()}
    return Contest(machine(), problem, kernels, banned).hold(peers)
