"""gpt-oss: attention with sinks, windowed in every other layer, and MXFP4 experts with biases and a clamped SwiGLU."""

from typing import Any

import torch
from experts import route
from serving import Batch, Decoder, Kernels, Limits, rope_table
from torch import Tensor


class Attention:
    def __init__(self, kernels: Kernels, module: Any, rope: Tensor, limits: Limits) -> None:
        config, weight, projections = module.config, kernels.weight, (module.q_proj, module.k_proj, module.v_proj)
        self.kernels, self.rope, self.dim, self.window = kernels, rope, module.head_dim, module.sliding_window or 0
        self.heads = [config.num_attention_heads, config.num_key_value_heads, config.num_key_value_heads]
        self.qkv = weight(*(each.weight for each in projections)), weight(*(each.bias for each in projections))
        self.out = weight(module.o_proj.weight), weight(module.o_proj.bias)
        self.sinks = weight(module.sinks, dtype=torch.float32)
        self.caches = [kernels.empty(limits.pages, limits.page_size, self.heads[1], self.dim) for _ in "kv"]

    def __call__(self, x: Tensor, stream: Tensor, batch: Batch) -> Tensor:
        kernels = self.kernels
        q, k, v = kernels("//gemm/dense")(x, *self.qkv).view(len(x), -1, self.dim).split(self.heads, 1)
        kernels("//cache/append")(q, k, v, batch.positions, self.rope, *self.caches, batch.slots)
        attend = kernels("//attention/paged")
        heads = attend(q, *self.caches, batch.table, batch.lengths, batch.q_starts, self.sinks, window=self.window)
        return kernels("//gemm/dense", residual=True)(heads.flatten(1), *self.out, stream)


def mxfp4(kernels: Kernels, matrices: Tensor) -> tuple[Tensor, Tensor]:
    """transformers' [experts, k, n] matrices, as codes and scales. This is exact if they were dequantised from MXFP4.

    A checkpoint's own tensors need none of it: they are `blocks.flatten(2)` and `scales`.
    """
    (experts, k, n), rows = matrices.shape, kernels.weight(matrices.mT).flatten(0, 1)
    codes, scales = (kernels.empty(experts, n, width, dtype=torch.uint8) for width in (k // 2, k // 32))
    kernels("//gemm/mx_quantize", element="f4e2m1")(rows, codes.flatten(0, 1), scales.flatten(0, 1))
    return codes, scales


class Moe:
    def __init__(self, kernels: Kernels, module: Any) -> None:
        experts, weight = module.experts, kernels.weight
        self.kernels, self.chosen = kernels, module.router.top_k
        self.router = weight(module.router.weight), weight(module.router.bias)
        self.gate_up = *mxfp4(kernels, experts.gate_up_proj), weight(experts.gate_up_proj_bias)
        self.down = *mxfp4(kernels, experts.down_proj), weight(experts.down_proj_bias)
        self.clamp = {"alpha": experts.alpha, "limit": experts.limit}

    def __call__(self, x: Tensor, stream: Tensor, batch: Batch) -> Tensor:
        kernels = self.kernels
        logits = kernels("//gemm/dense", f32_output=True)(x, *self.router)
        routing = route(kernels, kernels("//moe/route", normalize=True), logits, self.chosen)
        first = kernels("//gemm/grouped", weights="mxfp4", activation="clamped_silu", gated="interleaved")
        codes, scales, bias = self.gate_up
        hidden = first(x, codes, routing.starts, routing.sources, scales, bias, **self.clamp)
        codes, scales, bias = self.down
        results = kernels("//gemm/grouped", weights="mxfp4")(hidden, codes, routing.starts, scales, bias)
        return kernels("//moe/combine", residual=True)(results, routing.weights, routing.slots, stream)


def load(kernels: Kernels, model: Any, limits: Limits) -> Decoder:
    """`model` is transformers' GptOssForCausalLM, with its experts dequantised."""
    rope = rope_table(kernels, model.model.rotary_emb, limits.length)
    blocks = [(Attention(kernels, each.self_attn, rope, limits), Moe(kernels, each.mlp)) for each in model.model.layers]
    return Decoder(kernels, model, blocks)
