"""Calls that leave out their outputs."""

import functools

import numpy as np
import pytest

import declared
import wavesmith
from runtime.made import ROOT, Recorder, array, gemm, nibbles, operands, rows, size, tensor, write
from wavesmith import WavesmithError
from wavesmith.build.direct import build_cells
from wavesmith.catalog import load
from wavesmith.runtime.torch_op import Operator


@pytest.fixture
def opened(tmp_path):
    def make(*manifests):
        write(tmp_path, *manifests)
        return functools.partial(wavesmith.open(tmp_path).family, "//gemm/made", device=Recorder())

    return make


def with_tensors(config, *tensors, sizes="mn", **fields):
    launch = {"symbol": config, "block": [64, 1, 1], "grid": [1, 1, 1], "args": []}
    return gemm(config, args=[*tensors, *map(size, sizes)], constraints=[], launches=[launch], **fields)


def plain(**fields):
    return with_tensors("plain", tensor("x", ["m", "n"]), tensor("y", ["m", "n"], "out"), **fields)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    labels = ["//gemm/dense:f16", "//norm/rmsnorm:bf16_128", "//norm/rmsnorm:bf16_residual", "//norm/rmsnorm:bf16_int8"]
    folder, catalog = tmp_path_factory.mktemp("built"), load(ROOT, labels, ["gfx942"], [22])
    assert not build_cells([cell for cell in catalog.cells if cell.label in labels], catalog.matrix, folder)
    return wavesmith.open(folder)


def test_stock_kernels_return_what_they_would_have_written(built):
    where, rng = {"arch": "gfx942", "device": "simulator"}, np.random.default_rng(0)
    a, b = (rng.integers(-3, 4, (count, 24)).astype("f2") for count in (3, 5))
    for product in (built.family("//gemm/dense", **where), built.kernel("//gemm/dense:f16", **where)):
        assert (c := product(a, b)).dtype == "f2" and np.array_equal(c, a @ b.T)
        assert product(a, b, c) is None
    x, gamma = array(2, 3, 128, dtype="bf16"), array(128, dtype="bf16")
    x[...], gamma[...] = 3, 2
    assert np.array_equal(built.family("//norm/rmsnorm", **where)(x, gamma), np.full((2, 3, 128), 2))
    y, scale = built.family("//norm/rmsnorm", quantize="int8", **where)(x, gamma)
    assert (y.dtype, scale.shape) == (np.int8, (2, 3)) and np.allclose(y * scale[..., None], 2, rtol=0.01)


def test_the_fastest_config_takes_the_outputs_that_are_made(opened):
    made = opened(gemm(), gemm("fast", align=16), gemm("biased", bias=True), gemm("relu", activation="relu"))()
    a, b, _ = operands()
    assert [made(*args).shape for args in ((a, b), (a, b, array(5)), operands(m=0, k=9)[:2])] == [
        (3, 5),
        (3, 5),
        (0, 5),
    ]
    assert [launch.symbol for launch in made.device.launched] == ["fast", "biased"]
    assert made.choose(a, b, array(5)).manifest.config == "biased"


def test_a_full_call_neither_allocates_nor_works_out_a_short_form(opened):
    made = opened(gemm())()
    made(*operands())
    assert "short_form" not in vars(made.kernels[0]) and made._short.cache_info().misses == 0


def test_leading_dimensions_and_4_bit_outputs(opened, tmp_path):
    y, scale = opened(rows())()(array(2, 3, 8)[:, :2])
    assert (y.shape, scale.shape, scale.dtype) == ((2, 2, 8), (2, 2), np.float32)
    write(tmp_path, nibbles())
    kernel = wavesmith.open(tmp_path).kernel("//gemm/made:f4e2m1", device=Recorder())
    packed = kernel(array(2, 3, 16, dtype="u8"), array(2, 3, 1, dtype="u8"))
    assert (packed.shape, packed.dtype) == ((6, 16), np.uint8)


def test_a_size_is_worked_out_from_a_multiple_of_it(opened):
    made = opened(with_tensors("gated", tensor("x", ["m", ["+", ["*", 2, "n"], 1]]), tensor("y", ["m", "n"], "out")))()
    assert made(array(3, 9)).shape == (3, 4)
    with pytest.raises(WavesmithError, match=r"x has shape \[3, 8\], and must be \[m, 7\]"):
        made(array(3, 8))


