"""torch's own grouped GEMM, or else a torch loop over the experts, with their row counts already on the host.

Quantised weights are compared with the same on 16-bit weights that were dequantised beforehand.
"""

from collections.abc import Mapping
from itertools import pairwise
from random import Random
from typing import Any

import torch

from catalog.gemm.timing import activated, dequantised, four_bit_weights, rows_of_b, some_rows, through_gate
from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    """DeepSeek-V2-Lite's gate and up projections, with six experts to a token."""
    counts = {"prefill": 4096, "chunk": 1024, "decode": 128}
    return {name: {"tokens": tokens, "n": 2816 // rows_of_b(spec, 1), "k": 2048} for name, tokens in counts.items()}


def draw(spec: Any, rng: Random) -> dict[str, Any]:
    """The weights take 4 GiB at most."""
    experts, unit = log_uniform(rng, 8, 512, 8), 64 if spec.weights == "plain" else 256
    while experts * (n := log_uniform(rng, 512, 8192, unit)) * (k := log_uniform(rng, 512, 8192, unit)) > 2**31:
        pass
    routing = {"experts": experts, "chosen": rng.choice([2, 4, 6, 8]), "skew": rng.choice([0, 1])}
    return {"tokens": log_uniform(rng, 1, 16384), "n": n // rows_of_b(spec, 1), "k": k, **routing}


def _operands(spec: Any, tokens: int, experts: int, n: int, k: int) -> tuple[dict[str, Any], Any, Any]:
    """The kernel's tensors, and the values of a and b in 16 bits."""
    x, b = normal([tokens, k], spec.dtype), empty([experts, n, k], spec.dtype)
    if spec.weights == "plain":
        return {"a": x, "b": b.normal_(std=k**-0.5)}, x, b
    if spec.weights != "fp8_block":
        packed = four_bit_weights(spec, n, k, experts)
        for expert in range(experts):
            b[expert] = dequantised(spec, *(None if each is None else each[expert] for each in packed.values()))
        return {"a": x, **packed}, x, b
    a, codes = normal([tokens, k], "fp8"), empty([experts, n, k], "fp8")
    # Powers of two, so that the values are exact in 16 bits.
    a_scale = empty([tokens, k // 128], "f32").random_(-1, 2).exp2_()
    b_scale = empty([experts, n // 128, k // 128], "f32").random_(-7, -4).exp2_()
    for expert in range(experts):
        codes[expert] = normal([n, k], "fp8")
        b[expert] = codes[expert].float() * b_scale[expert].repeat_interleave(128, 0).repeat_interleave(128, 1)
    x.copy_(a.float() * a_scale.repeat_interleave(128, 1))
    return {"a": a, "b": codes, "a_scale": a_scale, "b_scale": b_scale}, x, b


def problem(spec: Any, tokens: int, n: int, k: int, experts: int = 64, chosen: int = 6, skew: int = 0) -> Problem:
    """With `skew`, the experts' popularity follows Zipf's law."""
    wide = rows_of_b(spec, n)
    args, x, b = _operands(spec, tokens, experts, wide, k)
    bias = normal([experts, wide], spec.dtype) if spec.bias else None
    popularity = (torch.randperm(experts, device=x.device) + 1.0) ** -skew
    picked, order = torch.multinomial(popularity.expand(tokens, experts), chosen).flatten().sort()
    sources, starts = order // chosen, torch.searchsorted(picked, torch.arange(experts + 1, device=x.device)).int()
    a, c = x[sources], empty([len(sources), n], spec.dtype)
    used = [(group, slice(*ends)) for group, ends in enumerate(pairwise(starts.tolist())) if ends[0] < ends[1]]
    checked = some_rows(len(sources))
    pairs = list(zip(checked.tolist(), picked[checked].tolist(), strict=True))
    sums = torch.stack([b[group].float() @ a[row].float() for row, group in pairs])
    allowed = torch.finfo(c.dtype).eps * (sums.abs() + 1)
    if bias is not None:
        sums = sums + bias[picked[checked]]
        allowed = allowed + torch.finfo(c.dtype).eps * sums.abs()
    if spec.weights == "fp8_block":
        allowed += 2**-12 * torch.stack([b[group].float().abs() @ a[row].float().abs() for row, group in pairs])
    want, allowed = activated(spec, sums), through_gate(spec, sums, allowed)
    products = empty([len(sources), wide], spec.dtype)

    def check(outputs: Mapping[str, Any]) -> None:
        assert_close(outputs["c"][checked], want, allowed)

    def rows() -> Any:
        return x[sources] if spec.gather else a

    def finished(sums: Any) -> Any:
        return activated(spec, sums if bias is None else sums + bias[picked])

    def loop() -> Any:
        left = rows()
        for group, own in used:
            torch.mm(left[own], b[group].T, out=products[own])
        return finished(products)

    for name in {"a", "a_scale"} & args.keys() if not spec.gather else ():
        args[name] = args[name].view(torch.uint8)[sources].view(args[name].dtype)  # torch cannot index fp8.
    peers = {"torch grouped": lambda: finished(torch._grouped_mm(rows(), b.mT, offs=starts[1:]))}
    return Problem(
        args=args | {"c": c, "starts": starts, "sources": sources.int(), "bias": bias},
        check=check,
        flops=2 * products.numel() * k,
        bytes=len(a) * args["a"][0].nbytes + len(used) * args["b"][0].nbytes + c.nbytes,
        precision=spec.a_dtype,
        # torch's grouped GEMM is one kernel only for bf16.
        peers=peers if spec.dtype == "bf16" else {"torch loop": loop},
    )
