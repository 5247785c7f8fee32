"""What `scons bench` and `scons tune` share: which cells meet, at which shapes, and going on past a failure."""

import contextlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from wavesmith.bench.measure import Result, Rules
from wavesmith.bench.worker import Sizes, Worker
from wavesmith.catalog import Cell, Config
from wavesmith.errors import WavesmithError, did_you_mean
from wavesmith.runtime import Gpu
from wavesmith.targets.generics import best_for


@dataclass(frozen=True, kw_only=True)
class Shapes:
    """Those of peers.py, or some of them by name; or sizes that the user gives; or so many drawn at random."""

    names: Sequence[str] = ()
    given: Sequence[Sizes] = ()
    drawn: int = 0
    seed: int = 0
    spread: bool = False
    """Whether a family's groups deal the drawn shapes out among them."""


def parse_sizes(text: str) -> Sizes:
    """The reverse of `show_sizes`."""
    sizes: Sizes = {}
    for name, _, value in (item.partition("=") for item in text.split(",")):
        if name in sizes:
            raise WavesmithError(f"sizes={text} gives {name} twice. Put a '/' between shapes.")
        try:
            sizes[name] = json.loads(value)
        except ValueError:
            sizes[name] = value
    return sizes


def show_sizes(sizes: Sizes) -> str:
    return ",".join(f"{name}={value if isinstance(value, str) else json.dumps(value)}" for name, value in sizes.items())


def groups(gpu: Gpu, cells: Sequence[Cell]) -> list[list[Cell]]:
    """The cells that this GPU runs, gathered by what they compute."""
    arch = best_for(gpu.arch, {cell.arch for cell in cells})
    if not (cells := [cell for cell in cells if cell.arch == arch]):
        raise WavesmithError(f"no chosen cell is for the GPU here, {gpu.model} ({gpu.arch}).")
    lacking = {cell.family.label for cell in cells if not (cell.family.folder / "peers.py").is_file()}
    found: dict[tuple[str, str], list[Cell]] = {}
    for cell in cells:
        if cell.family.label not in lacking:
            found.setdefault((cell.family.label, repr(cell.meaning)), []).append(cell)
    if not found:
        raise WavesmithError(f"there is no peers.py to take shapes from in {', '.join(sorted(lacking))}.")
    if lacking:
        print(f"Not timed, for want of a peers.py: {', '.join(sorted(lacking))}.")
    return list(found.values())


def as_opened(gpu: Gpu, cells: Sequence[Cell]) -> list[Cell]:
    """Each config in the one flavor that `kernels.family` would open."""
    built: dict[Config, dict[int, Cell]] = {}
    for cell in cells:
        built.setdefault(cell.config, {})[cell.flavor] = cell
    return [flavors[gpu.flavor(flavors)] for flavors in built.values()]


def configs_of(cells: Sequence[Cell]) -> list[Cell]:
    """Without the variants that come with a config among them."""
    names = {cell.config.name for cell in cells if not cell.config.is_variant}
    return [cell for cell in cells if not cell.config.is_variant or cell.config.name.partition(".")[0] not in names]


class Session:
    """Goes on past a problem that fails, and remembers that one did."""

    def __init__(self, worker: Worker, shapes: Shapes, groups: Sequence[Sequence[Cell]] = ()) -> None:
        self.worker, self.shapes, self.failed = worker, shapes, False
        self._groups = groups
        self._known: set[str] = set()
        self._draws: dict[Cell, list[Sizes]] = {}

    def contests(
        self, cells: Sequence[Cell], manifests: Mapping[str, Path], rules: Rules
    ) -> Iterator[tuple[str, Sizes, Result]]:
        """At each shape of `cells`, which all compute the same."""
        banned: dict[str, str] = {}
        for shape, sizes in self.shapes_of(cells):
            result, about = None, show_sizes(sizes)
            if not rules.quick:
                print(f"\n{cells[0].family.label} at {shape}{f' ({about})' * (about != shape)}", flush=True)
            with self._surviving(about if rules.quick else ", ".join(cell.config.name for cell in configs_of(cells))):
                result = self.worker.contest(cells[0], sizes, manifests, rules, banned)
            if result:
                yield shape, sizes, result

    def shapes_of(self, cells: Sequence[Cell]) -> list[tuple[str, Sizes]]:
        if self.shapes.drawn or self.shapes.given:
            return [(show_sizes(sizes), sizes) for sizes in self.shapes.given or self._share(cells)]
        shapes: dict[str, Sizes] = {}
        for cell in configs_of(cells):
            with self._surviving(cell.label):
                if not (own := self.worker.shapes(cell)):
                    print(f"\n{cell.label}: not timed, since peers.py gives it no shape.")
                shapes |= own
        self._known |= shapes.keys()
        return [(name, sizes) for name, sizes in shapes.items() if name in (self.shapes.names or shapes)]

    def finish(self) -> None:
        for shape in self.shapes.names:
            if shape not in self._known and not self.failed:
                known = ", ".join(sorted(self._known))
                raise WavesmithError(f"there is no shape '{shape}' among {known}.{did_you_mean(shape, self._known)}")
        if self.shapes.drawn and not self.failed and not any(self._draws.values()):
            raise WavesmithError("nothing chosen has a range to draw from. Add draw(spec, rng) to its peers.py.")

    def _share(self, cells: Sequence[Cell]) -> list[Sizes]:
        own = next((group for group in self._groups if cells[0] in group), cells)
        if not (drawn := self._draw(own)) or not self.shapes.spread:
            return drawn
        among = [group for group in self._groups if group[0].family == own[0].family and self._draw(group)]
        return drawn[among.index(own) :: len(among)]

    def _draw(self, cells: Sequence[Cell]) -> list[Sizes]:
        """From the range of the first config that has one."""
        for cell in configs_of(cells):
            if cell not in self._draws:
                self._draws[cell] = []
                with self._surviving(cell.label):
                    self._draws[cell] = self.worker.draw(cell, self.shapes.drawn, self.shapes.seed)
            if self._draws[cell]:
                return self._draws[cell]
        return []

    @contextlib.contextmanager
    def _surviving(self, what: str) -> Iterator[None]:
        try:
            yield
        except WavesmithError as error:
            self.failed = True
            print(f"  FAILED for {what}: {error}", flush=True)
