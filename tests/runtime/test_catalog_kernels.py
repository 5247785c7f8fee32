"""Real kernels from a bundle, on every device that needs no GPU. HIP here is the stand-in, which runs the emulator."""

import functools
import subprocess

import numpy as np
import pytest

import hip_standin
import wavesmith
from building import built
from native.building import library
from runtime.made import ROOT, array, c_example
from wavesmith.runtime.bundle import write_bundle
from wavesmith.toolchain.compiler import zig

HIP_HEADER = """
#include <stddef.h>
enum { hipMemcpyHostToDevice = 1, hipMemcpyDeviceToHost = 2 };
int hipMalloc(void **, size_t);
int hipMemcpyHtoD(void *, const void *, size_t), hipMemcpyDtoH(void *, const void *, size_t);
#define hipMemcpy(to, from, size, kind) (kind == 1 ? hipMemcpyHtoD : hipMemcpyDtoH)(to, from, size)
"""


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = built(tmp_path_factory.mktemp("built"), ["//gemm/dense:f16"], ["gfx942", "gfx1201"])
    write_bundle(folder, folder.rglob("*.json"), folder / "kernels.zip")
    return folder / "kernels.zip"


@pytest.mark.parametrize("device", ["simulator", "emulator"])
def test_chosen_blocks_run_alone(bundle, device):
    kernel = wavesmith.open(bundle).kernel("//gemm/dense:f16", arch="gfx942", device=device)
    rows = kernel.manifest.spec["tile"]["m"]
    a, b, c = np.ones((rows + 3, 24), "f2")[:, 1:10], np.ones((5, 9), "f2"), np.zeros((rows + 3, 5), "f2")
    (counts,) = kernel.run([a, b, c], {}, blocks=lambda launch: [tuple(extent - 1 for extent in launch.grid)])
    assert (c[:rows] == 0).all() and (c[rows:] == 9).all()
    assert counts.summary() if device == "emulator" else counts is None


def test_an_activation_is_never_applied_unasked(tmp_path):
    built(tmp_path, ["//gemm/dense:bf16_bias_relu"], ["gfx942"])
    family = functools.partial(wavesmith.open(tmp_path).family, "//gemm/dense", arch="gfx942", device="simulator")
    args = [array(*shape, dtype="bf16") for shape in ((8, 8), (8, 8), (8, 8), (8,))]
    with pytest.raises(wavesmith.WavesmithError, match=r"not asked for.*activation='relu'"):
        family()(*args)
    assert family(activation="relu").choose(*args).manifest.spec["activation"] == "relu"


def test_hip_launches_on_the_named_gpu_and_stream_and_restores_the_current_gpu(bundle, tmp_path):
    script = f"""
        import numpy as np, wavesmith
        from rocm.bindings import hip

        gemm = wavesmith.open({str(bundle)!r}).family("//gemm/dense", device="hip:1")
        gpu = gemm.device
        assert (gpu.arch, gpu.llvm, gpu.units) == ("gfx1201", 20, 2)
        a, b, c = gpu.upload(np.ones((3, 9), "f2")), gpu.upload(np.ones((5, 9), "f2")), gpu.empty((3, 5), "f16")
        with gpu:
            stream = int(hip.hipStreamCreate()[1])
        gemm(a, b, c, stream=stream)
        assert (c.download() == 9).all() and standin.device == 0

        with gpu:
            gpu.zero((first := gpu.lend(512, stream, None)) + 256, 12, stream)
            gpu.synchronize()
            assert standin.memory[1][first][255:][:14].tolist() == [255, *[0] * 12, 255]
            gpu.take_back(first, stream, None)
            assert gpu.lend(100, stream, None) == first
        try:
            gemm(wavesmith.runtime.find_gpu().empty((3, 9), "f16"), b, c)
        except wavesmith.WavesmithError as error:
            print(error)
    """
    assert "a is on hip:0, and the kernel was opened for tensors on hip:1" in hip_standin.run(
        script, tmp_path, "gfx942", "gfx1201"
    )


def test_the_c_example_of_the_docs_is_right_through_hip(bundle, tmp_path):
    (tmp_path / "hip").mkdir()
    (tmp_path / "hip/hip_runtime_api.h").write_text(HIP_HEADER)
    (tmp_path / "gemm.c").write_text(c_example())
    # The stand-in lives in a Python process, so the program is loaded into that one.
    flags = ["-shared", "-fPIC", "-O1", "-D__HIP_PLATFORM_AMD__", "-I.", f"-I{ROOT / 'engine/native'}"]
    subprocess.run([zig(), "cc", *flags, "gemm.c", "-o", "gemm.so"], cwd=tmp_path, check=True)
    script = f"""
        import ctypes

        for needed in ("libamdhip64.so", {str(library())!r}):
            ctypes.CDLL(needed, ctypes.RTLD_GLOBAL)
        ctypes.CDLL({str(tmp_path / "gemm.so")!r}).main(2, (ctypes.c_char_p * 2)(b"gemm", {bytes(bundle)!r}))
    """
    assert hip_standin.run(script, tmp_path, "gfx942") == "0 of 3500 wrong\n"
