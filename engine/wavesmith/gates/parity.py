"""The parity gate: IR text survives a round trip, and is all that lowering needs."""

import itertools
from collections.abc import Iterator
from pathlib import Path

from wavesmith.catalog import Catalog
from wavesmith.errors import WavesmithError
from wavesmith.gates.checks import Check, Job, by_arch


def require_same(want: str, got: str, what: str) -> None:
    for number, (wanted, found) in enumerate(itertools.zip_longest(want.split("\n"), got.split("\n")), 1):
        if wanted != found:
            raise WavesmithError(f"{what} differs at line {number}:\n- {wanted}\n+ {found}")


def check(root: Path, ir: str, lowered: list[tuple[int, str]]) -> None:
    from wavesmith.ir import format_module, parse_module
    from wavesmith.lower import lower

    text = (root / ir).read_text()
    module = parse_module(text, ir)
    require_same(text, format_module(module), f"{ir}, parsed and printed again,")
    for flavor, name in lowered:
        require_same((root / name).read_text(), lower(module, flavor), f"{name}, lowered again from {ir},")


def plan(catalog: Catalog) -> Iterator[Check]:
    for (label, arch), cells in by_arch(catalog).items():
        ir, lowered = cells[0].output("ir"), [(cell.flavor, cell.output("ll")) for cell in cells]
        job = Job(f"{__name__}:check", (ir, *(name for _, name in lowered)), {"ir": ir, "lowered": lowered})
        yield Check("parity", label, arch, tuple(cell.flavor for cell in cells), job)
