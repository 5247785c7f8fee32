"""The CUDA device, through the real bindings, against a driver that only checks and logs."""

from types import SimpleNamespace

import numpy as np
import pytest

import wavesmith
from runtime import standin
from runtime.made import operands, split, write
from wavesmith.runtime import ArgumentError, DeviceArray, find_gpu
from wavesmith.runtime.tensors import Layout


def launches(build):
    gpu, kernel = find_gpu(), wavesmith.open(build).kernel("//gemm/made:split")
    assert (gpu.name, gpu.arch, gpu.model, gpu.units) == ("cuda:0", "sm_90a", "stand-in", 5)
    with pytest.raises(ArgumentError, match="a is on cpu, and the kernel was opened for tensors on cuda:0"):
        kernel(*operands())
    places = (0x1000, (70, 8), (24, 1)), (0x2000, (2, 8), (8, 1)), (0x3000, (70, 2), (2, 1))
    tensors = [DeviceArray(gpu, address, Layout("f16", *layout, "cuda:0")) for address, *layout in places]
    kernel(*tensors, shift=-3, stream=SimpleNamespace(cuda_stream=77))
    tensor_map = "6,2,2,4096,8,0,32,70,48,64" + ",0" * 22
    arguments = "1065353216 4096,0 8192,0 12288,0 70 24,0 8 -3 0,112 2816,112"
    assert standin.log() == [
        "allocate 3072 on 77",
        "fill 12 at 2816 with 0 on 77",
        f"split: 2,1,1 of 256,1,1 with 60000 on 77 {arguments} {tensor_map}",
        "early",
        "add: 70,1,1 of 64,1,1 with 0 on 77 0,112 140,0 12288,0",
        "release on 77",
    ]
    kernel(*tensors, stream=13)
    assert "early" not in standin.log()
    # With no n the first launch is not made, and what comes before the second is not ours.
    kernel(tensors[0], tensors[1][:0], tensors[2][:, :0])
    assert [line.split()[0] for line in standin.log()] == ["allocate", "fill", "add:", "release"]
    assert kernel.resources()["add"] == {"vgprs": 104, "lds_bytes": 101, "scratch_bytes": 103}


def memory():
    gpu, values = find_gpu(), np.arange(48, dtype=np.float32).reshape(4, 12)[:, :10]
    copy = gpu.upload(values)
    part = copy[1:, 2:8:2]
    np.testing.assert_array_equal(part.download(), values[1:, 2:8:2])
    part.write(-1)
    values[1:, 2:8:2] = -1
    np.testing.assert_array_equal(copy.download(), values)
    del copy
    assert standin.log() == []
    del part
    assert standin.log() == ["free"]
    assert gpu.empty([2], "i16", fill=0xFF).download().tolist() == [-1, -1]


def test_a_launch_reaches_the_driver_with_its_stream_workspace_and_tensor_map(cuda_standin, tmp_path):
    write(tmp_path, split(arch="sm_90a"))
    standin.run(cuda_standin, launches, tmp_path)


def test_device_memory_round_trips_and_is_freed_with_its_last_view(cuda_standin):
    standin.run(cuda_standin, memory)
