"""Whole vectors along rows that start at any address. Each row's two ends are peeled, and go an element at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from wavesmith.dtypes import BITS
from wavesmith.errors import WavesmithError
from wavesmith.ir import Value
from wavesmith.targets.layout import Layout
from wavesmith.tile.core.context import emit
from wavesmith.tile.core.control import Var, guard
from wavesmith.tile.core.functions import both, maximum, minimum, where
from wavesmith.tile.core.values import Condition, Index, Val, raw, vector
from wavesmith.tile.layout.layouts import position
from wavesmith.tile.memory.shared import ACCESS
from wavesmith.tile.memory.windows import Access, Window

WORD = 4


@dataclass(frozen=True, eq=False)
class Chunk:
    """What a row's threads take in one step: a vector each from `column`, or an element each of the peeled `ends`."""

    column: Index
    ends: bool = False
    slot: Index | None = None
    """Its number among those in shared memory."""


class Peeled:
    """Cuts each row so that its middle is aligned vectors of `anchor`.

    A vector of any other source is read as the aligned pieces that cover it, and shifted in registers. So that those
    lie within the row, the head and the tail each have at least `vec` - 1 elements.
    """

    def __init__(
        self, anchor: Window, row: Index, layout: Layout, vec: int, length: Index, own: Index, width: int
    ) -> None:
        """All of a row's threads take `width` columns at a time, of which this workgroup's start at `own`."""
        down, across = position(layout, (0, 0))
        self._anchor, self._vec, self._length = anchor, vec, Val(raw(length))
        self._row, self._lane, self._apart = row + down.varying, Val(raw(across.varying)), layout.shape[0] > 1
        margin = vec - 1
        self._head = (1 - _address(self._pointer(anchor, 0)) // _bytes(anchor) & margin) + margin
        self.middle = maximum(self._length - margin - self._head, 0) & -vec

        # Each end has 2 × vec places. A thread takes neighbouring ones, all of the head or all of the tail.
        self.ends = [Chunk(step, ends=True) for step in range(max(4 * vec * vec // width, 1))]
        if len(self.ends) > 2 * vec:
            raise WavesmithError("a peeled row needs two threads or more.")
        place = (self._lane + own) // vec * len(self.ends)
        self._end_start = where(place < 2 * vec, place, place + (self._head + self.middle - 2 * vec))
        self._end_count = where(place < 2 * vec, minimum(self._head, self._length), self._length) - self._end_start

    def inside(self, chunk: Chunk) -> Val:
        return self._end_count > chunk.column if chunk.ends else self._lane < self.middle - chunk.column

    def load(self, source: Window, chunks: Sequence[Chunk], fill: float) -> list[Val]:
        size, vec = _bytes(source), self._vec
        if (piece := min(vec * size, ACCESS)) < WORD:
            raise WavesmithError(f"a peeled sweep shifts whole words, and {vec} of {source.tensor.name} are less.")
        offsets: list[Index] = list(range(0, vec * size, piece))
        if moved := not self._is_anchor(source):
            shift = _address(self._pointer(source, 0)) + self._head * size & piece - 1
            # An aligned vector needs no further piece. In place, that one would be another thread's to write.
            offsets = [*(at - shift for at in offsets), offsets[-1] + (-shift & piece - 1)]

        def words(chunk: Chunk) -> list[Val]:
            pieces = (source.read(self._access(source, chunk, at), piece // size, fill) for at in offsets)
            return [word for each in pieces for word in Val(each).bits("i32")]

        covering = [words(chunk) for chunk in chunks if not chunk.ends]
        ends = [Val(source.read(self._access(source, chunk), 1, fill)) for chunk in chunks if chunk.ends]
        vectors = [Var(vector(*each[: vec * size // WORD])) for each in covering]
        if moved and covering:
            # Rows are often aligned as the anchor's are. What all rows share seldom is.
            with guard(len(source.box) == 1 or shift != 0):
                for each, found in zip(vectors, covering, strict=True):
                    each.assign(vector(*_shifted(found, shift, size, piece)[: len(each)]))
        return [each.bits(source.dtype) for each in vectors] + ends

    def store(self, target: Window, chunk: Chunk, values: Val) -> None:
        target.tensor.check_writable()
        if not self._is_anchor(target):
            raise WavesmithError(f"a sweep that is peeled for {self._anchor.tensor.name} can store nowhere else.")
        values, lanes = values.to(target.dtype), ACCESS // _bytes(target)
        for at in range(0, len(values), lanes):
            target.write(self._access(target, chunk, at * _bytes(target)), values[at : at + lanes].value)

    def _is_anchor(self, window: Window) -> bool:
        same = window is self._anchor or all(
            isinstance(at, int) and at == 0 for at in window.origin + self._anchor.origin
        )
        return window.tensor is self._anchor.tensor and same

    def _pointer(self, window: Window, column: Index) -> Value:
        *above, first = window.origin
        row = window.tensor.pointer(*[start + self._row for start in above], first)
        return emit("global.offset", row, (Val(raw(column)).to("i64") * _bytes(window)).value)

    def _access(self, window: Window, chunk: Chunk, more: Index = 0) -> Access:
        """`more` is in bytes."""
        exists: Condition = len(window.box) == 1 or window.origin[0] + self._row < window.limits[0]
        if chunk.ends:
            offset = (self._end_start.to("i64") + chunk.column) * _bytes(window)
            return Access(self._pointer(window, 0), offset, both(exists, self.inside(chunk)), window.enabled)
        offset = (self._head + self._lane) * _bytes(window) + more
        inside = both(exists, self.inside(chunk))
        return Access(
            self._pointer(window, chunk.column), offset.to("i64") if self._apart else offset, inside, window.enabled
        )


def _shifted(words: list[Val], shift: Val, size: int, piece: int) -> list[Val]:
    """The words from byte `shift` on, which is a multiple of `size` below `piece`."""
    for step in (8, 4):
        if size <= step < piece:
            words = [where(shift & step != 0, b, a) for a, b in zip(words, words[step // WORD :], strict=False)]
    if size >= WORD:
        return words
    selector = raw((shift & WORD - 1) * 0x01010101 + 0x03020100)
    return [Val(emit("bits.permute", a.value, b.value, selector)) for a, b in pairwise(words)]


def _bytes(window: Window) -> int:
    if BITS[window.dtype] < 8:
        raise WavesmithError(f"two elements of {window.tensor.name} share a byte, so its rows cannot be peeled.")
    return BITS[window.dtype] // 8


def _address(pointer: Value) -> Val:
    return Val(emit("global.misalignment", pointer))
