"""Ping-pong: eight waves form two teams, one barrier apart, so that each SIMD holds one wave of each.

Barriers cut a step into phases. While one team multiplies, the other reads its next operands and asks for later tiles.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from wavesmith.ir import Block, Op
from wavesmith.spec import SpecError
from wavesmith.tile.copy.registers import format_for
from wavesmith.tile.core.context import effect, program
from wavesmith.tile.core.control import Barrier, guard, pin, wave_id
from wavesmith.tile.core.form import Stated, statements
from wavesmith.tile.core.values import Val
from wavesmith.tile.memory.queues import NextItem
from wavesmith.tile.memory.shared import TileFormat, release
from wavesmith.tile.memory.staging import Staged
from wavesmith.tile.memory.windows import Source
from wavesmith.tile.mma.base import Multiplying
from wavesmith.tile.schedules.base import Pipeline, Schedule
from wavesmith.tile.schedules.multistage import Ring
from wavesmith.tile.schedules.prefetch import Staging

TEAM = 4
"""Waves: one for each SIMD of a compute unit."""


class PingPong(Schedule):
    needs = ("mfma",)
    operand_registers = 64

    _step: Block | None = None
    """The body of the pipeline's loop, while it is written."""

    def check(self) -> None:
        if self.launch.threads != (threads := 2 * TEAM * self.launch.arch.wave):
            raise SpecError(f"needs {threads} threads for the pingpong schedule.", "threads")

    def _direct(self, sources: Sequence[Source]) -> bool:
        possible = self.launch.arch.has("buffer_to_lds") and self.stages > 1 and not program().spec.wide_offsets
        return possible and not any(source.conversion for source in sources)

    def formats(self, sources: Sequence[Source]) -> list[TileFormat]:
        return super().formats(sources) if self._direct(sources) else list(map(format_for, sources))

    def run(self, form: Block) -> dict[str, int]:
        return super().run(form) | {"teams": 2}

    def multiplying(self, starts: bool) -> None:
        if self.launch.builder.block is self._step:
            _switch(priority=int(starts))

    def pipeline(self, pipeline: Pipeline) -> None:
        if [
            *statements(pipeline.work, Barrier),
            *statements(pipeline.work, Staged),
            *statements(pipeline.work, NextItem),
        ]:
            raise _unfit("has a barrier of its own")
        if self._direct(pipeline.shapes):
            self._straight_to_lds(pipeline)
        else:
            self._through_registers(pipeline)

    def _straight_to_lds(self, pipeline: Pipeline) -> None:
        ring = Ring(pipeline, self.stages, self.deeper)
        ring.wait()
        ring.fetch(pipeline.start)
        with self._in_turns(pipeline) as position:
            pipeline.bind(ring.staged())
            # The other team reads the next tiles during this one's last multiply.
            with self._cut(pipeline.work, _last_run(pipeline.work).start):
                ring.wait()
            ring.advance()
            ring.fetch(position, 1)
        ring.close()

    def _through_registers(self, pipeline: Pipeline) -> None:
        staging = Staging(pipeline, self.stages)
        for early in range(1, self.stages + 1):
            staging.refill(pipeline.start, early)
            staging.advance()
        with self._in_turns(pipeline) as position:
            pipeline.bind(staging.present())
            last = _last_run(pipeline.work)
            if self.stages > 1:
                self.ops(pipeline.work)
                staging.refill(position, self.stages + 1)
                staging.advance()
            else:
                # The one copy is free once both teams have made their last read, so the last multiply is cut in two.
                with self._cut(pipeline.work, last.start + 1 + (len(last) - 1) // 2):
                    _switch(priority=0)
                    staging.refill(position, 2)
                    _switch(priority=1)
        release(*staging.buffers)

    @contextmanager
    def _cut(self, work: Sequence[Op], place: int) -> Iterator[None]:
        self.ops(work[:place])
        yield
        self.ops(work[place:])

    @contextmanager
    def _in_turns(self, pipeline: Pipeline) -> Iterator[Val]:
        """The loop, which the second team enters one barrier late, and the first leaves one barrier late."""
        self.barrier("shared")
        with guard(wave_id() >= TEAM):
            self.barrier("shared")
        with pipeline.loop() as position:
            self._step = self.launch.builder.block
            yield position
        self._step = None
        with guard(wave_id() < TEAM):
            self.barrier("shared")


def _last_run(work: Sequence[Op]) -> range:
    """From the statement that starts a step's last multiply, up to the one that ends it."""
    bounds = [at for at, op in enumerate(work) if isinstance(op, Stated) and isinstance(op.statement, Multiplying)]
    if not bounds:
        raise _unfit("has no multiply outside a branch or a loop")
    if any(op.name.startswith("shared.load") for op in Block(ops=list(work[bounds[-1] :])).walk()):
        raise _unfit("reads shared memory after its last multiply")
    return range(*bounds[-2:])


def _unfit(cause: str) -> SpecError:
    return SpecError(f"the pingpong schedule cannot run a main loop that {cause}. Use another schedule.", "schedule")


def _switch(priority: int) -> None:
    """Ends a phase. The team that multiplies has priority 1, so that the other's instructions fill its gaps."""
    pin()
    if priority:
        effect("barrier", memory="shared")
    else:
        effect("barrier.follow")  # A multiply leaves nothing in shared memory to wait for.
    effect("schedule.priority", level=priority)
    pin()
