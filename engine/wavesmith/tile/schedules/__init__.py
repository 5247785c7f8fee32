"""A pipeline states its loads and its body. The launch's schedule realises it, and works out every wait."""

from collections.abc import Callable, Iterator, Sequence

from wavesmith.errors import WavesmithError
from wavesmith.spec import SpecError
from wavesmith.tile.context import current, target
from wavesmith.tile.schedules.alternating import Alternating
from wavesmith.tile.schedules.base import Schedule, Step, Walk
from wavesmith.tile.schedules.multistage import Multistage
from wavesmith.tile.schedules.pingpong import PingPong
from wavesmith.tile.schedules.prefetch import Prefetch
from wavesmith.tile.schedules.specialized import Specialized
from wavesmith.tile.values import Index, as_index
from wavesmith.tile.windows import Source

SCHEDULES: dict[str, type[Schedule]] = {
    "prefetch": Prefetch,
    "multistage": Multistage,
    "pingpong": PingPong,
    "specialized": Specialized,
    "alternating": Alternating,
}


def make_schedule(name: str, stages: int, deeper: int) -> Schedule:
    possible = {key: each for key, each in SCHEDULES.items() if not each.needs or any(map(target().has, each.needs))}
    if name not in possible:
        raise SpecError(f"{target().name} has no schedule '{name}'. It has {', '.join(possible)}.", "schedule")
    if stages < possible[name].fewest_stages:
        raise SpecError(f"the {name} schedule needs {possible[name].fewest_stages} stages or more.", "stages")
    return possible[name](stages, deeper)


def pipeline(sources: Callable[[Index], Sequence[Source]], start: Index, stop: Index, step: int) -> Iterator[Step]:
    """A loop that gives each position with the shared tiles of `sources(position)`, which were loaded ahead.

    `sources` is also asked about positions past `stop`, whose loads are masked.
    """
    schedule: Schedule = current().schedule
    if not isinstance(first := sources(start), Sequence) or not all(isinstance(each, Source) for each in first):
        raise WavesmithError("a pipeline's sources give a list of windows or gathers, which it loads itself.")
    if not schedule.converts and any(source.conversion for source in first):
        raise SpecError("only the prefetch and pingpong schedules can convert what they load.", "schedule")
    return schedule.pipeline(Walk(sources, as_index(start), as_index(stop), step))
