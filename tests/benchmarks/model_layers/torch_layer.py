"""A layer in torch, on the weights of an example's: cuBLAS, SDPA, `_grouped_mm`, and torch.compile for the rest."""

import deepseek
import fused
import gpt_oss
import llama
import qwen3_next
import torch
from serving import Decoder
from torch import Tensor
from torch.nn.functional import linear, pad
from torch_mixers import Attention, GatedDelta, SparseAttention


def router_logits(x: Tensor, matrix: Tensor) -> Tensor:
    return linear(x.float(), matrix.float()) if x.is_cpu else torch.mm(x, matrix.T, out_dtype=torch.float32)


def mlp(ours, x: Tensor) -> Tensor:
    return linear(fused.swiglu(linear(x, ours.gate_up)), ours.down)


def swiglu_experts(ours, rows: Tensor, ends: Tensor) -> Tensor:
    return torch._grouped_mm(fused.swiglu(torch._grouped_mm(rows, ours.gate_up.mT, ends)), ours.down.mT, ends)


def dense(ours, module):
    return lambda x: mlp(ours, x)


def deepseek_moe(ours, module):
    scalars = [ours.scalars[name] for name in ("groups", "chosen_groups", "scale")]

    def run(x: Tensor) -> Tensor:
        logits = router_logits(x, ours.router)
        weights, rows, _, ends, slots = fused.route_sigmoid(x, logits, ours.bias, ours.chosen, *scalars)
        results = swiglu_experts(ours.experts, rows, ends)
        return fused.combine(results, weights, slots, None, None, mlp(ours.shared, x), None)

    return run


def qwen3_next_moe(ours, module):
    count = len(ours.experts.down)
    gates = pad(ours.gates, (0, 0, 0, -len(ours.gates) % 8))  # cuBLAS is slow on odd rows.

    def run(x: Tensor) -> Tensor:
        logits = router_logits(x, gates)
        weights, rows, _, ends, slots = fused.route_softmax(x, logits[:, :count], None, ours.chosen)
        shared = mlp(ours.shared, x), logits[:, count : count + 1]
        return fused.combine(swiglu_experts(ours.experts, rows, ends), weights, slots, None, None, *shared)

    return run


def gpt_oss_moe(ours, module):
    """torch has no MXFP4 product on Hopper, so its experts are in bf16."""
    (router, bias), own = ours.router, module.experts
    gate_up, down = own.gate_up_proj, own.down_proj
    gate_up_bias, down_bias, clamp = own.gate_up_proj_bias, own.down_proj_bias, (own.alpha, own.limit)

    def run(x: Tensor) -> Tensor:
        weights, rows, experts, ends, slots = fused.route_softmax(x, router_logits(x, router), bias, ours.chosen)
        hidden = fused.clamped_swiglu(torch._grouped_mm(rows, gate_up, ends), gate_up_bias, experts, *clamp)
        return fused.combine(torch._grouped_mm(hidden, down, ends), weights, slots, experts, down_bias, None, None)

    return run


MIXERS = {
    llama.Attention: Attention,
    gpt_oss.Attention: Attention,
    qwen3_next.GatedAttention: Attention,
    qwen3_next.GatedDelta: GatedDelta,
    deepseek.Attention: SparseAttention,
}
MLPS = {llama.Mlp: dense, deepseek.Moe: deepseek_moe, qwen3_next.Moe: qwen3_next_moe, gpt_oss.Moe: gpt_oss_moe}


class TorchLayer:
    """As in vLLM, each addition to the stream is fused into the next norm: the last into the next layer's."""

    def __init__(self, ours: Decoder, model) -> None:
        (self.first_gamma, mixer), (self.second_gamma, block) = ours.blocks
        self.mixer, self.mlp = MIXERS[type(mixer)](mixer), MLPS[type(block)](block, model.model.layers[0].mlp)
        self.norm = ours.norm["eps"], ours.norm.get("gamma_offset", 0.0)

    def __call__(self, x: Tensor, residual: Tensor) -> tuple[Tensor, Tensor]:
        """The stream before the MLP, and what the MLP adds to it."""
        x, stream = fused.add_norm(x, residual, self.first_gamma, *self.norm)
        return self.second_half(self.mixer(x), stream)

    def second_half(self, x: Tensor, residual: Tensor) -> tuple[Tensor, Tensor]:
        x, stream = fused.add_norm(x, residual, self.second_gamma, *self.norm)
        return stream, self.mlp(x)
