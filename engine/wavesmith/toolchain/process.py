"""Each LLVM runs in a long-lived child process of its own.

LLVM prints its diagnostics and then often aborts, and conda-forge's builds need a newer C++ runtime than the one that
NumPy may have loaded. A child keeps both away from the caller, who can use every flavor at once.
An LLVM option holds for a whole process, so each set of options has its own child too.
"""

import atexit
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from wavesmith.errors import WavesmithError
from wavesmith.toolchain.packages import GENERATOR, fetch, library_folders
from wavesmith.toolchain.record import Toolchain

_UNMET_HINT = "failed to meet occupancy target"
"""A hint is no demand. `register_budget` is the way to make one."""
_MESSAGE_LIMIT = 4000


class LLVMProcess:
    def __init__(self, toolchain: Toolchain, options: tuple[str, ...] = ()) -> None:
        self.major = toolchain.major
        self._lock = threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None
        self._resources = ExitStack()
        self._environment = dict(os.environ, PYTHONPATH=os.pathsep.join([str(Path(__file__).parents[2]), *sys.path]))
        self._command = [sys.executable, "-S", "-P", "-c", "from wavesmith.toolchain.server import main; main()"]
        library = toolchain.library
        if toolchain.packages:
            folders = library_folders(toolchain.packages)
            self._environment["LD_LIBRARY_PATH"] = os.pathsep.join(map(str, folders))
            library = _find_library(folders)
        generator = toolchain.generator and fetch(toolchain.generator) / GENERATOR
        self._command += [str(library or ""), str(generator or ""), *options]
        self.version: str = self.call("version")
        if self.version.split(".")[0] != str(self.major):
            self.close()
            raise WavesmithError(f"Its compiler reports version {self.version}.")

    def call(self, request: str, *arguments: object) -> Any:
        """Runs a function of `server.py`. Whatever else LLVM prints, even a warning, is an error."""
        with self._lock:
            try:
                return self._exchange(request, arguments)
            except BaseException:
                # LLVM gives some warnings only once, and an interrupted reply would be taken for the next one.
                self.close()
                raise

    def _exchange(self, request: str, arguments: tuple[object, ...]) -> Any:
        if self._child is None:
            self._log = self._resources.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
            pipe = subprocess.PIPE
            child = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, stderr=self._log, env=self._environment)
            self._child = self._resources.enter_context(child)
        assert self._child.stdin and self._child.stdout
        status = 0
        try:
            pickle.dump((request, arguments), self._child.stdin)
            self._child.stdin.flush()
            reply = pickle.load(self._child.stdout)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            status = self._child.wait() or 1
        said = os.pread(self._log.fileno(), _MESSAGE_LIMIT, 0).decode(errors="replace").strip()
        if said:  # The child shares this file's offset, so its next words start at 0 again.
            os.ftruncate(self._log.fileno(), os.lseek(self._log.fileno(), 0, os.SEEK_SET))
        if (lines := dict.fromkeys(line for line in said.splitlines() if _UNMET_HINT not in line)) or status:
            raise WavesmithError("\n".join(lines) or f"The process ended with status {status}.")
        return reply

    def close(self) -> None:
        if self._child:
            self._child.kill()
        self._child = None
        with suppress(BrokenPipeError):
            self._resources.close()


def _find_library(folders: list[Path]) -> Path:
    for folder in folders:
        for library in sorted(folder.glob("libLLVM*.so*")):
            return library
    raise WavesmithError("None of its packages holds a libLLVM.")


_running: dict[tuple[int, Toolchain, tuple[str, ...]], LLVMProcess | WavesmithError] = {}
_starting = threading.Lock()


def llvm_process(toolchain: Toolchain, advice: str, options: tuple[str, ...] = ()) -> LLVMProcess:
    """This process's own child for a toolchain. A failure is kept, so that each cell does not try the network anew."""
    key = (os.getpid(), toolchain, options)
    with _starting:
        if key not in _running:
            try:
                _running[key] = LLVMProcess(toolchain, options)
            except WavesmithError as error:
                _running[key] = error
    if isinstance(found := _running[key], WavesmithError):
        raise WavesmithError(f"LLVM {toolchain.major} is not available. {found} {advice}")
    return found


@atexit.register
def _close_all() -> None:
    for (owner, *_), process in _running.items():
        if owner == os.getpid() and isinstance(process, LLVMProcess):
            process.close()
