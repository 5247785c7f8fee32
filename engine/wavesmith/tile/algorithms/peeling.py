"""Whole vectors along rows that start at any address. Each row's two ends are peeled, and go an element at a time."""

from dataclasses import dataclass
from itertools import pairwise

from wavesmith.dtypes import BITS
from wavesmith.errors import WavesmithError
from wavesmith.ir import Value
from wavesmith.targets.layout import Layout
from wavesmith.tile.core.context import emit
from wavesmith.tile.core.functions import both, maximum, where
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


class Peeled:
    """Cuts each row so that its middle is aligned vectors of `anchor`.

    A vector of any other source is read as the aligned pieces that cover it, and shifted in registers. So that those
    lie within the row, the head and the tail each have at least `vec` - 1 elements.
    """

    def __init__(self, anchor: Window, row: Index, layout: Layout, vec: int, length: Index) -> None:
        down, across = position(layout, (0, 0))
        self._anchor, self._vec, self._length = anchor, vec, Val(raw(length))
        self._row, self._lane, self._apart = row + down.varying, Val(raw(across.varying)), layout.shape[0] > 1
        margin = vec - 1
        self._head = (1 - _address(self._pointer(anchor, 0)) // _bytes(anchor) & margin) + margin
        self.middle = maximum(self._length - margin - self._head, 0) & -vec

    @staticmethod
    def most_peeled(vec: int) -> int:
        return 4 * (vec - 1)

    def inside(self, chunk: Chunk) -> Val:
        return self._end(chunk) < self._length if chunk.ends else self._lane + chunk.column < self.middle

    def load(self, source: Window, chunk: Chunk, fill: float) -> Val:
        size, vec = _bytes(source), self._vec
        if chunk.ends:
            return Val(source.read(self._access(source, chunk), 1, fill))
        piece = min(vec * size, ACCESS)
        starts, aligned = list(range(0, vec * size, piece)), source.tensor is self._anchor.tensor
        if aligned and source.origin == self._anchor.origin:
            return vector(*[Val(source.read(self._access(source, chunk, at), piece // size, fill)) for at in starts])
        if piece < WORD:
            raise WavesmithError(f"a peeled sweep shifts whole words, and {vec} of {source.tensor.name} are less.")
        shift = _address(self._pointer(source, 0)) + self._head * size & piece - 1
        # An aligned vector needs no further piece. In place, that one would be another thread's to write.
        offsets = [at - shift for at in starts] + [starts[-1] + (-shift & piece - 1)]
        pieces = [Val(source.read(self._access(source, chunk, at), piece // size, fill)) for at in offsets]
        words = [word for each in pieces for word in each.bits("i32")]
        for step in (8, 4):
            if size <= step < piece:
                words = [where(shift & step != 0, b, a) for a, b in zip(words, words[step // WORD :], strict=False)]
        if size < WORD:
            selector = raw((shift & WORD - 1) * 0x01010101 + 0x03020100)
            words = [Val(emit("bits.permute", a.value, b.value, selector)) for a, b in pairwise(words)]
        return vector(*words[: vec * size // WORD]).bits(source.dtype)

    def store(self, target: Window, chunk: Chunk, values: Val) -> None:
        target.tensor.check_writable()
        if target.tensor is not self._anchor.tensor or target.origin != self._anchor.origin:
            raise WavesmithError(f"a sweep that is peeled for {self._anchor.tensor.name} can store nowhere else.")
        values, lanes = values.to(target.dtype), ACCESS // _bytes(target)
        for at in range(0, len(values), lanes):
            target.write(self._access(target, chunk, at * _bytes(target)), values[at : at + lanes].value)

    def _end(self, chunk: Chunk) -> Val:
        index = self._lane // self._vec + chunk.column // self._vec
        return where(index < self._head, index, index + self.middle)

    def _pointer(self, window: Window, column: Index) -> Value:
        *above, first = window.origin
        row = window.tensor.pointer(*[start + self._row for start in above], first)
        return emit("global.offset", row, (Val(raw(column)).to("i64") * _bytes(window)).value)

    def _access(self, window: Window, chunk: Chunk, more: Index = 0) -> Access:
        """`more` is in bytes."""
        exists: Condition = len(window.box) == 1 or window.origin[0] + self._row < window.limits[0]
        if chunk.ends:
            offset = self._end(chunk).to("i64") * _bytes(window)
            return Access(self._pointer(window, 0), offset, both(exists, self.inside(chunk)), window.enabled)
        offset = (self._head + self._lane) * _bytes(window) + more
        inside = both(exists, self._lane < self.middle - chunk.column)
        return Access(
            self._pointer(window, chunk.column), offset.to("i64") if self._apart else offset, inside, window.enabled
        )


def _bytes(window: Window) -> int:
    if BITS[window.dtype] < 8:
        raise WavesmithError(f"two elements of {window.tensor.name} share a byte, so its rows cannot be peeled.")
    return BITS[window.dtype] // 8


def _address(pointer: Value) -> Val:
    return Val(emit("global.misalignment", pointer))
