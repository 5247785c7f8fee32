"""A command line, checked: its commands, labels and options."""

import dataclasses
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wavesmith.catalog import Catalog, Cell, load
from wavesmith.catalog.loading import load_matrix
from wavesmith.errors import WavesmithError, suggest
from wavesmith.targets.generics import best_for

STATE = ".wavesmith"
"""What the rules remember between runs. It lies outside `build/`, which holds only reproducible bytes."""


@dataclass(frozen=True)
class Request:
    root: Path
    catalog: Catalog
    """Already narrowed by `labels`, `archs` and `flavors`."""
    labels: tuple[str, ...]
    archs: tuple[str, ...]
    flavors: tuple[str, ...]
    jobs: int
    options: Mapping[str, str]
    unbuilt: tuple[Cell, ...] = ()
    """The chosen cells that did not build. `catalog` no longer has them."""
    declared_built: bool = True
    """Whether all that the commands declared was built."""


@dataclass(frozen=True)
class Command:
    doc: str
    run: Callable[[Request], int]
    """Called once the chosen cells are built. Returns the exit status."""
    needs: str | None = "manifest"
    """The last stage to build first, or None to build nothing."""
    declare: Callable[[Any, Request], Sequence[Any]] | None = None
    """Given the SCons environment, returns further nodes to build first."""
    needs_label: bool = False
    checks: bool = False
    """Whether it only checks, and so runs on the cells that built even when others did not."""
    arch: Callable[[], str] | None = None
    """Finds the one arch that it can use, so that no other is built for it."""


@dataclass(frozen=True)
class Option:
    value: str
    """How the help writes the value."""
    doc: str
    pattern: str = ".+"
    commands: tuple[str, ...] = ()
    """The commands that take it; all of them when empty."""
    widens: bool = False
    """Whether it is about a family's pick, so that a label brings in every config that computes the same."""


def parse(
    root: Path,
    words: Sequence[str],
    settings: Sequence[tuple[str, str]],
    jobs: int,
    commands: Mapping[str, Command],
    known: Mapping[str, Option],
) -> tuple[dict[str, Command], Request]:
    names = list(dict.fromkeys(word for word in words if word in commands))
    labels = tuple(word for word in words if word not in commands)
    for word in labels:
        if "/" not in word:
            near = f" Did you mean '{word}={known[word].value}'?" if word in known else suggest(word, commands)
            raise WavesmithError(f"{word!r} is not a command, and labels start with //.{near}")
    for name in names:
        if commands[name].needs_label and not labels:
            raise WavesmithError(f"{name} needs a label, as in 'scons {name} //group/family:config'.")
    options = _options(settings, names, known)
    archs, flavors = (tuple(options[key].split(",")) if key in options else () for key in ("arch", "llvm"))
    finders = [commands[name].arch for name in names]
    if not archs and all(finders):
        chips = {find() for find in finders if find}
        archs = tuple(best_for(chip, load_matrix(root).archs) or chip for chip in chips)
    catalog = load(root, labels, archs, flavors, plans=root / STATE / "plans")
    if any(known[name].widens for name in options) and any(":" in label for label in labels):
        whole = load(root, [family.label for family in catalog.families], archs, flavors, plans=root / STATE / "plans")
        catalog = _alike(catalog, whole)
    return {name: commands[name] for name in names}, Request(root, catalog, labels, archs, flavors, jobs, options)


def _alike(chosen: Catalog, whole: Catalog) -> Catalog:
    meant = {(cell.family, cell.arch, repr(cell.meaning)) for cell in chosen.cells}
    cells = tuple(cell for cell in whole.cells if (cell.family, cell.arch, repr(cell.meaning)) in meant)
    configs = {*chosen.configs, *(cell.config for cell in cells)}
    return dataclasses.replace(chosen, configs=tuple(each for each in whole.configs if each in configs), cells=cells)


def _options(settings: Sequence[tuple[str, str]], commands: list[str], known: Mapping[str, Option]) -> dict[str, str]:
    options: dict[str, str] = {}
    for name, value in settings:
        if name not in known:
            raise WavesmithError(f"there is no option '{name}='.{suggest(name, known)}")
        option = known[name]
        if options.setdefault(name, value) != value:
            raise WavesmithError(f"'{name}=' is given twice, as {options[name]!r} and as {value!r}.")
        if not re.fullmatch(option.pattern, value):
            raise WavesmithError(f"{name}={value} is not understood. Write {name}={option.value}.")
        if option.commands and not set(option.commands) & set(commands):
            raise WavesmithError(f"'{name}=' does nothing here. It goes with: {', '.join(option.commands)}.")
    return options
