import textwrap

import pytest

MATRIX = """\
archs: [gfx90a, gfx942, gfx950, gfx1151, gfx1250, sm_90a]
groups: {cdna: [gfx90a, gfx942, gfx950], new: [gfx950, gfx1250], fp8: [gfx942, gfx950]}
only: {sm_90a: [22]}
llvm: {20: {}, 22: {}, 23: {}}
"""
KERNEL = """\
from dataclasses import dataclass
from typing import Literal

from wavesmith.spec import BaseSpec, SpecError, param


@dataclass(frozen=True, kw_only=True)
class Tile:
    m: int = param(doc="Rows.", minimum=1)
    n: int = param(doc="Columns.", minimum=1, multiple=4)


@dataclass(frozen=True, kw_only=True)
class Spec(BaseSpec):
    heads: int = param(doc="Heads.", minimum=1)
    head_dim: int = param(128, doc="Depth.", power_of_two=True)
    dtype: Literal["bf16", "f16", "fp8"] = param("bf16", doc="Type.")
    tile: Tile = param(Tile(m=64, n=32), doc="Tile.")
    eps: float = param(0.5, doc="Epsilon.")
    causal: bool = param(False, doc="Mask.")
    window: int | None = param(7, doc="Window.")

    def __post_init__(self):
        if self.tile.m % 16:
            raise SpecError(f"tile.m is {self.tile.m}, which 16 does not divide.", "tile.m")

    def unsupported(self, arch):
        return "no fp8" if self.dtype == "fp8" and not arch.fp8 else None


def kernel(spec):
    pass
"""


@pytest.fixture
def project(tmp_path):
    """Writes a family.yaml beside a kernel that has one parameter of each kind, and returns the project's root."""

    def write(yaml, name="dsa/indexer"):
        folder = tmp_path / "catalog" / name
        folder.mkdir(parents=True, exist_ok=True)
        (tmp_path / "catalog/matrix.yaml").write_text(MATRIX)
        (folder / "kernel.py").write_text(KERNEL)
        (folder / "family.yaml").write_bytes(yaml if isinstance(yaml, bytes) else textwrap.dedent(yaml).encode())
        return tmp_path

    return write
