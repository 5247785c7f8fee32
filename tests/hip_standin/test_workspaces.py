"""Both launchers keep workspaces out of HIP's own pool, which is reported to lose writes, unless a graph needs it."""

import pytest

import hip_standin
from building import built
from native.building import library
from wavesmith.runtime.bundle import write_bundle

LABEL = "//gemm/dense:bf16_split_k"


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = built(tmp_path_factory.mktemp("built"), [LABEL], ["gfx942"])
    write_bundle(folder, folder.rglob("*.json"), folder / "kernels.zip")
    return folder / "kernels.zip"


@pytest.mark.parametrize("launcher", ["python", "c"])
def test_a_workspace_is_reused_only_in_stream_order_or_once_idle(bundle, launcher):
    script = f"""
        import ml_dtypes, numpy as np, wavesmith
        from rocm.bindings import hip
        from runtime.test_c_api import Bundle

        gemm, results = wavesmith.open({str(bundle)!r}).kernel({LABEL!r}), []
        gpu, native = gemm.device, Bundle({str(library())!r}, {str(bundle)!r})
        first, second, third = (int(hip.hipStreamCreate()[1]) for _ in range(3))
        a, b = (gpu.upload(np.ones((rows, 64), ml_dtypes.bfloat16)) for rows in (16, 8))
        outputs = [gpu.empty((16, 8), "bf16", 0) for _ in range(7)]

        def launch(stream, m=2):
            results.append(outputs.pop()[:m])
            tensors, before = (a[:m], b, results[-1]), len(standin.calls)
            if {launcher == "c"}:
                native.launch({LABEL!r}, {{}}, tensors, {{}}, stream)
            else:
                gemm(*tensors, stream=stream)
            shown = "hipMalloc", "hipMallocAsync", "hipFreeAsync", "hipStreamWaitEvent"
            print(*(call for call in standin.calls[before:] if call in shown))

        launch(first)
        launch(first)
        launch(second)
        gpu.synchronize()
        launch(third)
        launch(third, m=16)
        standin.capturing.add(first)
        launch(first)
        assert all((result.download() == 64).all() for result in results)
    """
    assert hip_standin.run(script, bundle.parent, "gfx942").splitlines() == [
        "hipMalloc",
        "hipStreamWaitEvent",
        "hipMalloc",
        "hipStreamWaitEvent",
        "hipMalloc",
        "hipMallocAsync hipFreeAsync",
    ]


def test_a_workspace_in_use_is_not_lent_again(bundle):
    script = """
        from wavesmith.runtime import find_gpu

        gpu = find_gpu()
        one, other = gpu.lend(8, 0, None), gpu.lend(8, 0, None)
        gpu.take_back(one, 0, None)
        print(one != other and gpu.lend(8, 0, None) == one)
    """
    assert hip_standin.run(script, bundle.parent, "gfx942") == "True\n"
