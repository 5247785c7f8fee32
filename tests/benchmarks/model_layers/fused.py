"""What the torch layers leave to torch.compile: all that lies between their products. Arithmetic is in f32."""

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

backend: str | None = None
"""torch.compile's. With none, the functions run as they are."""
refused: dict[str, str] = {}
"""The functions that the backend failed on, with its reason. They run as they are, and each later row says so."""


def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    """As in vLLM, the count of tokens is dynamic and the model's sizes are not. It is each tensor's first dimension."""

    @functools.cache
    def made() -> Callable[..., Any]:
        torch._dynamo.config.recompile_limit = 64
        return torch.compile(function, backend=backend, dynamic=False, fullgraph=True)

    def marked(value: Any) -> Any:
        if isinstance(value, Tensor):
            torch._dynamo.maybe_mark_dynamic(value := value.detach(), 0)
        return value

    def run(*arguments: Any) -> Any:
        if backend and function.__name__ not in refused:
            try:
                return made()(*map(marked, arguments))
            except torch._dynamo.exc.TorchDynamoException as failure:
                refused[function.__name__] = " ".join(str(failure).split())[:150]
        return function(*arguments)

    return run


def _normed(x: Tensor, gamma: Tensor, eps: float, offset: float = 0.0) -> Tensor:
    x = x.float()
    return x * (x.square().mean(-1, keepdim=True) + eps).rsqrt() * (gamma.float() + offset)


def _rotated(x: Tensor, cos_sin: Tensor, interleaved: bool = False) -> Tensor:
    """x is [tokens, heads, dim], and the table's width says how much of a head turns."""
    (cos, sin), rotary = cos_sin[:, None].chunk(2, -1), cos_sin.shape[-1]
    turned = x[..., :rotary].float()
    a, b = (turned[..., ::2], turned[..., 1::2]) if interleaved else turned.chunk(2, -1)
    pair = [a * cos - b * sin, b * cos + a * sin]
    turned = torch.stack(pair, -1).flatten(-2) if interleaved else torch.cat(pair, -1)
    return (turned if rotary == x.shape[-1] else torch.cat([turned, x[..., rotary:].float()], -1)).bfloat16()


@compiled
def add_norm(x, residual, gamma, eps, offset):
    stream = x + residual
    return _normed(stream, gamma, eps, offset).bfloat16(), stream


@compiled
def append(q, k, v, positions, rope, k_cache, v_cache, slots, q_gamma, k_gamma, eps, offset):
    if q_gamma is not None:
        q, k = _normed(q, q_gamma, eps, offset), _normed(k, k_gamma, eps, offset)
    k_cache[slots], v_cache[slots] = _rotated(k, rope[positions]), v
    return _rotated(q, rope[positions])


@compiled
def sigmoid_gated(heads, gate):
    return (heads.float() * gate.float().sigmoid()).bfloat16()


@compiled
def with_sinks(heads, lse, sinks):
    return (heads.float() * (lse - sinks).sigmoid()[..., None]).bfloat16()


@compiled
def write_latent(low, kv, k, positions, rope, slots, cache, index_cache, q_gamma, kv_gamma, gamma, beta, eps, pairs):
    """Writes both caches, and gives the queries' normed input."""
    latent, key = kv.split([kv.shape[1] - rope.shape[1], rope.shape[1]], 1)
    key = _rotated(key[:, None], rope[positions], True)[:, 0]
    cache[slots] = torch.cat([_normed(latent, kv_gamma, eps).bfloat16(), key], 1)
    k = functional.layer_norm(k.float(), k.shape[1:], gamma, beta, 1e-6)
    index_cache[slots] = _rotated(k[:, None], rope[positions], pairs)[:, 0]
    return _normed(low, q_gamma, eps).bfloat16()


@compiled
def latent_queries(front, back, index_q, positions, rope, pairs):
    q = torch.cat([front, _rotated(back, rope[positions], True)], -1)
    return q, None if index_q is None else _rotated(index_q, rope[positions], pairs)


@compiled
def latent_keys(front, back):
    return torch.cat([front, back[:, None].expand(-1, front.shape[1], -1)], -1)


@compiled
def index_scores(dots, w, positions):
    """A positive factor that all scores share is left out, since only their order counts."""
    scores = (dots.float().relu() * w.float()[..., None]).sum(1)
    return scores.masked_fill(torch.arange(dots.shape[-1], device=dots.device) > positions[:, None], -torch.inf)


@compiled
def key_bias(scores, best):
    """0 for the keys that score as well as the least of `best`, and -inf for the others."""
    return torch.where((scores >= best.amin(1, keepdim=True)) & (scores > -torch.inf), 0, -torch.inf).bfloat16()


@compiled
def gathered(cache, firsts, indices):
    return cache[firsts[:, None] + indices]


@compiled
def softmax(logits, bias, scale):
    return (logits.float() * scale + bias[:, None]).softmax(-1).bfloat16()


@compiled
def convolved(x, filters, recent):
    """x is [sequences, tokens, channels]."""
    tokens, whole = x.shape[1], torch.cat([recent, x], 1)
    total = sum(whole[:, tap : tap + tokens].float() * filters[:, tap].float() for tap in range(filters.shape[1]))
    return functional.silu(total).bfloat16(), whole[:, tokens:].clone()


