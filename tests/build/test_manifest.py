import json

import pytest

from wavesmith.build import build_cells
from wavesmith.build.manifest import manifest
from wavesmith.catalog import load
from wavesmith.catalog.modules import STOCK_ROOT
from wavesmith.spec import SpecError


@pytest.fixture(scope="module")
def catalog():
    return load(STOCK_ROOT, ["//gemm/dense:bf16"], ["gfx942"], [22])


def test_any_scratch_is_refused(catalog):
    facts = json.dumps({"resources": {"vgprs": 8, "scratch_bytes": 4}}).encode()
    with pytest.raises(SpecError, match="uses 4 bytes of scratch memory on gfx942 with LLVM 22"):
        manifest(catalog.cells[0], b"{}", b"", facts)


def test_lds_overflow_is_an_error_at_the_line_of_its_config_and_other_cells_are_built(catalog, tmp_path):
    (cell,) = catalog.cells
    big = cell.vary({"tile": {"m": 256, "n": 256, "k": 128}}, "big")
    ((failed, error),) = build_cells([big, cell], catalog.matrix, tmp_path).items()
    assert failed == big
    assert str(error).startswith(f"{cell.where}: //gemm/dense:big needs ")
    assert "of LDS, and gfx942 has 65,536" in str(error)
    assert [path.parent.name for path in tmp_path.rglob("*.json")] == ["bf16"]
