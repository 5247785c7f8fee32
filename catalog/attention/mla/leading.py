"""The online softmax in two warpgroups, each with half of the values' columns. One scores the keys and leads.

If each scored half of the keys instead, each would read all the queries from shared memory, whose bandwidth would set
the pace.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from operator import or_

from catalog.attention.mla.spec import LatentSpec
from catalog.attention.softmax import LOWEST, Softmax, exponent_factor
from wavesmith import tile as t

WARPGROUP = 128


class Counter:
    """Numbers a role's steps on a channel, through all its tasks."""

    def __init__(self) -> None:
        self._count = t.variable(0)

    def take(self, steps: t.Index = 1) -> t.Val:
        first = t.uniform(self._count)
        self._count.assign(first + steps)
        return first


class Passed:
    """What the scorer leaves for the follower: a step's weights, and a number for each row."""

    def __init__(self, spec: LatentSpec) -> None:
        self.weights = t.shared_tile(spec.dtype, (spec.block.queries, spec.block.keys))
        self.column = t.shared_tile("f32", (spec.block.queries, 1), inner=0)
        self.channel = t.Channel(1, senders=WARPGROUP, receivers=WARPGROUP)


class Leading(Softmax):
    """Passes on each step's weights and maxima. With 64 rows a wave holds whole rows, so its maxima can be lazy."""

    def __init__(self, spec: LatentSpec, scale: t.Val, passed: Passed, passes: Counter) -> None:
        alone = replace(spec, across=1, slices=1, lazy=spec.block.queries == 64)
        super().__init__(alone, spec.rope, spec.latent // 2, scale)
        self._passed, self._passes = passed, passes

    def add(
        self, scores: t.TileVar, values: t.SharedTile | t.Tile, visible: Callable[[], t.Tile], edge: t.Val | bool
    ) -> None:
        super().add(scores, values, visible, edge)
        if self.spec.lazy:
            self._pass(self._weights)

    def _accumulate(self, weights: t.Tile, values: t.SharedTile | t.Tile, fade: t.Tile | None) -> None:
        assert fade is not None
        self._pass(weights.to(values.dtype))
        self.total.assign(self.total * t.rearrange(fade, self.total))
        t.publish()
        self.total.mma(self._passed.weights, values)

    def _pass(self, weights: t.Tile) -> None:
        with self._passed.channel.sending(self._passes.take()):
            self._passed.weights.store(weights)
            self._passed.column.store(self.top)


class Following:
    """The sums of the columns that the scorer leaves, under the maxima that it finds."""

    def __init__(self, spec: LatentSpec, scale: t.Val) -> None:
        self.total = t.Product(spec.block.queries, spec.latent // 2, spec.block.keys, spec.dtype).accumulator()
        self.top = t.variable(t.full(self.total, LOWEST, shape=(spec.block.queries, 1)))
        self._factor = exponent_factor(spec, scale)

    def add(self, passed: Passed, values: t.SharedTile) -> None:
        top = passed.column.load(self.total)
        with t.when(t.ballot(reduce(or_, (top > self.top).elements())) != 0):
            self.total.assign(self.total * t.exp2((self.top - top) * self._factor))
        self.top.assign(top)
        self.total.mma(passed.weights, values)

    def mass(self) -> t.Tile:
        """The scorer's stands for it."""
        return self.top
