import shutil
import subprocess
import sys

import pytest

from emulator.kernels import ROOT


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A project in which some GEMMs and an indexer of the catalog have been built."""
    root = tmp_path_factory.mktemp("project")
    shutil.copytree(ROOT / "catalog", root / "catalog")
    shutil.copy(ROOT / "SConstruct", root)
    for name in ("engine", "site_scons"):
        (root / name).symlink_to(ROOT / name)
    cells = ["//gemm/dense:bf16_aligned", "//dsa/indexer:glm_hi32", "arch=gfx942,gfx950", "llvm=22"]
    for chosen in cells, ["//gemm/mx:mxfp8", "arch=gfx1250"]:
        subprocess.run([sys.executable, "-m", "SCons", "-j1", *chosen], cwd=root, check=True)
    return root
