"""The ptxas gate."""

from collections.abc import Iterator

from wavesmith.catalog import Catalog
from wavesmith.gates.checks import Check


def plan(catalog: Catalog) -> Iterator[Check]:
    return iter(())
