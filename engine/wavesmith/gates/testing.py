"""For a family's own unit tests: build one cell, and launch it on inputs of the test's choosing."""

import atexit
import functools
import json
import math
import tempfile
from pathlib import Path
from typing import Any

from wavesmith.build.pool import Pool
from wavesmith.build.steps import steps
from wavesmith.catalog import load
from wavesmith.catalog.digests import digest
from wavesmith.errors import WavesmithError
from wavesmith.gates.placing import sparse
from wavesmith.gates.subject import Subject
from wavesmith.runtime.devices import Blocks
from wavesmith.targets import ARCHS

__all__ = ["build", "last_workgroups", "sparse"]


@functools.cache
def _workshop() -> tuple[Pool, tempfile.TemporaryDirectory[str]]:
    pool, folder = Pool(1), tempfile.TemporaryDirectory(prefix="wavesmith-")
    atexit.register(pool.close)
    atexit.register(folder.cleanup)
    return pool, folder


def build(
    label: str, arch: str, device: str = "simulator", *, llvm: int = 0, root: Path | str = ".", **changes: Any
) -> Subject:
    """One config with `changes` to its parameters, built aside from `build/`, and once in a process.

    `llvm` is 22 by default, or the arch's oldest if that is newer.
    """
    llvm = llvm or max(22, ARCHS[arch].oldest_llvm if arch in ARCHS else 0)
    catalog = load(root, [label], [arch], [llvm])
    found = [*catalog.cells, *catalog.left_out]
    named = [cell for cell in found if cell.label == label] or found  # A config's label also finds its variants.
    cells = [cell.vary(changes, cell.config.name) for cell in named]
    if len(cells) != 1 or cells[0].left_out:
        reason = cells[0].left_out if len(cells) == 1 else f"it names {len(cells)} cells"
        raise WavesmithError(f"{label} on {arch} with LLVM {llvm} cannot be built: {reason}")
    cell, (pool, workshop) = cells[0], _workshop()
    folder = Path(workshop.name, digest(cell.family.digest, json.dumps(cell.values)))
    for step in steps(cell, catalog.matrix.toolchain(llvm)):
        try:
            if not all((folder / target).is_file() for target in step.targets):
                step.run(pool, folder.joinpath)
        except WavesmithError as error:
            raise step.explain(error) from None
    return Subject.open(catalog.root, str(folder / cell.output("json")), cell.family.code, device)


def last_workgroups(count: int = 1) -> Blocks:
    """For `kernel.run(tensors, scalars, blocks=...)`: the end of each launch's grid, with x the fastest."""

    def choose(launch: Any) -> list[tuple[int, int, int]]:
        x, y, _ = launch.grid
        return [(n % x, n // x % y, n // (x * y)) for n in range(math.prod(launch.grid))[-count:]]

    return choose
