"""Attention and the gated delta rule in torch. Each takes an example's block, and shares its weights.

Their caches are unpaged, which spares them a table. `begin` fills them with what the example's hold.
"""

import itertools
import math

import fused
import torch
from serving import Batch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import linear, scaled_dot_product_attention

BACKENDS = [SDPBackend.CUDNN_ATTENTION, SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]
CHUNK = 64


def sdpa(q: Tensor, k: Tensor, v: Tensor, bias: Tensor | None = None, scale: float | None = None) -> Tensor:
    """One sequence, as [tokens, heads, dim]. It is causal if it has no bias."""
    q, k, v = (each.transpose(0, 1)[None] for each in (q, k, v))
    options = {"is_causal": True} if bias is None else {"attn_mask": bias[None, None]}
    with sdpa_kernel(BACKENDS, set_priority=True):
        out = scaled_dot_product_attention(q, k, v, scale=scale, enable_gqa=q.shape[1] != k.shape[1], **options)
    return out[0].transpose(0, 1)


def unpaged(cache: Tensor, batch: Batch) -> Tensor:
    """[sequences, keys, ...], padded to the longest sequence."""
    return cache[batch.table.clamp(min=0)].flatten(1, 2)


class Attention:
    """Prompts go to cuDNN. The rest goes to SDPA's flash kernel in its packed form, which reads no padding."""

    def __init__(self, ours) -> None:
        self.ours, self.window, self.sinks = ours, getattr(ours, "window", 0), getattr(ours, "sinks", None)
        projection = ours.qkv if hasattr(ours, "qkv") else ours.projection
        self.projection, self.out = (each if isinstance(each, tuple) else (each,) for each in (projection, ours.out))
        norm = getattr(ours, "norm", None) or getattr(ours, "eps", {})
        self.norm = *(getattr(ours, "gammas", None) or (None, None)), norm.get("eps"), norm.get("gamma_offset", 0.0)

    def begin(self, batch: Batch, earlier: list[int], queries: int) -> None:
        firsts = [max(each + 1 - self.window, 0) if self.window else 0 for each in earlier]
        counts = [each + queries - first for each, first in zip(earlier, firsts, strict=True)]
        self.batch, self.queries, self.prompt, self.longest = batch, queries, not any(earlier), max(counts)
        self.k_starts = batch.q_starts.new_tensor([0, *itertools.accumulate(counts)])
        size = self.ours.caches[0].shape[1]
        sequence = torch.repeat_interleave(self.k_starts.diff().long())
        position = torch.arange(sum(counts), device=sequence.device)
        position += (self.k_starts.new_tensor(firsts) - self.k_starts[:-1])[sequence]
        self.caches = [cache[batch.table[sequence, position // size], position % size] for cache in self.ours.caches]
        self.slots = (self.k_starts[1:, None] + torch.arange(-queries, 0, device=sequence.device)).flatten()

    def __call__(self, x: Tensor) -> Tensor:
        ours = self.ours
        q, *gate, k, v = linear(x, *self.projection).view(len(x), -1, ours.dim).split(ours.heads, 1)
        q = fused.append(q, k, v, self.batch.positions, ours.rope, *self.caches, self.slots, *self.norm)
        if self.prompt and self.sinks is None:
            heads = sdpa(q, *self.caches)
        else:
            heads, lse = (self._on_cpu if q.is_cpu else self._on_gpu)(q, *self.caches)
            heads = heads if self.sinks is None else fused.with_sinks(heads, lse.T, self.sinks)
        return linear((fused.sigmoid_gated(heads, *gate) if gate else heads).flatten(1), *self.out)

    def _on_gpu(self, q: Tensor, k: Tensor, v: Tensor) -> tuple[Tensor, Tensor]:
        """The results, and their lse as [heads, tokens]."""
        aten = torch.ops.aten
        if self.prompt and not self.window and not torch.version.hip:
            batched = (each.transpose(0, 1)[None] for each in (q, k, v))
            out, lse, *_ = aten._scaled_dot_product_cudnn_attention(*batched, None, True, 0.0, True)
            return out[0].transpose(0, 1), lse.reshape(q.shape[1], -1)
        # A lone query's cache holds just its window. Unmasked, the kernel packs a group's heads and splits the keys.
        masked = self.queries > 1
        window = {"window_size_left": self.window - 1, "window_size_right": 0} if self.window and masked else {}
        sizes = self.batch.q_starts, self.k_starts, self.queries, self.longest
        out, lse, *_ = aten._flash_attention_forward(q, k, v, *sizes, 0.0, masked, False, **window)
        return out, lse.reshape(q.shape[1], -1)

    def _on_cpu(self, q: Tensor, k: Tensor, v: Tensor) -> tuple[Tensor, Tensor]:
        """The same, where torch has neither kernel."""
        k, v = (each.float().repeat_interleave(q.shape[1] // each.shape[1], 1) for each in (k, v))
        keys, firsts = torch.arange(len(k)), self.k_starts[:-1].repeat_interleave(self.queries)
        behind = self.slots[:, None] - keys
        hidden = (behind < 0) | (behind >= (self.window or len(k))) | (keys < firsts[:, None])
        logits = (torch.einsum("qhd,khd->hqk", q.float(), k) * q.shape[2] ** -0.5).masked_fill(hidden, -torch.inf)
        return torch.einsum("hqk,khd->qhd", logits.softmax(2), v).bfloat16(), logits.logsumexp(2)


class SparseAttention:
    """A prompt goes to SDPA unabsorbed, and its queries skip the indexer for as long as that would keep every key.

    Later tokens are absorbed. They read the whole cache under a mask, or gather their keys if that moves fewer bytes.
    """

    def __init__(self, ours) -> None:
        self.ours, self.top, self.pairs = ours, ours.indexer.top, ours.indexer.pairing == "interleaved"
        self.unabsorbed = torch.cat([ours.to_latent.mT, ours.from_latent], 1).flatten(0, 1)

    def begin(self, batch: Batch, earlier: list[int], queries: int) -> None:
        self.batch, self.queries, self.prompt = batch, queries, not any(earlier)
        self.cache, self.index_cache = (unpaged(each.cache, batch) for each in (self.ours, self.ours.indexer))
        self.firsts = batch.sequences.long().repeat_interleave(queries) * self.cache.shape[1]
        self.slots = self.firsts + batch.positions

    def __call__(self, x: Tensor) -> Tensor:
        ours, tokens, place = self.ours, len(x), (self.batch.positions, self.ours.rope)
        low, kv, k, w = linear(x, ours.down[0]).split(ours.down[1], 1)
        caches = self.slots, self.cache.flatten(0, 1), self.index_cache.flatten(0, 1)
        norms = ours.q_gamma, ours.kv_gamma, *ours.indexer.norm, ours.eps
        low = fused.write_latent(low, kv, k, *place, *caches, *norms, self.pairs)
        if self.prompt and tokens <= self.top:
            q, index_q = linear(low, ours.up[0][: ours.up[1][0]]), None
        else:
            q, index_q = linear(low, ours.up[0]).split(ours.up[1], 1)
            index_q = index_q.view(*w.shape, -1)
        q = q.view(tokens, ours.heads, -1)
        front = q[..., : -ours.rotary] if self.prompt else self._by_head(q[..., : -ours.rotary], ours.to_latent)
        q, index_q = fused.latent_queries(front, q[..., -ours.rotary :], index_q, *place, self.pairs)
        return linear((self._prompt if self.prompt else self._absorbed)(q, index_q, w).flatten(1), ours.out)

    def _by_head(self, x: Tensor, matrices: Tensor) -> Tensor:
        out = x.new_empty(len(x), *matrices.shape[:2])
        torch.bmm(x.transpose(0, 1), matrices.mT, out=out.transpose(0, 1))
        return out

    def _scores(self, q: Tensor, w: Tensor, keys: Tensor, positions: Tensor) -> Tensor:
        dots = q.reshape(len(keys), -1, q.shape[2]) @ keys.mT
        return fused.index_scores(dots.view(*w.shape, -1), w, positions)

    def _bias(self, scores: Tensor) -> Tensor:
        best = scores.topk(self.top, sorted=False).values if scores.shape[1] > self.top else scores
        return fused.key_bias(scores, best)

    def _prompt(self, q: Tensor, index_q: Tensor | None, w: Tensor) -> Tensor:
        ours, top, tokens = self.ours, self.top, len(q)
        latent, rotary = self.cache[0, :tokens].split([ours.latent, ours.rotary], 1)
        kv, split = linear(latent, self.unabsorbed).view(tokens, ours.heads, -1), ours.to_latent.shape[2]
        k, v = fused.latent_keys(kv[..., :split], rotary), kv[..., split:]
        early = sdpa(q[:top], k[:top], v[:top], scale=ours.scale)
        if index_q is None:
            return early
        scores = self._scores(index_q[top:], w[top:], self.index_cache[:, :tokens], self.batch.positions[top:])
        return torch.cat([early, sdpa(q[top:], k, v, self._bias(scores), ours.scale)])

    def _absorbed(self, q: Tensor, index_q: Tensor, w: Tensor) -> Tensor:
        ours, scores = self.ours, self._scores(index_q, w, self.index_cache, self.batch.positions)
        if scores.shape[1] > 2 * self.top * self.queries:
            best, indices = scores.topk(self.top, sorted=False)
            keys, bias = fused.gathered(self.cache.flatten(0, 1), self.firsts, indices), fused.key_bias(best, best)
        else:
            keys, bias = self.cache, self._bias(scores)
        logits = q.view(len(keys), -1, q.shape[2]) @ keys.mT
        weights = fused.softmax(logits.view(*q.shape[:2], -1), bias, ours.scale)
        mixed = weights.view(logits.shape) @ keys[..., : ours.latent]
        return self._by_head(mixed.view(*q.shape[:2], -1), ours.from_latent)


class GatedDelta:
    """One token takes the recurrence. More take the chunked rule, in three kernels for each chunk."""

    def __init__(self, ours) -> None:
        self.ours = ours

    def begin(self, batch: Batch, earlier: list[int], queries: int) -> None:
        self.recent, self.state = (each[: len(earlier)] * any(earlier) for each in (self.ours.recent, self.ours.state))

    def __call__(self, x: Tensor) -> Tensor:
        ours, sequences = self.ours, len(self.state)
        qkv, z, b, a = linear(x, ours.projection).split(ours.widths, 1)
        qkv, recent = fused.convolved(qkv.unflatten(0, (sequences, -1)), ours.filters, self.recent)
        self.recent.copy_(recent)
        inputs = *qkv.view(len(x), -1, ours.dim).split(ours.heads, 1), a, b
        heads = fused.delta_step(*inputs, *ours.decay, self.state) if len(x) == sequences else self._chunked(inputs)
        return linear(fused.gated_norm(heads, z.view(heads.shape), ours.gamma, ours.eps).flatten(1), ours.out)

    def _chunked(self, inputs: tuple[Tensor, ...]) -> Tensor:
        sequences, state = len(self.state), self.state.flatten(0, 1)
        size = math.gcd(len(inputs[0]) // sequences, CHUNK)
        *parts, within = fused.delta_chunks(*(each.unflatten(0, (-1, size)) for each in inputs), *self.ours.decay)
        # There is one sequence or one chunk, so a step's rows lie together.
        parts = [each.contiguous() for each in parts]
        steps = (each.view(-1, len(state), *each.shape[2:]) for each in parts)
        for sums, readers, keys, decay in zip(*steps, strict=True):
            sums.baddbmm_(readers, state.mT)
            state.mul_(decay).baddbmm_(sums[:, :size].mT, keys)
        return fused.delta_results(parts[0], within).flatten(0, 1)
