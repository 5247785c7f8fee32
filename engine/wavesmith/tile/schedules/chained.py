"""Ping-pong for an iteration that multiplies, works on the result, and multiplies again, as attention's does.

It has two phases. One wave group runs an iteration's second product and the next one's first, and reads its operands
from LDS one cluster ahead. Meanwhile the other does the vector work between its products, and loads later tiles.
"""

from collections.abc import Callable

from wavesmith.ir import Block, Op
from wavesmith.spec import SpecError
from wavesmith.tile.core.control import pin
from wavesmith.tile.core.values import Val
from wavesmith.tile.memory.shared import release
from wavesmith.tile.schedules.base import Pipeline, Stages
from wavesmith.tile.schedules.multistage import COPIERS
from wavesmith.tile.schedules.pingpong import PingPong, switch
from wavesmith.tile.schedules.prefetch import Staging
from wavesmith.tile.schedules.reads import Clusters, FirstReads
from wavesmith.tile.schedules.shadows import addressing, recorded, spread

IN_USE = 2
"""The stages that the two wave groups may be reading while a load starts."""


class Chained(PingPong):
    name = "chained"
    fewest_stages = 4
    operand_registers = 16

    def pipeline(self, pipeline: Pipeline) -> None:
        clusters, lead = self.clusters(pipeline), self.stages - IN_USE
        second = self._second_product(clusters)
        if self.deeper:
            raise SpecError("the chained schedule gives every operand the same stages. Set deeper to 0.", "deeper")
        if not self.direct(pipeline.shapes):
            staging = Staging(pipeline, self.stages)
            for early in range(lead):
                staging.refill(pipeline.start, early + 1, ahead=early)
            self._run(pipeline, clusters, second, staging, lambda: None, lambda at: staging.refill(at, lead + 1, lead))
            release(*staging.buffers)
            return
        copier, stages = COPIERS["buffer_to_lds"], Stages(pipeline.formats, self.stages)
        tokens = [
            copier.start(pipeline.at(pipeline.start, early), stages.numbered(early), first=not early)
            for early in range(lead)
        ]
        copier.primed(tokens)
        copier.wait(tokens[1:])

        def load(position: Val) -> None:
            copier.start(pipeline.at(position, lead), stages.ahead(lead))

        self._run(pipeline, clusters, second, stages, lambda: copier.wait(tokens[2:]), load)
        copier.wait()
        release(*stages.buffers)

    def _second_product(self, clusters: Clusters) -> int:
        """Its first cluster: the first that follows vector work on a result."""
        results = {value for cluster in clusters.mfmas for op in cluster for value in op.results}
        for index, gap in enumerate(clusters.gaps[:-1]):
            if any(not results.isdisjoint(op.operands) for op in Block(ops=list(gap)).walk()):
                return index
        raise self.unfit("has no vector work between two products")

    def _run(
        self,
        pipeline: Pipeline,
        clusters: Clusters,
        second: int,
        stages: Stages,
        wait: Callable[[], None],
        load: Callable[[Val], None],
    ) -> None:
        self.barrier("shared")
        first = FirstReads(self, clusters, stages.present())
        with self.in_turns(pipeline) as position:
            pipeline.bind(tiles := stages.present())
            first.hand_over()
            phases: list[tuple[list[Op], list[Op]]] = []
            for index, (gap, mfmas) in enumerate(zip(clusters.gaps, clusters.mfmas, strict=False)):
                if index == second:
                    wait()
                    switch(priority=0, publish=True)
                    with recorded() as loads:
                        load(position)
                self.ops(gap)
                if index == second:
                    switch(priority=1, publish=True)
                with recorded() as cluster:
                    self.ops(mfmas)
                with recorded() as reads:
                    if index + 1 < len(clusters.mfmas):
                        clusters.hand_over(self, index + 1, clusters.read(self, index + 1, tiles))
                    else:
                        stages.advance()
                        first.read(stages.present())
                pin()
                phases.append((cluster, reads))
            self.ops(clusters.gaps[-1])
            body = self.launch.builder.block
            # The first product takes the index arithmetic of the loads, in equal parts.
            early = addressing(body, phases[0][0], loads)
            for index, (cluster, reads) in enumerate(phases):
                part = early[len(early) * index // second : len(early) * (index + 1) // second]
                spread(body, cluster, [*reads, *part])
