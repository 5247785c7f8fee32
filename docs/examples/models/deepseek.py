"""DeepSeek-V3.2 and GLM-5: latent attention over the keys that an indexer picks, and a mixture of experts."""

from typing import Any

import torch
from experts import Experts, route
from llama import Mlp
from serving import Batch, Decoder, Kernels, Limits, rope_table
from torch import Tensor


class Indexer:
    """Picks the rows of the cache that each token attends to. Later layers with no indexer reuse `rows`."""

    rows: Tensor

    def __init__(self, kernels: Kernels, module: Any, rope: Tensor, limits: Limits) -> None:
        self.kernels, self.rope, self.limits, self.top = kernels, rope, limits, module.index_topk
        self.pairing = "interleaved" if module.config.model_type == "glm_moe_dsa" else "halves"
        self.norm = [kernels.weight(each, dtype=torch.float32) for each in (module.k_norm.weight, module.k_norm.bias)]
        self.cache = kernels.empty(limits.pages, limits.page_size, module.head_dim)

    def __call__(self, q: Tensor, k: Tensor, w: Tensor, batch: Batch) -> None:
        kernels, paged = self.kernels, (batch.q_starts, batch.table, batch.lengths)
        write = kernels("//cache/index_keys", pairing=self.pairing)
        q, w = write(q.view(*w.shape, -1), k, w, *self.norm, batch.positions, self.rope, self.cache, batch.slots)
        scores = kernels.empty(len(q), batch.table.shape[1] * self.limits.page_size, dtype=torch.float32)
        kernels("//dsa/indexer")(q, self.cache, w, scores, *paged)
        self.rows, _ = kernels("//dsa/topk", k=self.top)(scores, *paged, page_size=self.limits.page_size)


class Attention:
    """The key and value projections are absorbed into the queries and the results, so all heads share one cache."""

    def __init__(self, kernels: Kernels, module: Any, indexer: Indexer, rope: Tensor, limits: Limits) -> None:
        weight, own = kernels.weight, module.indexer
        self.kernels, self.indexer, self.rope, self.scale = kernels, indexer, rope, module.scaling
        self.heads, self.latent, self.rotary = module.num_heads, module.kv_lora_rank, module.qk_rope_head_dim
        # Whatever is projected from the same input shares one GEMM.
        down = [module.q_a_proj, module.kv_a_proj_with_mqa, *([own.wk, own.weights_proj] if own else [])]
        up = [module.q_b_proj, *([own.wq_b] if own else [])]
        self.down, self.up = (
            (weight(*(each.weight for each in fused)), [each.out_features for each in fused]) for fused in (down, up)
        )
        self.q_gamma, self.kv_gamma = weight(module.q_a_layernorm.weight), weight(module.kv_a_layernorm.weight)
        self.eps = module.kv_a_layernorm.variance_epsilon
        by_head = module.kv_b_proj.weight.view(self.heads, -1, self.latent)
        self.to_latent, self.from_latent = (
            weight(by_head[:, : -module.v_head_dim].mT),
            weight(by_head[:, -module.v_head_dim :]),
        )
        self.out = weight(module.o_proj.weight)
        self.cache = kernels.empty(limits.pages, limits.page_size, self.latent + self.rotary)

    def __call__(self, x: Tensor, stream: Tensor, batch: Batch) -> Tensor:
        kernels, gemm = self.kernels, self.kernels("//gemm/dense")
        low, kv, *index_kw = gemm(x, self.down[0]).split(self.down[1], 1)
        q, *index_q = gemm(kernels("//norm/rmsnorm")(low, self.q_gamma, eps=self.eps), self.up[0]).split(self.up[1], 1)
        if index_q:
            self.indexer(*index_q, *index_kw, batch)

        q, absorbed = q.view(len(x), self.heads, -1), kernels.empty(len(x), self.heads, self.latent + self.rotary)
        gemm(q[..., : -self.rotary].transpose(0, 1), self.to_latent, absorbed[..., : self.latent].transpose(0, 1))
        new = kv, self.kv_gamma, q[..., -self.rotary :], batch.positions, self.rope
        kernels("//cache/latent")(*new, self.cache, batch.slots, absorbed[..., self.latent :], eps=self.eps)

        mixed = kernels("//dsa/sparse_mla")(absorbed, self.cache.flatten(0, 1), self.indexer.rows, scale=self.scale)
        values = kernels.empty(len(x), *self.from_latent.shape[:2])
        gemm(mixed.transpose(0, 1), self.from_latent, values.transpose(0, 1))
        return kernels("//gemm/dense", residual=True)(values.flatten(1), self.out, stream)


class Moe:
    def __init__(self, kernels: Kernels, module: Any) -> None:
        gate = module.gate
        self.kernels, self.chosen, self.router = kernels, gate.top_k, kernels.weight(gate.weight)
        self.choose = kernels("//moe/route", scoring="sigmoid", normalize=gate.norm_topk_prob)
        self.bias = kernels.weight(gate.e_score_correction_bias, dtype=torch.float32)
        self.scalars = {"groups": gate.num_group, "chosen_groups": gate.topk_group, "scale": gate.routed_scaling_factor}
        self.experts, self.shared = Experts(kernels, module.experts), Mlp(kernels, module.shared_experts)

    def __call__(self, x: Tensor, stream: Tensor, batch: Batch) -> Tensor:
        kernels = self.kernels
        logits = kernels("//gemm/dense", f32_output=True)(x, self.router)
        routing = route(kernels, self.choose, logits, self.chosen, self.bias, **self.scalars)
        return self.experts(x, routing, self.shared(x, stream, batch))


def load(kernels: Kernels, model: Any, limits: Limits) -> Decoder:
    """`model` is transformers' DeepseekV32ForCausalLM or GlmMoeDsaForCausalLM. The indexer needs pages of 64."""
    rope, blocks = rope_table(kernels, model.model.rotary_emb, limits.length), []
    for layer in model.model.layers:
        if layer.self_attn.indexer:
            indexer = Indexer(kernels, layer.self_attn.indexer, rope, limits)
        mlp = (Moe if hasattr(layer.mlp, "experts") else Mlp)(kernels, layer.mlp)
        blocks.append((Attention(kernels, layer.self_attn, indexer, rope, limits), mlp))
    return Decoder(kernels, model, blocks)
