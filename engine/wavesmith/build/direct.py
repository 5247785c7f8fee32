"""Builds cells without SCons and without signatures, for throwaway ones such as the trials of a tuning sweep."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from wavesmith.build.pool import Pool
from wavesmith.build.steps import steps
from wavesmith.catalog import Cell, Matrix
from wavesmith.catalog.model import BUILD
from wavesmith.errors import WavesmithError


def build_cells(cells: Iterable[Cell], matrix: Matrix, folder: Path, jobs: int = 1) -> dict[Cell, WavesmithError]:
    """Lays `folder` out as `build/` is, and returns the error of each cell that failed."""

    def build(cell: Cell) -> WavesmithError | None:
        for step in steps(cell, matrix.toolchain(cell.flavor)):
            try:
                step.run(pool, lambda name: folder / Path(name).relative_to(BUILD))
            except (WavesmithError, OSError) as error:
                return step.explain(error)
        return None

    cells = list(cells)
    with closing(Pool(jobs)) as pool, ThreadPoolExecutor(jobs) as threads:
        return {cell: error for cell, error in zip(cells, threads.map(build, cells), strict=True) if error}
