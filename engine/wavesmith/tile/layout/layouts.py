"""What follows from a layout: a thread's coordinates, its runs of neighbours, and which threads hold copies."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from wavesmith.errors import WavesmithError
from wavesmith.spec import SpecError
from wavesmith.targets.layout import Basis, Layout, core, log2, steps
from wavesmith.tile.core.context import check_axis, current
from wavesmith.tile.core.control import thread_id
from wavesmith.tile.core.values import Numeric, Val

Shape = tuple[int, ...]
ZERO: Basis = (0, 0)
MOST_REPEATS = 255
"""Of a tile's core. Each takes at least one register in every thread."""


def check_shape(shape: Sequence[int], what: str, rank: int | None = None) -> None:
    if rank and len(shape) != rank:
        raise WavesmithError(f"{what} has {rank} sides, not {len(shape)}.")
    if not all(isinstance(side, int) and side > 0 for side in shape):
        late = any(isinstance(side, Numeric) for side in shape)
        hint = " It is only known at run time. Use a number from the config, and loop over the size." * late
        raise SpecError(f"each side of {what} must be a positive Python integer, and {shown(shape)} is not.{hint}")
    if math.prod(side // core(side) for side in shape) > MOST_REPEATS:
        raise SpecError(
            f"a thread would hold over {MOST_REPEATS} pieces of {what}, {shown(shape)}. Use multiples of 16 or more."
        )


def check_powers(shape: Sequence[object], what: str) -> None:
    if not all(isinstance(side, int) and side > 0 and side == core(side) for side in shape):
        raise SpecError(f"{what} must be a power of two, and {shown(shape)} is not.")


def shown(shape: Sequence[object]) -> str:
    return " × ".join(str(getattr(side, "expression", "?") if isinstance(side, Numeric) else side) for side in shape)


def check_part(shape: Shape, axis: int, start: int, size: int) -> None:
    check_axis(axis)
    check_shape((size,), "a part")
    if not isinstance(start, int) or start % core(size) or not 0 <= start <= shape[axis] - size:
        raise WavesmithError(
            f"a part of {size} starts at a Python integer, a multiple of {core(size)}, and ends by {shape[axis]}."
        )


def along(axis: int, distance: int) -> Basis:
    return (0, distance) if axis else (distance, 0)


def deal(shape: Shape, own: Sequence[Basis], rest: Sequence[Basis]) -> Layout:
    """Gives each thread the bases `own`. `rest` goes to lanes, then to waves, then to more registers."""
    lanes, threads = log2(current().arch.wave), log2(current().threads)
    padded = (*rest, *[ZERO] * (threads - len(rest)))
    return Layout(shape, (*own, *padded[threads:]), padded[:lanes], padded[lanes:threads])


def blocked(shape: Shape, run: int, axis: int = 1) -> Layout:
    """A blocked layout, to pass as `like`: thread t holds `run` consecutive elements along `axis`, and thread t + 1 the
    next ones."""
    check_shape(shape, "a tile", rank=2)
    check_powers((run,), "a run")
    check_axis(axis)
    length, others = core(shape[axis]), core(shape[1 - axis])
    run = min(run, length)
    return deal(shape, steps(axis, 1, run), steps(axis, run, length) + steps(1 - axis, 1, others))


def projected(layout: Layout, shape: Shape) -> Layout:
    """The layout of a tile that broadcasts to `layout`: each side of `shape` is the layout's own, or 1."""
    if any(side not in (1, full) for side, full in zip(shape, layout.shape, strict=True)):
        raise WavesmithError(
            f"a tile of shape {shape} does not broadcast to {layout.shape}. Each side must be 1, or that of the tile "
            "that it meets or is loaded like."
        )
    return layout.mapped(shape, lambda basis: tuple(each % side for each, side in zip(basis, shape, strict=True)))


class Offset(NamedTuple):
    """A number split into what differs between threads and a constant, which an instruction can hold."""

    varying: Val | int
    fixed: int


def linear(bases: Sequence[int], fixed: int = 0, index: Callable[[], Val] = thread_id) -> Offset:
    """`fixed`, XORed with the bases of the bits that are set in the thread's index, or in another."""
    masks: dict[int, int] = defaultdict(int)
    for source, basis in enumerate(bases):
        for bit in range(basis.bit_length()):
            masks[bit - source] |= (basis >> bit & 1) << source
    varying: Val | int = 0
    for shift, mask in sorted(masks.items()):
        if mask:
            bits = index() & mask
            varying ^= bits << shift if shift >= 0 else bits >> -shift
    overlap = reduce(or_, bases, 0)
    return Offset(varying ^ (fixed & overlap), fixed & ~overlap)


def position(layout: Layout, register: Basis) -> tuple[Offset, ...]:
    """Where this thread's register lies, given where it lies for thread 0."""
    return tuple(linear([basis[axis] for basis in layout.threads], register[axis]) for axis in range(2))


def runs(layout: Layout, axis: int, length: int) -> Iterator[tuple[Basis, list[int]]]:
    """Each run of `length` neighbours that a thread holds: where it starts, and its registers."""
    registers = {at: index for index, at in enumerate(layout.register_coordinates)}
    for row, column in registers:
        if (row, column)[axis] % length == 0:
            places = [(row, column + step) if axis else (row + step, column) for step in range(length)]
            yield (row, column), [registers[place] for place in places]


def first_copy(layout: Layout) -> Val | bool:
    """Whether this thread is the first of those that hold the same elements."""
    mask = sum(1 << bit for bit, basis in enumerate(layout.threads) if basis == ZERO)
    return (thread_id() & mask) == 0 if mask else True
