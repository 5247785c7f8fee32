"""What is drawn of a register layout, a shared tile and a matrix instruction."""

import math
from collections.abc import Callable, Iterator, Sequence

from wavesmith.errors import WavesmithError, suggest
from wavesmith.report.layouts.drawing import MOST_COLUMNS, MOST_ROWS, Drawing, Grid
from wavesmith.targets.layout import Basis, Layout, core, span
from wavesmith.targets.matrix import BLOCK, MATRIX_INSTRUCTIONS
from wavesmith.tile.layout.layouts import shown
from wavesmith.tile.memory.shared import ACCESS, SharedTile

LANES_A_COLOUR = 16


def _grid(what: str, shape: Basis, box: Basis, number: Callable[[Basis], int | None], band: int = 1) -> Grid:
    rows, columns = min(shape[0], MOST_ROWS * box[0]), min(shape[1], MOST_COLUMNS * box[1])
    numbers = [[number((row, column)) for column in range(0, columns, box[1])] for row in range(0, rows, box[0])]
    corner = f", the first {shown((rows, columns))}" * ((rows, columns) != shape)
    return Grid(f"{what}, in boxes of {shown(box)}{corner}:", (box[0], box[1]), numbers, band)


def _holders(layout: Layout, own: Sequence[Basis], what: str, band: int = 1) -> Grid:
    """By the bits whose bases are `own`. The tile is drawn up to where their pattern repeats."""
    rest = [basis for basis in (*layout.registers, *layout.threads) if basis not in own]
    box = tuple(
        min((core(basis[axis]) for basis in own if basis[axis]), default=0)
        or 2 * max((basis[axis] for basis in rest), default=0)
        or 1
        for axis in range(2)
    )
    period = tuple(max(box[axis], *(1 << basis[axis].bit_length() for basis in own)) for axis in range(2))
    # Only what lies within the period and leads out of a box matters, however large the tile is.
    within = [at for at in rest if at[0] < period[0] and at[1] < period[1] and (at[0] >= box[0] or at[1] >= box[1])]
    holders: dict[Basis, int] = {}
    for index, start in enumerate(span(own, 2)):
        for step in span(within, 2):
            holders.setdefault((start[0] ^ step[0], start[1] ^ step[1]), index)
    repeats = f" of every {shown(period)}" * (period != layout.shape)
    return _grid(what + repeats, period, box, holders.get, band)


def _bases(name: str, bases: Sequence[Basis]) -> str:
    return f"{name + ' bits':<13} {' '.join(f'({row},{column})' for row, column in bases) or 'none'}"


def summary(layout: Layout) -> str:
    copies = 1 << sum(not any(basis) for basis in layout.threads)
    held = f"{shown(layout.shape)}, {layout.count} element{'s' * (layout.count > 1)} a thread"
    partial = layout.count << len(layout.threads) < copies * math.prod(layout.shape)
    return held + f", each in {copies} threads" * (copies > 1) + ", a partial reduction" * partial


def of_layout(layout: Layout) -> Iterator[str | Grid]:
    yield from (_bases("register", layout.registers), _bases("lane", layout.lanes))
    if layout.waves:
        yield _bases("wave", layout.waves)
    if max(layout.repeats) > 1:
        yield f"The registers repeat {shown(layout.repeats)} times, each for {shown([*map(core, layout.shape)])}."
    for name, own, band in (("waves", layout.waves, 1), ("lanes", layout.lanes, LANES_A_COLOUR)):
        if any(map(any, own)):
            yield _holders(layout, own, name.capitalize() if all(map(any, own)) else f"First {name}", band)


def of_shared(tile: SharedTile) -> Iterator[str | Grid]:
    """The swizzle is the arch's, so this is asked while the launch is traced."""
    piece = min(ACCESS, tile.panel)
    box = (1, piece // tile.itemsize) if tile.inner else (piece // tile.itemsize, 1)

    def slot(at: Basis) -> int:
        return tile.bank((at[0] + tile.origin[0], at[1] + tile.origin[1])) // piece

    yield f"Stored by {'rows' if tile.inner else 'columns'}. Boxes with one number lie in the same banks."
    yield _grid(f"Groups of banks, {piece} bytes wide", tile.shape, box, slot)


def of_instruction(name: str) -> list[Drawing]:
    if name not in MATRIX_INSTRUCTIONS:
        near = suggest(name, MATRIX_INSTRUCTIONS)
        raise WavesmithError(f"there is no instruction {name!r}.{near} The reference lists the matrix instructions.")
    record = MATRIX_INSTRUCTIONS[name]
    operands = {"a[m, k]": record.a, "b[n, k]": record.b, "c[m, n]": record.c}
    operands |= {f"scales[m or n, k // {BLOCK}]": record.scales} if record.scales else {}
    return [
        Drawing(f"{title}, {operand.dtype}: {shown(operand.layout.shape)}, read from shared memory", ())
        if operand.shared
        else Drawing(f"{title}, {operand.dtype}: {summary(operand.layout)}", list(of_layout(operand.layout)))
        for title, operand in operands.items()
    ]
