"""What the two roles of warp specialisation share: which statements the producer serves, and the ring of each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from wavesmith.ir import Block, Op, Value
from wavesmith.tile.copy.mbarriers import MBARRIER_BYTES, WARPGROUP, Signals
from wavesmith.tile.copy.tma import Peers, copyable
from wavesmith.tile.core.context import current
from wavesmith.tile.core.control import Var, uniform
from wavesmith.tile.core.form import Stated
from wavesmith.tile.core.replay import Replay
from wavesmith.tile.core.values import Condition, Index, Val
from wavesmith.tile.memory.queues import NextItem
from wavesmith.tile.memory.shared import Array, SharedTile, allocate, shared_array
from wavesmith.tile.memory.staging import Hold
from wavesmith.tile.memory.windows import Gather, Source
from wavesmith.tile.schedules.base import Pipeline, first_step
from wavesmith.tile.schedules.clusters import Sharing

ITEMS_AHEAD = 2
"""The items of a work queue that the producer may have taken, and the consumers not yet begun."""


@dataclass(eq=False)
class Ring:
    """One role fills a stage and signals `full`. The other uses it and signals `empty`."""

    full: Signals
    empty: Signals
    sources: Sequence[Source] = ()
    shared: Sequence[Peers | None] = ()
    """Who else loads each source. If any is shared, a stage is empty once the whole cluster has done with it."""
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


@dataclass(eq=False)
class Mailbox:
    """A ring of single numbers, through which the producer passes on the items that it takes from a work queue."""

    ring: Ring
    slots: Array

    def send(self, step: Index, item: Callable[[], Value]) -> None:
        self.ring.empty.wait(step, previous=True)
        self.slots[step % ITEMS_AHEAD] = Val(item())
        self.ring.full.arrive(step)

    def receive(self, count: Var, arrives: Condition) -> Value:
        self.ring.full.wait(count)
        item = self.slots[count % ITEMS_AHEAD]
        # Passing it between lanes also keeps the one that arrives from doing so before the others have read it.
        item = item if current().alone else uniform(item)
        self.ring.empty.arrive(count, arrives)
        count.assign(count + 1)
        return item.value


class Rings:
    def __init__(self, form: Block, stages: int, cluster: int, whole: bool) -> None:
        served: dict[Op, tuple[Sequence[Source], int]] = {}
        for op in form.walk():
            if op.name == "for" and first_step(op) and not (pipeline := Pipeline(Replay(), op)).must_wait:
                served[op] = pipeline.shapes, stages
            elif isinstance(op, Stated) and isinstance(op.statement, Hold) and copyable(op.statement.source):
                served[op] = [op.statement.source], 1
        self.gathers = any(_gathers(sources) for sources, _ in served.values())
        queues = [op for op in form.walk() if isinstance(op, Stated) and isinstance(op.statement, NextItem)]
        depths = 1 + sum(depth for _, depth in served.values()) + ITEMS_AHEAD * len(queues)
        self._buffer = allocate(2 * MBARRIER_BYTES * depths)
        self._used, waves = 0, current().threads // current().arch.wave
        producers, sharing = WARPGROUP if self.gathers else 1, Sharing(form, cluster, whole) if cluster > 1 else None
        self.of: dict[Op, Ring] = {}
        """By a pipeline's loop, or by a resident tile's statement."""
        for op, (sources, depth) in served.items():
            shared = sharing.of(op) if sharing and not _gathers(sources) else ()
            full = self._signals(depth, WARPGROUP if _gathers(sources) else 1)
            self.of[op] = Ring(full, self._signals(depth, waves * (cluster if any(shared) else 1)), sources, shared)
        self.cluster = cluster if any(any(ring.shared) for ring in self.of.values()) else 1
        self.mailboxes: dict[Op, Mailbox] = {
            op: Mailbox(
                Ring(self._signals(ITEMS_AHEAD, 1), self._signals(ITEMS_AHEAD, waves + producers)),
                shared_array("i32", ITEMS_AHEAD),
            )
            for op in queues
        }
        self.order = Ring(self._signals(1, waves), self._signals(1, producers))
        """Runs the other way and holds nothing: it keeps the producer from passing a point before the consumers."""

    def _signals(self, stages: int, arrivals: int) -> Signals:
        self._used += stages
        return Signals(self._buffer, (self._used - stages) * MBARRIER_BYTES, stages, arrivals)

    def all(self) -> list[Ring]:
        """But for `order`."""
        return [*self.of.values(), *(mailbox.ring for mailbox in self.mailboxes.values())]

    def counters(self) -> dict[Ring, Var]:
        """For one role, the steps that it has finished. They run on from one iteration of an outer loop to the next."""
        return {ring: Var(0) for ring in (*self.all(), self.order)}
