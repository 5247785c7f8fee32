"""Row sweeps: passes over rows of any length, with as much of each row as fits held in registers between them."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import cast

from wavesmith.errors import WavesmithError
from wavesmith.tile.algorithms.reductions import COMBINERS, fold, reduce
from wavesmith.tile.core.context import current
from wavesmith.tile.core.control import Var, loop
from wavesmith.tile.core.functions import minimum, where
from wavesmith.tile.core.lanes import assemble, lanes_of
from wavesmith.tile.core.sizes import Size, require
from wavesmith.tile.core.values import Index, Val, constant
from wavesmith.tile.layout.layouts import blocked
from wavesmith.tile.layout.tiles import Tile, indices
from wavesmith.tile.memory.tensors import Tensor
from wavesmith.tile.memory.windows import Window

Body = Callable[..., Val | Sequence[Val] | None]

NEUTRAL = {"sum": 0.0, "max": -math.inf, "min": math.inf}
WIDEST = 16


@dataclass(frozen=True)
class Kept:
    """Rows whose first chunks are in registers."""

    held: Sequence[Val]
    fetch: Callable[[Sequence[Index]], list[Val]]
    """Makes the chunks at later columns, afresh in each pass."""


Rows = Tensor | Window | Kept


class RowSweep:
    """Passes over `rows` rows of a 2-D window or tensor, from `row` past its origin. Every thread takes part.

    Each row gets an equal share of the threads. Of `block` such threads, thread `tid` takes `vec` neighbours of
    chunk k, from column (k × block + tid) × vec. A body gets one f32 vector for each source: a 2-D window or
    tensor, a 1-D tensor that all rows share, or what `keep` gave. A thread's first `elements` are all loaded before
    any is used. A row runs from the window's origin to its limit. Giving that `length`, which is then checked at
    launch, saves the masks and the loop.
    """

    def __init__(
        self, window: Tensor | Window, row: Index, *, vec: int, elements: int, rows: int = 1, length: int = 0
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
        self.row, self.vec, self.width = row, vec, threads // rows * vec
        self.layout = blocked((rows, self.width), vec)
        whole = _whole(window)
        self._extent = whole.limits[1] - whole.origin[1]
        if length and isinstance(self._extent, Size):
            require(self._extent == length, f"the rows of {tensor.name} must have {length} elements")
        self._length = length if length and isinstance(self._extent, Size) else self._extent
        self._span = elements // vec * self.width
        self._first = [column for column in range(0, self._span, self.width) if not self._ends_by(column)]

    def keep(self, *sources: Rows, body: Body | None = None, fill: float = 0) -> Kept:
        """Reads a source, or works out `body` of several, and holds each thread's first `elements` in registers.

        They stay in their own dtype until a pass uses them. Past the end of a row, a source reads as `fill`.
        """
        if body is None and len(sources) != 1:
            raise WavesmithError(f"keep() is missing the body that makes one value of its {len(sources)} sources.")

        def fetch(columns: Sequence[Index]) -> list[Val]:
            if body is None:
                return self._fetch(sources[0], columns, fill)
            return [self._results(body, values, 1)[0] for values in self._values(sources, columns, fill)]

        return Kept(fetch(self._first), fetch)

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
        combine, total = COMBINERS[kind], Var(constant(NEUTRAL[kind]))
        for column, values in self._chunks(sources):
            terms = self._results(body, values, 1)[0].to("f32")
            if not (isinstance(column, int) and isinstance(self._length, int) and column + self.width <= self._length):
                # Not in the form of the loads' masks: ptxas would share them, run out of predicates, and load in turn.
                inside = indices(self.layout, 1, column) < self._length
                terms = where(Val(assemble(inside.registers)), terms, NEUTRAL[kind])
            total.assign(combine(total, fold(terms, kind)))
        return self.across(kind, total)

    def across(self, kind: str, value: Val) -> Val:
        """The sum, max or min of one scalar from each of a row's threads, given to them all."""
        return reduce(Tile(replace(self.layout, registers=()), lanes_of(value.value)), kind).item()

    def store(self, body: Body, *sources: Rows, into: Tensor | Window | Sequence[Tensor | Window]) -> None:
        """A pass that stores the body's results, one for each target, in the target's dtype.

        A chunk is read before it is written, so the last pass may store over its sources.
        """
        _check_body(body, "store")
        targets = [into] if isinstance(into, Tensor | Window) else into
        for column, values in self._chunks(sources):
            for target, result in zip(targets, self._results(body, values, len(targets)), strict=True):
                self._chunk(target, column).store(Tile(self.layout, lanes_of(result.value)))

    def first(self, source: Tensor | Window) -> Val:
        """The first element of this thread's row, as f32."""
        column = replace(self._chunk(source, 0), box=(self.layout.shape[0], 1))
        return column.load(self.layout).item().to("f32")

    def store_each(self, tensor: Tensor, value: Val) -> None:
        """Writes one number for each row to a 1-D tensor."""
        column = self.layout.mapped((self.layout.shape[0], 1), lambda at: (at[0], 0))
        tensor.window(self.row, shape=column.shape[:1]).T.store(Tile(column, lanes_of(value.value)))

    def _ends_by(self, column: int) -> bool:
        return isinstance(self._length, int) and self._length <= column

    def _chunk(self, source: Tensor | Window, column: Index) -> Window:
        window = _whole(source)
        if (rank := len(window.box)) > 2:
            raise WavesmithError(f"a row sweep's window must be 2-D, and {window.tensor.name} is {rank}-D.")
        origin = tuple(start + step for start, step in zip(window.origin, (self.row, column)[-rank:], strict=True))
        start, limit = window.origin[-1], window.limits[-1]
        stop = start + self._length if limit - start is self._extent else minimum(limit, start + self._length)
        return replace(window, origin=origin, box=self.layout.shape[-rank:]).until(rank - 1, stop)

    def _fetch(self, source: Rows, columns: Sequence[Index], fill: float = 0) -> list[Val]:
        if isinstance(source, Kept):
            return list(source.held) if columns is self._first else source.fetch(columns)
        return [Val(assemble(self._chunk(source, at).load(self.layout, fill=fill).registers)) for at in columns]

    def _values(self, sources: Sequence[Rows], columns: Sequence[Index], fill: float = 0) -> Iterator[list[Val]]:
        for chunk in zip(*[self._fetch(source, columns, fill) for source in sources], strict=True):
            yield [_as_f32(each) for each in chunk]

    def _chunks(self, sources: Sequence[Rows]) -> Iterator[tuple[Index, list[Val]]]:
        if not sources:
            raise WavesmithError("a pass over rows needs at least one source.")
        yield from zip(self._first, self._values(sources, self._first), strict=True)
        if not self._ends_by(self._span):
            # Half as many at a time, since the kept ones still take their registers.
            stride = -(-len(self._first) // 2) * self.width
            for start in loop(self._span, self._length, stride):
                columns = [start + step for step in range(0, stride, self.width)]
                yield from zip(columns, self._values(sources, columns), strict=True)

    def _results(self, body: Body, values: Sequence[Val], count: int) -> Sequence[Val]:
        returned = body(*values)
        results = returned if isinstance(returned, tuple | list) else [] if returned is None else [returned]
        if len(results) != count:
            raise WavesmithError(f"the body returns the wrong count of results: {len(results)}, not {count}.")
        for result in results:
            if (found := len(result) if isinstance(result, Val) else 0) != self.vec:
                raise WavesmithError(f"the body returns the wrong count of values: {found}, and vec is {self.vec}.")
        return cast("Sequence[Val]", results)


def _as_f32(vector: Val) -> Val:
    if vector.dtype != "bf16" or len(vector) == 1:
        return vector.to("f32")
    # One instruction an element. LLVM would first unpack each pair.
    words = vector.bits("i32")
    low, high = (lanes_of(half.bits("f32").value) for half in (words << 16, words & -0x10000))
    return Val(assemble([lane for pair in zip(low, high, strict=True) for lane in pair]))


def _whole(source: Tensor | Window) -> Window:
    if isinstance(source, Window):
        if source.transposed:
            raise WavesmithError(f"a row sweep runs along the rows of {source.tensor.name}, not of its transpose.")
        return source
    return source.window(*[0] * len(source.shape), shape=(1,) * len(source.shape))


def _check_body(body: Body | None, verb: str) -> None:
    if not callable(body):
        raise WavesmithError(f"{verb}() is missing its body: a function of one vector from each source.")
