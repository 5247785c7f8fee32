"""What a call of the dense product gets, by the estimates."""

import ml_dtypes
import numpy as np
import pytest

import wavesmith
from building import built
from tracing import assert_same, filled, small
from wavesmith.gates.testing import build, sparse
from wavesmith.runtime.devices import open_device


@pytest.fixture(scope="module")
def on_units(tmp_path_factory):
    folder = built(tmp_path_factory.mktemp("built"), ["//gemm/dense:bf16_bias"], ["gfx942"])
    kernels = wavesmith.open(folder)
    return lambda units: kernels.family(
        "//gemm/dense", arch="gfx942", device=open_device("simulator").with_units(units)
    )


@pytest.mark.parametrize(
    ("units", "m", "n", "k", "picked"),
    [
        (304, 8, 4096, 4096, "bf16_bias.16x64_split"),
        (304, 256, 256, 16384, "bf16_bias.64x64_split"),
        (304, 2048, 2048, 1024, "bf16_bias"),
        (64, 2048, 2048, 1024, "bf16_bias.256x256"),
        (304, 8192, 9728, 8192, "bf16_bias.256x256"),
        (304, 8192, 8191, 8191, "bf16_bias.128x128_realign"),
    ],
)
def test_the_pick_follows_the_shape_and_the_compute_units(on_units, units, m, n, k, picked):
    tensors = [sparse(shape, "bf16") for shape in ((m, k), (n, k), (m, n), (n,))]
    assert on_units(units).choose(*tensors).manifest.label == f"//gemm/dense:{picked}"


def test_a_split_product_is_right_and_the_same_on_every_run(on_units):
    gemm, rng = on_units(20), np.random.default_rng(0)
    a, b, bias = (rng.standard_normal(shape).astype(ml_dtypes.bfloat16) for shape in ((5, 8192), (72, 8192), 72))
    first, second = np.zeros((2, 5, 72), ml_dtypes.bfloat16)
    assert len(gemm.choose(a, b, first, bias).plan(a, b, first, bias).launches) == 2
    gemm(a, b, first, bias)
    gemm(a, b, second, bias)
    assert first.tobytes() == second.tobytes()
    want = a.astype("f8") @ b.astype("f8").T + bias.astype("f8")
    np.testing.assert_allclose(first.astype("f8"), want, rtol=2**-8, atol=1e-3)


@pytest.fixture(scope="module")
def hopper_residual(tmp_path_factory):
    folder = built(tmp_path_factory.mktemp("built"), ["//gemm/dense:bf16_residual"], ["sm_90a"])
    device = open_device("simulator").with_units(132)
    return wavesmith.open(folder).family("//gemm/dense", arch="sm_90a", device=device, residual=True)


@pytest.mark.parametrize(
    ("m", "n", "k", "tile"),
    [
        (256, 5120, 8192, "128x160"),
        (512, 4096, 4096, "128x128"),
        (512, 4096, 14336, "128x128"),
        (512, 5120, 25600, "128x160"),
        (4096, 4096, 14336, "128x256"),
    ],
)
def test_a_projection_on_hopper_takes_the_tile_that_fills_its_rounds(hopper_residual, m, n, k, tile):
    tensors = [sparse(shape, "bf16") for shape in ((m, k), (n, k), (m, n), (m, n))]
    assert hopper_residual.choose(*tensors).manifest.label.startswith(f"//gemm/dense:bf16_residual.{tile}_")


@pytest.mark.parametrize(("arch", "transposed"), [("gfx942", False), ("gfx1201", True), ("sm_90a", False)])
def test_dot_products_take_odd_sizes(arch, transposed):
    spec = {"dots": True, "tile": {"m": 8, "n": 16, "k": 64}, "threads": 128, "b_transposed": transposed}
    a, b = small((3, 131), "f16"), small((19, 131), "f16", 1)
    gemm = build("//gemm/dense:f16", arch, "simulator" if arch == "sm_90a" else "emulator", **spec).kernel
    gemm(a, b.T.copy() if transposed else b, c := filled((3, 19), "f16"))
    assert_same(c, a.astype("f4") @ b.T.astype("f4"))
