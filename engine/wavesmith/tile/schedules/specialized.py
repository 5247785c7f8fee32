"""Warp specialisation: a producer feeds rings of shared tiles through TMA, and never stops for the consumers'
epilogues. Each role is one replay of the form. This module is the consumers', and `producer.py` the other."""

from collections.abc import Sequence

from wavesmith.ir import Block, Op
from wavesmith.spec import SpecError
from wavesmith.tile.copy.mbarriers import CONSUMERS, WARPGROUP, meet, set_registers, start_cluster, warpgroup
from wavesmith.tile.copy.tma import TensorStores, clear_past_limit, cut, fence_global, padded, prefetch_maps
from wavesmith.tile.core.context import program
from wavesmith.tile.core.control import Barrier, barrier, block_id, guard, otherwise, thread_id, when
from wavesmith.tile.core.form import Stated, Statement, statements
from wavesmith.tile.core.functions import both
from wavesmith.tile.core.sizes import multiple_of
from wavesmith.tile.core.values import Condition, Index, Val
from wavesmith.tile.layout.tiles import Tile
from wavesmith.tile.memory.shared import SharedTile, TileFormat, fence_stores, release
from wavesmith.tile.memory.staging import Hold
from wavesmith.tile.memory.windows import Source
from wavesmith.tile.schedules.base import Pipeline, Schedule, places
from wavesmith.tile.schedules.producer import Producer, StandIn, opening_of, share_of
from wavesmith.tile.schedules.rings import Ring, Rings

PRODUCER_REGISTERS = 24
GATHERING_REGISTERS = 88, 56
"""Beside one warpgroup of consumers, and beside more."""


