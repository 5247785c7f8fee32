"""What the two roles of warp specialisation share: which statements the producer serves, and the ring of each."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wavesmith.ir import Block, Op
from wavesmith.tile.copy.mbarriers import MBARRIER_BYTES, WARPGROUP, Signals
from wavesmith.tile.copy.tma import copyable
from wavesmith.tile.core.context import current
from wavesmith.tile.core.control import Var
from wavesmith.tile.core.form import Stated
from wavesmith.tile.core.replay import Replay
from wavesmith.tile.core.values import Index
from wavesmith.tile.memory.shared import SharedTile, allocate
from wavesmith.tile.memory.staging import Hold
from wavesmith.tile.memory.windows import Gather, Source
from wavesmith.tile.schedules.base import Pipeline, first_step


@dataclass(eq=False)
class Ring:
    """One role fills a stage and signals `full`. The other uses it and signals `empty`."""

    full: Signals
    empty: Signals
    sources: Sequence[Source] = ()
    tiles: list[SharedTile] = field(default_factory=list)
    """The consumers allocate them."""

    @property
    def gathers(self) -> bool:
        """TMA cannot gather, so the whole producer warpgroup fills such a ring."""
        return _gathers(self.sources)

    def staged(self, step: Index) -> list[SharedTile]:
        return [tile.stage(step % self.full.stages) for tile in self.tiles]


def _gathers(sources: Sequence[Source]) -> bool:
    return any(isinstance(source, Gather) for source in sources)


class Rings:
    def __init__(self, form: Block, stages: int) -> None:
        served: dict[Op, tuple[Sequence[Source], int]] = {}
        for op in form.walk():
            if op.name == "for" and first_step(op) and not (pipeline := Pipeline(Replay(), op)).must_wait:
                served[op] = pipeline.shapes, stages
            elif isinstance(op, Stated) and isinstance(op.statement, Hold) and copyable(op.statement.source):
                served[op] = [op.statement.source], 1
        self.gathers = any(_gathers(sources) for sources, _ in served.values())
        self._buffer = allocate(2 * MBARRIER_BYTES * (1 + sum(depth for _, depth in served.values())))
        self._used, waves = 0, current().threads // current().arch.wave
        self.of = {
            op: Ring(self._signals(depth, WARPGROUP if _gathers(each) else 1), self._signals(depth, waves), each)
            for op, (each, depth) in served.items()
        }
        """By a pipeline's loop, or by a resident tile's statement."""
        self.order = Ring(self._signals(1, waves), self._signals(1, WARPGROUP if self.gathers else 1))
        """Runs the other way and holds nothing: it keeps the producer from passing a point before the consumers."""

    def _signals(self, stages: int, arrivals: int) -> Signals:
        self._used += stages
        return Signals(self._buffer, (self._used - stages) * MBARRIER_BYTES, stages, arrivals)

    def counters(self) -> dict[Ring, Var]:
        """For one role, the steps that it has finished. They run on from one iteration of an outer loop to the next."""
        return {ring: Var(0) for ring in (*self.of.values(), self.order)}
