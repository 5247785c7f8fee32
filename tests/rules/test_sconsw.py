import runpy
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from wavesmith.catalog.modules import STOCK_ROOT


@pytest.mark.parametrize(
    ("arguments", "gpu", "added"),
    [
        ("", True, ""),
        ("lint", False, "dev"),
        ("test", False, "dev"),
        ("test //a/b", True, "hip ptxas"),
        ("arch=sm_90a", False, ""),
        ("asm //a/b", False, "ptxas"),
        ("numerics remote=tcp://farm:1", False, "remote"),
        ("bench", True, "bench hip"),
        ("bench", False, ""),
    ],
)
def test_a_command_gets_only_the_extras_that_it_needs(tmp_path, arguments, gpu, added):
    script = runpy.run_path(STOCK_ROOT / "sconsw")
    script["GPU_DRIVERS"].update(cuda=(), hip=(tmp_path,) * gpu)
    assert script["extras"](arguments.split()) == {"build", *added.split()}


def test_every_package_that_builds_or_tests_is_pinned_within_its_range():
    project = tomllib.loads((STOCK_ROOT / "pyproject.toml").read_text())["project"]
    lines = (STOCK_ROOT / "ci/constraints.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    extras = [line for extra in ("build", "ptxas", "remote", "dev") for line in project["optional-dependencies"][extra]]
    for requirement in map(Requirement, project["dependencies"] + extras):
        if requirement.name != "wavesmith":
            assert pins[canonicalize_name(requirement.name)] in requirement.specifier
