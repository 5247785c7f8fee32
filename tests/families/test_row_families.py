"""What the shapes of the numerics gate cannot say about the row and pointwise families."""

import re
from typing import get_args

import numpy as np
import pytest

import wavesmith
from building import built
from wavesmith.catalog import load, load_module
from wavesmith.dtypes import FP8_MAX, numpy_dtype
from wavesmith.errors import WavesmithError
from wavesmith.gates.numerics import run_cases
from wavesmith.gates.testing import build, last_workgroups, sparse

MAP = load_module(load(".", ["//pointwise/map"]).cells[0].family, "kernel")
UNALIGNED = [
    "//norm/rmsnorm:bf16",
    "//norm/layernorm:bf16",
    "//norm/softmax:bf16",
    "//row/reduce:bf16_sum",
    "//pointwise/quantize:bf16_int8",
    "//pointwise/map:bf16_add",
]
ALIGNED = [
    "//norm/rmsnorm:bf16_4096",
    "//norm/rmsnorm:bf16_residual",
    "//norm/layernorm:f16_aligned",
    "//norm/softmax:bf16_7168",
    "//pointwise/map:bf16_swiglu_aligned",
    "//pointwise/transpose:bf16_aligned",
]


def aligned(values):
    array = sparse(np.shape(values), "bf16")
    array[...] = values
    return array


@pytest.mark.parametrize("label", ALIGNED)
def test_aligned_rows_move_16_bytes_at_a_time(label):
    ptx = build(label, "sm_90a").kernel.cell.code().decode()
    accesses = re.findall(r"\b(ld|st)\.global(?:\.nc)?\.(\S+)", ptx)
    narrow = [access for access in accesses if access[1] not in ("v4.b32", "v2.b64")]
    assert {kind for kind, _ in accesses} == {"ld", "st"}
    assert narrow == []


@pytest.mark.parametrize(
    ("arch", "device"), [("sm_90a", "simulator"), ("gfx942", "simulator"), ("gfx1201", "emulator")]
)
@pytest.mark.parametrize(
    ("label", "changes", "n", "source"),
    [
        ("//norm/rmsnorm:bf16_128", {}, 128, "x"),
        ("//norm/rmsnorm:bf16_residual", {}, 13_000, "x"),
        ("//norm/layernorm:bf16_aligned", {}, 7000, "x"),
        ("//norm/layernorm:bf16_aligned", {"rows": 16}, 400, "x"),
        ("//norm/softmax:bf16_aligned", {}, 7000, "x"),
        ("//pointwise/map:bf16_swiglu_aligned", {}, 1032, "a"),
        ("//pointwise/map:bf16_swiglu_aligned", {}, 1032, "b"),
    ],
)
def test_a_call_in_place_gives_the_same_bits(label, changes, n, source, arch, device):
    kernel, rng = build(label, arch, device, **changes).kernel, np.random.default_rng(0)
    values = {each.name: rng.standard_normal((3, n)[-len(each.shape) :]) for each in kernel.manifest.tensors}
    apart, together = ({name: aligned(each) for name, each in values.items()} for _ in range(2))
    together["y"] = together[source]
    for tensors in (apart, together):
        kernel(*tensors.values())
    assert together["y"].tobytes() == apart["y"].tobytes()


TIERS = pytest.mark.parametrize(
    ("arch", "device"), [("sm_90a", "simulator"), ("gfx942", "emulator"), ("gfx1201", "emulator")]
)


@TIERS
@pytest.mark.parametrize("in_place", [False, True])
def test_the_queries_of_a_fused_projection_are_normalised_where_they_lie(arch, device, in_place):
    rng = np.random.default_rng(0)
    qkv, gamma = aligned(rng.standard_normal((19, 8, 128))), aligned(rng.standard_normal(128))
    before = qkv.astype("f8")
    y = qkv[:, :4] if in_place else sparse((19, 4, 128), "bf16")
    build("//norm/rmsnorm:bf16_128", arch, device).kernel(qkv[:, :4], gamma, y)
    want = before[:, :4] / np.sqrt(np.mean(before[:, :4] ** 2, -1, keepdims=True) + 1e-6) * gamma.astype("f8")
    np.testing.assert_allclose(y.astype("f8"), want, rtol=2**-8)
    assert (qkv.astype("f8") == before)[:, 4 * in_place :].all()


