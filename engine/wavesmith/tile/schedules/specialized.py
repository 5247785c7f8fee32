"""Producer and consumers: one thread feeds rings of shared tiles through the tensor copy engine, and never stops
for the others' epilogues. The body is traced once for each role; the producer keeps only what its copies need.

The engine cannot gather. A ring that has a gather is filled by the whole producer warpgroup, a step at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from wavesmith.errors import WavesmithError
from wavesmith.ir import Block, Op, Value
from wavesmith.spec import SpecError
from wavesmith.tile.context import Arena, current, effect, program
from wavesmith.tile.control import Var, counting, guard, otherwise, settle, thread_id, when
from wavesmith.tile.schedules.base import Schedule, Step, Walk
from wavesmith.tile.schedules.multistage import start_copies, wait_for_copies
from wavesmith.tile.schedules.tensor_copies import (
    WARPGROUP,
    TensorStores,
    clear_past_limit,
    copyable,
    load_box,
    warpgroup,
)
from wavesmith.tile.shared import SharedTile, allocate, shared_tile
from wavesmith.tile.tiles import Tile
from wavesmith.tile.values import Index, Result, Val, literal, raw
from wavesmith.tile.windows import Gather, Source

MAX_RINGS = 6
MAX_STAGES = 8
PRODUCER_REGISTERS, GATHERING_REGISTERS = 24, 72
_MBARRIER = 8
_ALL_CONSUMERS = 1
"""The number of their named barrier."""


@dataclass
class _Ring:
    tiles: list[SharedTile]
    stages: int
    signals: int
    """Where its mbarriers start: one for each stage that says it is full, then one that says it is empty."""
    count: Var
    """The steps that this role has finished. It runs on from one trip of an outer loop to the next."""
    gathers: bool

    def signal(self, step: Index, *, empty: bool) -> Value:
        return raw(step % self.stages * _MBARRIER + (self.signals + empty * self.stages * _MBARRIER))

    @property
    def parity(self) -> Result:
        return self.count // self.stages & 1

    @property
    def staged(self) -> list[SharedTile]:
        return [tile.stage(self.count % self.stages) for tile in self.tiles]


class Specialized(Schedule):
    needs = ("tma",)

    def run(self, body: Callable[[], None]) -> dict[str, int]:
        launch = current()
        consumers, total = launch.threads, launch.threads + WARPGROUP
        if consumers not in (128, 256, 512) or self.stages > MAX_STAGES:
            raise SpecError(f"this schedule takes 128, 256 or 512 threads, and up to {MAX_STAGES} stages.", "schedule")
        blocks = max(1, program().spec.waves_per_eu * WARPGROUP // total)
        at_launch = launch.arch.simd_vgprs * WARPGROUP // (total * blocks) // 8 * 8
        consuming, first = warpgroup() < consumers // WARPGROUP, thread_id() == consumers
        top = launch.builder.block.ops
        split = len(top)
        self._copies: set[Op] = set()
        with when(consuming):
            self._trace(body)
            self._stores.finish()
            self._gathers = any(ring.gathers for ring in self._rings)
            kept = GATHERING_REGISTERS if self._gathers else PRODUCER_REGISTERS
            handed_over = min(240, (at_launch * total - kept * WARPGROUP) // consumers // 8 * 8)
            if handed_over > at_launch:
                effect("registers.set", direction="inc", total=handed_over)
                launch.builder.block.ops.insert(0, launch.builder.block.ops.pop())
        arena, rings = launch.arena, self._rings
        with otherwise():
            if handed_over > at_launch:
                effect("registers.set", direction="dec", total=kept)
            with when(self._gathers or first):
                self.single_thread, launch.arena = True, Arena()
                self._trace(body)
                self._producer = launch.builder.block
                self._keep_only_copies(self._producer)
                self.single_thread, launch.arena = False, arena
        end = len(top)
        self._initialise(rings, first)
        top[split:] = top[end:] + top[split:end]
        return {"threads": total, "teams": total // WARPGROUP, "waves_per_eu": blocks * total // WARPGROUP}

    def _trace(self, body: Callable[[], None]) -> None:
        self._signals = allocate(MAX_RINGS * 2 * MAX_STAGES * _MBARRIER)
        self._counts, self._stores = [Var(0) for _ in range(MAX_RINGS)], TensorStores()
        self._rings: list[_Ring] = []
        body()
        settle()

    def _keep_only_copies(self, block: Block) -> None:
        block.ops = [op for op in block.ops if op.definition.removable or op in self._copies]
        for op in block.ops:
            for region in op.regions:
                self._keep_only_copies(region)

    def check(self) -> None:
        for op in self._producer.walk():
            if op.name.startswith(("shared.load", "private.load", "mma.")):
                cause = (
                    "under this schedule, what a pipeline loads cannot depend on shared memory, an array or a product."
                )
                raise WavesmithError(cause, op.line)

    def _initialise(self, rings: Sequence[_Ring], chosen: Result) -> None:
        waves = current().threads // current().arch.wave
        with when(chosen):
            for ring in rings:
                fillers = WARPGROUP if ring.gathers else 1
                for stage in range(ring.stages):
                    effect("mbarrier.init", self._signals, ring.signal(stage, empty=False), arrivals=fillers)
                    effect("mbarrier.init", self._signals, ring.signal(stage, empty=True), arrivals=waves)
            effect("async.fence")
        effect("barrier", memory="shared")

    def barrier(self, memory: str) -> None:
        effect("barrier.named", literal(_ALL_CONSUMERS), threads=current().threads)

    def _ring(self, sources: Sequence[Source], stages: int) -> _Ring:
        if len(self._rings) == MAX_RINGS:
            raise WavesmithError(f"the specialized schedule allows {MAX_RINGS} pipelines and resident tiles.")
        tiles = [shared_tile(each.dtype, each.shape, inner=each.inner, stages=stages, fresh=True) for each in sources]
        index, gathers = len(self._rings), any(isinstance(source, Gather) for source in sources)
        self._rings.append(_Ring(tiles, stages, index * 2 * MAX_STAGES * _MBARRIER, self._counts[index], gathers))
        return self._rings[-1]

    def _acquire(self, ring: _Ring, sources: Sequence[Source]) -> list[SharedTile]:
        """The producer fills the next stage, and the consumers wait for it."""
        full, staged = ring.signal(ring.count, empty=False), ring.staged
        if not self.single_thread:
            effect("mbarrier.wait", self._signals, full, raw(ring.parity))
            for source, tile in () if ring.gathers else zip(sources, staged, strict=True):
                clear_past_limit(source, tile)
            return staged
        launch = current()
        ops, consumers = launch.builder.block.ops, launch.threads
        before = len(ops)
        empty = self._signals, ring.signal(ring.count, empty=True), raw(ring.parity ^ 1)
        if ring.gathers:
            launch.threads = WARPGROUP
            start_copies(sources, staged, once_located=lambda: effect("mbarrier.wait", *empty))
            launch.threads = consumers
            wait_for_copies(pending=0)
            effect("async.fence")
            effect("mbarrier.arrive", self._signals, full, literal(True), expect=0)
        else:
            with guard(not self._gathers or thread_id() == consumers):
                effect("mbarrier.wait", *empty)
                effect("mbarrier.arrive", self._signals, full, literal(True), expect=sum(tile.size for tile in staged))
                for source, tile in zip(sources, staged, strict=True):
                    load_box(source, tile, self._signals, full)
        self._copies.update(Block(ops=ops[before:]).walk())
        return staged

    def _release(self, ring: _Ring, step: Index, condition: Result = True) -> None:
        leader = thread_id() % current().arch.wave == 0
        effect("mbarrier.arrive", self._signals, ring.signal(step, empty=True), raw(leader & condition), expect=0)

    def pipeline(self, walk: Walk) -> Iterator[Step]:
        launch, ring = current(), self._ring(walk.sources(walk.start), self.stages)
        # If an empty walk came to the last wait, what it leaves in the accumulators would seem to ptxas to be written
        # under a running wgmma, and it would serialise them all. So that path goes round the wait as well as the loop.
        with when(Val(raw(walk.start)) < Val(raw(walk.stop))):
            with counting(walk.start, walk.stop, walk.step) as position:
                waits = launch.waits
                yield position, self._acquire(ring, walk.sources(position))
                # A body that only starts multiplies leaves them running, and frees the stage before.
                overlapped = bool(launch.in_flight) and launch.waits == waits and self.stages > 1
                if overlapped:
                    effect("wgmma.wait", pending=len(launch.in_flight))
                    self._release(ring, ring.count - 1, position > walk.start)
                else:
                    settle()
                    self._release(ring, ring.count)
                ring.count.assign(ring.count + 1)
            if overlapped:
                settle()
                self._release(ring, ring.count - 1)

    @contextmanager
    def hold(self, source: Source) -> Iterator[SharedTile]:
        if not copyable(source):
            with super().hold(source) as tile:
                yield tile
            return
        ring = self._ring([source], 1)
        yield self._acquire(ring, [source])[0]
        settle()
        self._release(ring, ring.count)
        ring.count.assign(ring.count + 1)

    def store(self, source: Source, tile: Tile) -> None:
        self._stores.store(source, tile)
