"""The first release's catalog, as a project of its own, still builds and passes unchanged."""

import shutil
import tempfile
import zlib
from pathlib import Path

import pytest

from wavesmith.catalog import load
from wavesmith.emulator import why_not_run
from wavesmith.gates.numerics import run_cases
from wavesmith.gates.testing import build

FOLDER = tempfile.TemporaryDirectory(prefix="released-")
shutil.unpack_archive(Path(__file__).parent / "format1/catalog.tar.gz", FOLDER.name)
CATALOG = load(FOLDER.name)


def drawn():
    """For each config, its Hopper cell or an AMD one in turn, so that each family meets several archs and flavors."""
    for place, config in enumerate(CATALOG.configs):
        cells = sorted(
            (cell for cell in CATALOG.cells if cell.config == config), key=lambda c: zlib.crc32(f"{c}".encode())
        )
        yield next((cell for cell in cells if (cell.arch == "sm_90a") == (place % 3 == 0)), cells[0])


def test_every_config_is_there():
    assert (len(CATALOG.families), len(CATALOG.configs)) == (20, 132)


@pytest.mark.parametrize("cell", list(drawn()), ids=str)
def test_a_released_config_builds_and_passes(cell):
    device = "simulator" if why_not_run(cell.arch) or cell.flavor == 22 else "emulator"
    assert "shape" in run_cases(build(cell.label, cell.arch, device, llvm=cell.flavor, root=FOLDER.name), 3, 0)
