import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from wavesmith.catalog.digests import ENGINE
from wavesmith.catalog.modules import STOCK_ROOT
from wavesmith.cli import init

FAMILY = """\
matrix: {arch: [gfx942, sm_90a], llvm: [22]}
configs:
  one: {}
  two: {dtype: f16}
"""
KERNEL = '''\
"""The example kernel, with a parameter that makes its trace misbehave."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from catalog.examples.axpy import kernel as axpy
from wavesmith.spec import param


@dataclass(frozen=True, kw_only=True)
class Spec(axpy.Spec):
    trouble: str = param("", doc="'crash', 'raise', or a file to wait on for as long as it exists.")


def kernel(spec):
    if spec.trouble == "crash":
        os.kill(os.getpid(), 9)
    if spec.trouble == "raise":
        {}["key"]
    while spec.trouble.startswith("/") and Path(spec.trouble).exists():
        Path(f"{spec.trouble}.reached").write_text(str(os.getppid()))
        time.sleep(0.05)
    axpy.kernel(spec)
'''


class Project:
    """A project made by `wavesmith init`, with the family //toy/box: two configs on two archs."""

    def __init__(self, root):
        self.root = root
        self.path = [ENGINE.parent, STOCK_ROOT / "site_scons"]

    def start(self, *arguments, **settings):
        command = [sys.executable, "-m", "SCons", *arguments]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, self.path))} | settings.pop("env", {})
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.Popen(command, cwd=self.root, env=environment, **pipes, **settings)

    def finish(self, process, status=0):
        output = process.communicate(timeout=300)[0]
        assert process.returncode == status, output
        assert "Traceback" not in output
        return output

    def scons(self, *arguments, status=0, **settings):
        return self.finish(self.start("-j1", *arguments, **settings), status)

    def work(self, *arguments):
        """Builds, and returns how many steps traced, lowered and compiled."""
        found = re.search(r"Traced (\d+), lowered (\d+), compiled (\d+)", self.scons(*arguments))
        return tuple(map(int, found.groups())) if found else (0, 0, 0)

    def outputs(self):
        files = (self.root / "build").rglob("*")
        return {str(path.relative_to(self.root / "build")): path.read_bytes() for path in files if path.is_file()}

    def add(self, line, file="catalog/toy/box/family.yaml"):
        with (self.root / file).open("a") as opened:
            opened.write(f"{line}\n")

    def edit(self, old, new, file="catalog/toy/box/family.yaml"):
        text = (self.root / file).read_text()
        assert old in text
        (self.root / file).write_text(text.replace(old, new))

    def own_engine(self):
        """Copies the engine into the project, where a test may edit it."""
        shutil.copytree(ENGINE, self.root / "engine/wavesmith")
        shutil.copy(STOCK_ROOT / "catalog/matrix.yaml", self.root / "catalog")
        self.path[0] = self.root / "engine"

    def copy(self, root, *left_behind):
        return Project(Path(shutil.copytree(self.root, root, ignore=shutil.ignore_patterns(*left_behind))))


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    """Built once, and never changed."""
    root = tmp_path_factory.mktemp("original")
    init(root)
    (root / "catalog/examples/axpy/family.yaml").unlink()
    (root / "catalog/toy/box").mkdir(parents=True)
    (root / "catalog/toy/box/family.yaml").write_text(FAMILY)
    (root / "catalog/toy/box/kernel.py").write_text(KERNEL)
    shutil.copy(root / "catalog/examples/axpy/reference.py", root / "catalog/toy/box")
    project = Project(root)
    assert project.scons().endswith("4 cells: 4 built, 0 up to date.\n")
    return project


@pytest.fixture
def built(original, tmp_path):
    return original.copy(tmp_path / "a $folder with spaces, ü")


@pytest.fixture
def fresh(original, tmp_path):
    return original.copy(tmp_path / "fresh", "build", ".wavesmith")


@pytest.fixture
def hold(tmp_path):
    """A file that stalls the trace of a config with `trouble` set to it. Calling waits until a trace has stalled."""

    class Hold:
        path = tmp_path / "hold"

        def reached(self, process):
            """The id of the stalled worker's parent."""
            marker = tmp_path / "hold.reached"
            while not (marker.exists() and (parent := marker.read_text())):
                with pytest.raises(subprocess.TimeoutExpired):
                    process.wait(0.05)
            return int(parent)

    Hold.path.touch()
    yield Hold()
    Hold.path.unlink(missing_ok=True)
