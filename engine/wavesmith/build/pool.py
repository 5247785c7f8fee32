"""Long-lived worker processes. One that dies fails only the job that it held, and is replaced."""

import gc
import multiprocessing
import os
import queue
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar, cast

from wavesmith import snapshot
from wavesmith.catalog.digests import ENGINE
from wavesmith.errors import WavesmithError

T = TypeVar("T")


class _Worker:
    def __init__(self) -> None:
        environment = os.environ | {
            **snapshot.shared(),
            "PYTHONPATH": os.pathsep.join(map(str, [ENGINE.parent, *sys.path])),
            "PYTHONHASHSEED": "0",  # A kernel that walks a set of strings still gives the same bytes every time.
            "OPENBLAS_NUM_THREADS": "1",
        }
        self.connection, theirs = multiprocessing.Pipe()
        command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve({theirs.fileno()})"]
        with theirs:
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()], env=environment
            )

    def stop(self) -> int:
        self.connection.close()
        self.process.kill()
        return self.process.wait()


class Pool:
    """Up to `size` workers, each started when it is first needed."""

    def __init__(self, size: int) -> None:
        self._idle: queue.LifoQueue[_Worker | None] = queue.LifoQueue()
        self._started: set[_Worker] = set()
        for _ in range(size):
            self._idle.put(None)

    def run(self, function: Callable[..., T], *arguments: Any) -> T:
        worker = self._idle.get()
        try:
            if worker is None or worker.process.poll() is not None:
                worker = _Worker()
                self._started.add(worker)
            try:
                worker.connection.send((function, arguments))
                result, error = worker.connection.recv()
            except (EOFError, OSError):
                status = worker.process.wait()
                end = signal.strsignal(-status) if status < 0 else f"exit status {status}"
                raise WavesmithError(f"the worker process died ({end}).") from None
            except BaseException:
                worker.stop()  # Its late reply would be taken for the next job's.
                raise
        finally:
            self._idle.put(worker)
        if error:
            raise error
        return cast(T, result)

    def run_in(self, root: Path, files: Sequence[str], function: Callable[..., T], *arguments: Any) -> T:
        return self.run(function, root, *arguments)

    def close(self) -> None:
        while self._started:
            self._started.pop().stop()


def serve(descriptor: int) -> None:
    """A worker's life: it ends when its parent does."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.set_threshold(50_000)  # Tracing makes many small objects and little garbage.
    with Connection(descriptor) as connection, suppress(EOFError, ConnectionError):
        while True:
            function, arguments = connection.recv()
            reply: tuple[object, WavesmithError | None]
            try:
                reply = function(*arguments), None
            except WavesmithError as error:
                reply = None, error
            except Exception:
                reply = None, WavesmithError(f"internal error, which is Wavesmith's own.\n{traceback.format_exc()}")
            sys.stdout.flush()
            connection.send(reply)
