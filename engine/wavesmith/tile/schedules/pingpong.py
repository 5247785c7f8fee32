"""Ping-pong: eight waves form two teams, one barrier apart, so that each SIMD holds one wave of each.

Barriers cut a step into phases. While one team multiplies, the other reads its next operands and asks for later tiles.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wavesmith.ir import Block, Op
from wavesmith.spec import SpecError
from wavesmith.tile.context import current, effect, program
from wavesmith.tile.control import guard, loop, wave_id
from wavesmith.tile.schedules.base import Schedule, Step, Walk, pin
from wavesmith.tile.schedules.multistage import Ring
from wavesmith.tile.schedules.prefetch import Staging
from wavesmith.tile.shared import release
from wavesmith.tile.values import Val

TEAM = 4
"""Waves: one for each SIMD of a compute unit."""


class PingPong(Schedule):
    needs = ("mfma",)
    converts = True
    operand_registers = 64

    _step: Block | None = None
    """The body of the pipeline's loop, while it is traced."""

    def run(self, body: Callable[[], None]) -> dict[str, int]:
        if current().threads != (threads := 2 * TEAM * current().arch.wave):
            raise SpecError(f"needs {threads} threads for the pingpong schedule.", "threads")
        return super().run(body) | {"teams": 2}

    def barrier(self, memory: str) -> None:
        if self._step:
            raise _unfit("has a barrier of its own")
        super().barrier(memory)

    def pipeline(self, walk: Walk) -> Iterator[Step]:
        direct = current().arch.has("buffer_to_lds") and self.stages > 1 and not program().spec.wide_offsets
        direct &= not any(source.conversion for source in walk.sources(walk.start))
        return self._straight_to_lds(walk) if direct else self._through_registers(walk)

    def _straight_to_lds(self, walk: Walk) -> Iterator[Step]:
        ring = Ring(walk, self.stages, self.deeper)
        ring.wait()
        ring.fetch(walk.start)
        for position in self._in_turns(walk):
            yield position, ring.staged()
            # The other team reads the next tiles during this one's last multiply.
            with _before(self._last_run()[0]):
                ring.wait()
            ring.advance()
            ring.fetch(position, 1)
        ring.close()

    def _through_registers(self, walk: Walk) -> Iterator[Step]:
        staging = Staging(walk, self.stages)
        for early in range(1, self.stages + 1):
            staging.refill(walk.start, early)
            staging.advance()
        for position in self._in_turns(walk):
            yield position, staging.present()
            multiplies = [op for op in self._last_run() if op.name.startswith("mma.")]
            if self.stages > 1:
                staging.refill(position, self.stages + 1)
                staging.advance()
                continue
            # The one copy is free once both teams have made their last read, so the last multiply is cut in two.
            with _before(multiplies[len(multiplies) // 2]):
                _switch(priority=0)
                staging.refill(position, 2)
                _switch(priority=1)
        release(*staging.buffers)

    def _in_turns(self, walk: Walk) -> Iterator[Val]:
        """The loop, which the second team enters one barrier late, and the first leaves one barrier late."""
        self.barrier("shared")
        with guard(wave_id() >= TEAM):
            self.barrier("shared")
        for position in loop(walk.start, walk.stop, walk.step):
            self._step, self._run = current().builder.block, slice(0, 0)
            yield position
        self._step = None
        with guard(wave_id() < TEAM):
            self.barrier("shared")

    @contextmanager
    def multiplying(self) -> Iterator[None]:
        if (block := current().builder.block) is not self._step:
            yield
            return
        start = len(block.ops)
        _switch(priority=1)
        yield
        _switch(priority=0)
        self._run = slice(start, len(block.ops))

    def _last_run(self) -> list[Op]:
        """The ops of the step's last multiply, with the barriers around it."""
        ops = current().builder.block.ops
        if not ops[self._run]:
            raise _unfit("has no multiply outside a branch or a loop")
        if any(op.name.startswith("shared.load") for op in Block(ops=ops[self._run.stop :]).walk()):
            raise _unfit("reads shared memory after its last multiply")
        return ops[self._run]


def _unfit(cause: str) -> SpecError:
    return SpecError(f"the pingpong schedule cannot run a step that {cause}. Use another schedule.", "schedule")


def _switch(priority: int) -> None:
    """Ends a phase. The team that multiplies has priority 1, so that the other's instructions fill its gaps."""
    pin()
    if priority:
        effect("barrier", memory="shared")
    else:
        effect("barrier.follow")  # A multiply leaves nothing in shared memory to wait for.
    effect("schedule.priority", level=priority)
    pin()


@contextmanager
def _before(place: Op) -> Iterator[None]:
    """Puts what is traced inside before an earlier op, since a step's last multiply is known only once it has ended."""
    ops = current().builder.block.ops
    start, end = ops.index(place), len(ops)
    yield
    # The builder reuses equal values, so what is traced here may use some that the step made later.
    moved = set(ops[end:])
    wanted = {operand for op in Block(ops=ops[end:]).walk() for operand in op.operands}
    for op in reversed(ops[start:end]):
        if wanted.intersection(op.results):
            if not op.definition.removable or op.regions or op.name.startswith("mma."):
                raise _unfit("works out what to load from its own results")
            moved.add(op)
            wanted.update(op.operands)
    ops[start:] = sorted(ops[start:], key=lambda op: op not in moved)
