"""Register prefetch: the next step's tiles load into registers while this step's are multiplied."""

from collections.abc import Sequence

from wavesmith.tile.copy.in_turn import InTurn, format_in_turn, suit
from wavesmith.tile.copy.registers import Prefetched, format_for
from wavesmith.tile.core.context import target
from wavesmith.tile.core.control import barrier, pin
from wavesmith.tile.core.values import Val
from wavesmith.tile.memory.shared import TileFormat, release
from wavesmith.tile.memory.windows import Gather, Source
from wavesmith.tile.schedules.base import Pipeline, Schedule, Stages


class Prefetch(Schedule):
    """With one stage a step takes two barriers, and with two stages one."""

    def formats(self, sources: Sequence[Source]) -> list[TileFormat]:
        return list(map(format_in_turn if suit(sources) else format_for, sources))

    def pipeline(self, pipeline: Pipeline) -> None:
        staging = Staging(pipeline, self.stages)
        with pipeline.loop() as position:
            if self.stages == 1:
                barrier()
            staging.refill(position, 1)
            barrier()
            pin()  # Or the scheduler sinks the loads below the multiplies, to shorten their live ranges.
            pipeline.bind(staging.present())
            self.work(pipeline.work)
            staging.advance()
            pipeline.wait()
        release(*staging.buffers)


class Staging(Stages):
    """Shared tiles, and the registers through which the next ones come."""

    def __init__(self, pipeline: Pipeline, stages: int) -> None:
        super().__init__(pipeline.formats, stages)
        self._pipeline, first, tiles = pipeline, pipeline.at(pipeline.start), self.numbered(0)
        self._ahead: Prefetched | InTurn
        if suit(first):
            self._ahead = InTurn(first, tiles, pipeline.after(pipeline.start, 0))
            return
        self._ahead = Prefetched(first, tiles)
        # Hopper's long pipelines have a producer, which does this in its own way.
        self._gathers = target().has("amdgcn") and any(
            isinstance(source, Gather) and source.place.loads for source in pipeline.shapes
        )
        if self._gathers:
            self._ahead.look_up(pipeline.after(pipeline.start, 0))

    def refill(self, position: Val, steps: int, ahead: int = 0) -> None:
        """Writes the registers to the present stage, or to one `ahead` of it, and starts to load them for so many steps
        after `position`."""
        tiles, following = self.ahead(ahead), self._pipeline.at(position, steps)
        if isinstance(self._ahead, InTurn):
            self._ahead.exchange(tiles, following, self._pipeline.after(position, steps))
            return
        self._ahead.exchange(tiles, following)
        if self._gathers:
            self._ahead.look_up(self._pipeline.after(position, steps))
