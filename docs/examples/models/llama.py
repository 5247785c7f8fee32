"""Llama, and Qwen3, which adds an RMS norm on each head's queries and keys."""

from typing import Any

from serving import Batch, Decoder, Kernels, Limits, rope_table
from torch import Tensor


class Attention:
    def __init__(self, kernels: Kernels, module: Any, rope: Tensor, limits: Limits) -> None:
        config, weight = module.config, kernels.weight
        self.kernels, self.rope, self.dim = kernels, rope, module.head_dim
        self.heads = [config.num_attention_heads, config.num_key_value_heads, config.num_key_value_heads]
        self.qkv = weight(module.q_proj.weight, module.k_proj.weight, module.v_proj.weight)
        self.out = weight(module.o_proj.weight)
        self.gammas = [weight(module.q_norm.weight), weight(module.k_norm.weight)] if hasattr(module, "q_norm") else []
        self.eps = {"eps": config.rms_norm_eps} if self.gammas else {}
        self.caches = [kernels.empty(limits.pages, limits.page_size, self.heads[1], self.dim) for _ in "kv"]

    def __call__(self, x: Tensor, stream: Tensor, batch: Batch) -> Tensor:
        kernels = self.kernels
        q, k, v = kernels("//gemm/dense")(x, self.qkv).view(len(x), -1, self.dim).split(self.heads, 1)
        append = kernels("//cache/append")
        append(q, k, v, batch.positions, self.rope, *self.caches, batch.slots, *self.gammas, **self.eps)
        if batch.lone_prompt:  # Its keys are all at hand, and need no page table.
            heads = kernels("//attention/prefill", mask="causal")(q[None], k[None], v[None])[0]
        else:
            heads = kernels("//attention/paged")(q, *self.caches, batch.table, batch.lengths, batch.q_starts)
        return kernels("//gemm/dense", residual=True)(heads.flatten(1), self.out, stream)


class Mlp:
    def __init__(self, kernels: Kernels, module: Any) -> None:
        self.kernels, self.down = kernels, kernels.weight(module.down_proj.weight)
        self.gate_up = kernels.weight(module.gate_proj.weight, module.up_proj.weight)

    def hidden(self, x: Tensor) -> Tensor:
        return self.kernels("//gemm/dense", activation="silu", gated="halves")(x, self.gate_up)

    def __call__(self, x: Tensor, stream: Tensor, batch: Batch) -> Tensor:
        return self.kernels("//gemm/dense", residual=True)(self.hidden(x), self.down, stream)


def load(kernels: Kernels, model: Any, limits: Limits) -> Decoder:
    """`model` is transformers' LlamaForCausalLM or Qwen3ForCausalLM."""
    rope = rope_table(kernels, model.model.rotary_emb, limits.length)
    blocks = [(Attention(kernels, each.self_attn, rope, limits), Mlp(kernels, each.mlp)) for each in model.model.layers]
    return Decoder(kernels, model, blocks)