def test_an_output_whose_shape_does_not_follow_is_still_passed(opened):
    tensors = tensor("x", ["m"]), tensor("y", ["m"], "out"), tensor("cache", ["n"], "out")
    made = opened(with_tensors("some", *tensors))()
    assert made(array(3), array(9)).shape == (3,)
    with pytest.raises(WavesmithError, match=r"it takes 3 tensors \(x, y, cache\), and was given 1"):
        made(array(3))


def test_an_output_is_never_taken_for_an_input_unasked(opened):
    tensors = tensor("x", ["m", "n"]), tensor("y", ["m", "n"], "out"), tensor("residual", ["m", "n"], "inout")
    family = opened(with_tensors("fused", *tensors, spec={"residual": True}, non_default=["residual"]))
    args = array(3, 8), array(3, 8)
    with pytest.raises(WavesmithError, match=r"fused would take one as residual, and return y.*residual=True"):
        family()(*args)
    family = opened(plain(spec={"residual": False}))
    assert family()(*args) is None
    assert family(residual=True)(*args).shape == (3, 8)


def test_optional_outputs_come_only_when_named(opened):
    tensors = tensor("x", ["m", "n"]), tensor("y", ["m", "n"], "out"), tensor("lse", ["m"], "out", "f32")
    family = opened(plain(spec={"lse": False}), with_tensors("lse", *tensors, spec={"lse": True}, non_default=["lse"]))
    assert family()(array(3, 8)).shape == (3, 8)
    assert [each.shape for each in family(lse=True)(array(3, 8))] == [(3, 8), (3,)]
    assert Operator(family(), returns=True).schema == "(Tensor x) -> Tensor"
    assert Operator(family(lse=True), returns=True).schema == "(Tensor x) -> (Tensor, Tensor)"
    assert Operator(family(), returns=False).schema == "(Tensor x, Tensor(a1!) y, Tensor(a2!)? lse=None) -> ()"


@pytest.mark.parametrize(
    ("label", "spec", "shapes", "config"),
    [
        ("//gemm/dense", {}, [(8, 8), (8, 8)], "bf16"),
        ("//gemm/dense", {}, [(8, 16), (24, 16), (24,)], "bf16_bias"),
        ("//attention/prefill", {"mask": "causal"}, [(1, 4, 2, 128)] * 3, "causal_d128"),
        ("//norm/rmsnorm", {}, [(4, 64), (64,)], "bf16"),
        ("//norm/rmsnorm", {"residual": True}, [(4, 64), (64,), (4, 64)], "bf16_residual"),
    ],
)
def test_a_short_call_of_a_stock_family_means_its_plain_form(label, spec, shapes, config):
    family = declared.family(ROOT, label, **spec)
    (wanted,) = (kernel.manifest for kernel in family.kernels if kernel.manifest.config == config)
    assert family.choose(*(array(*shape, dtype="bf16") for shape in shapes)).manifest.meaning == wanted.meaning


@pytest.mark.torch
def test_torch_gets_its_own_tensors_back(built):
    import torch

    where = {"arch": "gfx942", "device": "simulator"}
    product, norm = (built.family(label, **where) for label in ("//gemm/dense", "//norm/rmsnorm"))
    a, b = (torch.randint(-3, 4, (count, 24), generator=torch.manual_seed(0)).half() for count in (9, 5))
    assert torch.equal(product(a, b), a @ b.T)
    product.register("tested::gemm", returns=True)
    product.register("tested::gemm_out")
    norm.register("tested::norm", returns=True)
    graphs = []

    def backend(graph, inputs):
        graphs.append(graph)
        return torch._dynamo.lookup_backend("aot_eager")(graph, inputs)

    @torch.compile(fullgraph=True, dynamic=True, backend=backend)
    def layer(a, b, x, gamma, residual):
        torch.ops.tested.gemm_out(a, b, c := a.new_empty(a.shape[0], b.shape[0]))
        return torch.ops.tested.gemm(a * 2, b) + c, torch.ops.tested.norm(x, gamma, residual=residual)

    for count in (7, 3):
        x, gamma, residual = (torch.full(shape, 1.0).bfloat16() for shape in ((count, 128), (128,), (count, 128)))
        c, y = layer(a[:count].clone(), b, x, gamma, residual)
        assert torch.equal(c, 3 * a[:count] @ b.T) and torch.equal(y, x) and torch.equal(residual, 2 * x)
    assert len(graphs) == 1
