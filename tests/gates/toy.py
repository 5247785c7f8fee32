"""A project with one small family, whose files a test may edit."""

from wavesmith.build.pool import Pool
from wavesmith.build.steps import steps
from wavesmith.catalog import load

FAMILY = """\
doc: Doubles a matrix.
matrix: {arch: [gfx942, gfx1250, sm_90a], llvm: [20, 22, 23]}
configs:
  one: {factor: 1}
  two: {}
"""
KERNEL = '''\
"""y = factor * x"""

from dataclasses import dataclass

from wavesmith import tile as t


@dataclass(frozen=True, kw_only=True)
class Spec(t.BaseSpec):
    factor: int = t.param(2, doc="The factor.")


def kernel(spec):
    rows, columns = t.size("rows"), t.size("columns", tile=64)
    x, y = t.reads("x", "f32", rows, columns), t.writes("y", "f32", rows, columns)

    @t.launch(rows, threads=64)
    def scale():
        for column in t.loop(t.thread_id(), columns, 64):
            y[t.block_id(0), column] = x[t.block_id(0), column] * spec.factor
'''
REFERENCE = """\
import numpy as np


def reference(spec, args):
    return {"y": args["x"] * spec.factor}
"""
POOL = Pool(1)


def create(root):
    (root / "catalog/toy/scale").mkdir(parents=True)
    for name, text in {"family.yaml": FAMILY, "kernel.py": KERNEL, "reference.py": REFERENCE}.items():
        (root / "catalog/toy/scale" / name).write_text(text)
    (root / "catalog/matrix.yaml").write_text("only: {gfx942: [20, 22]}")
    return root


def edit(root, name, old, new):
    path = root / "catalog/toy/scale" / name
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def built(root, *narrowing):
    catalog = load(root, *narrowing)
    for cell in catalog.cells:
        for step in steps(cell, catalog.matrix.toolchain(cell.flavor)):
            step.run(POOL, root.joinpath)
    return catalog
