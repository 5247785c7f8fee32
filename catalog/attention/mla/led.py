"""The online softmax for values so long that two warpgroups share them."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from catalog.attention.softmax import AttentionSpec, Softmax, reciprocal
from wavesmith import tile as t


class LedSoftmax(Softmax):
    """The first warpgroup works out all the scores, and passes the weights to the other. If each took some of the keys
    instead, each would read all the queries from shared memory, whose bandwidth would then set the pace."""

    scale: t.Val

    def __init__(self, spec: AttentionSpec, depth: int, width: int, scale: t.Val) -> None:
        super().__init__(replace(spec, across=1), depth, width, scale)
        queries, keys = spec.block.queries, spec.block.keys
        self.total = t.Product(queries, width, keys, spec.dtype, across=2).accumulator()
        # There are two of each, since the leaders may be a step ahead.
        self._passed = t.shared_tile(spec.dtype, (queries, keys), stages=2)
        self._fades, self._turn = t.shared_tile("f32", (queries, 1), inner=0, stages=2), t.variable(0)
        t.barrier()  # The others may still be reading these bytes for the work before.

    @contextmanager
    def leading(self) -> Iterator[None]:
        """In which to work out a block of scores, and `weigh` them."""
        with t.when(t.uniform(t.thread_id() // 128) == 0):
            yield

    def weigh(self, scores: t.TileVar, visible: Callable[[], t.Tile], edge: t.Val | bool) -> None:
        with t.when(edge | (negative := self.scale < 0.0)):
            scores.assign(t.where(visible(), scores * t.where(negative, -1.0, 1.0), -math.inf))
        shift, fade = self._raise_top(scores)
        self._fades.stage(self._turn).store(fade)
        weights = t.exp2(t.fma(scores, self.factor, shift))
        self._passed.stage(self._turn).store(weights.to(self.spec.dtype))
        self._masses.assign(self._masses + t.reduce(weights, "sum", partial=True))

    def accumulate(self, values: t.SharedTile) -> None:
        """Every thread adds its columns of the values, by the latest weights."""
        t.publish()
        fade = self._fades.stage(self._turn).load(self.total)
        with t.when(t.reduce(fade, "min", 0, partial=True).item() < 1.0):
            self.total.assign(self.total * fade)
        self.total.mma(self._passed.stage(self._turn), values)
        self._turn.assign(self._turn ^ 1)

    def result(self) -> t.Tile:
        """In place of `finish`, since only the leaders have `top` and `mass`."""
        norms = self._fades.stage(self._turn)
        norms.store(reciprocal(self.mass()))
        t.barrier()
        return self.total * norms.load(self.total)
