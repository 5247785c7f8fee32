"""What has happened before what, as vector clocks.

An agent is a source of accesses with a clock of its own: a wave, one of a wave's asynchronous queues (whose clock
counts groups), or an mbarrier (whose clock counts phases). An access is stamped with its agent's clock.
A cluster has one set of clocks. The waves of other clusters become agents once something of theirs is acquired.
"""

import enum

import numpy as np

from wavesmith.ir.ops.common import Array

ORDINARY, ENGINE = 0, 1
"""The two views of shared memory: that of threads, and that of wgmma and TMA."""
FLUSHED, DEVICE, PROXY = 2, 3, 4
"""The views of global memory: what a fence has shown to the workgroup, to the device, and to TMA."""
VIEWS = 5


class Source(enum.IntEnum):
    """Wave w's agent of each kind is `kind * waves + w`. Those that read shared memory come first."""

    THREADS = 0
    TENSOR_STORES = 1
    WGMMA = 2
    COPIES = 3
    MBARRIERS = 4


class Clocks:
    def __init__(self, waves: int, first: int = 0, *, coherent: bool = False) -> None:
        """`first` numbers its first wave in the launch. If it is `coherent`, every barrier orders global memory."""
        self.waves, self.first, self._coherent = waves, first, coherent
        self._far = np.zeros(0, np.intp)
        """The agent of each wave of the launch."""
        self._observed: dict[int, Array] = {}
        """By wave, what its atomics have learnt of, and its next fence acquires."""
        self.has_released = False
        agents = Source.MBARRIERS * waves
        self.now = np.ones(agents, np.int32)
        self.seen = np.zeros((VIEWS, waves, agents), np.int32)
        """By view, wave and agent: the last stamp that is ordered before every thread of the wave."""
        self.done = np.zeros((VIEWS, waves, agents), np.int32)
        """The same, for the one thread that made the access."""
        self.done[ORDINARY, range(waves), range(waves)] = 1

    def source(self, agent: int) -> Source:
        return Source(min(agent // self.waves, Source.MBARRIERS))

    def add_agent(self, count: int = 1) -> int:
        self.now = np.append(self.now, np.ones(count, np.int32))
        more = np.zeros((VIEWS, self.waves, count), np.int32)
        self.seen, self.done = (np.concatenate((each, more), axis=2) for each in (self.seen, self.done))
        return len(self.now) - count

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

    def flush(self, waves: Array, *views: int, releases: bool = True, acquires: bool = True) -> None:
        """A fence for global memory. `views` are those beyond the workgroup's that get what the waves can see."""
        seen, done = self.seen, self.done
        if self._coherent:
            done[FLUSHED, waves] = np.maximum(seen[ORDINARY, waves], done[ORDINARY, waves])
        elif acquires:
            done[FLUSHED, waves] = np.maximum(seen[FLUSHED, waves], done[FLUSHED, waves])
        if releases:
            done[FLUSHED, waves, waves] = self.now[waves]
            for view in views:
                done[view, waves] = np.maximum(seen[FLUSHED, waves], done[FLUSHED, waves])
            self.has_released |= DEVICE in views
            self._tick(waves)

    def _agents(self, count: int) -> Array:
        """Of the launch's first waves: at least so many, and up to this cluster's last."""
        if (missing := max(count, self.first + self.waves) - len(self._far)) > 0:
            self._far = np.append(self._far, self.add_agent(missing) + np.arange(missing))
            self._far[self.first : self.first + self.waves] = np.arange(self.waves)
        return self._far

    def announced(self, wave: int) -> Array:
        """What an atomic write by this wave releases, to threads and to TMA, as a stamp for each wave of the launch."""
        agents = self._agents(0)
        device, proxy = np.maximum(self.seen[DEVICE:, wave], self.done[DEVICE:, wave])[:, agents]
        return np.stack((device, np.minimum(device, proxy)))

    def observe(self, wave: int, announced: Array) -> None:
        self._observed[wave] = joined(self._observed.get(wave), announced)

    def acquire_observed(self, waves: Array) -> None:
        for wave in self._observed.keys() & waves.tolist():
            device, proxy = self._observed.pop(wave)
            agents = self._agents(len(device))[: len(device)]
            for view, known in ((ORDINARY, device), (FLUSHED, device), (DEVICE, device), (PROXY, proxy)):
                self.seen[view, wave, agents] = np.maximum(self.seen[view, wave, agents], known)

    def follows(self, wave: int, view: int, other: int, stamp: int) -> bool:
        """Whether a global access by the launch's wave `other` is ordered before what one of these waves does now."""
        agent = other - self.first
        if not 0 <= agent < self.waves:
            if other >= len(self._far):
                return False
            agent = self._far[other]
        if view == FLUSHED and not self._coherent:
            return agent == wave or bool(self.done[FLUSHED, wave, agent] >= stamp)
        view = ORDINARY if view == FLUSHED else view
        return bool(max(self.seen[view, wave, agent], self.done[view, wave, agent]) >= stamp)


def joined(one: Array | None, other: Array) -> Array:
    """All that either of two announcements holds."""
    if one is None:
        return other
    short, both = sorted((one, other), key=lambda each: each.shape[1])
    both = both.copy()
    both[:, : short.shape[1]] = np.maximum(both[:, : short.shape[1]], short)
    return both
