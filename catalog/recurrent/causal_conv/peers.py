"""torch's depthwise convolution, on sequences of one length, since it takes no packed ones."""

from collections.abc import Mapping
from random import Random
from typing import Any

import torch
from torch.nn import functional

from catalog.recurrent.timing import batch, moved
from catalog.row.timing import assert_rounded
from wavesmith.bench import Problem, assert_close, empty, log_uniform, normal


def shapes(spec: Any) -> dict[str, dict[str, int]]:
    """Qwen3-Next's channels."""
    batches = {"decode": (64, 1), "prefill": (1, 4096)}
    return {name: {"sequences": count, "length": length, "channels": 8192} for name, (count, length) in batches.items()}


def draw(spec: Any, rng: Random) -> dict[str, int]:
    length = rng.choice([1, log_uniform(rng, 16, 8192)])
    sequences = log_uniform(rng, 1, min(512, 16384 // length))
    return {"sequences": sequences, "length": length, "channels": log_uniform(rng, 1024, 12288, multiple=128)}


def problem(spec: Any, sequences: int, length: int, channels: int) -> Problem:
    tokens, past, dtype = sequences * length, spec.width - 1, spec.dtype
    x, state = normal([tokens, channels], dtype), normal([sequences, past, channels], dtype)
    filters = {"weight": normal([channels, spec.width], dtype, 0.5)}
    filters |= {"bias": normal([channels], dtype)} if spec.bias else {}
    args = batch(list(range(0, tokens + 1, length))) | filters
    args |= {"x": x, "state": state, "y": empty([tokens, channels], dtype)}

    def convolve(x: Any, state: Any, weight: Any, bias: Any = None) -> dict[str, Any]:
        line = torch.cat([state, x.unflatten(0, (-1, length))], 1)
        y = functional.conv1d(line.mT, weight[:, None], bias, groups=channels).mT
        return {"y": (functional.silu(y) if spec.activation == "silu" else y).flatten(0, 1), "state": line[:, -past:]}

    want = convolve(*(each.float() for each in (x[-length:], state[-1:], *filters.values())))

    def check(outputs: Mapping[str, Any]) -> None:
        assert_rounded(outputs["y"][-length:], want["y"], floor=0.25)
        assert_close(outputs["state"][-1:], want["state"], 0)

    peers = {"torch": lambda: convolve(x, state, **filters)}
    return Problem(args=args, check=check, bytes=moved(args), peers=peers, against_copy=True)
