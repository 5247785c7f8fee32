"""Qwen3-Next: gated delta layers between layers of gated attention, and experts beside a shared one."""

from typing import Any

import torch
from experts import Experts, route
from llama import Mlp
from serving import Batch, Decoder, Kernels, Limits, rope_table
from torch import Tensor


def by_kind(weight: Tensor, heads: int, widths: list[int]) -> list[Tensor]:
    """A checkpoint keeps each head's outputs together. This gives the rows of each kind, for all the heads."""
    return [part.flatten(0, 1) for part in weight.unflatten(0, (heads, -1)).split(widths, 1)]


class GatedDelta:
    """A sequence's number is its slot in both states. Neither needs clearing between requests."""

    def __init__(self, kernels: Kernels, module: Any, limits: Limits) -> None:
        weight, f32, dim = kernels.weight, torch.float32, module.head_k_dim
        key_heads, heads, group = module.num_k_heads, module.num_v_heads, module.num_v_heads // module.num_k_heads
        self.kernels, self.dim, self.heads = kernels, dim, [key_heads, key_heads, heads]
        self.widths = [module.conv_dim, heads * dim, heads, heads]
        self.projection = weight(
            *by_kind(module.in_proj_qkvz.weight, key_heads, [dim, dim, group * dim, group * dim]),
            *by_kind(module.in_proj_ba.weight, key_heads, [group, group]),
        )
        self.filters, self.out = weight(module.conv1d.weight[:, 0]), weight(module.out_proj.weight)
        self.decay = weight(module.A_log, dtype=f32), weight(module.dt_bias, dtype=f32)
        self.gamma, self.eps = weight(module.norm.weight), module.layer_norm_epsilon
        self.recent = kernels.empty(limits.sequences, module.conv_kernel_size - 1, module.conv_dim)
        self.state = kernels.empty(limits.sequences, heads, dim, dim, dtype=f32)

    def __call__(self, x: Tensor, stream: Tensor, batch: Batch) -> Tensor:
        kernels, packed = self.kernels, (batch.sequences, batch.q_starts, batch.earlier)
        qkv, z, b, a = kernels("//gemm/dense")(x, self.projection).split(self.widths, 1)
        qkv = kernels("//recurrent/causal_conv")(qkv, self.filters, self.recent, *packed)
        q, k, v = qkv.view(len(x), -1, self.dim).split(self.heads, 1)
        if batch.decoding:
            heads = kernels("//recurrent/gated_delta_step")(q, k, v, a, b, *self.decay, self.state, batch.sequences)
        else:
            heads = kernels("//recurrent/gated_delta")(q, k, v, a, b, *self.decay, self.state, *packed)
        heads = kernels("//recurrent/gated_norm")(heads, z.view(heads.shape), self.gamma, eps=self.eps)
        return kernels("//gemm/dense", residual=True)(heads.flatten(1), self.out, stream)


class GatedAttention:
    def __init__(self, kernels: Kernels, module: Any, rope: Tensor, limits: Limits) -> None:
        config, weight = module.config, kernels.weight
        heads, kv_heads, dim = config.num_attention_heads, config.num_key_value_heads, module.head_dim
        self.kernels, self.rope, self.dim, self.heads = kernels, rope, dim, [heads, heads, kv_heads, kv_heads]
        q, gate = by_kind(module.q_proj.weight, heads, [dim, dim])
        self.projection = weight(q, gate, module.k_proj.weight, module.v_proj.weight)
        self.out = weight(module.o_proj.weight)
        self.gammas = weight(module.q_norm.weight), weight(module.k_norm.weight)
        self.norm = {"eps": config.rms_norm_eps, "gamma_offset": 1.0}
        self.caches = [kernels.empty(limits.pages, limits.page_size, kv_heads, dim) for _ in "kv"]

    def __call__(self, x: Tensor, stream: Tensor, batch: Batch) -> Tensor:
        kernels = self.kernels
        q, gate, k, v = kernels("//gemm/dense")(x, self.projection).view(len(x), -1, self.dim).split(self.heads, 1)
        append = kernels("//cache/append")
        append(q, k, v, batch.positions, self.rope, *self.caches, batch.slots, *self.gammas, **self.norm)
        heads = kernels("//attention/paged")(q, *self.caches, batch.table, batch.lengths, batch.q_starts)
        gated = kernels("//pointwise/map", op="glu")(gate.flatten(1), heads.flatten(1))
        return kernels("//gemm/dense", residual=True)(gated, self.out, stream)


class Moe:
    def __init__(self, kernels: Kernels, module: Any) -> None:
        self.kernels, self.chosen, self.normalize = kernels, module.gate.top_k, module.gate.norm_topk_prob
        self.gates = kernels.weight(module.gate.weight, module.shared_expert_gate.weight)
        self.experts, self.shared = Experts(kernels, module.experts), Mlp(kernels, module.shared_expert)

    def __call__(self, x: Tensor, stream: Tensor, batch: Batch) -> Tensor:
        kernels = self.kernels
        logits = kernels("//gemm/dense", f32_output=True)(x, self.gates)
        routing = route(kernels, kernels("//moe/route", normalize=self.normalize), logits[:, :-1], self.chosen)
        shared = kernels("//gemm/dense")(self.shared.hidden(x), self.shared.down)
        return self.experts(x, routing, stream, shared, logits[:, -1:])


def load(kernels: Kernels, model: Any, limits: Limits) -> Decoder:
    """`model` is transformers' Qwen3NextForCausalLM. Its RMS norms multiply by 1 + weight, but for the gated one."""
    rope = rope_table(kernels, model.model.rotary_emb, limits.length)

    def mixer(layer: Any) -> GatedDelta | GatedAttention:
        if hasattr(layer, "linear_attn"):
            return GatedDelta(kernels, layer.linear_attn, limits)
        return GatedAttention(kernels, layer.self_attn, rope, limits)

    blocks = [(mixer(each), Moe(kernels, each.mlp)) for each in model.model.layers]
    return Decoder(kernels, model, blocks, gamma_offset=1.0)
