"""Each model at a size that the emulator runs in seconds. Head sizes are the real ones."""

from types import ModuleType
from typing import Any, NamedTuple

import llama
import transformers


class Small(NamedTuple):
    example: ModuleType
    config: Any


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
}
