"""However a family's code comes by a file, a kept result goes with an edit of that file."""

import functools
import os
import py_compile
import sys

import pytest

from wavesmith.catalog import imports, load, load_module
from wavesmith.catalog.modules import STOCK_ROOT
from wavesmith.gates.gpu import isolated

HERE = "import importlib, importlib.util, pathlib, runpy, sys\nhere = pathlib.Path(__file__).parent\n"
WAYS = {
    "at the root": ("shared.py", "from shared import DEPTH"),
    "a package at the root": ("tools/sizes.py", "from tools.sizes import DEPTH"),
    "importlib": ("catalog/dsa/shared.py", "DEPTH = importlib.import_module('catalog.dsa.' + 'shared').DEPTH"),
    "beside it": ("catalog/dsa/indexer/shared.py", "sys.path.insert(0, str(here))\nfrom shared import DEPTH"),
    "outside": ("../outside/shared.py", "sys.path.append(str(here.parents[3] / 'outside'))\nfrom shared import DEPTH"),
    "by its path": (
        "shared.py",
        "found = importlib.util.spec_from_file_location('x', here.parents[2] / 'shared.py')\n"
        "found.loader.exec_module(module := importlib.util.module_from_spec(found))\nDEPTH = module.DEPTH",
    ),
    "runpy": ("shared.py", "DEPTH = runpy.run_path(str(here.parents[2] / 'shared.py'))['DEPTH']"),
    "as data": ("catalog/dsa/indexer/depth.txt", "DEPTH = int((here / 'depth.txt').read_text().split()[-1])"),
}


@pytest.fixture
def root(project, tmp_path, monkeypatch):
    """Two families, with the project's root on `sys.path` as `python -m SCons` puts it."""
    for name in ("dsa/indexer", "dsa/topk"):
        project("matrix: {arch: gfx942, llvm: 22}\nconfigs: {a: {heads: 1}}", name)
    (tmp_path / "project").mkdir()
    (tmp_path / "catalog").rename(tmp_path / "project/catalog")
    monkeypatch.syspath_prepend(tmp_path / "project")
    return tmp_path / "project"


def take_depth(root, code, family="indexer"):
    kernel = root / f"catalog/dsa/{family}/kernel.py"
    kernel.write_text(f"{HERE}{code}\n" + kernel.read_text().replace("param(128", "param(DEPTH"))


def depths(root):
    return [cell.values["head_dim"] for cell in load(root, plans=root / "plans").cells]


@pytest.mark.parametrize("way", WAYS)
def test_an_edit_is_followed_past_stale_bytecode(root, way):
    file, code = root / WAYS[way][0], WAYS[way][1]
    file.parent.mkdir(exist_ok=True)
    file.write_text("DEPTH = 16")
    py_compile.compile(file, invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    take_depth(root, code)
    path, before = list(sys.path), file.stat()
    assert depths(root) == [16, 128]
    plan = (root / "plans/dsa/indexer.kept").stat().st_ino
    assert (depths(root), (root / "plans/dsa/indexer.kept").stat().st_ino) == ([16, 128], plan)
    file.write_text("DEPTH = 32")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert depths(root) == [32, 128]
    assert sys.path == path


def test_a_module_that_two_families_share_is_followed_for_both(root):
    for family in ("indexer", "topk"):
        take_depth(root, "DEPTH = importlib.import_module('shared').DEPTH", family)
    for depth in (16, 32):
        (root / "shared.py").write_text(f"DEPTH = {depth}")
        assert depths(root) == [depth, depth]


def test_two_families_may_each_have_a_module_of_one_name(root):
    for family, depth in (("indexer", 16), ("topk", 32)):
        take_depth(root, WAYS["beside it"][1], family)
        (root / f"catalog/dsa/{family}/shared.py").write_text(f"DEPTH = {depth}")
    assert depths(root) == [16, 32]


def test_a_module_that_appears_or_moves_is_followed(root, tmp_path, monkeypatch):
    take_depth(root, "try:\n    from shared import DEPTH\nexcept ImportError:\n    DEPTH = 8")
    assert depths(root)[0] == 8
    for depth in (16, 32):
        (tmp_path / str(depth)).mkdir()
        (tmp_path / f"{depth}/shared.py").write_text(f"DEPTH = {depth}")
        monkeypatch.syspath_prepend(tmp_path / str(depth))
        assert depths(root)[0] == depth


def used(family):
    with imports.watch(family.root, family.sources) as uses:
        load_module(family, "kernel")
    return uses


def test_a_library_and_the_engine_beyond_the_tile_layer_count_though_they_are_loaded_already(root):
    take_depth(root, "import yaml\nimport wavesmith.gates.compare\nDEPTH = 16")
    assert used(load(root).families[0]).keys() == {"import yaml", "import wavesmith"}


def test_no_stock_kernel_uses_more_than_its_sources():
    assert not any(map(used, load(STOCK_ROOT, [], ["gfx942"], [22]).families))


def test_what_a_child_process_uses_counts_too(root):
    take_depth(root, f"sys.path.append({str(root)!r})\nfrom shared import DEPTH")
    (root / "shared.py").write_text("DEPTH = 16")
    cell = load(root, plans=root / "plans").cells[0]
    with imports.watch(root, cell.family.sources) as uses:
        assert imports.elsewhere(isolated, functools.partial("{0.spec.head_dim}".format, cell)) == "16"
    assert "shared.py" in uses
