"""Writes a stretch of the tile-level form out again. A schedule is a replay that treats some of it differently."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager

from wavesmith.errors import WavesmithError
from wavesmith.ir import Block, Op, Value
from wavesmith.ir.ops.control import FOR, LOOPS, YIELD
from wavesmith.spec import SpecError
from wavesmith.tile.core.context import current, state
from wavesmith.tile.core.form import Fragment, Stated, Statement


class Replay:
    def __init__(self, names: Mapping[Value, Value] | None = None) -> None:
        self.launch, self._names = current(), dict(names or {})

    def value(self, old: Value) -> Value:
        """Constants and parameters keep their names."""
        return self._names.get(old, old)

    def define(self, olds: Sequence[Value], news: Sequence[Value]) -> None:
        multiples = self.launch.multiples
        for old, new in zip(olds, news, strict=True):
            self._names[old] = new
            if multiples.get(old, 1) > multiples.get(new, 1):
                multiples[new] = multiples[old]

    def keeps(self, item: Op | Value) -> bool:
        return True

    def ops(self, ops: Sequence[Op]) -> None:
        for op in ops:
            if op.definition is YIELD or not self.keeps(op):
                continue
            if not op.regions and not isinstance(op, Stated):
                self.plain(op)
                continue
            with self.at(op.line):
                if isinstance(op, Stated):
                    self.statement(op, op.under(self.value))
                elif op.definition in LOOPS:
                    self.loop(op)
                else:
                    self.branch(op)

    @contextmanager
    def at(self, line: str) -> Iterator[None]:
        builder = self.launch.builder
        locate, builder.locate = builder.locate, lambda: line
        try:
            yield
        except SpecError:
            raise
        except WavesmithError as error:
            error.where = error.where or line
            raise
        finally:
            builder.locate = locate

    def plain(self, op: Op) -> None:
        names = self._names
        if self.launch.alone and op.name == "wave.uniform":
            self.define(op.results, [self.value(op.operands[0])])
            return
        copy = self.launch.builder.copy(op, tuple([names.get(value, value) for value in op.operands]))
        if op.results:
            self.define(op.results, copy.results)

    def statement(self, op: Stated, statement: Statement) -> None:
        self.define(op.results, state(statement))

    def region(self, block: Block) -> None:
        self.ops(block.ops)

    def loop(self, op: Op) -> None:
        with self.looping(op):
            self.region(op.regions[0])

    @contextmanager
    def looping(self, op: Op) -> Iterator[Value]:
        """Writes the loop with its carried values, and leaves its body to the caller."""
        builder, body = self.launch.builder, op.regions[0]
        kept = [index for index, result in enumerate(op.results) if self.keeps(result)]
        operands, (bounds, own) = list(map(self.value, op.operands)), LOOPS[op.definition]
        with builder.temporaries([operands[bounds + index] for index in kept]) as carried:
            with ExitStack() as inside:
                if op.definition is FOR:
                    start, stop, step = operands[:bounds]
                    position = inside.enter_context(builder.loop(start, stop, step, str(op.attributes["unroll"])))
                    self.define(body.arguments[:own], [position])
                else:
                    inside.enter_context(builder.repeat(carried[0]))
                self.define([body.arguments[own + index] for index in kept], [each.value for each in carried])
                yield self.value(body.arguments[0])
                for index, variable in zip(kept, carried, strict=True):
                    variable.value = self.value(body.ops[-1].operands[index])
            self.define([op.results[index] for index in kept], [variable.value for variable in carried])

    def branch(self, op: Op) -> None:
        builder, results = self.launch.builder, [result for result in op.results if self.keeps(result)]
        with builder.temporaries([Value(result.type) for result in results]) as merged:
            arms = builder.when(self.value(op.operands[0])), builder.otherwise()
            for arm, region in zip(arms, op.regions, strict=True):
                if region is op.regions[0] or results or len(region.ops) > 1:
                    with arm:
                        self.region(region)
                        yielded = dict(zip(op.results, region.ops[-1].operands, strict=True))
                        for result, variable in zip(results, merged, strict=True):
                            variable.value = self.value(yielded[result])
            self.define(results, [variable.value for variable in merged])


def inline(fragment: Fragment, *arguments: Value, known: Mapping[Op, Value] | None = None) -> Replay:
    """Writes a fragment out for these arguments, but for the ops whose results are `known`. The result knows the new
    name of each of its values."""
    replay = Replay(fragment.outer)
    replay.define(fragment.block.arguments, arguments)
    known = known or {}
    replay.define([op.results[0] for op in known], list(known.values()))
    replay.ops([op for op in fragment.block.ops if op not in known])
    return replay
