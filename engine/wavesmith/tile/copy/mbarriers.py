"""Hopper's mbarriers and named barriers, by which warps with different roles wait for each other."""

from dataclasses import dataclass

from wavesmith.ir import Value
from wavesmith.tile.core.context import current, effect
from wavesmith.tile.core.control import wave_id
from wavesmith.tile.core.values import Condition, Index, Val, raw

WARPGROUP = 128
MBARRIER_BYTES = 8
CONSUMERS, FIRST_WARPGROUP, FIRST_TURN = 1, 2, 8
"""Named barriers: of all consumers; of warpgroup 0 alone; and where warpgroup 0 waits for its turn to multiply."""


def warpgroup() -> Val:
    return wave_id() // (WARPGROUP // current().arch.wave)


def meet(number: Index, threads: int, *, wait: bool = True) -> None:
    effect("barrier.named" if wait else "barrier.arrive", raw(number), threads=threads)


def start_cluster() -> None:
    effect("barrier.cluster_start")


def set_registers(total: int, *, more: bool) -> None:
    effect("registers.set", direction="inc" if more else "dec", total=total)


@dataclass(frozen=True)
class Signals:
    """One mbarrier for each stage of a ring. Step n is the phase n // stages of number n % stages."""

    buffer: Value
    offset: int
    stages: int
    arrivals: int

    def at(self, step: Index) -> tuple[Value, Value]:
        return self.buffer, raw(step % self.stages * MBARRIER_BYTES + self.offset)

    def initialise(self) -> None:
        for stage in range(self.stages):
            effect("mbarrier.init", *self.at(stage), arrivals=self.arrivals)

    def arrive(self, step: Index, condition: Condition = True, expect: int = 0) -> None:
        effect("mbarrier.arrive", *self.at(step), raw(condition), expect=expect)

    def arrive_at(self, step: Index, rank: Index, condition: Condition) -> None:
        """In the workgroup of this rank in the cluster."""
        effect("mbarrier.arrive_at", *self.at(step), raw(rank), raw(condition))

    def wait(self, step: Index, *, previous: bool = False) -> None:
        """For a step's phase, or for the one before it on the same mbarrier. The first has none to wait for."""
        effect("mbarrier.wait", *self.at(step), raw((step // self.stages & 1) ^ int(previous)))
