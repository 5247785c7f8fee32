"""The manual's own op, through the build and the gates."""

import subprocess
import sys

import pytest

from docs.pages import blocks

OPS, CELL = "catalog/demo/ops.py", ("//demo/dots", "arch=gfx942", "llvm=22")
DOT4 = "llvm.amdgcn.sdot4({0}, {1}, {2}, i1 false)"


@pytest.fixture
def project(fresh):
    for block in blocks("docs/extending.md"):
        if block.action == "file":
            (fresh.root / block.argument).parent.mkdir(parents=True, exist_ok=True)
            (fresh.root / block.argument).write_text(block.text)
    return fresh


def test_an_edit_of_the_form_or_of_the_meaning_is_checked_again(project):
    project.scons("numerics", *CELL)
    assert project.work(*CELL) == (0, 0, 0)

    project.edit("sdot4", "udot4", OPS)
    assert project.work(*CELL) == (1, 1, 1)
    assert "emulator //demo/dots" in project.scons("numerics", *CELL, status=1)

    project.edit(DOT4.replace("sdot4", "udot4"), "llvm.amdgcn.lerp", OPS)
    project.edit("total: total +", "total: total -", OPS)
    output = project.scons("numerics", *CELL, status=1)
    assert "simulator //demo/dots" in output
    assert "does not know the instruction v_lerp_u8" in output


def test_a_mistake_in_a_form_is_named(project):
    project.edit("sdot4", "sdot5", OPS)
    assert "llvm.amdgcn.sdot5" in project.scons(*CELL, status=2)
    project.edit('"mfma"', '"mfam"', OPS)
    assert f"{OPS}:10: there is no feature 'mfam'" in project.scons(*CELL, status=2)


def test_opening_a_build_runs_none_of_the_projects_code(project):
    project.scons(*CELL)
    launch = (
        "import numpy as np, wavesmith; a, y = np.full(4, 0x01020304, 'i4'), np.zeros(4, 'i4')\n"
        "wavesmith.open('build').kernel('//demo/dots:default', arch='gfx942', device='simulator')(a, a, y); print(y)"
    )

    def run(script):
        environment = {"PYTHONPATH": str(project.path[0])}
        done = subprocess.run([sys.executable, "-c", script], cwd=project.root, env=environment, capture_output=True)
        return (done.stdout + done.stderr).decode()

    assert "Import catalog.demo.ops" in run(launch)
    assert run(f"import catalog.demo.ops\n{launch}") == "[30 30 30 30]\n"
