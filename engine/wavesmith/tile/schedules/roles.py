"""Warp specialisation that a kernel spells out, for loops that no `pipeline` describes: warpgroups run
different code, and pass shared tiles to each other through channels."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from wavesmith.errors import WavesmithError
from wavesmith.ir import Block, Value
from wavesmith.spec import SpecError
from wavesmith.tile.copy.cp_async import CpAsync, start_copies
from wavesmith.tile.copy.mbarriers import (
    FIRST_WARPGROUP,
    MBARRIER_BYTES,
    WARPGROUP,
    Signals,
    meet,
    set_registers,
    warpgroup,
)
from wavesmith.tile.copy.tma import Tma
from wavesmith.tile.core.context import current, effect, state
from wavesmith.tile.core.control import Barrier, otherwise, settle, thread_id, when
from wavesmith.tile.core.form import Statement, statements
from wavesmith.tile.core.values import Index
from wavesmith.tile.memory.arena import Free
from wavesmith.tile.memory.shared import ACCESS, SharedTile, allocate, fence_stores, publish
from wavesmith.tile.memory.windows import Source
from wavesmith.tile.schedules.base import Pipeline, Schedule


@dataclass(frozen=True)
class Role:
    """So many `threads`, in whole warpgroups, that run `body()` with up to so many `registers` each.

    Its tiles, products and barriers span only its own threads. With several equal `parts`, each
    holds whole tiles, and none may use a barrier."""

    body: Callable[[], None]
    threads: int
    registers: int
    parts: int = 1


@dataclass(frozen=True, eq=False)
class Joined(Statement):
    """What follows is run by one role."""

    number: int
    role: Role


def _check_arch() -> None:
    if not (arch := current().arch).has("tma"):
        raise SpecError(f"{arch.name} has no warpgroups, so it cannot run roles.")


def roles(*every: Role) -> None:
    """Ends a launch's body: each `Role` runs its own code, on the next threads. Together they are the workgroup, which
    has a compute unit to itself. Make the shared tiles and channels that they share first. It needs sm_90a."""
    _check_arch()
    launch, total, first = current(), sum(role.threads for role in every), 0
    if len(every) < 2:
        raise WavesmithError("a workgroup is two roles or more.")
    at_launch = min(launch.arch.simd_vgprs * WARPGROUP // total, launch.arch.vgprs - 1) // 8 * 8
    if sum(role.threads * role.registers for role in every) > at_launch * total:
        raise SpecError(f"the roles' {total} threads may have {at_launch} registers each, on average.")
    publish()
    with ExitStack() as others:
        for number, role in enumerate(every):
            size = role.threads // role.parts
            if role.threads % WARPGROUP or size & size - 1 or size < launch.arch.wave or first % size:
                raise WavesmithError(
                    f"a role is whole warpgroups, in parts of 2ⁿ waves that start at a multiple of their size. "
                    f"{role.threads} threads in {role.parts} from thread {first} are not."
                )
            first += role.threads
            with ExitStack() as own:
                if first < total:
                    own.enter_context(when(warpgroup() < first // WARPGROUP))
                if role.registers != at_launch:
                    set_registers(role.registers, more=role.registers > at_launch)
                launch.threads = size
                state(Joined(number, role))
                role.body()
            # ptxas gives each role its own registers only if they are the arms of one chain of branches.
            if first < total:
                others.enter_context(otherwise())


class Channel:
    """Hands the `stages` of some shared memory, in turn, from so many `senders` to so many `receivers`, both counted in
    threads. Each side numbers its steps from 0, and step n is in stage n % stages. Make it before `roles`."""

    def __init__(self, stages: int, *, senders: int, receivers: int) -> None:
        _check_arch()
        buffer = allocate(2 * stages * MBARRIER_BYTES)
        self._full = Signals(buffer, 0, stages, senders)
        self._empty = Signals(buffer, stages * MBARRIER_BYTES, stages, receivers // current().arch.wave)
        self._copying = False
        with when(thread_id() == 0):
            self._full.initialise()
            self._empty.initialise()

    @contextmanager
    def sending(self, step: Index) -> Iterator[Index]:
        """Waits until the step's stage is free, and gives its number. What the block stores or copies is then sent."""
        self._empty.wait(step, previous=True)
        yield step % self._full.stages
        if self._copying:
            effect("async.commit")
            CpAsync().wait()
        self._copying = False
        fence_stores()
        self._full.arrive(step)

    def copy(self, source: Source, tile: SharedTile) -> None:
        """In `sending`, starts to copy a window or a gather whose rows are aligned to 16 bytes."""
        layout, self._copying = source.natural_layout(), True
        if (source.shape, source.dtype, source.inner) != (tile.shape, tile.dtype, tile.inner):
            raise WavesmithError(f"{source.shape} of {source.dtype} does not fit {tile.shape} of {tile.dtype}.")
        if layout.run(source.inner) * tile.itemsize < ACCESS or source.vector * tile.itemsize < ACCESS:
            raise SpecError(f"each thread must have {ACCESS} aligned bytes of {source.tensor.name} to copy.")
        start_copies(source, tile, layout, source.accesses(layout), ACCESS)

    def send(self, step: Index, windows: Sequence[Source], tiles: Sequence[SharedTile]) -> None:
        """In place of `sending`, for one sender: has TMA fill the step's stage of each tile, and does not wait."""
        self._empty.wait(step, previous=True)
        Tma(self._full, step).start(windows, [tile.stage(step % self._full.stages) for tile in tiles])

    @contextmanager
    def receiving(self, step: Index) -> Iterator[Index]:
        """Waits until the step has been sent, and gives its stage. That is free once the block's products finish."""
        self._full.wait(step)
        yield step % self._full.stages
        settle()
        self._empty.arrive(step, thread_id() % current().arch.wave == 0)


class Roles(Schedule):
    """For a form that has roles. No role knows how far another has come, so no shared memory is used twice."""

    _joined: Joined | None = None

    def run(self, form: Block) -> dict[str, int]:
        if self.cluster > 1:
            raise SpecError("a launch with roles has no cluster.", "cluster")
        total = sum(each.role.threads for each in statements(form.ops, Joined))
        super().run(form)
        return {"threads": total, "teams": total // WARPGROUP, "waves_per_eu": total // WARPGROUP}

    def expand(self, statement: Statement) -> Sequence[Value]:
        match statement:
            case Joined(role=role):
                self._joined, self.launch.threads = statement, role.threads // role.parts
            case Barrier(memory=memory):
                self.barrier(memory)
            case Free():
                pass
            case _:
                return super().expand(statement)
        return ()

    def barrier(self, memory: str) -> None:
        if not self._joined:
            super().barrier(memory)
        elif self._joined.role.parts > 1:
            raise WavesmithError("a role of several parts cannot use a barrier.")
        else:
            meet(FIRST_WARPGROUP + self._joined.number, self._joined.role.threads)

    def pipeline(self, pipeline: Pipeline) -> None:
        raise WavesmithError("a launch with roles has no pipeline. Send its tiles through a Channel.")
