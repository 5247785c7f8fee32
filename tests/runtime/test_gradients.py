"""The calls that a family names as its backward, and torch's gradients through them."""

import functools
from pathlib import Path

import pytest

import wavesmith
from wavesmith import WavesmithError

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.torch


@pytest.fixture(scope="module")
def torch():
    import torch

    torch.manual_seed(0)
    return torch


@pytest.fixture(scope="module")
def family():
    """ci/models builds these."""
    return functools.partial(wavesmith.open(ROOT / "build").family, arch="gfx942", llvm=22, device="simulator")


def leaves(torch, *shapes):
    return [torch.randn(shape).bfloat16().requires_grad_() for shape in shapes]


def assert_near(torch, ours, theirs, inputs):
    for got, want in zip(*(torch.autograd.grad(each, inputs) for each in (ours, theirs)), strict=True):
        assert (got.float() - want.float()).norm() < 0.01 * want.float().norm()


def test_scalars_and_starts_reach_the_backward_and_padding_gets_zeros(torch, family):
    attention = family("//attention/prefill:causal_d128_packed").register("tested::attention", returns=True)
    q, k, v = inputs = leaves(torch, (12, 2, 128), (12, 1, 128), (12, 1, 128))
    starts, weights = torch.tensor([0, 4, 9, -1], dtype=torch.int32), torch.randn(9, 2, 128)
    out, lse = attention(q, k, v, starts, starts, scale=0.05)
    plain = functools.partial(torch.nn.functional.scaled_dot_product_attention, is_causal=True, scale=0.05)
    want = [plain(*(each[a:b].float().transpose(0, 1) for each in inputs)).transpose(0, 1) for a, b in ((0, 4), (4, 9))]
    assert not lse.requires_grad
    assert_near(torch, (out[:9] * weights).sum(), (torch.cat(want) * weights).sum(), inputs)


def test_one_compiled_graph_serves_every_size_with_a_broadcast_gradient(torch, family):
    norm, graphs = family("//norm/rmsnorm").register("tested::trained_norm", returns=True), []

    def backend(graph, inputs):
        graphs.append(graph)
        return torch._dynamo.lookup_backend("aot_eager")(graph, inputs)

    total = torch.compile(lambda x, gamma: norm(x, gamma, eps=0.5).sum(), fullgraph=True, dynamic=True, backend=backend)
    for rows in (3, 5):
        x, gamma = inputs = leaves(torch, (2, rows, 72), (72,))
        want = torch.nn.functional.rms_norm(x.float(), [72], gamma.float(), 0.5)
        assert_near(torch, total(x, gamma), want.sum(), inputs)
    assert len(graphs) == 1


def test_a_call_that_writes_no_argument_is_traced_as_pure(torch, family):
    """Inductor cannot lower the other form."""
    from torch.fx.experimental.proxy_tensor import make_fx

    norm = family("//norm/rmsnorm").register("tested::traced_norm", returns=True)
    graph = make_fx(lambda *inputs: norm(*inputs), tracing_mode="fake")(*leaves(torch, (2, 8), (8,))).graph
    (called,) = (node.target for node in graph.nodes if node.op == "call_function")
    assert norm._schema.is_mutable and not called._schema.is_mutable


def test_a_frozen_weight_costs_no_product(torch, family):
    """Its product would refuse 3 rows, which are no multiple of 8."""
    product = family("//gemm/dense").register("tested::frozen", returns=True)
    a, b = leaves(torch, (3, 16), (8, 16))
    assert_near(torch, product(a, b.detach()).sum(), (a.float() @ b.float().T).sum(), [a])
    with pytest.raises(WavesmithError, match="multiple of 8"):
        product(a, b).sum().backward()


@pytest.mark.parametrize(
    ("label", "shapes", "says"),
    [
        ("//norm/rmsnorm:bf16_residual", [(2, 8), (8,), (2, 8)], "backward does not cover residual=True"),
        ("//attention/prefill:causal_d128", [(1, 2, 1, 128)] * 3, r"name in family\(\): lse=True"),
    ],
)
def test_a_config_that_is_not_covered_runs_forwards_and_refuses_a_gradient(torch, family, label, shapes, says):
    first, *rest = leaves(torch, *shapes)
    result = family(label).register("tested::uncovered", returns=True)(first, *(each.detach() for each in rest))
    with pytest.raises(WavesmithError, match=says):
        result.sum().backward()


def test_values_for_the_backward_narrow_its_configs(torch, family):
    norm = family("//norm/layernorm")
    with pytest.raises(WavesmithError, match="only an operator with returns=True"):
        norm.register("tested::narrowed", backward={"rows": 64})
    result = norm.register("tested::narrowed", returns=True, backward={"rows": 64})(*leaves(torch, (2, 8), (8,), (8,)))
    with pytest.raises(WavesmithError, match=r"its gradient needs //norm/backward\. .* no config has rows=64"):
        result.sum().backward()
