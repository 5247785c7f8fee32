"""Mistakes that a user can mend. They are shown as one message, never as a traceback."""

import difflib
from collections.abc import Iterable


class WavesmithError(Exception):
    """What went wrong, and `where` as `file:line` when that is known."""

    def __init__(self, cause: str, where: str | None = None) -> None:
        super().__init__(cause, where)
        self.cause = cause
        self.where = where

    def __str__(self) -> str:
        return f"{self.where}: {self.cause}" if self.where else self.cause


def suggest(word: str, known: Iterable[str]) -> str:
    """` Did you mean 'x'?` for the nearest known word, or nothing when none is near."""
    by_lower = {name.lower(): name for name in known}
    near = difflib.get_close_matches(word.lower(), by_lower, n=1)
    return f" Did you mean '{by_lower[near[0]]}'?" if near else ""
