"""A run that checked nothing that it was asked to must not look like one that passed."""

from collections.abc import Collection, Iterator, Sequence

from wavesmith.catalog import Catalog
from wavesmith.catalog.labels import Label
from wavesmith.gates.checks import Check, Job, title


def _why(checks: Sequence[Check], otherwise: str) -> str | None:
    """The reason that none of these checks runs, or None when one does."""
    return (
        None if any(isinstance(check.work, Job) for check in checks) else str(checks[0].work if checks else otherwise)
    )


def _names(label: Label, config: str) -> bool:
    family, _, name = config.removeprefix("//").partition(":")
    return label.covers(family) and label.includes(name)


def unmet(catalog: Catalog, checks: Sequence[Check], gates: Collection[str], labels: Sequence[str]) -> Iterator[str]:
    """Each of the gates and labels that the user named, and that none of the whole run's `checks` serves."""
    of_cells = [check for check in checks if check.flavors]
    for gate in gates:
        if why := _why([check for check in of_cells if check.gate == gate], "none of the chosen cells is of its kind."):
            yield f"{title(gate)} ran on no cell: {why}"
    for label in map(Label.parse, labels):
        left_out = (f"{cell} is left out: {cell.left_out}" for cell in catalog.left_out if _names(label, cell.label))
        otherwise = next(left_out, "none of its cells is for these archs, LLVM versions and gates.")
        if why := _why([check for check in of_cells if _names(label, check.label)], otherwise):
            yield f"no cell of {label.text} was checked: {why}"
