"""Warp specialisation, where the consumers take turns at the matrix unit.

Left alone, warpgroups that wait for one tile multiply at the same time and then all leave the unit idle. Taking turns
puts one's work on its results under the next one's multiply.
"""

from wavesmith.ir import Block
from wavesmith.spec import SpecError
from wavesmith.tile.copy.mbarriers import FIRST_TURN, WARPGROUP, meet, warpgroup
from wavesmith.tile.core.control import guard
from wavesmith.tile.core.values import Index
from wavesmith.tile.schedules.specialized import Specialized


def _turn(group: Index, *, wait: bool) -> None:
    meet(group + FIRST_TURN, 2 * WARPGROUP, wait=wait)


class Alternating(Specialized):
    @property
    def _groups(self) -> int:
        return self.launch.threads // WARPGROUP

    def check(self) -> None:
        if self._groups < 2:
            raise SpecError("needs 256 threads or more for the alternating schedule.", "threads")
        super().check()

    def consume(self, form: Block) -> None:
        with guard(warpgroup() == self._groups - 1):
            _turn(0, wait=False)
        super().consume(form)
        with guard(warpgroup() == 0):
            _turn(0, wait=True)

    def multiplying(self, starts: bool) -> None:
        _turn(warpgroup() if starts else (warpgroup() + 1) % self._groups, wait=starts)
