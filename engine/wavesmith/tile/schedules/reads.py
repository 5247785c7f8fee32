"""Moves an iteration's LDS reads earlier, so that other work covers their latency."""

from collections.abc import Sequence

from wavesmith.ir import Block, Op, Value
from wavesmith.tile.core.control import Var
from wavesmith.tile.core.form import Stated
from wavesmith.tile.core.replay import Replay
from wavesmith.tile.core.values import Val
from wavesmith.tile.memory.shared import SharedTile
from wavesmith.tile.mma.base import Multiplying
from wavesmith.tile.schedules.base import Pipeline, places


class Clusters:
    """An iteration's ops: each cluster of MFMAs, the `gaps` around them, and the `reads` that are taken out of the gap
    before each. Those are the reads of the pipeline's tiles whose addresses depend on nothing else in the loop."""

    def __init__(self, pipeline: Pipeline, registers: int) -> None:
        """A lone cluster whose operands take more than so many `registers` is cut in two."""
        work, body = pipeline.work, pipeline.key.regions[0]
        marks = [at for at, op in enumerate(work) if isinstance(op, Stated) and isinstance(op.statement, Multiplying)]
        parts = [work[start + 1 : stop] for start, stop in zip([-1, *marks], [*marks, len(work)], strict=True)]
        self.mfmas, self.gaps, self._tiles = parts[1::2], parts[::2], body.ops[0].results
        self._makers: dict[Value, Op] = {}
        varying = set(body.arguments)
        for op in work:
            read = op.name.startswith("shared.load") and op.operands[0] in self._tiles
            if varying.isdisjoint(op.operands) and not op.regions and (read or not op.definition.effects):
                self._makers |= dict.fromkeys(op.results, op)
            else:
                varying.update(op.results)
        first_bytes = sum(op.results[0].type.bytes for op in self.gaps[0] if self._moves(op))
        if len(self.mfmas) == 1 < len(self.mfmas[0]) and first_bytes > 4 * registers:
            self._halve()
        self.reads = [[op for op in gap if self._moves(op)] for gap in self.gaps[:-1]]
        self.gaps[:-1] = [[op for op in gap if not self._moves(op)] for gap in self.gaps[:-1]]

    def _halve(self) -> None:
        """The reads that the first half does not need follow it, with all that is made of them."""
        (mfmas,), (gap, last) = self.mfmas, self.gaps
        self.mfmas = [mfmas[: len(mfmas) // 2], mfmas[len(mfmas) // 2 :]]
        needed, late = set[Value](), set[Value]()
        for op in reversed([*gap, *self.mfmas[0]]):
            if not self._moves(op) and (op.regions or op.definition.effects or op not in gap or needed & {*op.results}):
                needed.update(value for each in Block(ops=[op]).walk() for value in each.operands)
        for op in gap:
            if not needed & {*op.results} and (self._moves(op) or late & {*op.operands}):
                late.update(op.results)
        self.gaps = [*([op for op in gap if bool(late & {*op.results}) == second] for second in (False, True)), last]

    def _moves(self, op: Op) -> bool:
        return op.name.startswith("shared.load") and op.results[0] in self._makers

    def read(self, replay: Replay, cluster: int, tiles: Sequence[SharedTile]) -> list[Value]:
        """Makes a cluster's reads from these tiles, and gives their results, which `replay` does not yet know."""
        names = dict(zip(self._tiles, places(tiles), strict=True))

        def value(old: Value) -> Value:
            if old not in names and (op := self._makers.get(old)):
                copy = replay.launch.builder.copy(op, tuple(map(value, op.operands)))
                names[old] = copy.results[0]
            return names.get(old) or replay.value(old)

        return [value(op.results[0]) for op in self.reads[cluster]]

    def hand_over(self, replay: Replay, cluster: int, results: Sequence[Value]) -> None:
        replay.define([op.results[0] for op in self.reads[cluster]], results)


class FirstReads:
    """The operands of an iteration's first cluster, which the iteration before reads."""

    def __init__(self, replay: Replay, clusters: Clusters, tiles: Sequence[SharedTile]) -> None:
        self._replay, self._clusters = replay, clusters
        self._held = [Var(Val(value)) for value in clusters.read(replay, 0, tiles)]

    def hand_over(self) -> None:
        self._clusters.hand_over(self._replay, 0, [each.value for each in self._held])

    def read(self, tiles: Sequence[SharedTile]) -> None:
        for held, value in zip(self._held, self._clusters.read(self._replay, 0, tiles), strict=True):
            held.assign(Val(value))
