"""Files that the first release wrote or read. They are never regenerated: every later release must open them whole."""

import json
import zipfile
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

import wavesmith
from native.building import library
from runtime.test_c_api import Bundle as NativeBundle
from wavesmith.catalog import load
from wavesmith.gates.testing import build
from wavesmith.ir import format_module, parse_module
from wavesmith.lower import lower
from wavesmith.native.engine import NativeEngine

RELEASED = Path(__file__).parent / "format1"
BUNDLE = RELEASED / "kernels.zip"
CELL = RELEASED / "cells/gemm/dense/bf16_split_k"
DEVICES = ["simulator", "emulator"]


def normal(seed, *shape):
    return np.random.default_rng(seed).standard_normal(shape).astype(ml_dtypes.bfloat16)


def assert_product(kernel):
    a, b, c = normal(1, 3, 520), normal(2, 72, 520), np.full((3, 72), np.nan, ml_dtypes.bfloat16)
    kernel(a, b, c)
    np.testing.assert_allclose(c.astype(float), a.astype(float) @ b.astype(float).T, rtol=2**-8, atol=1e-3)


@pytest.mark.parametrize(
    ("arch", "device"), [("gfx942", "simulator"), ("gfx942", "emulator"), ("gfx1250", "simulator")]
)
def test_a_bundle_runs(arch, device):
    kernels = wavesmith.open(BUNDLE)
    assert kernels.labels() == ["//norm/rmsnorm:bf16_128"]
    # Rows this small show whether the default of eps is the released one.
    x, gamma = normal(1, 19, 128) * ml_dtypes.bfloat16(2**-10), normal(2, 128)
    y, wide = np.full_like(x, np.nan), x.astype(float)
    kernels.family("//norm/rmsnorm", arch=arch, device=device)(x, gamma, y)
    want = wide / np.sqrt(np.mean(wide**2, axis=1, keepdims=True) + 1e-6) * gamma.astype(float)
    np.testing.assert_allclose(y.astype(float), want, rtol=2**-8 + 1e-5)


def test_a_bundle_opens_in_c():
    assert NativeBundle(library(), BUNDLE).handle


@pytest.mark.parametrize("device", DEVICES)
def test_a_manifest_with_two_launches_and_a_workspace_runs(device):
    kernel = wavesmith.open(RELEASED / "cells").kernel("//gemm/dense:bf16_split_k", arch="gfx942", device=device)
    assert kernel.manifest.raw == json.loads((CELL / "gfx942-llvm22.json").read_text())
    assert kernel.manifest.rank == 2
    assert_product(kernel)


def test_ir_text_is_read_whole_and_both_engines_lower_it_alike():
    bundle, native = zipfile.ZipFile(BUNDLE), NativeEngine(library())
    texts = [bundle.read(name) for name in bundle.namelist() if name.endswith(".ir")]
    assert len(texts) == 2
    for text in (*texts, (CELL / "gfx942.ir").read_bytes()):
        module = parse_module(text.decode(), "released")
        assert format_module(module).splitlines()[1:] == text.decode().splitlines()[1:]
        assert native.lower(text, 23, "released").decode() == lower(module, 23)


def test_family_yaml_keeps_its_meaning():
    catalog = load(RELEASED, [], ["gfx942", "gfx950", "sm_90a"], [22])
    cells = {(cell.config.name, cell.arch): cell for cell in catalog.cells}
    assert (len(catalog.configs), len(cells)) == (16, 46)
    assert cells["f16_aligned", "gfx950"].values.items() >= {"dtype": "f16", "schedule": "multistage"}.items()
    assert cells["bf16_bias_gelu", "sm_90a"].values["tile"] == {"m": 128, "n": 256, "k": 64}
    assert cells["bf16_split_k", "gfx942"].prefer == {"rank": 2, "when": "m <= 32 and n <= 2048 and k >= 2048"}
    assert [cells["bf16", arch].tune["stages"] for arch in ("gfx942", "sm_90a")] == [[1, 2, 3], [3, 4]]


@pytest.mark.parametrize("device", DEVICES)
def test_family_yaml_builds_and_runs(device):
    assert_product(build("//mine/gemm:bf16_split_k", "gfx942", device, root=RELEASED).kernel)
