"""Numerics on a GPU. A fault or a hang spoils a process for good, so kernels run in one that can be replaced."""

import functools
import multiprocessing
import os
import re
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any, TypeVar

from wavesmith.catalog import imports
from wavesmith.errors import WavesmithError
from wavesmith.gates.checks import PRINTED
from wavesmith.gates.numerics import run_cases
from wavesmith.gates.subject import Subject

T = TypeVar("T")
PATIENCE_SECONDS = 120


@functools.cache
def _child() -> tuple[ProcessPoolExecutor, int]:
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    return pool, pool.submit(os.getpid).result()


def check_resources(resources: dict[str, dict[str, int]], budget: int, prints: bool = False) -> str:
    """PTX has no figures until the driver has compiled it, so the build's checks are made here."""
    for symbol, used in resources.items():
        if used["scratch_bytes"] and not prints:  # vprintf takes its arguments in local memory.
            raise WavesmithError(f"{symbol} uses {used['scratch_bytes']:,} bytes of scratch memory a thread.")
        if budget and used["vgprs"] > budget:
            raise WavesmithError(f"{symbol} uses {used['vgprs']} registers, and its register_budget is {budget}.")
    return f"{max(used['vgprs'] for used in resources.values())} registers"


def _check(root: Path, manifest: str, code: str, device: str, shapes: int | None, seed: int, model: str) -> str:
    subject = Subject.open(root, manifest, code, device)
    done, end, rest = re.split(f"(\n|{PRINTED}|$)", run_cases(subject, shapes, seed), maxsplit=1)
    prints = b"vprintf" in subject.kernel.cell.code()
    registers = check_resources(subject.kernel.resources(), subject.spec.register_budget, prints)
    return f"{done} on {model}, {registers}{end}{rest}"


def check(root: Path, **settings: Any) -> str:
    return imports.elsewhere(isolated, functools.partial(_check, root, **settings))


def isolated(function: Callable[[], T], patience: float = PATIENCE_SECONDS) -> T:
    """Calls it in a child that is kept for the next call, unless this one fails in any way."""
    pool, process = _child()
    try:
        return pool.submit(function).result(patience)
    except BaseException as error:
        _child.cache_clear()
        if isinstance(error, BrokenProcessPool):
            raise WavesmithError("the process that ran the kernel died.") from error
        os.kill(process, signal.SIGKILL)
        pool.shutdown()
        if isinstance(error, TimeoutError):
            raise WavesmithError(f"did not end within {patience} s.") from error
        raise
