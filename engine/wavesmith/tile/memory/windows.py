"""Windows: the 2-D pieces of a tensor that tiles are loaded from and stored to. Whatever lies outside is masked."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, cast

from wavesmith.errors import WavesmithError
from wavesmith.ir import Op, Type, Value
from wavesmith.ir.types import I32
from wavesmith.targets.layout import Basis, Layout, core
from wavesmith.tile.core.context import check_axis, current, effect, emit, program, state
from wavesmith.tile.core.control import Var, guard
from wavesmith.tile.core.form import Fragment, Rename, Statement
from wavesmith.tile.core.functions import both, minimum, where
from wavesmith.tile.core.lanes import assemble
from wavesmith.tile.core.nibbles import carried
from wavesmith.tile.core.replay import inline
from wavesmith.tile.core.sizes import Extent, Size, require
from wavesmith.tile.core.values import (
    Condition,
    Index,
    Numeric,
    Operand,
    Val,
    as_index,
    constant,
    known_multiple,
    operation,
    present,
    raw,
    renamed,
)
from wavesmith.tile.layout.layouts import Offset, Shape, blocked, check_powers, first_copy, position, projected, runs
from wavesmith.tile.layout.runs import holds_runs, with_runs
from wavesmith.tile.layout.tiles import Laid, Tile, full, layout_of
from wavesmith.tile.memory.elements import by_whole_bytes, in_bytes, least_run, loaded_as
from wavesmith.tile.memory.rearranging import rearrange, widened
from wavesmith.tile.memory.shared import ACCESS
from wavesmith.tile.memory.strided import Strided

SPAN_RULE = "must span less than 2 GiB, unless the config sets wide_offsets"

REACH = 2**31 - 1
"""The bytes that a 32-bit offset reaches. The next offset is outside every buffer, which is how one is masked."""


class Access(NamedTuple):
    base: Value
    offset: Index
    """In bytes: an i32 from a base that is equal across the workgroup, or an i64."""
    inside: Condition
    enabled: Condition
    """The part of the mask that is equal across the workgroup."""

    @property
    def buffered(self) -> bool:
        return current().arch.has("buffer") and raw(self.offset).type.element == "i32"

    def through_buffer(self) -> tuple[Value, Value]:
        buffer = emit("buffer.make", self.base, raw(where(self.enabled, REACH, 0)))
        return buffer, raw(where(self.inside, self.offset, REACH + 1))

    @property
    def pointer(self) -> Value:
        return emit("global.offset", self.base, raw(self.offset))

    @property
    def mask(self) -> Condition:
        return both(self.enabled, self.inside)


Accesses = list[tuple[Basis, list[int], Access]]


@dataclass(frozen=True, eq=False, kw_only=True)
class Source:
    """A tile of a tensor in global memory, not yet loaded: a `Window`, or what `Tensor.gather` gives."""

    tensor: Strided
    transposed: bool = False
    enabled: Condition = True
    hint: str = "keep"
    conversion: str | None = None

    @property
    def plain_shape(self) -> Shape:
        raise NotImplementedError

    @property
    def vector(self) -> int:
        """Internal. The most neighbours that one access may move."""
        raise NotImplementedError

    def locate(self, row: Offset, column: Offset) -> Access:
        raise NotImplementedError

    @property
    def buffered(self) -> bool:
        """Internal. Whether its accesses go through a buffer resource, and so need no branch."""
        return self.locate(Offset(0, 0), Offset(0, 0)).buffered

    def renamed(self, rename: Rename) -> Self:
        """Internal."""
        return replace(self, tensor=self.tensor.renamed(rename), enabled=renamed(self.enabled, rename))

    @property
    def shape(self) -> Shape:
        """The tile's rows and columns."""
        return self.plain_shape[::-1] if self.transposed else self.plain_shape

    @property
    def inner(self) -> int:
        """Internal. The axis along which neighbours are neighbours in memory."""
        return 0 if self.transposed else 1

    @property
    def dtype(self) -> str:
        """The tensor's dtype."""
        return self.tensor.dtype

    @property
    def T(self) -> Self:
        """The same elements, as the transposed tile."""
        return replace(self, transposed=not self.transposed)

    def streamed(self, once: bool = True) -> Self:
        """Makes its accesses non-temporal, for data that will not be used again soon."""
        return replace(self, hint="stream" if once else "keep")

    def only_if(self, condition: Condition) -> Self:
        """Masks all of it, unless a condition that is equal across the workgroup holds."""
        return replace(self, enabled=both(self.enabled, present(condition)))

    def staged_as(self, dtype: str) -> Self:
        """Has a pipeline convert it on the way to shared memory. That takes the prefetch schedule."""
        return replace(self, conversion=None if dtype == self.dtype else dtype)

    def accesses(self, layout: Layout) -> Accesses:
        """Internal. For each access of a thread: where it starts for thread 0, its registers, and its address.

        All are located before any is made, so that the indices which a gather reads are fetched together.
        """
        if self.vector < least_run(self.dtype):
            raise WavesmithError(
                f"two elements of {self.tensor.name} share a byte, so a tile's rows must start and end at even "
                "indices. assume_multiple() promises that of a value."
            )
        if self.vector == least_run(self.dtype) < min(self.tensor.align, layout.count):
            self._report_single_elements()
        return [(start, held, self.locate(*place)) for start, held, place in self._runs(layout)]

    def _runs(self, layout: Layout) -> Iterator[tuple[Basis, list[int], Sequence[Offset]]]:
        for start, held in runs(layout, self.inner, min(self.vector, layout.run(self.inner))):
            yield start, held, position(layout, start)[:: -1 if self.transposed else 1]

    def indices(self, layout: Layout) -> list[Value]:
        """Internal. Makes just the loads that locating its accesses takes."""
        return []

    def with_indices(self, indices: Iterable[Value]) -> Self:
        """Internal. Its next `accesses` takes these in place of those loads."""
        return self

    def _report_single_elements(self) -> None:
        """Notes that a tensor's alignment went unused, unless that was asked for, as a gather's `run` does."""

    def natural_layout(self) -> Layout:
        per_thread = max(least_run(self.dtype), core(math.prod(self.shape)) // current().threads)
        return blocked(self.shape, min(self.vector, per_thread), self.inner)

    def load(self, like: Laid | Layout | None = None, *, fill: float = 0, hint: str | None = None) -> Tile:
        """Reads it as a tile, laid out to go with `like`. Masked elements are `fill`. `hint` is keep or stream."""
        layout = self.natural_layout() if like is None else projected(layout_of(like), self.shape)
        source = replace(self, hint=hint) if hint else self

        def read(layout: Layout) -> Tile:
            pieces = [(held, source.read(access, len(held), fill)) for _, held, access in self.accesses(layout)]
            return Tile.of_pieces(layout, pieces)

        return by_whole_bytes(read, layout, self.inner, self.dtype)

    def prefetch(self) -> None:
        """Asks the caches for it, with one request for each access that a load would make. AMD has no such hint."""
        for _, _, access in self.accesses(self.natural_layout()) if current().arch.has("nvptx") else ():
            with guard(access.mask):
                effect("global.prefetch", access.pointer)

    def read(self, access: Access, lanes: int, fill: float = 0) -> Value:
        """Internal. Makes one of the accesses."""

        def filler() -> Val:
            return Val(carried(constant(fill, self.dtype, lanes).value))

        def load(type: Type) -> Value:
            if not access.buffered:
                return _masked_load(access, type, filler, self.hint).value
            loaded = Val(emit("buffer.load", *access.through_buffer(), type=type, hint=self.hint))
            return raw(where(access.mask, loaded, filler()) if fill else loaded)

        return loaded_as(Type(self.dtype, lanes), load)

    def store(self, value: Operand, *, hint: str | None = None) -> None:
        """Writes a tile, or one number everywhere, converted to the tensor's dtype."""
        self.tensor.check_writable()
        tile = (value if isinstance(value, Tile) else full(self.natural_layout(), value, self.dtype)).to(self.dtype)
        if tile.shape != self.shape:
            raise WavesmithError(f"a tile of shape {tile.shape} does not fit a window of shape {self.shape}.")
        tile.check_whole()
        if not holds_runs(tile.layout, self.inner, least := least_run(self.dtype)) and tile.shape[self.inner] % 2 == 0:
            tile = rearrange(tile, with_runs(tile.layout, self.inner, least))
        state(Store(replace(self, hint=hint or self.hint), Tile(tile.layout, tile.registers)))

    def store_from_threads(self, tile: Tile) -> None:
        """Internal."""
        tile = widened(tile, self.inner, self.vector)
        first = first_copy(tile.layout)
        for _, held, access in self.accesses(tile.layout):
            stored = carried(assemble([tile.registers[index] for index in held]))
            self.write(access._replace(inside=both(first, access.inside)), stored)

    def write(self, access: Access, stored: Value) -> None:
        """Internal. Makes one of the accesses."""
        if access.buffered:
            effect("buffer.store", *access.through_buffer(), stored, hint=self.hint)
        else:
            with guard(access.mask):
                effect("global.store", access.pointer, stored, hint=self.hint)


@dataclass(frozen=True, eq=False)
class Store(Statement):
    target: Source
    tile: Tile

    def renamed(self, rename: Rename) -> "Store":
        return Store(self.target.renamed(rename), self.tile.renamed(rename))


def _masked_load(access: Access, type: Type, filler: Callable[[], Val], hint: str) -> Val:
    mask = access.mask
    # Narrow elements cross the branch as words, or LLVM would wait for each load in order to unpack it.
    carrier = "i32" if type.bits >= 32 else "i16" if type.bits == 16 else type.element
    words = Var(filler().bits(carrier))
    with guard(mask):
        words.assign(Val(emit("global.load", access.pointer, type=type, hint=hint)).bits(carrier))
    hide = mask is not True and type.bits >= 16 and current().arch.has("nvptx")
    return (Val(emit("cast.opaque", words.value)) if hide else words).bits(type.element)


def offset_type(tensor: Strided, box: Sequence[Size | int], what: str, overhanging: Sequence[int] = ()) -> str:
    """For offsets within a box. Where 32 bits may not reach, the config has wide offsets or the host checks."""
    sides = [(axis, side) for axis, side in enumerate(box) if not isinstance(side, int) or side > 1]

    def fits(count: Callable[[int, Extent], Extent]) -> Size | bool:
        span = sum((count(axis, side) - 1) * tensor.strides[axis] for axis, side in sides) + 1
        return in_bytes(span, tensor.dtype) < REACH

    if fits(lambda _, side: side) is not True:
        if program().spec.wide_offsets:
            return "i64"
        # Only what lies inside the tensor is reached, but a padded window is measured from before it.
        holds = fits(lambda axis, side: side if axis in overhanging else minimum(side, tensor.shape[axis]))
        require(holds, f"{what} {SPAN_RULE}")
    return "i32"


@dataclass(frozen=True, eq=False, kw_only=True)
class Window(Source):
    """A masked box of a tensor, as a block pointer is in Triton and a tile window in CK. Its last dimension gives the
    tile's columns, and the others, flattened, its rows."""

    origin: tuple[Index, ...]
    box: Shape
    limits: tuple[Index, ...]
    row_dimensions: int
    overhanging: tuple[int, ...] = ()
    slices: int = 1

    def renamed(self, rename: Rename) -> Self:
        """Internal."""
        origin, limits = (tuple(renamed(each, rename) for each in part) for part in (self.origin, self.limits))
        return replace(super().renamed(rename), origin=origin, limits=limits)

    def as_row(self) -> "Window":
        """The whole box, flattened into one row."""
        return replace(self, row_dimensions=0)

    def until(self, axis: int, stop: Index) -> "Window":
        """Ends one dimension of the tensor at `stop`, which is from 0 to its extent, and masks the rest."""
        check_axis(axis, len(self.box))
        return replace(self, limits=(*self.limits[:axis], as_index(stop), *self.limits[axis + 1 :]))

    def padded(self, *axes: int) -> "Window":
        """Allows a negative origin along these dimensions. What lies before the tensor is masked too."""
        for axis in axes:
            check_axis(axis, len(self.box))
        return replace(self, overhanging=self.overhanging + axes)

    def ragged(self, slices: int) -> "Window":
        """Lets a pipeline leave anything in the rows that lie past the tensor. TMA is slow to fill those with zeros, so
        it loads the rows in so many slices, and skips the slices that lie outside."""
        check_powers((slices,), "a ragged window's slices")
        return replace(self, slices=slices)

    def moved(self, *origin: Index) -> "Window":
        """The same box at another origin."""
        self.tensor.check_rank(origin)
        return replace(self, origin=tuple(map(as_index, origin)))

    @property
    def plain_shape(self) -> Shape:
        return math.prod(self.box[: self.row_dimensions]), math.prod(self.box[self.row_dimensions :])

    @property
    def vector(self) -> int:
        widest = min(ACCESS // self.tensor.itemsize, self.tensor.align, core(self.box[-1]))
        return min(widest, known_multiple(self.origin[-1]), known_multiple(self.limits[-1]))

    def _report_single_elements(self) -> None:
        ends = {"start": self.origin[-1], "end": self.limits[-1]}
        unknown = [end for end, at in ends.items() if not isinstance(at, int) and known_multiple(at) == self.vector]
        if unknown and core(self.box[-1]) > self.vector:
            name, notes = self.tensor.name, program().notes
            note = (
                f"{current().builder.locate()}: {name} is declared with align={self.tensor.align}, but this window "
                f"moves one {'byte' if self.vector > 1 else 'element'} at a time, since its rows may {unknown[0]} at "
                "any index. Use assume_multiple(), or give a size its multiple."
            )
            notes += [note] * (note not in notes)

    def locate(self, row: Offset, column: Offset) -> Access:
        tensor = self.tensor
        what = f"each {' × '.join(map(str, self.box))} tile of {tensor.name}"
        dtype = offset_type(tensor, self.box, what, self.overhanging)
        places = _unflatten(row, self.box[: self.row_dimensions]) + _unflatten(column, self.box[self.row_dimensions :])
        varying: Index = 0
        fixed: Index = 0
        inside: list[Condition] = []
        enabled = [self.enabled]
        for axis, (place, side, stride) in enumerate(zip(places, self.box, tensor.strides, strict=True)):
            start, limit = self.origin[axis], self.limits[axis]
            if side > 1:
                measure = tensor.measure(axis, _typed(stride, dtype))
                varying = varying + measure(_typed(place.varying, dtype))
                fixed = fixed + (place.fixed and measure(place.fixed))
            if axis in self.overhanging:
                inside.append(operation("arith.cmp", place.varying + place.fixed + start, limit, test="ult"))
            elif isinstance(start, int) and start < 0:
                raise WavesmithError(f"a window that starts before {tensor.name} needs .padded({axis}).")
            elif isinstance(start, int) and isinstance(limit, int) and start + side <= limit:
                continue
            elif known_multiple(start) % side == 0 and known_multiple(limit) % side == 0:
                enabled.append(start < limit)
            else:
                inside.append(place.varying < _on_device(limit) - start - place.fixed)
        offset = varying + fixed if dtype == "i32" else Val(raw(varying + fixed, dtype))
        return Access(tensor.pointer(*self.origin), offset, both(*inside), both(*enabled))


def _typed(index: Index, dtype: str) -> Val | int:
    return index.to(dtype) if isinstance(index, Numeric) else index


def _on_device(index: Index) -> Index:
    """Keeps the host from passing one more parameter for each constant that is added to a size."""
    return Val(index.value) if isinstance(index, Size) else index


def _unflatten(flat: Offset, box: Shape) -> list[Offset]:
    places, below = [], math.prod(box)
    if any(side != core(side) for side in [side for side in box if side > 1][1:]):
        # The parts have no bit in common, so they can be divided apart by a power of two, and by nothing else.
        flat = Offset(flat.varying + flat.fixed, 0)
    for side in box:
        outermost, below = below == math.prod(box), below // side
        part = (0 if side == 1 else each // below if outermost else each // below % side for each in flat)
        places.append(Offset._make(part))
    return places


@dataclass(frozen=True)
class Placing:
    """A gather's function, traced once."""

    fragment: Fragment
    results: Sequence[Index]
    """The index, and then whether the element exists."""
    given: Iterator[Value] | None = None
    """What its `loads` gave when they were made earlier, for each call in turn."""

    @staticmethod
    def of(place: Callable[[Val, Val], tuple[Sequence[Index], Condition]]) -> "Placing":
        with current().builder.aside(I32, I32) as block:
            index, inside = place(*map(Val, block.arguments))
            results = [*map(as_index, index), present(inside)]
        return Placing(Fragment.of(block, [each.value for each in results if isinstance(each, Val)]), results)

    @property
    def loads(self) -> list[Op]:
        """Those by which it reads indices from global memory, outside any branch."""
        return [op for op in self.fragment.block.ops if op.name in ("global.load", "buffer.load")]

    def __call__(self, row: Value, column: Value) -> list[Index]:
        known = {op: next(self.given) for op in self.loads} if self.given else {}
        rename = inline(self.fragment, row, column, known=known).value
        return [renamed(each, rename) for each in self.results]


@dataclass(frozen=True, eq=False, kw_only=True)
class Gather(Source):
    """A tile whose elements a function places."""

    sides: Shape
    place: Placing
    run: int
    small: bool
    spare: Strided | None = None
    """What a masked load may read if the tensor is empty."""

    def renamed(self, rename: Rename) -> Self:
        """Internal."""
        place = replace(self.place, fragment=self.place.fragment.renamed(rename))
        return replace(super().renamed(rename), place=place, spare=self.spare and self.spare.renamed(rename))

    @property
    def plain_shape(self) -> Shape:
        return self.sides

    @property
    def vector(self) -> int:
        return min(ACCESS // self.tensor.itemsize, self.tensor.align, self.run)

    def indices(self, layout: Layout) -> list[Value]:
        """Internal."""
        places = ([raw(each.varying + each.fixed) for each in place] for *_, place in self._runs(layout))
        replays = [inline(self.place.fragment, *place) for place in places] if self.place.loads else []
        return [replay.value(op.results[0]) for replay in replays for op in self.place.loads]

    def with_indices(self, indices: Iterable[Value]) -> Self:
        """Internal."""
        return replace(self, place=replace(self.place, given=iter(indices)))

    def locate(self, row: Offset, column: Offset) -> Access:
        tensor = self.tensor
        *index, inside = self.place(*(raw(each.varying + each.fixed) for each in (row, column)))
        dtype = offset_type(tensor, tensor.shape, tensor.name) if self.small else "i64"
        return Access(tensor.pointer(), tensor.offset(index, dtype), cast("Condition", inside), self.enabled)
