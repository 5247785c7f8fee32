"""A disassembler that we do not ship reads what `scons` built."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from wavesmith.catalog import load

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.system


@pytest.fixture(scope="module")
def listings():
    subprocess.run([sys.executable, "-m", "SCons"], cwd=ROOT, check=True)
    batches = {}
    for cell in load(ROOT).cells:
        if cell.code_suffix == "hsaco":
            batches.setdefault((cell.family, cell.arch), []).append(cell)
    with ThreadPoolExecutor() as threads:
        return {cell: used for found in threads.map(mnemonics, batches.values()) for cell, used in found.items()}


def mnemonics(cells):
    command = ["llvm-objdump-22", "--disassemble", f"--mcpu={cells[0].arch}", *(cell.code_path for cell in cells)]
    _, *listings = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split(":\tfile format ")
    pairs = zip(cells, listings, strict=True)
    return {cell: set(re.findall(r"^\t(\S+)", listing, re.MULTILINE)) for cell, listing in pairs}


def test_matrix_bodies_use_the_matrix_cores_and_no_others_do(listings):
    on_cores = {
        cell for cell, used in listings.items() if any(name.startswith(("v_mfma_", "v_wmma_")) for name in used)
    }
    assert on_cores == {cell for cell in listings if " mma." in cell.ir_path.read_text()}
    for cell in listings:
        if cell.family.name in ("gemm/dense", "dsa/indexer"):
            # RDNA's WMMA takes no f32.
            able = cell.values["dtype"] != "f32" or cell.arch in ("gfx90a", "gfx942", "gfx950", "gfx1250")
            assert (cell in on_cores) == (able and cell.values.get("body", "matrix") == "matrix"), str(cell)


def test_no_code_object_touches_scratch_memory(listings):
    assert all("s_endpgm" in used for used in listings.values())
    assert not [str(cell) for cell, used in listings.items() if any(name.startswith("scratch_") for name in used)]
