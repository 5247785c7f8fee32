"""Layouts in which a thread holds whole runs of neighbours, as for the elements that share a byte or a word."""

from dataclasses import replace

from wavesmith.targets.layout import Basis, Layout, steps
from wavesmith.tile.layout.layouts import ZERO, blocked


def is_plain(layout: Layout) -> bool:
    """Whether each basis is one bit of one coordinate, or zero."""
    return all(sum(basis).bit_count() <= 1 and 0 in basis for basis in layout.registers + layout.threads)


def resized(at: Basis, axis: int, times: int = 1, over: int = 1) -> Basis:
    return tuple(each * times // over if index == axis else each for index, each in enumerate(at))


def holds_runs(layout: Layout, axis: int, run: int) -> bool:
    return layout.run(axis) >= run and not any(basis[axis] % run for basis in layout.threads)


def with_runs(layout: Layout, axis: int, run: int, *, trading: bool = True) -> Layout:
    """The nearest layout that `holds_runs`. Threads that shared a run trade registers for it, or else all hold it."""
    if holds_runs(layout, axis, run):
        return layout
    if not is_plain(layout):
        return blocked(layout.shape, run, axis)
    own = steps(axis, 1, run)
    spare = [basis for basis in layout.registers if basis not in own]
    threads = [(spare.pop() if spare and trading else ZERO) if basis in own else basis for basis in layout.threads]
    lanes = len(layout.lanes)
    return replace(layout, registers=(*own, *spare), lanes=tuple(threads[:lanes]), waves=tuple(threads[lanes:]))


def shrunk(layout: Layout, axis: int, run: int) -> Layout:
    """With one element for each run."""
    return layout.mapped(resized(layout.shape, axis, over=run), lambda basis: resized(basis, axis, over=run))


def stretched(layout: Layout, axis: int, run: int) -> Layout:
    """With a run, in a row of registers, for each element."""
    spaced = layout.mapped(resized(layout.shape, axis, run), lambda basis: resized(basis, axis, run))
    return replace(spaced, registers=steps(axis, 1, run) + spaced.registers)
