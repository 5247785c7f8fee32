"""What has happened before what, as vector clocks.

An agent is a source of accesses with a clock of its own: a wave, one of a wave's asynchronous queues (whose clock
counts groups), or an mbarrier (whose clock counts phases). An access is stamped with its agent's clock.
"""

import enum

import numpy as np

from wavesmith.ir.ops.common import Array

ORDINARY, ENGINE = 0, 1
"""The two views of shared memory: that of threads, and that of wgmma and the tensor copy engine."""


class Source(enum.IntEnum):
    """Wave w's agent of each kind is `kind * waves + w`. Those that read shared memory come first."""

    THREADS = 0
    TENSOR_STORES = 1
    WGMMA = 2
    COPIES = 3
    MBARRIERS = 4


class Clocks:
    def __init__(self, waves: int) -> None:
        self.waves = waves
        agents = Source.MBARRIERS * waves
        self.now = np.ones(agents, np.int32)
        self.seen = np.zeros((2, waves, agents), np.int32)
        """By view, wave and agent: the last stamp that is ordered before every thread of the wave."""
        self.done = np.zeros((2, waves, agents), np.int32)
        """The same, for the one thread that made the access."""
        self.done[ORDINARY, range(waves), range(waves)] = 1

    def source(self, agent: int) -> Source:
        return Source(min(agent // self.waves, Source.MBARRIERS))

    def add_agent(self) -> int:
        self.now = np.append(self.now, np.int32(1))
        self.seen, self.done = (np.pad(each, ((0, 0), (0, 0), (0, 1))) for each in (self.seen, self.done))
        return len(self.now) - 1

    def _tick(self, waves: Array) -> None:
        self.now[waves] += 1
        self.done[ORDINARY, waves, waves] += 1

    def release(self, waves: Array) -> Array:
        """All that these waves have done or seen, for others to acquire."""
        known: Array = np.maximum(self.seen[:, waves], self.done[:, waves]).max(axis=1)
        self._tick(waves)
        return known

    def acquire(self, waves: Array, *released: Array) -> None:
        for known in released:
            agents = known.shape[1]
            self.seen[:, waves, :agents] = np.maximum(self.seen[:, waves, :agents], known[:, None])

    def fence(self, waves: Array) -> None:
        self.done[ENGINE, waves] = self.done[ORDINARY, waves]
        self._tick(waves)

    def retire(self, waves: Array, agents: Array, pending: int) -> None:
        """Each wave waits for all but the latest `pending` groups of its queue."""
        known = self.done[ORDINARY]
        known[waves, agents] = np.maximum(known[waves, agents], self.now[agents] - 1 - pending)
