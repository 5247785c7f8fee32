"""The statements that put a kernel's sources in shared memory: for a while, or for each step of a pipeline."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from wavesmith.errors import WavesmithError
from wavesmith.ir import Type, Value
from wavesmith.ir.types import I32, SHARED
from wavesmith.tile.core.context import current, state
from wavesmith.tile.core.control import settle
from wavesmith.tile.core.form import Fragment, Rename, Statement, values_in
from wavesmith.tile.core.replay import inline
from wavesmith.tile.core.values import Val, known_multiple
from wavesmith.tile.memory.shared import SharedTile, TileFormat
from wavesmith.tile.memory.windows import Source


@dataclass(frozen=True)
class Sources:
    """What is loaded at a position, traced once."""

    fragment: Fragment
    shapes: Sequence[Source]
    """In the fragment's own values: good for their types, shapes and alignments, and not for loading."""

    @staticmethod
    def of(function: Callable[[Val], Sequence[Source]], like: Val) -> "Sources":
        launch = current()
        with launch.builder.aside(I32) as block:
            launch.multiples[block.arguments[0]] = known_multiple(like)
            found = function(Val(block.arguments[0]))
        if not isinstance(found, Sequence) or not found or not all(isinstance(each, Source) for each in found):
            raise WavesmithError("a pipeline's sources give a list of windows or gathers, which it loads itself.")
        return Sources(Fragment.of(block, [value for each in found for value in values_in(each.renamed)]), found)

    def at(self, position: Value) -> list[Source]:
        rename = inline(self.fragment, position).value
        return [source.renamed(rename) for source in self.shapes]


@dataclass(frozen=True, eq=False)
class Staged(Statement):
    """Its results are the buffer and the byte offset of each tile."""

    formats: Sequence[TileFormat]

    def results(self) -> Sequence[Type]:
        return (SHARED, I32) * len(self.formats)

    def tiles(self) -> list[SharedTile]:
        values = state(self)
        return [each.at(values[2 * index], Val(values[2 * index + 1])) for index, each in enumerate(self.formats)]


@dataclass(frozen=True, eq=False)
class Step(Staged):
    """The first statement of a pipeline's loop."""

    sources: Sources

    def renamed(self, rename: Rename) -> "Step":
        return replace(self, sources=replace(self.sources, fragment=self.sources.fragment.renamed(rename)))


@dataclass(frozen=True, eq=False)
class StepEnd(Statement):
    """After it, the loop only waits for its multiplies."""

    overlapped: bool
    """It waits for those of the step before, and leaves this step's running."""


class Drained(Statement):
    """A pipeline has ended, and so have its multiplies."""


@dataclass(frozen=True, eq=False)
class Hold(Staged):
    source: Source

    def renamed(self, rename: Rename) -> "Hold":
        return replace(self, source=self.source.renamed(rename))


class HoldEnd(Statement):
    pass


@contextmanager
def hold(source: Source) -> Iterator[SharedTile]:
    """Keeps one tile in shared memory."""
    current().pending.before_barrier()
    yield Hold([TileFormat(source.dtype, source.shape, source.inner)], source).tiles()[0]
    settle()
    current().pending.before_barrier()
    state(HoldEnd())
