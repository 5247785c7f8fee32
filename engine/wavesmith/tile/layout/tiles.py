"""Register tiles: 2-D arrays that a workgroup holds between its threads."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Protocol, overload

from wavesmith.dtypes import BITS, PACKED
from wavesmith.errors import WavesmithError
from wavesmith.ir import Type, Value
from wavesmith.targets.layout import Basis, Layout, core, steps
from wavesmith.tile.core.advice import not_that
from wavesmith.tile.core.context import check_axis, current, element_type, emit
from wavesmith.tile.core.control import Carried, Var
from wavesmith.tile.core.form import Rename
from wavesmith.tile.core.lanes import Lane, assemble, chunks, lanes_of, reinterpret
from wavesmith.tile.core.nibbles import carried, same_bits
from wavesmith.tile.core.values import Index, Numeric, Operand, Scalar, Val, convert, literal, raw
from wavesmith.tile.layout.layouts import ZERO, Shape, check_part, position, projected
from wavesmith.tile.layout.runs import holds_runs, shrunk, stretched

CHUNK = 8
"""Elements to an IR op. Vectors keep the IR short and the simulator quick; LLVM splits them."""

_DIFFERENT = (
    "these tiles are laid out differently, so no thread holds the same elements of both. Load one like the other, as "
    "in window.load(other), or move it with rearrange(tile, other). 'scons layout' draws them."
)
_PARTIAL = "this tile is a partial reduction. Finish it with reduce()."


class Laid(Protocol):
    @property
    def layout(self) -> Layout: ...


def layout_of(like: Laid | Layout) -> Layout:
    layout = getattr(like, "layout", like)
    if not isinstance(layout, Layout):
        raise WavesmithError(f"`like` is a register tile, a product or a layout, {not_that(like)}")
    return layout


class Tile(Numeric["Tile"]):
    """A 2-D block of values that the workgroup's threads hold in registers, in some layout. Operators work element by
    element. A side of 1 broadcasts, as does a scalar."""

    breadth = 1

    def __init__(self, layout: Layout, registers: Sequence[Lane]) -> None:
        self.layout, self._registers = layout, registers

    @staticmethod
    def of_pieces(layout: Layout, pieces: Iterable[tuple[Sequence[int], Value]]) -> "Tile":
        """Internal. From vectors, each with the registers that it fills."""
        registers = {index: lane for held, value in pieces for index, lane in zip(held, lanes_of(value), strict=True)}
        return Tile(layout, [registers[index] for index in range(len(registers))])

    def renamed(self, rename: Rename) -> "Tile":
        """Internal."""
        return Tile(self.layout, [(rename(value), lane) for value, lane in self.registers])

    @property
    def registers(self) -> Sequence[Lane]:
        return self._registers

    @property
    def shape(self) -> Shape:
        """Its rows and columns."""
        return self.layout.shape

    @property
    def dtype(self) -> str:
        """The name of its elements' type."""
        return self.registers[0][0].type.element

    @property
    def T(self) -> "Tile":
        """Its transpose. No data moves."""
        if self.layout.count == 1 << len(self.layout.registers):
            return Tile(self.layout.transposed, self.registers)
        return self.relabelled(self.layout.transposed, lambda at: at[::-1])

    def relabelled(self, layout: Layout, source: Callable[[Basis], Basis] = lambda at: at) -> "Tile":
        """Internal. The tile whose element `at` is this one's `source(at)`, where each thread already has it."""
        held = dict(zip(self.layout.register_coordinates, self.registers, strict=True))
        return Tile(layout, [held[source(at)] for at in layout.register_coordinates])

    def part(self, axis: int, start: int, size: int) -> "Tile":
        """A slice: `size` rows or columns from `start`, which is a multiple of every power of two that divides `size`.
        No thread may lose all its elements."""
        check_part(self.shape, axis, start, size)
        if any(basis[axis] >= core(size) for basis in self.layout.threads):
            raise WavesmithError(
                f"this tile is spread over threads in steps of {core(size)} or more along axis {axis}."
            )
        shape = (self.shape[0], size) if axis else (size, self.shape[1])
        layout = self.layout.mapped(shape, lambda at: (at[0] % core(shape[0]), at[1] % core(shape[1])))
        layout = replace(layout, registers=layout.registers + steps(axis, core(self.shape[axis]), core(size)))
        return self.relabelled(layout, lambda at: (at[0], at[1] + start) if axis else (at[0] + start, at[1]))

    def bits(self, dtype: str) -> "Tile":
        """The same bits as another type. With another width the rows grow or shrink, as for `bitcast`."""
        element, tile = element_type(dtype), self
        have, want = BITS[self.dtype], BITS.get(element, 0)
        if have == want or 1 in (have, want) or not want:
            return super().bits(dtype)
        self.check_whole()
        if want < have:
            layout = stretched(self.layout, 1, have // want)
        elif holds_runs(self.layout, 1, want // have):
            layout = shrunk(self.layout, 1, want // have)
            tile = self.relabelled(stretched(layout, 1, want // have))
        else:
            raise WavesmithError(
                f"no thread holds the {want // have} neighbours that make one {element}. Use bitcast()."
            )
        width = min(core(len(tile.registers)), 128 // have)
        return Tile(layout, lanes_of(*(same_bits(each, element) for each in chunks(tile.registers, width))))

    def fitted(self, layout: Layout) -> "Tile":
        """Internal. This tile, broadcast to `layout`. Its elements must already be in the right threads."""
        if layout == self.layout:
            return self
        wanted = projected(layout, self.shape)
        if wanted.threads != self.layout.threads:
            raise WavesmithError(_DIFFERENT)
        if set(wanted.registers) != set(self.layout.registers) or wanted.repeats != self.layout.repeats:
            raise WavesmithError(_PARTIAL)
        return self.relabelled(layout, lambda at: (at[0] % self.shape[0], at[1] % self.shape[1]))

    def check_whole(self) -> None:
        bases = {*self.layout.registers, *self.layout.threads} - {ZERO}
        if math.prod(self.layout.repeats) << len(bases) < math.prod(self.shape):
            raise WavesmithError(_PARTIAL)

    def spread(self, function: Callable[..., Value], operands: Sequence[Operand]) -> "Tile":
        layout = _joint([operand.layout for operand in operands if isinstance(operand, Tile)])
        count = layout.count
        width = min(CHUNK, core(count))
        columns = [
            chunks(operand.fitted(layout).registers, width)
            if isinstance(operand, Tile)
            else [_scalar(operand) if isinstance(operand, Numeric) else operand] * (count // width)
            for operand in operands
        ]
        results = lanes_of(*(function(*values) for values in zip(*columns, strict=True)))
        if len(results) != count:
            raise WavesmithError("a function of a tile's elements must give one element for each.")
        return Tile(layout, results)

    def elements(self) -> list[Val]:
        """The elements that this thread holds, for thread-level code."""
        return [Val(assemble([register])) for register in self.registers]

    def item(self) -> Val:
        """The one element that this thread holds, as of a 1 × 1 tile."""
        if len(self.registers) != 1:
            raise WavesmithError(f"each thread holds {len(self.registers)} elements of this tile, not one.")
        return Val(assemble(self.registers))


def _scalar(operand: Operand, dtype: str | None = None) -> Value:
    if (value := raw(operand, dtype)).type.lanes > 1:
        raise WavesmithError(f"a tile takes a scalar for all its elements, not a vector of {value.type.lanes}.")
    return value


def _joint(layouts: Sequence[Layout]) -> Layout:
    """The layout that all of these broadcast to."""
    shape = tuple(max(layout.shape[axis] for layout in layouts) for axis in range(2))
    for layout in layouts:
        if layout.shape == shape:
            return layout
    rows, columns = (next(each for each in layouts if each.shape[axis] == shape[axis]) for axis in range(2))

    def merged(left: Sequence[Basis], right: Sequence[Basis]) -> tuple[Basis, ...]:
        if any(a[0] and b[1] for a, b in zip(left, right, strict=True)):
            raise WavesmithError(_DIFFERENT)
        return tuple((a[0], b[1]) for a, b in zip(left, right, strict=True))

    registers = columns.registers + rows.registers
    return Layout(shape, registers, merged(rows.lanes, columns.lanes), merged(rows.waves, columns.waves))


class TileVar(Carried, Tile):
    """A tile that loops and branches carry, and that `assign` changes. `variable` makes one."""

    def __init__(self, initial: Tile, width: int = CHUNK, groups: Sequence[Sequence[int]] = ()) -> None:
        """Each of its `parts` is `width` registers in a row, or one of the `groups`, padded to a power of two."""
        self.layout, self.loops, count = initial.layout, current().loops, len(initial.registers)
        width = min(width, core(count))
        self._groups = groups or [range(start, start + width) for start in range(0, count, width)]
        self._places = sorted(
            (at, part, lane) for part, each in enumerate(self._groups) for lane, at in enumerate(each)
        )
        self._element = initial.dtype
        self.parts = [Var(part) for part in self._split(initial)]

    def _split(self, tile: Tile) -> Iterator[Val]:
        registers = tile.registers
        for group in self._groups:
            spare = (1 << (len(group) - 1).bit_length()) - len(group)
            yield Val(carried(assemble([registers[index] for index in (*group, *group[:spare])])))

    @property
    def registers(self) -> Sequence[Lane]:
        values = [reinterpret(part.value, self._element) for part in self.parts]
        return [(values[part], lane) for _, part, lane in self._places]

    def assign(self, value: Operand) -> None:
        """Replaces its contents with a tile of its layout, or with a row, column or scalar that broadcasts."""
        tile = value.fitted(self.layout) if isinstance(value, Tile) else full(self, value, self.dtype)
        if tile.dtype != self._element and (tile.dtype in PACKED or self._element in PACKED):
            raise WavesmithError(f"a variable of {self._element} cannot take {tile.dtype}. Convert it with .to().")
        for part, new in zip(self.parts, list(self._split(tile)), strict=True):
            part.assign(new)

    def copy(self) -> Tile:
        return Tile(self.layout, self.registers)


@overload
def variable(initial: Tile) -> TileVar: ...
@overload
def variable(initial: Scalar) -> Var: ...
def variable(initial: Operand) -> TileVar | Var:
    """A value or tile that `.assign(new)` changes. Loops and branches carry it."""
    return TileVar(initial) if isinstance(initial, Tile) else Var(initial)


class Lookahead:
    """Prefetches a small register tile, such as scales, one iteration ahead. `load(position)` gives the tile."""

    def __init__(self, load: Callable[[Index], Tile], start: Index) -> None:
        first = load(start)
        # Narrow elements stay as they were loaded: to pack them together, an iteration would wait for them.
        width = first.registers[0][0].type.lanes if BITS[first.dtype] < 32 else CHUNK
        self._load, self._next = load, TileVar(first, width)

    def advance(self, following: Index, first: Callable[[Tile], Tile] | None = None) -> Tile:
        """Gives this iteration's tile, and starts to load the one at `following`, which may be past the end. `first`
        changes the tile before that, which frees its registers for the load."""
        present = first(self._next.copy()) if first else self._next.copy()
        self._next.assign(self._load(following))
        return present


def full(like: Laid | Layout, value: Operand, dtype: str | None = None, *, shape: Shape | None = None) -> Tile:
    """A tile of one value, laid out like another. A side of 1 in `shape` makes it a row or column of that one.
    The value may be a row or a column, which is broadcast."""
    layout = projected(layout_of(like), shape) if shape else layout_of(like)
    if isinstance(value, Tile):
        return (value.to(dtype) if dtype else value.copy()).fitted(layout)
    one = _scalar(value, dtype)
    return Tile(layout, lanes_of(convert(one, element_type(dtype)) if dtype else one) * layout.count)


def indices(like: Laid | Layout, axis: int, start: Index = 0) -> Tile:
    """`start` plus each element's row (axis 0), as a column; or plus each one's column (axis 1), as a row."""
    check_axis(axis)
    whole = layout_of(like)
    layout = projected(whole, (1, whole.shape[1]) if axis else (whole.shape[0], 1))
    offsets = [position(layout, at)[axis] for at in layout.register_coordinates]
    fixed = tuple(offset.fixed for offset in offsets)
    width = core(len(fixed))
    constants = [
        emit("vec.integers", type=Type("i32", width), values=fixed[at : at + width])
        if width > 1
        else literal(fixed[at])
        for at in range(0, len(fixed), width)
    ]
    varying = Tile(layout, lanes_of(*(raw(offset.varying + start) for offset in offsets)))
    return varying + Tile(layout, lanes_of(*constants))