def _delta_inputs(q, k, a, b, a_log, dt_bias):
    """Unit queries and keys for each head, the log of the decay, and beta."""
    q, k = (x.float() * (x.float().square().sum(-1, keepdim=True) + 1e-6).rsqrt() for x in (q, k))
    q, k = (x.repeat_interleave(a.shape[-1] // x.shape[-2], -2) for x in (q * q.shape[-1] ** -0.5, k))
    return q, k, -a_log.exp() * functional.softplus(a.float() + dt_bias), b.float().sigmoid()


@compiled
def delta_step(q, k, v, a, b, a_log, dt_bias, state):
    """The state is [sequences, heads, value_dim, key_dim]. One pass reads it for both the key and the query."""
    q, k, log, beta = _delta_inputs(q, k, a, b, a_log, dt_bias)
    decayed = state * log.exp()[..., None, None]
    new = beta[..., None] * (v.float() - (decayed * k[:, :, None]).sum(-1))
    out = (decayed * q[:, :, None]).sum(-1) + new * (q * k).sum(-1, keepdim=True)
    state.copy_(decayed + new[..., None] * k[:, :, None])
    return out.bfloat16()


@compiled
def delta_chunks(q, k, v, a, b, a_log, dt_bias):
    """From [chunks, tokens, heads, ...], all of the chunked rule that does not depend on the state."""
    q, k, log, beta, v = (x.transpose(1, 2) for x in (*_delta_inputs(q, k, a, b, a_log, dt_bias), v.float()))
    size, log, beta = q.shape[2], log.cumsum(-1)[..., None], beta[..., None]
    decays = (log - log.mT).clamp(max=0).exp().tril()
    power = -(beta * (k.bfloat16() @ k.bfloat16().mT) * decays).tril(-1)
    inverse = power + torch.eye(size, device=q.device)
    for _ in range((size - 1).bit_length() - 1):
        power = power @ power
        inverse = inverse + inverse @ power
    u, w = (inverse.bfloat16() @ torch.cat([beta * v, beta * log.exp() * k], -1).bfloat16()).float().chunk(2, -1)
    within = (q.bfloat16() @ k.bfloat16().mT) * decays
    sums, readers = torch.cat([u, torch.zeros_like(u)], 2), torch.cat([-w, q * log.exp()], 2)
    last = log[:, :, -1:]
    return sums, readers, (k * (last - log).exp()).contiguous(), last.exp(), within


@compiled
def delta_results(sums, within):
    new, from_state = sums.chunk(2, 2)
    return (from_state + within @ new).transpose(1, 2).bfloat16().contiguous()


@compiled
def gated_norm(x, z, gamma, eps):
    return (_normed(x, gamma, eps) * functional.silu(z.float())).bfloat16()


@compiled
def swiglu(x):
    gate, up = x.float().chunk(2, -1)
    return (functional.silu(gate) * up).bfloat16()


@compiled
def clamped_swiglu(x, bias, experts, alpha, limit):
    x = x.float() + bias[experts]
    gate, up = x[:, ::2].clamp(max=limit), x[:, 1::2].clamp(-limit, limit)
    return (gate * (alpha * gate).sigmoid() * (up + 1)).bfloat16()


def _sorted(x, chosen, count):
    """The rows in their experts' order, each row's expert, each expert's end, and each choice's row."""
    ids = chosen.flatten().int()
    experts, order = ids.sort()
    ends = (ids <= torch.arange(count, device=x.device)[:, None]).sum(1, dtype=torch.int32)
    slots = torch.empty_like(order).scatter(0, order, torch.arange(order.shape[0], device=x.device))
    return x[order // chosen.shape[1]], experts, ends, slots.view(chosen.shape)


@compiled
def route_softmax(x, logits, bias, top_k):
    best, chosen = (logits if bias is None else logits + bias).topk(top_k, sorted=False)
    return best.softmax(1), *_sorted(x, chosen, logits.shape[1])


@compiled
def route_sigmoid(x, logits, bias, top_k, groups, chosen_groups, scale):
    scores = logits.sigmoid()
    keys = scores + bias
    if groups > 1:
        # Reductions fuse, where two more calls of topk would not.
        keys = keys.unflatten(1, (groups, -1))
        first, place = keys.max(2, keepdim=True)
        others = keys.masked_fill(torch.arange(keys.shape[2], device=x.device) == place, -torch.inf)
        sums = first + others.amax(2, keepdim=True)
        keys = keys.masked_fill((sums.mT > sums).sum(2, keepdim=True) >= chosen_groups, -torch.inf).flatten(1)
    chosen = keys.topk(top_k, sorted=False).indices
    kept = scores.gather(1, chosen)
    return scale * kept / kept.sum(1, keepdim=True), *_sorted(x, chosen, logits.shape[1])


@compiled
def combine(results, weights, slots, experts, bias, shared, shared_gate):
    def term(choice):
        rows = slots[:, choice]
        return weights[:, choice, None] * (results[rows].float() + (0 if bias is None else bias[experts[rows]]))

    total = sum(term(choice) for choice in range(slots.shape[1]))
    if shared is not None:
        total = total + (shared if shared_gate is None else shared * shared_gate.sigmoid())
    return total.bfloat16()