class Specialized(Schedule):
    needs = ("tma",)
    may_overlap = True
    producer = Producer

    def check(self) -> None:
        if self.launch.threads not in (128, 256, 512):
            raise SpecError("this schedule takes 128, 256 or 512 threads.", "schedule")

    def formats(self, sources: Sequence[Source]) -> list[TileFormat]:
        return list(map(padded, sources, super().formats(sources)))

    def overlaps(self, sources: Sequence[Source]) -> bool:
        return self.stages > 1 and all(cut(source) is None for source in sources)

    def rings(self, form: Block, whole: bool) -> Rings:
        # A thrifty ring lies in bytes that had another use, which only its own workgroup knows to have ended.
        return Rings(form, self.stages, 1 if self.thrifty else self.cluster, whole)

    def run(self, form: Block) -> dict[str, int]:
        launch = self.launch
        launch.expand = self.expand
        consumers, total = launch.threads, launch.threads + WARPGROUP
        blocks = max(1, program().spec.waves_per_eu * WARPGROUP // total)
        at_launch = launch.arch.simd_vgprs * WARPGROUP // (total * blocks) // 8 * 8
        whole = multiple_of(self.blocks) % self.cluster == 0
        self._rings = rings = self.rings(form, whole)
        opening = opening_of(form, rings)
        self.ops(form.ops[:opening])
        form, opened = Block(ops=form.ops[opening:]), dict(self._names)
        produced, self._ordering = share_of(form, rings)
        rings.mailboxes = {op: mailbox for op, mailbox in rings.mailboxes.items() if op in produced}
        kept = GATHERING_REGISTERS[consumers > WARPGROUP] if rings.gathers else PRODUCER_REGISTERS
        kept = max(kept, getattr(program().spec, "producer_registers", 0))
        handed_over = min(240, (at_launch * total - kept * WARPGROUP) // consumers // 8 * 8)
        consuming, first = warpgroup() < consumers // WARPGROUP, thread_id() == consumers
        # The grid is rounded up to whole clusters. The workgroups that this adds only serve their peers.
        asked = whole or rings.cluster == 1 or block_id(0) < self.blocks
        with when(first):
            for ring in [*rings.all(), *[rings.order] * (self.thrifty or bool(self._ordering))]:
                ring.full.initialise()
                ring.empty.initialise()
            fence_stores()
        if rings.cluster > 1:
            start_cluster()
        else:
            super().barrier("shared")
        with when(consuming):
            if handed_over > at_launch:
                set_registers(handed_over, more=True)
            self._counts = rings.counters()
            self._open: list[tuple[Ring, bool] | None] = []
            """The pipelines and resident tiles that have not ended, and whether a step's multiplies run on."""
            # Nothing can wait for a TMA store to land, so threads store what is read again or released.
            rereads = any(each.memory == "all" for each in statements(form.ops, Barrier))
            rereads |= any(op.name == "fence" for op in form.walk())
            self._stores = None if rereads or self.thrifty else TensorStores(self.arena)
            with guard(asked):
                self.consume(form)
            if self._stores:
                self._stores.finish()
        with otherwise():
            if handed_over > at_launch:
                set_registers(kept, more=False)
            launch.alone = True
            with when(both(asked, rings.gathers or first)):
                self.producer(rings, produced, self.thrifty, opened).run(form)
            if asked is not True:
                with when(~asked & first):
                    StandIn(rings, form, opened).run(form)
            with when(thread_id() == total - 1):
                prefetch_maps()
            launch.alone = False
        teams = total // WARPGROUP
        return {"threads": total, "teams": teams, "waves_per_eu": blocks * teams, "cluster": rings.cluster}

    def consume(self, form: Block) -> None:
        self.region(form)

    def statement(self, op: Stated, statement: Statement) -> None:
        if op in self._ordering:
            fence_global()
        if isinstance(statement, Hold) and op in self._rings.of:
            ring = self._begin(op, statement.formats)
            self.define(op.results, places(self._acquire(ring)))
        elif mailbox := self._rings.mailboxes.get(op):
            self.define(op.results, [mailbox.receive(self._counts[mailbox.ring], self._leads_wave())])
        else:
            super().statement(op, statement)
        if op in self._ordering:
            self._lead()

    def barrier(self, memory: str) -> None:
        meet(CONSUMERS, self.launch.threads)

    def _lead(self) -> None:
        """Lets the producer pass this point."""
        order = self._rings.order
        count = self._counts[order]
        order.empty.wait(count, previous=True)
        order.full.arrive(count, self._leads_wave())
        count.assign(count + 1)

    def _leads_wave(self) -> Val:
        return thread_id() % self.launch.arch.wave == 0

    def _begin(self, op: Op, formats: Sequence[TileFormat], overlapped: bool = False) -> Ring:
        """The producer runs ahead, so a ring shares its bytes with nothing, unless the producer is held back."""
        ring = self._rings.of[op]
        if self.thrifty:
            fence_stores()
            barrier()
            self._lead()
        ring.tiles = [each.allocated(ring.full.stages, fresh=not self.thrifty) for each in formats]
        self._open.append((ring, overlapped))
        return ring

    def _end(self, ring: Ring) -> None:
        if self.thrifty:
            release(*(tile.buffer for tile in ring.tiles))

    def _acquire(self, ring: Ring) -> list[SharedTile]:
        ring.full.wait(self._counts[ring])
        return ring.staged(self._counts[ring])

    def _release(self, ring: Ring, step: Index, condition: Condition = True) -> None:
        if any(ring.shared):
            lane = thread_id() % self.launch.arch.wave
            ring.empty.arrive_at(step, lane, (lane < self._rings.cluster) & condition)
        else:
            ring.empty.arrive(step, self._leads_wave() & condition)

    def pipeline(self, pipeline: Pipeline) -> None:
        ring = self._begin(pipeline.key, pipeline.formats, pipeline.overlapped)
        count = self._counts[ring]
        with pipeline.loop() as position:
            tiles = self._acquire(ring)
            if not ring.gathers and any(cut(source) is not None for source in ring.sources):
                for source, tile in zip(pipeline.here(position), tiles, strict=True):
                    clear_past_limit(source, tile)
            pipeline.bind(tiles)
            self.work(pipeline.work)
            pipeline.wait()
            if pipeline.overlapped:
                self._release(ring, count - 1, position > pipeline.start)
            else:
                self._release(ring, count)
            count.assign(count + 1)

    def step_by_step(self, pipeline: Pipeline) -> None:
        super().step_by_step(pipeline)
        self._open.append(None)

    def drained(self) -> None:
        if opened := self._open.pop():
            ring, overlapped = opened
            if overlapped:
                self._release(ring, self._counts[ring] - 1)
            self._end(ring)

    def hold(self, hold: Hold) -> SharedTile:
        self._open.append(None)
        return super().hold(hold)

    def end_hold(self) -> None:
        if not (opened := self._open.pop()):
            super().end_hold()
            return
        ring, count = opened[0], self._counts[opened[0]]
        self._release(ring, count)
        count.assign(count + 1)
        self._end(ring)

    def store(self, target: Source, tile: Tile) -> None:
        if self._stores:
            self._stores.store(target, tile)
        else:
            super().store(target, tile)
