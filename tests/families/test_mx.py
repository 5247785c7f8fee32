"""The microscaling families: the parameters that no stock config has, and how sharp their gate is."""

import numpy as np
import pytest

from wavesmith.dtypes import numpy_dtype, pack, unpack
from wavesmith.errors import WavesmithError
from wavesmith.gates.testing import build

SMALL = {"m": 40, "n": 24, "k": 288}


@pytest.mark.parametrize(("arch", "device"), [("gfx950", "emulator"), ("gfx1201", "emulator"), ("sm_90a", "simulator")])
def test_e5m2_operands_a_bias_and_an_f32_result(arch, device):
    build("//gemm/mx:mxfp8", arch, device, a="f8e5m2", bias=True, result="f32").verify(SMALL)


@pytest.mark.parametrize("name", ["a_scale", "b_scale"])
@pytest.mark.parametrize("order", [[1, 0, 2, 3], [0, 2, 1, 3], [0, 1, 3, 2]])
def test_the_gate_notices_two_neighbouring_scales_exchanged_in_one_row(name, order, monkeypatch):
    subject = build("//gemm/mx:mxfp4", "gfx950")
    right = subject.reference.reference

    def exchanged(spec, args):
        scales = args[name].copy()
        scales[7, 4:8] = scales[7, 4:8][order]
        return right(spec, args | {name: scales})

    monkeypatch.setattr(subject.reference, "reference", exchanged)
    with pytest.raises(WavesmithError, match=r"c\["):
        subject.verify(SMALL)


@pytest.mark.parametrize(("dtype", "element"), [("f32", "f8e4m3"), ("f16", "f8e5m2"), ("bf16", "f4e2m1")])
@pytest.mark.parametrize("rounding", ["floor", "up"])
def test_each_type_is_quantised_under_each_rounding(dtype, element, rounding):
    subject = build(
        "//gemm/mx_quantize:bf16_mxfp8", "gfx942", "emulator", dtype=dtype, element=element, rounding=rounding
    )
    for data in ("wide", "ties", "spoilt"):
        subject.verify({"m": 9, "k": 576, "data": data, "nans": data == "spoilt"})


@pytest.mark.parametrize(("rounding", "code", "first"), [("floor", 127, [6, -2, 0, 1]), ("up", 128, [4, -1, 0, 0.5])])
def test_a_peak_above_the_largest_element_saturates_or_raises_the_scale(rounding, code, first):
    x, y, scale = np.zeros((1, 32), numpy_dtype("bf16")), np.empty((1, 16), np.uint8), np.empty((1, 1), np.uint8)
    x[0, :4] = 7, -2.5, 0.25, 0.75
    build("//gemm/mx_quantize:bf16_mxfp4", "gfx950", rounding=rounding).kernel(x, y, scale)
    assert (scale.item(), unpack(y, "f4e2m1")[0, :4].astype(float).tolist()) == (code, first)


def test_the_gemm_takes_what_the_quantiser_writes():
    rng = np.random.default_rng(0)
    x = (rng.integers(-7, 8, (5, 96)) * 2.0 ** rng.integers(-3, 3, (5, 3)).repeat(32, 1)).astype(numpy_dtype("bf16"))
    w, w_scale = rng.integers(-4, 5, (8, 96)), np.full((8, 3), 127, np.uint8)
    a, a_scale, c = np.empty((5, 96), numpy_dtype("f8e4m3")), np.empty((5, 3), np.uint8), np.empty((5, 8), np.float32)
    build("//gemm/mx_quantize:bf16_mxfp8", "gfx950", rounding="up").kernel(x, a, a_scale)
    gemm = build("//gemm/mx:mxfp8_mxfp4", "gfx950", result="f32").kernel
    gemm(a, pack(w.astype(numpy_dtype("f4e2m1"))), c, a_scale, w_scale)
    np.testing.assert_array_equal(c, x.astype(float) @ w.T)