VIEWS = {
    "one row": ((), lambda make: make(())),
    "batch and sequence": ((2, 3), lambda make: make((2, 3))),
    "some heads": ((3, 2), lambda make: make((3, 5))[:, 1:3]),
    "the last token": ((3, 1), lambda make: make((3, 4))[:, 3:]),
    "three dimensions": ((2, 2, 3), lambda make: make((2, 2, 4))[:, :, :3]),
    "split elsewhere": ((2, 2, 3), lambda make: make((2, 3, 3))[:, :2]),
    "no rows": ((2, 0), lambda make: make((2, 3))[:, :0]),
}


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("label", [*UNALIGNED, "//norm/rmsnorm:bf16_residual_fp8", "//pointwise/transpose:bf16"])
def test_leading_dimensions_give_what_their_rows_give(label, view):
    subject, (leading, take) = build(label, "gfx942"), VIEWS[view]
    rng, sizes = np.random.default_rng(0), {"m": 3, "n": 48}
    views, flat = [], []
    for tensor in subject.kernel.manifest.tensors:
        rest = tuple(sizes[name] for name in tensor.shape[tensor.leading :])

        def make(outer, tensor=tensor, rest=rest):
            array = sparse((1, *outer, *rest), tensor.dtype)[0, ...]
            array[...] = rng.standard_normal(array.shape)
            return array

        # Each tensor has strides of its own.
        views.append(
            make(()) if not tensor.leading else make(leading) if len(views) == 2 and 0 not in leading else take(make)
        )
        flat.append(views[-1].reshape(int(np.prod(leading)), *rest).copy() if tensor.leading else views[-1])
    subject.kernel(*views)
    subject.kernel(*flat)
    assert [each.tobytes() for each in views] == [each.tobytes() for each in flat]


def test_heads_may_be_outermost_in_memory():
    x = aligned(np.random.default_rng(0).standard_normal((5, 7, 128))).transpose(1, 0, 2)
    kernel, gamma = build("//norm/rmsnorm:bf16_128", "gfx942", "emulator").kernel, aligned(np.ones(128))
    got, want = sparse((7, 5, 128), "bf16"), sparse((35, 128), "bf16")
    kernel(x, gamma, got)
    kernel(aligned(x.reshape(35, 128)), gamma, want)
    assert got.tobytes() == want.tobytes()


@pytest.mark.parametrize("inner", [1, 3, 65_537, 2**30 - 2**20])
def test_the_last_of_two_billion_rows_is_found(inner):
    outer = (2**31 - 2**20) // inner
    x, y = sparse((outer, inner + 1, 1), "bf16")[:, :inner], sparse((outer, inner), "bf16")
    x[-1, -1] = 5
    build("//row/reduce:bf16_sum", "sm_90a").kernel.run([x, y], {}, blocks=last_workgroups(1))
    assert y[-1, -1] == 5


@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        (np.s_[:, :2, :2], (4, 2, 2, 8), r"x has strides \[128, 32, 8, 1\], .* two strides describe"),
        (np.s_[0, :, :2], (2, 4, 8), r"y has shape \[2, 4, 8\], .* those of x, \[4, 2\]"),
        (np.s_[0, :, :2], (4, 2, 7), r"y has shape \[4, 2, 7\], and must be"),
    ],
)
def test_leading_dimensions_that_do_not_fit_are_refused(x, y, cause):
    with pytest.raises(WavesmithError, match=cause):
        build("//norm/softmax:bf16", "gfx942").kernel(sparse((4, 4, 4, 8), "bf16")[x], sparse(y, "bf16"))


