"""One layer of each model, at its checkpoint's sizes and small. A model with two kinds of layer has both."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, kw_only=True)
class Sizes:
    hidden: int
    heads: int
    width: int
    """Of the MLP, or of each expert."""
    mixer: str = "attention"
    """Or latent, or delta."""
    kv_heads: int = 0
    dim: int = 128
    """Of a head. For latent attention, that of its keys without their rotary part."""
    rotary: int = 128
    window: int = 0
    experts: int = 0
    chosen: int = 0
    groups: int = 1
    chosen_groups: int = 1
    q_rank: int = 0
    value_dim: int = 0
    index_heads: int = 0
    top: int = 2048
    page_size: int = 16

    def small(self) -> "Sizes":
        """For the emulator and the simulator. Head sizes stay."""
        heads, kv_heads = (16, 0) if self.mixer == "latent" else (4, 2)
        routing = {"experts": 8, "chosen": 2, "groups": min(self.groups, 2), "chosen_groups": 1} if self.experts else {}
        few = {"window": min(self.window, 6), "q_rank": 64, "top": 16}
        return replace(self, hidden=128, width=64, heads=heads, kv_heads=kv_heads, **routing, **few)


LATENT = {"mixer": "latent", "rotary": 64, "width": 2048 // 8, "experts": 256, "chosen": 8, "page_size": 64}
QWEN3_NEXT = {"hidden": 2048, "width": 512, "experts": 512, "chosen": 10}
GPT_OSS = Sizes(hidden=2880, heads=64, kv_heads=8, dim=64, rotary=64, width=2880, experts=128, chosen=4)

MODELS = {
    # Llama-3.1-8B and Qwen3-32B.
    "llama": {"": Sizes(hidden=4096, heads=32, kv_heads=8, width=14336)},
    "qwen3": {"": Sizes(hidden=5120, heads=64, kv_heads=8, width=25600)},
    # One of eight GPUs, under tensor parallelism: an eighth of the heads, and of each expert's width.
    "deepseek_v32": {
        "": Sizes(
            **LATENT, hidden=7168, heads=128 // 8, q_rank=1536, value_dim=128, index_heads=64, groups=8, chosen_groups=4
        )
    },
    # One of eight GPUs, with data-parallel attention: all the heads, and an eighth of each expert's width.
    "glm5": {"": Sizes(**LATENT, hidden=6144, heads=64, q_rank=2048, dim=192, value_dim=256, index_heads=32)},
    # Qwen3-Next-80B-A3B.
    "qwen3_next": {
        "delta": Sizes(**QWEN3_NEXT, mixer="delta", heads=32, kv_heads=16),
        "full": Sizes(**QWEN3_NEXT, heads=16, kv_heads=2, dim=256, rotary=64),
    },
    # gpt-oss-120b.
    "gpt_oss": {"window": replace(GPT_OSS, window=128), "full": GPT_OSS},
}
