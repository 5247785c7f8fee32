"""Each model at a size that the emulator runs in seconds. Head sizes are the real ones."""

from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

import gpt_oss
import llama
import torch
import transformers


class Small(NamedTuple):
    example: ModuleType
    config: Any
    stored: Callable[[Any], None] | None = None
    """Rounds a model's random weights to what its checkpoints can hold."""


def experts_in_mxfp4(model: Any) -> None:
    """Each 32 weights along k become multiples of a power of two that e2m1 holds."""
    levels = torch.tensor([0, 0.5, 1, 1.5, 2, 3, 4, 6])
    for experts in (layer.mlp.experts for layer in model.model.layers):
        for blocks in (each.unflatten(1, (-1, 32)) for each in (experts.gate_up_proj, experts.down_proj)):
            scale = (blocks.abs().amax(2, keepdim=True) / 6).log2().ceil().exp2()
            nearest = ((blocks.abs() / scale)[..., None] - levels).abs().argmin(-1)
            blocks.copy_(blocks.sign() * levels[nearest] * scale)


COMMON = {"vocab_size": 200, "hidden_size": 128, "intermediate_size": 192, "num_hidden_layers": 2}
LLAMA3_ROPE = {
    "rope_type": "llama3",
    "rope_theta": 500000.0,
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 64,
}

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