@pytest.mark.parametrize("op", [*get_args(MAP.Unary), *get_args(MAP.Binary)])
def test_every_map_op_is_right_whether_or_not_a_config_has_it(op):
    subject = build("//pointwise/map:f16_swiglu_aligned", "sm_90a", op=op)
    subject.verify({"m": 2, "n": 2048, "data": "wide"})
    subject.verify({"m": 1, "n": 64, "data": "special", "nans": True})


@pytest.mark.parametrize("op", ["mean", "max", "min"])
def test_every_reduction_is_right_in_f16(op):
    build("//row/reduce:f16_sum", "gfx1201", op=op).verify({"m": 2, "n": 5001, "data": "negative"})


@pytest.mark.parametrize("arch", ["gfx90a", "gfx1100"])
def test_bf16_ties_round_to_even(arch):
    y = aligned(np.zeros((1, 2)))
    build("//pointwise/map:bf16_add", arch, "emulator").kernel(aligned([[1, 1]]), aligned([[2**-8, 3 * 2**-8]]), y)
    assert y.tolist() == [[1.0, 1.015625]]


@pytest.mark.parametrize(("arch", "dtype"), [("gfx942", "f8e4m3fnuz"), ("gfx950", "f8e4m3")])
def test_quantising_gives_back_every_finite_fp8_code(arch, dtype):
    codes = np.arange(256, dtype=np.uint8)
    codes[np.isnan(codes.view(numpy_dtype(dtype)).astype(np.float32))] = 0
    values = codes.view(numpy_dtype(dtype)).astype(np.float32)
    y, scale = sparse((1, 256), dtype), sparse((1,), "f32")
    kernel = build("//pointwise/quantize:bf16_fp8_aligned", arch, "emulator", smooth=False).kernel
    kernel(aligned(values[None]), y, scale)
    assert values.max() == FP8_MAX[dtype]
    assert (y.view(np.uint8)[0] == codes).all()
    assert scale[0] == pytest.approx(1, abs=2**-23)


def test_the_other_fp8_encoding_is_refused_by_name():
    kernel = build("//pointwise/quantize:bf16_fp8_aligned", "gfx942", smooth=False).kernel
    with pytest.raises(WavesmithError, match=r"(?=.*f8e4m3\b)(?=.*f8e4m3fnuz)"):
        kernel(aligned(np.ones((1, 16))), sparse((1, 16), "f8e4m3"), sparse((1,), "f32"))


@pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
@pytest.mark.parametrize("label", UNALIGNED)
def test_the_last_row_is_right_past_2_to_the_32_elements(label, arch):
    subject, rows, length = build(label, arch), 2**22 + 3, 1025
    buffers, _ = subject.prepare({"m": 1, "n": length})
    want = subject.verify({"m": 1, "n": length})
    tensors = {}
    for name, buffer in buffers.items():
        tensors[name] = buffer.array
        if buffer.tensor.shape[0] == "m":
            tensors[name] = sparse((rows, *buffer.shape[1:]), buffer.tensor.dtype)
            tensors[name][-1] = buffer.array[0]
    subject.kernel.run(list(tensors.values()), {}, blocks=last_workgroups(2))
    for name, values in want.items():
        assert (tensors[name][-1].astype(np.float64) == values[0]).all()


@pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
def test_the_last_matrix_is_transposed_past_2_to_the_32_elements(arch):
    x, y = sparse((2**22 + 1, 32, 33), "bf16"), sparse((2**22 + 1, 33, 32), "bf16")
    x[-1] = np.random.default_rng(0).standard_normal((32, 33))
    build("//pointwise/transpose:bf16", arch).kernel.run([x, y], {}, blocks=last_workgroups(1))
    assert (y[-1] == x[-1].T).all()


@pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
def test_a_very_long_row_is_transposed(arch):
    x, y = sparse((64, 2**25), "bf16"), sparse((2**25, 64), "bf16")
    x[:, -64:] = np.random.default_rng(0).standard_normal((64, 64))
    build("//pointwise/transpose:bf16", arch).kernel.run([x, y], {}, blocks=last_workgroups(1))
    assert (y[-64:] == x[:, -64:].T).all()


@TIERS
@pytest.mark.parametrize("poison", [np.nan, np.inf, -np.inf])
def test_a_row_that_cannot_be_quantised_has_a_scale_of_nan(arch, device, poison):
    x, y, scale = aligned(np.full((2, 32), 127)), sparse((2, 32), "i8"), sparse((2,), "f32")
    x[0, 21] = poison
    build("//pointwise/quantize:bf16_int8_aligned", arch, device, smooth=False).kernel(x, y, scale)
    assert np.isnan(scale[0]) and scale[1] == pytest.approx(1, abs=2**-23) and (y[1] == 127).all()


@pytest.mark.parametrize("poison", [np.nan, np.inf])
def test_softmax_does_not_hide_a_nan_or_an_infinity(poison):
    x, y = aligned([[1, poison, 2], [0, 0, -np.inf]]), sparse((2, 3), "bf16")
    build("//norm/softmax:bf16", "gfx942").kernel(x, y)
    assert np.isnan(y[0].astype(np.float32)).all()
    assert y[1].tolist() == [0.5, 0.5, 0]


@pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
def test_short_rows_share_a_workgroup_and_long_ones_do_not(arch, tmp_path):
    built(tmp_path, ["//norm/softmax:bf16_aligned"], [arch])
    family = wavesmith.open(tmp_path).family("//norm/softmax", arch=arch, device="simulator")
    short, long = (family.choose(x, x).manifest.spec for x in (sparse((2**25 // n, n), "bf16") for n in (128, 2**17)))
    assert short["rows"] >= 16 and long["rows"] == 1
    assert (long["cluster"] > 1 and long["shared"] > 0) == (arch == "sm_90a")


def test_a_config_for_one_length_refuses_another():
    x = aligned(np.ones((1, 8192)))
    with pytest.raises(WavesmithError, match="n is 8,192, and must be 4,096"):
        build("//norm/softmax:bf16_4096", "gfx942").kernel(x, sparse(x.shape, "bf16"))


@pytest.mark.parametrize("label", ["//norm/rmsnorm:bf16_residual_fp8_block", "//norm/rmsnorm:bf16_offset"])
def test_what_is_stock_only_in_bf16_is_right_in_f16(label):
    build(label, "gfx1201", dtype="f16").verify({"m": 2, "n": 328})


def test_block_scales_feed_the_scaled_gemm():
    """Each block is a thousand times the last, so that one scale for the row would lose the first."""
    signs = np.random.default_rng(0).choice([-1.0, 1.0], (3, 384))
    x = aligned(signs * np.repeat([2.0**-10, 1, 2.0**10], 128))
    b, c, b_scale = sparse((384, 384), "f8e4m3"), sparse((3, 384), "bf16"), np.ones((3, 3), np.float32)
    b[...] = np.eye(384)
    a, a_scale = build("//pointwise/block_quantize:bf16_fp8", "gfx950").kernel(x)
    build("//gemm/scaled:fp8_block", "gfx950").kernel(a, b, c, a_scale, b_scale)
    assert c.tobytes() == x.tobytes()


@pytest.mark.parametrize(
    ("arch", "changes"),
    [
        ("sm_90a", {"cluster": 2, "threads": 128, "elements": 8, "offset": True}),
        ("gfx942", {"quantize": "int8", "rows": 8, "length": 384, "residual": True}),
        ("gfx1201", {"align": 1, "elements": 2, "shared": 16}),
    ],
)
def test_the_norms_block_scales_are_corrected_under_options_that_no_config_has(arch, changes):
    assert "shapes" in run_cases(build("//norm/rmsnorm:bf16_fp8_block", arch, **changes), None, 0)
