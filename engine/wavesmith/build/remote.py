"""The same jobs on a Dask cluster. Files travel with each job, so no file system is shared."""

import asyncio
import functools
import logging
import os
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Any, TypeVar, cast

from wavesmith.build.pool import Pool
from wavesmith.catalog.digests import engine_digest, write_atomically
from wavesmith.catalog.modules import source_path
from wavesmith.errors import WavesmithError
from wavesmith.toolchain import Toolchain

T = TypeVar("T")
CONNECT_SECONDS = 5
ABANDONED_SECONDS = 60
"""How long a job waits on a cluster that has lost all its workers."""
Identity = dict[str, str]


@functools.cache
def identity(toolchains: tuple[Toolchain, ...]) -> Identity:
    """What must be the same on a worker as here."""
    return {"engine": engine_digest("")[:16]} | {f"LLVM {one.major} toolchain": one.identity for one in toolchains}


class Cluster:
    def __init__(self, address: str, toolchains: Iterable[Toolchain] = ()) -> None:
        try:
            import distributed
        except ImportError:
            raise WavesmithError("remote= needs Dask. Install the extra 'remote', or use ./sconsw.") from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # Its failures arrive as exceptions too.
        self._address = address
        self._toolchains = tuple(toolchains)
        self._lost: WavesmithError | None = None
        try:
            asyncio.run(asyncio.wait_for(_knock(address), CONNECT_SECONDS + 1))
            self._client: Any = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except Exception as error:  # A bad address, a refusal and a bad certificate each have their own type.
            raise self._error(f"cannot be reached: {str(error.__cause__ or error) or 'no answer'}") from None
        try:
            self.slots = self._admit()
        except BaseException:
            self.close()
            raise

    def _error(self, cause: str) -> WavesmithError:
        return WavesmithError(f"the cluster at {self._address} {cause.rstrip('.')}.")

    def _admit(self) -> int:
        """Checks every worker before any job is sent, and returns how many jobs they can hold."""
        try:
            self._client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise self._error("has no worker") from None
        for worker, found in self._client.run(_on_worker, identity, self._toolchains, on_error="return").items():
            if isinstance(found, Exception):
                raise self._error(f"has a worker that cannot run Wavesmith, {worker}: {found!r}")
            _compare(worker, found, identity(self._toolchains))
        return int(sum(self._client.nthreads().values()))

    def run(self, function: Callable[..., T], *arguments: Any) -> T:
        # A worker may join later, so each job checks again. Dask would search plain arguments for keys of its own.
        job = functools.partial(_on_worker, _checked, self._toolchains, identity(self._toolchains), function, arguments)
        try:
            if not self._lost:
                return cast(T, self._wait(self._client.submit(job, pure=False)))
        except WavesmithError:
            raise
        except (Exception, CancelledError) as error:
            if self._client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise self._error(f"could not run a job: {error!r}") from None
            self._lost = self._error("stopped answering")
        raise self._lost

    def _wait(self, future: Any) -> object:
        staffed = time.monotonic()
        while not self._lost:
            try:
                return future.result(timeout=CONNECT_SECONDS)
            except TimeoutError:
                if self._client.nthreads():
                    staffed = time.monotonic()
                elif time.monotonic() - staffed > ABANDONED_SECONDS:
                    self._lost = self._error(f"has had no worker for {ABANDONED_SECONDS} seconds")
        raise self._lost

    def run_in(self, root: Path, files: Sequence[str], function: Callable[..., T], *arguments: Any) -> T:
        contents = {name: source_path(root, name).read_bytes() for name in files}
        return cast(T, self.run(_unpacked, contents, function, arguments))

    def close(self) -> None:
        self._client.close()


async def _knock(address: str) -> None:
    """A `Client` that fails to connect hangs again as it is collected, so a bare connection is tried first."""
    from distributed.comm.core import connect
    from distributed.security import Security

    settings = Security().get_connection_args("client")  # type: ignore[no-untyped-call]
    (await connect(address, timeout=CONNECT_SECONDS, **settings)).abort()  # type: ignore[no-untyped-call]


def _compare(worker: str, theirs: Identity, ours: Identity) -> None:
    for name, wanted in ours.items():
        if theirs[name] != wanted:
            cause = f"its {name} is '{theirs[name]}', and this one is '{wanted}'"
            raise WavesmithError(f"worker {worker} is refused: {cause}. Install the same versions and restart it.")


_pool = Pool(os.cpu_count() or 1)


def _on_worker(function: Callable[..., T], *arguments: Any) -> T:
    """In a child of the Dask worker, which a crash then leaves standing, and whose threads share no catalog modules."""
    return _pool.run(function, *arguments)


def _checked(toolchains: tuple[Toolchain, ...], wanted: Identity, function: Callable[..., T], arguments: Any) -> T:
    _compare(os.uname().nodename, identity(toolchains), wanted)
    return function(*arguments)


def _unpacked(files: dict[str, bytes], function: Callable[..., T], arguments: Any) -> T:
    with tempfile.TemporaryDirectory(prefix="wavesmith-") as folder:
        for name, data in files.items():
            write_atomically(Path(folder, name), data)
        return function(Path(folder).resolve(), *arguments)
