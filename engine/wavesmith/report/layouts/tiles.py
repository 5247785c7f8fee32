"""The tiles that a kernel's variables hold, found by watching its trace. A trace that fails gives those made so far."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import Any

from wavesmith.build import jobs
from wavesmith.catalog import Cell
from wavesmith.catalog.model import locate
from wavesmith.errors import WavesmithError, suggest
from wavesmith.report.layouts.drawing import Drawing, Grid
from wavesmith.report.layouts.pictures import of_layout, of_shared, summary
from wavesmith.spec import SpecError
from wavesmith.targets.layout import Layout
from wavesmith.tile import Product, SharedTile, Tile
from wavesmith.tile.core.context import LAUNCH
from wavesmith.tile.core.rebinding import is_library
from wavesmith.tile.layout.layouts import shown


@dataclass(frozen=True)
class Named:
    name: str
    where: str
    about: str
    held: Layout | Sequence[str | Grid]
    """A register layout, or what is drawn of a shared tile."""


def _in_launch() -> bool:
    return LAUNCH.get(None) is not None


def _variables(frame: FrameType) -> Iterator[tuple[str, Any]]:
    for name, value in list(frame.f_locals.items()):
        if isinstance(value, list | tuple):
            yield from ((f"{name}[{at}]", item) for at, item in enumerate(value))
        else:
            yield name, value


class Tiles:
    def __init__(self, cell: Cell) -> None:
        self.error: WavesmithError | None = None
        self._found: dict[tuple[object, ...], Named] = {}
        self._seen: dict[tuple[object, str, int], object] = {}
        outer = sys.gettrace()
        sys.settrace(self._enter)
        try:
            jobs.trace(cell.family.root, cell.family, cell.values, cell.arch, cell.config.symbol)
        except SpecError as error:
            self.error = locate(error, cell.config, cell.places)
        except WavesmithError as error:
            self.error = error
        finally:
            sys.settrace(outer)

    def _enter(self, frame: FrameType, event: str, _: object) -> Any:
        if not _in_launch() or is_library(frame.f_globals.get("__name__")) or frame.f_code.co_name[0] == "<":
            return None
        line = frame.f_lineno

        def after_line(frame: FrameType, event: str, _: object) -> Any:
            nonlocal line
            for name, value in _variables(frame):
                # A variable of an enclosing function has been noted there.
                if name.partition("[")[0] not in frame.f_code.co_freevars and _in_launch():
                    self._note(frame, name, value, line)
            line = frame.f_lineno
            return after_line

        return after_line

    def _note(self, frame: FrameType, name: str, value: object, line: int) -> None:
        key = (frame.f_code, name, id(value))
        if not isinstance(value, Tile | SharedTile | Product | Layout) or key in self._seen:
            return
        self._seen[key] = value  # Kept, or another could take its id.
        where = f"{Path(frame.f_code.co_filename).name}:{line}"
        if isinstance(value, SharedTile):
            about = f"{shown(value.shape)} of {value.dtype}, in shared memory"
            self._found[name, where, about] = Named(name, where, about, list(of_shared(value)))
        else:
            layout = value if isinstance(value, Layout) else value.layout
            product = value if isinstance(value, Product) else getattr(value, "product", None)
            about = summary(layout) + (f", from {product.instruction.name}" if product else "")
            self._found[name, where, layout] = Named(name, where, about, layout)

    def table(self) -> str:
        """Tiles have one number if each thread holds the same elements of them."""
        numbers: dict[object, int] = {}
        rows = []
        for each in self._found.values():
            kind = ""
            if isinstance(held := each.held, Layout):
                key = (held.shape, frozenset(held.registers), held.threads, held.merged)
                kind = f"layout {numbers.setdefault(key, len(numbers) + 1)}"
            rows.append((each.where, each.name, kind, each.about))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        return "\n".join(lines) or "  No variable of this kernel holds a tile."

    def drawings(self, names: Sequence[str]) -> list[Drawing]:
        """Each name's layouts, each once. The name of a list stands for its items."""
        known = dict.fromkeys(each.name for each in self._found.values())
        drawings = []
        for name in names:
            own = [each for each in self._found.values() if name in (each.name, each.name.partition("[")[0])]
            if not own:
                cause = f"no variable {name!r} holds a tile.{suggest(name, known)}"
                raise WavesmithError(cause + (f"\nThe trace stopped at {self.error}" if self.error else ""))
            for at, each in enumerate(own):
                if all(each.held != earlier.held for earlier in own[:at]):
                    parts = list(of_layout(each.held)) if isinstance(each.held, Layout) else each.held
                    drawings.append(Drawing(f"{each.name}, {each.where}: {each.about}", parts))
        return drawings
