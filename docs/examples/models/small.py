"""Each model at a size that the emulator runs in seconds. Head sizes are the real ones."""

from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

import deepseek
import gpt_oss
import llama
import qwen3_next
import torch
import transformers
from serving import PAGE_SIZE


class Small(NamedTuple):
    example: ModuleType
    config: Any
    stored: Callable[[Any], None] | None = None
    """Makes a model's random weights more like those of its checkpoints."""
    page_size: int = PAGE_SIZE


def experts_in_mxfp4(model: Any) -> None:
    """Each 32 weights along k become multiples of a power of two that e2m1 holds."""
    levels = torch.tensor([0, 0.5, 1, 1.5, 2, 3, 4, 6])
    for experts in (layer.mlp.experts for layer in model.model.layers):
        for blocks in (each.unflatten(1, (-1, 32)) for each in (experts.gate_up_proj, experts.down_proj)):
            scale = (blocks.abs().amax(2, keepdim=True) / 6).log2().ceil().exp2()
            nearest = ((blocks.abs() / scale)[..., None] - levels).abs().argmin(-1)
            blocks.copy_(blocks.sign() * levels[nearest] * scale)


def slow_decays(model: Any) -> None:
    """As initialised, most heads forget within a token, and would not show a state that was lost between steps."""
    for name, weight in model.named_parameters():
        if name.endswith("A_log"):
            weight.copy_(torch.linspace(-5, -1, len(weight)).bfloat16())


COMMON = {"vocab_size": 200, "hidden_size": 128, "intermediate_size": 192, "num_hidden_layers": 2}
LLAMA3_ROPE = {
    "rope_type": "llama3",
    "rope_theta": 500000.0,
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 64,
}
YARN = {
    "rope_type": "yarn",
    "rope_theta": 10000.0,
    "factor": 40.0,
    "mscale": 1.0,
    "mscale_all_dim": 1.0,
    "original_max_position_embeddings": 4096,
}
# Few enough keys are picked for the indexer to matter.
LATENT = COMMON | {"num_attention_heads": 16, "num_key_value_heads": 16, "q_lora_rank": 64, "index_topk": 16}
LATENT |= {"first_k_dense_replace": 1, "n_routed_experts": 16, "num_experts_per_tok": 4, "moe_intermediate_size": 64}

MODELS = {
    "llama": Small(
        llama,
        transformers.LlamaConfig(
            **COMMON, num_attention_heads=4, num_key_value_heads=2, head_dim=64, rope_parameters=LLAMA3_ROPE
        ),
    ),
    "qwen3": Small(
        llama, transformers.Qwen3Config(**COMMON, num_attention_heads=4, num_key_value_heads=1, head_dim=128)
    ),
    "deepseek_v32": Small(
        deepseek, transformers.DeepseekV32Config(**LATENT, n_group=4, topk_group=2, rope_parameters=YARN), page_size=64
    ),
    # Its second layer reuses the first one's choice of keys.
    "glm5": Small(deepseek, transformers.GlmMoeDsaConfig(**LATENT, indexer_types=["full", "shared"]), page_size=64),
    "qwen3_next": Small(
        qwen3_next,
        transformers.Qwen3NextConfig(
            **COMMON,
            layer_types=["linear_attention", "full_attention"],
            linear_num_key_heads=2,
            linear_num_value_heads=4,
            num_attention_heads=2,
            num_key_value_heads=1,
            num_experts=8,
            num_experts_per_tok=3,
            moe_intermediate_size=64,
            shared_expert_intermediate_size=64,
        ),
        slow_decays,
    ),
    # The window and the clamp are small enough to matter.
    "gpt_oss": Small(
        gpt_oss,
        transformers.GptOssConfig(
            **COMMON,
            num_attention_heads=8,
            num_key_value_heads=1,
            num_local_experts=8,
            sliding_window=12,
            swiglu_limit=1.0,
        ),
        experts_in_mxfp4,
    ),
}
