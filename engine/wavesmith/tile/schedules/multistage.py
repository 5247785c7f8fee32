"""Asynchronous multistage: async copies into a ring of shared tiles run several iterations ahead."""

from wavesmith.spec import SpecError
from wavesmith.tile.copy.async_to_lds import AsyncToLds
from wavesmith.tile.copy.base import Copier
from wavesmith.tile.copy.buffer_to_lds import BufferToLds
from wavesmith.tile.copy.cp_async import CpAsync
from wavesmith.tile.core.context import target
from wavesmith.tile.core.values import Val
from wavesmith.tile.memory.shared import SharedTile, publish, release
from wavesmith.tile.schedules.base import Pipeline, Schedule, Stages

COPIERS: dict[str, Copier] = {"buffer_to_lds": BufferToLds(), "async_to_lds": AsyncToLds(), "cp_async": CpAsync()}
"""By the feature that each needs."""


class Multistage(Schedule):
    needs = tuple(COPIERS)
    fewest_stages = 2

    def pipeline(self, pipeline: Pipeline) -> None:
        ring = Ring(pipeline, self.stages, self.deeper)
        # An asynchronous multiply is started first, and the copies are issued in its shadow.
        multiply_first = target().has("wgmma") and self.stages > 2
        with pipeline.loop() as position:
            ring.wait()
            publish()
            if not multiply_first:
                ring.fetch(position)
            pipeline.bind(ring.staged())
            self.work(pipeline.work)
            if multiply_first:
                ring.fetch(position)
            ring.advance()
            pipeline.wait()
        ring.close()


class Ring:
    """Shared tiles that copies fill `stages` - 1 steps ahead, and the first `deeper` of them one step more."""

    def __init__(self, pipeline: Pipeline, stages: int, deeper: int) -> None:
        if deeper >= (count := len(pipeline.formats)):
            raise SpecError(
                f"needs deeper to be below {count}, the number of operands. Raise stages instead.", "deeper"
            )
        self._pipeline = pipeline
        self._copier = next(copier for feature, copier in COPIERS.items() if target().has(feature))
        # Copies land in order, so those that are needed first are started first.
        plans = [(slice(deeper, None), stages), (slice(deeper), stages + 1)][: 1 + bool(deeper)]
        self._groups = [(members, depth - 1, Stages(pipeline.formats[members], depth)) for members, depth in plans]
        tokens = [
            self._copier.start(pipeline.at(pipeline.start, step)[members], group.numbered(step), first=step == 0)
            for before in range(-stages, 0)
            for members, lead, group in self._groups
            if (step := before + lead) >= 0
        ]
        self._later = tokens[len(plans) :]
        self._copier.primed(tokens)

    def wait(self) -> None:
        """Until this wave's copies have landed, for the earliest step that has not been waited for."""
        self._copier.wait(self._later)

    def fetch(self, position: Val, steps: int = 0, groups: slice = slice(None)) -> None:
        """At the start of the step that is `steps` after `position`, refills the stages of the step before it. The
        deeper tiles are the second of the `groups`."""
        for members, lead, group in self._groups[groups]:
            self._copier.start(self._pipeline.at(position, steps + lead)[members], group.previous())

    def staged(self) -> list[SharedTile]:
        return [tile for *_, group in self._groups[::-1] for tile in group.present()]

    def advance(self) -> None:
        for *_, group in self._groups:
            group.advance()

    def close(self) -> None:
        self._copier.wait()
        release(*(buffer for *_, group in self._groups for buffer in group.buffers))
