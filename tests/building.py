"""Stock configs with their variants, built without SCons, for tests that open a folder of kernels."""

from runtime.made import ROOT
from wavesmith.build import build_cells
from wavesmith.catalog import load


def built(folder, labels, archs):
    """Builds them into `folder` with LLVM 22, and returns it."""
    catalog = load(ROOT, labels, archs, [22])
    assert not build_cells(catalog.cells, catalog.matrix, folder)
    return folder
