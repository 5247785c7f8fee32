"""Tensors whose strides reach too far for a config go through packed temporaries."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

import hip_standin
import wavesmith
from building import built
from native.building import library
from runtime.made import Recorder, array, near_rows, rows, write
from wavesmith.gates.testing import sparse
from wavesmith.runtime import ArgumentError, open_kernel
from wavesmith.runtime.bundle import write_bundle

LABEL, APART = "//gemm/dense:f16_aligned", 114_000_000


def far(shape, strides, dtype="f16"):
    memory = sparse((sum((extent - 1) * stride for extent, stride in zip(shape, strides, strict=True)) + 65,), dtype)
    return as_strided(memory, shape, [stride * memory.itemsize for stride in strides])


def with_gap(rows):
    """The rows of a 2-D tensor, and the eight elements after each."""
    return as_strided(rows, (len(rows), rows.shape[1] + 8))


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = built(tmp_path_factory.mktemp("built"), [LABEL, "//gemm/dense:f16"], ["gfx942"])
    write_bundle(folder, folder.rglob("*.json"), folder / "kernels.zip")
    return folder / "kernels.zip"


@pytest.mark.parametrize("device", ["simulator", "emulator"])
@pytest.mark.parametrize("apart", [APART, 2**31])
def test_an_output_whose_rows_lie_far_apart_is_right(bundle, device, apart):
    rng, kernels = np.random.default_rng(0), wavesmith.open(bundle)
    a, b = array(16, 32), array(24, 32)
    a[:], b[:] = rng.integers(-3, 4, a.shape), rng.integers(-3, 4, b.shape)
    kernel, family = (
        open(label, arch="gfx942", device=device)
        for open, label in ((kernels.kernel, LABEL), (kernels.family, "//gemm/dense"))
    )
    for launch in (kernel, family):
        c = far((16, 24), (apart, 1))
        with_gap(c)[:] = 7
        launch(a, b, c)
        assert (c == a @ b.T).all() and (with_gap(c)[:, 24:] == 7).all()
    assert kernel.plan(a, b, c).packed == ("c",)
    assert family.choose(a, b, c).plan(a, b, c).packed == ()
    assert family.choose(a, b, array(16, 24)).manifest.label.partition(".")[0] == LABEL


@pytest.mark.parametrize("launcher", ["python", "c"])
def test_hip_packs_in_stream_order(bundle, tmp_path, launcher):
    script = f"""
        import numpy as np, wavesmith
        from rocm.bindings import hip
        from runtime.test_c_api import Bundle
        from runtime.test_packing import far, with_gap
        from wavesmith.runtime import DeviceArray
        from wavesmith.runtime.kernel import describe

        gpu, rng, stream = wavesmith.runtime.find_gpu(), np.random.default_rng(0), int(hip.hipStreamCreate()[1])
        a, b, c = far((16, 32), (2**31, 1)), rng.integers(-3, 4, (24, 32)).astype("f2"), far((16, 24), ({APART}, 1))
        a[:], with_gap(c)[:] = rng.integers(-3, 4, a.shape), 7

        def lend(array):
            (address,), (layout,) = describe([array], 0)
            standin.memory[0][address] = np.lib.stride_tricks.as_strided(array[0].view("u1"), (layout.span,))
            return DeviceArray(gpu, address, layout._replace(memory=gpu.name))

        tensors = lend(a), gpu.upload(b), lend(c)
        if {launcher!r} == "c":
            Bundle({str(library())!r}, {str(bundle)!r}).launch({LABEL!r}, {{}}, tensors, {{}}, stream)
        else:
            wavesmith.open({str(bundle)!r}).kernel({LABEL!r})(*tensors, stream=stream)
        assert (c == 7).all(), "nothing may wait for the stream"
        gpu.synchronize()
        assert (c == a @ b.T).all() and (with_gap(c)[:, 24:] == 7).all()
        assert (standin.calls.count("hipMemcpyDtoDAsync"), standin.calls.count("hipMemcpy2DAsync")) == (16, 2)
    """
    hip_standin.run(script, tmp_path, "gfx942")


@pytest.mark.parametrize(
    ("shape", "strides"),
    [
        ((5, 8), (2**29, 1)),
        ((3, 4, 8), (2**31, 8, 1)),
        ((3, 4, 8), (2**31, 24, 1)),
        ((3, 4, 8), (16, 2**29, 1)),
        ((2, 2, 3, 8), (2**32, 2**31, 2**28, 1)),
    ],
)
@pytest.mark.parametrize("in_place", [False, True])
def test_elements_that_the_kernel_leaves_keep_their_values(tmp_path, shape, strides, in_place):
    def double_some(launch, tensors):
        x, y, _ = tensors
        assert x.flags.c_contiguous and y.flags.c_contiguous
        y[..., :3] = 2 * x[..., :3]

    kernel = open_kernel(write(tmp_path, near_rows())[0], Recorder(action=double_some))
    x, rng = far(shape, strides), np.random.default_rng(0)
    y = x if in_place else far(shape, strides)
    x[:], y[:] = rng.integers(1, 99, shape), rng.integers(1, 99, shape)
    want = np.concatenate([2 * x[..., :3], y[..., 3:]], -1)
    kernel(x, y, array(*shape[:-1], dtype="f32"))
    assert (y == want).all()


def test_only_what_stands_in_the_way_is_packed(tmp_path):
    kernel = open_kernel(write(tmp_path, near_rows())[0], Recorder())
    within, beyond, scale = far((20, 8), (2**27, 1)), far((20, 8), (2**28, 1)), far((20,), (2**28,), "f32")
    assert kernel.plan(within, array(20, 8), scale).packed == ()
    assert kernel.plan(within, beyond, scale).packed == ("y",)
    assert kernel.plan(beyond, within, scale).packed == ("x",)


def test_what_packing_cannot_mend_is_refused_for_the_caller_s_own_strides(tmp_path):
    manifest = near_rows()
    manifest["constraints"].append({"holds": ["<", "m", 9], "says": "Few rows."})
    kernel, x = open_kernel(write(tmp_path, manifest)[0], Recorder()), far((9, 8), (2**28, 1))
    with pytest.raises(ArgumentError, match=r"Rows must be near.*268,435,456"):
        kernel(x, array(9, 8), array(9, dtype="f32"))
    with pytest.raises(ArgumentError, match="x and y overlap"):
        kernel(x[:8], x[1:], array(8, dtype="f32"))


def test_a_family_packs_only_if_every_config_must(tmp_path):
    tensors = far((9, 8), (2**28, 1)), array(9, 8), array(9, dtype="f32")
    for manifest in (near_rows(), rows("far")):
        write(tmp_path, manifest)
        family = wavesmith.open(tmp_path).family("//gemm/made", device=Recorder())
        assert family.choose(*tensors).manifest.label == manifest["label"]
