"""A family takes dense tensors so large that a tile of its faster configs would span 2 GiB."""

import numpy as np
import pytest

import wavesmith
from building import built
from tracing import assert_same, small
from wavesmith.gates.testing import last_workgroups, sparse

CONFIGS = {
    "//gemm/dense": ["f16", "f16_aligned"],
    "//conv/forward": ["resnet50_56", "resnet50_pointwise", "large_images", "large_images_pointwise"],
}
DEVICES = [("gfx942", "simulator"), ("gfx942", "emulator"), ("gfx1201", "emulator")]


@pytest.fixture(scope="module")
def kernels(tmp_path_factory):
    labels = [f"{family}:{config}" for family, configs in CONFIGS.items() for config in configs]
    folder = built(tmp_path_factory.mktemp("built"), labels, ["gfx942", "gfx1201", "sm_90a"])
    return wavesmith.open(folder)


@pytest.mark.parametrize(("arch", "device"), [*DEVICES, ("sm_90a", "simulator")])
@pytest.mark.parametrize("n", [114_000_000, 150_000_001])
def test_a_gemm_writes_16_rows_that_lie_far_apart(kernels, arch, device, n):
    a, b, c = small((16, 8), "f16"), sparse((n, 8), "f16"), sparse((16, n), "f16")
    b[-300:] = small((300, 8), "f16")
    gemm = kernels.family("//gemm/dense", arch=arch, device=device).choose(a, b, c)
    # Persistent workgroups would each visit thousands of tiles, which is too long to simulate.
    if gemm.manifest.spec["resident"]:
        assert arch == "sm_90a" and gemm.manifest.label.partition(".")[0] == "//gemm/dense:f16_aligned"
        gemm = kernels.kernel("//gemm/dense:f16", arch=arch, device=device)
    gemm.run([a, b, c], {}, blocks=last_workgroups(16))  # Two for each chiplet.
    assert_same(c[:, -129:], a.astype("f8") @ b[-129:].astype("f8").T)


@pytest.mark.parametrize(("arch", "device"), DEVICES)
@pytest.mark.parametrize("side", [1, 3])
def test_a_convolution_takes_a_batch_of_images_of_2_gib_each(kernels, arch, device, side):
    x, y = (sparse((3, 8192, 16384, 8), "bf16") for _ in range(2))
    w, bias = small((8, side, side, 8), "bf16") // 4, small(8, "bf16")
    x[-1, -17:, -17:] = small((17, 17, 8), "bf16")
    family = kernels.family("//conv/forward", arch=arch, device=device, activation="relu")
    family.choose(x, w, y, bias).run([x, w, y, bias], {}, blocks=last_workgroups())
    corner = np.pad(x[-1, -16 - side // 2 :, -16 - side // 2 :].astype("f8"), [(0, side // 2)] * 2 + [(0, 0)])
    patches = np.lib.stride_tricks.sliding_window_view(corner, (side, side), (0, 1))
    want = np.einsum("pqcrs,krsc->pqk", patches, w.astype("f8")) + bias.astype("f8")
    assert_same(y[-1, -16:, -16:], np.maximum(want, 0))
