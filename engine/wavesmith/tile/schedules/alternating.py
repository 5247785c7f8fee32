"""Producer and consumers, where the consumers take turns at the matrix unit.

Left alone, warpgroups that wait for one tile multiply at the same time and then all leave the unit idle. Taking turns
puts one's work on its results under the next one's multiply.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wavesmith.spec import SpecError
from wavesmith.tile.context import current, effect
from wavesmith.tile.control import guard
from wavesmith.tile.schedules.specialized import Specialized
from wavesmith.tile.schedules.tensor_copies import WARPGROUP, warpgroup
from wavesmith.tile.values import Index, raw

_FIRST_TURN = 8
"""The number of the named barrier at which warpgroup 0 waits for its turn."""


def _meet(name: str, group: Index) -> None:
    effect(name, raw(group + _FIRST_TURN), threads=2 * WARPGROUP)


class Alternating(Specialized):
    def run(self, body: Callable[[], None]) -> dict[str, int]:
        groups = current().threads // WARPGROUP
        if groups < 2:
            raise SpecError("needs 256 threads or more for the alternating schedule.", "threads")

        def in_turns() -> None:
            with guard(warpgroup() == groups - 1):
                _meet("barrier.arrive", 0)
            body()
            with guard(warpgroup() == 0):
                _meet("barrier.named", 0)

        return super().run(in_turns)

    @contextmanager
    def multiplying(self) -> Iterator[None]:
        _meet("barrier.named", warpgroup())
        yield
        _meet("barrier.arrive", (warpgroup() + 1) % (current().threads // WARPGROUP))
