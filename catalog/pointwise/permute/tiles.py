"""Moves a tile of a permutation's matrix through shared memory, so that both x and y are reached in their own order."""

from collections.abc import Callable, Iterator, Sequence

from catalog.pointwise.permute.matrix import ACROSS, DOWN, Dimension, Matrix
from wavesmith import tile as t

TURNS = 4
"""The pieces that a thread has in flight, when it stores single elements."""


class Tiles:
    """A tile has a square block for each thread, whose side is a `piece` of 16 bytes. The host lays the blocks out so
    that they fit the matrix's shorter side."""

    def __init__(self, dimensions: Sequence[Dimension], matrix: Matrix, piece: int, threads: int) -> None:
        self.dimensions, self.matrix, self.piece, self.threads = dimensions, matrix, piece, threads
        self.shorter, self.longer = (pick(matrix.rows, matrix.columns) for pick in (t.minimum, t.maximum))
        needed = t.cdiv(self.shorter, piece)
        self.parts = t.cdiv(needed, threads // 8)
        # Even counts keep two tiles from sharing a sector of the cache.
        self.few = t.cdiv(needed, 2 * self.parts) * 2 - (needed == 1)
        self.count = self.parts * t.cdiv(self.longer, threads // 2 // self.few * (2 * piece))


class Mover:
    """One workgroup's tile. Neighbours lie along the shorter side, so they share lines while those are cached."""

    def __init__(self, tiles: Tiles, dtype: str) -> None:
        matrix, piece, threads = tiles.matrix, tiles.piece, tiles.threads
        self._piece, self._threads, self._thread = piece, threads, t.thread_id()
        few = tiles.few.to("i32")
        many, tall = self._ratio(t.constant(threads // 2), few) * 2, matrix.rows > matrix.columns
        far, near = t.quotient_and_remainder(t.block_id(), tiles.parts)
        self._down, self._across = t.where(tall, many, few), t.where(tall, few, many)
        self._height, self._width = self._down * piece, self._across * piece
        row, column = t.where(tall, far, near) * self._height, t.where(tall, near, far) * self._width
        self._staged = t.shared_array(dtype, (piece + 2) * threads * piece)

        # An offset is the sum of its column's part and its row's. Past the matrix the digits wrap around, so no load
        # needs a mask, and a part of y is -1.
        self._in_x, self._in_y = (t.shared_array("i32", (threads + 1) * piece) for _ in range(2))
        for place in t.loop(self._thread, self._width + self._height, threads):
            is_column = place < self._width
            along, index = t.where(is_column, ACROSS, DOWN), t.where(is_column, column, row - self._width) + place
            source, target = t.variable(0), t.variable(0)
            for each, step, side in zip(tiles.dimensions, matrix.places, matrix.sides, strict=True):
                with t.when(along == side):
                    _, digit = t.quotient_and_remainder(t.quotient(index, step), each.size)
                    source.assign(source + digit * each.source)
                    target.assign(target + digit * each.target)
            self._in_x[place] = source
            self._in_y[place] = t.where(index < t.where(is_column, matrix.columns, matrix.rows), target, -1)
        t.barrier()

    def load_blocks(self, x: t.Tensor) -> None:
        """Each thread reads the columns of a block, and transposes it in registers."""
        piece = self._piece
        for block, below in self._dealt(self._down, self._across):
            first = self._in_x[self._width + below * piece]
            columns = [x.load(first + offset, lanes=piece) for offset in self._parts(self._in_x.load, block)]
            for at in range(piece):
                self._staged.store(self._cell(below, at, block), t.vector(*[each[at] for each in columns]))

    def load_down(self, x: t.Tensor) -> None:
        """Single elements, with neighbouring threads in neighbouring rows."""
        piece, found = self._piece, []
        for block, row in self._turns(0, piece, self._height, self._across):
            first = self._in_x[self._width + row]
            found.append((block, row, [x[first + offset] for offset in self._parts(self._in_x.load, block)]))
        for turn, (block, row, values) in enumerate(found):
            with t.when(self._thread + turn * self._threads < self._height * self._across):
                self._staged.store(self._cell(row // piece, row % piece, block), t.vector(*values))

    def pieces(self, y: t.Tensor, x: t.Tensor | None = None) -> None:
        """Stores what is staged, or else what x holds, a piece of a row at a time."""
        piece = self._piece
        for first, block in self._dealt(self._across, self._down):
            beside, found = self._in_y[block * piece], []
            for row in (first + turn * self._down for turn in range(piece)):
                if x:
                    values = x.load(self._in_x[block * piece] + self._in_x[self._width + row], lanes=piece)
                else:
                    values = self._staged.load(self._cell(row // piece, row % piece, block), piece)
                found.append((self._in_y[self._width + row], values))
            for below, values in found:
                with t.when(below | beside >= 0):
                    y[below + beside] = values

    def elements(self, y: t.Tensor, x: t.Tensor | None = None) -> None:
        """The same for single elements. A thread takes a block's column, and its neighbours the next columns."""
        piece, count, turns = self._piece, self._width * self._down, min(TURNS, self._piece) if x else 1
        for start in t.loop(0, count, turns * self._threads):
            found = []
            for below, column in self._turns(start, turns, self._width, self._down):
                if x:
                    first = self._in_x[column]
                    values = [x[first + offset] for offset in self._parts(self._in_x.load, self._across + below)]
                else:
                    first = self._cell(below, 0, column // piece) + column % piece
                    values = [self._staged[first + at * piece] for at in range(piece)]
                found.append((below, self._in_y[column], values))
            for turn, (below, beside, values) in enumerate(found):
                with t.when((start + self._thread + turn * self._threads < count) & (beside >= 0)):
                    for offset, value in zip(self._parts(self._in_y.load, self._across + below), values, strict=True):
                        with t.when(offset >= 0):
                            y[offset + beside] = value

    def _turns(self, start: t.Index, turns: int, fast: t.Val, slow: t.Val) -> Iterator[tuple[t.Val, t.Val]]:
        """This thread's places in a grid of `slow` × `fast`. They are clamped, so that loads need no mask."""
        for turn in range(turns):
            index = t.minimum(start + self._thread + turn * self._threads, fast * slow - 1)
            outer = self._ratio(index, fast)
            yield outer, index - outer * fast

    def _parts(self, load: Callable[[t.Val, int], t.Val], block: t.Val) -> list[t.Val]:
        """A block's entries in a table. The columns' blocks come first, and then the rows'."""
        return [each for at in range(0, self._piece, 4) for each in load(block * self._piece + at, 4)]

    def _cell(self, below: t.Val, row: t.Index, block: t.Val) -> t.Val:
        """Of a block's row. Blocks, and their columns, are an odd count of pieces apart, to spread over the banks."""
        return (block * (self._down * (self._piece + 1) | 1) + below * (self._piece + 1) + row) * self._piece

    def _dealt(self, fast: t.Val, slow: t.Val) -> Iterator[tuple[t.Val, t.Val]]:
        """This thread's place in a grid of `slow` × `fast`, if it has one."""
        outer = self._ratio(self._thread, fast)
        with t.when(outer < slow):
            yield outer, self._thread - outer * fast

    @staticmethod
    def _ratio(a: t.Val, b: t.Val) -> t.Val:
        """a // b, for small numbers."""
        return ((a.to("f32") + 0.5) * t.rcp(b.to("f32"))).to("i32")
