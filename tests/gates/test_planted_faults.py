"""Each fault is planted in a copy of the project, and must fail `scons numerics` with no help from a golden."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
INDEXER = "catalog/dsa/indexer/kernel.py"
FAULTS = {
    "a dropped barrier": (
        ("engine/wavesmith/tile/schedules/prefetch.py", r"(?m)^ {12}barrier\(\)\n", ""),
        "//gemm/dense:bf16",
        r"catalog/gemm/dense/\w+\.py:\d+: .*(a race|no barrier|uninitialised)",
    ),
    "a mask off by one": (
        (INDEXER, r"<= (position|t\.indices)", r"< \1"),
        "//dsa/indexer:glm_hi32",
        r"scores\[0, 0\] is -3\S*e\+38, and the reference gives",
    ),
    "a dropped ReLU": (
        (INDEXER, r"t\.relu\(", "("),
        "//dsa/indexer:glm_hi32",
        r"scores\[\d+, \d+\] is \S+, and the reference gives",
    ),
    "a wrong layout record": (
        # Consistent in itself, so the simulator alone would multiply correctly with it.
        (
            "engine/wavesmith/targets/matrix.py",
            r"_rows\(1, 4\) \+ (_rows\(256 // side, side\))",
            r"_rows(2, 4) + _rows(1, 2) + \1",
        ),
        "//gemm/dense:bf16",
        r"the layout record of mfma_\w+ is wrong",
    ),
    "an unwritten output row": (
        (INDEXER, r"(?m)^( +)(scores\[query, key\] = score)", r"\1with t.when(query != 1):\n\1    \2"),
        "//dsa/indexer:small",
        r"scores\[1, 0\] is nan.*all in scores\[1:2, .*never written",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_fails_numerics(fault, tmp_path):
    (name, pattern, replacement), label, report = FAULTS[fault]
    for folder in ("engine", "site_scons", "catalog"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "SConstruct", tmp_path)
    planted, count = re.subn(pattern, replacement, (tmp_path / name).read_text())
    assert count, f"{name} has changed, and this test must plant its fault another way"
    (tmp_path / name).write_text(planted)

    command = [sys.executable, "-m", "SCons", "-j1", "numerics", label, "arch=gfx942", "llvm=22", "tier=simulator"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1, done.stdout + done.stderr
    assert re.search(report, done.stdout), done.stdout
    assert f"Rerun: scons numerics tier=simulator {label} arch=gfx942 llvm=22" in done.stdout
