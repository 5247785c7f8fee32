"""Orders kernels by their estimated times for a call."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

from wavesmith.interface.expressions import INT64, UNITS, ArgumentError, Expression, names_in
from wavesmith.interface.manifest import Manifest
from wavesmith.runtime.binding import Values
from wavesmith.runtime.specialising import Evaluate, specialised

Point = tuple[int, ...]
"""The sizes and scalars that the estimates depend on."""

RUN = 4096
"""The values of a call's first size that one table covers."""
UNTABULATED = 64
"""The calls in one run that are estimated one by one. A table costs as much as several hundred."""
MOST_RUNS = 256


class Ranking:
    """A server's calls differ mostly in their first size, the count of tokens. So once many calls have differed in
    nothing else, the order is worked out for a whole run of its values at once. A table gives the same order."""

    def __init__(self, manifests: Sequence[Manifest], kinds: Sequence[int], units: int) -> None:
        """Manifests with the same number in `kinds` give their names the same values."""
        self._estimates, self._units = [manifest.estimate for manifest in manifests], units
        used: list[tuple[int, str]] = []
        for manifest, kind in zip(manifests, kinds, strict=True):
            names = set(names_in(manifest.estimate)) - {UNITS}
            declared = [size.name for size in manifest.sizes] + [scalar.name for scalar in manifest.scalars]
            used += [(kind, name) for name in declared if name in names]
        self.names = list(dict.fromkeys(used))
        """The kind and the name of each number in a `Point`."""
        self._kinds, self._traced = kinds, specialised(self._times)
        self._runs = functools.lru_cache(maxsize=MOST_RUNS)(lambda *_: _Run())

    def order(self, point: Point) -> list[int]:
        """The manifests' places, fastest first. Equals keep their order, and one with no estimate is last."""
        number, place = divmod(point[0] - 1, RUN) if point else (0, 0)
        run = self._runs(number, point[1:])
        run.calls += 1
        if run.calls == UNTABULATED + 1 and point and 0 < point[0] < 2**62:
            from wavesmith.runtime.tabulating import tabulate  # Importing the runtime must not import NumPy.

            run.table = tabulate(self._each, range(point[0] - place, point[0] - place + RUN), point[1:])
        if run.table is not None:
            return run.table[place].tolist()  # type: ignore[no-any-return]
        times = self._traced(point)
        return sorted(range(len(times)), key=times.__getitem__)

    def _each(self, evaluate: Callable[[Expression, Values], Any], point: Sequence[Any]) -> list[Callable[[], Any]]:
        values: dict[int, Values] = {kind: {UNITS: self._units} for kind in self._kinds}
        for (kind, name), value in zip(self.names, point, strict=True):
            values[kind][name] = value
        pairs = zip(self._estimates, self._kinds, strict=True)
        return [functools.partial(evaluate, estimate, values[kind]) for estimate, kind in pairs]

    def _times(self, evaluate: Evaluate, point: Point) -> list[int]:
        for value in point:
            # These branches tell a trace when the sizes are small, which spares it most checks for overflow.
            bool(0 < value < 2**18)
        times = []
        for estimate in self._each(evaluate, point):
            try:
                times.append(estimate() or INT64.stop)
            except ArgumentError:
                times.append(INT64.stop)
        return times


class _Run:
    calls = 0
    table: Any = None
