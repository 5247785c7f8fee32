"""Ping-pong: eight waves form two groups, one barrier apart, so that each SIMD holds one wave of each.

Barriers cut an iteration into phases. While one group runs a cluster of MFMAs, the other reads its next operands, and
then, under their latency, loads later tiles and works on its results.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from wavesmith.ir import Block, Op
from wavesmith.spec import SpecError
from wavesmith.tile.copy.registers import format_for
from wavesmith.tile.core.context import effect, program
from wavesmith.tile.core.control import Barrier, guard, pin, wave_id
from wavesmith.tile.core.form import statements
from wavesmith.tile.core.values import Val
from wavesmith.tile.memory.queues import NextItem
from wavesmith.tile.memory.shared import SharedTile, TileFormat, release
from wavesmith.tile.memory.staging import Staged
from wavesmith.tile.memory.windows import Source
from wavesmith.tile.schedules.base import Pipeline, Schedule
from wavesmith.tile.schedules.multistage import Ring
from wavesmith.tile.schedules.prefetch import Staging
from wavesmith.tile.schedules.reads import Clusters, FirstReads
from wavesmith.tile.schedules.shadows import (
    LDS_READ,
    VECTOR,
    addressing,
    interleave,
    postpone,
    recorded,
    spread,
    unneeded,
)

GROUP = 4
"""Waves: one for each SIMD of a compute unit."""


class PingPong(Schedule):
    name = "pingpong"
    needs = ("mfma",)
    operand_registers = 64

    _turns: list[list[Op]]
    """The ops of each phase of MFMAs, while the loop is written."""

    def check(self) -> None:
        if self.launch.threads != (threads := 2 * GROUP * self.launch.arch.wave):
            raise SpecError(f"needs {threads} threads for the {self.name} schedule.", "threads")

    def direct(self, sources: Sequence[Source]) -> bool:
        possible = self.launch.arch.has("buffer_to_lds") and self.stages > 1 and not program().spec.wide_offsets
        return possible and not any(source.conversion for source in sources)

    def formats(self, sources: Sequence[Source]) -> list[TileFormat]:
        return super().formats(sources) if self.direct(sources) else list(map(format_for, sources))

    def run(self, form: Block) -> dict[str, int]:
        return super().run(form) | {"teams": 2}

    def unfit(self, cause: str) -> SpecError:
        message = f"the {self.name} schedule cannot run a main loop that {cause}. Use another schedule."
        return SpecError(message, "schedule")

    def clusters(self, pipeline: Pipeline) -> Clusters:
        if any(statements(pipeline.work, kind) for kind in (Barrier, Staged, NextItem)):
            raise self.unfit("has a barrier of its own")
        clusters = Clusters(pipeline, self.operand_registers)
        if not clusters.mfmas:
            raise self.unfit("has no multiply outside a branch or a loop")
        if any(op.name.startswith("shared.load") for op in Block(ops=list(clusters.gaps[-1])).walk()):
            raise self.unfit("reads shared memory after its last multiply")
        return clusters

    def pipeline(self, pipeline: Pipeline) -> None:
        clusters = self.clusters(pipeline)
        if self.direct(pipeline.shapes):
            self._straight_to_lds(pipeline, clusters)
        else:
            self._through_registers(pipeline, clusters)

    def _straight_to_lds(self, pipeline: Pipeline, clusters: Clusters) -> None:
        """The other group reads the next tiles during this one's last cluster, so they are waited for before that. With
        one cluster, the wait directly follows the loads, or it would count those that the iteration itself makes."""
        ring, single = Ring(pipeline, self.stages, self.deeper), len(clusters.mfmas) == 1
        # Loads queue up, so those of the deeper operands, which can wait, start in another phase.
        early, late = (slice(None), slice(0)) if single else (slice(1), slice(1, None))
        ring.wait()
        ring.fetch(pipeline.start, groups=early)
        if single:
            ring.wait()
        self.barrier("shared")
        first = FirstReads(self, clusters, ring.staged())
        with self.in_turns(pipeline) as position:

            def wait() -> None:
                pin()
                ring.fetch(position, groups=late)
                ring.wait()

            self._phases(pipeline, clusters, first, ring.staged(), before_last=None if single else wait)
            ring.advance()
            self._finish(clusters, first, ring.staged())
            ring.fetch(position, 1, early)
            if single:
                ring.wait()
        ring.close()

    def _through_registers(self, pipeline: Pipeline, clusters: Clusters) -> None:
        staging = Staging(pipeline, self.stages)
        for early in range(1, self.stages + 1):
            staging.refill(pipeline.start, early)
            staging.advance()
        self.barrier("shared")
        first = FirstReads(self, clusters, staging.present())
        with self.in_turns(pipeline) as position:

            def refill() -> None:
                """A single stage is free once both groups have made their last read."""
                staging.refill(position, 2)

            self._phases(pipeline, clusters, first, staging.present(), amid_last=refill if self.stages == 1 else None)
            self._finish(clusters, first, staging.ahead(1))
            if self.stages > 1:
                staging.refill(position, self.stages + 1)
                staging.advance()
        release(*staging.buffers)

    def _phases(
        self,
        pipeline: Pipeline,
        clusters: Clusters,
        first: FirstReads,
        tiles: Sequence[SharedTile],
        before_last: Callable[[], None] | None = None,
        amid_last: Callable[[], None] | None = None,
    ) -> None:
        """An iteration, up to the end of its last cluster."""
        pipeline.bind(tiles)
        first.hand_over()
        for index, (gap, mfmas) in enumerate(zip(clusters.gaps, clusters.mfmas, strict=False)):
            last = index + 1 == len(clusters.mfmas)
            if index:
                clusters.hand_over(self, index, clusters.read(self, index, tiles))
            self.ops(gap)
            if last and before_last:
                before_last()
            if last and amid_last:
                self._turn(mfmas[: len(mfmas) // 2])
                with recorded() as refill:
                    amid_last()
                self._turn(mfmas[len(mfmas) // 2 :])
                postpone(self.launch.builder.block, refill)
            else:
                self._turn(mfmas)

    def _finish(self, clusters: Clusters, first: FirstReads, tiles: Sequence[SharedTile]) -> None:
        """The work on the results. LDS takes reads slowly, so those for the next iteration are spread among it."""
        first.read(tiles)
        self.ops(work := clusters.gaps[-1])
        if any(op.name.startswith("arith.") for op in work):
            interleave({LDS_READ: 2, VECTOR: 6}, len(clusters.reads[0]) // 2)
        pin()

    def _turn(self, mfmas: Sequence[Op]) -> None:
        switch(priority=1, publish=True)
        with recorded() as cluster:
            self.ops(mfmas)
        self._turns += [cluster] * any(op.name.startswith("mma.") for op in cluster)
        switch(priority=0)

    @contextmanager
    def in_turns(self, pipeline: Pipeline) -> Iterator[Val]:
        """The loop, which the second group enters one barrier late, and the first leaves one barrier late."""
        with guard(wave_id() >= GROUP):
            self.barrier("shared")
        with pipeline.loop() as position:
            self._turns = []
            yield position
            self._fill_shadows(self.launch.builder.block)
        with guard(wave_id() < GROUP):
            self.barrier("shared")

    def _fill_shadows(self, body: Block) -> None:
        """Each cluster takes the index arithmetic of the phase after it, and the last loads of the phase before."""
        for index, cluster in enumerate(self._turns):
            following = [body.ops.index(each[0]) for each in self._turns[index + 1 : index + 2]]
            fillers = addressing(body, cluster, body.ops[body.ops.index(cluster[-1]) + 1 : next(iter(following), None)])
            spread(body, cluster, unneeded(body, cluster) + fillers)


def switch(priority: int, *, publish: bool = False) -> None:
    """Ends a phase. The group that multiplies has priority 1, so that the other's instructions fill its gaps.

    Only a barrier that must `publish` waits for the wave's own LDS accesses.
    """
    pin()
    if publish:
        effect("barrier", memory="shared")
    else:
        effect("barrier.follow")
    effect("schedule.priority", level=priority)
    pin()
