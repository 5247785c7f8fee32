"""Row sweeps: passes over rows of any length, with as much of each row as fits held in registers between them."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

from wavesmith.errors import WavesmithError
from wavesmith.targets.layout import core, steps
from wavesmith.tile.algorithms.peeling import Chunk, Peeled
from wavesmith.tile.algorithms.reductions import COMBINERS, fold, reduce
from wavesmith.tile.copy.exchange import MOST, Exchange
from wavesmith.tile.core.context import current
from wavesmith.tile.core.control import Var, barrier, guard, loop, thread_id
from wavesmith.tile.core.functions import fma, minimum, where
from wavesmith.tile.core.lanes import assemble, lanes_of
from wavesmith.tile.core.sizes import Size, require
from wavesmith.tile.core.values import Index, Val, constant, known_multiple, vector
from wavesmith.tile.layout.layouts import blocked
from wavesmith.tile.layout.tiles import Tile, indices
from wavesmith.tile.memory.elements import size_of
from wavesmith.tile.memory.shared import ACCESS, shared_array
from wavesmith.tile.memory.tensors import Tensor
from wavesmith.tile.memory.windows import Window
from wavesmith.tile.schedules import cluster_rank, cluster_size

Body = Callable[..., Val | Sequence[Val] | None]
Fetch = Callable[[Sequence[Chunk]], list[Val]]

NEUTRAL = {"sum": 0.0, "max": -math.inf, "min": math.inf}
WIDEST = 16
NEAR = 16
"""The elements that a thread loads at a time of what is near: in shared memory, or common to all rows and so cached."""


@dataclass(frozen=True)
class Kept:
    """What `RowSweep.keep` gives: rows whose first chunks are in registers, as a source for later passes."""

    held: Mapping[Chunk, Val]
    fetch: Fetch
    """Makes the chunks at later columns, afresh in each pass."""


Rows = Tensor | Window | Kept


class RowSweep:
    """Passes over `rows` rows of a 2-D window or tensor, from `row` past its origin. Every thread takes part.

    Each row gets an equal share of the threads. Of `block` such threads, thread `tid` takes `vec` neighbours of
    chunk k, from column (k × block + tid) × vec. A body gets one f32 vector for each source: a 2-D window or
    tensor, a 1-D tensor that all rows share, or what `keep` gave. A thread's first `elements` are all loaded before
    any is used. A row runs from the window's origin to its limit. Giving that `length`, which is then checked at
    launch, saves the masks and the loop. Of the first thing that is kept, each thread's next `shared` elements go to
    shared memory.

    `peel` names the one target that the sweep stores to, or else a source. Rows of any address and length then move in
    whole vectors, but for a few elements at each end, which a body gets one at a time. If it is `clustered`, the
    workgroups of a cluster share one row and take its chunks in turn.
    """

    def __init__(
        self,
        window: Tensor | Window,
        row: Index,
        *,
        vec: int,
        elements: int,
        rows: int = 1,
        length: int = 0,
        shared: int = 0,
        peel: Tensor | Window | None = None,
        clustered: bool = False,
    ) -> None:
        tensor, threads = window if isinstance(window, Tensor) else window.tensor, current().threads
        if len(tensor.shape) != 2:
            raise WavesmithError(f"a row sweep's window must be 2-D, and {tensor.name} is {len(tensor.shape)}-D.")
        if not 0 < vec <= WIDEST or vec & (vec - 1):
            raise WavesmithError(f"vec must be a power of two from 1 to {WIDEST}, not {vec}.")
        if elements <= 0 or elements % vec:
            raise WavesmithError(f"elements per thread must be a positive multiple of vec, {vec}, not {elements}.")
        if rows <= 0 or threads % rows:
            raise WavesmithError(f"rows must divide the {threads} threads, and {rows} does not.")
        self._parts = cluster_size() if clustered else 1
        if self._parts > 1 and rows > 1:
            raise WavesmithError(f"a cluster shares one row, not {rows}.")
        self._block = current().builder.block
        self._exchange: Exchange | None = None
        self.row, self.vec, self.width = row, vec, threads // rows * vec
        self.layout = blocked((rows, self.width), vec)
        box = whole(window)
        self._extent = box.limits[1] - box.origin[1]
        if length and isinstance(self._extent, Size):
            require(self._extent == length, f"the rows of {tensor.name} must have {length} elements")
        self._length = length if length and isinstance(self._extent, Size) else self._extent
        self._own: Index = cluster_rank() * self.width if self._parts > 1 else 0
        self._step = self._parts * self.width
        self._span = elements // vec * self._step
        self._first = [Chunk(self._own + at) for at in range(0, self._span, self._step) if not self._ends_by(at)]
        self._batch = -(-len(self._first) // 2)  # Half as many in a loop, since the kept ones take registers.
        if shared < 0 or shared % NEAR:
            raise WavesmithError(f"shared must be a multiple of {NEAR} elements, not {shared}.")
        self._slots, self._near, self._stashed = shared // vec, NEAR // vec, False
        self._peeled: Peeled | None = None
        if peel is not None:
            self._peeled = Peeled(whole(peel), row, self.layout, vec, self._length, self._own, self._step, vec - 1)
            self._first += self._peeled.ends

    def keep(self, *sources: Rows, body: Body | None = None, fill: float = 0) -> Kept:
        """Reads a source, or works out `body` of several, and holds each thread's first `elements` in registers.

        They stay in their own dtype until a pass uses them. Past the end of a row, a source reads as `fill`.
        """
        fetch = self._fetcher(sources, body, fill)
        kept = Kept(dict(zip(self._first, fetch(self._first), strict=True)), fetch)
        if self._parts > 1 and current().builder.block is self._block:
            self._opened()  # While the loads are on their way.
        return self._stash(kept, plain=body is None) if self._slots and not self._stashed else kept

    def visit(self, body: Body, *sources: Rows) -> None:
        """A pass that hands each chunk to the body, which keeps what it learns in variables."""
        _check_body(body, "visit")
        for _, values in self._chunks(sources):
            body(*values)

    def reduce(self, kind: str, body: Body, *sources: Rows) -> Val:
        """A pass that gives each thread the sum, max or min of the body's results along its row."""
        _check_body(body, "reduce")
        if kind not in NEUTRAL:
            raise WavesmithError(f"a reduction is one of {', '.join(NEUTRAL)}, not {kind!r}.")
        return self._reduced(kind, [lambda *values: self._results(body, values, 1)], sources)[0]

    def sums(self, bodies: Sequence[Body], *sources: Rows) -> list[Val]:
        """As `reduce`, for up to four sums, which go between the threads together. Where a body has two results, their
        products are summed."""
        for body in bodies:
            _check_body(body, "sums")
        if not 0 < len(bodies) <= MOST:
            raise WavesmithError(f"sums() takes from 1 to {MOST} bodies, not {len(bodies)}.")
        return self._reduced("sum", bodies, sources)

    def across(self, kind: str, value: Val) -> Val:
        """The sum, max or min of one scalar from each of a row's threads, given to them all."""
        return self._across(kind, [value])[0]

    def store(self, body: Body, *sources: Rows, into: Tensor | Window | Sequence[Tensor | Window]) -> None:
        """A pass that stores the body's results, one for each target, in the target's dtype.

        A chunk is read before it is written, so the last pass may store over its sources.
        """
        _check_body(body, "store")
        targets = [into] if isinstance(into, Tensor | Window) else into
        if not self._peeled:
            for chunk, values in self._chunks(sources):
                for target, result in zip(targets, self._results(body, values, len(targets)), strict=True):
                    self._window(target, chunk.column).store(Tile(self.layout, lanes_of(result.value)))
            return
        # What all rows share is loaded and shifted only where there is something to store, a chunk at a time.
        common = list(map(_is_common, sources))
        for chunk, values in self._chunks([source for source in sources if not _is_common(source)] or sources):
            with guard(self._peeled.inside(chunk)):
                given = [
                    as_f32(self._fetch(source, [chunk])[0]) if late else values.pop(0)
                    for source, late in zip(sources, common, strict=True)
                ]
                for target, result in zip(targets, self._results(body, given, len(targets)), strict=True):
                    self._peeled.store(whole(target), chunk, result)

    def tiles(self, *sources: Rows) -> Iterator[tuple[Index, list[Tile]]]:
        """A pass to iterate over, for work across threads. It gives each chunk's first column, and each source's chunk
        as an f32 tile with a row for each of the sweep's. It does not take `peel`."""
        if self._peeled:
            raise WavesmithError("the chunks of peeled rows start at different columns, so they make no tiles.")
        for chunk, values in self._chunks(sources):
            yield chunk.column, [Tile(self.layout, lanes_of(each.value)) for each in values]

    def first(self, source: Tensor | Window) -> Val:
        """The first element of this thread's row, as f32."""
        column = replace(self._window(source, 0), box=(self.layout.shape[0], 1))
        return column.load(self.layout).item().to("f32")

    def store_each(self, tensor: Tensor, value: Val) -> None:
        """Writes one number for each row to a 1-D tensor."""
        column = self.layout.mapped((self.layout.shape[0], 1), lambda at: (at[0], 0))
        window = tensor.window(self.row, shape=column.shape[:1]).only_if(self._own == 0)
        window.T.store(Tile(column, lanes_of(value.value)))

    def _reduced(self, kind: str, bodies: Sequence[Body], sources: Sequence[Rows]) -> list[Val]:
        combine, totals = COMBINERS[kind], [Var(constant(NEUTRAL[kind])) for _ in bodies]
        for chunk, values in self._chunks(sources):
            for total, body in zip(totals, bodies, strict=True):
                found = body(*values)
                factors = [each.to("f32") for each in self._checked(found, values, 1 + _is_pair(found))]
                inside = self._inside(chunk)
                if isinstance(inside, Val) and len(inside) > 1:
                    factors, inside = [where(inside, each, NEUTRAL[kind]) for each in factors], True
                if len(factors) == 1:
                    total.assign(combine(total, cast("Val", where(inside, fold(factors[0], kind), NEUTRAL[kind]))))
                    continue
                grown = total.copy()
                for a, b in zip(*factors, strict=True):
                    grown = fma(a, b, grown)
                total.assign(where(inside, grown, total))
        return self._across(kind, totals)

    def _across(self, kind: str, values: Sequence[Val]) -> list[Val]:
        (rows, width), count = self.layout.shape, len(values)
        stacked = replace(self.layout, shape=(count * rows, width), registers=steps(0, rows, core(count) * rows))
        own = list(reduce(Tile(stacked, lanes_of(*(each.value for each in values))), kind).elements())
        if self._parts == 1:
            return own
        if not self.layout.waves:
            barrier()
        return [fold(each, kind) for each in self._opened().gathered(own)]

    def _opened(self) -> Exchange:
        """One that is made in a loop or a branch cannot outlive it."""
        exchange = self._exchange or Exchange(self._parts, cluster_rank())
        if current().builder.block is self._block:
            self._exchange = exchange
        return exchange

    def _fetcher(self, sources: Sequence[Rows], body: Body | None, fill: float) -> Fetch:
        if body is None and len(sources) != 1:
            raise WavesmithError(f"keep() is missing the body that makes one value of its {len(sources)} sources.")

        def fetch(chunks: Sequence[Chunk]) -> list[Val]:
            if body is None:
                return self._fetch(sources[0], chunks, fill)
            return [self._results(body, values, 1)[0] for values in self._values(sources, chunks, fill)]

        return fetch

    def _ends_by(self, column: int) -> bool:
        return isinstance(self._length, int) and self._length <= column

    def _inside(self, chunk: Chunk) -> Val | bool:
        """Which of a thread's elements exist, or whether they all do."""
        if self._peeled:
            return self._peeled.inside(chunk)
        column, length = chunk.column, self._length
        if isinstance(column, int) and isinstance(length, int) and column + self.width <= length:
            return True
        # Not in the form of the loads' masks: ptxas would share them, run out of predicates, and load in turn.
        inside = Val(assemble((indices(self.layout, 1, column) < length).registers))
        return inside[0] if known_multiple(length) >= self.vec else inside

    def _window(self, source: Tensor | Window, column: Index) -> Window:
        window = whole(source)
        rank = len(window.box)
        origin = tuple(start + step for start, step in zip(window.origin, (self.row, column)[-rank:], strict=True))
        start, limit = window.origin[-1], window.limits[-1]
        stop = start + self._length if limit - start is self._extent else minimum(limit, start + self._length)
        return replace(window, origin=origin, box=self.layout.shape[-rank:]).until(rank - 1, stop)

    def _fetch(self, source: Rows, chunks: Sequence[Chunk], fill: float = 0) -> list[Val]:
        if isinstance(source, Kept):
            return [source.held[chunk] for chunk in chunks] if chunks[0] in source.held else source.fetch(chunks)
        if self._peeled:
            return self._peeled.load(whole(source), chunks, fill)
        tiles = (self._window(source, chunk.column).load(self.layout, fill=fill) for chunk in chunks)
        return [Val(assemble(tile.registers)) for tile in tiles]

    def _values(self, sources: Sequence[Rows], chunks: Sequence[Chunk], fill: float = 0) -> Iterator[list[Val]]:
        early = [None if _is_common(source) else self._fetch(source, chunks, fill) for source in sources]
        count = 1 if self._peeled else self._near
        for start in range(0, len(chunks), count):
            some = slice(start, start + count)
            fetched = [
                self._fetch(source, chunks[some], fill) if found is None else found[some]
                for source, found in zip(sources, early, strict=True)
            ]
            for values in zip(*fetched, strict=True):
                yield [as_f32(each) for each in values]

    def _chunks(self, sources: Sequence[Rows]) -> Iterator[tuple[Chunk, list[Val]]]:
        if not sources:
            raise WavesmithError("a pass over rows needs at least one source.")
        yield from zip(self._first, self._values(sources, self._first), strict=True)
        for stashed in (True, False) if self._slots else (False,):
            for chunks in self._later(self._near if stashed else self._batch, stashed=stashed):
                yield from zip(chunks, self._values(sources, chunks), strict=True)

    def _later(self, count: int, *, stashed: bool) -> Iterator[list[Chunk]]:
        """A loop, `count` at a time, over the chunks that shared memory has room for, or over those after them."""
        step, end = self._step, self._span + self._slots * self._step
        if not self._ends_by(first := self._span if stashed else end):
            for start in loop(self._own + first, minimum(self._length, end) if stashed else self._length, count * step):
                slot = (start - first) // step
                yield [Chunk(start + at * step, slot=slot + at if stashed else None) for at in range(count)]

    def _stash(self, kept: Kept, *, plain: bool) -> Kept:
        """Fills shared memory. A thread reads only what it wrote there, so no barrier is needed."""
        self._stashed, threads, dtype = True, current().threads, kept.held[self._first[0]].dtype
        array, lanes = shared_array(dtype, self._slots * threads * self.vec), min(self.vec, ACCESS // size_of(dtype))

        def places(chunk: Chunk) -> list[tuple[int, Index]]:
            assert chunk.slot is not None
            first = chunk.slot * (threads * self.vec) + thread_id() * lanes
            return [(lane, first + lane * threads) for lane in range(0, self.vec, lanes)]

        def fetch(chunks: Sequence[Chunk]) -> list[Val]:
            if chunks[0].slot is None:
                return kept.fetch(chunks)
            return [vector(*[array.load(at, lanes) for _, at in places(chunk)]) for chunk in chunks]

        twice = plain and not self._peeled and self._slots % (2 * self._near) == 0
        for chunks in self._later(self._near * (1 + twice), stashed=True):
            for chunk, values in zip(chunks, kept.fetch(chunks), strict=True):
                for lane, at in places(chunk):
                    array.store(at, values[lane : lane + lanes])
        return Kept(kept.held, fetch)

    def _results(self, body: Body, values: Sequence[Val], count: int) -> Sequence[Val]:
        return self._checked(body(*values), values, count)

    def _checked(self, returned: Val | Sequence[Val] | None, values: Sequence[Val], count: int) -> Sequence[Val]:
        results = returned if isinstance(returned, tuple | list) else [] if returned is None else [returned]
        if len(results) != count:
            raise WavesmithError(f"the body returns the wrong count of results: {len(results)}, not {count}.")
        for result in results:
            if (found := len(result) if isinstance(result, Val) else 0) != len(values[0]):
                raise WavesmithError(f"the body returns the wrong count of values: {found}, and vec is {self.vec}.")
        return cast("Sequence[Val]", results)


def as_f32(vector: Val) -> Val:
    if vector.dtype != "bf16" or len(vector) == 1:
        return vector.to("f32")
    # One instruction an element. LLVM would first unpack each pair.
    words = vector.bits("i32")
    low, high = (lanes_of(half.bits("f32").value) for half in (words << 16, words & -0x10000))
    return Val(assemble([lane for pair in zip(low, high, strict=True) for lane in pair]))


def whole(source: Tensor | Window) -> Window:
    tensor = source if isinstance(source, Tensor) else source.tensor
    if len(tensor.shape) > 2:
        raise WavesmithError(f"a row sweep's window must be 2-D, and {tensor.name} is {len(tensor.shape)}-D.")
    if isinstance(source, Window):
        if source.transposed:
            raise WavesmithError(f"a row sweep runs along the rows of {source.tensor.name}, not of its transpose.")
        return source
    return source.window(*[0] * len(source.shape), shape=(1,) * len(source.shape))


def _is_pair(results: object) -> bool:
    return isinstance(results, tuple | list) and len(results) == 2


def _is_common(source: Rows) -> bool:
    return not isinstance(source, Kept) and len(whole(source).box) == 1


def _check_body(body: Body | None, verb: str) -> None:
    if not callable(body):
        raise WavesmithError(f"{verb}() is missing its body: a function of one vector from each source.")
