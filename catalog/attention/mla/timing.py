"""A latent cache and a paged batch in torch, for the benchmarks."""

from typing import Any

import torch

from wavesmith.bench import empty, normal

GROUP, PAGE = 128, 64


def latent_cache(spec: Any, *shape: int) -> dict[str, Any]:
    """Random entries. In fp8 the three tensors are views of one buffer, as in FlashMLA."""
    if not spec.fp8:
        return {"kv": normal([*shape, spec.latent + spec.rope], spec.dtype)}
    parts = {
        "kv": normal([*shape, spec.latent], "fp8"),
        "kv_scale": empty([*shape, spec.latent // GROUP], "f32").uniform_(0.5, 1.5),
        "kv_rope": normal([*shape, spec.rope], spec.dtype),
    }
    raw = [part.view(torch.uint8) for part in parts.values()]
    views = torch.cat(raw, -1).split([each.shape[-1] for each in raw], -1)
    return {name: view.view(part.dtype) for (name, part), view in zip(parts.items(), views, strict=True)}


def entries(cache: dict[str, Any], index: Any) -> Any:
    """The cache at `index`, as 16-bit keys."""
    if "kv_scale" not in cache:
        return cache["kv"][index]
    codes, rope = cache["kv"].view(torch.uint8)[index].view(cache["kv"].dtype), cache["kv_rope"][index]
    latents = codes.float().unflatten(-1, (-1, GROUP)) * cache["kv_scale"][index][..., None]
    return torch.cat([latents.flatten(-2).to(rope.dtype), rope], -1)


def paged_batch(sequences: int, queries: int, longest: int, shortest: int, page: int = PAGE) -> dict[str, Any]:
    """Each sequence has so many queries, from `shortest` to `longest` keys, and a full row of shuffled pages."""
    lengths = torch.linspace(longest, shortest, sequences).round()[torch.randperm(sequences)]
    table = torch.randperm(sequences * -(-longest // page)).view(sequences, -1)
    batch = {"q_starts": torch.arange(sequences + 1) * queries, "page_table": table, "k_lengths": lengths}
    return {name: empty(values.shape, "i32").copy_(values) for name, values in batch.items()}
