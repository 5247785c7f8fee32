"""What an arch cannot run is refused by both launchers: grids that are too large, and code that is miscompiled."""

import re

import pytest

import hip_standin
import wavesmith
from native.building import library
from runtime.made import ROOT, Recorder, array, gemm, passed, write
from runtime.test_c_api import bundled
from wavesmith.runtime import ArgumentError, open_kernel

RELEASED = ROOT / "tests/released/format1/kernels.zip"
LIMITS = {"gfx942": 2**31 - 1, "gfx1100": 2**31 - 1, "gfx1201": 65535, "gfx1250": 65535}

_PICK = """
    import wavesmith
    from runtime.test_c_api import Bundle

    gpu = wavesmith.runtime.find_gpu()

    def verdict(action, *args, **keywords):
        try:
            print(action(*args, **keywords))
        except wavesmith.WavesmithError as error:
            print(repr(str(error)))
"""


def tall(axis, arch, flavor=23):
    """`shift` workgroups along one axis."""
    grid = ["shift" if each == axis else 1 for each in range(3)]
    launch = {"symbol": "tall", "block": [64, 1, 1], "grid": grid, "dynamic_lds": 0, "args": [passed("shift")]}
    return gemm(f"tall{axis}", arch, flavor, launches=[launch])


@pytest.mark.parametrize("axis", [1, 2])
@pytest.mark.parametrize(("arch", "most"), [*LIMITS.items(), ("sm_90a", 65535)])
def test_a_grid_is_held_to_the_ids_that_the_arch_has(tmp_path, arch, most, axis):
    kernel = open_kernel(write(tmp_path, tall(axis, arch))[0], Recorder(arch))
    tensors = [array(8, 8) for _ in range(3)]
    assert kernel.plan(*tensors, shift=most).launches[0].grid[axis] == most
    if most == 65535:
        with pytest.raises(ArgumentError, match=rf"{arch} allows up to \[\d+, 65535, 65535\]"):
            kernel.plan(*tensors, shift=most + 1)


@pytest.mark.parametrize("arch", ["gfx942", "gfx1201"])
def test_c_has_the_same_grid_limits(tmp_path, arch):
    script = f"""{_PICK}
    bundle = Bundle({str(library())!r}, {str(bundled(tmp_path, tall(1, arch), tall(2, arch)))!r})
    tensors = [gpu.empty([8, 8], "f16") for _ in range(3)]
    for label in ("//gemm/made:tall1", "//gemm/made:tall2"):
        for count in (65535, 65536):
            verdict(bundle.pick, label, {{}}, tensors, {{"shift": count}})
    """
    refused = ["too large" in line for line in hip_standin.run(script, tmp_path, arch).splitlines()]
    assert refused == [False, LIMITS[arch] == 65535] * 2


def test_a_released_cell_that_is_miscompiled_is_refused_for_a_gpu_with_the_reason(tmp_path):
    script = f"""{_PICK}
    kernels = wavesmith.open({str(RELEASED)!r})
    verdict(kernels.kernel, "//norm/rmsnorm:bf16_128")
    verdict(kernels.family, "//norm/rmsnorm")
    verdict(Bundle({str(library())!r}, {str(RELEASED)!r}).pick, "//norm/rmsnorm", {{}}, [], {{}})
    """
    lines = hip_standin.run(script, tmp_path, "gfx1250").splitlines()
    assert len(lines) == 3
    assert all(re.search(r"built with LLVM 22, and gfx1250 needs LLVM 23 .*llvm-project#", line) for line in lines)
    assert wavesmith.open(RELEASED).kernel("//norm/rmsnorm:bf16_128", arch="gfx1250", device="simulator")


def test_the_default_flavor_is_a_sound_one_even_if_the_runtime_is_older(tmp_path):
    path = bundled(tmp_path, gemm(arch="gfx1250", flavor=22), gemm(arch="gfx1250", flavor=23))
    script = f"""{_PICK}
    print(gpu.llvm, wavesmith.open({str(path)!r}).kernel("//gemm/made:any").manifest.flavor)
    tensors = [gpu.empty([8, 8], "f16") for _ in range(3)]
    verdict(Bundle({str(library())!r}, {str(path)!r}).pick, "//gemm/made", {{}}, tensors, {{}})
    """
    python, c = hip_standin.run(script, tmp_path, "gfx1250").splitlines()
    assert python == "20 23" and c == "//gemm/made:any"
