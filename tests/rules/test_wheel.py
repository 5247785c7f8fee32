"""The wheel, in environments that hold nothing but what its metadata asks for.

Those packages are linked from the test's own environment, so that the test needs no network.
"""

import importlib.metadata
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from packaging.requirements import Requirement

from wavesmith.catalog.modules import STOCK_ROOT

LAUNCH = """
import importlib.util, sys
import ml_dtypes, numpy as np, wavesmith

assert not any(map(importlib.util.find_spec, ["SCons", "llvmlite", "ziglang", "yaml"]))
assert wavesmith.__file__.startswith(sys.prefix)
x = np.arange(300).astype(ml_dtypes.bfloat16).reshape(3, 100)
y = np.ones_like(x)
wavesmith.open(sys.argv[1]).kernel("//examples/axpy:bf16", arch="gfx942", device="simulator")(x, y, alpha=2.0)
assert np.array_equal(y, (2 * x.astype(np.float32) + 1).astype(x.dtype))
"""


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PYTEST"))}
    done = subprocess.run(command, cwd=cwd, env=environment, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def link_requirements(distribution, extras, site):
    for requirement in map(Requirement, distribution.requires or ()):
        if not requirement.marker or any(requirement.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            needed = importlib.metadata.distribution(requirement.name)
            assert needed.version in requirement.specifier
            for top in {file.parts[0] for file in needed.files} - {"..", "__pycache__"}:
                if not (site / top).exists():
                    (site / top).symlink_to(needed.locate_file(top))
            link_requirements(needed, requirement.extras, site)


def install(wheel, folder, *extras):
    venv.create(folder, symlinks=True)
    run(sys.executable, "-m", "pip", f"--python={folder}", "install", "--no-index", "--no-deps", wheel, cwd=folder)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
    link_requirements(next(importlib.metadata.distributions(name="wavesmith", path=[str(site)])), extras, site)
    return folder / "bin"


def test_a_new_project_builds_tests_and_bundles_and_the_bundle_runs_without_a_compiler(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={tmp_path}", cwd=STOCK_ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    tools = install(wheel, tmp_path / "building", "build")
    run(tools / "wavesmith", "init", "kernels", cwd=tmp_path)
    project = tmp_path / "kernels"
    assert len((project / "SConstruct").read_text().splitlines()) == 3
    (project / "catalog/dsa/indexer").mkdir(parents=True)
    (project / "catalog/dsa/indexer/family.yaml").write_text(
        "extends: //dsa/indexer\nconfigs:\n  ours: {heads: 2, head_dim: 16, body: scalar}\n"
    )

    def scons(*arguments):
        return run(tools / "python", "-m", "SCons", "-j1", "arch=gfx942", "llvm=22", *arguments, cwd=project)

    assert scons().endswith("3 cells: 3 built, 0 up to date.\n")
    assert "3 added" in scons("bless")
    scons("test")
    scons("bundle", "out=kernels.zip")
    assert str(tmp_path) not in (project / "build/dsa/indexer/ours/gfx942.lines").read_text()
    run(install(wheel, tmp_path / "launching") / "python", "-c", LAUNCH, project / "kernels.zip", cwd=tmp_path)
