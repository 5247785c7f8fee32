"""What a layer is given: decode33 is a token for each of 33 sequences, verify33 four, and prefill512 one prompt."""

import random
import re
from dataclasses import dataclass

from serving import Batch, Kernels, Limits, Scheduler

SPECULATIVE = 4
BATCHES = (1, 33, 64, 256)
DEFAULT = [*(f"{kind}{size}" for size in BATCHES for kind in ("decode", "verify")), "prefill512", "prefill4096"]
SMALL = ["decode3", "verify3", "prefill24"]


@dataclass(frozen=True)
class Case:
    kind: str
    size: int

    @classmethod
    def named(cls, name: str) -> "Case":
        if not (found := re.fullmatch(r"(decode|verify|prefill)([1-9]\d*)", name)):
            raise ValueError(name)
        return cls(found[1], int(found[2]))

    def __str__(self) -> str:
        return f"{self.kind}{self.size}"

    @property
    def sequences(self) -> int:
        return 1 if self.kind == "prefill" else self.size

    @property
    def queries(self) -> int:
        return {"decode": 1, "verify": SPECULATIVE, "prefill": self.size}[self.kind]

    def earlier(self, length: int) -> list[int]:
        """The tokens that are already cached. They fall evenly, from what leaves `length` to a quarter of that."""
        most = 0 if self.kind == "prefill" else length - SPECULATIVE
        counts = [most - 3 * most * row // (4 * self.sequences) for row in range(self.sequences)]
        return random.Random(0).sample(counts, len(counts))

    def batch(self, kernels: Kernels, limits: Limits, length: int) -> Batch:
        """Its pages lie scattered through the cache."""
        scheduler = Scheduler(kernels, limits)
        random.Random(0).shuffle(scheduler.free)
        scheduler.lengths[: self.sequences] = self.earlier(length)
        return scheduler.batch({sequence: [0] * self.queries for sequence in range(self.sequences)})
