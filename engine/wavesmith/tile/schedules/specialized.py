"""Producer and consumers: one thread feeds rings of shared tiles through the tensor copy engine, and never stops
for the others' epilogues. The body is traced once for each role; the producer keeps only what its copies need."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from wavesmith.errors import WavesmithError
from wavesmith.ir import Block, Op, Value
from wavesmith.spec import SpecError
from wavesmith.tile.context import Arena, current, effect, program
from wavesmith.tile.control import Var, counting, otherwise, settle, thread_id, when
from wavesmith.tile.schedules.base import Schedule, Step, Walk
from wavesmith.tile.schedules.tensor_copies import WARPGROUP, TensorStores, copyable, load_box, warpgroup
from wavesmith.tile.shared import SharedTile, allocate, shared_tile
from wavesmith.tile.tiles import Tile
from wavesmith.tile.values import Index, Result, literal, raw
from wavesmith.tile.windows import Source

MAX_RINGS = 6
MAX_STAGES = 8
PRODUCER_REGISTERS = 40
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
        handed_over = min(240, (at_launch * total - PRODUCER_REGISTERS * WARPGROUP) // consumers // 8 * 8)
        consuming, first = warpgroup() < consumers // WARPGROUP, thread_id() == consumers
        top = launch.builder.block.ops
        split = len(top)
        self._copies: set[Op] = set()
        with when(consuming):
            if handed_over > at_launch:
                effect("registers.set", direction="inc", total=handed_over)
            self._trace(body)
            self._stores.finish()
        arena, rings = launch.arena, self._rings
        with otherwise():
            if handed_over > at_launch:
                effect("registers.set", direction="dec", total=PRODUCER_REGISTERS)
            with when(first):
                self.single_thread, launch.arena = True, Arena()
                self._trace(body)
                self._keep_only_copies(launch.builder.block)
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

    def _initialise(self, rings: Sequence[_Ring], chosen: Result) -> None:
        waves = current().threads // current().arch.wave
        with when(chosen):
            for ring in rings:
                for stage in range(ring.stages):
                    effect("mbarrier.init", self._signals, ring.signal(stage, empty=False), arrivals=1)
                    effect("mbarrier.init", self._signals, ring.signal(stage, empty=True), arrivals=waves)
            effect("async.fence")
        effect("barrier", memory="shared")

    def barrier(self, memory: str) -> None:
        effect("barrier.named", literal(_ALL_CONSUMERS), threads=current().threads)

    def _ring(self, sources: Sequence[Source], stages: int) -> _Ring:
        if len(self._rings) == MAX_RINGS:
            raise WavesmithError(f"the specialized schedule allows {MAX_RINGS} pipelines and resident tiles.")
        tiles = [shared_tile(each.dtype, each.shape, inner=each.inner, stages=stages, fresh=True) for each in sources]
        index = len(self._rings)
        self._rings.append(_Ring(tiles, stages, index * 2 * MAX_STAGES * _MBARRIER, self._counts[index]))
        return self._rings[-1]

    def _acquire(self, ring: _Ring, sources: Sequence[Source]) -> list[SharedTile]:
        """The producer fills the next stage, and the consumers wait for it."""
        full, staged = ring.signal(ring.count, empty=False), ring.staged
        if not self.single_thread:
            effect("mbarrier.wait", self._signals, full, raw(ring.parity))
            return staged
        ops = current().builder.block.ops
        before = len(ops)
        effect("mbarrier.wait", self._signals, ring.signal(ring.count, empty=True), raw(ring.parity ^ 1))
        effect("mbarrier.arrive", self._signals, full, literal(True), expect=sum(tile.size for tile in staged))
        for source, tile in zip(sources, staged, strict=True):
            load_box(source, tile, self._signals, full)
        self._copies.update(ops[before:])
        return staged

    def _release(self, ring: _Ring, step: Index, condition: Result = True) -> None:
        leader = thread_id() % current().arch.wave == 0
        effect("mbarrier.arrive", self._signals, ring.signal(step, empty=True), raw(leader & condition), expect=0)

    def pipeline(self, walk: Walk) -> Iterator[Step]:
        launch, ring = current(), self._ring(walk.sources(walk.start), self.stages)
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
            self._release(ring, ring.count - 1, walk.start < walk.stop)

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

    def store(self, source: Source, tile: Tile) -> bool:
        return self._stores.store(source, tile)
