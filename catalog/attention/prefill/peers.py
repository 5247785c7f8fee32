"""torch's flash and cuDNN back ends. Only flash takes a sliding window, and neither takes a soft cap."""

from collections.abc import Mapping
from typing import Any

import torch
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from catalog.attention.checking import attend
from wavesmith.bench import Problem, assert_close, empty, normal

WINDOW = 1024


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    heads = 4096 // spec.head_dim
    return {
        "4096": {"batch": 4, "length": 4096, "heads": heads, "kv_heads": heads},
        "grouped_1024": {"batch": 16, "length": 1024, "heads": heads, "kv_heads": heads // 4},
    }


def problem(spec: Any, batch: int, length: int, heads: int, kv_heads: int) -> Problem:
    dim, group, causal = spec.head_dim, heads // kv_heads, spec.mask != "none"
    q, k, v = (normal([batch, length, count, dim], spec.dtype) for count in (heads, kv_heads, kv_heads))
    tensors = {"q": q, "k": k, "v": v, "out": torch.empty_like(q), "lse": empty([batch, length, heads], "f32")}
    visible = torch.ones(length, length, dtype=torch.bool, device=q.device)
    visible = {"none": visible, "causal": visible.tril(), "sliding": visible.tril().triu(1 - WINDOW)}[spec.mask]
    by_head = q.transpose(1, 2), k.transpose(1, 2), v.transpose(1, 2)
    sample = torch.tensor([0, heads // 2, heads - 1], device=q.device)
    sampled = by_head[0][:, sample], by_head[1][:, sample // group], by_head[2][:, sample // group]
    want, allowed = attend(spec, *sampled, dim**-0.5, visible)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["out"].reshape(q.shape)[:, :, sample].transpose(1, 2), want, allowed)

    def with_torch(backend: Any) -> Any:
        with sdpa_kernel(backend):
            out = functional.scaled_dot_product_attention(*by_head, is_causal=causal, enable_gqa=group > 1)
        return out.transpose(1, 2)

    def sliding() -> Any:
        sides = {"window_size_left": WINDOW - 1, "window_size_right": 0}
        return torch.ops.aten._flash_attention_forward(q, k, v, None, None, length, length, 0, True, False, **sides)[0]

    peers = {"flash": sliding}
    if spec.mask != "sliding":
        peers = {"flash": lambda: with_torch(SDPBackend.FLASH_ATTENTION)}
        if torch.version.cuda:
            peers["cuDNN"] = lambda: with_torch(SDPBackend.CUDNN_ATTENTION)
    if spec.packed:
        starts = torch.arange(batch + 1, dtype=torch.int32, device=q.device) * length
        tensors = {name: each.flatten(0, 1) for name, each in tensors.items()} | {
            "q_starts": starts,
            "k_starts": starts,
        }
    return Problem(
        args=tensors | {"window": WINDOW},
        check=check,
        flops=4 * batch * heads * dim * int(visible.sum()),
        bytes=2 * (q.nbytes + k.nbytes),
        precision=spec.dtype,
        peers={} if spec.soft_cap else peers,
    )
