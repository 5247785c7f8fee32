"""Holds the stock main loops to the figures in docs/amd.md, so that no edit or new LLVM can lose one unseen."""

import re
from pathlib import Path

import numpy as np
import pytest

from benchmarks import amd_counts
from wavesmith.build import build_cells
from wavesmith.catalog import load
from wavesmith.gates.testing import build
from wavesmith.runtime import evaluate
from wavesmith.targets.speeds import SPEEDS
from wavesmith.timing import estimate

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/amd.md").read_text()
FIGURES = [
    (label, arch, int(figure))
    for label, *figures in re.findall(r"^\| [^|]+ \| `(//\S+)` \| *(\d*)%? *\| (\d+)% \|", PAGE, re.MULTILINE)
    for arch, figure in zip(("gfx942", "gfx950"), figures, strict=True)
    if figure
]
SIZES = {"attention/mla": {"bounds": 2, "rows": 1, "table_width": 32}}


def estimates(label, arch, folder, flavors=()):
    """Under each LLVM from 22 on. A label may end in a choice for each arch, as in `{128x16,128x32}`."""
    if choices := re.search(r"{(\w+),(\w+)}", label):
        label = label.replace(choices[0], choices[1 + (arch == "gfx950")])
    catalog = load(ROOT, [label], [arch], flavors)
    cells = [cell for cell in catalog.cells if cell.label == label and cell.flavor >= 22]
    assert not build_cells(cells, catalog.matrix, folder)
    family = cells[0].family
    return [estimate(ROOT, path, family.code, SIZES.get(family.name)) for path in sorted(folder.rglob("*.json"))]


def test_the_page_has_its_table():
    assert len(FIGURES) >= 25


@pytest.mark.parametrize(("label", "arch", "figure"), FIGURES)
def test_a_main_loop_keeps_its_mfma_efficiency(label, arch, figure, tmp_path):
    found = [100 * each.efficiency for each in estimates(label, arch, tmp_path)]
    assert len(found) >= 2
    assert min(found) == pytest.approx(figure, abs=1), found


@pytest.mark.parametrize("arch", ["gfx942", "gfx950"])
@pytest.mark.parametrize("label", ["//gemm/scaled:fp8_tensor", "//gemm/dense:bf16_large"])
def test_dispatch_and_the_timing_model_agree_on_an_iteration(label, arch, tmp_path):
    """One is ping-pong and the other is not. Dispatch expects loads from memory, and the timing model from L2."""
    manifest = build(label, arch, root=ROOT).kernel.manifest
    tile = manifest.spec["tile"]
    sizes = {"m": 2 * tile["m"], "n": tile["n"], "device.units": 1}
    short, long = (evaluate(manifest.estimate, sizes | {"k": steps * tile["k"]}) for steps in (100, 200))
    cycles = (long - short) / 200 / 1000 * SPEEDS[arch].clock
    assert cycles == pytest.approx(estimates(label, arch, tmp_path, [22])[0].cycles, rel=0.2)


@pytest.mark.parametrize("arch", amd_counts.RDNA)
@pytest.mark.parametrize("name", ["rdna_gemm", "rdna_attention"])
def test_rdna_runs_no_more_other_instructions_than_triton_did(name, arch):
    (triton,) = re.findall(rf"^\| {name} \| {arch} \| Triton[^|]+ \| ([\d,.]+) \|", PAGE, re.MULTILINE)
    problem = amd_counts.PROBLEMS[name](np.random.default_rng(0))
    assert amd_counts.ours(problem, arch, 22)[0] <= float(triton.replace(",", ""))
