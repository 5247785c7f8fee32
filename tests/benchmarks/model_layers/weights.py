"""A model of one layer with random weights, with those attributes of transformers' that the examples' `load` reads."""

from types import SimpleNamespace as Module

import deepseek
import gpt_oss
import llama
import qwen3_next
import torch
from sizes import Sizes

EPS = 1e-6
LATENT, INDEX_DIM, CONV_WIDTH = 512, 128, 4


class Weights:
    """Unless `filled`, the large tensors are never touched, and so take no memory."""

    def __init__(self, sizes: Sizes, memory: str, filled: bool) -> None:
        self.sizes, self.memory, self.filled = sizes, memory, filled

    def normal(self, *shape: int, mean: float = 0, std: float = 0) -> torch.Tensor:
        made = torch.empty(shape, dtype=torch.bfloat16, device=self.memory)
        return made.normal_(mean, std or shape[-1] ** -0.5) if self.filled else made

    def mxfp4(self, count: int, k: int, n: int) -> torch.Tensor:
        """Whole numbers up to 4, times a power of two, which MXFP4 holds exactly. It is a transposed view."""
        made = self.normal(count, n, k, std=2).mT
        return made.round_().clamp_(-4, 4).mul_(2.0 ** -(k.bit_length() // 2 + 1)) if self.filled else made

    def linear(self, n: int, k: int) -> Module:
        return Module(weight=self.normal(n, k), bias=self.normal(n, std=0.02), out_features=n)

    def norm(self, n: int, mean: float = 1) -> Module:
        return Module(weight=self.normal(n, mean=mean, std=0.1), bias=self.normal(n, std=0.1), variance_epsilon=EPS)

    def attention(self, gates: bool = False, **more: object) -> Module:
        s = self.sizes
        return Module(
            config=Module(num_attention_heads=s.heads, num_key_value_heads=s.kv_heads, rms_norm_eps=EPS),
            head_dim=s.dim,
            q_proj=self.linear(s.heads * s.dim * (1 + gates), s.hidden),
            k_proj=self.linear(s.kv_heads * s.dim, s.hidden),
            v_proj=self.linear(s.kv_heads * s.dim, s.hidden),
            o_proj=self.linear(s.hidden, s.heads * s.dim),
            **more,
        )

    def head_norms(self, mean: float) -> dict[str, Module]:
        return {name: self.norm(self.sizes.dim, mean) for name in ("q_norm", "k_norm")}

    def latent(self, model_type: str) -> Module:
        s = self.sizes
        indexer = Module(
            config=Module(model_type=model_type),
            index_topk=s.top,
            head_dim=INDEX_DIM,
            k_norm=self.norm(INDEX_DIM),
            wk=self.linear(INDEX_DIM, s.hidden),
            weights_proj=self.linear(s.index_heads, s.hidden),
            wq_b=self.linear(s.index_heads * INDEX_DIM, s.q_rank),
        )
        return Module(
            indexer=indexer,
            scaling=(s.dim + s.rotary) ** -0.5,
            num_heads=s.heads,
            kv_lora_rank=LATENT,
            qk_rope_head_dim=s.rotary,
            v_head_dim=s.value_dim,
            q_a_proj=self.linear(s.q_rank, s.hidden),
            q_a_layernorm=self.norm(s.q_rank),
            q_b_proj=self.linear(s.heads * (s.dim + s.rotary), s.q_rank),
            kv_a_proj_with_mqa=self.linear(LATENT + s.rotary, s.hidden),
            kv_a_layernorm=self.norm(LATENT),
            kv_b_proj=self.linear(s.heads * (s.dim + s.value_dim), LATENT),
            o_proj=self.linear(s.hidden, s.heads * s.value_dim),
        )

    def delta(self) -> Module:
        s = self.sizes
        channels = (2 * s.kv_heads + s.heads) * s.dim
        return Module(
            head_k_dim=s.dim,
            num_k_heads=s.kv_heads,
            num_v_heads=s.heads,
            conv_dim=channels,
            conv_kernel_size=CONV_WIDTH,
            conv1d=Module(weight=self.normal(channels, 1, CONV_WIDTH)),
            in_proj_qkvz=self.linear(channels + s.heads * s.dim, s.hidden),
            in_proj_ba=self.linear(2 * s.heads, s.hidden),
            A_log=self.normal(s.heads, mean=-3, std=0.5),
            dt_bias=self.normal(s.heads, std=0.5),
            norm=self.norm(s.dim),
            layer_norm_epsilon=EPS,
            out_proj=self.linear(s.hidden, s.heads * s.dim),
        )

    def mlp(self) -> Module:
        n, k = self.sizes.width, self.sizes.hidden
        return Module(gate_proj=self.linear(n, k), up_proj=self.linear(n, k), down_proj=self.linear(k, n))

    def router(self, **more: object) -> Module:
        s = self.sizes
        return Module(**vars(self.linear(s.experts, s.hidden)), top_k=s.chosen, norm_topk_prob=True, **more)

    def experts(self) -> Module:
        count, n, k = self.sizes.experts, self.sizes.width, self.sizes.hidden
        return Module(gate_up_proj=self.normal(count, 2 * n, k), down_proj=self.normal(count, k, n))

    def model(self, norm_mean: float = 1, **blocks: Module) -> Module:
        s = self.sizes
        norms = {name: self.norm(s.hidden, norm_mean) for name in ("input_layernorm", "post_attention_layernorm")}
        rotary = Module(inv_freq=1e4 ** -(torch.arange(0, s.rotary, 2) / s.rotary), attention_scaling=1.0)
        unused = self.linear(1, s.hidden)
        inner = Module(layers=[Module(**norms, **blocks)], rotary_emb=rotary, embed_tokens=unused, norm=unused)
        return Module(config=Module(rms_norm_eps=EPS), model=inner, lm_head=unused)


def _deepseek(w: Weights, model_type: str) -> Module:
    s = w.sizes
    groups = {"num_group": s.groups, "topk_group": s.chosen_groups, "routed_scaling_factor": 2.5}
    gate = w.router(e_score_correction_bias=w.normal(s.experts, std=0.01), **groups)
    return w.model(self_attn=w.latent(model_type), mlp=Module(gate=gate, experts=w.experts(), shared_experts=w.mlp()))


def _qwen3_next(w: Weights) -> Module:
    gate = w.linear(1, w.sizes.hidden)
    mlp = Module(gate=w.router(), experts=w.experts(), shared_expert=w.mlp(), shared_expert_gate=gate)
    if w.sizes.mixer == "delta":
        return w.model(0, linear_attn=w.delta(), mlp=mlp)
    return w.model(0, self_attn=w.attention(gates=True, **w.head_norms(0)), mlp=mlp)


def _gpt_oss(w: Weights) -> Module:
    count, n, k = w.sizes.experts, w.sizes.width, w.sizes.hidden
    experts = Module(
        gate_up_proj=w.mxfp4(count, k, 2 * n),
        gate_up_proj_bias=w.normal(count, 2 * n, std=0.1),
        down_proj=w.mxfp4(count, n, k),
        down_proj_bias=w.normal(count, k, std=0.1),
        alpha=1.702,
        limit=7.0,
    )
    # The sinks are large enough to matter beside thousands of keys.
    attention = w.attention(sliding_window=w.sizes.window, sinks=w.normal(w.sizes.heads, mean=4, std=2))
    return w.model(self_attn=attention, mlp=Module(router=w.router(), experts=experts))


EXAMPLES = {
    "llama": (llama, lambda w: w.model(self_attn=w.attention(), mlp=w.mlp())),
    "qwen3": (llama, lambda w: w.model(self_attn=w.attention(**w.head_norms(1)), mlp=w.mlp())),
    "deepseek_v32": (deepseek, lambda w: _deepseek(w, "deepseek_v32")),
    "glm5": (deepseek, lambda w: _deepseek(w, "glm_moe_dsa")),
    "qwen3_next": (qwen3_next, _qwen3_next),
    "gpt_oss": (gpt_oss, _gpt_oss),
}
"""Each model's example, and what makes the model that it loads."""
