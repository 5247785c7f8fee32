"""The progress line, and the errors that interrupt it."""

import shutil
import sys
import threading
import time
from collections import Counter

_LOG_SECONDS = 15


class Progress:
    """On a terminal, one line that is rewritten. In a log, a line now and then."""

    def __init__(self, cells: int, current: int, silent: bool) -> None:
        self.cells = cells
        self.silent = silent
        self.outcomes = Counter({"up to date": current})
        self.stages: Counter[str] = Counter()
        self._causes: set[str] = set()
        self._repeats = 0
        self._terminal = sys.stdout.isatty() and not silent
        self._logged = time.monotonic()
        self._lock = threading.Lock()

    def show(self, activity: str) -> None:
        line = f"[{self.outcomes.total():,}/{self.cells:,}] {activity}"
        with self._lock:
            if self._terminal:
                print(f"\r\x1b[K{line[: shutil.get_terminal_size().columns - 1]}", end="", flush=True)
            elif time.monotonic() - self._logged > _LOG_SECONDS and not self.silent:
                self._logged = time.monotonic()
                print(line)

    def _clear(self) -> None:
        if self._terminal:
            print("\r\x1b[K", end="", flush=True)

    def say(self, message: str) -> None:
        with self._lock:
            self._clear()
            print(message, file=sys.stderr)

    def error(self, message: str, cause: str) -> None:
        """A cause that hundreds of cells share, such as a missing compiler, is shown once."""
        with self._lock:
            repeated = cause in self._causes
            self._causes.add(cause)
            self._repeats += repeated
        if not repeated:
            self.say(message)

    def finish(self) -> None:
        if self._repeats:
            self.say(f"{self._repeats:,} more failed for a cause shown above.")
        self._clear()
        self.outcomes["not reached"] = self.cells - self.outcomes.total()
        unusual = [name for name in ("failed", "not reached", "from the cache") if self.outcomes[name]]
        counts = ", ".join(f"{self.outcomes[name]:,} {name}" for name in (*unusual, "built", "up to date"))
        work = "Traced {trace:,}, lowered {lower:,}, compiled {compile:,}. ".format_map(self.stages)
        if not self.silent:
            print(f"{work if self.stages else ''}{self.cells:,} cell{'s' * (self.cells != 1)}: {counts}.")
