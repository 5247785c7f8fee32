"""A pipeline states its loads and its body. The launch's schedule realises it, and works out every wait."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from contextvars import ContextVar

from wavesmith.errors import WavesmithError
from wavesmith.spec import SpecError
from wavesmith.tile.core.context import LAUNCH, current, effect, program, state, target
from wavesmith.tile.core.control import barrier, block_id, counting, settle, when
from wavesmith.tile.core.form import statements
from wavesmith.tile.core.sizes import Extent
from wavesmith.tile.core.values import Index, Val, as_index, raw
from wavesmith.tile.memory.arena import OutOfLds
from wavesmith.tile.memory.shared import SharedTile
from wavesmith.tile.memory.staging import Drained, Sources, Step, StepEnd
from wavesmith.tile.memory.windows import Source
from wavesmith.tile.schedules.alternating import Alternating
from wavesmith.tile.schedules.base import Schedule
from wavesmith.tile.schedules.chained import Chained
from wavesmith.tile.schedules.multistage import Multistage
from wavesmith.tile.schedules.pingpong import PingPong
from wavesmith.tile.schedules.prefetch import Prefetch
from wavesmith.tile.schedules.roles import Joined, Roles
from wavesmith.tile.schedules.specialized import Specialized
from wavesmith.tile.schedules.staggered import Staggered

SCHEDULES: dict[str, type[Schedule]] = {
    "prefetch": Prefetch,
    "multistage": Multistage,
    "pingpong": PingPong,
    "chained": Chained,
    "specialized": Specialized,
    "alternating": Alternating,
    "staggered": Staggered,
}
_SCHEDULE: ContextVar[Schedule] = ContextVar("schedule")


def run_schedule(
    body: Callable[[], None], name: str, stages: int, deeper: int, cluster: int, blocks: Extent
) -> dict[str, int]:
    """Traces a launch's body, has the schedule write its IR, and gives the kernel's attributes. `blocks` is the
    grid's first extent."""
    possible = {key: each for key, each in SCHEDULES.items() if each.runs_on(target())}
    if name not in possible:
        raise SpecError(
            f"Wavesmith has no {name} schedule for {target().name}. Use one of {', '.join(possible)}.", "schedule"
        )
    if cluster not in (1, 2, 4, 8):
        raise SpecError(f"a cluster has 1, 2, 4 or 8 workgroups, not {cluster}.", "cluster")
    launch, schedule = current(), possible[name](stages, deeper, cluster, blocks)
    if stages < schedule.fewest_stages:
        raise SpecError(f"the {name} schedule needs {schedule.fewest_stages} stages or more.", "stages")
    schedule.check()
    launch.operand_registers, token = schedule.operand_registers, _SCHEDULE.set(schedule)
    try:
        with launch.builder.aside() as form:
            body()
            settle()
    finally:
        _SCHEDULE.reset(token)
    kind = Roles if statements(form.ops, Joined) else possible[name]
    for thrifty in (False, True):
        schedule = kind(stages, deeper, cluster, blocks, thrifty=thrifty)
        with launch.builder.aside() as written:
            attributes = schedule.run(form)
        if schedule.arena.peak <= launch.arch.lds_bytes:
            launch.builder.block.ops += written.ops
            return attributes | {"shared": schedule.arena.peak}
    parts = ", ".join(f"{size:,} at {line}" for line, size in schedule.arena.at_peak.most_common())
    ring = f" The {name} schedule has {stages} stage{'s' * (stages > 1)}." * bool(statements(form.ops, Step))
    raise OutOfLds(
        f"needs {schedule.arena.peak:,} bytes of LDS, and {launch.arch.name} has {launch.arch.lds_bytes:,}: {parts}."
        f"{ring} Use a smaller tile{' or fewer stages' * (bool(ring) and stages > schedule.fewest_stages)}."
    )


def cluster_size() -> int:
    """The workgroups in a cluster, which are neighbours along the grid's first axis. It is 1 on an arch without
    clusters. Outside a launch it is the config's, to size a grid with."""
    if LAUNCH.get(None):
        return _SCHEDULE.get().cluster
    return int(getattr(program().spec, "cluster", 1)) if target().has("tma") else 1


def cluster_id() -> Val:
    """The cluster's index along the grid's first axis. A window that depends on no other id of that axis is shared."""
    return Val(raw(block_id(0) // cluster_size()))


def cluster_rank() -> Val:
    """The workgroup's index in its cluster."""
    return Val(raw(block_id(0) % cluster_size()))


def cluster_barrier() -> None:
    """Waits for every thread of the cluster, and orders their accesses to all memory. Not under warp specialisation."""
    if isinstance(_SCHEDULE.get(), Specialized):
        raise WavesmithError("a producer would never reach a cluster's barrier. Use another schedule.")
    if cluster_size() > 1:
        effect("barrier.cluster")
    else:
        barrier(memory="all")


def pipeline(
    sources: Callable[[Index], Sequence[Source]], start: Index, stop: Index, step: int
) -> Iterator[tuple[Val, Sequence[SharedTile]]]:
    """A software-pipelined main loop. Each iteration gives its position, and a `SharedTile` for each of the windows or
    gathers in `sources(position)`, which the config's schedule loaded ahead.

    `sources` is traced once, and is also evaluated for positions past `stop`, whose loads are masked.
    """
    if not callable(sources):
        raise WavesmithError("a pipeline takes a function that gives each position's list of windows, not the list.")
    pending, schedule = current().pending, _SCHEDULE.get()
    start, stop = (Val(raw(as_index(bound))) for bound in (start, stop))
    # If an empty loop came to the last wait, what it leaves in the accumulators would seem to ptxas to be written
    # under a running wgmma, and it would serialise them all. So that path goes round the wait as well as the loop.
    with when(start < stop) if schedule.may_overlap else nullcontext():
        with counting(start, stop, step) as position:
            loaded = Sources.of(sources, position)
            tiles, waits = Step(schedule.formats(loaded.shapes), loaded).tiles(), pending.waits
            yield position, tiles
            # A body that only starts multiplies may leave them running.
            overlapped = bool(pending.tokens) and pending.waits == waits and schedule.overlaps(loaded.shapes)
            # If it moves its own sources, the next step's tiles are loaded into the bytes that it multiplies.
            overlapped = overlapped and current().builder.carried().isdisjoint(loaded.fragment.outer)
            state(StepEnd(overlapped))
            if overlapped:
                pending.tokens[-1].wait(len(pending.tokens))
            else:
                settle()
        settle()
        state(Drained())
