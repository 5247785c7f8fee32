"""Multiplies that run behind the threads, and the waits that tracing puts before whatever depends on them."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Protocol

from wavesmith.ir import Value


class Token(Protocol):
    """One group of multiplies. Groups finish in the order in which they were started."""

    @property
    def owner(self) -> object:
        """What they write."""

    @property
    def buffers(self) -> Collection[Value]:
        """The shared memory that they read."""

    def wait(self, later: int) -> None:
        """Until this group has finished, while `later` newer ones may run on."""

    def collect(self) -> None:
        """Hands the owner's value back to the threads, once its last group has finished."""

    def retire(self) -> None:
        """Says that the buffers were in use up to here."""


@dataclass
class Pending:
    tokens: list[Token] = field(default_factory=list)
    """Oldest first."""
    waits: int = 0
    """Counts the steps that no multiply may be in flight over, whether or not one was."""
    stored: set[Value] = field(default_factory=set)
    """The buffers of the shared tiles that threads have stored to."""

    def writes(self, owner: object) -> bool:
        return any(token.owner is owner for token in self.tokens)

    def settle(self, count: int | None = None) -> None:
        """Waits for the oldest `count` groups, or for all."""
        if done := self.tokens[:count]:
            self.tokens = self.tokens[len(done) :]
            self.waits += 1
            done[-1].wait(len(self.tokens))
            for token in {id(token.owner): token for token in done}.values():
                if not self.writes(token.owner):
                    token.collect()
            for token in done:
                token.retire()

    def settle_for(self, owner: object) -> None:
        self.waits += 1
        self.settle(max((count for count, token in enumerate(self.tokens, 1) if token.owner is owner), default=0))

    def before_barrier(self) -> None:
        """Past a barrier, a thread may store to the operands again."""
        self.waits += 1
        for token in list(self.tokens):
            if not self.stored.isdisjoint(token.buffers):
                self.settle_for(token.owner)
