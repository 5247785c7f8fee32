"""Mistakes that a user can mend. They are shown as one message, never as a traceback."""

import difflib
import re
from collections.abc import Iterable

MOST_CHOICES = 20
_SPELLINGS = {"bfloat": "bf", "float": "f", "fp": "f", "uint": "u", "int": "i"}


class WavesmithError(Exception):
    """What went wrong, and `where` as `file:line` when that is known."""

    def __init__(self, cause: str, where: str | None = None) -> None:
        super().__init__(cause, where)
        self.cause = cause
        self.where = where

    def __str__(self) -> str:
        return f"{self.where}: {self.cause}" if self.where else self.cause


def suggest(word: str, known: Iterable[str]) -> str:
    """` Did you mean 'x'?` where the word is a slip for a known one, or else ` Choose from: x, y.`"""
    names = list(dict.fromkeys(known))
    if len(names) > MOST_CHOICES:
        names.sort(key=lambda name: -len(_shared_start(word, name)))
    return did_you_mean(word, names) or choices(names)


def choices(known: Iterable[object]) -> str:
    names = list(map(str, known))
    more = f", and {len(names) - MOST_CHOICES:,} more" * (len(names) > MOST_CHOICES)
    return f" Choose from: {', '.join(names[:MOST_CHOICES])}{more}." if names else ""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """For a message that lists the known words itself. It is empty when none is near."""
    word = word[:1000].lower()
    score, name = max(((_likeness(word, name.lower()), name) for name in known), default=(0, ""))
    return f" Did you mean '{name}'?" * (score >= 0.6)


def _likeness(word: str, name: str) -> float:
    """Another number names another arch, type or size, which is no slip of the finger."""
    (word, own), (name, other) = _numbered(word), _numbered(name)
    if len(own) != len(other) or not all(map(_is_slip, own, other)):
        return 0
    # Labels of one family are alike in all but their ends.
    shared = len(re.sub(r"[^/:]*$", "", _shared_start(word, name)))
    return difflib.SequenceMatcher(None, name[shared:], word[shared:]).ratio()


def _shared_start(one: str, other: str) -> str:
    return next((one[:at] for at, letter in enumerate(one) if letter != other[at : at + 1]), one)


def _numbered(name: str) -> tuple[str, list[str]]:
    """With types spelt our way, and its parts that hold a digit."""
    name = re.sub(rf"(?<![a-z])({'|'.join(_SPELLINGS)})(?=\d)", lambda found: _SPELLINGS[found[1]], name)
    parts = re.findall(r"(?:sm_(?=\d))?[a-z0-9]+", name)
    return name, [part.replace("_", "") for part in parts if not part.isalpha()]


def _is_slip(one: str, other: str) -> bool:
    """The same but for two neighbours that changed places, or for the letter that ends sm_90a."""
    swaps = (one[:at] + one[at + 1] + one[at] + one[at + 2 :] for at in range(len(one) - 1))
    return other in (one, f"{one}a") or (len(one) == len(other) and other in swaps)
