"""Software pipelining of a step that multiplies, works on the result, and multiplies again, as attention's does.

The second product is put off until the next step has started its first, so it runs under the work on that one's result.
Warpgroups take turns to start each such pair. The tiles of the two products have a ring each.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import takewhile

from wavesmith.ir import Block, Op, Value
from wavesmith.ir.table import Effects
from wavesmith.spec import SpecError
from wavesmith.tile.copy.mbarriers import MBARRIER_BYTES, WARPGROUP
from wavesmith.tile.copy.tma import clear_past_limit, cut
from wavesmith.tile.core.context import current, effect, program
from wavesmith.tile.core.control import Var, guard
from wavesmith.tile.core.form import Stated, statements
from wavesmith.tile.core.replay import Replay
from wavesmith.tile.core.values import Val, raw
from wavesmith.tile.memory.arena import Use
from wavesmith.tile.memory.shared import allocate
from wavesmith.tile.memory.staging import Staged
from wavesmith.tile.mma.base import Multiplying
from wavesmith.tile.schedules.alternating import Alternating
from wavesmith.tile.schedules.base import Pipeline, places
from wavesmith.tile.schedules.producer import Producer
from wavesmith.tile.schedules.rings import Ring, Rings
from wavesmith.tile.schedules.specialized import Specialized

FOR_STORES = 33 << 10
"""The shared memory that a second stage of the resident tiles must leave."""


def _used(ops: Iterable[Op]) -> list[Value]:
    return list(dict.fromkeys(value for op in Block(ops=list(ops)).walk() for value in op.operands))


def _made(ops: Iterable[Op]) -> set[Value]:
    return {value for op in ops for value in op.results}


def _following(ops: Iterable[Op], values: Iterable[Value]) -> list[Op]:
    """Those that depend on any of the values."""
    reached, found = set(values), []
    for op in ops:
        if not reached.isdisjoint(_used([op])):
            found.append(op)
            reached.update(op.results)
    return found


def _copied_to(ops: Sequence[Op], values: Iterable[Value]) -> set[Value]:
    """The values, and those that become them through nothing but branches and renaming."""
    found = set(values)
    for op in reversed(ops):
        for index in (index for index, result in enumerate(op.results) if result in found):
            for region in op.regions:
                found |= _copied_to(region.ops, [region.ops[-1].operands[index]])
            found.update(op.operands if op.name.startswith(("vec.", "cast.bits")) else ())
    return found


def _need(holds: object, what: str) -> None:
    if not holds:
        raise SpecError(f"the staggered schedule needs {what}. Use alternating.", "schedule")


class Phases:
    """A step's ops: `first` starts a product, `work` needs only its result, `join` needs the step before to have ended,
    `second` starts the other product, and `end` waits for that, and does what the step does with its result."""

    def __init__(self, loop: Op) -> None:
        body, pipeline = loop.regions[0], Pipeline(Replay(), loop)
        ops, tiles = pipeline.work, body.ops[0].results
        every = list(Block(ops=ops).walk())
        waits = [op for op in every if op.name == "wgmma.wait"]
        _need(0 < len(waits) <= 2 and {*waits} <= {*ops}, "an iteration to wait once or twice, outside any branch")
        ending = ops.index(waits[1]) if waits[1:] else len(ops)
        self.first, rest = ops[: ops.index(waits[0])], ops[ops.index(waits[0]) + 1 : ending]
        between = list(takewhile(lambda op: not statements([op], Multiplying), rest))
        _need(len(between) < len(rest), "a second product in each iteration")
        for op in every:
            marker = isinstance(op, Stated) and isinstance(op.statement, Multiplying | Use)
            _need(
                marker or not (isinstance(op, Stated) or op.definition.effects & Effects.WRITES),
                "a main loop with no store or barrier",
            )

        collected = len(list(takewhile(lambda op: op.name == "wgmma.tie", between)))
        ties = [op for op in between[collected:] if op.name == "wgmma.tie"]
        last = {*ties, *_following(between, _made(ties)), *rest[len(between) :]}
        self.end = ops[ending:] + body.ops[len(ops) + 2 : -1]
        _need(not statements(self.end, Multiplying), "no more than two products in each iteration")
        # The second product's descriptors are worked out when it starts, rather than carried to there.
        early = [index for index in range(len(tiles) // 2) if tiles[2 * index] in _used(self.first)]
        self.tiles = early, [index for index in range(len(tiles) // 2) if index not in early]
        self.places = [[tiles[2 * index + half] for index in each for half in (0, 1)] for each in self.tiles]
        described = _following(between, self.places[1])
        mixed = [op for op in _following(rest, self.places[0]) if op in last]
        mixed += [op for op in described if op not in last and (op.definition.effects or op.regions)]
        _need(all(self.tiles) and not mixed, "each tile that the pipeline loads to go to one product alone")
        last.update(described)
        self.second, middle = [op for op in rest if op in last], [op for op in between if op not in last]

        late = _made(self.second + self.end)
        state = dict(zip(body.arguments[1:], body.ops[-1].operands, strict=True))
        self.late = {argument: value for argument, value in state.items() if value in late}
        self.early = {argument: value for argument, value in state.items() if value not in late}
        """What the loop carries, from each argument to its next value, by whether that waits for the second product."""
        _need(not _following(self.first, self.late), "the first product not to depend on the second")
        own = {*body.arguments, *_made(self.first + middle)}
        self.handed = [value for value in _used(self.second + self.end) if value in own]
        """What the second product takes from its step."""
        # ptxas gives an operand the same registers in every step, so they are not written while a product reads them.
        operands = _copied_to(middle, own.intersection(_used(self.second)))
        following = _following(middle, _made(between[:collected]))
        waiting = {*_following(middle, self.late), *(op for op in following if not operands.isdisjoint(op.results))}
        self.work = list(takewhile(lambda op: op not in waiting, middle))
        self.join = middle[len(self.work) :]


class SplitRings(Rings):
    """A pipeline's own ring holds the tiles of its first product. Resident tiles get two stages if there is room, so
    that those of an outer loop's next iteration are loaded ahead."""

    def __init__(self, form: Block, stages: int) -> None:
        super().__init__(form, stages, 1, True)
        _need(not self.gathers, "windows, not gathers")
        self.phases = {op: Phases(op) for op in self.of if op.regions}
        held = [op for op in self.of if not op.regions]
        taken = sum(
            each.stride * (stages if op.regions else 2)
            for op in self.of
            for each in statements([op], Staged)[0].formats
        )
        blocks = max(1, program().spec.waves_per_eu * WARPGROUP // (current().threads + WARPGROUP))
        doubled = held if (taken + FOR_STORES // blocks) * blocks <= current().arch.lds_bytes else []
        self._buffer, self._used = allocate(4 * MBARRIER_BYTES * (stages * len(self.phases) + len(doubled) + 1)), 0
        self.late: dict[Op, Ring] = {}
        for op, phases in self.phases.items():
            self.of[op], self.late[op] = (self._part(self.of[op], tiles, stages) for tiles in phases.tiles)
        for op in doubled:
            self.of[op] = self._part(self.of[op], [0], 2)

    def _part(self, whole: Ring, tiles: Sequence[int], stages: int) -> Ring:
        sources = [whole.sources[index] for index in tiles]
        return Ring(self._signals(stages, 1), self._signals(stages, whole.empty.arrivals), sources)

    def all(self) -> list[Ring]:
        return [*super().all(), *self.late.values()]


class StaggeredProducer(Producer):
    """It loads the tiles in the order of their use."""

    _rings: SplitRings

    def loop(self, op: Op) -> None:
        if op not in self._rings.late:
            super().loop(op)
            return
        self._open()
        pipeline, rings = Pipeline(self, op), (self._rings.of[op], self._rings.late[op])

        def fill(product: int, position: Val) -> None:
            sources = pipeline.here(position)
            self._fill(rings[product], [sources[index] for index in self._rings.phases[op].tiles[product]])

        before = Var(pipeline.start)
        with pipeline.loop() as position:
            fill(0, position)
            with guard(position > pipeline.start):
                fill(1, before.copy())
            before.assign(position)
            self.ops(pipeline.work)
        fill(1, before.copy())


class Staggered(Alternating):
    fewest_stages = 2
    producer = StaggeredProducer
    _rings: SplitRings

    def check(self) -> None:
        Specialized.check(self)

    def rings(self, form: Block, whole: bool) -> Rings:
        return SplitRings(form, self.stages)

    def consume(self, form: Block) -> None:
        (Alternating if self._groups > 1 else Specialized).consume(self, form)

    def multiplying(self, starts: bool) -> None:
        """A turn spans two products."""

    def _take_turn(self, starts: bool) -> None:
        if self._groups > 1:
            super().multiplying(starts)

    @contextmanager
    def _under(self, names: dict[Value, Value]) -> Iterator[None]:
        """Two steps are written side by side, and each has its own names for the step's values."""
        present, self._names = self._names, names
        yield
        self._names = present

    def _assign(self, names: Mapping[Value, Value]) -> None:
        self.define(list(names), list(names.values()))

    def pipeline(self, pipeline: Pipeline) -> None:
        loop, phases = pipeline.key, self._rings.phases[pipeline.key]
        index, *arguments = loop.regions[0].arguments
        formats = [[pipeline.formats[each] for each in tiles] for tiles in phases.tiles]
        rings = self._begin(loop, formats[0]), self._rings.late[loop]
        rings[1].tiles = [each.allocated(self.stages, fresh=not self.thrifty) for each in formats[1]]
        # Clearing takes a barrier, which a warpgroup must not wait at during its turn.
        clears = [any(cut(each) is not None for each in ring.sources) for ring in rings]

        def acquire(product: int) -> None:
            tiles = self._acquire(rings[product])
            for at, tile in zip(phases.tiles[product] if clears[product] else (), tiles, strict=False):
                clear_past_limit(pipeline.here(Val(self.value(index)))[at], tile)
            self.define(phases.places[product], places(tiles))

        def release(product: int) -> None:
            count = self._counts[rings[product]]
            self._release(rings[product], count)
            count.assign(count + 1)

        def work(running: int) -> None:
            effect("wgmma.wait", pending=running)
            release(0)
            self.ops(phases.work)

        def end() -> dict[Value, Value]:
            self.ops(phases.end)
            release(1)
            return {argument: self.value(value) for argument, value in phases.late.items()}

        self.define([index, *arguments], [pipeline.start.value, *map(self.value, loop.operands[3:])])
        acquire(0)
        self.ops(phases.first)
        work(0)
        self.ops(phases.join)
        carried = {value: Var(Val(self.value(value))) for value in (index, *phases.handed, *phases.early.values())}
        step = Val(self.value(loop.operands[2]))
        with self.launch.builder.loop(raw(pipeline.start + step), pipeline.stop.value, step.value) as position:
            self._assign({value: variable.value for value, variable in carried.items()})
            before = dict(self._names)
            self._assign({index: position} | {each: carried[value].value for each, value in phases.early.items()})
            acquire(0)
            if clears[1]:
                with self._under(before):
                    acquire(1)
            self._take_turn(True)
            self.ops(phases.first)
            with self._under(before):
                if not clears[1]:
                    acquire(1)
                self.ops(phases.second)
            self._take_turn(False)
            work(sum(op.name == "wgmma.commit" for op in phases.second))
            with self._under(before):
                ended = end()
            self._assign(ended)
            self.ops(phases.join)
            for value, variable in carried.items():
                variable.assign(Val(self.value(value)))
        self._assign({value: variable.value for value, variable in carried.items()})
        acquire(1)
        self.ops(phases.second)
        end()
        self.define(loop.results, [self.value(value) for value in loop.regions[0].ops[-1].operands])
        self._end(rings[1])
